//! What the whole room sees. It is made with no token, and so holds no secret.

use connect4_formats::Record;
use connect4_online::Tournament;
use connect4_online::api::{State, TournamentStatus};
use connect4_online::tournament::Overview;
use connect4_view::Thumbnail;
use connect4_words::msg;

use super::protocol::{Block, Emphasis};
use super::scene::{Scene, about_terms};

/// Three columns of fifteen lines can still be read from the back of a room.
const MOST_ROWS: usize = 45;
const MOST_BOARDS: usize = 4;

impl Scene<'_> {
    /// The projector's main blocks, and those beside them.
    pub(super) fn projector(&self) -> [Vec<Block>; 2] {
        let side = match self.status() {
            TournamentStatus::Waiting => {
                let terms = about_terms(self.seen.tournament.terms());
                let terms = self.writer.paragraph(terms, Emphasis::Faint);
                let scan = self.writer.paragraph(msg!("tournament-scan"), Emphasis::Large);
                [vec![scan], self.invitation(), vec![terms]].concat()
            }
            TournamentStatus::Playing => {
                let boards = self.seen.boards.iter().filter_map(|state| self.board(state));
                [vec![Block::Boards(boards.collect())], self.invitation()].concat()
            }
            TournamentStatus::Finished => self.winners(),
        };
        [self.table_or_bracket(MOST_ROWS), side]
    }

    fn board(&self, state: &State) -> Option<([String; 2], Thumbnail)> {
        let names =
            state.names.clone().map(|name| self.writer.say(name.unwrap_or_default().into()));
        Some((names, Thumbnail::of(&Record::new(state.game()?))))
    }
}

/// Brings the indexes of the games that a projector has `shown` up to date. A game keeps its spot
/// until it is over and another needs that, and the leaders' games come first.
pub(super) fn choose_boards(shown: &mut Vec<usize>, tournament: &Tournament, overview: &Overview) {
    let pairings = tournament.pairings();
    let mut waiting = Vec::from_iter(tournament.running_games().filter(|it| !shown.contains(it)));
    waiting.sort_by_key(|&it| {
        pairings[it].players.map(|it| overview.standings[it].rank).into_iter().min()
    });
    shown.retain(|&index| index < pairings.len());
    for index in waiting {
        match shown.iter().position(|&it| !pairings[it].is_running()) {
            Some(spot) => shown[spot] = index,
            None if shown.len() < MOST_BOARDS => shown.push(index),
            None => break,
        }
    }
    // Games that are over stay only between rounds, or a player could be on two boards.
    if shown.iter().any(|&it| pairings[it].is_running()) {
        shown.retain(|&it| pairings[it].is_running());
    }
}
