//! A player who presses whatever the view offers, with a host, a server and a friend who are just
//! as unpredictable. It all follows from one seed.

use std::io::ErrorKind;
use std::time::Duration;

use connect4_coach::Rng;
use connect4_formats::{
    Bookmark, JsonFileError, Record, SystemError, read_game, read_progress, write_record,
};
use connect4_online::api::{
    Action as MatchAction, ActionRequest, Clock, OfferKind, SideNumber, State,
};
use connect4_online::{GameLink, Match, Rejection, Role};
use connect4_rules::{Rules, Side};
use connect4_session::{
    Answer, BoardCommand, BrowserFileError, ColumnInput, Command, DialogCommand, DialogKind,
    EngineFailure, FieldId, FileCommand, Job, LinkCommand, LocalTime, NetworkError, News, Problem,
    Read, Refusal, Reply, Request, SaveFailure, Servers, Session, Setup, StorageFailure,
    StorageReport, StoredBookmark, StoredGame, UpdateFailure, Value, Write,
};
use connect4_view::{
    Action, ActionButton, Button, Capabilities, DialogView, EntryUse, Field, View,
};
use connect4_words::Catalogue;

use crate::driver::{Driver, refused, setup, system_error};

/// All but `Unseat`, which random play does not reach.
pub const DIALOGS: [DialogKind; 21] = {
    use DialogKind::*;
    [
        Help,
        StudyMenu,
        Lessons,
        Themes,
        Openings,
        Paste,
        Progress,
        Players,
        Settings,
        Games,
        Share,
        Menu,
        Tournament,
        Friend,
        Invitation,
        GameLink,
        Resign,
        Names,
        MoveSeat,
        HandOverSeat,
        Forget,
    ]
};

const LINK: &str = "https://example.org/?game=123";
const PATH: &str = "παιχνίδι";
/// Two good names, a blank one, and two that are refused.
const NAMES: [&str; 5] = ["Ζωή", "דן", "", "Ω\u{7}", "ΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩ"];
/// What is pasted or loaded: games, positions that need assumptions, and texts that are neither.
const TEXTS: [&str; 12] = [
    "445",
    "4455362",
    "4455661",
    "56454442455545336336",
    "4344443333342777222277666",
    "7/7/7/xo5/xo5/xo5",
    "| | | |o| | | |\n| | |o|x|x| | |",
    "⚪⚪⚪🟡⚪⚪⚪\n⚪⚪🔴🔴🟡⚪⚪",
    "https://example.org/?moves=121212&by=message",
    "4444444",
    "γεια",
    "",
];

pub struct RandomPlay {
    pub driver: Driver,
    rng: Rng,
    setup: Setup,
    /// The one game that the server has, and the player's part in it.
    server_game: Match,
    role: Option<Role>,
    now: u64,
}

fn link() -> GameLink {
    LINK.parse().unwrap()
}

fn invitation(clock: Option<Clock>) -> Match {
    Match::new(Rules::CLASSIC, clock, NAMES[0].into(), Side::First).unwrap()
}

fn stored(moves: &str, month: u32) -> StoredGame {
    let record = Record::new(moves.parse().unwrap());
    StoredGame { id: moves.into(), record, time: LocalTime { month, ..LocalTime::default() } }
}

impl RandomPlay {
    pub fn new(capabilities: Capabilities, catalogue: Catalogue, seed: u64) -> Self {
        let is_page = capabilities == Capabilities::PAGE;
        let mut rng = Rng::new(seed);
        let servers = match rng.below(4) {
            0 if is_page => Servers::None,
            _ if is_page => Servers::Own(link().server),
            _ => Servers::Any,
        };
        let progress = include_str!("../../../formats/tests/samples/progress-v1.json");
        let progress = progress.replace("Zoë", NAMES[0]).replace("Clive", NAMES[1]);
        let setup = Setup {
            seed,
            hosted_at: Vec::from_iter((!is_page).then(|| link().server)),
            servers,
            stores_games: rng.below(4) > 0,
            plays_by_message: is_page,
            // Puzzles take a second to find on the classic board.
            puzzle_rules: "5x4".parse().unwrap(),
            offer: Some(stored("12", 0)),
            progress: read_progress(progress.as_bytes()).unwrap(),
            ..setup(["human", ["human", "easy", "auto"][rng.below(3)]], "")
        };
        let problems = vec![
            Problem::SettingsUnreadable(None, JsonFileError::NoVersion),
            Problem::ProgressUnreadable(Some(PATH.into()), JsonFileError::Newer(7)),
        ];
        let first = Setup { problems, ..setup.clone() };
        let mut driver = if is_page { Driver::page(first) } else { Driver::new(first) };
        driver.presentation.capabilities = capabilities;
        driver.presentation.catalogue =
            if is_page { catalogue.isolating_names() } else { catalogue };
        Self { driver, rng, setup, server_game: invitation(None), role: None, now: 0 }
    }

    /// Does one thing in answer to `view`, and lets the host catch up.
    pub fn step(&mut self, view: &View) {
        if view.has_ended {
            return self.reload();
        }
        match (self.rng.below(20), &view.dialog) {
            (0, _) => self.surprise(),
            (1..4, _) if view.online.is_some() => self.act_for_friend(),
            (4, _) if !view.keys.is_empty() => {
                let binding = self.pick(&view.keys);
                self.attempt(binding.command);
            }
            (_, Some(dialog)) => self.use_dialog(dialog),
            (5..8, None) => {
                let binding = self.pick(&view.keys);
                self.attempt(binding.command);
            }
            (8..13, None) => {
                let mut buttons = [&view.toolbar[..], &view.next_steps].concat();
                // The coach's buttons lead furthest, so they get three chances each.
                for _ in 0..3 {
                    buttons.extend(view.coach.iter().flat_map(|panel| panel.buttons.clone()));
                }
                self.press(&buttons);
            }
            _ => {
                let column = self.rng.below(view.board.columns.len());
                self.attempt(BoardCommand::Drop(column));
            }
        }
        self.do_jobs();
        self.store();
        self.fetch();
        self.serve();
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.rng.below(options.len())].clone()
    }

    fn is_rare_turn(&mut self) -> bool {
        self.rng.below(12) == 0
    }

    /// Sends a command that may well be refused.
    fn attempt(&mut self, command: impl Into<Command>) {
        let _ = self.driver.apply(command.into());
    }

    fn press(&mut self, buttons: &[Button]) {
        let button = self.pick(buttons);
        let result = self.driver.session.apply(button.command.clone());
        let is_accepted = matches!(result, Ok(()) | Err(Refusal::OfferChanged(_)));
        assert_eq!(button.is_enabled, is_accepted, "{button:?}");
    }

    fn reload(&mut self) {
        self.driver.session = Session::resume(self.setup.clone(), self.driver.session.checkpoint());
    }

    /// Something that the view does not offer, or that would take too long to come up by chance.
    fn surprise(&mut self) {
        match self.rng.below(12) {
            0..3 => {
                let clock = self.pick(&[None, Some(Clock { seconds: 90, increment: 1 })]);
                self.server_game = invitation(clock);
                self.role = self.pick(&[None, Some(Role::Host)]);
                self.attempt(LinkCommand::Leave);
                let pass = self.pick(&["", "", "", "#seat=123"]);
                self.attempt(LinkCommand::Open(format!("{LINK}{pass}")));
            }
            3..5 => {
                let text = self.pick(&TEXTS);
                self.attempt(FileCommand::Paste(text.into()));
            }
            5..9 => {
                let kind = self.pick(&DIALOGS);
                self.attempt(kind);
            }
            9 => {
                let command = self.pick(&[
                    Command::Quit,
                    Command::WholeHint,
                    ColumnInput::Text("0".into()).into(),
                    ColumnInput::Text("λ".into()).into(),
                    FileCommand::OpenLink("?moves=48".into()).into(),
                    LinkCommand::Open("γεια".into()).into(),
                ]);
                self.attempt(command);
            }
            10 => {
                use BrowserFileError::*;
                let error = self.pick(&[Unreadable, Foreign, Damaged, Newer, TooLarge, NoRoom]);
                self.driver.session.report(StorageReport::BrowserFileRefused(PATH.into(), error));
            }
            _ => self.reload(),
        }
    }

    fn use_dialog(&mut self, dialog: &DialogView) {
        let fields: Vec<&Field> = dialog.unfolded_fields().collect();
        if fields.is_empty() || self.rng.below(3) == 0 {
            return self.press(&dialog.buttons);
        }
        let (id, value) = match self.pick(&fields) {
            &Field::Text { id: id @ FieldId::Server, .. } => {
                (id, Value::Text(self.pick(&["https://example.org", "::"]).into()))
            }
            &Field::Text { id, .. } => (id, Value::Text(self.pick(&NAMES).into())),
            // These boards are all quick to solve, or are no boards at all.
            &Field::Number { id: id @ FieldId::Connect, .. } => {
                (id, Value::Number(self.pick(&[3, 4, 9])))
            }
            &Field::Number { id, .. } => (id, Value::Number(self.pick(&[0, 4]))),
            &Field::Switch { id, is_on, .. } => (id, Value::Switch(!is_on)),
            Field::Choice(choice) => {
                (choice.id, Value::Choice(self.rng.below(choice.options.len())))
            }
            Field::List { buttons, .. } if !buttons.is_empty() => return self.press(buttons),
            Field::Games(rows) if !rows.is_empty() => {
                let row = self.pick(rows);
                return if self.is_rare_turn() {
                    self.attempt(row.command)
                } else {
                    self.press_action(&row.buttons)
                };
            }
            Field::Entry(entry) => return self.press_action(&entry.buttons),
            Field::Actions(buttons) | Field::Link { buttons, .. } if !buttons.is_empty() => {
                return self.press_action(buttons);
            }
            _ => return self.press(&dialog.buttons),
        };
        self.driver.send(DialogCommand::Edit(vec![(id, value)]));
    }

    fn press_action(&mut self, buttons: &[ActionButton]) {
        let command: Command = match self.pick(buttons).action {
            Action::Send(command) | Action::Copy(_, command) => command,
            Action::UseEntry(EntryUse::Paste) => {
                FileCommand::Paste(self.pick(&TEXTS).into()).into()
            }
            Action::UseEntry(EntryUse::OpenLink) => LinkCommand::Open(LINK.into()).into(),
            Action::UseEntry(EntryUse::Save) | Action::ChooseFileToSave => {
                FileCommand::Save(PATH.into()).into()
            }
            Action::UseEntry(EntryUse::Load) | Action::ChooseFileToLoad => {
                FileCommand::Load(PATH.into()).into()
            }
            Action::Share(_) | Action::SaveBackup | Action::LoadBackup => return,
        };
        self.attempt(command);
    }

    /// Does none of the jobs, one, or enough for a whole review. Now and then one fails.
    fn do_jobs(&mut self) {
        if let Some(id) = self.driver.session.wanted_job().map(|wanted| wanted.id)
            && self.rng.below(40) == 0
        {
            use EngineFailure::*;
            let failure = self.pick(&[
                BoardTooLarge,
                OutOfMemory(9),
                BadBook,
                NoThread,
                NotDownloaded,
                Crashed,
            ]);
            self.driver.session.accept(id, Answer::Failed(failure));
        }
        for _ in 0..self.pick(&[0, 1, 1, 60]) {
            // The search for a reason early in a game takes seconds, so it is left waiting.
            let job = self.driver.session.wanted_job().map(|wanted| &wanted.job);
            if matches!(job, Some(Job::Explain(it)) if it.before.moves().len() < 20) {
                return;
            }
            self.driver.work();
        }
    }

    fn system_error(&mut self) -> SystemError {
        use ErrorKind::*;
        system_error(self.pick(&[
            NotFound,
            PermissionDenied,
            ReadOnlyFilesystem,
            IsADirectory,
            StorageFull,
            ConnectionRefused,
        ]))
    }

    fn store(&mut self) {
        for write in self.driver.session.take_writes() {
            let failure = StorageFailure { place: PATH.into(), cause: self.system_error() };
            let result = if self.rng.below(30) == 0 { Err(failure.clone()) } else { Ok(()) };
            let report = match write {
                Write::Games(_) => {
                    StorageReport::GamesUpdated(result.map_err(|failure| UpdateFailure {
                        failure,
                        lacks_game_in_progress: true,
                        lacks_earlier_game: true,
                    }))
                }
                Write::DeleteGame(_) => StorageReport::GameDeleted(result),
                Write::Link(_) => StorageReport::LinkStored(result),
                Write::Settings { .. } => StorageReport::SettingsStored(result),
                Write::Progress(_) => StorageReport::ProgressStored(result),
                Write::File { path, .. } => {
                    let results = [
                        Ok(()),
                        Err(SaveFailure::Exists),
                        Err(SaveFailure::Refused(failure.cause)),
                    ];
                    StorageReport::FileSaved(path, self.pick(&results))
                }
            };
            self.driver.session.report(report);
        }
    }

    fn fetch(&mut self) {
        for read in self.driver.session.take_reads() {
            let report = match read {
                Read::Pasted(..) => unreachable!("the driver reads a paste at once"),
                Read::Games(_) => StorageReport::GamesListed(vec![
                    stored("12", 0),
                    stored("445", 5),
                    stored("4455362", 10),
                    stored("1212121", 12),
                ]),
                Read::Bookmarks(_) => {
                    let opponent = Some(NAMES[1].into());
                    let bookmark = Bookmark {
                        link: link(),
                        role: Role::Host,
                        opponent,
                        finished_round: None,
                        seat_changes: 0,
                        is_result_unseen: false,
                    };
                    let bookmark = self.pick(&[None, Some(bookmark)]);
                    StorageReport::BookmarksListed(vec![StoredBookmark {
                        bookmark,
                        age: Duration::ZERO,
                    }])
                }
                Read::File(path, hints) => {
                    let saved = write_record(&setup(["easy", "human"], "4455").first_game);
                    let other = self.pick(&TEXTS).to_owned();
                    let text = self.pick(&[saved, other]);
                    StorageReport::FileLoaded(
                        path,
                        read_game(text.as_bytes(), &hints).map(Box::new),
                    )
                }
            };
            self.driver.session.report(report);
        }
    }

    fn network_error(&mut self) -> NetworkError {
        use NetworkError::*;
        let cause = self.system_error();
        self.pick(&[
            Lost,
            BadState,
            StrangeAnswer(502),
            TooSlow,
            NoTls,
            Unreachable(cause.clone()),
            ThroughProxy(Box::new(TooSlow), "http://proxy.example".into()),
            KeyUnusable(PATH.into(), cause),
            KeyDamaged(PATH.into()),
        ])
    }

    /// Answers the session's requests, and tells it how the game that it follows stands.
    fn serve(&mut self) {
        self.now += if self.rng.below(50) == 0 { 400_000 } else { 1000 };
        self.server_game.check_time(self.now);
        self.driver.session.set_time(Duration::from_millis(self.now));
        for request in self.driver.session.take_requests() {
            let reply = self.answer(request);
            self.driver.session.take_reply(reply);
        }
        if let Some(link) = self.driver.session.wanted_link().cloned() {
            let news = self.news();
            self.driver.session.hear(&link, news);
        }
    }

    fn answer(&mut self, request: Request) -> Reply {
        let fails = self.is_rare_turn();
        let result = match request {
            Request::Listen => return Reply::Listening(Err(self.network_error())),
            Request::LookUp(link) => return Reply::LookedUp(link, self.news()),
            Request::Create(..) if fails => return Reply::Created(Err(self.network_error())),
            Request::Create(_, game) => {
                (self.server_game, self.role) = (invitation(game.clock), Some(Role::Host));
                return Reply::Created(Ok(link()));
            }
            Request::MakePass(link, whose) => {
                return Reply::Pass(link, whose, Ok("123".to_owned().into()));
            }
            _ if fails => return Reply::Done(link(), Err(self.network_error())),
            Request::Join(_, name) => {
                self.server_game.join(name, self.now).map(|()| self.role = Some(Role::Guest))
            }
            Request::UsePass(..) => Err(Rejection::BadPass),
            Request::Act(_, request) => {
                self.server_game.apply(self.role.unwrap_or(Role::Host), request, self.now)
            }
        };
        Reply::Done(
            link(),
            result.map(|()| self.server_game.state(self.now).version).map_err(refused),
        )
    }

    fn news(&mut self) -> News {
        let side = self.role.map(|role| SideNumber(self.server_game.side(role)));
        match self.rng.below(60) {
            0 => News::Missing,
            1..4 => News::Unreachable(self.network_error()),
            _ => News::State(State { side, ..self.server_game.state(self.now) }.into()),
        }
    }

    /// The friend takes any free seat, and otherwise tries something that may be against the rules.
    fn act_for_friend(&mut self) {
        if self.role.is_some() && self.server_game.join(NAMES[1].into(), self.now).is_ok() {
            return;
        }
        let kind = self.pick(&[OfferKind::Draw, OfferKind::Takeback, OfferKind::Rematch]);
        let ply = self.server_game.state(self.now).moves.len();
        let action = match self.rng.below(10) {
            0 => MatchAction::Resign,
            1 | 2 => MatchAction::Offer { kind },
            3 => MatchAction::Accept { kind },
            4 => MatchAction::Decline { kind },
            _ => MatchAction::Drop { column: 1 + self.rng.below(2), ply },
        };
        let friend = if self.role == Some(Role::Host) { Role::Guest } else { Role::Host };
        let _ = self.server_game.apply(friend, ActionRequest { action, round: None }, self.now);
    }
}
