//! Reads stdin on a thread of its own, so that news of a friend's move need not wait for a line.

use std::io;
use std::sync::mpsc::{self, Receiver};

use connect4_desktop::{BadLine, Lines, spawn};

pub(super) type Line = io::Result<Result<String, BadLine>>;

/// Calls `wake` after each line, and at the end of the input.
pub(super) fn read_lines(wake: impl Fn() + Send + 'static) -> io::Result<Receiver<Line>> {
    let (sender, receiver) = mpsc::sync_channel(1);
    spawn(move || {
        match Lines::new(io::stdin().lock()) {
            Ok(lines) => {
                for line in lines {
                    if sender.send(line).is_err() {
                        return;
                    }
                    wake();
                }
            }
            Err(error) => drop(sender.send(Err(error))),
        }
        drop(sender);
        wake();
    })?;
    Ok(receiver)
}
