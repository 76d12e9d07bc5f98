//! The fields of forms, and what has been typed or chosen in them.

use connect4_formats::BoardSize;
use serde::{Deserialize, Serialize};

/// Names a field of a form. Two forms may have the same field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum FieldId {
    /// Player 1's name.
    Name1,
    /// Player 2's name.
    Name2,
    /// Who plays in the first seat.
    Player1,
    /// Who plays in the second seat.
    Player2,
    /// The board's width.
    Columns,
    /// The board's height.
    Rows,
    /// How many discs in a line win.
    Connect,
    /// The discs' colours.
    Discs,
    /// Light or dark.
    Theme,
    /// How large the text is.
    TextSize,
    /// Whether drops click.
    Sound,
    /// Whether discs appear in place, without falling.
    ReducedMotion,
    /// Whether to set the tally to 0 – 0.
    ResetTally,
    /// Whether new names are those of the same two people.
    KeepTally,
    /// The player's own name, in a game by link.
    OwnName,
    /// Who starts.
    Starter,
    /// The clock.
    Clock,
    /// Whether games at this desk begin from a fair start.
    FairStart,
    /// What a game with a friend starts from.
    Start,
    /// The address of a server, as it was typed.
    Server,
}

/// What a field holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Value {
    /// Text that was typed.
    Text(String),
    /// A whole number.
    Number(usize),
    /// The place of the chosen option in its list, from 0.
    Choice(usize),
    /// Whether a switch is on.
    Switch(bool),
}

/// The fields of one form, each with its value. A field that the form lacks reads as empty, 0,
/// the first option, or off.
#[derive(Clone, Debug, Default)]
pub struct Values(Vec<(FieldId, Value)>);

impl Values {
    /// Adds a field of text.
    pub(crate) fn with_text(self, id: FieldId, text: &str) -> Self {
        self.with(id, Value::Text(text.to_owned()))
    }

    /// Adds a field for a number.
    pub(crate) fn with_number(self, id: FieldId, number: usize) -> Self {
        self.with(id, Value::Number(number))
    }

    /// Adds a choice among `options`.
    pub(crate) fn with_choice<T: PartialEq>(self, id: FieldId, options: &[T], chosen: T) -> Self {
        self.with(id, Value::Choice(options.iter().position(|it| *it == chosen).unwrap_or(0)))
    }

    /// Adds a switch.
    pub(crate) fn with_switch(self, id: FieldId, is_on: bool) -> Self {
        self.with(id, Value::Switch(is_on))
    }

    /// Adds the three numbers of a board.
    pub(crate) fn with_board(self, board: BoardSize) -> Self {
        self.with_number(FieldId::Columns, board.columns)
            .with_number(FieldId::Rows, board.rows)
            .with_number(FieldId::Connect, board.connect)
    }

    /// What has been typed in a field of text.
    pub fn text(&self, id: FieldId) -> &str {
        if let Some(Value::Text(text)) = self.get(id) { text } else { "" }
    }

    /// The number in a field.
    pub fn number(&self, id: FieldId) -> usize {
        if let Some(&Value::Number(number)) = self.get(id) { number } else { 0 }
    }

    /// The place of the chosen option, among `count` of them.
    pub fn place(&self, id: FieldId, count: usize) -> usize {
        match self.get(id) {
            Some(&Value::Choice(place)) if place < count => place,
            _ => 0,
        }
    }

    /// The chosen one of `options`.
    pub fn choice<T: Copy>(&self, id: FieldId, options: &[T]) -> T {
        options[self.place(id, options.len())]
    }

    /// Whether a switch is on.
    pub fn is_on(&self, id: FieldId) -> bool {
        self.get(id) == Some(&Value::Switch(true))
    }

    /// The three numbers of a board, which may not make a game.
    pub fn board(&self) -> BoardSize {
        BoardSize {
            columns: self.number(FieldId::Columns),
            rows: self.number(FieldId::Rows),
            connect: self.number(FieldId::Connect),
        }
    }

    /// Whether the form has the field `id`, and `value` is of that field's kind.
    pub(crate) fn accepts(&self, id: FieldId, value: &Value) -> bool {
        self.get(id).is_some_and(|old| std::mem::discriminant(old) == std::mem::discriminant(value))
    }

    /// Changes a field that the form has.
    pub(crate) fn set(&mut self, id: FieldId, value: Value) {
        if let Some(field) = self.0.iter_mut().find(|field| field.0 == id) {
            field.1 = value;
        }
    }

    fn with(mut self, id: FieldId, value: Value) -> Self {
        self.0.push((id, value));
        self
    }

    fn get(&self, id: FieldId) -> Option<&Value> {
        self.0.iter().find(|field| field.0 == id).map(|field| &field.1)
    }
}
