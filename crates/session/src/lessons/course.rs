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
        is_in_pictures: true,
        is_staged: true,
        speaks_of_threats: false,
        speaks_of_odd_rows: false,
        tasks: &[
            Task::new("474343", Goal::Play(&[4])),
            Task::new("445566", Goal::Play(&[3, 7])),
            Task::new("114227362136", Goal::Play(&[1])),
        ],
    },
    Lesson {
        id: "block",
        is_in_pictures: true,
        is_staged: true,
        speaks_of_threats: false,
        speaks_of_odd_rows: false,
        tasks: &[
            Task::new("41414", Goal::Play(&[4])).with_threats(),
            Task::new("22335", Goal::Play(&[4])),
            Task::new("4256435355", Goal::Play(&[4])),
            Task::new("162636", Goal::Play(&[4])).with_threats(),
        ],
    },
    Lesson {
        id: "centre",
        is_in_pictures: false,
        is_staged: false,
        speaks_of_threats: false,
        speaks_of_odd_rows: false,
        tasks: &[
            Task::new("", Goal::Play(&[4])),
            Task::new("4", Goal::Play(&[4])),
            Task::new("44", Goal::Play(&[4])),
        ],
    },
    Lesson {
        id: "under-a-threat",
        is_in_pictures: false,
        is_staged: true,
        speaks_of_threats: true,
        speaks_of_odd_rows: false,
        tasks: &[
            Task::new("6422412344", Goal::Play(&[1, 2, 4, 5, 6, 7])).with_threats(),
            Task::new("54445465654", Goal::Play(&[1, 2, 4, 5, 6])),
            Task::new("2422444452255475323335335", Goal::Play(&[7])),
        ],
    },
    Lesson {
        id: "both-ends",
        is_in_pictures: false,
        is_staged: true,
        speaks_of_threats: false,
        speaks_of_odd_rows: false,
        tasks: &[
            Task::new("4455", Goal::Win),
            Task::new("4466", Goal::Win),
            Task::new("445", Goal::Play(&[3, 6])),
        ],
    },
    Lesson {
        id: "two-threats",
        is_in_pictures: false,
        is_staged: true,
        speaks_of_threats: true,
        speaks_of_odd_rows: false,
        tasks: &[
            Task::new("225177", Goal::Win),
            Task::new("5666344453", Goal::Win),
            Task::new("6773255524", Goal::Win),
        ],
    },
    Lesson {
        id: "stacked",
        is_in_pictures: false,
        is_staged: true,
        speaks_of_threats: true,
        speaks_of_odd_rows: false,
        tasks: &[
            Task::new("4434654333", Goal::Win),
            Task::new("434444347365", Goal::Win),
            Task::new("352225413433", Goal::Win),
        ],
    },
    Lesson {
        id: "forcing",
        is_in_pictures: false,
        is_staged: true,
        speaks_of_threats: true,
        speaks_of_odd_rows: false,
        tasks: &[
            Task::new("26454424", Goal::Win),
            Task::new("56663444", Goal::Win),
            Task::new("5334421533", Goal::Win),
        ],
    },
    Lesson {
        id: "follow-up",
        is_in_pictures: false,
        is_staged: true,
        speaks_of_threats: true,
        speaks_of_odd_rows: true,
        tasks: &[
            Task::new("352444533454453677566665332", Goal::Follow(6, [Even; 7])).with_threats(),
            Task::new("27213375655333622775355", Goal::Follow(1, [Even; 7])).with_threats(),
        ],
    },
    Lesson {
        id: "odd-and-even",
        is_in_pictures: false,
        is_staged: true,
        speaks_of_threats: true,
        speaks_of_odd_rows: true,
        tasks: &[
            Task::new("46466443363", Goal::Play(&[3])),
            Task::new("6645443612", Goal::Play(&[6])),
            Task::new("5373556437", Goal::Play(&[3])),
        ],
    },
    Lesson {
        id: "opening",
        is_in_pictures: false,
        is_staged: false,
        speaks_of_threats: false,
        speaks_of_odd_rows: false,
        tasks: &[
            Task::new("4444", Goal::Play(&[4])),
            Task::new("43", Goal::Play(&[6, 7])),
            Task::new("42", Goal::Play(&[2, 6])),
            Task::new("3", Goal::Play(&[3, 4, 5, 6])).after_slip(),
            Task::new("443", Goal::Play(&[2, 5])).after_slip(),
        ],
    },
];
