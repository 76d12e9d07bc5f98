//! A knockout's bracket, or as much of it as can be read at once.

use connect4_online::tournament::{Decider, Duel, Slot};
use connect4_words::{Phrase, msg};

use super::protocol::{Block, DuelView, Row};
use super::scene::{Scene, points_text};

/// A column with more duels than this could not be read from the back of a room.
const DUELS_IN_COLUMN: usize = 8;
const MOST_COLUMNS: usize = 4;
const MOST_ROUNDS: usize = 3;

impl Scene<'_> {
    /// Three rounds side by side, from the one before the present one. A round that is too large
    /// for a column is shown alone, in several.
    pub(super) fn bracket(&self) -> Block {
        let bracket = &self.seen.overview.bracket;
        let is_open = |duels: &Vec<Duel>| duels.iter().any(|duel| duel.winner.is_none());
        let present = bracket.iter().position(is_open).unwrap_or(bracket.len().saturating_sub(1));
        let column = |round: usize, duels: &[Duel]| {
            let title = msg!("knockout-round", players = 2 * bracket[round].len());
            (self.writer.say(title), duels.iter().map(|duel| self.duel(duel)).collect())
        };
        Block::Bracket(match bracket.get(present) {
            Some(duels) if duels.len() > DUELS_IN_COLUMN => {
                let played =
                    Vec::from_iter(duels.iter().filter(|it| it.players().is_some()).cloned());
                played
                    .chunks(DUELS_IN_COLUMN)
                    .take(MOST_COLUMNS)
                    .map(|it| column(present, it))
                    .collect()
            }
            _ => (present.saturating_sub(1)..bracket.len())
                .filter(|&round| bracket[round].len() <= DUELS_IN_COLUMN)
                .take(MOST_ROUNDS)
                .map(|round| column(round, &bracket[round]))
                .collect(),
        })
    }

    /// Why the winner of the last duel of `player` won it, if that was level on points.
    pub(super) fn about_level_duel(&self, player: usize) -> Option<Phrase> {
        let duels = self.seen.overview.bracket.iter().flatten();
        let mut own = duels.filter(|duel| duel.slots.contains(&Slot::Player(player)));
        let duel = own.rfind(|duel| duel.winner.is_some())?;
        let rule = rule_key(duel.decider?);
        Some(msg!("about-level-duel", player = self.name(duel.winner?), rule = rule))
    }

    fn duel(&self, duel: &Duel) -> DuelView {
        let row = |place: usize| match duel.slots[place] {
            Slot::Player(player) => {
                let decider = duel.decider.filter(|_| duel.winner == Some(player));
                let note = decider.map(|it| msg!("duel-decider", rule = rule_key(it)));
                let has_points = duel.half_points != [0; 2];
                Row {
                    name: self.writer.say(self.name(player)),
                    note: note.map(|note| self.writer.say(note)).unwrap_or_default(),
                    points: if has_points {
                        points_text(duel.half_points[place])
                    } else {
                        String::new()
                    },
                    is_own: self.seen.player == Some(player),
                    ..Row::default()
                }
            }
            Slot::Bye => Row { note: self.writer.say(msg!("duel-bye")), ..Row::default() },
            Slot::Undecided => Row::default(),
        };
        let winner = duel.winner.map(|winner| usize::from(duel.slots[0] != Slot::Player(winner)));
        DuelView { rows: [row(0), row(1)], winner }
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
