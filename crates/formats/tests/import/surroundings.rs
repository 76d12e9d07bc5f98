//! Whatever stands around a position, it is that position or a refusal, and never another.

use connect4_coach::Rng;
use connect4_formats::{Entry, ImportHints};
use connect4_rules::Game;

use crate::writers::{boards, grid, move_lists, pick, random_game};
use crate::{entries, read, try_read};

const TITLES: [&str; 17] = [
    "Game of the year",
    "Club night",
    "Anna",
    "Ada",
    "Game 3",
    "Round 2, board 1",
    "Puzzle 12 (hard)",
    "2021-12-01",
    "[10:10] Bo:",
    "Ann — Today at 10:21",
    "Who wins?",
    "Wait... so good",
    "From https://example.org/club",
    "Club | Spring | Final",
    "=========",
    "# noon",
    "Position",
];
const BEFORE: [&str; 7] = [
    "Ann: ",
    "[10:10] Bo: ",
    "[12/01/2021, 10:21:02] Ann: ",
    "10:32 PM - Bo: ",
    "INFO board ",
    "<Ann> ",
    "Ann 2: ",
];
const AFTER: [&str; 15] = [
    "last",
    " 😀",
    "    x = Ann",
    "  - a note",
    " your go",
    "   discs so far: 5",
    "  <- look here",
    " (noon)",
    " # a slip",
    " // the top",
    " I think",
    " 2 in a row",
    "\tsee note",
    ",see note",
    " ok 😀",
];
const BLANK_ROWS: [&str; 4] = ["", "   ", ",,,,,,", "\t\t\t\t\t\t"];

/// `text` with titles, remarks and blank rows in random places.
fn surrounded(text: &str, rng: &mut Rng) -> String {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    for _ in 0..=rng.below(3) {
        let at = rng.below(lines.len());
        match rng.below(8) {
            0 => lines.insert(0, pick(rng, &TITLES).to_owned()),
            1 => lines.push(pick(rng, &TITLES).to_owned()),
            2 => lines.insert(at, pick(rng, &TITLES).to_owned()),
            3 => lines.insert(at + rng.below(2), pick(rng, &BLANK_ROWS).to_owned()),
            4 => lines[at].insert_str(0, pick(rng, &BEFORE)),
            5 | 6 => lines[at] += pick(rng, &AFTER),
            _ => {
                let [before, after] = [pick(rng, &BEFORE), pick(rng, &AFTER[1..])];
                let is_before = rng.below(2) == 0;
                for line in &mut lines {
                    *line = if is_before {
                        format!("{before}{line}")
                    } else {
                        format!("{line}{after}")
                    };
                }
            }
        }
    }
    lines.join("\n")
}

/// Whether the `entries` are `game` once, or else have a refusal among them.
fn is_same_or_refused(entries: &[Entry], game: &Game) -> bool {
    let is_same =
        |entry: &Entry| entry.result.as_ref().is_ok_and(|it| it.game().key() == game.key());
    match entries {
        [only] => is_same(only) || only.result.is_err(),
        _ => entries.iter().any(|entry| entry.result.is_err()),
    }
}

#[test]
fn words_and_blank_rows_never_make_another_position() {
    let rounds = std::env::var("ROUNDS").map_or(25, |it| it.parse().unwrap());
    let mut rng = Rng::new(5);
    let (mut tried, mut understood, mut wrong) = (0, 0, Vec::new());
    let stream = ImportHints { is_stream: true, ..ImportHints::default() };
    for _ in 0..rounds {
        let game = random_game(&mut rng);
        let grids = [(); 40].map(|()| grid(&game, &mut rng)).into();
        for clean in [grids, boards(&game), move_lists(&game)].concat() {
            let expected = read(&clean).record.game;
            let text = surrounded(&clean, &mut rng);
            let pasted = try_read(&text).map(|it| it.game().key());
            tried += 1;
            understood += usize::from(pasted.is_ok());
            let is_right = [&ImportHints::default(), &stream]
                .iter()
                .all(|hints| is_same_or_refused(&entries(&text, hints), &expected));
            if !is_right || pasted.is_ok_and(|key| key != expected.key()) {
                wrong.push(format!(
                    "{text}\n{:?}\n{:?}",
                    crate::read_all(&text, &ImportHints::default()),
                    crate::read_all(&text, &stream)
                ));
            }
        }
    }
    assert!(
        wrong.is_empty(),
        "{} of {tried}:\n\n{}",
        wrong.len(),
        wrong[..wrong.len().min(25)].join("\n\n")
    );
    // Refusing everything would pass the rest.
    assert!(10 * understood > 7 * tried, "{understood} of {tried}");
}
