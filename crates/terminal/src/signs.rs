//! The coach's marks, as text.

use connect4_session::view::Mark;

/// What stands for `mark` in a cell: at most two characters.
pub(crate) fn sign(mark: Mark) -> String {
    match mark {
        Mark::Threat(_) => "!".to_owned(),
        Mark::Dot => "•".to_owned(),
        Mark::Star => "*".to_owned(),
        Mark::Reason => "?".to_owned(),
        Mark::Step(number, _) => number.to_string(),
        Mark::Played => "no".to_owned(),
        Mark::Best => "+".to_owned(),
    }
}

/// The mark that a cell shows first. The better move gives way to a mark that the words point at.
pub(crate) fn main_mark(marks: &[Mark]) -> Option<Mark> {
    let pointed_at = marks.iter().filter(|mark| matches!(mark, Mark::Star | Mark::Step(..))).max();
    pointed_at.or(marks.iter().max()).copied()
}

/// The signs of a cell's `marks`: the main one, and beside it a threat or the better move.
pub(crate) fn signs(marks: &[Mark]) -> String {
    let Some(main) = main_mark(marks) else { return String::new() };
    let mut text = sign(main);
    let is_shown_too = |mark: &&Mark| matches!(mark, Mark::Best | Mark::Threat(_));
    if let Some(&second) = marks.iter().filter(is_shown_too).max()
        && sign(second) != text
    {
        text += &sign(second);
    }
    text
}
