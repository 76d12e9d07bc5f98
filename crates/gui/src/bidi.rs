//! Right-to-left names. The toolkit shapes each word of one rightly, and then sets the words
//! from left to right.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// One line of `text`, with its words in the order in which they should stand from the left.
pub(crate) fn in_drawing_order(text: &str) -> String {
    let paragraph = ParagraphBidiInfo::new(text, Some(Level::ltr()));
    if !paragraph.has_rtl() {
        return text.to_owned();
    }
    let (levels, runs) = paragraph.visual_runs(0..text.len());
    let mut ordered = String::new();
    for run in runs {
        if levels[run.start].is_ltr() {
            ordered += &text[run];
            continue;
        }
        let characters: Vec<char> = text[run].chars().collect();
        let pieces = characters.chunk_by(|&left, &right| is_in_word(left) && is_in_word(right));
        ordered.extend(pieces.rev().flatten());
    }
    ordered
}

fn is_in_word(character: char) -> bool {
    matches!(bidi_class(character), BidiClass::R | BidiClass::AL | BidiClass::NSM | BidiClass::BN)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_of_a_right_to_left_name_change_places_and_nothing_else_does() {
        let [first, second] = ["محمد", "علي"];
        let drawn = in_drawing_order(&format!("Move 3: {first} {second}'s turn"));
        assert_eq!(drawn, format!("Move 3: {second} {first}'s turn"));
        assert_eq!(in_drawing_order("Zoë Ann wins!"), "Zoë Ann wins!");
        assert_eq!(in_drawing_order(""), "");
    }
}
