//! A guess at who stands better, where there is no proof.

use super::lines::Lines;

/// The estimate of a win, less the discs on the board when it comes.
pub(super) const WIN: i32 = 1_000_000;
/// Estimates past this are wins that the search saw.
pub(super) const SURE: i32 = WIN - 10_000;

const THREAT: i32 = 12;
/// A threat on a row that falls to its owner as the board fills.
const TIMELY_THREAT: i32 = 20;
const STACKED_THREATS: i32 = 220;
const WINS_THE_WAIT: i32 = 60;

/// A guess at how a position stands for the side to move. It proves nothing, which
/// is why it is not a [`Score`](crate::Score). A better one is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Estimate(pub(super) i32);

impl Estimate {
    /// From -1000, as good as lost, to 1000, as good as won. One well-placed threat
    /// is worth about 100. The scale may change between versions.
    pub fn value(self) -> i32 {
        if self.0.abs() > SURE { 1000 * self.0.signum() } else { self.0.clamp(-900, 900) }
    }
}

/// How `board` stands for the mover. One who `plans` also sees how the board will fill.
pub(super) fn estimate(board: &Lines, plans: bool) -> i32 {
    let mover = board.mover();
    let lines = board.worth[mover] - board.worth[1 - mover];
    if !plans {
        return lines;
    }
    let follower = (board.rows * board.columns + 1) % 2;
    lines + threats_for_leader(board, follower) * if mover == follower { -1 } else { 1 }
}

/// The worth of the threats to the side that does not drop the last disc.
///
/// When the board fills in pairs, the follower gets the top row and every second
/// row below it. A threat on one of the other rows changes who runs out of safe
/// moves, so the count of columns with such threats decides the wait. This is
/// Allis's rule of odd and even threats, for a board of any height.
fn threats_for_leader(board: &Lines, follower: usize) -> i32 {
    const EVERY_SECOND: u64 = u64::MAX / 3;
    let (mut worth, mut follower_waits) = (0, false);
    let (mut leaders, mut followers, mut shared) = (0, 0, 0);
    for column in 0..board.columns {
        let (leading, following) =
            (board.threats(1 - follower, column), board.threats(follower, column));
        if leading | following == 0 {
            continue;
        }
        let follower_rows = EVERY_SECOND << ((board.rows - board.heights[column] + 1) % 2);
        // Play never gets past the first threat that falls to its owner, or that is stacked.
        let stacked = [leading, following].map(|threats| threats & threats >> 1);
        let stops = leading & !follower_rows | following & follower_rows | stacked[0] | stacked[1];
        let reached = stops ^ stops.wrapping_sub(1);
        let (leading, following) = (leading & reached, following & reached);
        worth += THREAT * (leading.count_ones() as i32 - following.count_ones() as i32);
        worth += STACKED_THREATS
            * (i32::from(stacked[0] & reached != 0 && following == 0)
                - i32::from(stacked[1] & reached != 0 && leading == 0));
        follower_waits |= following & follower_rows != 0;
        worth += TIMELY_THREAT
            * (i32::from(leading & !follower_rows != 0)
                - i32::from(following & follower_rows != 0));
        match (leading & !follower_rows != 0, following & !follower_rows != 0) {
            (true, true) => shared += 1,
            (true, false) => leaders += 1,
            (false, true) => followers += 1,
            (false, false) => {}
        }
    }
    let leader_wins = leaders > followers || leaders == followers && shared % 2 == 1;
    let follower_wins = followers >= leaders + 2 || shared > 0 || follower_waits;
    worth + WINS_THE_WAIT * if leader_wins { 1 } else { -i32::from(follower_wins) }
}
