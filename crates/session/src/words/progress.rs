//! The screen of progress.

use connect4_coach::Theme;
use connect4_engine::Level;
use connect4_engine::coaching::Strength;

use super::game::computer_name;
use super::grammar::list;
use super::puzzles::theme_name;
use crate::progress::Results;
use crate::text::printable;
use crate::view::ProgressSection;
use crate::{LESSONS, Rival};

/// Why a file of progress can't be read.
pub(crate) fn no_game(moves: &str) -> String {
    let start: String = moves.chars().take(50).collect();
    let start = printable(&start);
    format!("a mistake's moves, \"{start}\", are no game on the classic board")
}

pub(crate) fn learning(lessons_done: usize, solved: usize, mistakes: usize) -> ProgressSection {
    let mut rows =
        vec![["Lessons done".to_owned(), format!("{lessons_done} of {}", LESSONS.len())]];
    if mistakes > 0 {
        rows.push(["Own mistakes solved".to_owned(), format!("{solved} of {mistakes}")]);
    }
    ProgressSection { heading: "Learning".to_owned(), rows, remarks: Vec::new() }
}

pub(crate) fn no_results() -> ProgressSection {
    let remark = "Each name's wins, ties and losses will be listed here.".to_owned();
    ProgressSection { heading: "Results".to_owned(), rows: Vec::new(), remarks: vec![remark] }
}

/// `themes` are those that recur, each with its count.
pub(crate) fn of_player(
    name: &str,
    results: &[&Results],
    themes: &[(Theme, usize)],
) -> ProgressSection {
    let mut rows = Vec::new();
    let mut remarks = Vec::new();
    for Results { against, wins, ties, losses, fit, .. } in results {
        let opponent = match against {
            Rival::Person(name) => name.clone(),
            Rival::Computer(computer) => computer_name(*computer),
        };
        rows.push([opponent, format!("won {wins}, tied {ties}, lost {losses}")]);
        remarks.extend(fit.map(|fit| format!("Auto now plays {}.", strength(fit.strength))));
    }
    if !themes.is_empty() {
        let entries: Vec<String> = themes
            .iter()
            .map(|&(theme, count)| match count {
                2 => format!("{} (twice)", theme_name(theme)),
                _ => format!("{} ({count} times)", theme_name(theme)),
            })
            .collect();
        remarks.push(format!("Often overlooks {}.", list(&entries)));
    }
    ProgressSection { heading: name.to_owned(), rows, remarks }
}

fn strength(strength: Strength) -> String {
    match strength.level_below() {
        Level::Random => "more gently than beginner".to_owned(),
        Level::Beginner => "between beginner and easy".to_owned(),
        Level::Easy => "between easy and medium".to_owned(),
        Level::Medium => "between medium and hard".to_owned(),
        _ => "as well as hard, or better".to_owned(),
    }
}
