//! Cuts the text of a game into moves, without yet asking whether they are legal.

use super::error::{Cause, NotationError};

/// The text of one move.
#[derive(Clone, Copy, Debug)]
pub(super) enum Token<'a> {
    Number(&'a str),
    /// A column letter, with or without a row.
    Cell {
        text: &'a str,
        column: usize,
        row: Option<usize>,
    },
    Other(&'a str),
}

impl<'a> Token<'a> {
    pub(super) fn read(text: &'a str) -> Self {
        match text.as_bytes() {
            _ if is_number(text) => Self::Number(text),
            [letter, row @ ..]
                if letter.is_ascii_alphabetic() && row.iter().all(u8::is_ascii_digit) =>
            {
                Self::Cell {
                    text,
                    column: usize::from(letter.to_ascii_lowercase() - b'a'),
                    row: (!row.is_empty()).then(|| text[1..].parse().unwrap_or(usize::MAX)),
                }
            }
            _ => Self::Other(text),
        }
    }

    pub(super) fn text(self) -> &'a str {
        match self {
            Self::Number(text) | Self::Cell { text, .. } | Self::Other(text) => text,
        }
    }
}

/// The moves in `text`. With `digit_runs`, each digit of a run is its own move.
pub(super) fn split(text: &str, digit_runs: bool) -> Result<Vec<Token<'_>>, NotationError> {
    let text = text.trim();
    let inside_brackets = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let text = inside_brackets.unwrap_or(text).trim();
    if text.is_empty() || text == "-" {
        return Ok(Vec::new());
    }

    let fields = fields(text)?;
    let mut tokens: Vec<Token<'_>> = Vec::new();
    for field in &fields {
        let number = tokens.len() + 1;
        let run = cut_run(field, digit_runs);
        if run.len() > 1 && fields.len() > 1 {
            return Err(Cause::run_among_separators(field).at_move(number));
        }
        tokens.extend(run);
        // "d 1" is more likely a broken cell than the columns d and 1.
        if let (Token::Number(_), Token::Cell { .. }) | (Token::Cell { .. }, Token::Number(_)) =
            (tokens[0], tokens[number - 1])
        {
            return Err(Cause::NumbersAmongLetters.at_move(number));
        }
    }
    Ok(tokens)
}

/// What stands between the separators, less the turn numbers (`1.`, `2.`, ...).
fn fields(text: &str) -> Result<Vec<&str>, NotationError> {
    let mut fields = Vec::new();
    for between_commas in text.strip_suffix(',').unwrap_or(text).split(',') {
        if between_commas.trim().is_empty() {
            return Err(Cause::Missing.at_move(fields.len() + 1));
        }
        for field in between_commas.split_whitespace() {
            match field.split_once('.') {
                // "4.5" is no turn number, and is left to be refused as a column.
                Some((turn, rest))
                    if is_number(turn) && !rest.starts_with(|c: char| !c.is_alphabetic()) =>
                {
                    if fields.len() % 2 == 1 || turn.parse() != Ok(fields.len() / 2 + 1) {
                        return Err(Cause::misplaced_turn(turn).at_move(fields.len() + 1));
                    }
                    fields.extend((!rest.is_empty()).then_some(rest));
                }
                _ => fields.push(field),
            }
        }
    }
    Ok(fields)
}

/// Cuts `4453`, `ddec` or `d1d2` into moves. Anything else stays in one piece.
fn cut_run(field: &str, digit_runs: bool) -> Vec<Token<'_>> {
    if !field.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return vec![Token::Other(field)];
    }
    let by_digit = digit_runs && field.starts_with(|c: char| c.is_ascii_digit());
    let starts_move = |&at: &usize| by_digit || field.as_bytes()[at].is_ascii_alphabetic();
    let mut start = 0;
    let ends = (1..field.len()).filter(starts_move).chain([field.len()]);
    let pieces = ends.map(|end| &field[std::mem::replace(&mut start, end)..end]);
    let numeric = field.starts_with(|c: char| c.is_ascii_digit());
    pieces
        .map(
            |piece| {
                if numeric && !is_number(piece) { Token::Other(piece) } else { Token::read(piece) }
            },
        )
        .collect()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
