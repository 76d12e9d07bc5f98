//! A knockout's bracket, or as much of it as can be read at once.

use connect4_online::tournament::{Decider, Duel, Pairing, Slot};
use connect4_words::{Phrase, msg};

use super::protocol::{Block, DuelView, Emphasis, Row};
use super::scene::{Scene, points_text};

/// A column with more duels than this could not be read from the back of a room.
const DUELS_IN_COLUMN: usize = 8;
/// A large round is spread over at most this many columns.
const MOST_COLUMNS: usize = 4;
/// With more rounds than this side by side, names would be cut short.
const MOST_ROUNDS: usize = 3;

impl Scene<'_> {
    /// Three rounds side by side, from the one before the present one. A round that is too large
    /// for a column is shown alone, in several, with the reader's own duel first.
    pub(super) fn bracket(&self) -> Vec<Block> {
        let bracket = &self.seen.overview.bracket;
        let is_open = |duels: &Vec<Duel>| duels.iter().any(|duel| duel.winner.is_none());
        let present = bracket.iter().position(is_open).unwrap_or(bracket.len().saturating_sub(1));
        let column = |round: usize, duels: &[Duel]| {
            let title = msg!("knockout-round", players = 2 * bracket[round].len());
            (self.writer.say(title), duels.iter().map(|duel| self.duel(duel)).collect())
        };
        let Some(duels) = bracket.get(present).filter(|duels| duels.len() > DUELS_IN_COLUMN) else {
            let rounds = present.saturating_sub(1)..bracket.len();
            let rounds =
                rounds.filter(|&it| bracket[it].len() <= DUELS_IN_COLUMN).take(MOST_ROUNDS);
            return self.with_legend(rounds.map(|it| column(it, &bracket[it])).collect());
        };
        let has_room_for_byes = duels.len() <= MOST_COLUMNS * DUELS_IN_COLUMN;
        let mut played = duels.clone();
        played.retain(|duel| has_room_for_byes || duel.players().is_some());
        let own = self.seen.player.map(Slot::Player);
        played.sort_by_key(|duel| own.is_none_or(|own| !duel.slots.contains(&own)));
        let left_out = played.len().saturating_sub(MOST_COLUMNS * DUELS_IN_COLUMN);
        let columns = played.chunks(DUELS_IN_COLUMN).take(MOST_COLUMNS);
        let shown = self.with_legend(columns.map(|duels| column(present, duels)).collect());
        shown.into_iter().chain(self.others(2 * left_out)).collect()
    }

    /// How the last duel of `player` ended, unless they simply won it.
    pub(super) fn about_last_duel(&self, player: usize) -> Option<Phrase> {
        let duels = self.seen.overview.bracket.iter().flatten();
        let mut own = duels.filter(|duel| duel.slots.contains(&Slot::Player(player)));
        let duel = own.rfind(|duel| duel.winner.is_some())?;
        let winner = self.name(duel.winner?);
        let is_void = |it: &Pairing| it.side_of(player).is_some() && it.is_void_by_correction();
        let was_corrected = self.seen.tournament.pairings().iter().any(is_void);
        let sentences = [
            (was_corrected && duel.winner != Some(player)).then(|| msg!("own-result-corrected")),
            duel.decider
                .map(|it| msg!("about-level-duel", player = winner.clone(), rule = rule_key(it))),
            (duel.winner != Some(player)).then(|| msg!("own-knocked-out", player = winner)),
        ];
        let sentences = Vec::from_iter(sentences.into_iter().flatten());
        (!sentences.is_empty()).then(|| Phrase::sentences(sentences))
    }

    /// The bracket with these `columns`, and what its mark means if it has one.
    fn with_legend(&self, columns: Vec<(String, Vec<DuelView>)>) -> Vec<Block> {
        let has_mark = columns.iter().flat_map(|(_, duels)| duels).any(|duel| duel.was_level);
        let legend = has_mark.then(|| self.writer.paragraph(msg!("duel-legend"), Emphasis::Faint));
        [Block::Bracket(columns)].into_iter().chain(legend).collect()
    }

    fn duel(&self, duel: &Duel) -> DuelView {
        let row = |place: usize| match duel.slots[place] {
            Slot::Player(player) => {
                let mark =
                    if duel.decider.is_some() && duel.winner == Some(player) { "*" } else { "" };
                let points = || points_text(duel.half_points[place]) + mark;
                Row {
                    name: self.writer.say(self.name(player)),
                    points: (duel.half_points != [0; 2]).then(points).unwrap_or_default(),
                    is_own: self.seen.player == Some(player),
                    ..Row::default()
                }
            }
            Slot::Bye => Row { note: self.writer.say(msg!("duel-bye")), ..Row::default() },
            Slot::Undecided => Row::default(),
        };
        let winner = duel.winner.map(|winner| usize::from(duel.slots[0] != Slot::Player(winner)));
        DuelView { rows: [row(0), row(1)], winner, was_level: duel.decider.is_some() }
    }
}

/// The key by which a message chooses its variant.
fn rule_key(decider: Decider) -> &'static str {
    match decider {
        Decider::Forfeit => "forfeit",
        Decider::QuickerWin => "quicker",
        Decider::MoreTime => "time",
        Decider::Seed => "seed",
    }
}
