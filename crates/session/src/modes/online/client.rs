//! The player's side of a game by link. The server decides everything. The checks here only spare
//! it the requests that it would refuse, and tell which buttons to enable.

use connect4_formats::Record;
use connect4_online::api::{Action, ActionRequest, OfferKind, Whose};
use connect4_online::{GameLink, Rejection, Role, SeatPass};
use connect4_rules::{Game, Side};

use super::link_game::LinkGame;
use crate::modes::{BoardUse, Next};
use crate::refusal::{require, require_legal};
use crate::{
    BoardCommand, CAN_HAVE_SERVERS, Command, DialogCommand, DialogKind, LinkCommand, MatchCommand,
    NetworkError, Notice, OnlineRefusal, Refusal, Request, Shared,
};

/// Whether a game's server is being heard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Connection {
    /// The server has yet to answer.
    Opening,
    /// The server sends each change.
    Live,
    /// The host is trying again, after this failure.
    Lost(NetworkError),
    /// The server has no such game.
    Missing,
}

/// A game by link that is open. It never holds a token: the host adds that to each request.
#[derive(Debug)]
pub struct Online {
    /// Which game it is.
    pub link: GameLink,
    /// Whether its server is being heard.
    pub connection: Connection,
    /// The game as the server last described it, once it has.
    pub game: Option<LinkGame>,
    /// The pass that came with the link, until it has been used or refused.
    pub pass: Option<SeatPass>,
    /// Whether the last request was to cancel the invitation.
    pub(crate) has_cancelled: bool,
    /// Whether the server has the game, though it would not let it be followed.
    pub(crate) was_looked_up: bool,
    /// The name to take a seat with, without asking.
    joins_as: Option<String>,
    /// Whether a request has yet to be answered.
    is_asking: bool,
    /// The version of the game that shows what the last request did.
    awaited_version: u64,
    /// The kinds of offer that the opponent has made since the player last acted.
    unanswered_offers: Vec<OfferKind>,
    /// What is on the board until the server has answered.
    blank: Record,
}

impl Online {
    pub(crate) fn new(link: GameLink, pass: Option<SeatPass>, joins_as: Option<String>) -> Self {
        Self {
            link,
            connection: Connection::Opening,
            game: None,
            pass,
            has_cancelled: false,
            was_looked_up: false,
            joins_as,
            is_asking: false,
            awaited_version: 0,
            unanswered_offers: Vec::new(),
            blank: Record::default(),
        }
    }

    /// The side that the player has, unless they only watch.
    pub fn own_side(&self) -> Option<Side> {
        self.game.as_ref()?.own_side()
    }

    /// The query of the page of the tournament that the game is part of. It names the game, so that
    /// the page does not send the player straight back to it.
    pub fn tournament_query(&self) -> Option<String> {
        let (_, index) = self.link.id.in_tournament().filter(|_| CAN_HAVE_SERVERS)?;
        Some(self.game.as_ref()?.state.tournament.as_ref()?.query_from_game(index))
    }

    /// Whether the player has done something that the board does not show yet.
    pub fn is_busy(&self) -> bool {
        let is_behind =
            self.game.as_ref().is_some_and(|it| it.state.version < self.awaited_version);
        self.is_asking || (is_behind && self.connection == Connection::Live)
    }

    /// The game, which is an empty board until the server has answered.
    pub(crate) fn shown_record(&self) -> &Record {
        self.game.as_ref().map_or(&self.blank, |game| &game.record)
    }

    /// Whether the player has a seat in a game whose clocks are running.
    pub(crate) fn has_running_clock(&self) -> bool {
        self.game.as_ref().is_some_and(|it| it.own_side().is_some() && it.state.clock_running)
    }

    /// Takes the server's newest description of the game. Returns the form to open, if the game is
    /// an invitation that has just been found: its link for the host, and its seat for anyone else.
    /// A game that was opened with a pass has a seat to take too.
    pub(crate) fn take_game(&mut self, game: LinkGame, shared: &mut Shared) -> Option<DialogKind> {
        let was_live =
            std::mem::replace(&mut self.connection, Connection::Live) == Connection::Live;
        if !was_live {
            // The server may have come back from a backup, with earlier versions.
            self.awaited_version = 0;
        }
        let offer = game.opponents_offer().map(|offer| offer.kind);
        if offer != self.opponents_offer() {
            self.unanswered_offers.extend(offer.filter(|it| !self.unanswered_offers.contains(it)));
        }

        let has_seat = game.own_side().is_some();
        let has_needless_pass = self.pass.take_if(|_| has_seat).is_some();
        let Some(earlier) = self.game.replace(game.clone()) else {
            let refusal = Notice::Refused(OnlineRefusal::AlreadySeated.into());
            shared.notice = has_needless_pass.then_some(refusal);
            match (game.has_free_seat() || self.pass.is_some(), has_seat, self.joins_as.take()) {
                (false, ..) => {}
                (true, true, _) => return Some(DialogKind::GameLink),
                (true, false, None) => return Some(DialogKind::Invitation),
                (true, false, Some(name)) => self.take_seat(name, shared),
            }
            return None;
        };
        shared.drops += game.drops_since(&earlier);
        let has_just_ended = game.record.is_over() && !earlier.record.is_over();
        shared.endings += usize::from(has_just_ended);
        let stage = |LinkGame { state, .. }: &LinkGame| {
            (state.status, state.round, state.side, state.seat_changes)
        };
        if stage(&game) != stage(&earlier) {
            shared.dialogs.close_about_link();
        }
        let has_news = game.record != earlier.record || game.state.offer != earlier.state.offer;
        let was_refused_for_no_connection =
            !was_live && matches!(shared.notice, Some(Notice::Refused(_)));
        if has_news || was_refused_for_no_connection {
            shared.notice = None;
        }
        None
    }

    /// Notes the reply to the last request: the version of the game that shows its effect, unless
    /// it failed.
    pub(crate) fn note_reply(&mut self, version: Option<u64>) {
        self.is_asking = false;
        match version {
            Some(version) => self.awaited_version = version,
            None => self.has_cancelled = false,
        }
    }

    pub(crate) fn take_seat(&mut self, name: String, shared: &mut Shared) {
        self.is_asking = true;
        shared.outbox.requests.push(match self.pass.clone() {
            Some(pass) => Request::UsePass(self.link.clone(), pass),
            None => Request::Join(self.link.clone(), name),
        });
    }

    /// The kind of offer that `command` answers, if the player may have meant another: a key or a
    /// click can be on its way while the opponent swaps one offer for the next. Once the player
    /// has been told, the same answer counts.
    pub(crate) fn take_changed_offer(&mut self, command: &Command) -> Option<OfferKind> {
        let &Command::Match(MatchCommand::Accept(kind) | MatchCommand::Decline(kind)) = command
        else {
            return None;
        };
        let open = Vec::from_iter(self.opponents_offer());
        let shown = std::mem::replace(&mut self.unanswered_offers, open);
        shown.iter().any(|&other| other != kind).then_some(kind)
    }

    fn opponents_offer(&self) -> Option<OfferKind> {
        Some(self.game.as_ref()?.opponents_offer()?.kind)
    }

    fn check_drop(&self, column: usize) -> Result<(), Refusal> {
        let (game, _) = self.seat()?;
        game.state.status.require_playing()?;
        require(game.is_own_turn(), Rejection::WrongTurn.into())?;
        require_legal(&game.record.game, column)?;
        require(!self.is_busy(), OnlineRefusal::Busy.into())
    }

    fn check_joining(&self) -> Result<(), Refusal> {
        let game = self.live_game()?;
        require(game.own_side().is_none(), OnlineRefusal::AlreadySeated.into())?;
        require(game.has_free_seat() || self.pass.is_some(), Rejection::SeatsTaken.into())?;
        require(!self.is_busy(), OnlineRefusal::Busy.into())
    }

    fn check_action(&self, command: MatchCommand) -> Result<(), Refusal> {
        let (game, side) = self.seat()?;
        let state = &game.state;
        let is_allowed = state.tournament.is_none() || action_of(command).suits_tournament();
        require(is_allowed, Rejection::InTournament.into())?;
        match command {
            MatchCommand::Resign => Ok(state.status.require_playing()?),
            MatchCommand::Offer(kind) => {
                kind.check(state.status, state.has_moved(side), self.opponents_offer())?;
                let own_offer = game.open_offer().filter(|offer| offer.side.0 == side);
                require(own_offer.is_none_or(|it| it.kind != kind), OnlineRefusal::Offered.into())
            }
            MatchCommand::Accept(kind) => {
                require(self.opponents_offer() == Some(kind), Rejection::NoSuchOffer.into())
            }
            MatchCommand::Decline(kind) => {
                let is_open = game.open_offer().is_some_and(|offer| offer.kind == kind);
                require(is_open, Rejection::NoSuchOffer.into())
            }
            MatchCommand::Claim => {
                state.status.require_playing()?;
                require(state.can_claim && !game.is_own_turn(), Rejection::TooSoonToClaim.into())
            }
            MatchCommand::Unseat => {
                let is_host = game.role_of(side) == Role::Host;
                require(is_host && state.can_unseat(), Rejection::CannotUnseat.into())
            }
            MatchCommand::Cancel => require(game.has_free_seat(), Rejection::SeatsTaken.into()),
        }
    }

    fn check_pass(&self, whose: Whose) -> Result<(), Refusal> {
        let (game, side) = self.seat()?;
        require(game.state.tournament.is_none(), Rejection::InTournament.into())?;
        if whose == Whose::Opponent {
            require(!game.has_free_seat(), Rejection::NotStarted.into())?;
            require(
                !game.state.present[side.opponent().index()],
                Rejection::OpponentIsHere.into(),
            )?;
        }
        Ok(())
    }

    fn live_game(&self) -> Result<&LinkGame, Refusal> {
        match (&self.connection, &self.game) {
            (Connection::Live, Some(game)) => Ok(game),
            (Connection::Missing, _) => Err(OnlineRefusal::Missing.into()),
            _ => Err(OnlineRefusal::NotConnected.into()),
        }
    }

    fn seat(&self) -> Result<(&LinkGame, Side), Refusal> {
        let game = self.live_game()?;
        Ok((game, game.own_side().ok_or(OnlineRefusal::Watching)?))
    }
}

impl BoardUse for Online {
    fn game(&self) -> &Game {
        &self.shown_record().game
    }

    fn record(&self) -> Option<&Record> {
        Some(self.shown_record())
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        use DialogKind::{Invitation, Lessons, Names, Players, Share, StudyMenu, Themes};
        match command {
            Command::Board(BoardCommand::Drop(column)) => self.check_drop(*column),
            Command::Match(command) => self.check_action(*command),
            Command::Dialog(DialogCommand::Open(Invitation))
            | Command::Link(LinkCommand::TakeSeat(_)) => self.check_joining(),
            Command::Dialog(DialogCommand::Open(kind)) if let Some(whose) = kind.seat_of_pass() => {
                self.check_pass(whose)
            }
            Command::Hint | Command::WholeHint | Command::ToggleStudy
                if !self.shown_record().is_over() =>
            {
                Err(OnlineRefusal::NoCoach.into())
            }
            Command::Board(_)
            | Command::Learn(_)
            | Command::NewGame
            | Command::Rematch
            | Command::PlayComputer
            | Command::Hint
            | Command::WholeHint
            | Command::NewPuzzle
            | Command::EditPosition
            | Command::Dialog(DialogCommand::Open(
                StudyMenu | Lessons | Themes | Players | Names | Share,
            )) => Err(OnlineRefusal::LeaveFirst.into()),
            other => require(!other.is_for_one_mode(), OnlineRefusal::LeaveFirst.into()),
        }
    }

    /// Only sends a request. A disc falls once the server says that it has.
    fn apply(&mut self, command: Command, shared: &mut Shared) -> Option<Next> {
        let state = &self.game.as_ref()?.state;
        let action = match command {
            Command::Board(BoardCommand::Drop(column)) => {
                Action::Drop { column: column + 1, ply: state.moves.len() }
            }
            Command::Match(command) => action_of(command),
            _ => return None,
        };
        let request = ActionRequest { action, round: Some(state.round) };
        shared.outbox.requests.push(Request::Act(self.link.clone(), request));
        self.is_asking = true;
        self.has_cancelled = action == Action::Cancel;
        self.unanswered_offers.clear();
        None
    }
}

fn action_of(command: MatchCommand) -> Action {
    match command {
        MatchCommand::Resign => Action::Resign,
        MatchCommand::Offer(kind) => Action::Offer { kind },
        MatchCommand::Accept(kind) => Action::Accept { kind },
        MatchCommand::Decline(kind) => Action::Decline { kind },
        MatchCommand::Claim => Action::Claim,
        MatchCommand::Unseat => Action::Unseat,
        MatchCommand::Cancel => Action::Cancel,
    }
}
