//! Games by link, and games by message.

use connect4_online::api::{Clock, First, Offer, OfferKind, State};
use connect4_rules::{Player, Rules, Side, Status};

use super::game::isolated;
use super::grammar::{count, sentence};
use super::voice::Voice;
use super::window::TITLE;
use crate::bookmarks::{Awaited, Listed};
use crate::formats::{EarlyEnd, Record};
use crate::text::printable;
use crate::view::PlayerState;
use crate::{BoardSize, FrontEnd, OnlineRefusal};

/// Over the field for the player's name.
pub const YOUR_NAME: &str = "Your name";
/// Over the choice of who starts.
pub const WHO_STARTS: &str = "Who starts";
/// Over the choice of a clock.
pub const CLOCK: &str = "Clock";
/// Over the field for a server's address.
pub const SERVER: &str = "Server";
/// In that field, while it is empty.
pub const SERVER_EXAMPLE: &str = "such as 192.168.1.20:8044";
/// Over the field for a link that was sent.
pub const LINK_FROM_FRIEND: &str = "Paste a link that a friend sent you";
/// Over the form that makes one, in its place.
pub const MAKE_OWN_LINK: &str = "Or make a link to send";
/// The button that opens that link.
pub const OPEN_LINK: &str = "Open the link";
/// The button that copies a link.
pub const COPY_LINK: &str = "Copy the link";
/// What a screen reader calls the QR code.
pub const QR_CODE: &str = "The link as a QR code";
/// When the page is open at another address than its links carry.
pub const OTHER_ADDRESS: &str = "This link has another address than this page, and there you would \
                                 be a stranger. To come back yourself, use Games on this page.";
/// Over the list of games by link.
pub const IN_PROGRESS: &str = "Games by link";
/// Under an invitation, in a terminal.
pub const INVITATION_KEYS: &str = "Enter play  Esc just watch";

pub(crate) const FREE_SEAT: &str = "Your friend";
pub(crate) const OPENING_STATUS: &str = "Connecting…";
pub(crate) const WAITING_STATUS: &str = "Waiting for a friend";
pub(crate) const MISSING_STATUS: &str = "This link has expired";

pub(crate) const MISSING: &str =
    "Its game was too old or was cancelled, or the link was cut short.";
pub(crate) const NOT_FOUND: &str = "the server can't find your game";
pub(crate) const UNKNOWN_TIME: &str = "?:??";
pub(crate) const UNKNOWN_PRESENCE: &str = "unknown";
pub(crate) const BAD_STATE: &str = "the server sent something that is not a game";
pub(crate) const PASS_IT_ON: &str = "You are the host. Pass the link on to a friend.";
pub(crate) const SEAT_IS_FREE: &str = "The other seat is still free";
pub(crate) const WATCHING: &str = "Both seats are taken, so you are watching";
pub(crate) const CLOCK_WAITS: &str = "The clock starts once you have both moved";
pub(crate) const LEAVE_REVIEW_TO_ANSWER: &str = ". Leave the review to answer.";

pub(crate) const BOARD_IS_FIXED: &str = "Leave the game by link before you choose another board.";
pub(crate) const MAKING: &str = "Asking the server…";
pub(crate) const NAME_A_SERVER: &str =
    "A game by link needs a server. \"connect4 serve --lan\" starts one, and prints its address.";
pub(crate) const INVITE_TITLE: &str = "Pass the link on";
pub(crate) const LINK_TITLE: &str = "The link to this game";
pub(crate) const ABOUT_INVITATION: &str =
    "The first friend to open it and press Play gets the seat. Anyone after that watches.";
pub(crate) const ABOUT_WATCHING: &str = "Anyone who opens it can watch.";
pub(crate) const ONLY_THIS_MACHINE: &str = "Only this machine can open it. For a friend on your \
                                            network, run \"connect4 serve --lan\".";
pub(crate) const RESIGN_TITLE: &str = "Resign?";
pub(crate) const ABOUT_RESIGNING: &str = "Your opponent wins this game.";
pub(crate) const RESIGN_KEYS: &str = "y resigns; any other key plays on";

pub(crate) const ABOUT_BY_MESSAGE: &str = "Make a move, and send your friend the link. They make \
    theirs, and send a link back. Any chat or mail will do, and a game can last for days.";
pub(crate) const SEND_MOVE_TITLE: &str = "Send your move";
pub(crate) const ABOUT_SENDING_MOVE: &str =
    "Your friend opens this link, moves, and sends a new one back.";
pub(crate) const ABOUT_SENDING_END: &str = "This link shows your friend how the game ended.";
pub(crate) const MOVE_AND_SEND: &str = "Drop a disc, and then send your move";
pub(crate) const SEND_AND_WAIT: &str = "Send your move, and then open the link that comes back";

/// The window's title, which a tab in the background shows too.
pub(crate) fn title(is_own_turn: bool) -> String {
    if is_own_turn { format!("Your turn – {TITLE}") } else { TITLE.to_owned() }
}

/// The title and the description that a chat shows for the link to a game, if there is one.
pub fn preview(state: Option<&State>) -> (String, &'static str) {
    match state.map(|state| &state.names) {
        None => (format!("{TITLE}: this link has expired"), MISSING),
        Some([Some(first), Some(second)]) => {
            (format!("{first} against {second} – {TITLE}"), "Open the link to watch.")
        }
        Some(names) => {
            let host = names.iter().flatten().next().map_or(FREE_SEAT, String::as_str);
            (
                format!("{host} invites you to play {TITLE}"),
                "There is no account, and nothing to install.",
            )
        }
    }
}

/// What a server or the system said, which may be anything.
pub(crate) fn cause(cause: &str) -> String {
    const LONGEST: usize = 200;
    sentence(printable(&cause.chars().take(LONGEST).collect::<String>()))
}

pub(super) const TRYING_AGAIN: &str = " Trying again…";

pub(crate) fn lost(cause: &str) -> String {
    format!("{}.{TRYING_AGAIN}", self::cause(cause))
}

pub(crate) fn presence(is_own: bool, is_present: bool, is_free: bool) -> &'static str {
    match (is_own, is_present, is_free) {
        (true, ..) => "you",
        (false, true, _) => "here",
        (false, false, true) => "not joined",
        (false, false, false) => "away",
    }
}

/// "here, 2:58 left"
pub(super) fn player_state(state: &PlayerState) -> String {
    match &state.clock {
        Some(clock) => format!("{}, {} left", state.presence, clock.text),
        None => state.presence.clone(),
    }
}

/// "2:58" or "1:00:00". It reads 0:00 only when no time is left.
pub(crate) fn time_left(milliseconds: u32) -> String {
    let seconds = milliseconds.div_ceil(1000);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// "Board: 7 × 6, 4 in a line"
pub(crate) fn board(size: BoardSize) -> String {
    format!("Board: {} × {}, {} in a line", size.columns, size.rows, size.connect)
}

pub(crate) fn first_choice(first: First) -> &'static str {
    match first {
        First::Me => "Me",
        First::Friend => "My friend",
        First::Random => "Random",
    }
}

pub(crate) fn clock_choice(clock: Option<Clock>) -> String {
    clock.map_or("None".to_owned(), |clock| format!("{} min", clock.seconds / 60))
}

pub(crate) fn about_clock(clock: Option<Clock>) -> String {
    let Some(Clock { seconds, increment }) = clock else {
        return "With no clock, the game can last for days.".to_owned();
    };
    let time = match seconds % 60 {
        0 => count(seconds as usize / 60, "minute"),
        _ => count(seconds as usize, "second"),
    };
    match increment as usize {
        0 => format!("Each has {time}."),
        added => format!("Each has {time}, and {} more for each move.", count(added, "second")),
    }
}

/// "Bo is waiting for your move"
fn listed_game(listed: Listed<'_>, front_end: FrontEnd) -> String {
    let mut opponent = Player::new(listed.bookmark.opponent.as_deref().unwrap_or("a friend"), 'o');
    if front_end == FrontEnd::Page {
        opponent = isolated(opponent);
    }
    match listed.awaited {
        Awaited::OwnTimedMove(_) => format!("Your clock is running against {opponent}"),
        Awaited::OwnMove => format!("{opponent} is waiting for your move"),
        Awaited::OpponentsMove => format!("You are waiting for {opponent} to move"),
        Awaited::OwnAnswerToRematch => format!("{opponent} asks for a rematch"),
        Awaited::OpponentsAnswerToRematch => format!("You have asked {opponent} for a rematch"),
        Awaited::Unknown => format!("You have a game with {opponent}"),
        Awaited::Guest => "Your invitation is waiting for a friend".to_owned(),
        Awaited::Missing => format!("The server can't find your game with {opponent}"),
    }
}

/// A game in the list, with what tells it from others like it.
pub(crate) fn game_in_list(listed: Listed<'_>, front_end: FrontEnd) -> String {
    let game = listed_game(listed, front_end);
    match listed.moves {
        0 => format!("{game} (link {:.4}…)", listed.bookmark.link.id.as_str()),
        moves => format!("{game} (after {})", count(moves, "move")),
    }
}

/// The most pressing game, over the board of another.
pub(crate) fn offered_game(listed: Listed<'_>, others: usize, front_end: FrontEnd) -> String {
    let more =
        if others == 0 { String::new() } else { format!(" (and {others} more under Games)") };
    format!("By link: {}{more}", listed_game(listed, front_end))
}

/// The players of a game by message, by side.
pub(crate) fn you_and_friend(own_side: Side) -> [&'static str; 2] {
    Side::BOTH.map(|side| if side == own_side { "You" } else { FREE_SEAT })
}

pub(super) fn refusal(refusal: &OnlineRefusal) -> String {
    let text = match refusal {
        OnlineRefusal::Rejected(rejection) => return sentence(rejection),
        OnlineRefusal::BadAddress => {
            "Name the server as in 192.168.1.20:8044 or https://example.org/game/"
        }
        OnlineRefusal::NoServer => "Name a server",
        OnlineRefusal::NoGame => "That is only for a game by link",
        OnlineRefusal::LeaveFirst => "That is not for a game by link; leave it first",
        OnlineRefusal::NoCoach => "The coach waits until this game is over",
        OnlineRefusal::Watching => "You are only watching",
        OnlineRefusal::AlreadySeated => "You have a seat already",
        OnlineRefusal::NotConnected => {
            "Not done: there is no connection. Try again when it is back"
        }
        OnlineRefusal::Missing => MISSING,
        OnlineRefusal::Busy => "One moment",
        OnlineRefusal::Offered => "You have asked already",
        OnlineRefusal::BoardChanged => "The board had just changed, so no disc was dropped",
        OnlineRefusal::FriendsTurn => "It is your friend's turn: send your move",
    };
    text.to_owned()
}

impl Voice {
    /// The status, as it is said to whoever plays `own_side`.
    pub(crate) fn status_for(&self, status: Status, own_side: Option<Side>) -> String {
        match status {
            Status::Playing(side) if Some(side) == own_side => "Your turn".to_owned(),
            Status::Won(side) if Some(side) == own_side => "You win!".to_owned(),
            _ => self.status_text(status),
        }
    }

    pub(crate) fn invites(&self, host: Side) -> String {
        format!("{} invites you to play", self.name(host))
    }

    /// What someone who is invited should know.
    pub(crate) fn terms(&self, rules: Rules, state: &State) -> String {
        let host = state.host_side.0;
        let starter = match host {
            Side::First => format!("{} starts", self.name(host)),
            Side::Second => "You start".to_owned(),
        };
        let size = format!("{} × {}", rules.columns(), rules.rows());
        let goal = format!("Line up {} on a board of {size}", rules.connect());
        format!("{goal}. {starter}. {}", about_clock(state.clock))
    }

    /// An offer, as it is said to whoever must answer it.
    pub(crate) fn offer(&self, offer: Offer) -> String {
        let name = self.name(offer.side.0);
        match offer.kind {
            OfferKind::Draw => format!("{name} offers a draw"),
            OfferKind::Takeback => format!("{name} asks to take a move back"),
            OfferKind::Rematch => format!("{name} asks for a rematch"),
        }
    }

    /// An offer, as it is said to whoever made it.
    pub(crate) fn own_offer(&self, offer: Offer) -> String {
        let name = self.name(offer.side.0.opponent());
        match (offer.kind, offer.declined) {
            (OfferKind::Draw, false) => format!("You have offered {name} a draw"),
            (OfferKind::Takeback, false) => format!("You have asked {name} for your move back"),
            (OfferKind::Rematch, false) => format!("You have asked {name} for a rematch"),
            (OfferKind::Draw, true) => format!("{name} declined the draw"),
            (OfferKind::Takeback, true) => format!("{name} says that the move stands"),
            (OfferKind::Rematch, true) => format!("{name} declined the rematch"),
        }
    }

    pub(crate) fn long_gone(&self, side: Side) -> String {
        format!("{} has been gone for long, so you may claim the game", self.name(side))
    }

    /// "Bo resigned"
    pub(crate) fn early_end(
        &self,
        end: EarlyEnd,
        record: &Record,
        own_side: Option<Side>,
    ) -> String {
        let loser = |seat| match record.side(seat) {
            side if Some(side) == own_side => "You",
            side => self.name(side),
        };
        match end {
            EarlyEnd::Agreed => "A draw was agreed".to_owned(),
            EarlyEnd::Resigned(seat) => format!("{} resigned", loser(seat)),
            EarlyEnd::OutOfTime(seat) => format!("{} ran out of time", loser(seat)),
            EarlyEnd::Abandoned(seat) => format!("{} stayed away too long", loser(seat)),
        }
    }

    /// "Bo played column 4"
    pub(crate) fn opponent_played(&self, side: Side, column: usize) -> String {
        format!("{} played {}", self.name(side), self.column(column))
    }

    /// What a screen reader adds to the tally.
    pub(crate) fn presence(&self, sides: [Side; 2], states: &[PlayerState; 2]) -> String {
        let entry = |(side, state): (Side, &PlayerState)| {
            format!(". {}: {}", self.name(side), player_state(state))
        };
        sides.into_iter().zip(states).map(entry).collect()
    }
}
