//! What buttons are called, and what their tooltips say.

use connect4_online::api::OfferKind;

/// The words of a button.
#[derive(Clone, Copy)]
pub(crate) struct Caption {
    pub label: &'static str,
    /// What it does. Empty where the label says it all.
    pub about: &'static str,
}

const fn caption(label: &'static str, about: &'static str) -> Caption {
    Caption { label, about }
}

/// A tooltip: what a button does, and the key that does the same.
pub(crate) fn tip(about: &str, key: Option<&str>) -> String {
    match (about, key) {
        (_, None) => about.to_owned(),
        ("", Some(key)) => format!("Key: {key}"),
        (_, Some(key)) => format!("{about} ({key})"),
    }
}

// The toolbar.
pub(crate) const NEW_GAME: Caption = caption("New game", "Start again with the same sides");
pub(crate) const REMATCH: Caption = caption("Rematch", "Start again with the sides swapped");
pub(crate) const PAUSE: Caption = caption("Pause", "Stop the computer for now");
pub(crate) const RESUME: Caption = caption("Resume", "Let the computer play on");
pub(crate) const UNDO: Caption = caption("Undo", "Take back a move");
pub(crate) const REDO: Caption = caption("Redo", "Play it again");
pub(crate) const OPPONENT: Caption = caption("Opponent", "Play a person or the computer");
pub(crate) const STUDY: Caption = caption("Study", "Hints, analysis, lessons and progress");
pub(crate) const ANALYSIS: Caption = caption("Analysis", "");
pub(crate) const REVIEW: Caption = caption("Review", "See where the game was won and lost");
pub(crate) const LEAVE: Caption = caption("Leave", "Back to the game as it was");
pub(crate) const BACK: Caption = caption("Back", "Step back");
pub(crate) const FORWARD: Caption = caption("Forward", "Step forward");
pub(crate) const MUTE: Caption = caption("Mute", "Turn the sound off");
pub(crate) const UNMUTE: Caption = caption("Unmute", "Turn the sound on");
pub(crate) const SETTINGS: Caption = caption("Settings", "Names, board, sound and looks");
pub(crate) const HELP: Caption = caption("Help", "The rules and the keys");
pub(crate) const QUIT: Caption = caption("Quit", "");
pub(crate) const SHARE: Caption = caption("Share", "A link to the game on the board");
pub(crate) const MORE: Caption = caption("More", "Puzzles, saved games, settings and help");

// The page's next steps.
pub(crate) const PLAY_COMPUTER: Caption = caption("Play the computer", "");
pub(crate) const CHANGE_LEVEL: Caption = caption("Change the level", "");
pub(crate) const CONTINUE: Caption = caption("Continue it", "");

// A friend who is elsewhere.
pub(crate) const FRIEND: Caption =
    caption("Play a friend", "Send a link to someone who is elsewhere");
pub(crate) const MAKE_LINK: Caption = caption("Make the link", "");
pub(crate) const START: Caption = caption("Start", "");
pub(crate) const SEND_MOVE: Caption = caption("Send your move", "");
pub(crate) const SEND_LINK: Caption = caption("Send the link", "");
pub(crate) const CANCEL_INVITATION: Caption = caption("Cancel the invitation", "");
pub(crate) const TAKE_SEAT: Caption = caption("Take the seat", "");
pub(crate) const JUST_WATCH: Caption = caption("Just watch", "");
pub(crate) const LEAVE_LINK: Caption =
    caption("Leave", "Your seat is kept, and Games has the way back");
pub(crate) const TAKE_BACK: Caption = caption("Take back", "Ask to take your last move back");
pub(crate) const OFFER_DRAW: Caption = caption("Draw", "Offer a draw");
pub(crate) const RESIGN: Caption = caption("Resign", "Give up this game");
pub(crate) const GAME_LINK: Caption = caption("Link", "The link to this game");
pub(crate) const DECLINE: Caption = caption("Decline", "");
pub(crate) const WITHDRAW: Caption = caption("Withdraw", "Take your offer back");
pub(crate) const CLAIM: Caption = caption("Claim the game", "");

pub(crate) fn accept(kind: OfferKind) -> Caption {
    match kind {
        OfferKind::Draw => caption("Accept the draw", ""),
        OfferKind::Takeback => caption("Allow it", ""),
        OfferKind::Rematch => caption("Play again", ""),
    }
}

// The menu of ways to study.
pub(crate) const HINT: Caption = caption("Hint", "Where to look, then the move, then why");
pub(crate) const HINT_MOVE: Caption = caption("The move", "Show the move");
pub(crate) const HINT_WHY: Caption = caption("Why?", "Show why it is the move");
pub(crate) const LESSONS: Caption =
    caption("Lessons", "From the rules to the opening, two minutes each");
pub(crate) const PUZZLES_BY_THEME: Caption =
    caption("Puzzles by theme", "One tactic at a time, or your own mistakes");
pub(crate) const PROGRESS: Caption =
    caption("Progress", "Results, lessons done, and mistakes that recur");
pub(crate) const ANALYSIS_AND_REVIEW: Caption =
    caption("Analysis and review", "Every column's result, and each mistake so far");
pub(crate) const PUZZLES: Caption =
    caption("Puzzles", "Find the win, or the move that saves the game");
pub(crate) const SET_UP: Caption =
    caption("Set up a position", "Copy a real board, and see its best move");
pub(crate) const GAMES: Caption =
    caption("Games", "The history, saving and loading, copy and paste");

// Setting up a position.
pub(crate) const CANCEL_SETUP: Caption = caption("Cancel", "Back to the game as it was");
pub(crate) const UNDO_EDIT: Caption = caption("Undo", "Take back a change");
pub(crate) const REDO_EDIT: Caption = caption("Redo", "Make it again");
pub(crate) const CLEAR: Caption = caption("Clear", "Take out every disc");
pub(crate) const MIRROR: Caption = caption("Mirror", "Exchange left and right");
pub(crate) const SWITCH_TURN: &str = "Switch turn";
pub(crate) const DONE: Caption = caption("Done", "Open the position, with its best move");

// The coach's panel.
pub(crate) const SHOW_WHY: Caption = caption("Show why", "");
pub(crate) const TRY_AGAIN: Caption = caption("Try again", "");
pub(crate) const NEXT_MISTAKE: Caption = caption("Next mistake", "");
pub(crate) const BACK_TO_GAME: Caption = caption("Back to the game", "");
pub(crate) const PLAY_FROM_HERE: Caption = caption("Play from here", "");
pub(crate) const CHOOSE_OPPONENT: Caption = caption("Choose an opponent", "");
pub(crate) const EDIT: Caption = caption("Set up", "Change this position");
pub(crate) const SKIP: Caption = caption("Skip", "");
pub(crate) const NEXT_PUZZLE: Caption = caption("Next puzzle", "");
pub(crate) const NEXT_STEP: Caption = caption("Next step", "");
pub(crate) const TRY_IT: Caption =
    caption("Try it", "Play this win yourself, against the best defence");
pub(crate) const DEFEND: Caption = caption("Defend", "Try to stop the plan");
pub(crate) const SCORES: Caption =
    caption("Scores", "What each column is worth to the next player");
pub(crate) const LAST_MISTAKE: Caption =
    caption("See the mistake", "What was wrong with the last move");
pub(crate) const BACK_TO_REVIEW: Caption = caption("Back to the review", "");
pub(crate) const THEMES: Caption = caption("Themes", "");
pub(crate) const ALL_LESSONS: Caption = caption("All lessons", "");

/// The way on from a task of a lesson.
pub(crate) fn after_task(is_last_task: bool, is_last_lesson: bool) -> Caption {
    match (is_last_task, is_last_lesson) {
        (false, _) => caption("Next", ""),
        (true, false) => caption("Next lesson", ""),
        (true, true) => caption("Finish", ""),
    }
}

// Dialogs.
pub(crate) const CLOSE: Caption = caption("Close", "");
pub(crate) const CANCEL: Caption = caption("Cancel", "");
pub(crate) const PLAY: Caption = caption("Play", "");
pub(crate) const SAVE: Caption = caption("Save", "");
pub(crate) const CLASSIC_BOARD: Caption = caption("Back to the classic board", "");
pub(crate) const KEEP_FILE: Caption = caption("Keep it", "");
pub(crate) const REPLACE_FILE: Caption = caption("Replace it", "");
pub(crate) const KEEP_PLAYING: Caption = caption("Keep playing", "");
