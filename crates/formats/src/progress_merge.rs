//! Adding a backup's progress to a device's, so that each game counts once.
//!
//! Results are only counts, so two files alone can't show which games they have in common. Each
//! result therefore has a *source*: the device where it was played, or its round by link if two
//! devices may both have seen that end. Counts can go down, so of two copies of a source the newer
//! is taken whole. The merged results are the sum over the sources.

use std::collections::{HashMap, HashSet};

use crate::progress::{MOST_LINK_ROUNDS, MOST_MISTAKES, MOST_RESULTS, Progress, Results};

/// The results that came from one device, or from one round by link.
#[derive(Clone, Debug)]
pub struct ResultSource {
    /// Which device or round.
    pub name: String,
    /// Of two copies of a source, the newer has the higher revision.
    pub revision: u64,
    /// It holds nothing but results.
    pub results: Progress,
}

/// A device's progress, and where its results came from.
#[derive(Clone, Debug)]
pub struct SourcedProgress {
    /// The device's name as a source.
    pub name: String,
    /// The revision of its own results.
    pub revision: u64,
    /// All of its progress.
    pub total: Progress,
    /// Every source but itself. Its own results are what these leave of the total.
    pub others: Vec<ResultSource>,
}

impl SourcedProgress {
    /// Adds what `backup` has. Of this device's own results, it knows better than any backup.
    pub fn merge(&mut self, backup: Self) {
        let own = self.own_source();
        let backups_own = backup.own_source();
        self.take_newer_sources(backup.others.into_iter().chain([backups_own]));

        // The totals give the order, and the sources give the counts.
        let mut sums = Vec::new();
        for entry in self.total.results.iter().chain(&backup.total.results) {
            add(&mut sums, &Results { wins: 0, ties: 0, losses: 0, fit: None, ..entry.clone() });
        }
        for source in [&own].into_iter().chain(&self.others) {
            for entry in &source.results.results {
                add(&mut sums, entry);
            }
        }
        sums.retain(Results::has_games);
        self.total.results = sums;
        self.total.add_lists(backup.total);
    }

    fn own_source(&self) -> ResultSource {
        let mut results: Vec<_> = self.total.results.iter().take(MOST_RESULTS).cloned().collect();
        for entry in self.others.iter().flat_map(|source| &source.results.results) {
            if let Some(own) = results.iter_mut().find(|own| own.has_players_of(entry)) {
                own.combine_counts(entry, u32::saturating_sub);
            }
        }
        results.retain(Results::has_games);
        let results = Progress { results, ..Progress::default() };
        ResultSource { name: self.name.clone(), revision: self.revision, results }
    }

    fn take_newer_sources(&mut self, sources: impl Iterator<Item = ResultSource>) {
        let names = self.others.iter().map(|source| source.name.clone());
        let mut places: HashMap<String, usize> = names.zip(0..).collect();
        for source in sources.filter(|source| source.name != self.name) {
            let place = *places.entry(source.name.clone()).or_insert(self.others.len());
            match self.others.get_mut(place) {
                Some(known) if known.revision < source.revision => *known = source,
                Some(_) => {}
                None => self.others.push(source),
            }
        }
    }
}

impl Progress {
    /// Adds all that `other` has but its results, as far as it fits. Reviews are left, since they
    /// are made again from the games.
    fn add_lists(&mut self, other: Self) {
        // Two counts can't show which puzzles they share, and no puzzle may count twice.
        self.puzzles = self.puzzles.max(other.puzzles);
        self.openings.add_lacking(other.openings);
        for (lesson, done) in other.tasks {
            self.tasks.entry(lesson).or_insert(done);
        }
        add_lacking(&mut self.lessons, other.lessons);
        add_lacking(&mut self.link_rounds, other.link_rounds);
        self.link_rounds.truncate(MOST_LINK_ROUNDS);
        for mistake in other.mistakes {
            match self.mistakes.iter_mut().find(|known| known.is_same_as(&mistake)) {
                Some(known) => known.solved |= mistake.solved,
                None => self.mistakes.push(mistake),
            }
            self.mistakes.truncate(MOST_MISTAKES);
        }
    }
}

impl Results {
    fn has_players_of(&self, other: &Self) -> bool {
        self.name == other.name && self.against == other.against
    }

    fn combine_counts(&mut self, other: &Self, combine: fn(u32, u32) -> u32) {
        self.wins = combine(self.wins, other.wins);
        self.ties = combine(self.ties, other.ties);
        self.losses = combine(self.losses, other.losses);
    }
}

/// Adds `entry` to the sum for its players, or starts one if there is room.
fn add(sums: &mut Vec<Results>, entry: &Results) {
    if let Some(sum) = sums.iter_mut().find(|sum| sum.has_players_of(entry)) {
        sum.combine_counts(entry, u32::saturating_add);
        // The strength of `auto` that rests on more games is the better guess.
        if entry.fit.map(|fit| fit.games) > sum.fit.map(|fit| fit.games) {
            sum.fit = entry.fit;
        }
    } else if sums.len() < MOST_RESULTS {
        sums.push(entry.clone());
    }
}

fn add_lacking(list: &mut Vec<String>, other: Vec<String>) {
    let mut known: HashSet<String> = list.iter().cloned().collect();
    list.extend(other.into_iter().filter(|item| known.insert(item.clone())));
}
