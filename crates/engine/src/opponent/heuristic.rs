//! A rule of thumb for who stands better. The weaker levels play by it, and so does the perfect one
//! under rules that the network does not know.

use super::lines::Lines;
use crate::estimator::WON;
use crate::evaluation::LOGIT;

/// The estimate of a win, less the discs on the board when it comes.
pub(super) const WIN: i32 = 1_000_000;
/// Estimates past this are wins that the search saw.
pub(super) const SURE: i32 = WIN - 10_000;

const THREAT: i32 = 12;
/// A threat on a row that falls to its owner as the board fills.
const TIMELY_THREAT: i32 = 20;
const STACKED_THREATS: i32 = 220;
/// The bonus for winning the *wait*: as the board fills, still having a safe move when the other
/// side has none.
const WINS_THE_WAIT: i32 = 60;

/// An estimate of this file's, as a value of the [estimator](crate::estimator)'s.
pub(super) fn to_value(estimate: i32) -> i32 {
    /// The estimate at which the odds are e to 1. This is a guess.
    const ESTIMATE_PER_LOGIT: i32 = 200;
    if estimate.abs() > SURE {
        return estimate.signum() * (WON + 1);
    }
    (estimate * LOGIT / ESTIMATE_PER_LOGIT).clamp(1 - WON, WON - 1)
}

/// How `board` stands for the mover. One who `plans` also sees how the board will fill.
pub(super) fn estimate(board: &Lines, plans: bool) -> i32 {
    let mover = board.mover();
    let lines = board.worth[mover] - board.worth[1 - mover];
    if !plans {
        return lines;
    }
    let follower = (board.rows * board.columns + 1) % 2;
    let threats = threats_for_leader(board, follower);
    if mover == follower { lines - threats } else { lines + threats }
}

/// What the threats are worth to the *leader*. The other side, which would drop the board's last
/// disc, is the *follower*.
///
/// When the board fills in pairs, the follower gets the top row and every second
/// row below it. A threat on one of the other rows changes who runs out of safe
/// moves, so the count of columns with such threats decides the wait. This is
/// Allis's rule of odd and even threats, for a board of any height.
fn threats_for_leader(board: &Lines, follower: usize) -> i32 {
    const EVERY_SECOND: u64 = u64::MAX / 3;
    let mut worth = 0;
    let mut follower_has_timely_threat = false;
    // How many columns have a threat on one of the leader's rows, by whose threat it is.
    let mut leader_columns = 0;
    let mut follower_columns = 0;
    let mut shared_columns = 0;
    for column in 0..board.columns {
        let leading = board.threats(1 - follower, column);
        let following = board.threats(follower, column);
        if leading | following == 0 {
            continue;
        }
        let follower_rows = EVERY_SECOND << ((board.rows - board.heights[column] + 1) % 2);
        let leader_rows = !follower_rows;
        // Play never gets past the first threat that falls to its owner, or that is stacked.
        let leading_stacked = leading & leading >> 1;
        let following_stacked = following & following >> 1;
        let stops =
            leading & leader_rows | following & follower_rows | leading_stacked | following_stacked;
        let reached = stops ^ stops.wrapping_sub(1);
        let leading = leading & reached;
        let following = following & reached;

        worth += THREAT * (leading.count_ones() as i32 - following.count_ones() as i32);
        if leading_stacked & reached != 0 && following == 0 {
            worth += STACKED_THREATS;
        }
        if following_stacked & reached != 0 && leading == 0 {
            worth -= STACKED_THREATS;
        }
        if leading & leader_rows != 0 {
            worth += TIMELY_THREAT;
        }
        if following & follower_rows != 0 {
            worth -= TIMELY_THREAT;
            follower_has_timely_threat = true;
        }
        match (leading & leader_rows != 0, following & leader_rows != 0) {
            (true, true) => shared_columns += 1,
            (true, false) => leader_columns += 1,
            (false, true) => follower_columns += 1,
            (false, false) => {}
        }
    }
    let leader_wins = leader_columns > follower_columns
        || (leader_columns == follower_columns && shared_columns % 2 == 1);
    let follower_wins =
        follower_columns >= leader_columns + 2 || shared_columns > 0 || follower_has_timely_threat;
    if leader_wins {
        worth + WINS_THE_WAIT
    } else if follower_wins {
        worth - WINS_THE_WAIT
    } else {
        worth
    }
}
