//! What a move was worth, and what it did well.

use connect4_coach::{Judgement, Merit, Tactic, Verdict};
use connect4_engine::{Outcome, Score};
use connect4_rules::Game;

use super::voice::Voice;

/// "wins in 5", "loses in 12" or "holds the draw", for a column of `game` with this score.
pub(super) fn result(score: Score, game: &Game) -> String {
    match score.winner_drops(game) {
        None => "holds the draw".to_owned(),
        Some(drops) if score < Score::DRAW => format!("loses in {drops}"),
        Some(1) => "wins at once".to_owned(),
        Some(drops) => format!("wins in {drops}"),
    }
}

impl Voice {
    /// "Move 12: Bo played column 4, a blunder"
    pub(crate) fn verdict(&self, judgement: &Judgement) -> String {
        let was_lost = judgement.scores.is_some_and(|scores| scores.top < Score::DRAW);
        let verdict = match judgement.verdict {
            Verdict::Good if judgement.is_instructive() => "an oversight",
            Verdict::Best if was_lost => "the longest defence",
            Verdict::Good if was_lost => "in a game already lost",
            Verdict::Best => "a best move",
            Verdict::Good => "a good move",
            Verdict::MissedWin => "a missed win",
            Verdict::Blunder => "a blunder",
            Verdict::Unknown => "not proven",
        };
        let name = self.name(judgement.mover());
        let column = self.column(judgement.column);
        format!("Move {}: {name} played {column}, {verdict}", judgement.move_number())
    }

    /// What there is to say of a move. For a mistake, the plainest reason and the better column.
    pub(crate) fn comment(&self, judgement: &Judgement) -> String {
        if judgement.is_instructive() {
            return self.mistake(judgement, judgement.explanation());
        }
        let Some(scores) = judgement.scores else {
            return "There was no proof in time, so this move has no verdict.".to_owned();
        };
        let played = result(scores.played, &judgement.before);
        match judgement.most_central_best() {
            Some(best) if judgement.verdict != Verdict::Best => {
                let top = result(scores.top, &judgement.before);
                format!("It {played}; {} {top}.", self.column(best))
            }
            _ => format!("It {played}."),
        }
    }

    /// What there is to say of a move. For a mistake, it is the reason that the verdict rests on.
    pub fn reason(&self, judgement: &Judgement) -> String {
        match judgement.why() {
            Some(why) => self.mistake(judgement, Some(why)),
            None => self.comment(judgement),
        }
    }

    /// "Well played, Ann: move 9 made two threats at once." A move with no merit must be a best one.
    pub(crate) fn praise(&self, judgement: &Judgement) -> String {
        let name = self.name(judgement.mover());
        let number = judgement.move_number();
        let merit = merit(judgement).unwrap_or("was the best there was");
        format!("Well played, {name}: move {number} {merit}.")
    }
}

/// "blocked a threat"
pub(super) fn merit(judgement: &Judgement) -> Option<&'static str> {
    Some(match judgement.merit? {
        Merit::Starts(Tactic::WinInOne) => "took the win",
        Merit::Starts(Tactic::BothEndsOpen) => "made a line with both ends open",
        Merit::Starts(Tactic::TwoThreats) => "made two threats at once",
        Merit::Starts(Tactic::Stacked) => "put one threat on top of another",
        Merit::Starts(Tactic::Seven) => "made the 7 trap",
        Merit::Starts(Tactic::ForcingRun) => "began a run of forcing moves",
        Merit::Starts(Tactic::NoSafeMove | Tactic::QuietMove) => "left no good reply",
        Merit::Blocks => "blocked a threat",
        Merit::OnlyMove(Outcome::Win) => "was the only one that kept the win",
        Merit::OnlyMove(_) => "was the only one that did not lose",
    })
}
