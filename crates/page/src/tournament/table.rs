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

    /// The first `most` lines of the table, the reader's own, and how many are left out. A knockout
    /// that has started shows its bracket instead.
    pub(super) fn table_or_bracket(&self, most: usize) -> Vec<Block> {
        if self.format() == Format::Knockout && self.status() != TournamentStatus::Waiting {
            return self.bracket();
        }
        let order = &self.seen.overview.order;
        let shown = order.iter().enumerate();
        let shown = shown.filter(|&(place, &it)| place < most || self.seen.player == Some(it));
        let rows = Vec::from_iter(shown.map(|(_, &player)| self.row(player)));
        let others = self.others(order.len() - rows.len());
        [Block::Rows(rows)].into_iter().chain(others).collect()
    }

    /// The first three lines of the table.
    pub(super) fn leaders(&self) -> Block {
        Block::Podium(self.seen.overview.order.iter().take(3).map(|&it| self.row(it)).collect())
    }

    /// Says that so many players are not shown, if any are not.
    pub(super) fn others(&self, count: usize) -> Option<Block> {
        let text = msg!("tournament-others", count = count);
        (count > 0).then(|| self.writer.paragraph(text, Emphasis::Faint))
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
        let podium = podium.unwrap_or(winners);
        let is_parted = |two: &[usize]| {
            let [one, other] = [two[0], two[1]].map(|player| overview.standings[player]);
            one.half_points() == other.half_points() && one.rank != other.rank
        };
        let has_tie_break = overview.order.windows(2).take(podium.len()).any(is_parted);
        let tie_break = match self.format() {
            Format::Arena if has_tie_break => Some(msg!("about-arena-tie-break")),
            Format::RoundRobin if has_tie_break => Some(msg!("about-round-robin-tie-break")),
            _ => None,
        };
        let title = msg!("tournament-winners", names = names, count = count);
        let mut blocks = vec![
            self.writer.paragraph(title, Emphasis::Large),
            Block::Podium(podium.into_iter().map(|it| self.row(it)).collect()),
        ];
        blocks.extend(tie_break.map(|text| self.writer.paragraph(text, Emphasis::Faint)));
        blocks
    }
}
