//! A position that has been found, and can be read under any hints.

use std::collections::BTreeSet;

use connect4_rules::grid::{Caption, Grid, has_word};
use serde_json::Value;

use super::error::ImportError;
use super::grids::read_grid;
use super::hints::ImportHints;
use super::imported::{Assumption, Reading};
use super::json::{json_in, positions_in};
use super::lines::holds_moves;
use super::one_line::read_position;
use super::values::read_value;

pub(super) struct Item {
    /// The line that it starts on, from 1.
    pub line: usize,
    source: Source,
    /// The words around it. A grid has its own.
    pub words: Box<[Caption]>,
}

pub(super) enum Source {
    /// A line, and whether it is alone in its text.
    Line(String, bool),
    Value(Result<Value, ImportError>),
    Grid(Box<Grid>),
    Settled(Box<Reading>),
}

impl Item {
    pub fn new(line: usize, source: Source) -> Self {
        Self { line, source, words: Box::default() }
    }

    /// One whose reading no hint can change.
    pub fn settled(line: usize, reading: Reading) -> Self {
        Self::new(line, Source::Settled(Box::new(reading)))
    }

    /// The items on a line, which `is_alone` if the text has no other. JSON may hold several.
    pub fn all_on(whole: Caption, is_alone: bool, hints: &ImportHints) -> Vec<Self> {
        let Caption { line, text } = whole;
        let json = json_in(&text, hints).map(|json| (json, text.replacen(json, ";", 1)));
        let Some((json, text)) = json.filter(|(_, beside)| !holds_moves(beside, hints)) else {
            return vec![Self::new(line, Source::Line(text, is_alone))];
        };
        let mut words = has_word(&text).then_some(Caption { line, text });
        let sources = positions_in(json).into_iter().map(Source::Value);
        sources.map(|source| Self { line, source, words: Box::from_iter(words.take()) }).collect()
    }

    /// The position. Words that went with it and did not say whose turn it is are noted.
    pub fn read(&self, hints: &ImportHints) -> Reading {
        let hints = &ImportHints { captions: self.words.to_vec(), ..hints.clone() };
        let mut imported = match &self.source {
            Source::Line(text, is_alone) => read_position(text, *is_alone, hints),
            Source::Value(value) => read_value(value.as_ref().map_err(Clone::clone)?, hints),
            Source::Grid(grid) => read_grid(grid, hints),
            Source::Settled(reading) => (**reading).clone(),
        }?;
        let words =
            if let Source::Grid(grid) = &self.source { &*grid.captions } else { &self.words };
        let mut lines = BTreeSet::from_iter(words.iter().map(|caption| caption.line));
        lines.retain(|&line| imported.discs.as_ref().is_none_or(|it| it.turn_line != Some(line)));
        lines.extend(imported.has_words.then_some(self.line));
        let lines = Vec::from_iter(lines);
        imported.assumptions.extend((!lines.is_empty()).then_some(Assumption::Words(lines)));
        Ok(imported)
    }
}
