//! Boards and reviews as plain text.

use connect4_formats::text::symbol_width;
use connect4_rules::{Board, Cell, Counter, Player, Rules};
use connect4_view::{Diagram, Mark, ReviewView, View};
use connect4_words::{Catalogue, msg};
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use crate::graph;
use crate::signs::{disc_among_signs, signs};

const REVIEW_WIDTH: usize = 78;
const REVIEW_GRAPH_HALF_HEIGHT: usize = 3;
const MARKED_CELL_WIDTH: usize = 3;

/// A board, with its columns headed from `first_number`.
pub fn board_text(board: &Board, first_number: usize) -> String {
    board.to_text(first_number, symbol_width)
}

/// The view's board and, under it, the status.
pub(crate) fn game_text(view: &View) -> String {
    let players = view.players.each_ref().map(|player| Player::new(&player.name, player.symbol));
    let mut board = Board::new(view.board.rules.rows(), view.board.rules.columns());
    for (index, column) in view.board.columns.iter().enumerate() {
        for colour in column.cells.iter().rev().filter_map(|cell| cell.disc) {
            board.add(Counter::new(&players[colour.index()]), index);
        }
    }
    board_text(&board, view.board.columns[0].number) + &view.status.text
}

/// The graph, how each player did, and the turning points. It starts with a blank line,
/// to stand under a board. `names` are by colour.
pub fn review_text(review: &ReviewView, names: [&str; 2]) -> String {
    if review.moves.is_empty() {
        return [&[String::new(), msg!("printed-no-moves").to_string()], &review.summary[..]]
            .concat()
            .join("\n");
    }
    let caption = msg!("printed-graph", black = names[0], red = names[1]);
    let mut lines = vec![String::new(), caption.to_string()];
    lines.extend(graph::lines(&review.moves, REVIEW_WIDTH, REVIEW_GRAPH_HALF_HEIGHT, false));
    lines.push(String::new());
    for sentence in &review.summary {
        lines.extend(wrap(sentence, REVIEW_WIDTH));
    }
    for turning_point in &review.turning_points {
        let Some(diagram) = &turning_point.diagram else { continue };
        lines.push(String::new());
        lines.push(turning_point.heading.clone());
        let mut body = diagram_lines(diagram);
        for paragraph in &turning_point.paragraphs {
            body.extend(wrap(paragraph, REVIEW_WIDTH - 2));
        }
        lines.extend(body.iter().map(|line| format!("  {line}")));
    }
    let others: Vec<_> = review.turning_points.iter().filter(|it| it.diagram.is_none()).collect();
    if others.len() < review.turning_points.len() {
        lines.push(String::new());
        lines.extend(wrap(&msg!("printed-key").to_string(), REVIEW_WIDTH));
    }
    if !others.is_empty() {
        lines.push(String::new());
        lines.push(msg!("printed-other-mistakes").to_string());
        lines.extend(others.iter().map(|other| format!("  {}", other.heading)));
    }
    lines.join("\n")
}

fn diagram_lines(diagram: &Diagram) -> Vec<String> {
    let mut lines = marked_board(diagram.game.rules(), diagram.first_number, |cell| {
        if let Some(side) = diagram.game.get(cell) {
            return disc_among_signs(diagram.symbols[side.index()]);
        }
        let marks = diagram.marks.iter().filter(|(place, _)| *place == cell);
        let marks: Vec<Mark> = marks.map(|&(_, mark)| mark).collect();
        let symbol_of = |colour| diagram.symbols[diagram.first_colour.side_of(colour).index()];
        signs(&marks, symbol_of, MARKED_CELL_WIDTH, Catalogue::english())
    });
    if let Some(column) = diagram.just_played {
        let indent = column * (MARKED_CELL_WIDTH + 1) + MARKED_CELL_WIDTH.div_ceil(2);
        lines.push(" ".repeat(indent) + &msg!("printed-just-played").to_string());
    }
    lines
}

/// The view's board with the coach's marks and their key, if a plan is drawn on it.
pub(crate) fn plan_text(view: &View) -> Option<String> {
    let board = &view.board;
    let mut marks = board.rules.cells().flat_map(|cell| &board.cell(cell).marks);
    marks.find(|mark| matches!(mark, Mark::Dot | Mark::Star))?;
    let mut lines = marked_board(board.rules, board.columns[0].number, |cell| {
        let contents = board.cell(cell);
        match contents.disc {
            Some(colour) => disc_among_signs(view.player(colour).symbol),
            None => signs(
                &contents.marks,
                |it| view.player(it).symbol,
                MARKED_CELL_WIDTH,
                Catalogue::english(),
            ),
        }
    });
    lines.push(msg!("lines-plan-key").to_string());
    Some(lines.join("\n"))
}

/// A board whose cells are wide enough for the coach's marks, with the numbers under it.
fn marked_board(
    rules: Rules,
    first_number: usize,
    text_in: impl Fn(Cell) -> String,
) -> Vec<String> {
    let padded = |text: String| {
        let spare = MARKED_CELL_WIDTH.saturating_sub(text.width());
        format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
    };
    let columns = 0..rules.columns();
    let mut lines = Vec::new();
    for row in 0..rules.rows() {
        let cells: Vec<String> =
            columns.clone().map(|column| padded(text_in(Cell { column, row }))).collect();
        lines.push(format!("|{}|", cells.join("|")));
    }
    let numbers: Vec<String> = columns.map(|it| padded((first_number + it).to_string())).collect();
    lines.push(format!(" {}", numbers.join(" ").trim_end()));
    lines
}

/// Two columns of text, indented. Where they do not fit in `width`, each wraps by itself.
pub(crate) fn table_lines(rows: &[[String; 2]], width: usize) -> Vec<String> {
    let room = width.saturating_sub(4);
    let left_width = rows.iter().map(|[left, _]| left.width()).max().unwrap_or(0).min(room / 5 * 2);
    let mut lines = Vec::new();
    for [left, right] in rows {
        let [left, right] = [wrap(left, left_width), wrap(right, room - left_width)];
        for index in 0..left.len().max(right.len()) {
            let [left, right] = [&left, &right].map(|it| it.get(index).map_or("", String::as_str));
            let padding = " ".repeat(left_width.saturating_sub(left.width()));
            lines.push(format!("  {left}{padding}  {right}"));
        }
    }
    lines
}

/// `text` in lines of at most `width` cells, broken at spaces where it can be.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}
