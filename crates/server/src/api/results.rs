//! A tournament's table as CSV, for a spreadsheet.

use connect4_online::Tournament;
use connect4_online::tournament::Overview;
use csv::{QuoteStyle, Terminator, WriterBuilder};

/// Excel takes a file with no byte order mark for one in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The name is first, because only there does its opening quote count in a spreadsheet that expects
/// semicolons. In a later column, the text after a semicolon in a name would be a cell of its own.
const HEADINGS: [&str; 8] =
    ["name", "rank", "points", "games", "wins", "ties", "losses", "sonneborn_berger"];

/// A row for each player who takes part, from the top of the table.
pub(super) fn csv(tournament: &Tournament, overview: &Overview) -> Vec<u8> {
    let mut writer = WriterBuilder::new()
        .quote_style(QuoteStyle::NonNumeric)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let mut write = || {
        writer.write_record(HEADINGS)?;
        overview.order.iter().try_for_each(|&player| {
            let (name, it) =
                (as_text(&tournament.players()[player].name), overview.standings[player]);
            let counts = [it.games(), it.wins, it.ties, it.losses];
            writer.serialize((name, it.rank, it.points(), counts, it.sonneborn_berger()))
        })
    };
    write().expect("it writes to memory");
    writer.into_inner().expect("it writes to memory")
}

/// A spreadsheet takes `=A1` for a formula and `007` for a number, even in quotes. An apostrophe in
/// front keeps either as text.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name.to_owned() } else { format!("'{name}") }
}
