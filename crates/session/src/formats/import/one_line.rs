//! One position on one line: moves, a link, a FEN or a list of cells, and any score after it.

use connect4_rules::grid::{Grid, find_grids, is_date_or_time, list_cells};
use connect4_rules::{Game, Notation};

use super::comments::without_comment;
use super::error::ImportError;
use super::grids::{read_grid, read_list};
use super::hints::{Form, ImportHints};
use super::imported::{Assumption, Claim, Imported};
use super::link::read_link_in;
use super::names::names_position;

/// A shorter list that is no game is more likely bad moves than a board.
const FEWEST_LISTED_CELLS: usize = 12;

/// Whether a line is the only position in its text. Alone, `7 2` is two moves. In a list it is a
/// move and its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Company {
    Alone,
    InList,
}

/// The position on the line with this `number`, in any form that has no rows.
pub(super) fn read_flat(
    line: &str,
    number: usize,
    company: Company,
    hints: &ImportHints,
) -> Result<Imported, ImportError> {
    if let Some(link) = read_link_in(line, number) {
        return link;
    }
    let (text, has_chat_stamp) = without_label(without_comment(line));
    if text.is_empty() {
        return Err(ImportError::NoForm);
    }
    let error = match read_scored(text, company, hints) {
        Ok(mut imported) => {
            imported.pass_over(has_chat_stamp.then_some(number));
            return Ok(imported);
        }
        Err(error) if hints.form == Some(Form::Moves) => return Err(error),
        Err(error) => error,
    };
    match list_cells(line).or_else(|| list_cells(text)) {
        Some(items) if is_board(&items, hints) && !text.contains('/') => {
            read_list(&items, number, false, hints)
        }
        _ => Err(error),
    }
}

/// The position on the line with this `number`, which may hold all the rows of a grid.
pub(super) fn read_position(
    line: &str,
    number: usize,
    company: Company,
    hints: &ImportHints,
) -> Result<Imported, ImportError> {
    read_flat(line, number, company, hints).or_else(|error| match folded_grid(line, hints) {
        Some(mut grid) => {
            grid.lines.fill(number);
            grid.captions.iter_mut().for_each(|caption| caption.line = number);
            read_grid(&grid, hints)
        }
        None => Err(error),
    })
}

/// The grid in nested lists, or in rows that are parted by slashes, quotes or `\n`.
fn folded_grid(line: &str, hints: &ImportHints) -> Option<Grid> {
    if !line.contains(['[', '(', '{', '/', '"', '\'', '\\']) {
        return None;
    }
    // A FEN has slashes too, and counts its empty cells.
    let shows_empty_cells = line.contains("..") || line.contains("00") || line.contains("--");
    let mut unfolded = line.trim_matches(['"', '\'']).replace("\\n", "\n");
    if shows_empty_cells {
        unfolded = unfolded.replace(['/', '"', '\''], "\n").replace("\n\n", "\n");
    }
    let [grid] = find_grids(unfolded.lines(), 1, &hints.grid_options()).try_into().ok()?;
    Some(grid).filter(|grid| grid.lines.len() > 1)
}

/// Takes a label such as "Moves:" off the front, or a chat's "[10:32] Ann:". Says if it was that.
fn without_label(text: &str) -> (&str, bool) {
    match (text.split_once([':', '=']), text.rsplit_once(": ")) {
        (Some((label, rest)), _) if names_position(label) => (rest.trim(), false),
        (_, Some((stamp, rest)))
            if stamp.split(' ').any(is_date_or_time)
                && rest.matches(char::is_alphanumeric).count() > 3 =>
        {
            (rest.trim(), true)
        }
        _ => (text, false),
    }
}

/// Moves or a FEN, with or without a score.
fn read_scored(text: &str, company: Company, hints: &ImportHints) -> Result<Imported, ImportError> {
    let whole = read_game_text(text, hints);
    if whole.is_err()
        && let Some((position, figures)) = split_solvers_figures(text, hints)
    {
        let mut imported = read_game_text(position, hints)?;
        imported.assumptions.push(Assumption::Figures(figures.trim().to_owned()));
        return Ok(imported);
    }
    let expects_score = company == Company::InList;
    let scored_list = split_scored_list(text).filter(|_| expects_score);
    let Some((position, claim)) = scored_list.or_else(|| split_claim(text)) else { return whole };
    let is_pair_of_numbers = !position.contains([' ', ',']) && !text.contains([',', ';']);
    let prefers_score = scored_list.is_some() || (expects_score && is_pair_of_numbers);
    if whole.is_ok() && !prefers_score && !position.contains('/') {
        return whole;
    }

    let mut imported = read_game_text(position, hints)?;
    imported.claim = Some(claim);
    if let Claim::Score(score) = claim {
        // In 1,4453 the first field is more likely a row's number.
        if !is_possible_score(imported.game(), score) && text.contains([',', ';']) && whole.is_err()
        {
            return whole;
        }
        let doubt = doubt_about_score(imported.game(), score, whole.is_ok(), hints);
        let is_ignored = company == Company::Alone && !hints.uses_scores;
        imported
            .assumptions
            .extend(doubt.or(is_ignored.then(|| Assumption::Figures(score.to_string()))));
    }
    Ok(imported)
}

/// Moves with commas, then a space and a score, as `solve` prints them past nine columns.
fn split_scored_list(text: &str) -> Option<(&str, Claim)> {
    let (moves, word) = text.split_once([' ', '\t'])?;
    let score = word.trim_start().parse().ok()?;
    (moves.contains(',') && !moves.ends_with(',')).then_some((moves, Claim::Score(score)))
}

/// Cuts a solver's output after the position: before a score, nodes and time, or each column's score.
fn split_solvers_figures<'a>(text: &'a str, hints: &ImportHints) -> Option<(&'a str, &'a str)> {
    let (position, rest) = text.split_once([' ', '\t'])?;
    let figure = |word: &str| if word == "." { Some(0) } else { word.parse::<i64>().ok() };
    let figures: Vec<i64> = rest.split_whitespace().map(figure).collect::<Option<_>>()?;
    if position.starts_with('[') {
        return None;
    }
    let has_nodes = figures.len() == 3 && !figures.iter().all(|figure| (1..=9).contains(figure));
    (position.len() > 2 && (has_nodes || figures.len() == hints.size.columns))
        .then_some((position, rest))
}

fn is_possible_score(game: &Game, score: i32) -> bool {
    score.unsigned_abs() as usize <= (game.rules().area() + 1 - game.moves().len()) / 2
}

/// The position and its claim, if the last word of `text` is one. After moves that are
/// separated, a number could as well be a wrong move, and so is none.
fn split_claim(text: &str) -> Option<(&str, Claim)> {
    let (position, word) = text.rsplit_once([' ', '\t', ',', ';'])?;
    let position = position.trim_end_matches([' ', '\t', ',', ';']);
    let claim = Claim::read(word)?;
    let ends_plainly = matches!(claim, Claim::Result(_))
        || (word.starts_with(['-', '+']) && !position.contains(','))
        || !position.contains([' ', '\t', ','])
        || position.ends_with(|last: char| last == ']' || last.is_alphabetic());
    let is_fen_with_moves = position.contains('/') && text.contains(" moves");
    (ends_plainly && !is_fen_with_moves && !position.is_empty()).then_some((position, claim))
}

/// `44 53` may be two moves and a score, or four moves. Returns that doubt, if there is one. Where
/// scores are expected, there is none unless the score is impossible or the line `is_all_moves`.
fn doubt_about_score(
    game: &Game,
    score: i32,
    is_all_moves: bool,
    hints: &ImportHints,
) -> Option<Assumption> {
    let is_possible = is_possible_score(game, score);
    if game.given_discs() > 0 || (hints.uses_scores && is_possible && !is_all_moves) {
        return None;
    }
    let notation = hints.notation();
    let all_moves = notation.format(&notation.play_on(game.clone(), &score.to_string()).ok()?);
    Some(Assumption::ScoreCouldBeMoves {
        moves: notation.format(game),
        score,
        is_possible,
        all_moves,
    })
}

/// Moves or a FEN, and nothing else.
fn read_game_text(text: &str, hints: &ImportHints) -> Result<Imported, ImportError> {
    // "Ada" is a name, though its letters are columns.
    if let [b'A'..=b'Z', rest @ ..] = text.as_bytes()
        && !rest.is_empty()
        && rest.iter().all(u8::is_ascii_lowercase)
    {
        return Err(ImportError::NoForm);
    }
    let error = match read_moves(text, hints) {
        Ok(imported) => return Ok(imported),
        Err(error) => error,
    };
    if text.split_whitespace().next().is_some_and(|first| first.contains('/')) {
        let game = Game::from_fen(text, hints.size.connect).map_err(ImportError::Position)?;
        return Ok(Imported::bare(game));
    }
    // The FEN of one row has no slash, so it is tried only where such a board is expected.
    if hints.size.rows == 1
        && let Ok(game) = Game::from_fen(text, hints.size.connect)
    {
        return Ok(Imported::bare(game));
    }
    Err(if is_prose(text, hints) { ImportError::NoForm } else { error })
}

/// Moves in any notation, as a program or a book prints them.
pub(super) fn read_moves(text: &str, hints: &ImportHints) -> Result<Imported, ImportError> {
    let rules = hints.rules()?;
    let text = plain_moves(text);
    let game = hints.notation().parse(rules, &text).map_err(ImportError::Moves)?;
    let mut imported = Imported::bare(game);
    if hints.notation.is_none()
        && text.starts_with('[')
        && text.contains(|character: char| character.is_ascii_digit())
        && !text.contains(char::is_alphabetic)
        && Notation::ZERO_BASED.parse(rules, &text).is_ok()
    {
        imported.assumptions.push(Assumption::ColumnsFromOne);
    }
    Ok(imported)
}

/// `text` as the rules' notation has it: without quotes, a book's marks and its remarks in
/// braces, with `1.` for `1)`, and with commas for semicolons and dashes.
fn plain_moves(text: &str) -> String {
    // A tuple, or a list in a call such as array([4, 4]).
    let call = text.trim_start_matches(|it: char| it.is_ascii_lowercase());
    let text = match call.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        Some(inside) if call == text || inside.starts_with('[') => {
            &format!("[{}]", inside.trim_matches(['[', ']']))
        }
        _ => text,
    };
    let has_remarks = text.contains('}');
    let has_letters = text.contains(char::is_alphabetic);
    let has_parentheses = text.contains('(');
    let has_dashes = text.matches('-').count() > 1 && !text.contains(' ');

    let mut plain = String::new();
    let mut is_in_remark = false;
    let mut follows_move = false;
    for character in text.chars() {
        match character {
            '{' if follows_move && has_remarks => is_in_remark = true,
            '}' if is_in_remark => is_in_remark = false,
            _ if is_in_remark => {}
            '?' | '!' | '*' if follows_move => {}
            '+' if follows_move && has_letters => {}
            '"' | '\'' | '`' => {}
            ')' if follows_move && !has_parentheses => plain.push_str(". "),
            ';' => plain.push(','),
            '-' if has_dashes => plain.push(','),
            space if space.is_whitespace() => plain.push(space),
            other => {
                follows_move = other.is_alphanumeric();
                plain.push(other);
            }
        }
    }
    plain.trim().to_owned()
}

/// Whether `text` has more in it than a slip or two in a list of moves would explain.
fn is_prose(text: &str, hints: &ImportHints) -> bool {
    let is_column = |letter: char| {
        letter.is_ascii()
            && usize::from(letter.to_ascii_lowercase() as u8 - b'a') < hints.size.columns
    };
    let is_stray = |character: &char| character.is_alphabetic() && !is_column(*character);
    let starts_as_moves = text.starts_with(|first: char| first.is_ascii_digit() || first == '[');
    !starts_as_moves && text.chars().filter(is_stray).count() > 2
}

/// Whether `items`, which are no game, were meant as the cells of a board.
fn is_board(items: &[String], hints: &ImportHints) -> bool {
    let has_length = (hints.area()..=hints.area().saturating_add(1)).contains(&items.len());
    let is_column_number = |item: &String| item.parse::<usize>().is_ok_and(|number| number > 0);
    let has_other_than_columns = !items.iter().all(is_column_number);
    let is_small_number = |item: &String| item.parse::<usize>().ok().is_none_or(|it| it <= 2);
    let has_cell_values = items.iter().rev().skip(1).all(is_small_number);
    (has_length && (has_other_than_columns || has_cell_values))
        || (items.len() >= FEWEST_LISTED_CELLS && has_other_than_columns && has_cell_values)
}
