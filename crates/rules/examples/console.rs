//! A console game for two people, built from `Player`, `Counter`, `Column` and `Board` alone.
//!
//! Run it with `cargo run -p connect4-rules --example console`. Those four types know gravity and
//! lines, so the turns and the endings are written here. `Game` has them ready made.

use std::io::{self, BufRead, Write};

use connect4_rules::{Board, Column, Counter, Player};

const ROWS: usize = 6;
const COLUMNS: usize = 7;
const WINNING_LENGTH: usize = 4;

fn main() -> io::Result<()> {
    play(io::stdin().lock(), io::stdout().lock())
}

/// Plays one game, until it is won or tied or `input` ends.
fn play(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let players = [Player::new("Player 1", 'x'), Player::new("Player 2", 'o')];
    let mut board = Board::new(ROWS, COLUMNS);
    // Lines are read as bytes, so that one that is not UTF-8 is only another bad move.
    let mut lines = input.split(b'\n');

    // People count columns from 1, and each symbol is one character wide.
    let picture = |board: &Board| board.to_text(1, |_| 1);
    writeln!(output, "{}", picture(&board))?;

    for player in players.iter().cycle() {
        loop {
            write!(output, "{player} ({}), choose a column: ", player.symbol())?;
            output.flush()?;
            let Some(line) = lines.next() else {
                return writeln!(output, "\nThe input has ended, so the game is left unfinished.");
            };
            match read_column(&String::from_utf8_lossy(&line?), &board) {
                Ok(column) => {
                    board.add(Counter::new(player), column);
                    break;
                }
                Err(problem) => writeln!(output, "{problem}")?,
            }
        }
        writeln!(output, "\n{}", picture(&board))?;
        if board.has_line(player, WINNING_LENGTH) {
            return writeln!(output, "{player} wins!");
        }
        if board.is_full() {
            break;
        }
    }
    writeln!(output, "The board is full, so the game is a tie.")
}

/// The index, from 0, of the column that `text` names, or why a counter can't go there.
fn read_column(text: &str, board: &Board) -> Result<usize, String> {
    let text = text.trim();
    let not_a_column = || format!("{text:?} is not a column. Type a number from 1 to {COLUMNS}.");
    let number: usize = text.parse().map_err(|_| not_a_column())?;
    let index = number.checked_sub(1).ok_or_else(not_a_column)?;
    let column: &Column = board.column(index).ok_or_else(not_a_column)?;
    if column.is_full() {
        return Err(format!("Column {number} is full. Choose another."));
    }
    Ok(index)
}

#[cfg(test)]
mod tests {
    /// What the game prints when it is given `input`.
    fn transcript(input: &[u8]) -> String {
        let mut output = Vec::new();
        super::play(input, &mut output).unwrap();
        String::from_utf8(output).unwrap()
    }

    #[test]
    fn a_bad_move_is_explained_and_the_same_player_tries_again() {
        let text = transcript(b"0\n8\n\nfour\n\xff\n1\n2\n1\n2\n1\n2\n 1\r\n");
        assert_eq!(text.matches("is not a column. Type a number from 1 to 7.").count(), 5);
        assert!(text.ends_with("Player 1 wins!\n"), "{text}");
    }

    #[test]
    fn a_full_column_is_refused_and_the_end_of_input_ends_the_game() {
        let text = transcript(&b"4\n".repeat(7));
        assert!(text.contains("Column 4 is full. Choose another.\nPlayer 1 (x)"), "{text}");
        assert!(text.ends_with("the game is left unfinished.\n"), "{text}");
    }

    #[test]
    fn a_full_board_with_no_line_is_a_tie() {
        let moves = b"121212212121343434434343565656656565777777";
        let text = transcript(&Vec::from_iter(moves.iter().flat_map(|&digit| [digit, b'\n'])));
        assert!(text.ends_with("the game is a tie.\n"), "{text}");
    }
}
