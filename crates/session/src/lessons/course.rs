//! The lessons, in order. A test proves every answer with the solver.

use super::Lesson;
/// The course.
pub static LESSONS: &[Lesson] = &[];
