//! The table, and the winners at the top of it.

use connect4_online::api::{Entry, Format, TournamentStatus};
use connect4_online::tournament::{Attendance, Prospect};
use connect4_words::{Phrase, msg};

use super::protocol::{Block, Emphasis, Row};
use super::scene::{Scene, points_text};

/// More players than this who share the first three places would not fit on a podium.
const MOST_ON_PODIUM: usize = 6;

impl Scene<'_> {
    /// A player's line. It has no rank or points before the start.
    pub(super) fn row(&self, player: usize) -> Row {
        let standing = self.seen.overview.standings[player];
        let entry = self.seen.tournament.players()[player].entry;
        let has_score = self.status() != TournamentStatus::Waiting && entry.is_admitted();
        let has_points = has_score && self.format() != Format::Knockout;
        Row {
            number: if has_score { standing.rank.to_string() } else { String::new() },
            name: self.writer.say(self.name(player)),
            points: if has_points { points_text(standing.half_points()) } else { String::new() },
            is_own: self.seen.player == Some(player),
            ..Row::default()
        }
    }

    /// A word on how a player stands, for the organiser.
    pub(super) fn note(&self, player: usize) -> Option<Phrase> {
        let is_away = self.seen.attendance.get(player) == Some(&Attendance::Away);
        match (self.seen.tournament.players()[player].entry, self.seen.overview.prospects[player]) {
            (Entry::Removed, _) => Some(msg!("player-removed")),
            (Entry::Late, _) => Some(msg!("player-late")),
            (_, Prospect::Game(_)) => Some(msg!("player-playing")),
            (_, Prospect::Done) => None,
            (Entry::Resting, _) => Some(msg!("player-resting")),
            (Entry::Ready, _) => is_away.then(|| msg!("presence-away")),
        }
    }

    /// The first `most` lines of the table, the reader's own, and how many are left out.
    pub(super) fn table(&self, most: usize) -> Vec<Block> {
        let order = &self.seen.overview.order;
        let shown = order.iter().enumerate();
        let shown = shown.filter(|&(place, &it)| place < most || self.seen.player == Some(it));
        let rows = Vec::from_iter(shown.map(|(_, &player)| self.row(player)));
        let others = order.len() - rows.len();
        let more =
            self.writer.paragraph(msg!("tournament-others", count = others), Emphasis::Faint);
        [Block::Rows(rows)].into_iter().chain((others > 0).then_some(more)).collect()
    }

    /// Who has won, and the first three places. There are none if no game has counted.
    pub(super) fn winners(&self) -> Vec<Block> {
        let overview = self.seen.overview;
        let up_to = |rank| {
            let top = overview.order.iter().copied();
            Vec::from_iter(top.take_while(|&player| overview.standings[player].rank <= rank))
        };
        let winners = up_to(1);
        let has_results = overview.standings.iter().any(|standing| standing.games() > 0);
        if !has_results || !(1..=MOST_ON_PODIUM).contains(&winners.len()) {
            return vec![self.writer.paragraph(msg!("tournament-no-winner"), Emphasis::Large)];
        }
        let count = winners.len();
        let names = Phrase::list(winners.iter().map(|&player| self.name(player)).collect());
        let podium = [up_to(3), up_to(2)].into_iter().find(|it| it.len() <= MOST_ON_PODIUM);
        vec![
            self.writer.paragraph(
                msg!("tournament-winners", names = names, count = count),
                Emphasis::Large,
            ),
            Block::Podium(podium.unwrap_or(winners).into_iter().map(|it| self.row(it)).collect()),
        ]
    }
}
