use connect4_coach::Rng;
use connect4_formats::ImportHints;
use connect4_words::OptionSyntax;

use crate::entries;
use crate::writers::{boards, grid, move_lists, random_game};

const PIECES: [&str; 24] = [
    "",
    "\n",
    " ",
    "|",
    ",",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "'",
    "#",
    ":",
    "/",
    ".",
    ")",
    "-",
    "0",
    "x",
    "é",
    "🔴",
    "\u{1b}[",
    "\u{202e}",
    "99999999999999999999",
];

/// `text` with a few stretches replaced, repeated or left out.
fn damaged(text: &str, rng: &mut Rng) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..=rng.below(4) {
        let start = rng.below(characters.len() + 1);
        let end = characters.len().min(start + rng.below(4).pow(3));
        let replacement: Vec<char> = match rng.below(4) {
            0 => characters[start..end].repeat(2),
            _ => PIECES[rng.below(PIECES.len())].chars().collect(),
        };
        characters.splice(start..end, replacement);
    }
    characters.into_iter().collect()
}

#[test]
fn damaged_text_gives_a_legal_game_or_a_cause() {
    let mut rng = Rng::new(4);
    let mut refused = 0;
    for _ in 0..20 {
        let game = random_game(&mut rng);
        let grids = [(); 20].map(|()| grid(&game, &mut rng)).into();
        for text in [grids, boards(&game), move_lists(&game)].concat() {
            let text = damaged(&text, &mut rng);
            let hints = ImportHints { is_stream: rng.below(2) == 0, ..ImportHints::default() };
            for entry in entries(&text, &hints) {
                match entry.result {
                    Ok(imported) => {
                        assert_eq!(
                            imported.game().to_string().parse().as_ref(),
                            Ok(imported.game()),
                            "{text}"
                        );
                        assert!(
                            imported
                                .assumptions
                                .iter()
                                .all(|it| !OptionSyntax::Flags.assumption(it).is_empty())
                        );
                    }
                    Err(error) => {
                        refused += 1;
                        assert!(!OptionSyntax::Flags.error(&error).contains('\u{1b}'), "{text}");
                    }
                }
            }
        }
    }
    assert!(refused > 300);
}
