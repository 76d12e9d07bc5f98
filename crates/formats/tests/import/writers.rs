//! Writes a game in each form, the way that other programs would.

use connect4_coach::Rng;
use connect4_rules::{Cell, Game, Notation, Rules};
use serde_json::json;

/// The empty cell, and the two sides.
const SYMBOLS: [[&str; 3]; 12] = [
    [".", "x", "o"],
    [".", "X", "O"],
    ["-", "R", "Y"],
    ["_", "B", "W"],
    ["0", "1", "2"],
    ["0", "1", "-1"],
    ["0.", "1.", "2."],
    ["·", "●", "○"],
    ["⚪", "🔴", "🟡"],
    ["⚫", "🔴", "🔵"],
    [":white_circle:", ":red_circle:", ":yellow_circle:"],
    ["~", "@", "%"],
];
/// What comes before a row, between its cells, and after it.
const FRAMES: [[&str; 3]; 11] = [
    ["", "", ""],
    ["", " ", ""],
    ["", ",", ""],
    ["", "\t", ""],
    ["", " | ", ""],
    ["|", "|", "|"],
    ["| ", " | ", " |"],
    ["| ", " ", " |"],
    ["║ ", " │ ", " ║"],
    ["[", "][", "]"],
    ["[", ", ", "],"],
];

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len())]
}

/// A classic game of 1 to 30 moves, which may be over.
pub fn random_game(rng: &mut Rng) -> Game {
    let mut game = Game::default();
    game.play_randomly(|count| rng.below(count));
    game.rewound(1 + rng.below(30))
}

/// 0 for an empty cell, and 1 or 2 for a disc.
fn mark(game: &Game, column: usize, row: usize) -> usize {
    game.get(Cell { column, row }).map_or(0, |side| side.index() + 1)
}

fn rows(game: &Game) -> Vec<Vec<usize>> {
    (0..6).map(|row| (0..7).map(|column| mark(game, column, row)).collect()).collect()
}

/// A grid with random symbols, frame, labels and captions.
pub fn grid(game: &Game, rng: &mut Rng) -> String {
    let mut symbols = pick(rng, &SYMBOLS);
    let [before, between, after] = pick(rng, &FRAMES);
    if between.is_empty() && symbols[2].is_ascii() && symbols[2].len() == 2 {
        symbols = SYMBOLS[0];
    }
    let is_boxed = before.starts_with(['|', '║']) && between.trim() != "";
    if is_boxed && symbols[0] == "." && rng.below(2) == 0 {
        symbols[0] = " ";
    }
    let has_row_labels = rng.below(3) == 0 && (is_boxed || between == " ");
    let rule = pick(rng, &["", "+---+---+---+---+---+---+---+\n", "===============\n"]);
    let heading = pick(rng, &["", "1 2 3 4 5 6 7\n", "a b c d e f g\n", " 0 1 2 3 4 5 6\n"]);

    let mut lines = Vec::new();
    for (index, row) in rows(game).iter().enumerate() {
        let label = if has_row_labels { format!("{} ", 6 - index) } else { String::new() };
        let cells: Vec<&str> = row.iter().map(|&mark| symbols[mark]).collect();
        lines.push(format!("{label}{before}{}{after}\n", cells.join(between)));
    }
    let caption = pick(rng, &["", "Position\n", "Diagram 12: after the exchange\n", "```\n"]);
    let body = lines.join(pick(rng, &["", "", "\n", rule]));
    if rng.below(2) == 0 {
        [caption, heading, rule, &body, rule].concat()
    } else {
        [rule, &body, rule, heading, caption].concat()
    }
}

/// The forms that hold only the discs, other than a drawn grid.
pub fn boards(game: &Game) -> Vec<String> {
    let rows = rows(game);
    let flat = rows.concat();
    let observation =
        json!({"step": game.moves().len(), "board": flat, "mark": game.moves().len() % 2 + 1});
    let uci_cell = |index: usize| ["b", "x", "o"][mark(game, index / 6, 5 - index % 6)];
    let uci = (0..42).map(uci_cell).collect::<Vec<_>>().join(",");
    let names = |name: fn(usize) -> String| (0..42).map(name).collect::<Vec<_>>().join(",");
    let signed: Vec<&str> = flat.iter().map(|&mark| ["0.0", "1.0", "-1.0"][mark]).collect();
    vec![
        game.to_fen(),
        format!("{} -3", game.to_fen()),
        format!("{flat:?}"),
        format!("{flat:#?}"),
        format!("board = {rows:?}"),
        format!("{rows:#?}"),
        format!("array({}, dtype=int8)", format!("{rows:?}").replace("], ", "],\n       ")),
        flat.iter().map(usize::to_string).collect(),
        observation.to_string(),
        observation.to_string().replace('"', "'"),
        format!(
            "{:#}",
            json!({"observation": observation, "configuration": {"rows": 6, "columns": 7, "inarow": 4}})
        ),
        format!("{uci},draw"),
        format!(
            "{},class\n{uci},win",
            names(|at| format!("{}{}", char::from(b'a' + at as u8 / 6), at % 6 + 1))
        ),
        format!("{},winner\n{},1.0", names(|at| format!("pos_{:02}", at + 1)), signed.join(",")),
        format!("id;board;score\n7;\"{flat:?}\";2"),
    ]
}

/// The forms that hold the moves.
pub fn move_lists(game: &Game) -> Vec<String> {
    let digits = Notation::ONE_BASED.format(game);
    let numbers: Vec<usize> = game.moves().iter().map(|column| column + 1).collect();
    let cell_name = |number: usize| {
        let cell = game.rewound(number).last_cell().unwrap();
        let marks = ["", "", "?", "!?"][number % 4];
        format!(
            "{}{}{marks}",
            char::from(b'a' + cell.column as u8),
            Rules::CLASSIC.row_number(cell)
        )
    };
    let cells: Vec<String> = (1..=numbers.len()).map(cell_name).collect();
    let turns = |mark: &str| -> Vec<String> {
        cells
            .chunks(2)
            .zip(1..)
            .map(|(turn, number)| format!("{number}{mark}{}", turn.join(" ")))
            .collect()
    };
    let step = |moves: usize| {
        let board = rows(&game.rewound(moves)).concat();
        json!([{"action": 0, "observation": {"board": board, "mark": 1}}, {"action": 0, "observation": {"mark": 2}}])
    };
    let steps: Vec<_> = (0..=numbers.len()).map(step).collect();
    vec![
        digits.clone(),
        format!("{digits} -12"),
        format!("{numbers:?}"),
        format!("Moves: {digits}"),
        format!("https://connect4.gamesolver.org/en/?pos={digits}"),
        format!("A game of 1988\n\n{}\nBlack resigns.", turns(")\t").join("\n")),
        format!("{} 1-0", turns(". ").join(" ")),
        format!("moves,score\n{digits},2"),
        format!("Score\tPosition\n2\t{digits}"),
        format!("sep=;\n\"id\";\"Move sequence\"\n1;\"{digits}\""),
        format!("| moves | score |\n|---|--:|\n| {digits} | 2 |"),
        format!("moves,note\n\"{numbers:?}\",\"a, b\""),
        json!({"moves": numbers}).to_string(),
        format!("{:#}", json!({"configuration": {"rows": 6, "columns": 7}, "steps": steps})),
        json!(steps).to_string(),
    ]
}
