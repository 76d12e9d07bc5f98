//! The screen of progress.

use connect4_coach::{Summary, Theme};
use connect4_formats::{Progress, Results, Rival};
use connect4_rules::Rules;
use connect4_session::{LESSONS, LearnCommand, PuzzleSet};
use connect4_words::coach::summaries;
use connect4_words::{level_name, msg, player_name};

use super::contents::Contents;
use crate::Tone;

pub(super) fn fill(contents: &mut Contents<'_>) {
    let progress = &contents.scene.session.shared().progress;
    contents.title = msg!("progress");

    let done = LESSONS.iter().filter(|lesson| progress.has_done(lesson.id)).count();
    let mut rows = vec![[
        msg!("progress-lessons"),
        msg!("progress-count", count = done, total = LESSONS.len()),
    ]];
    rows.push([msg!("progress-puzzles"), (progress.puzzles as usize).into()]);
    if let count @ 1.. = progress.openings.count() {
        rows.push([msg!("progress-openings"), count.into()]);
    }
    if let total @ 1.. = progress.mistakes.len() {
        let solved = total - progress.unsolved_mistakes().len();
        rows.push([
            msg!("progress-mistakes"),
            msg!("progress-count", count = solved, total = total),
        ]);
    }
    contents.heading(msg!("progress-learning"));
    contents.table(rows, None);

    let review = contents.scene.session.history_review();
    let unfinished = review.as_ref().map(|it| it.counts()).filter(|[done, total]| done < total);
    let reviewing =
        unfinished.map(|[count, total]| msg!("progress-reviewing", count = count, total = total));
    contents.remark(reviewing, Tone::Faint);
    // Figures that changed with each game would move the buttons under a finger.
    let summaries =
        review.filter(|_| unfinished.is_none()).map(|it| it.summaries()).unwrap_or_default();

    let mut players = progress.players();
    players.extend(summaries.iter().map(|it| it.0).filter(|it| !progress.players().contains(it)));
    if players.is_empty() {
        contents.heading(msg!("progress-results"));
        contents.remark(Some(msg!("progress-no-results")), Tone::Faint);
    }
    for name in players {
        add_player(contents, progress, name);
        if let Some((_, summary)) = summaries.iter().find(|it| it.0 == name) {
            add_summary(contents, summary);
        }
    }
}

fn add_player(contents: &mut Contents<'_>, progress: &Progress, name: &str) {
    let results = || progress.results.iter().filter(|results| results.name == name);
    let row = |&Results { ref against, wins, ties, losses, .. }| {
        let opponent = match against {
            Rival::Person(name) => player_name(name),
            Rival::Computer(level) => {
                msg!("computer-name", level = level_name(*level, Rules::CLASSIC))
            }
        };
        [
            msg!("progress-opponent", opponent = opponent),
            msg!("progress-against", wins = wins, ties = ties, losses = losses),
        ]
    };
    contents.heading(player_name(name));
    contents.table(results().map(row).collect(), None);
    for fit in results().filter_map(|results| results.fit) {
        let level = fit.strength.level_below();
        contents.remark(Some(msg!("progress-auto", level = level.name())), Tone::Faint);
    }
}

fn add_summary(contents: &mut Contents<'_>, summary: &Summary) {
    let phases = summaries::phases(summary);
    if !phases.is_empty() {
        contents.paragraph(msg!("summary-games", count = summary.games));
        contents.table(phases, None);
    }
    contents.remark(summaries::trend(summary), Tone::Plain);
    let practise = |(theme, games)| {
        let set = if theme == Theme::Opening {
            PuzzleSet::of_openings(summary.weaker_side())
        } else {
            PuzzleSet::About(theme)
        };
        contents.scene.button(LearnCommand::Puzzles(set), summaries::cost(theme, games))
    };
    contents.menu(summary.costliest().into_iter().map(practise).collect());
}
