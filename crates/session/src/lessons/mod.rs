//! The course: short lessons that are played on the board. Their words are in the catalogue's
//! `lessons.ftl`, under each lesson's id.

mod course;
mod lesson;

pub use course::{LESSONS, next_lesson};
pub use lesson::{Lesson, Task};
