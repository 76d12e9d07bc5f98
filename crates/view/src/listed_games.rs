//! The words that stand for a game in a list.

use connect4_engine::Outcome;
use connect4_rules::{Notation, Side};
use connect4_session::{Awaited, Listed, LocalTime, StoredGame};
use connect4_words::{Naming, Phrase, msg, player_name};

/// "Bo is waiting for your move"
pub(crate) fn link_game(listed: Listed<'_>) -> Phrase {
    let player = listed.bookmark.opponent.as_deref().map_or(msg!("a-friend"), player_name);
    match listed.awaited {
        Awaited::OwnTimedMove(_) => msg!("listed-own-timed-move", player = player),
        Awaited::OwnMove => msg!("listed-own-move", player = player),
        Awaited::OpponentsMove => msg!("listed-opponents-move", player = player),
        Awaited::OwnAnswerToRematch => msg!("listed-rematch-received", player = player),
        Awaited::OpponentsAnswerToRematch => msg!("listed-rematch-asked", player = player),
        Awaited::OwnLookAtResult(Some(Outcome::Win)) => msg!("listed-won", player = player),
        Awaited::OwnLookAtResult(Some(Outcome::Loss)) => msg!("listed-lost", player = player),
        Awaited::OwnLookAtResult(Some(Outcome::Draw)) => msg!("listed-tied", player = player),
        Awaited::OwnLookAtResult(None) => msg!("listed-called-off", player = player),
        Awaited::Unknown => msg!("listed-unknown", player = player),
        Awaited::Guest => msg!("listed-invitation"),
        Awaited::Missing => msg!("listed-missing", player = player),
    }
}

/// The same, with what tells it from other games like it.
pub(crate) fn link_game_in_detail(listed: Listed<'_>) -> Phrase {
    let id = format!("{:.4}", listed.bookmark.link.id.as_str());
    msg!("listed-with-detail", game = link_game(listed), moves = listed.moves, id = id)
}

/// "Ann against Bo", "Ann wins!" and "2 Jan 2027, 14:05 · 21 moves"
pub(crate) fn stored_game(StoredGame { record, time, .. }: &StoredGame) -> [Phrase; 3] {
    let mut naming = Naming::of_record(record, [false; 2], Notation::ONE_BASED);
    let own_side = record.own_side();
    let players = match own_side {
        Some(own_side) => {
            naming.players[own_side.opponent().index()].name = msg!("your-friend");
            msg!("history-by-message")
        }
        None => msg!(
            "history-players",
            first = naming.name(Side::First),
            second = naming.name(Side::Second)
        ),
    };
    let result = match naming.early_end(record, None) {
        Some(ending) => ending,
        None if record.is_over() => naming.status(record.status(), own_side),
        None => msg!("history-unfinished"),
    };
    [players, result, msg!("history-detail", date = date(*time), moves = record.game.moves().len())]
}

fn date(LocalTime { year, month, day, hour, minute }: LocalTime) -> Phrase {
    let time = format!("{hour}:{minute:02}");
    msg!("date-and-time", year = year.to_string(), month = month, day = day, time = time)
}
