//! A whole game, judged.

use connect4_engine::Outcome;
use connect4_rules::{Game, Side};

use super::{Analysis, Found, Judgement, Verdict, Voice, rewound};
use crate::Desk;

/// Who was winning after a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// From 1, the first side about to win, through 0, a draw, to -1.
    pub height: f32,
    /// Whether it is only a guess.
    pub is_estimate: bool,
}

/// The judgement of each move of a game, as far as they are in.
#[derive(Clone, Debug)]
pub struct Review<'a> {
    /// One for each move.
    pub moves: Vec<Option<&'a Judgement>>,
}

impl Judgement {
    /// Judges every move of `game`, calling `progress` after each. It works back
    /// from the end, because each position's search then helps the one before.
    pub fn of_every_move(desk: &mut Desk, game: &Game, progress: &dyn Fn()) -> Found<Vec<Self>> {
        let mut judgements = Vec::new();
        for (discs, &column) in game.moves().iter().enumerate().rev() {
            let before = rewound(game, discs);
            let analysis = Analysis::of(desk, &before, &|_| ())?;
            judgements.push(Self::of(desk, &before, column, &analysis)?);
            progress();
        }
        judgements.reverse();
        Ok(judgements)
    }

    /// Who was winning after this move. A nearer win stands higher.
    pub fn standing(&self) -> Standing {
        let for_mover = match self.scores {
            Some([score, _]) => {
                let longest = self.before.rules().area().div_ceil(2) as f32;
                let nearness = score
                    .winner_drops(&self.before)
                    .map_or(0.0, |drops| 1.0 - (drops - 1) as f32 / longest);
                (score.outcome() as i32 as f32) * (0.25 + 0.75 * nearness * nearness)
            }
            None => self.estimate.map_or(0.0, |estimate| estimate.value() as f32 / 1000.0),
        };
        let height = if self.mover() == Side::First { for_mover } else { -for_mover };
        Standing { height, is_estimate: self.scores.is_none() }
    }
}

impl Review<'_> {
    /// The moves that changed the result, and the oversights that hastened it.
    pub fn turning_points(&self) -> impl Iterator<Item = &Judgement> {
        self.moves.iter().flatten().copied().filter(|judgement| judgement.is_instructive())
    }

    /// How each player did, and what is not yet or could not be judged.
    pub fn summary(&self, voice: Voice<'_>) -> Vec<String> {
        let (judged, total) = (self.moves.iter().flatten().count(), self.moves.len());
        if judged < total {
            return vec![format!("Judging the moves: {judged} of {total}…")];
        }
        let proven: Vec<_> = self
            .moves
            .iter()
            .flatten()
            .filter(|judgement| judgement.verdict != Verdict::Unknown)
            .collect();
        let line = |side: Side| {
            let own = || proven.iter().filter(|judgement| judgement.mover() == side);
            let kept = own().filter(|judgement| !judgement.verdict.is_mistake()).count();
            (own().count() > 0).then(|| {
                format!("{}: {kept} of {} moves kept the result.", voice.name(side), own().count())
            })
        };
        let unproven = total - proven.len();
        let caveat = (unproven > 0).then(|| format!("{unproven} of {total} moves could not be proven in time, and are shown as estimates."));
        Side::BOTH.into_iter().filter_map(line).chain(caveat).collect()
    }

    /// The graph in words, for those who can't see it.
    pub fn story(&self, voice: Voice<'_>) -> String {
        let state = |judgement: &Judgement| match judgement.scores.map(|[score, _]| score.outcome())
        {
            None => "not proven".to_owned(),
            Some(Outcome::Draw) => "drawn".to_owned(),
            Some(Outcome::Win) => format!("{} winning", voice.name(judgement.mover())),
            Some(Outcome::Loss) => format!("{} winning", voice.name(judgement.mover().opponent())),
        };
        let mut states: Vec<(usize, String)> = self
            .moves
            .iter()
            .zip(1..)
            .filter_map(|(judgement, number)| Some((number, state((*judgement)?))))
            .collect();
        states.dedup_by(|later, earlier| later.1 == earlier.1);
        states
            .iter()
            .map(|(number, state)| format!("from move {number}, {state}"))
            .collect::<Vec<_>>()
            .join("; ")
    }
}
