//! What the name of a table's column, of a key or of a label means.

/// The names of a whole position, the likeliest first.
pub(super) const POSITION: &str = "moves movelist movesequence movestring movesplayed sequence seq \
    history observation obs fen board grid cells cellsbycolumns position pos state opening game";
/// The key for a table's cells, if their names show that they go up each column in turn.
pub(super) const CELLS_BY_COLUMNS: &str = "cells by columns";
pub(super) const SCORE: &str = "score value eval result outcome label";
/// The names of a result that may be written as the winner's disc.
pub(super) const WINNER: &str = "class target winner";
pub(super) const SIZE: [&str; 3] = ["rows height nrows numrows", COLUMNS, LINE_LENGTH];
const COLUMNS: &str = "columns cols width ncols numcols ncolumns numcolumns";
const LINE_LENGTH: &str = "connect inarow connectn nconnect connectlength winlength towin";

/// The place of `name` in a list of `names`, whatever its letter case, spaces and punctuation.
pub(super) fn place_in(names: &str, name: &str) -> Option<usize> {
    let letters = name.chars().filter(|it| it.is_alphanumeric()).map(|it| it.to_ascii_lowercase());
    names.split_ascii_whitespace().position(|known| letters.clone().eq(known.chars()))
}

/// Whether a column or a label with this `name` holds a whole position.
pub(super) fn names_position(name: &str) -> bool {
    place_in(POSITION, name).is_some()
}

/// Whether `name` means anything. Two such show that words with only spaces between are a header.
pub(super) fn is_known(name: &str) -> bool {
    [POSITION, SCORE, WINNER, "id"].iter().chain(&SIZE).any(|names| place_in(names, name).is_some())
}

/// Whether a letter in each of these cells' `names` gives its column, as in a1 to g6.
pub(super) fn name_columns<'a>(mut names: impl Iterator<Item = &'a String>) -> bool {
    let first = names.next().map(|name| sort_key(name).0);
    names.any(|name| Some(sort_key(name).0) != first)
}

/// The columns with `area` different names that are numbered alike, in the order of those: a1
/// to g6, pos_01 to pos_42, or 0 to 41. The column of the result may be numbered on from them.
pub(super) fn cell_columns(names: &[String], area: usize) -> Option<Vec<usize>> {
    let mut indices: Vec<usize> = (0..names.len()).collect();
    indices.retain(|&index| names[index].contains(|character: char| character.is_ascii_digit()));
    indices.sort_by_cached_key(|&index| (pattern(&names[index]), sort_key(&names[index])));
    let mut alike =
        indices.chunk_by(|&left, &right| pattern(&names[left]) == pattern(&names[right]));
    let are_different = |run: &[usize]| run.windows(2).all(|pair| names[pair[0]] != names[pair[1]]);
    alike
        .find(|run| (run.len() == area || run.len() - 1 == area) && are_different(run))
        .map(<[usize]>::to_vec)
}

/// The letters of `name`, and its numbers.
fn sort_key(name: &str) -> (String, Vec<u32>) {
    let letters = name.matches(char::is_alphabetic).collect::<String>().to_lowercase();
    let numbers = name.split(|character: char| !character.is_ascii_digit());
    (letters, numbers.filter_map(|number| number.parse().ok()).collect())
}

/// `name` with each run of letters as `a`, and each run of digits as `0`.
fn pattern(name: &str) -> Vec<char> {
    let kind = |character: char| match character {
        '0'..='9' => '0',
        letter if letter.is_alphabetic() => 'a',
        other => other,
    };
    let mut kinds: Vec<char> = name.chars().map(kind).collect();
    kinds.dedup();
    kinds
}
