//! The review of the history, which runs while the screen of progress is open.

use connect4_coach::Summary;
use connect4_formats::{Progress, Record};
use connect4_rules::{Rules, Side};

use crate::{Job, StoredGame};

/// The latest finished games on the classic board, and the reports that there are of them.
#[derive(Debug)]
pub struct HistoryReview<'a> {
    /// The oldest first. Reports are made in that order, so the oldest is the first to give way.
    records: Vec<&'a Record>,
    progress: &'a Progress,
}

impl<'a> HistoryReview<'a> {
    /// The review of the `stored` games, of which the newest is first.
    pub fn new(stored: &'a [StoredGame], progress: &'a Progress) -> Self {
        let counts = |it: &&Record| {
            let is_usual = it.game.rules() == Rules::CLASSIC && it.game.given_discs() == 0;
            it.is_over() && is_usual && !people(it).is_empty()
        };
        let latest = stored.iter().map(|it| &it.record).filter(counts).take(Progress::MOST_REVIEWS);
        let mut records: Vec<&Record> = latest.collect();
        records.reverse();
        Self { records, progress }
    }

    /// How many games have been reviewed, and how many there are.
    pub fn counts(&self) -> [usize; 2] {
        let done = self.records.iter().filter(|it| self.progress.reports(&it.game).is_some());
        [done.count(), self.records.len()]
    }

    /// Each person's name, and the sum of their games that have been reviewed.
    pub fn summaries(&self) -> Vec<(&'a str, Summary)> {
        let mut summaries: Vec<(&str, Summary)> = Vec::new();
        for &record in &self.records {
            let Some(reports) = self.progress.reports(&record.game) else { continue };
            for side in people(record) {
                let name = record.participant(side).player.name();
                let place = summaries.iter().position(|it| it.0 == name).unwrap_or_else(|| {
                    summaries.push((name, Summary::default()));
                    summaries.len() - 1
                });
                summaries[place].1.add(&reports[side.index()], side, record.status());
            }
        }
        summaries
    }

    pub(crate) fn wanted_job(&self) -> Option<Job> {
        let next = self.records.iter().find(|it| self.progress.reports(&it.game).is_none())?;
        Some(Job::Report(next.game.clone()))
    }
}

/// The sides of `record` that people played, without a friend who sent their moves by message.
fn people(record: &Record) -> Vec<Side> {
    let is_person = |side: &Side| record.participant(*side).controller.is_person();
    record
        .own_side()
        .map_or_else(|| Side::BOTH.into_iter().filter(is_person).collect(), |it| vec![it])
}
