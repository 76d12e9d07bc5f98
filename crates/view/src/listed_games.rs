//! The line that stands for a game in a list.

use std::time::Duration;

use connect4_rules::{Notation, Side};
use connect4_session::{Awaited, Listed, StoredGame};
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

/// "Ann against Bo, 21 moves: Ann wins! (2 days ago)"
pub(crate) fn stored_game(StoredGame { record, age, .. }: &StoredGame) -> Phrase {
    let naming = Naming::of_record(record, [false; 2], Notation::ONE_BASED);
    let state = match naming.early_end(record, None) {
        Some(ending) => ending,
        None if record.is_over() => naming.status(record.status(), None),
        None => msg!("history-unfinished"),
    };
    msg!(
        "history-game",
        first = naming.name(Side::First),
        second = naming.name(Side::Second),
        moves = record.game.moves().len(),
        state = state,
        age = how_long_ago(*age),
    )
}

fn how_long_ago(age: Duration) -> Phrase {
    match age.as_secs() / 60 {
        0 => msg!("just-now"),
        minutes @ ..60 => msg!("minutes-ago", count = minutes),
        minutes @ ..1440 => msg!("hours-ago", count = minutes / 60),
        minutes => msg!("days-ago", count = minutes / 1440),
    }
}
