//! Reads one position from one line: a link, moves, a FEN or a board, and any claim after it.

use connect4_rules::grid::{Caption, Grid, find_grids, has_word, is_date_or_time, list_in};
use connect4_rules::{Game, Notation};

use super::error::ImportError;
use super::grids::{read_grid, read_list};
use super::hints::{Form, ImportHints};
use super::imported::{Assumption, Claim, Imported, Reading};
use super::joining::without_comment;
use super::link::read_link_in;
use super::names::names_position;

/// A shorter list that is no game is more likely bad moves than a board of the wrong size.
const FEWEST_LISTED_CELLS: usize = 12;

/// Whether `line` is too long for a position. The largest board, with a long word such as
/// `:white_circle:` for each cell, takes about half of the limit.
pub(super) fn is_too_long(line: &str) -> bool {
    without_comment(line).len() > 128 * 1024
}

/// The position on `line`. If that `is_alone` in its text, `7 2` is two moves. In a list of
/// positions it is one move and a score.
pub(super) fn read_position(line: &str, is_alone: bool, hints: &ImportHints) -> Reading {
    if is_too_long(line) {
        return Err(ImportError::LongLine);
    } else if let Some(link) = read_link_in(without_comment(line)) {
        return link;
    }
    let (text, has_words) = without_label(without_comment(line));
    let is_spreadsheet_error = text.starts_with('#');
    if text.is_empty() || is_spreadsheet_error {
        return Err(ImportError::NoForm);
    }
    let error = match read_with_claim(text, is_alone, hints) {
        Ok(imported) => return Ok(Imported { has_words, ..imported }),
        Err(error) if hints.form == Some(Form::Moves) => return Err(error),
        Err(error) => error,
    };

    // It is neither moves nor a FEN, so it may be a board, in rows or as a list of cells.
    if let Some(grid) = grid_on_one_line(line, hints) {
        return Ok(Imported { has_words: !grid.captions.is_empty(), ..read_grid(&grid, hints)? });
    }
    let may_be_fen = text.contains('/');
    let list = list_in(line).filter(|(items, _)| !may_be_fen && is_meant_as_board(items, hints));
    let (mut items, [before, mut after]) = list.ok_or(error)?;
    if Claim::read(&after).is_some() {
        items.push(std::mem::take(&mut after));
    }
    let mut grid = Grid::of_list(&items[..items.len().min(hints.area())]);
    grid.captions.push(Caption { line: 0, text: format!("{before};{after}") });
    Ok(Imported { has_words: has_word(&grid.captions[0].text), ..read_list(&grid, &items, hints)? })
}

/// The grid in nested lists, or in rows with slashes, quotes or `\n` between them: `..../xo..`.
fn grid_on_one_line(line: &str, hints: &ImportHints) -> Option<Grid> {
    if !line.contains(['[', '(', '{', '/', '"', '\'', '\\']) {
        return None;
    }
    // A FEN has slashes too, but it counts its empty cells and does not draw them.
    let draws_empty_cells = line.contains("..") || line.contains("00") || line.contains("--");
    let mut rows = line.trim_matches(['"', '\'']).replace("\\n", "\n");
    if draws_empty_cells {
        rows = rows.replace(['/', '"', '\''], "\n").replace("\n\n", "\n");
    }
    let [mut grid] = find_grids(rows.lines(), 1, &hints.grid_options()).try_into().ok()?;
    // The rows' line numbers are made up, so an error must not name them.
    let made_up_lines = std::mem::take(&mut grid.lines);
    (made_up_lines.len() > 1).then_some(grid)
}

/// Whether a list of `items` that is no game was meant as the cells of a board.
fn is_meant_as_board(items: &[String], hints: &ImportHints) -> bool {
    let number = |item: &String| item.parse::<usize>().ok();
    // The last item may be a claim, so there may be one too many, and it may be any number.
    let has_right_length = matches!(items.len().checked_sub(hints.area()), Some(0 | 1));
    let may_be_cells = items.iter().rev().skip(1).filter_map(number).all(|mark| mark <= 2);
    let may_be_moves = items.iter().all(|item| number(item).is_some_and(|column| column > 0));
    if has_right_length {
        may_be_cells || !may_be_moves
    } else {
        may_be_cells && !may_be_moves && items.len() >= FEWEST_LISTED_CELLS
    }
}

/// `text` without a label such as `Moves:`, or a chat's `[10:32] Ann:`. The flag is true for the
/// second kind, which counts as words that were passed over.
fn without_label(text: &str) -> (&str, bool) {
    if let Some((label, rest)) = text.split_once([':', '='])
        && names_position(label)
    {
        (rest.trim(), false)
    } else if let Some((sender, message)) = text.split_once(": ")
        && sender.split(' ').any(is_date_or_time)
        && message.matches(char::is_alphanumeric).count() > 2
    {
        (message.trim(), true)
    } else {
        (text, false)
    }
}

/// Moves or a FEN, which may be followed by a claim or by a solver's figures.
fn read_with_claim(text: &str, is_alone: bool, hints: &ImportHints) -> Reading {
    let without_claim = read_moves_or_fen(text, hints);
    if without_claim.is_err()
        && let Some((position, figures)) = split_solver_figures(text, hints)
    {
        let mut imported = read_moves_or_fen(position, hints)?;
        imported.assumptions.push(Assumption::Figures(figures.trim().to_owned()));
        return Ok(imported);
    }
    // In a list, a line of two fields ends in a score, as `7 2` and `4,4,5 3` do. `4, 4` does not.
    let expects_score = match Vec::from_iter(text.split_whitespace().take(3))[..] {
        [moves, score] => !is_alone && !moves.ends_with(',') && !score.contains(','),
        _ => false,
    };
    let Some((position, claim)) = split_claim(text, expects_score) else { return without_claim };
    let is_fen = position.contains('/');
    if without_claim.is_ok() && !expects_score && !is_fen {
        return without_claim;
    }

    let mut imported = Imported { claim: Some(claim), ..read_moves_or_fen(position, hints)? };
    let Claim::Score(score) = claim else { return Ok(imported) };
    let game = &imported.record.game;
    let empty_cells = game.rules().area() - game.moves().len();
    let is_possible = score.unsigned_abs() as usize <= empty_cells.div_ceil(2);
    // `1,4453` is more likely a row's number and its moves than one move and a score.
    let may_be_numbered_row = text.contains([',', ';']) || score.unsigned_abs() > 99;
    if !is_possible && may_be_numbered_row && without_claim.is_err() {
        return without_claim;
    }

    // `44 53` may be two moves and a score, or four moves. The user is told of that doubt.
    let is_surely_score =
        game.given_discs() > 0 || (hints.uses_scores && is_possible && without_claim.is_err());
    let notation = hints.notation();
    if !is_surely_score && let Ok(longer) = notation.play_on(game.clone(), &score.to_string()) {
        let [moves, all_moves] = [game, &longer].map(|game| notation.format(game));
        let doubt = Assumption::ScoreCouldBeMoves { moves, score, is_possible, all_moves };
        imported.assumptions.push(doubt);
    } else if is_alone && !hints.uses_scores {
        imported.assumptions.push(Assumption::Figures(score.to_string()));
    }
    Ok(imported)
}

/// Cuts a line of a solver's output into the position and the figures after it. Those are a score,
/// a count of nodes and a time (`4453 -2 51208 930`), or a score for each column, with `.` if full.
fn split_solver_figures<'a>(text: &'a str, hints: &ImportHints) -> Option<(&'a str, &'a str)> {
    let (position, rest) = text.split_once([' ', '\t'])?;
    let figure = |word: &str| if word == "." { Some(0) } else { word.parse::<i64>().ok() };
    let figures: Vec<i64> = rest.split_whitespace().map(figure).collect::<Option<_>>()?;
    let may_be_moves = figures.iter().all(|figure| (1..=9).contains(figure));
    let are_figures = (figures.len() == 3 && !may_be_moves) || figures.len() == hints.size.columns;
    let is_first_of_list = position.len() <= 2 || position.starts_with('[');
    (are_figures && !is_first_of_list).then_some((position, rest))
}

/// Cuts `text` into a position and the claim that is its last word, if that can only be a claim.
/// The 8 in `4 4 5 8` could as well be a wrong move, so it is none.
fn split_claim(text: &str, expects_score: bool) -> Option<(&str, Claim)> {
    let (position, word) = text.rsplit_once([' ', '\t', ',', ';'])?;
    let position = position.trim_end_matches([' ', '\t', ',', ';']);
    let claim = Claim::read(word)?;
    let is_unlike_a_move = matches!(claim, Claim::Result(_))
        || (word.starts_with(['-', '+']) && !position.contains(','));
    // After `4453`, `[4, 4]` or `d d e`, a number that stands apart can't be one more move.
    let is_position_complete = !position.contains([' ', '\t', ','])
        || position.ends_with(|last: char| last == ']' || last.is_alphabetic());
    let is_claim = expects_score || is_unlike_a_move || is_position_complete;
    let is_fen_with_moves = position.contains('/') && text.contains(" moves");
    (is_claim && !is_fen_with_moves && !position.is_empty()).then_some((position, claim))
}

/// Moves or a FEN, and nothing else.
fn read_moves_or_fen(text: &str, hints: &ImportHints) -> Reading {
    let has_slash = text.split_whitespace().next().is_some_and(|first| first.contains('/'));
    // "Ada" is a name, though its letters are columns.
    let is_name = matches!(text.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]);
    match read_moves(text, hints) {
        // The FEN of one row has no slash, so it is tried only where such a board is expected.
        Err(error) if has_slash || hints.size.rows == 1 => {
            let game = Game::from_fen(text, hints.size.connect).map(Imported::of_game);
            game.map_err(
                |fen_error| if has_slash { ImportError::Position(fen_error) } else { error },
            )
        }
        _ if is_name => Err(ImportError::NoForm),
        Err(_) if is_prose(text, hints.size.columns) => Err(ImportError::NoForm),
        moves => moves,
    }
}

/// Whether `text` starts with a letter, and has three or more that name none of the `columns`.
fn is_prose(text: &str, columns: usize) -> bool {
    // In base 36, the letter `a` is 10.
    let column_of = |letter: char| letter.to_digit(36).unwrap_or(99) as usize - 9;
    let letters = text.chars().filter(|character| character.is_alphabetic());
    text.starts_with(char::is_alphabetic)
        && letters.filter(|&it| column_of(it) > columns).count() > 2
}

/// Moves in any notation, as a program or a book prints them.
pub(super) fn read_moves(text: &str, hints: &ImportHints) -> Reading {
    let rules = hints.rules()?;
    let text = plain_moves(text);
    let game = hints.notation().parse(rules, &text).map_err(ImportError::Moves)?;
    let mut imported = Imported::of_game(game);
    // A list such as `[3, 4, 2]` comes from a program, and programs often count from 0.
    let is_list_of_numbers = text.starts_with('[')
        && text.contains(|character: char| character.is_ascii_digit())
        && !text.contains(char::is_alphabetic);
    let may_count_from_zero = is_list_of_numbers && hints.notation.is_none();
    if may_count_from_zero && Notation::ZERO_BASED.parse(rules, &text).is_ok() {
        imported.assumptions.push(Assumption::ColumnsFromOne);
    }
    Ok(imported)
}

/// Rewrites moves in a form that [`Notation`] reads. For example, `1) d1! {best} d2` becomes
/// `1. d1 d2`, `4-4-5` and `4;4;5` become `4,4,5`, and `('d', 'e')` becomes `[d, e]`.
fn plain_moves(text: &str) -> String {
    // A tuple, or a list in a call such as `array([4, 4])`, becomes a list.
    let after_name = text.trim_start_matches(|letter: char| letter.is_ascii_lowercase());
    let text = match after_name.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        Some(inside) if after_name == text || inside.starts_with('[') => {
            &format!("[{}]", inside.trim_matches(['[', ']']))
        }
        _ => text,
    };
    let has_remarks = text.contains('}');
    let has_letters = text.contains(char::is_alphabetic);
    let has_parentheses = text.contains('(');
    let is_separated_by_dashes = text.matches('-').count() > 1 && !text.contains(' ');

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
            '-' if is_separated_by_dashes => plain.push(','),
            space if space.is_whitespace() => plain.push(space),
            other => {
                follows_move = other.is_alphanumeric();
                plain.push(other);
            }
        }
    }
    plain.trim().to_owned()
}
