use connect4_coach::Rng;
use connect4_session::formats::{ImportHints, read_positions, reader_for_stream, stands_alone};
use connect4_session::words::import::{assumption_with_flags, error_with_flags};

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
    let hints = ImportHints::default();
    let mut refused = 0;
    for _ in 0..20 {
        let game = random_game(&mut rng);
        let grids = [(); 20].map(|()| grid(&game, &mut rng)).into();
        for text in [grids, boards(&game), move_lists(&game)].concat() {
            let text = damaged(&text, &mut rng);
            let lines: Vec<String> = text.lines().map(str::to_owned).collect();
            stands_alone(text.lines().next().unwrap_or_default(), &hints);
            reader_for_stream(&lines, &hints);
            for entry in read_positions(lines, &hints).into_iter().flatten() {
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
                                .all(|it| !assumption_with_flags(it).is_empty())
                        );
                    }
                    Err(error) => {
                        refused += 1;
                        assert!(!error_with_flags(&error).contains('\u{1b}'), "{text}");
                    }
                }
            }
        }
    }
    assert!(refused > 300);
}

#[test]
fn a_lone_row_of_a_stream_waits_for_the_rest_and_bad_moves_do_not() {
    for (line, waits) in
        [(". . . . . . .", true), ("0,0,0,0,0,0,0", true), ("4444444", false), ("oops", false)]
    {
        assert_eq!(
            reader_for_stream(&[line.to_owned()], &ImportHints::default()).is_none(),
            waits,
            "{line}"
        );
    }
}
