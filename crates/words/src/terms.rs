//! The board and the clock of a game, in the words that several dialogs use.

use connect4_formats::BoardSize;
use connect4_online::api::Clock;
use connect4_rules::Rules;

use crate::{Phrase, msg};

/// "Board: 7 × 6, 4 in a line"
pub fn board_summary(size: BoardSize) -> Phrase {
    msg!("board-size", columns = size.columns, rows = size.rows, connect = size.connect)
}

/// "Line up 4 on a board of 7 × 6."
pub fn about_goal(rules: Rules) -> Phrase {
    msg!("terms-goal", connect = rules.connect(), columns = rules.columns(), rows = rules.rows())
}

/// "None" or "3 min", with a tip that says it all.
pub fn clock_option(clock: Option<Clock>) -> Phrase {
    match clock {
        Some(it) => {
            msg!("clock-minutes", minutes = it.seconds.div_ceil(60), terms = about_clock(clock))
        }
        None => msg!("clock-none"),
    }
}

/// "Each has 3 minutes, and 2 seconds more for each move."
pub fn about_clock(clock: Option<Clock>) -> Phrase {
    let Some(Clock { seconds, increment }) = clock else { return msg!("about-no-clock") };
    let time = match seconds % 60 {
        0 => msg!("time-minutes", count = seconds / 60),
        _ => msg!("time-seconds", count = seconds),
    };
    msg!("about-clock", time = time, increment = increment)
}
