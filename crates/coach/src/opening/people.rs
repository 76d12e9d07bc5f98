//! A model of what people play in the opening. It is a rule of thumb, and was fitted to no games.

use std::cmp::Reverse;

use connect4_rules::{Game, Side};

use crate::Rng;

/// How much people like each column. Each step from the middle halves it.
const LIKING: [usize; 7] = [1, 2, 4, 8, 4, 2, 1];
/// How much more they like the column of the last disc, and each one beside it.
const ON_TOP: usize = 3;
const BESIDE: usize = 2;

/// The win or the block that anyone would play in `game`, if there is one.
pub(super) fn urgent_column(game: &Game) -> Option<usize> {
    let side = Side::after(game.moves().len());
    game.winning_columns(side).chain(game.winning_columns(!side)).next()
}

/// The columns that people play in an unfinished game, each with its weight, the likeliest first.
pub(super) fn likely_moves(game: &Game) -> Vec<(usize, usize)> {
    if let Some(column) = urgent_column(game) {
        return vec![(column, 1)];
    }
    let weight = |column: usize| match game.moves().last().map(|last| last.abs_diff(column)) {
        Some(0) => ON_TOP * LIKING[column],
        Some(1) => BESIDE * LIKING[column],
        _ => LIKING[column],
    };
    let mut moves: Vec<_> = game.legal_columns_from_centre().map(|it| (it, weight(it))).collect();
    // Columns that are as likely go by their nearness to the last disc, so a mirror image ranks alike.
    let distance = |column: usize| game.moves().iter().rev().map(move |it| it.abs_diff(column));
    moves.sort_by(|a, b| Reverse(a.1).cmp(&Reverse(b.1)).then(distance(a.0).cmp(distance(b.0))));
    moves
}

/// One of the [likely moves](likely_moves), drawn by its weight.
pub(super) fn draw_move(game: &Game, rng: &mut Rng) -> usize {
    let moves = likely_moves(game).into_iter();
    let tickets: Vec<usize> = moves.flat_map(|(column, weight)| vec![column; weight]).collect();
    tickets[rng.below(tickets.len())]
}
