//! The lessons, in order. A test proves every answer with the solver.

use connect4_coach::ColumnRule::Even;
use connect4_formats::Progress;

use super::lesson::{Goal, Lesson, Task};

/// The place in the course of the first lesson that is not done.
pub fn next_lesson(progress: &Progress) -> Option<usize> {
    LESSONS.iter().position(|lesson| !progress.has_done(lesson.id))
}

/// The course.
pub static LESSONS: &[Lesson] = &[
    Lesson {
        id: "four-in-a-row",
        speaks_of_threats: false,
        speaks_of_odd_rows: false,
        tasks: &[
            Task { moves: "434347", goal: Goal::Play(&[4]), shows_threats: false },
            Task { moves: "445566", goal: Goal::Play(&[3, 7]), shows_threats: false },
            Task { moves: "114227362136", goal: Goal::Play(&[1]), shows_threats: false },
        ],
    },
    Lesson {
        id: "block",
        speaks_of_threats: true,
        speaks_of_odd_rows: false,
        tasks: &[
            Task { moves: "41414", goal: Goal::Play(&[4]), shows_threats: true },
            Task { moves: "22335", goal: Goal::Play(&[4]), shows_threats: false },
            Task { moves: "4256435355", goal: Goal::Play(&[4]), shows_threats: false },
            Task { moves: "162636", goal: Goal::Play(&[4]), shows_threats: true },
        ],
    },
    Lesson {
        id: "centre",
        speaks_of_threats: false,
        speaks_of_odd_rows: false,
        tasks: &[
            Task { moves: "", goal: Goal::Play(&[4]), shows_threats: false },
            Task { moves: "4", goal: Goal::Play(&[4]), shows_threats: false },
            Task { moves: "44", goal: Goal::Play(&[4]), shows_threats: false },
        ],
    },
    Lesson {
        id: "under-a-threat",
        speaks_of_threats: true,
        speaks_of_odd_rows: false,
        tasks: &[
            Task {
                moves: "6422412344",
                goal: Goal::Play(&[1, 2, 4, 5, 6, 7]),
                shows_threats: true,
            },
            Task { moves: "54445465654", goal: Goal::Play(&[1, 2, 4, 5, 6]), shows_threats: false },
            Task {
                moves: "2422444452255475323335335",
                goal: Goal::Play(&[7]),
                shows_threats: false,
            },
        ],
    },
    Lesson {
        id: "both-ends",
        speaks_of_threats: false,
        speaks_of_odd_rows: false,
        tasks: &[
            Task { moves: "4455", goal: Goal::Win, shows_threats: false },
            Task { moves: "4466", goal: Goal::Win, shows_threats: false },
            Task { moves: "445", goal: Goal::Play(&[3, 6]), shows_threats: false },
        ],
    },
    Lesson {
        id: "two-threats",
        speaks_of_threats: true,
        speaks_of_odd_rows: false,
        tasks: &[
            Task { moves: "225177", goal: Goal::Win, shows_threats: false },
            Task { moves: "5666344453", goal: Goal::Win, shows_threats: false },
            Task { moves: "6773255524", goal: Goal::Win, shows_threats: false },
        ],
    },
    Lesson {
        id: "stacked",
        speaks_of_threats: true,
        speaks_of_odd_rows: false,
        tasks: &[
            Task { moves: "4434654333", goal: Goal::Win, shows_threats: false },
            Task { moves: "434444347365", goal: Goal::Win, shows_threats: false },
            Task { moves: "352225413433", goal: Goal::Win, shows_threats: false },
        ],
    },
    Lesson {
        id: "forcing",
        speaks_of_threats: true,
        speaks_of_odd_rows: false,
        tasks: &[
            Task { moves: "26454424", goal: Goal::Win, shows_threats: false },
            Task { moves: "56663444", goal: Goal::Win, shows_threats: false },
            Task { moves: "5334421533", goal: Goal::Win, shows_threats: false },
        ],
    },
    Lesson {
        id: "follow-up",
        speaks_of_threats: true,
        speaks_of_odd_rows: true,
        tasks: &[
            Task {
                moves: "352444533454453677566665332",
                goal: Goal::Follow(6, [Even; 7]),
                shows_threats: true,
            },
            Task {
                moves: "27213375655333622775355",
                goal: Goal::Follow(1, [Even; 7]),
                shows_threats: true,
            },
        ],
    },
    Lesson {
        id: "odd-and-even",
        speaks_of_threats: true,
        speaks_of_odd_rows: true,
        tasks: &[
            Task { moves: "46466443363", goal: Goal::Play(&[3]), shows_threats: false },
            Task { moves: "6645443612", goal: Goal::Play(&[6]), shows_threats: false },
            Task { moves: "5373556437", goal: Goal::Play(&[3]), shows_threats: false },
        ],
    },
    Lesson {
        id: "opening",
        speaks_of_threats: true,
        speaks_of_odd_rows: true,
        tasks: &[
            Task { moves: "4444", goal: Goal::Play(&[4]), shows_threats: false },
            Task { moves: "3", goal: Goal::Play(&[3, 4, 5, 6]), shows_threats: false },
            Task { moves: "4343", goal: Goal::Play(&[4]), shows_threats: false },
            Task { moves: "443", goal: Goal::Play(&[2, 5]), shows_threats: false },
        ],
    },
];
