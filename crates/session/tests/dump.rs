#![allow(dead_code, missing_docs)]
#[path = "session/driver.rs"]
mod driver;
use driver::*;
use connect4_session::*;
use connect4_session::view::*;
use connect4_engine::Level;
use connect4_rules::Rules;
fn show(g: &Driver, tag: &str) { let p = g.panel(); println!("{tag} [{}] {} | {} {:?} {:?}", g.moves(), p.heading, p.text, labels(&p.buttons), g.column_labels().join(",")); }
#[test]
fn dump() {
    let mut games = vec!["4455362".to_owned(), "56454442455545336336".into(), "264322332333".into(), "1212121".into()];
    let mut d = Driver::at("");
    for seed in 0..12 { games.push(d.engine.play_game(Rules::CLASSIC, [if seed%2==0 {Level::Medium} else {Level::Easy}, Level::Medium], seed).unwrap().to_string()); }
    for (i, m) in games.iter().enumerate() {
        let t = std::time::Instant::now();
        let mut g = Driver::at(m);
        g.ask(Command::ToggleStudy);
        println!("=== {m} {:?} {:?}", t.elapsed(), g.panel().review.unwrap().summary);
        show(&g, "open");
        for r in g.panel().review.unwrap().moves.iter().filter(|it| it.is_instructive) {
            g.ask(StudyCommand::GoTo(r.number));
            println!("  {} | {}", g.panel().heading, g.panel().text);
            if (i < 3 || i == 4) && g.session.apply(StudyCommand::ShowWhy.into()).is_ok() && (i==0 || r.number > 11) {
                show(&g, "    why");
                while g.session.apply(BoardCommand::Redo.into()).is_ok() { println!("      {}", g.panel().text); }
            }
        }
        if i == 1 { g.ask(StudyCommand::GoTo(5)); show(&g, "five"); g.ask(StudyCommand::ToggleScores); show(&g, "five"); }
    }
    for m in ["", "4", "3", "44332", "4455", "445", "12121", "121212", "45453554342153", "264322332333", &games[4][..16], &games[4][..17], &games[6][..14], &games[6][..15]] {
        let mut g = Driver::at(m);
        for _ in 0..3 { g.ask(Command::Hint); println!("hint {m}: {} {:?} {:?}", g.message(), g.marked(Mark::Reason), g.marked(Mark::Best)); }
    }
    for th in connect4_coach::Puzzle::THEMES { let t = std::time::Instant::now(); let mut g = Driver::at(""); g.ask(LearnCommand::Puzzles(PuzzleSet::About(th))); show(&g, &format!("{th:?} {:?}", t.elapsed())); }
}
