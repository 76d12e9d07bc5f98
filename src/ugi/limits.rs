//! The words after `go`: how long to search.

use std::time::Duration;

use connect4_engine::Limits;
use connect4_rules::{Game, Side};

/// Kept back from every time limit, for the answer to reach the client.
const MARGIN: Duration = Duration::from_millis(3);
/// A clock is never shared out among more moves than this, and two to spare.
const MOST_PLANNED_MOVES: usize = 30;

/// How long to search.
pub(super) enum SearchLength {
    Limited(Limits),
    /// Until `stop`.
    Infinite,
}

impl SearchLength {
    /// Reads the words after `go`, for the side to move in `game`. With none, the search
    /// takes `usual_time`.
    pub fn read(words: &[&str], game: &Game, usual_time: Option<Duration>) -> Result<Self, String> {
        if words == ["infinite"] {
            return Ok(Self::Infinite);
        }
        let mut limits = Limits::default();
        let mut times = Vec::new();
        let mut clocks = [None; 2];
        let mut increments = [Duration::ZERO; 2];
        for pair in words.chunks(2) {
            let number = read_number(pair)?;
            let time = Duration::from_millis(number);
            match pair[0] {
                "movetime" => times.push(time),
                "depth" => limits = limits.depth(number.try_into().unwrap_or(u32::MAX)),
                "nodes" => limits = limits.nodes(number),
                "p1time" => clocks[0] = Some(time),
                "p2time" => clocks[1] = Some(time),
                "p1inc" => increments[0] = time,
                "p2inc" => increments[1] = time,
                "movestogo" => {}
                name => {
                    return Err(format!(
                        "go takes movetime, depth, nodes, p1time, p2time, p1inc or p2inc, not \"{name}\""
                    ));
                }
            }
        }

        let side = Side::after(game.moves().len()).index();
        if let Some(clock) = clocks[side] {
            times.push(share_of_clock(game, clock, increments[side]));
        }
        if let Some(time) = times.into_iter().min() {
            limits = limits.time(time.saturating_sub(MARGIN));
        } else if let Some(time) = usual_time
            && words.is_empty()
        {
            limits = limits.time(time);
        }
        Ok(Self::Limited(limits))
    }
}

/// The number of a name and its number. A clock that has run out may be negative, and counts as 0.
fn read_number(pair: &[&str]) -> Result<u64, String> {
    let is_clock = pair[0].starts_with('p');
    match pair.get(1).map(|text| text.parse::<i64>()) {
        Some(Ok(number)) if number >= 0 || is_clock => Ok(number.max(0) as u64),
        _ => Err(format!(
            "go takes infinite alone, or names with whole numbers, and not \"{}\"",
            pair.join(" ")
        )),
    }
}

/// The time for this move, with `clock` left for the game.
fn share_of_clock(game: &Game, clock: Duration, increment: Duration) -> Duration {
    let own_moves_left = (game.rules().area() - game.moves().len()) / 2;
    let planned_moves = own_moves_left.min(MOST_PLANNED_MOVES) as u32 + 2;
    (clock / planned_moves + increment * 3 / 4).min(clock / 2)
}
