//! A position that is being set up.

use connect4_formats::{Colour, DiscSet};
use connect4_rules::{Cell, Impossible};
use connect4_session::modes::Editor;
use connect4_session::{BoardCommand, Command, EditCommand, Flaw, Session};
use connect4_words::{Phrase, colour_name, msg};

use super::parts::Parts;
use crate::board::{column_range, described};
use crate::keys::Keys;
use crate::scene::{Scene, discs};
use crate::{
    BoardView, Button, Capabilities, CellView, CoachPanel, ColumnView, GameState, Icon, Key,
    KeyHelp, Mark, ModeKind, StatusView, notices,
};

pub(super) fn bind(
    keys: &mut Keys,
    editor: &Editor,
    session: &Session,
    capabilities: Capabilities,
) {
    let discs = discs(session, capabilities);
    let initials = [if discs == DiscSet::RedYellow { 'y' } else { 'b' }, 'r'];
    let put = |keys: &mut Keys, letter, colour| {
        keys.letter(letter, EditCommand::Put(colour), colour_name(colour, discs).on_its_own());
    };
    for colour in Colour::BOTH {
        put(keys, initials[colour.index()], colour);
    }
    keys.bind(&[Key::Backspace], EditCommand::Remove, msg!("editor-take-out"));
    keys.letter(' ', EditCommand::Cycle(editor.cursor), msg!("editor-change"));
    keys.bind(&[Key::Up], EditCommand::Up, msg!("editor-choose-row"));
    keys.bind(&[Key::Down], EditCommand::Down, msg!("editor-choose-row"));
    for command in [EditCommand::Remove, EditCommand::Up, EditCommand::Down] {
        keys.repeat(command);
    }
    keys.letter('c', EditCommand::Clear, msg!("editor-clear"));
    keys.letter('m', EditCommand::Mirror, msg!("editor-mirror"));
    let other = colour_name(editor.mover().other(), discs);
    keys.letter('t', EditCommand::SwitchMover, msg!("editor-switch", colour = other));
    keys.bind(&[Key::Enter], EditCommand::Done, msg!("editor-done"));
    keys.bind(&[Key::Escape], Command::BackToPlay, msg!("editor-cancel"));
    keys.bind_undo_and_redo(msg!("editor-undo"), msg!("editor-redo"));
    // The key that quits must be taken before a symbol can have it.
    keys.bind_quit(capabilities);

    // A player's symbol puts in their disc too, unless its key has another use.
    let record = session.modes().record();
    for colour in Colour::BOTH {
        let symbol = record.participants[record.seat_with(colour).index()].player.symbol();
        if symbol.is_ascii_alphabetic() {
            put(keys, symbol.to_ascii_lowercase(), colour);
        }
    }
}

pub(super) fn parts(scene: &Scene<'_>, editor: &Editor) -> Parts {
    let text = scene.say(msg!("editor-status", colour = scene.naming.colour_name(editor.mover())));
    let status = StatusView { state: GameState::Playing(editor.mover()), text };
    let panel = CoachPanel {
        heading: scene.say(msg!("set-up")),
        text: scene.say(verdict(scene, editor)),
        instructions: instructions(scene).into_iter().map(|it| scene.say(it)).collect(),
        buttons: Vec::from_iter(scene.capabilities.has_pointer.then(|| mirror(scene))),
        review: None,
    };
    Parts {
        coach: Some(panel),
        ..Parts::new(ModeKind::Edit, status, board(scene, editor), buttons(scene, editor))
    }
}

fn board(scene: &Scene<'_>, editor: &Editor) -> BoardView {
    let rules = editor.draft.rules();
    let help = |keys: String, meaning: Phrase| KeyHelp { keys, meaning: scene.say(meaning) };
    let mut drop_keys =
        vec![help(format!("{}, ←→↑↓", column_range(scene)), msg!("keys-short-choose"))];
    for colour in Colour::BOTH {
        drop_keys.push(help(scene.say(disc_key(scene, colour)), scene.naming.colour_name(colour)));
    }
    drop_keys.push(help(scene.say(scene.key_name(Key::Backspace)), msg!("editor-take-out")));
    BoardView {
        rules,
        columns: (0..rules.columns()).map(|index| column(scene, editor, index)).collect(),
        played: Vec::new(),
        strokes: Vec::new(),
        dashed_strokes: Vec::new(),
        shown_drop: None,
        winning_lines: Vec::new(),
        moves: String::new(),
        cursor: editor.cursor.column,
        cursor_row: Some(editor.cursor.row),
        is_waiting: false,
        drops: scene.session.shared().drops,
        drop_keys,
    }
}

fn column(scene: &Scene<'_>, editor: &Editor, column: usize) -> ColumnView {
    let rules = editor.draft.rules();
    let cell_at = |row| {
        let cell = Cell { column, row };
        let is_floating =
            editor.verdict.as_ref().err() == Some(&Flaw::Impossible(Impossible::Floating(cell)));
        let marks = Vec::from_iter(is_floating.then_some(Mark::Reason));
        described(
            scene,
            rules,
            cell,
            CellView { disc: editor.draft.get(cell), marks, ..CellView::default() },
        )
    };
    let cells: Vec<CellView> = (0..rules.rows()).map(cell_at).collect();
    let can_drop = scene.allows(BoardCommand::Drop(column));
    let landing = editor.draft.landing(column);
    let spoken_cell = if column == editor.cursor.column { editor.cursor } else { landing };
    let number = scene.naming.number(column);
    ColumnView {
        number,
        landing_row: can_drop.then_some(landing.row),
        can_drop,
        label: None,
        button_name: scene.say(msg!("drop-button", column = number)),
        button_state: cells[spoken_cell.row].description.clone(),
        cells,
    }
}

fn verdict(scene: &Scene<'_>, editor: &Editor) -> Phrase {
    let first = scene.naming.colour_name(Colour::Black);
    match (&editor.verdict, editor.draft.counts()) {
        (Err(flaw), _) => notices::flaw(scene, *flaw),
        (Ok(_), [0, 0]) => msg!("editor-empty"),
        (Ok(position), [first_count, red_count]) if position.game.is_over() => {
            msg!("editor-finished", first = first, first_count = first_count, red_count = red_count)
        }
        (Ok(_), [first_count, red_count]) => {
            msg!("editor-ready", first = first, first_count = first_count, red_count = red_count)
        }
    }
}

/// The key that puts in a disc of `colour`. A terminal shows discs by their symbols, so it names
/// the symbol's key if that was free. Elsewhere it is the colour's initial.
fn disc_key(scene: &Scene<'_>, colour: Colour) -> Phrase {
    let put = EditCommand::Put(colour).into();
    let mut keys = scene.keys.keys_of(&put);
    let key = if scene.capabilities.has_pointer { keys.next() } else { keys.next_back() };
    scene.key_name(key.expect("each colour's initial is always bound"))
}

fn instructions(scene: &Scene<'_>) -> Vec<Phrase> {
    let [first_key, red_key] = Colour::BOTH.map(|colour| disc_key(scene, colour));
    if !scene.capabilities.has_pointer {
        return vec![msg!("editor-type", first_key = first_key, red_key = red_key)];
    }
    let first = scene.naming.colour_name(Colour::Black);
    vec![
        if scene.capabilities.may_be_phone {
            msg!("editor-tap", first = first)
        } else {
            msg!("editor-click", first = first)
        },
        msg!("editor-or-type", first_key = first_key, red_key = red_key),
    ]
}

/// The same buttons whatever the discs, so that none moves under the pointer.
fn buttons(scene: &Scene<'_>, editor: &Editor) -> Vec<Button> {
    let other = scene.naming.colour_name(editor.mover().other());
    let mut buttons = vec![
        scene.button(Command::BackToPlay, msg!("editor-cancel")).with_icon(Icon::CROSS),
        scene.button(BoardCommand::Undo, msg!("editor-undo")).with_icon(Icon::UNDO),
        scene.button(BoardCommand::Redo, msg!("editor-redo")).with_icon(Icon::REDO),
        scene.button(EditCommand::Clear, msg!("editor-clear")).with_icon(Icon::BIN),
        scene
            .button(EditCommand::SwitchMover, msg!("editor-switch", colour = other))
            .with_icon(Icon::SWAP),
        scene
            .button(EditCommand::Done, msg!("editor-done"))
            .with_icon(Icon::TICK)
            .suggested(editor.verdict.is_ok()),
    ];
    if !scene.capabilities.has_pointer {
        buttons.insert(4, mirror(scene));
    }
    buttons
}

/// With a pointer it is in the panel, since a toolbar has at most six buttons.
fn mirror(scene: &Scene<'_>) -> Button {
    scene.button(EditCommand::Mirror, msg!("editor-mirror"))
}
