//! Cuts the text of a game into moves, without yet asking whether they are legal.
//!
//! A *field* is what stands between spaces or commas. It is one move, or a *run* of moves with
//! nothing between them, such as `4453` or `d1d2`.

use super::error::{NotationError, NotationFault, excerpt};

/// The text of one move.
#[derive(Clone, Copy, Debug)]
pub(super) enum Token<'a> {
    /// Digits, such as `4` or `12`.
    Number(&'a str),
    /// A column's letter, with or without a row: `d` or `d1`. The column counts from 0, and the
    /// row from 1 at the bottom.
    Cell { text: &'a str, column: usize, row: Option<usize> },
    /// Text that is no move. It is refused in its turn, so that the error has the move's number.
    Other(&'a str),
}

impl<'a> Token<'a> {
    pub(super) fn read(text: &'a str) -> Self {
        if is_number(text) {
            return Self::Number(text);
        }
        if !text.starts_with(|first: char| first.is_ascii_alphabetic()) {
            return Self::Other(text);
        }
        let column = usize::from(text.as_bytes()[0].to_ascii_lowercase() - b'a');
        match &text[1..] {
            "" => Self::Cell { text, column, row: None },
            // A number that is too large to parse is above every board.
            row if is_number(row) => {
                Self::Cell { text, column, row: Some(row.parse().unwrap_or(usize::MAX)) }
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
            return Err(NotationFault::RunAmongSeparators(excerpt(field)).at_move(number));
        }
        tokens.extend(run);
        // "d 1" is more likely a broken cell than the columns d and 1.
        if let (Token::Number(_), Token::Cell { .. }) | (Token::Cell { .. }, Token::Number(_)) =
            (tokens[0], tokens[number - 1])
        {
            return Err(NotationFault::NumbersAmongLetters.at_move(number));
        }
    }
    Ok(tokens)
}

/// The fields of `text`, without its turn numbers (`1.`, `2.`, ...). A turn is a move of each side,
/// so turn number n must come just before move 2n - 1.
fn fields(text: &str) -> Result<Vec<&str>, NotationError> {
    let mut fields = Vec::new();
    for between_commas in text.strip_suffix(',').unwrap_or(text).split(',') {
        if between_commas.trim().is_empty() {
            return Err(NotationFault::StrayComma.at_move(fields.len() + 1));
        }
        for field in between_commas.split_whitespace() {
            let Some((turn, rest)) = split_turn_number(field) else {
                fields.push(field);
                continue;
            };
            let is_in_place = fields.len() % 2 == 0 && turn.parse() == Ok(fields.len() / 2 + 1);
            if !is_in_place {
                return Err(NotationFault::MisplacedTurn(excerpt(turn)).at_move(fields.len() + 1));
            }
            if !rest.is_empty() {
                fields.push(rest);
            }
        }
    }
    Ok(fields)
}

/// Splits `2.` or `2.d1` at its point. `4.5` is no turn number, and is left to be
/// refused as a column.
fn split_turn_number(field: &str) -> Option<(&str, &str)> {
    let (turn, rest) = field.split_once('.')?;
    let is_turn = is_number(turn) && rest.chars().next().is_none_or(char::is_alphabetic);
    is_turn.then_some((turn, rest))
}

/// Cuts `4453`, `ddec` or `d1d2` into moves. Anything else stays in one piece.
fn cut_run(field: &str, digit_runs: bool) -> Vec<Token<'_>> {
    if !field.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return vec![Token::Other(field)];
    }
    let is_numeric = field.starts_with(|first: char| first.is_ascii_digit());
    let mut tokens = Vec::new();
    let mut start = 0;
    for end in 1..=field.len() {
        let move_ends_here = match field.as_bytes().get(end) {
            None => true,
            Some(next) => next.is_ascii_alphabetic() || (is_numeric && digit_runs),
        };
        if !move_ends_here {
            continue;
        }
        let piece = &field[start..end];
        // In a run that starts with a digit, such as `44d`, a letter is no column.
        let is_stray = is_numeric && !is_number(piece);
        tokens.push(if is_stray { Token::Other(piece) } else { Token::read(piece) });
        start = end;
    }
    tokens
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
