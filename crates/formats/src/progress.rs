//! What lasts of everyone's playing: results, lessons, puzzles, mistakes and reviews.

use std::collections::BTreeMap;

use connect4_coach::{Fit, Report, Theme};
use connect4_engine::Outcome;
use connect4_rules::{Game, Notation, Rules};
use serde::{Deserialize, Serialize};

use crate::{Controller, OpeningMisses, Participant, Practice};

// These keep the file well inside the limit on any file's size. The oldest entry gives way.
pub(crate) const MOST_RESULTS: usize = 1000;
pub(crate) const MOST_MISTAKES: usize = 100;
pub(crate) const MOST_LINK_ROUNDS: usize = 200;
/// It has room to spare, so that a game that is deleted pushes out none that is still wanted.
const MOST_KEPT_REVIEWS: usize = Progress::MOST_REVIEWS + 20;

/// Each list has the newest first. The field names are the file's keys.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// Each name's games against each opponent.
    pub results: Vec<Results>,
    /// The ids of the lessons that are done.
    pub(crate) lessons: Vec<String>,
    /// For the id of each lesson that was left part of the way, how many of its tasks are done.
    pub(crate) tasks: BTreeMap<String, usize>,
    /// How many puzzles have been solved.
    pub puzzles: u32,
    /// The positions that were missed in the opening trainer.
    pub openings: OpeningMisses,
    /// The games of the history that have been reviewed.
    pub(crate) reviews: Vec<Reviewed>,
    /// The mistakes that reviews have found.
    pub mistakes: Vec<Mistake>,
    /// The rounds by link that are counted. Each may be heard of more than once.
    pub(crate) link_rounds: Vec<String>,
}

/// What the review of one game found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reviewed {
    moves: String,
    sides: [Report; 2],
}

/// Whom a person played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    /// Someone of this name.
    Person(String),
    /// The computer.
    Computer(Controller),
}

impl From<&Participant> for Rival {
    fn from(participant: &Participant) -> Self {
        let Participant { player, controller } = participant.as_stored();
        if controller.is_person() {
            Self::Person(player.name().to_owned())
        } else {
            Self::Computer(controller)
        }
    }
}

/// One name's games against one opponent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Results {
    /// Who played them here.
    pub name: String,
    /// The opponent.
    pub against: Rival,
    /// How many were won.
    pub wins: u32,
    /// How many were tied.
    pub ties: u32,
    /// How many were lost.
    pub losses: u32,
    /// Against `auto`, how strongly it plays them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fit: Option<Fit>,
}

impl Results {
    pub(crate) fn has_games(&self) -> bool {
        [self.wins, self.ties, self.losses] != [0; 3]
    }

    fn count_of(&mut self, outcome: Outcome) -> &mut u32 {
        match outcome {
            Outcome::Win => &mut self.wins,
            Outcome::Draw => &mut self.ties,
            Outcome::Loss => &mut self.losses,
        }
    }
}

/// A mistake that a review found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    /// Who made it.
    pub name: String,
    /// A game on the classic board, which ends with the mistake.
    pub moves: String,
    /// What was overlooked.
    pub theme: Theme,
    /// Whether it has been solved as a puzzle, with no hint and no wrong try.
    pub solved: bool,
}

impl Mistake {
    /// The position before it, unless its moves are no game.
    pub fn before(&self) -> Option<Game> {
        let mut game = self.moves.parse().ok().filter(|it: &Game| it.rules() == Rules::CLASSIC)?;
        game.undo().map(|_| game)
    }

    /// Whether `other` is this one, solved or not.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.name == other.name && self.moves == other.moves
    }
}

/// How a game went for one person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// Who played it here.
    pub name: String,
    /// The opponent.
    pub against: Rival,
    /// Whether that person won.
    pub outcome: Outcome,
}

/// A change to the progress. Changes are stored, and not the whole, so that two
/// copies of the game never undo each other's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressChange {
    /// A game ended.
    Result {
        /// How it went.
        result: GameResult,
        /// The game's id and round, if it was by link.
        link_round: Option<String>,
    },
    /// A finished game was undone, and played differently.
    Undone {
        /// The result that was counted for it.
        result: GameResult,
        /// How strongly `auto` played that person before.
        fit_before: Fit,
    },
    /// The lesson with this id is done.
    Lesson(&'static str),
    /// This many tasks of the lesson with this id are done, and there are more.
    Tasks(&'static str, usize),
    /// A puzzle was solved.
    Puzzle,
    /// This happened in the opening trainer.
    Opening(Practice),
    /// This game of the history was reviewed.
    Reviewed(Game, Box<[Report; 2]>),
    /// A review found this.
    Mistake(Mistake),
    /// This was solved as a puzzle.
    Solved(Mistake),
}

impl Progress {
    /// How many games of the history are reviewed.
    pub const MOST_REVIEWS: usize = 100;

    /// Makes `change`, and says whether it was news.
    pub fn apply(&mut self, change: &ProgressChange) -> bool {
        match change {
            ProgressChange::Result { result, link_round } => {
                if let Some(round) = link_round {
                    if self.link_rounds.contains(round) {
                        return false;
                    }
                    put_first(&mut self.link_rounds, round.clone(), MOST_LINK_ROUNDS);
                }
                self.add_result(result);
            }
            ProgressChange::Undone { result, fit_before } => {
                self.remove_result(result, *fit_before)
            }
            ProgressChange::Lesson(id) if self.has_done(id) => {
                return self.tasks.remove(*id).is_some();
            }
            ProgressChange::Lesson(id) => {
                self.tasks.remove(*id);
                self.lessons.insert(0, (*id).to_owned());
            }
            ProgressChange::Tasks(id, done) => {
                return self.tasks.insert((*id).to_owned(), *done) != Some(*done);
            }
            ProgressChange::Puzzle => self.puzzles = self.puzzles.saturating_add(1),
            ProgressChange::Opening(practice) => return self.openings.note(practice),
            ProgressChange::Reviewed(game, _) if self.reports(game).is_some() => return false,
            ProgressChange::Reviewed(game, sides) => {
                let moves = Notation::ONE_BASED.format(game);
                put_first(&mut self.reviews, Reviewed { moves, sides: **sides }, MOST_KEPT_REVIEWS);
            }
            ProgressChange::Mistake(mistake) => {
                if self.mistakes.iter().any(|known| known.is_same_as(mistake)) {
                    return false;
                }
                put_first(&mut self.mistakes, mistake.clone(), MOST_MISTAKES);
            }
            ProgressChange::Solved(mistake) => {
                let known = self.mistakes.iter_mut().find(|known| known.is_same_as(mistake));
                let Some(known) = known else { return false };
                known.solved = true;
            }
        }
        true
    }

    /// Whether the lesson with this id is done.
    pub fn has_done(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|done| done == lesson)
    }

    /// How many tasks are done of the lesson with this id, if it was left part of the way.
    pub fn tasks_done(&self, lesson: &str) -> usize {
        self.tasks.get(lesson).copied().unwrap_or_default()
    }

    /// The report of each side of `game`, if it has been reviewed.
    pub fn reports(&self, game: &Game) -> Option<&[Report; 2]> {
        let moves = Notation::ONE_BASED.format(game);
        self.reviews.iter().find(|it| it.moves == moves).map(|it| &it.sides)
    }

    /// How strongly `auto` plays whoever has this name.
    pub fn fit(&self, name: &str) -> Fit {
        let own = self.results.iter().filter(|results| results.name == name);
        own.filter_map(|results| results.fit).next().unwrap_or_default()
    }

    /// The mistakes that have yet to be solved as puzzles.
    pub fn unsolved_mistakes(&self) -> Vec<&Mistake> {
        self.mistakes.iter().filter(|mistake| !mistake.solved).collect()
    }

    /// Everyone who has played here, the latest first.
    pub fn players(&self) -> Vec<&str> {
        let with_results = self.results.iter().map(|results| results.name.as_str());
        let mut players = Vec::new();
        for name in with_results.chain(self.mistakes.iter().map(|mistake| mistake.name.as_str())) {
            if !players.contains(&name) {
                players.push(name);
            }
        }
        players
    }

    /// The players, and their opponents.
    pub(crate) fn names_mut(&mut self) -> Vec<&mut String> {
        let mut names = Vec::new();
        for results in &mut self.results {
            names.push(&mut results.name);
            if let Rival::Person(name) = &mut results.against {
                names.push(name);
            }
        }
        names.extend(self.mistakes.iter_mut().map(|mistake| &mut mistake.name));
        names
    }

    fn add_result(&mut self, result: &GameResult) {
        let mut results = self.take_results(result).unwrap_or_else(|| Results {
            name: result.name.clone(),
            against: result.against.clone(),
            wins: 0,
            ties: 0,
            losses: 0,
            fit: None,
        });
        let count = results.count_of(result.outcome);
        *count = count.saturating_add(1);
        if result.against == Rival::Computer(Controller::Auto) {
            results.fit = Some(results.fit.unwrap_or_default().after(result.outcome));
        }
        put_first(&mut self.results, results, MOST_RESULTS);
    }

    fn remove_result(&mut self, result: &GameResult, fit_before: Fit) {
        let Some(mut results) = self.take_results(result) else { return };
        let count = results.count_of(result.outcome);
        *count = count.saturating_sub(1);
        // If another copy of the game has moved the strength since, that stays.
        if results.fit == Some(fit_before.after(result.outcome)) {
            results.fit = Some(fit_before);
        }
        if results.has_games() {
            put_first(&mut self.results, results, MOST_RESULTS);
        }
    }

    /// Takes the entry for the two players of `result` out of the list.
    fn take_results(&mut self, result: &GameResult) -> Option<Results> {
        let is_theirs = |it: &Results| it.name == result.name && it.against == result.against;
        Some(self.results.remove(self.results.iter().position(is_theirs)?))
    }
}

fn put_first<T>(list: &mut Vec<T>, entry: T, most: usize) {
    list.insert(0, entry);
    list.truncate(most);
}
