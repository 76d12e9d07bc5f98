use std::io::ErrorKind;
use std::time::Duration;

use connect4_coach::EngineContext;
use connect4_engine::Options;
use connect4_formats::{Progress, Settings, SystemError, read_game, read_progress, write_progress};
use connect4_online::Rejection;
use connect4_online::api::{ErrorBody, ErrorCode};
use connect4_session::dialogs::{players, settings};
use connect4_session::{
    BoardCommand, Command, DialogCommand, DialogKind, FieldId, FileCommand, Job, NetworkError,
    Read, Refusal, Session, Setup, StorageReport, StoredGame, Value, WantedJob, Write,
};
use connect4_view::{
    Addresses, Button, Capabilities, Choice, CoachPanel, DialogRole, DialogView, Field, GameRow,
    Key, Mark, Presentation, View,
};

pub const PAGE_ADDRESS: &str = "https://example.org/";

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

pub fn system_error(kind: ErrorKind) -> SystemError {
    std::io::Error::from(kind).into()
}

/// What a client hears when a server refuses for this reason.
pub fn refused(rejection: Rejection) -> NetworkError {
    NetworkError::Refused(ErrorBody {
        error: "refused".into(),
        code: ErrorCode::Rejected(rejection),
    })
}

/// A session, and an engine that works only when a test says so.
pub struct Driver {
    pub session: Session,
    pub engine: EngineContext,
    pub presentation: Presentation,
    now: Duration,
}

impl Driver {
    pub fn new(setup: Setup) -> Self {
        let engine = EngineContext::new(Options::default().threads(1), None);
        Self {
            session: Session::new(setup),
            engine,
            presentation: Presentation::default(),
            now: Duration::ZERO,
        }
    }

    /// A session as the web page has it.
    pub fn page(setup: Setup) -> Self {
        let mut driver =
            Self::new(Setup { plays_by_message: true, ..setup }).on(Capabilities::PAGE);
        let addresses = Addresses { own: PAGE_ADDRESS.into(), for_links: PAGE_ADDRESS.into() };
        driver.presentation.addresses = Some(addresses);
        driver.presentation.catalogue = driver.presentation.catalogue.isolating_names();
        driver
    }

    pub fn on(mut self, capabilities: Capabilities) -> Self {
        self.presentation.capabilities = capabilities;
        self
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
        self.apply(command.into()).unwrap();
    }

    /// Sends a command, and reads what it pastes, as a host does.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let is_paste = matches!(command, Command::File(FileCommand::Paste(_)));
        self.session.apply(command)?;
        if is_paste {
            let Some(Read::Pasted(text, hints)) = self.session.take_reads().pop() else {
                panic!("no paste is to be read")
            };
            let result = read_game(text.as_bytes(), &hints).map(Box::new);
            self.session.report(StorageReport::PasteRead(text, result));
        }
        Ok(())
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

    /// Changes one field of the form in front.
    #[track_caller]
    pub fn fill(&mut self, id: FieldId, value: Value) {
        self.send(DialogCommand::Edit(vec![(id, value)]));
    }

    /// Chooses the option with this title in the form in front.
    #[track_caller]
    pub fn choose(&mut self, id: FieldId, title: &str) {
        let choice = self.choices().into_iter().find(|choice| choice.id == id).unwrap();
        let place = choice.options.iter().position(|it| it.eq_ignore_ascii_case(title));
        self.fill(id, Value::Choice(place.unwrap()));
    }

    /// Fills in the form of settings, which is in front.
    #[track_caller]
    pub fn fill_settings(&mut self, draft: Settings) {
        let place = |place: Option<usize>| Value::Choice(place.unwrap());
        self.send(DialogCommand::Edit(vec![
            (FieldId::Name1, Value::Text(draft.name1)),
            (FieldId::Name2, Value::Text(draft.name2)),
            (FieldId::Columns, Value::Number(draft.board.columns)),
            (FieldId::Rows, Value::Number(draft.board.rows)),
            (FieldId::Connect, Value::Number(draft.board.connect)),
            (FieldId::Discs, place(settings::DISC_SETS.iter().position(|it| *it == draft.discs))),
            (FieldId::Theme, place(settings::THEMES.iter().position(|it| *it == draft.theme))),
            (FieldId::Sound, Value::Switch(draft.sound)),
            (FieldId::ReducedMotion, Value::Switch(draft.reduced_motion)),
        ]));
    }

    /// Makes an `edit` in the form that chooses the players if it changes those, and otherwise in
    /// the form of settings.
    #[track_caller]
    pub fn change_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let before = self.settings();
        let mut draft = before.clone();
        edit(&mut draft);
        if draft.controllers() == before.controllers() {
            self.send(DialogKind::Settings);
            self.fill_settings(draft);
        } else {
            self.send(DialogKind::Players);
            for (id, controller) in players::FIELDS.into_iter().zip(draft.controllers()) {
                self.choose(
                    id,
                    &connect4_words::level_name(controller, self.session.surroundings().rules)
                        .to_string(),
                );
            }
        }
        self.send(DialogCommand::Confirm);
    }

    /// Sends a command that loads a file, and answers as if the file held `text`.
    #[track_caller]
    pub fn load(&mut self, command: fn(std::path::PathBuf) -> FileCommand, text: &str) {
        self.send(command("game".into()));
        let Some(Read::File(path, hints)) = self.session.take_reads().pop() else {
            panic!("no file is wanted")
        };
        let result = read_game(text.as_bytes(), &hints).map(Box::new);
        self.session.report(StorageReport::FileLoaded(path, result));
    }

    /// Does the job that is wanted, and says whether there was one.
    pub fn work(&mut self) -> bool {
        let Some(WantedJob { id, job }) = self.session.wanted_job().cloned() else { return false };
        let answer = job.run(&mut self.engine, &mut |partial| self.session.accept(id, partial));
        self.session.accept(id, answer);
        true
    }

    /// Does the job that is wanted, as a busy server does.
    pub fn work_in_a_hurry(&mut self) {
        let WantedJob { id, job } = self.session.wanted_job().cloned().unwrap();
        self.session.accept_cut_short(id, job.run(&mut self.engine, &mut |_| {}));
    }

    /// Does every job but those that only deepen an analysis.
    pub fn settle(&mut self) {
        for _ in 0..1000 {
            let is_optional = self.session.wanted_job().is_some_and(|it| it.job.is_optional());
            if is_optional || !self.work() {
                return;
            }
        }
        panic!("the jobs never end");
    }

    /// Lets the time pass, as a host does, until the board has stopped moving by itself. Returns
    /// each position that was shown.
    pub fn watch(&mut self) -> Vec<String> {
        let mut shown = vec![self.moves()];
        while let Some(wait) = self.session.wake_after() {
            self.now += wait;
            self.session.set_time(self.now);
            shown.push(self.moves());
        }
        shown.dedup();
        shown
    }

    /// Goes on in a new session, as a page does when it is reloaded.
    pub fn reload(&mut self) {
        let mut checkpoint = self.session.checkpoint();
        let stored = serde_json::to_string(&checkpoint.activity).unwrap();
        checkpoint.activity = serde_json::from_str(&stored).unwrap();
        let shared = self.session.shared();
        let setup = Setup {
            progress: shared.progress.clone(),
            settings: shared.remembered.clone(),
            seed: 99,
            ..Setup::default()
        };
        self.session = Session::resume(setup, checkpoint);
        self.settle();
    }

    pub fn view(&self) -> View {
        connect4_view::view(&self.session, &self.presentation)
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

    pub fn dialog(&self) -> Option<DialogView> {
        self.view().dialog
    }

    /// The fields of the dialog in front.
    #[track_caller]
    pub fn fields(&self) -> Vec<Field> {
        self.dialog().expect("a dialog is open").unfolded_fields().cloned().collect()
    }

    /// The paragraphs of the dialog in front that have something to say.
    pub fn paragraphs(&self) -> Vec<String> {
        let text = |field| if let Field::Paragraph(text, _) = field { Some(text) } else { None };
        self.fields().into_iter().filter_map(text).filter(|text| !text.is_empty()).collect()
    }

    /// The lists of buttons in the dialog in front.
    pub fn lists(&self) -> Vec<Vec<Button>> {
        let list =
            |field| if let Field::List { buttons, .. } = field { Some(buttons) } else { None };
        self.fields().into_iter().filter_map(list).collect()
    }

    /// The games of the history, which is in front.
    pub fn history(&self) -> Vec<GameRow> {
        let rows = |field| if let Field::Games(rows) = field { Some(rows) } else { None };
        self.fields().into_iter().find_map(rows).unwrap()
    }

    pub fn choices(&self) -> Vec<Choice> {
        let choice = |field| if let Field::Choice(choice) = field { Some(choice) } else { None };
        self.fields().into_iter().filter_map(choice).collect()
    }

    #[track_caller]
    pub fn warning(&self) -> Option<String> {
        self.dialog().expect("a dialog is open").warning
    }

    /// The query of the link that the dialog in front shows.
    #[track_caller]
    pub fn shown_query(&self) -> String {
        let url = |field| if let Field::Link { url, .. } = field { Some(url) } else { None };
        let url = self.fields().into_iter().find_map(url).expect("a link is shown");
        url.strip_prefix(PAGE_ADDRESS).unwrap().to_owned()
    }

    /// The text of the problem that is in front, or nothing.
    pub fn problem(&self) -> String {
        let is_problem = self.dialog().is_some_and(|dialog| dialog.role == DialogRole::Problem);
        if is_problem { self.paragraphs().concat() } else { String::new() }
    }

    /// The settings that the form in front stands for.
    pub fn drafted_settings(&self) -> Settings {
        let form = self.session.shared().dialogs.front_form().unwrap();
        settings::draft(&form.values, &self.session.surroundings())
    }

    /// The settings, as their form has them when it opens.
    pub fn settings(&mut self) -> Settings {
        self.send(DialogKind::Settings);
        let draft = self.drafted_settings();
        self.send(DialogCommand::Close);
        draft
    }

    /// The sections of the screen of progress, each as one line.
    pub fn progress(&mut self) -> Vec<String> {
        self.progress_with(Vec::new())
    }

    /// The same, once this `history` has been reviewed.
    pub fn progress_with(&mut self, history: Vec<StoredGame>) -> Vec<String> {
        self.send(DialogKind::Progress);
        self.session.report(StorageReport::GamesListed(history));
        while self.session.wanted_job().is_some_and(|it| matches!(it.job, Job::Report(_))) {
            self.work();
        }
        let mut sections: Vec<Vec<String>> = Vec::new();
        for field in self.fields().into_iter().filter(|field| !field.is_empty()) {
            match (field, sections.last_mut()) {
                (Field::Heading(heading), _) => sections.push(vec![heading]),
                (Field::Table { rows, .. }, Some(section)) => {
                    section.extend(rows.iter().map(|row| row.join(": ")))
                }
                (Field::Paragraph(text, _), Some(section)) => section.push(text),
                (Field::List { buttons, .. }, Some(section)) => {
                    section.extend(buttons.into_iter().map(|button| button.label))
                }
                (other, _) => panic!("{other:?}"),
            }
        }
        self.send(DialogCommand::Close);
        sections.iter().map(|parts| parts.join(" | ")).collect()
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
