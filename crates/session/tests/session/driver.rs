use std::time::Duration;

use connect4_coach::EngineContext;
use connect4_engine::Options;
use connect4_session::formats::{read_progress, write_progress};
use connect4_session::view::{Button, CoachPanel, DialogBody, Key, Mark, ProgressSection, View};
use connect4_session::{
    BoardCommand, Command, DialogCommand, DialogKind, Progress, Refusal, Session, Settings, Setup,
    WantedJob, Write,
};

pub fn setup(controllers: [&str; 2], moves: &str) -> Setup {
    let mut setup = Setup { seed: 1, ..Setup::default() };
    setup.first_game.game = moves.parse().unwrap();
    for (participant, controller) in setup.first_game.participants.iter_mut().zip(controllers) {
        participant.controller = controller.parse().unwrap();
    }
    setup
}

pub fn labels(buttons: &[Button]) -> Vec<&str> {
    buttons.iter().map(|button| button.label.as_str()).collect()
}

/// A session, and an engine that works only when a test says so.
pub struct Driver {
    pub session: Session,
    pub engine: EngineContext,
}

impl Driver {
    pub fn new(setup: Setup) -> Self {
        let engine = EngineContext::new(Options::default().threads(1), None);
        Self { session: Session::new(setup), engine }
    }

    /// Two people, with `moves` on the board from the start.
    pub fn at(moves: &str) -> Self {
        Self::new(setup(["human", "human"], moves))
    }

    /// Two people, who have played `moves`.
    pub fn after(moves: &str) -> Self {
        let mut driver = Self::at("");
        driver.play(moves);
        driver
    }

    /// Two people, with the study of `moves` open and all of its work done.
    pub fn studying(moves: &str) -> Self {
        let mut driver = Self::at(moves);
        driver.ask(Command::ToggleStudy);
        driver
    }

    pub fn hurried(mut self) -> Self {
        self.engine.time = Some(Duration::from_millis(5));
        self
    }

    #[track_caller]
    pub fn send(&mut self, command: impl Into<Command>) {
        self.session.apply(command.into()).unwrap();
    }

    /// Sends a command, and does every job that follows from it.
    #[track_caller]
    pub fn ask(&mut self, command: impl Into<Command>) {
        self.send(command);
        self.settle();
    }

    #[track_caller]
    pub fn refusal(&mut self, command: impl Into<Command>) -> Refusal {
        self.session.apply(command.into()).unwrap_err()
    }

    #[track_caller]
    pub fn play(&mut self, moves: &str) {
        for digit in moves.bytes() {
            self.send(BoardCommand::Drop(usize::from(digit - b'1')));
        }
    }

    #[track_caller]
    pub fn press(&mut self, key: Key) {
        self.send(self.view().binding(key).unwrap().command.clone());
    }

    #[track_caller]
    pub fn change_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let mut draft = self.settings();
        edit(&mut draft);
        self.send(DialogKind::Settings);
        self.send(DialogCommand::EditSettings(draft));
        self.send(DialogCommand::Confirm);
    }

    /// Does the job that is wanted, and says whether there was one.
    pub fn work(&mut self) -> bool {
        let Some(WantedJob { id, job }) = self.session.wanted_job().cloned() else { return false };
        let answer = job.run(&mut self.engine, &mut |partial| self.session.accept(id, partial));
        self.session.accept(id, answer);
        true
    }

    pub fn settle(&mut self) {
        for _ in 0..1000 {
            if !self.work() {
                return;
            }
        }
        panic!("the jobs never end");
    }

    pub fn view(&self) -> View {
        self.session.view()
    }

    pub fn moves(&self) -> String {
        self.view().board.moves
    }

    pub fn status(&self) -> String {
        self.view().status.text
    }

    pub fn message(&self) -> String {
        self.view().message.map(|message| message.text).unwrap_or_default()
    }

    pub fn score(&self) -> String {
        self.view().tally.unwrap().score
    }

    pub fn panel(&self) -> CoachPanel {
        self.view().coach.unwrap()
    }

    pub fn advice(&self) -> String {
        let panel = self.panel();
        format!("{}. {}", panel.heading, panel.text)
    }

    pub fn dialog(&self) -> Option<DialogBody> {
        self.view().dialog.map(|dialog| dialog.body)
    }

    /// The text of the problem that is in front, or nothing.
    pub fn problem(&self) -> String {
        match self.dialog() {
            Some(DialogBody::Problem(text)) => text,
            _ => String::new(),
        }
    }

    pub fn settings(&mut self) -> Settings {
        self.send(DialogKind::Settings);
        let Some(DialogBody::Settings(form)) = self.dialog() else {
            panic!("the settings did not open")
        };
        self.send(DialogCommand::Close);
        form.draft
    }

    /// The sections of the screen of progress, each as one line.
    pub fn progress(&mut self) -> Vec<String> {
        self.send(DialogKind::Progress);
        let Some(DialogBody::Progress(sections)) = self.dialog() else {
            panic!("the progress did not open")
        };
        self.send(DialogCommand::Close);
        let line = |section: ProgressSection| {
            let rows = section.rows.iter().map(|row| row.join(": "));
            let parts: Vec<String> = rows.chain(section.remarks).collect();
            format!("{} | {}", section.heading, parts.join(" | "))
        };
        sections.into_iter().map(line).collect()
    }

    /// `stored`, with the changes to the progress that are due, as it is read back from its file.
    pub fn store_progress(&mut self, mut stored: Progress) -> Progress {
        for write in self.session.take_writes() {
            if let Write::Progress(change) = write {
                stored.apply(&change);
            }
        }
        read_progress(write_progress(&stored).as_bytes()).unwrap()
    }

    /// The number of the move that the review marks as current.
    pub fn current_move(&self) -> Option<usize> {
        self.panel().review.unwrap().moves.iter().find(|it| it.is_current).map(|it| it.number)
    }

    /// The cells that have `mark`, named like `d1`.
    pub fn marked(&self, mark: Mark) -> Vec<String> {
        let board = self.view().board;
        let cells = board.rules.cells().filter(|&cell| board.cell(cell).marks.contains(&mark));
        cells
            .map(|cell| {
                format!("{}{}", char::from(b'a' + cell.column as u8), board.rules.row_number(cell))
            })
            .collect()
    }

    /// What is written over each column that has a label.
    pub fn column_labels(&self) -> Vec<String> {
        let labels = self.view().board.columns.into_iter().filter_map(|column| column.label);
        labels.map(|label| label.lines.join(" ").trim().to_owned()).collect()
    }
}
