//! The board of a game, with the coach's marks and labels.

use connect4_coach::completed_lines;
use connect4_formats::{Colour, game_as_text};
use connect4_rules::{Cell, Game, Rules};
use connect4_session::{BoardCommand, digits_drop};
use connect4_words::{Phrase, msg};

use crate::markup::Markup;
use crate::scene::Scene;
use crate::{BoardView, CellView, ColumnLabel, ColumnView, Key, KeyHelp, Mark, Stroke};

/// The marks of the hint that is shown, to which a mode may add its own.
pub(crate) fn hint_markup<'a>(scene: &'a Scene<'_>) -> Markup<'a> {
    let mut markup = Markup::new(scene.game, &scene.naming, scene.presentation.catalogue);
    if let Some((hint, step)) = scene.hint() {
        markup.add_hint(hint, step);
    }
    markup.shows_rules = scene.shows_rules();
    markup
}

/// The position on the board, with `markup`. The keys that drop a disc are listed only if it
/// `takes_drops`, now or on a later turn.
pub(crate) fn board(scene: &Scene<'_>, markup: Markup<'_>, takes_drops: bool) -> BoardView {
    let game = scene.game;
    let rules = game.rules();
    let winning = game.winning_cells();
    let mut labels = markup.labels.into_iter();
    let mut columns = Vec::new();
    for column in 0..rules.columns() {
        let cells =
            (0..rules.rows()).map(|row| cell(scene, Cell { column, row }, &winning, &markup.marks));
        columns.push(self::column(scene, column, cells.collect(), labels.next()));
    }
    BoardView {
        rules,
        columns,
        played: played_cells(game),
        strokes: markup.strokes,
        dashed_strokes: markup.dashed_strokes,
        shown_drop: markup.shown_drop,
        winning_lines: winning_lines(game).unwrap_or_default(),
        moves: game_as_text(game, scene.naming.notation),
        cursor: scene.session.shared().cursor.column(rules),
        cursor_row: None,
        is_waiting: scene.awaits_hint(),
        drops: scene.session.shared().drops,
        drop_keys: if takes_drops { drop_keys(scene) } else { Vec::new() },
    }
}

/// "1-7"
pub(crate) fn column_range(scene: &Scene<'_>) -> String {
    let last = scene.game.rules().columns() - 1;
    format!("{}-{}", scene.naming.number(0), scene.naming.number(last))
}

/// Fills in what a screen reader says of a cell: "Column 4, row 1: black, Ann, last move".
pub(crate) fn described(scene: &Scene<'_>, rules: Rules, cell: Cell, view: CellView) -> CellView {
    let colour_name = |colour: Colour| scene.naming.colour_name(colour);
    let mut contents = match view.disc {
        Some(colour) => vec![colour_name(colour), scene.naming.player_with(colour).name.clone()],
        None => vec![msg!("cell-empty")],
    };
    if view.is_winning {
        contents.push(msg!("cell-winning"));
    } else if view.is_last {
        contents.push(msg!("cell-last"));
    }
    contents.extend(view.marks.iter().map(|mark| match *mark {
        Mark::Threat(colour) => msg!("cell-threat", colour = colour_name(colour)),
        Mark::Aim(colour) => msg!("cell-aim", colour = colour_name(colour)),
        Mark::Under => msg!("cell-under"),
        Mark::Dot => msg!("cell-dot"),
        Mark::Star => msg!("cell-star"),
        Mark::Step(number, colour) => {
            msg!("cell-step", number = number, colour = colour_name(colour))
        }
        Mark::Played => msg!("cell-played"),
        Mark::Reason => msg!("cell-reason"),
        Mark::Best => msg!("cell-best"),
    }));
    let description = msg!(
        "cell",
        column = scene.naming.number(cell.column),
        row = rules.row_number(cell),
        contents = Phrase::items(contents),
    );
    CellView { description: scene.say(description), ..view }
}

fn column(
    scene: &Scene<'_>,
    column: usize,
    cells: Vec<CellView>,
    label: Option<ColumnLabel>,
) -> ColumnView {
    let number = scene.naming.number(column);
    let can_drop = scene.allows(BoardCommand::Drop(column));
    let button_state = match (scene.game.to_move().filter(|_| can_drop), &label) {
        (None, _) => scene.say(msg!("drop-button-empty")),
        (Some(_), Some(label)) => label.lines.join(" ").trim().to_owned(),
        (Some(side), None) => {
            let colour = scene.naming.colour_name(scene.naming.colour(side));
            scene.say(msg!("drop-button-ready", colour = colour))
        }
    };
    ColumnView {
        number,
        cells,
        landing_row: scene.game.landing_cell(column).ok().map(|cell| cell.row),
        can_drop,
        button_name: scene.say(msg!("drop-button", column = number)),
        button_state,
        label,
    }
}

fn cell(scene: &Scene<'_>, cell: Cell, winning: &[Cell], marks: &[(Cell, Mark)]) -> CellView {
    let mut view = CellView {
        disc: scene.game.get(cell).map(|side| scene.naming.colour(side)),
        is_last: scene.game.last_cell() == Some(cell),
        is_winning: winning.contains(&cell),
        ..CellView::default()
    };
    for (_, mark) in marks.iter().filter(|(marked, _)| *marked == cell) {
        if let Err(place) = view.marks.binary_search(mark) {
            view.marks.insert(place, *mark);
        }
    }
    described(scene, scene.game.rules(), cell, view)
}

fn winning_lines(game: &Game) -> Option<Vec<Stroke>> {
    let cell = game.last_cell().filter(|_| game.is_over())?;
    let lines = completed_lines(game, cell, game.get(cell)?);
    Some(lines.iter().map(|line| Stroke::along(line)).collect())
}

fn played_cells(game: &Game) -> Vec<Cell> {
    let mut earlier = game.clone();
    let mut cells = Vec::new();
    while let Some(cell) = earlier.last_cell() {
        cells.push(cell);
        earlier.undo();
    }
    cells.reverse();
    cells
}

/// The keys that drop a disc, in few words.
fn drop_keys(scene: &Scene<'_>) -> Vec<KeyHelp> {
    let choosing = format!("{}, ←→", column_range(scene));
    let enter = scene.say(scene.key_name(Key::Enter));
    let drop = scene.say(msg!("keys-short-drop"));
    if digits_drop(scene.game.rules(), scene.naming.notation) {
        return vec![KeyHelp { keys: format!("{choosing} {enter}"), meaning: drop }];
    }
    vec![
        KeyHelp { keys: choosing, meaning: scene.say(msg!("keys-short-choose")) },
        KeyHelp { keys: enter, meaning: drop },
    ]
}
