//! Hints, verdicts and reasons.

use connect4_coach::{Explanation, Hint, HintReason, Judgement, Pattern, Reason, Verdict};
use connect4_engine::Score;
use connect4_rules::Game;

use super::grammar::sentence;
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
    /// The hint for `game`, in one line.
    pub(crate) fn hint(&self, hint: &Hint, game: &Game) -> String {
        let why = match hint.reason {
            HintReason::Wins { drops, pattern } => match pattern {
                None => format!("wins in {drops}, and no column wins sooner"),
                Some(Pattern::WinInOne) => "wins at once".to_owned(),
                Some(Pattern::TwoThreats) => {
                    format!("wins in {drops}: it makes two threats at once")
                }
                Some(Pattern::ForcingRun) => {
                    format!("wins in {drops}: it starts a run of forcing moves")
                }
                Some(Pattern::QuietThenForcing) => {
                    format!("wins in {drops}: it prepares a run of forcing moves")
                }
                Some(Pattern::NoSafeMoves { threat, .. }) => {
                    format!(
                        "wins in {drops}, in the end through {}",
                        self.threat(game.rules(), threat)
                    )
                }
            },
            HintReason::Blocks => "blocks a threat; any other loses at once".to_owned(),
            HintReason::BlocksInVain(score) => format!(
                "blocks a threat, but the game is lost: against best play it {}",
                result(score, game)
            ),
            HintReason::LostToStackedThreats => {
                "blocks a threat, but the game is lost: a second threat is right on top of it"
                    .to_owned()
            }
            HintReason::LostToTwoThreats => {
                "blocks one threat, but the game is lost: there is another in a second column"
                    .to_owned()
            }
            HintReason::Draws { is_only: true } => "is the only one that holds the draw".to_owned(),
            HintReason::Draws { is_only: false } => "holds the draw, and nothing wins".to_owned(),
            HintReason::HoldsOut(score) => {
                format!("holds out longest: against best play it {}", result(score, game))
            }
            HintReason::LooksBest => {
                "looks best: an estimate, as there was no proof in time".to_owned()
            }
        };
        sentence(format_args!("{} {why}", self.column(hint.column)))
    }

    /// "Move 12: Bo played column 4, a blunder"
    pub(crate) fn verdict(&self, judgement: &Judgement) -> String {
        let was_lost = judgement.scores.is_some_and(|scores| scores.top < Score::DRAW);
        let verdict = match judgement.verdict {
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

    /// What there is to say of a move. For a mistake, the reason and the better column.
    pub fn reason(&self, judgement: &Judgement) -> String {
        let Some(scores) = judgement.scores else {
            return "There was no proof in time, so this move has no verdict.".to_owned();
        };
        let played = result(scores.played, &judgement.before);
        let top = result(scores.top, &judgement.before);
        let Some(better) = judgement.better_column() else {
            return match judgement.most_central_best() {
                Some(best) if judgement.verdict != Verdict::Best => {
                    format!("It {played}; {} {top}.", self.column(best))
                }
                _ => format!("It {played}."),
            };
        };

        let why = match &judgement.explanation {
            Some(explanation) => self.explanation(explanation),
            None => format!("It {played}."),
        };
        let how = if judgement.verdict.is_mistake() {
            "better"
        } else if scores.top > Score::DRAW {
            "quicker"
        } else {
            "more stubborn"
        };
        format!("{why} {} was {how}: it {top}.", sentence(self.column(better)))
    }

    /// The [reason](Self::reason), and the moves that show it if it does not give them itself.
    pub(crate) fn reason_with_line(&self, judgement: &Judgement) -> String {
        let mut text = self.reason(judgement);
        if let Some(explanation) = &judgement.explanation
            && !matches!(explanation.win.pattern, None | Some(Pattern::WinInOne))
        {
            text += &format!(" The line, from this move: {}.", self.line(&explanation.line()));
        }
        text
    }

    /// Why a move was a mistake, as a sentence or two.
    pub(super) fn explanation(&self, explanation: &Explanation) -> String {
        let winner = self.name(explanation.winner());
        let loser = self.name(!explanation.winner());
        let first = self.column(explanation.win.line[0]);
        let did = if explanation.was_missed { "missed" } else { "allowed" };
        match explanation.reason() {
            Reason::MissedWinInOne => format!("It missed a win in one, in {first}."),
            Reason::LeftUnblocked => format!("It left {winner}'s threat in {first} unblocked."),
            Reason::PlayedUnderThreat => {
                format!("It played under {winner}'s winning cell in {first}.")
            }
            Reason::TwoThreats => format!(
                "It {did} two threats at once: after {winner} plays {first}, {loser} can block \
                 only one."
            ),
            Reason::ForcingRun(columns) => format!(
                "It {did} a run of forcing moves: {winner} plays columns {}. {loser} must block \
                 each time, until there are two threats at once.",
                self.sequence(&columns)
            ),
            Reason::QuietThenForcing => format!(
                "It {did} a run of forcing moves that can't be stopped: after {winner} plays \
                 {first}, every reply loses to one threat after another."
            ),
            Reason::NoSafeMoves { threat, is_on_board } => format!(
                "It {did} a slow win: after playing {first}, {winner} {} {}. With best play \
                 {loser} runs out of safe moves, and has to play under it.",
                if is_on_board { "has" } else { "can build" },
                self.threat(explanation.before.rules(), threat)
            ),
            Reason::LineOnly => {
                format!(
                    "It {did} a win for {winner}, by the line {}.",
                    self.line(&explanation.win.line)
                )
            }
        }
    }
}
