//! The words for a move, over many positions.

use std::collections::HashSet;

use connect4_coach::{Analysis, EngineContext, Explanation, Judgement, Theme};
use connect4_engine::{Level, Options};
use connect4_rules::{Game, Notation, Player, Rules};
use connect4_words::Naming;
use connect4_words::coach::verdicts;

fn engine() -> EngineContext {
    EngineContext::new(Options::default().threads(1), None)
}

fn reason(judgement: &Judgement) -> String {
    let players = [Player::new("Ann", 'x'), Player::new("Bo", 'o')];
    verdicts::reason(&Naming::of_people(&players, Notation::ONE_BASED), judgement).to_string()
}

/// Every legal move in `before`, judged and explained.
fn judgements(engine: &mut EngineContext, before: &Game) -> Vec<Judgement> {
    let analysis = Analysis::of(engine, before, &mut |_| ()).unwrap();
    let judge = |column| Judgement::of(before, column, &analysis).explained(engine).unwrap();
    before.legal_columns().map(judge).collect()
}

/// What the words for `explanation` must say.
fn expected_claim(explanation: &Explanation) -> String {
    let winner = ["Ann", "Bo"][explanation.winner().index()];
    let win = &explanation.win;
    let first = win.line[0] + 1;
    let can = if explanation.was_missed { "could" } else { "can" };
    match explanation.theme() {
        Theme::Win => format!("{winner} could win at once, in column {first}"),
        Theme::Block => format!("{winner}'s threat in column {first} unblocked"),
        Theme::UnderThreat => format!("under a threat, so {winner} wins on top"),
        Theme::Deep if explanation.was_missed => "lets a win slip to a draw".to_owned(),
        Theme::Deep => "loses against perfect play".to_owned(),
        Theme::Plan if win.line.len() > 1 => format!("{winner} {can} play the numbered moves"),
        _ if win.plan.is_some() && win.line.len() > 1 => format!("{winner} {can} win"),
        _ => format!("{winner} {can} play column {first}"),
    }
}

/// Whether `text` has moves as notation writes them: "5326", or "5 3 2 6".
fn has_string_of_digits(text: &str) -> bool {
    let mut runs = text.split(|it: char| !it.is_ascii_digit() && it != ' ').map(str::trim);
    runs.any(|run| run.len() > 2)
}

#[test]
fn every_kind_of_reason_is_short_and_has_its_own_players_and_columns() {
    let mut engine = engine();
    // The seeded endings have no deep mistake, no open line and no quiet trap.
    let rare_positions =
        ["", "445", "6364263344342264421112266777337", "63642633443422644211122667773371"];
    let mut positions: Vec<Game> = rare_positions.map(|moves| moves.parse().unwrap()).into();
    for seed in 0..12 {
        let game = engine.play_game(Rules::CLASSIC, [Level::Medium, Level::Medium], seed).unwrap();
        positions.extend((20..game.moves().len()).rev().map(|discs| game.rewound(discs)));
    }
    let mut themes = HashSet::new();
    for judgement in positions.iter().flat_map(|before| judgements(&mut engine, before)) {
        let Some(explanation) = judgement.why().or(judgement.explanation()) else { continue };
        let text = reason(&judgement);
        assert!(text.ends_with('.') && text.matches(['.', '!', '?']).count() <= 3, "{text}");
        assert!(!has_string_of_digits(&text), "{text}");
        assert!(text.contains(&expected_claim(explanation)), "{explanation:?}: {text}");
        assert!(!text.contains("rows") && !text.contains("deep"), "{text}");
        if judgement.leeway.is_some() {
            let column = judgement.better_column().unwrap() + 1;
            assert!(text.contains(&format!("After column {column} the ")), "{text}");
        } else if !explanation.was_missed {
            let mover = ["Ann", "Bo"][judgement.mover().index()];
            let column = judgement.better_column().unwrap() + 1;
            let says = |how| text.contains(&format!("{mover} {how} column {column}"));
            assert!(says("should have played") || says("would have held out longer in"), "{text}");
        }
        themes.insert(explanation.theme());
    }
    assert_eq!(themes.len(), 10, "{themes:?}");
}

#[test]
fn a_move_that_is_no_mistake_is_compared_with_the_best() {
    let mut engine = engine();
    for (moves, column, words) in [
        ("", 3, "It wins in 21."),
        ("4", 3, "It loses in 20."),
        ("4", 0, "It loses in 17; column 4 loses in 20."),
        ("121212", 0, "It wins at once."),
    ] {
        let before: Game = moves.parse().unwrap();
        let analysis = Analysis::of(&mut engine, &before, &mut |_| ()).unwrap();
        assert_eq!(reason(&Judgement::of(&before, column, &analysis)), words);
    }
}
