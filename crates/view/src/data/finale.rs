//! How the end of a game should feel.

use serde::Serialize;

/// How the end of a game should feel. A front end shows and plays it once the last disc has landed,
/// and takes input all the while.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Finale {
    /// What it means to the people at this screen.
    pub mood: Mood,
    /// Its tune.
    pub notes: Vec<Note>,
}

/// What the end of a game means to the people at this screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Mood {
    /// One of them has won, or they have only watched.
    Win,
    /// The computer has beaten them, or a friend who is elsewhere has.
    Loss,
    /// Nobody has won.
    Tie,
}

/// A soft chime, which rings for about a third of a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Note {
    /// Its pitch.
    pub hertz: u16,
    /// When it is struck, counted from the start of the tune.
    pub start_ms: u16,
}

impl From<Mood> for Finale {
    /// A win runs up a major chord, a loss steps gently down, and a tie says one note twice.
    fn from(mood: Mood) -> Self {
        let (pitches, beat_ms): (&[u16], u16) = match mood {
            Mood::Win => (&[523, 659, 784, 1047], 95),
            Mood::Loss => (&[392, 330, 262], 170),
            Mood::Tie => (&[440, 440], 200),
        };
        let note = |(beat, &hertz)| Note { hertz, start_ms: beat * beat_ms };
        Self { mood, notes: (1..).zip(pitches).map(note).collect() }
    }
}
