//! One position on one line: moves, a link, a FEN or a list of cells, and any score after it.

use connect4_rules::grid::{Caption, Grid, find_grids, has_word, is_date_or_time, list_in};
use connect4_rules::{Game, Notation};

use super::error::ImportError;
use super::grids::{read_grid, read_list};
use super::hints::{Form, ImportHints};
use super::imported::{Assumption, Claim, Imported, Reading};
use super::joining::without_comment;
use super::link::read_link_in;
use super::names::names_position;

/// Whether `line` is too long for a position. The largest board, in long words, takes about half.
pub(super) fn is_too_long(line: &str) -> bool {
    without_comment(line).len() > 128 * 1024
}

/// The position on `line`, which may hold all the rows of a grid. If it `is_alone` in its text,
/// `7 2` is two moves. In a list it is a move and its score.
pub(super) fn read_position(line: &str, is_alone: bool, hints: &ImportHints) -> Reading {
    if is_too_long(line) {
        return Err(ImportError::LongLine);
    } else if let Some(link) = read_link_in(without_comment(line)) {
        return link;
    }
    let (text, has_words) = without_label(without_comment(line));
    let error = match read_scored(text, is_alone, hints) {
        _ if text.is_empty() || text.starts_with('#') => return Err(ImportError::NoForm),
        Ok(imported) => return Ok(Imported { has_words, ..imported }),
        Err(error) if hints.form == Some(Form::Moves) => return Err(error),
        Err(error) => error,
    };
    if let Some(grid) = folded_grid(line, hints) {
        return Ok(Imported { has_words: !grid.captions.is_empty(), ..read_grid(&grid, hints)? });
    }
    let list = list_in(line).filter(|(cells, _)| is_board(cells, hints) && !text.contains('/'));
    let (mut items, [before, mut after]) = list.ok_or(error)?;
    items.extend(Claim::read(&after).map(|_| std::mem::take(&mut after)));
    let mut grid = Grid::of_list(&items[..items.len().min(hints.area())]);
    grid.captions.push(Caption { line: 0, text: format!("{before};{after}") });
    Ok(Imported { has_words: has_word(&grid.captions[0].text), ..read_list(&grid, &items, hints)? })
}

/// The grid in nested lists, or in rows that are parted by slashes, quotes or `\n`.
fn folded_grid(line: &str, hints: &ImportHints) -> Option<Grid> {
    line.find(['[', '(', '{', '/', '"', '\'', '\\'])?;
    // A FEN has slashes too, and counts its empty cells.
    let shows_empty_cells = line.contains("..") || line.contains("00") || line.contains("--");
    let mut unfolded = line.trim_matches(['"', '\'']).replace("\\n", "\n");
    if shows_empty_cells {
        unfolded = unfolded.replace(['/', '"', '\''], "\n").replace("\n\n", "\n");
    }
    let [mut grid] = find_grids(unfolded.lines(), 1, &hints.grid_options()).try_into().ok()?;
    // Its rows have no lines of their own for an error to name.
    (std::mem::take(&mut grid.lines).len() > 1).then_some(grid)
}

/// Takes a label such as "Moves:" off the front, or a chat's "[10:32] Ann:". Says if it was that.
fn without_label(text: &str) -> (&str, bool) {
    let label = text.split_once([':', '=']).filter(|(label, _)| names_position(label));
    let stamp = text.split_once(": ").filter(|(stamp, _)| stamp.split(' ').any(is_date_or_time));
    let stamp = stamp.filter(|(_, rest)| rest.matches(char::is_alphanumeric).count() > 2);
    (label.or(stamp).map_or(text, |(_, rest)| rest.trim()), label.is_none() && stamp.is_some())
}

/// Moves or a FEN, with or without a score.
fn read_scored(text: &str, is_alone: bool, hints: &ImportHints) -> Reading {
    let whole = read_game_text(text, hints);
    if whole.is_err()
        && let Some((position, figures)) = split_solvers_figures(text, hints)
    {
        let mut imported = read_game_text(position, hints)?;
        imported.assumptions.push(Assumption::Figures(figures.trim().to_owned()));
        return Ok(imported);
    }
    // In a list, "7 2" and "4,4,5 3" end in a score.
    let fields = Vec::from_iter(text.split_whitespace().take(3));
    let is_scored =
        !is_alone && fields.len() == 2 && !fields[0].ends_with(',') && !fields[1].contains(',');
    let Some((position, claim)) = split_claim(text, is_scored) else { return whole };
    if whole.is_ok() && !is_scored && !position.contains('/') {
        return whole;
    }

    let mut imported = read_game_text(position, hints)?;
    imported.claim = Some(claim);
    if let Claim::Score(score) = claim {
        let empty_cells = imported.game().rules().area() - imported.game().moves().len();
        let is_possible = score.unsigned_abs() as usize <= empty_cells.div_ceil(2);
        // In "1,4453" the first field is more likely a row's number.
        let may_be_numbered = text.contains([',', ';']) || score.unsigned_abs() > 99;
        if !is_possible && may_be_numbered && whole.is_err() {
            return whole;
        }
        // `44 53` may be two moves and a score, or four moves.
        let (game, notation) = (imported.game(), hints.notation());
        let longer = notation.play_on(game.clone(), &score.to_string()).ok();
        let is_expected = hints.uses_scores && is_possible && whole.is_err();
        let doubt = longer.filter(|_| !is_expected && game.given_discs() == 0).map(|longer| {
            let [moves, all_moves] = [game, &longer].map(|game| notation.format(game));
            Assumption::ScoreCouldBeMoves { moves, score, is_possible, all_moves }
        });
        let passed_over = is_alone.then(|| Assumption::Figures(score.to_string()));
        imported.assumptions.extend(doubt.or(passed_over.filter(|_| !hints.uses_scores)));
    }
    Ok(imported)
}

/// Cuts a solver's output after the position: before a score, nodes and time, or each column's score.
fn split_solvers_figures<'a>(text: &'a str, hints: &ImportHints) -> Option<(&'a str, &'a str)> {
    let (position, rest) = text.split_once([' ', '\t'])?;
    let figure = |word: &str| if word == "." { Some(0) } else { word.parse::<i64>().ok() };
    let figures: Vec<i64> = rest.split_whitespace().map(figure).collect::<Option<_>>()?;
    let has_nodes = figures.len() == 3 && !figures.iter().all(|figure| (1..=9).contains(figure));
    let has_figures = has_nodes || figures.len() == hints.size.columns;
    (has_figures && position.len() > 2 && !position.starts_with('[')).then_some((position, rest))
}

/// The position and its claim, if the last word of `text` is one. After moves that are
/// separated, a number could as well be a wrong move, and so is none.
fn split_claim(text: &str, is_scored: bool) -> Option<(&str, Claim)> {
    let (position, word) = text.rsplit_once([' ', '\t', ',', ';'])?;
    let position = position.trim_end_matches([' ', '\t', ',', ';']);
    let claim = Claim::read(word)?;
    let ends_plainly = is_scored
        || matches!(claim, Claim::Result(_))
        || (word.starts_with(['-', '+']) && !position.contains(','))
        || !position.contains([' ', '\t', ','])
        || position.ends_with(|last: char| last == ']' || last.is_alphabetic());
    let is_fen_with_moves = position.contains('/') && text.contains(" moves");
    (ends_plainly && !is_fen_with_moves && !position.is_empty()).then_some((position, claim))
}

/// Moves or a FEN, and nothing else.
fn read_game_text(text: &str, hints: &ImportHints) -> Reading {
    // The FEN of one row has no slash, so it is tried only where such a board is expected.
    let has_slash = text.split_whitespace().next().is_some_and(|first| first.contains('/'));
    let is_stray = |it: &char| {
        it.is_alphabetic() && it.to_digit(36).unwrap_or(99) as usize - 9 > hints.size.columns
    };
    let is_prose =
        text.starts_with(char::is_alphabetic) && text.chars().filter(is_stray).count() > 2;
    // "Ada" is a name, though its letters are columns.
    let is_name = matches!(text.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]);
    match read_moves(text, hints) {
        Err(error) if has_slash || hints.size.rows == 1 => {
            let game = Game::from_fen(text, hints.size.connect).map(Imported::bare);
            game.map_err(|fault| if has_slash { ImportError::Position(fault) } else { error })
        }
        moves if is_name || (is_prose && moves.is_err()) => Err(ImportError::NoForm),
        moves => moves,
    }
}

/// Moves in any notation, as a program or a book prints them.
pub(super) fn read_moves(text: &str, hints: &ImportHints) -> Reading {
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

/// Whether `cells`, which are no game, were meant as a board. A short list is more likely bad moves.
fn is_board(cells: &[String], hints: &ImportHints) -> bool {
    let has_length = (hints.area()..=hints.area().saturating_add(1)).contains(&cells.len());
    let are_marks =
        cells.iter().rev().skip(1).all(|it| it.parse::<usize>().ok().is_none_or(|it| it <= 2));
    let are_columns = cells.iter().all(|it| it.parse::<usize>().is_ok_and(|number| number > 0));
    (has_length && (are_marks || !are_columns)) || (cells.len() >= 12 && are_marks && !are_columns)
}
