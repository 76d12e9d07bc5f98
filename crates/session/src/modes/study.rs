//! Studying: stepping through a game, trying other lines, and looking at its mistakes.

use connect4_coach::{Explanation, Judgement, Kind, plainest_mistakes};
use connect4_rules::{Game, Side};

use super::cache::AnalysisCache;
use super::fallen::FallenDiscs;
use super::variation::Variation;
use crate::refusal::{require, require_legal};
use crate::{BoardCommand, Job, Refusal, StudyCommand};

/// What the player is looking at.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Focus {
    /// The position or, if the move that led to it was a mistake, that.
    #[default]
    Position,
    /// The moves that show why a move was a mistake.
    Why(Box<Explanation>),
    /// A second try at the position with this many discs. Its scores are hidden.
    Retry(usize),
}

/// The study of a copy of the game as played. Its cache of analyses lasts from one opening to the next.
#[derive(Debug, Default)]
pub(crate) struct Study {
    played: Game,
    pub line: Variation,
    pub focus: Focus,
    pub cache: AnalysisCache,
    /// The side whose mistakes it dwells on, unless it is both.
    pub learner: Option<Side>,
    /// Whether the next move's scores are shown even after a mistake. The two are never shown
    /// together, since they are about different players.
    prefers_scores: bool,
    /// Whether it goes to the plainest mistake once the verdicts are in.
    awaits_verdicts: bool,
}

impl Study {
    /// Starts at the end of `played`. A review goes on from there to the plainest mistake.
    pub fn open(&mut self, played: &Game, learner: Option<Side>, is_review: bool) {
        self.cache.open_for(played);
        self.played = played.clone();
        self.learner = learner;
        self.prefers_scores = !is_review;
        self.awaits_verdicts = is_review;
        self.go_to(played.moves().len());
        self.note_verdicts();
    }

    /// Opens the review on its first mistake, if the player has been waiting for that.
    pub fn note_verdicts(&mut self) {
        if let Some(first) = self.highlights().first().filter(|_| self.awaits_verdicts) {
            self.go_to(first.move_number());
            self.awaits_verdicts = false;
        }
    }

    pub fn played(&self) -> &Game {
        &self.played
    }

    /// The game on the board. A missed win is shown where it could still be played.
    pub fn game(&self) -> &Game {
        match self.mistake().and_then(Judgement::explanation) {
            Some(explanation) if explanation.was_missed => &explanation.before,
            _ => self.line.game(),
        }
    }

    /// How many moves the line shares with the game as played.
    pub fn shared_moves(&self) -> usize {
        let pairs = self.line.game().moves().iter().zip(self.played.moves());
        pairs.take_while(|(shown, played)| shown == played).count()
    }

    /// The number of the played move that is being looked at or tried again, or that the line
    /// leaves from.
    pub fn current_move(&self) -> usize {
        match &self.focus {
            Focus::Why(it) if self.played.moves().starts_with(&moves_through(it)) => {
                it.before.moves().len() + 1
            }
            Focus::Retry(start) if self.shared_moves() >= *start => {
                self.played.moves().len().min(start + 1)
            }
            _ => self.shared_moves(),
        }
    }

    /// The judgement of each move of the game as played, as far as they are in.
    pub fn judgements(&self) -> Vec<Option<&Judgement>> {
        let moves = self.played.moves();
        let numbers = self.played.given_discs() + 1..=moves.len();
        numbers.map(|number| self.cache.judgement(&moves[..number])).collect()
    }

    /// The learner's few mistakes to dwell on, the plainest first, once every verdict is in.
    pub fn highlights(&self) -> Vec<&Judgement> {
        let judgements: Option<Vec<&Judgement>> = self.judgements().into_iter().collect();
        plainest_mistakes(&judgements.unwrap_or_default(), self.learner)
    }

    /// The judgement of the line's last move, unless that is part of a reason.
    pub fn last_judgement(&self) -> Option<&Judgement> {
        match self.focus {
            Focus::Why(_) => None,
            Focus::Retry(start) if start == self.line.discs() => None,
            Focus::Position | Focus::Retry(_) => self.cache.judgement(self.line.game().moves()),
        }
    }

    /// The mistake that the board and the words are about, if they are about one.
    pub fn mistake(&self) -> Option<&Judgement> {
        let is_shown = self.focus == Focus::Position && !self.shows_scores();
        self.last_judgement().filter(|it| is_shown && it.is_instructive())
    }

    /// Whether the board and the words are about the next move, and its scores.
    pub fn shows_scores(&self) -> bool {
        let is_fine = match self.last_judgement() {
            Some(judgement) => !judgement.is_instructive(),
            None => self.line.game().last_cell().is_none(),
        };
        self.focus == Focus::Position
            && !self.line.game().is_over()
            && (self.prefers_scores || is_fine)
    }

    /// The short reason for the mistake that is being looked at, or why there is none.
    pub fn explanation(&self) -> Result<&Explanation, Refusal> {
        if let Focus::Why(explanation) = &self.focus {
            return Ok(explanation);
        }
        let judgement = self.last_judgement().filter(|it| it.is_instructive());
        let judgement = judgement.ok_or(Refusal::NotAtMistake)?;
        match judgement.explanation().filter(|it| it.win.kind() != Kind::Deep) {
            Some(explanation) => Ok(explanation),
            None if judgement.awaits_reason => Err(Refusal::ReasonPending),
            None => Err(Refusal::ReasonIsDeep),
        }
    }

    pub fn check_board(&self, command: BoardCommand) -> Result<(), Refusal> {
        match command {
            BoardCommand::Drop(column) => require_legal(self.game(), column),
            BoardCommand::Undo => {
                require(self.line.game().last_cell().is_some(), Refusal::StartOfGame)
            }
            BoardCommand::Redo => require(self.line.has_next(), Refusal::EndOfLine),
        }
    }

    pub fn apply_board(&mut self, command: BoardCommand) -> FallenDiscs {
        self.awaits_verdicts = false;
        let discs_shown = self.game().moves().len();
        match command {
            BoardCommand::Drop(column) => self.drop_disc(column),
            BoardCommand::Redo => {
                self.line.forward();
            }
            BoardCommand::Undo => self.line.back(),
        }
        match &self.focus {
            Focus::Why(it) if self.line.discs() <= it.start().moves().len() => self.leave_reason(),
            Focus::Why(_) => {}
            Focus::Retry(start) if (*start..=start + 1).contains(&self.line.discs()) => {}
            Focus::Position | Focus::Retry(_) => self.look_at_position(),
        }
        let has_more = self.game().moves().len() > discs_shown;
        FallenDiscs::from(has_more && command != BoardCommand::Undo)
    }

    pub fn check(&self, command: StudyCommand) -> Result<(), Refusal> {
        match command {
            StudyCommand::GoTo(moves) => {
                let known = self.played.given_discs()..=self.played.moves().len();
                require(known.contains(&moves), Refusal::NoSuchMove)
            }
            StudyCommand::BackToGame => Ok(()),
            StudyCommand::NextMistake => {
                require(self.next_mistake().is_some(), Refusal::NoMistakeFound)
            }
            StudyCommand::ShowWhy | StudyCommand::TryIt => self.explanation().map(|_| ()),
            StudyCommand::Defend => {
                require(self.explanation()?.win.plan.is_some(), Refusal::NoPlan)
            }
            StudyCommand::ToggleScores => {
                let is_at_mistake = self.last_judgement().is_some_and(Judgement::is_instructive);
                require(self.focus == Focus::Position && is_at_mistake, Refusal::NotAtMistake)?;
                require(!self.line.game().is_over(), Refusal::PositionFinished)
            }
            StudyCommand::TryAgain => {
                require(self.before_mistake().is_some(), Refusal::NotAtMistake)
            }
            StudyCommand::PlayFromHere => {
                require(!self.game().is_over(), Refusal::PositionFinished)
            }
        }
    }

    pub fn apply(&mut self, command: StudyCommand) -> FallenDiscs {
        self.awaits_verdicts = false;
        match command {
            StudyCommand::GoTo(moves) => self.look_at_move(moves),
            StudyCommand::BackToGame => self.go_to(self.current_move()),
            StudyCommand::NextMistake => self.look_at_move(self.next_mistake().unwrap_or_default()),
            StudyCommand::ShowWhy => return self.show_why(),
            StudyCommand::ToggleScores => self.prefers_scores = !self.prefers_scores,
            StudyCommand::TryAgain => self.try_again(),
            // These leave the study, which is the session's business.
            StudyCommand::PlayFromHere | StudyCommand::TryIt | StudyCommand::Defend => {}
        }
        0
    }

    /// The verdicts, and then the reasons. Of each, what is on the board comes first, and the
    /// moves go from the last back, because each position's search helps the one before.
    pub fn wanted_job(&self) -> Option<Job> {
        let cache = &self.cache;
        let shown = self.line.game();
        let numbers = || (1..=self.played.moves().len()).rev();
        let explain = |number: usize| cache.job_to_explain(&self.played.moves()[..number]);
        let for_board = match self.focus {
            Focus::Why(_) => None,
            _ => {
                cache.job_to_analyse(shown).or_else(|| cache.job_to_judge(shown, self.line.discs()))
            }
        };
        for_board
            .or_else(|| numbers().find_map(|number| cache.job_to_judge(&self.played, number)))
            .or_else(|| cache.job_to_explain(shown.moves()))
            .or_else(|| self.highlights().iter().find_map(|it| explain(it.move_number())))
            .or_else(|| numbers().find_map(explain))
    }

    fn go_to(&mut self, moves: usize) {
        self.line = Variation::new(self.played.rewound(moves), &self.played.moves()[moves..]);
        self.focus = Focus::Position;
    }

    fn look_at_move(&mut self, number: usize) {
        self.go_to(number);
        self.prefers_scores = false;
    }

    fn look_at_position(&mut self) {
        self.focus = Focus::Position;
        // Back on the game as played, a step forward follows that game again.
        if self.shared_moves() == self.line.discs() {
            self.go_to(self.line.discs());
        }
    }

    /// A disc in place of a missed win is a second try. Any other starts a line to look into.
    fn drop_disc(&mut self, column: usize) {
        if self.game() != self.line.game() {
            self.try_again();
        }
        if !matches!(self.focus, Focus::Retry(start) if start == self.line.discs()) {
            self.focus = Focus::Position;
            self.prefers_scores = true;
        }
        self.line.branch(column);
    }

    /// The number of the next move to dwell on, going round to the first.
    fn next_mistake(&self) -> Option<usize> {
        let numbers: Vec<usize> =
            self.highlights().into_iter().map(Judgement::move_number).collect();
        let current = match self.focus {
            Focus::Retry(start) => Some(start + 1),
            Focus::Position
                if self.mistake().is_none() || self.shared_moves() < self.line.discs() =>
            {
                None
            }
            Focus::Position | Focus::Why(_) => Some(self.current_move()),
        };
        let place = numbers.iter().position(|&number| Some(number) == current);
        let next = numbers.iter().cycle().nth(place.map_or(0, |place| place + 1)).copied();
        next.filter(|_| next != current)
    }

    /// The position before the mistake that is being looked at.
    fn before_mistake(&self) -> Option<&Game> {
        if let Focus::Why(explanation) = &self.focus {
            return Some(&explanation.before);
        }
        let judgement = self.last_judgement()?;
        judgement.is_instructive().then_some(&judgement.before)
    }

    /// Plays the winner's first move.
    fn show_why(&mut self) -> FallenDiscs {
        let Ok(explanation) = self.explanation().cloned() else { return 0 };
        self.line = Variation::new(explanation.start(), &explanation.win.moves());
        self.focus = Focus::Why(Box::new(explanation));
        self.prefers_scores = false;
        self.line.forward()
    }

    /// Goes back from a reason to its mistake.
    fn leave_reason(&mut self) {
        if let Focus::Why(explanation) = &self.focus {
            self.line = Variation::new(explanation.before.clone(), &[explanation.played]);
            self.line.forward();
        }
        self.look_at_position();
    }

    fn try_again(&mut self) {
        let Some(before) = self.before_mistake().cloned() else { return };
        self.focus = Focus::Retry(before.moves().len());
        self.line = Variation::new(before, &[]);
    }
}

/// The moves up to and with the mistake.
fn moves_through(explanation: &Explanation) -> Vec<usize> {
    [explanation.before.moves(), &[explanation.played]].concat()
}
