//! Where a study stands, and the commands that move it.

use std::time::Duration;

use connect4_coach::{
    Analysis, Explanation, Judgement, Kind, Puzzle, finish_to_tell, is_in_opening,
};
use connect4_formats::Record;
use connect4_rules::{Game, Side};

use super::cache::AnalysisCache;
use super::subject::Subject;
use crate::modes::{BoardUse, Next, Variation};
use crate::refusal::{require, require_legal};
use crate::{Answer, BoardCommand, Command, Job, Refusal, Shared, StudyCommand};

/// The time between two of the waiting moves of a plan.
const WAITING_PACE: Duration = Duration::from_millis(300);

/// What the player is looking at.
#[derive(Clone, Debug, PartialEq)]
pub enum Focus {
    /// The position or, if the move that led to it was a mistake, that mistake.
    Position,
    /// The moves that show why a move was a mistake.
    Why(Box<Explanation>),
    /// A second try at the position with this many discs. Its scores are hidden.
    Retry(usize),
}

/// The study of one game.
#[derive(Debug)]
pub struct Study {
    pub(super) subject: Subject,
    /// The moves on the board, which may leave the game as it was played.
    pub(crate) line: Variation,
    /// What the player is looking at.
    pub focus: Focus,
    pub(super) cache: AnalysisCache,
    /// Whether the next move's scores are shown even after a mistake. The two are never shown
    /// together, since they are about different players.
    prefers_scores: bool,
    /// Whether it is to go to the first moment to dwell on, once that is known.
    awaits_verdicts: bool,
    /// How the game was finished, unless the learner won it.
    pub(super) finish: Option<Explanation>,
    /// Whether the waiting moves of a plan are playing by themselves.
    is_running: bool,
}

impl Study {
    /// Starts at the end of the game, and takes over what was worked out for an `earlier` study.
    /// Unless it is to stay there, the review of a finished game goes back to its finish or, if it
    /// has none to show, to its plainest mistake.
    pub(crate) fn new(subject: Subject, earlier: Option<Self>) -> Self {
        let game = &subject.record.game;
        let mut cache = earlier.map(|earlier| earlier.cache).unwrap_or_default();
        cache.open_for(game);
        let mut study = Self {
            line: Variation::new(game.clone(), &[]),
            focus: Focus::Position,
            cache,
            prefers_scores: !subject.record.is_over(),
            awaits_verdicts: subject.record.is_over() && !subject.starts_at_end,
            finish: finish_to_tell(game, subject.learner),
            is_running: false,
            subject,
        };
        study.note_verdicts();
        study
    }

    /// The game as it was played.
    pub fn played(&self) -> &Game {
        &self.subject.record.game
    }

    /// The side whose mistakes the review dwells on, unless it is both.
    pub fn learner(&self) -> Option<Side> {
        self.subject.learner
    }

    /// What is known so far of each column of the position on the board.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.cache.analysis(self.game().moves())
    }

    /// How many moves the line shares with the game as played.
    pub fn shared_moves(&self) -> usize {
        let pairs = self.line.game().moves().iter().zip(self.played().moves());
        pairs.take_while(|(shown, played)| shown == played).count()
    }

    /// The number of the played move that is being looked at or tried again, or that the line
    /// leaves from.
    pub fn current_move(&self) -> usize {
        match &self.focus {
            Focus::Why(it) if self.played().moves().starts_with(&moves_through(it)) => {
                it.before.moves().len() + 1
            }
            Focus::Retry(start) if self.shared_moves() >= *start => {
                self.played().moves().len().min(start + 1)
            }
            _ => self.shared_moves(),
        }
    }

    /// The judgement of each move of the game as played, as far as they are in.
    pub fn judgements(&self) -> Vec<Option<&Judgement>> {
        let moves = self.played().moves();
        let numbers = self.played().given_discs() + 1..=moves.len();
        numbers.map(|number| self.cache.judgement(&moves[..number])).collect()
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
        let is_shown =
            self.focus == Focus::Position && !self.shows_scores() && self.finish().is_none();
        self.last_judgement().filter(|it| is_shown && it.is_instructive())
    }

    /// Whether the board and the words are about the next move, and its scores.
    pub fn shows_scores(&self) -> bool {
        let is_fine = match self.last_judgement() {
            _ if self.finish_on_board().is_some() => false,
            Some(judgement) => !judgement.is_instructive(),
            None => self.line.game().last_cell().is_none(),
        };
        self.focus == Focus::Position
            && !self.line.game().is_over()
            && (self.prefers_scores || is_fine)
    }

    /// The short reason for the mistake that is being looked at, or why there is none.
    fn explanation(&self) -> Result<&Explanation, Refusal> {
        if let Focus::Why(explanation) = &self.focus {
            return Ok(explanation);
        }
        if let Some(finish) = self.finish_on_board() {
            return Ok(finish);
        }
        let judgement = self.last_judgement().filter(|it| it.is_instructive());
        let judgement = judgement.ok_or(Refusal::NotAtMistake)?;
        match judgement.explanation().filter(|it| it.win.kind() != Kind::Deep) {
            Some(explanation) => Ok(explanation),
            None if judgement.awaits_reason => Err(Refusal::ReasonPending),
            None => Err(Refusal::ReasonIsDeep),
        }
    }

    /// Goes to the first moment to dwell on once that is known, unless the player has moved since.
    fn note_verdicts(&mut self) {
        if let Some(&first) = self.moments().first().filter(|_| self.awaits_verdicts) {
            self.go_to(first);
            self.awaits_verdicts = false;
        }
    }

    fn check_board(&self, command: BoardCommand) -> Result<(), Refusal> {
        match command {
            BoardCommand::Drop(column) => require_legal(self.game(), column),
            BoardCommand::Undo => {
                require(self.line.game().last_cell().is_some(), Refusal::StartOfGame)
            }
            BoardCommand::Redo => require(self.line.has_next(), Refusal::EndOfLine),
        }
    }

    fn apply_board(&mut self, command: BoardCommand, shared: &mut Shared) {
        let discs_shown = self.game().moves().len();
        match command {
            BoardCommand::Drop(column) => self.drop_disc(column),
            BoardCommand::Redo => self.step_forward(shared),
            BoardCommand::Undo => self.line.back(),
        }
        match &self.focus {
            Focus::Why(it) if self.line.discs() <= it.start().moves().len() => self.leave_reason(),
            Focus::Why(_) => {}
            Focus::Retry(start) if (*start..=start + 1).contains(&self.line.discs()) => {}
            Focus::Position | Focus::Retry(_) => self.look_at_position(),
        }
        let has_more = self.game().moves().len() > discs_shown;
        shared.drops += usize::from(has_more && command != BoardCommand::Undo);
    }

    /// Whether the next step is one of the waiting moves of a plan.
    fn is_waiting_move_next(&self) -> bool {
        let Focus::Why(why) = &self.focus else { return false };
        why.win.waiting_moves().contains(&(self.line.discs() - why.start().moves().len()))
    }

    /// The waiting moves of a plan are one step, unless its rules are shown. They play by
    /// themselves, and a second press skips to their end.
    fn step_forward(&mut self, shared: &Shared) {
        let is_one_step = self.is_waiting_move_next() && !shared.shows_rules;
        let skips = self.is_running || shared.remembered.reduced_motion;
        self.line.forward();
        while is_one_step && skips && self.is_waiting_move_next() {
            self.line.forward();
        }
        self.is_running = is_one_step && self.is_waiting_move_next();
    }

    fn check_own(&self, command: StudyCommand) -> Result<(), Refusal> {
        match command {
            StudyCommand::GoTo(moves) => {
                let known = self.played().given_discs()..=self.played().moves().len();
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
                let is_at_mistake = self.last_judgement().is_some_and(Judgement::is_instructive)
                    || self.finish_on_board().is_some();
                require(self.focus == Focus::Position && is_at_mistake, Refusal::NotAtMistake)?;
                require(!self.line.game().is_over(), Refusal::PositionFinished)
            }
            StudyCommand::TryAgain => {
                require(self.before_mistake().is_some(), Refusal::NotAtMistake)
            }
            StudyCommand::Explore => {
                let before = self.before_mistake().ok_or(Refusal::NotAtMistake)?;
                require(is_in_opening(before), Refusal::NotInOpening)
            }
            StudyCommand::PlayFromHere => {
                require(!self.game().is_over(), Refusal::PositionFinished)
            }
        }
    }

    fn apply_own(&mut self, command: StudyCommand, shared: &mut Shared) -> Option<Next> {
        let try_out = |puzzle| Next::TryOut(Box::new(puzzle));
        match command {
            StudyCommand::GoTo(moves) => self.look_at_move(moves),
            StudyCommand::BackToGame => self.go_to(self.current_move()),
            StudyCommand::NextMistake => self.look_at_move(self.next_mistake()?),
            StudyCommand::ShowWhy => self.show_why(shared),
            StudyCommand::ToggleScores => self.prefers_scores = !self.prefers_scores,
            StudyCommand::TryAgain => self.try_again(),
            StudyCommand::Explore => return self.before_mistake().cloned().map(Next::Explore),
            StudyCommand::PlayFromHere => return Some(Next::PlayFromHere),
            StudyCommand::TryIt => return Puzzle::following(self.explanation().ok()?).map(try_out),
            StudyCommand::Defend => {
                return Puzzle::defending(self.explanation().ok()?).map(try_out);
            }
        }
        None
    }

    fn go_to(&mut self, moves: usize) {
        self.line = Variation::new(self.played().rewound(moves), &self.played().moves()[moves..]);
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

    /// The position before the mistake that is being looked at.
    fn before_mistake(&self) -> Option<&Game> {
        let judgement = match &self.focus {
            Focus::Why(explanation) => self.judgement_of(explanation),
            _ if let Some(finish) = self.finish_on_board() => self.judgement_of(finish),
            _ => self.last_judgement(),
        }?;
        judgement.is_instructive().then_some(&judgement.before)
    }

    /// Plays the winner's first move.
    fn show_why(&mut self, shared: &mut Shared) {
        let Ok(explanation) = self.explanation().cloned() else { return };
        self.line = Variation::new(explanation.start(), &explanation.win.moves());
        self.focus = Focus::Why(Box::new(explanation));
        self.prefers_scores = false;
        shared.drops += self.line.forward();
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

impl BoardUse for Study {
    /// A win that was missed is shown in the position where it could still be played.
    fn game(&self) -> &Game {
        match self.mistake().and_then(Judgement::explanation) {
            Some(explanation) if explanation.was_missed => &explanation.before,
            _ => self.line.game(),
        }
    }

    fn record(&self) -> Option<&Record> {
        self.subject.is_other_game.then_some(&self.subject.record)
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Board(command) => self.check_board(*command),
            Command::Study(command) => self.check_own(*command),
            Command::Hint | Command::WholeHint => {
                require(!self.game().is_over(), Refusal::NothingToHint)
            }
            other => require(!other.is_for_one_mode(), Refusal::NotWhileStudying),
        }
    }

    fn apply(&mut self, command: Command, shared: &mut Shared) -> Option<Next> {
        self.awaits_verdicts = false;
        self.is_running &= command == BoardCommand::Redo.into();
        match command {
            Command::Board(command) => self.apply_board(command, shared),
            Command::Study(command) => return self.apply_own(command, shared),
            _ => {}
        }
        None
    }

    /// The verdicts come before the reasons, and what is on the board before the rest. The moves
    /// are judged from the last back, because each position's search helps the one before it.
    /// Of the likely mistakes, only those that are dwelt on or looked at get a try at a proof.
    fn wanted_job(&self, _: &Shared) -> Option<Job> {
        let cache = &self.cache;
        let shown = self.line.game();
        let numbers = || (1..=self.played().moves().len()).rev();
        let moves_to = |number: usize| &self.played().moves()[..number];
        let explain = |number: usize| cache.job_to_explain(moves_to(number));
        let is_proven =
            |&number: &usize| cache.judgement(moves_to(number)).is_some_and(|it| it.had.is_some());
        let for_board = match self.focus {
            Focus::Why(_) => None,
            _ => {
                cache.job_to_analyse(shown).or_else(|| cache.job_to_judge(shown, self.line.discs()))
            }
        };
        for_board
            .or_else(|| numbers().find_map(|number| cache.job_to_judge(self.played(), number)))
            .or_else(|| cache.job_to_explain(shown.moves()))
            .or_else(|| numbers().filter(is_proven).find_map(explain))
            .or_else(|| self.moments().into_iter().find_map(explain))
            .or_else(|| cache.job_to_deepen(shown).filter(|_| self.shows_scores()))
    }

    fn pause(&self) -> Option<Duration> {
        self.is_running.then_some(WAITING_PACE)
    }

    fn go_on(&mut self, shared: &mut Shared) {
        shared.drops += self.line.forward();
        self.is_running = self.is_waiting_move_next();
    }

    fn accept(&mut self, answer: Answer, shared: &mut Shared) {
        match answer {
            Answer::Analysis(game, analysis) => self.cache.add_analysis(&game, analysis),
            Answer::Judgement(judgement) => {
                self.cache.add_judgement(*judgement);
                self.note_verdicts();
                self.keep_mistakes(shared);
            }
            _ => {}
        }
    }
}

/// The moves up to and with the mistake.
pub(super) fn moves_through(explanation: &Explanation) -> Vec<usize> {
    [explanation.before.moves(), &[explanation.played]].concat()
}
