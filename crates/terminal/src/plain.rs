//! Boards and reviews as plain text.

use connect4_rules::{Board, Counter, Player};
use connect4_session::text::symbol_width;
use connect4_session::view::{ReviewView, View};
use connect4_session::words;
use textwrap::{Options, WordSplitter};

use crate::graph;

const REVIEW_WIDTH: usize = 78;
const REVIEW_GRAPH_HALF_HEIGHT: usize = 3;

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
        return [&[String::new(), words::review::NO_MOVES.to_owned()], &review.summary[..]]
            .concat()
            .join("\n");
    }
    let mut lines = vec![String::new(), words::review::graph_caption(names)];
    lines.extend(graph::lines(&review.moves, REVIEW_WIDTH, REVIEW_GRAPH_HALF_HEIGHT, false));
    lines.push(String::new());
    lines.extend_from_slice(&review.summary);
    for turning_point in &review.turning_points {
        lines.push(String::new());
        lines.push(turning_point.heading.clone());
        for line in wrap(&turning_point.text, REVIEW_WIDTH - 2) {
            lines.push(format!("  {line}"));
        }
    }
    lines.join("\n")
}

/// `text` in lines of at most `width` cells, broken at spaces where it can be.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}
