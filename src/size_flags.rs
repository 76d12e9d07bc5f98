//! The flags that give a board's size.

use clap::Args;
use connect4_formats::BoardSize;
use connect4_rules::Rules;

/// The parts of the size that were given.
#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct SizeFlags {
    /// The board's height, 1 to 64 [default: 6]
    #[arg(long, global = true, value_name = "R", value_parser = size, allow_negative_numbers = true)]
    pub rows: Option<usize>,
    /// The board's width, 1 to 64 [default: 7]
    #[arg(long, global = true, value_name = "C", value_parser = size, allow_negative_numbers = true)]
    columns: Option<usize>,
    /// How many discs in a line win [default: 4]
    #[arg(long, global = true, value_name = "Z", value_parser = size, allow_negative_numbers = true)]
    connect: Option<usize>,
}

fn size(text: &str) -> Result<usize, String> {
    text.trim().parse().map_err(|_| format!("give a whole number from 1 to {}", Rules::MAX_SIDE))
}

impl SizeFlags {
    /// `size`, with the flags laid over it.
    pub fn laid_over(&self, size: BoardSize) -> BoardSize {
        BoardSize {
            rows: self.rows.unwrap_or(size.rows),
            columns: self.columns.unwrap_or(size.columns),
            connect: self.connect.unwrap_or(size.connect),
        }
    }
}
