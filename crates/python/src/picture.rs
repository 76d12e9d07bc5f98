//! A game as a picture, for a notebook.

use connect4_rules::Game;

/// Red, green and blue for an empty cell, the first side's discs, the second's, and the board.
pub const COLOURS: [(u8, u8, u8); 4] =
    [(237, 242, 251), (32, 35, 43), (226, 48, 42), (42, 107, 224)];

const CELL: usize = 36;
const MARGIN: usize = 6;
const DISC_RADIUS: usize = 14;
/// The room under the board for the columns' numbers.
const FOOT: usize = 20;

/// The board with its columns' numbers. A dot marks the last disc, and rings the winning ones.
pub fn svg(game: &Game) -> String {
    let rules = game.rules();
    let [empty, first, second, board] =
        COLOURS.map(|(red, green, blue)| format!("rgb({red},{green},{blue})"));
    let width = rules.columns() * CELL + 2 * MARGIN;
    let height = rules.rows() * CELL + 2 * MARGIN;
    let whole_height = height + FOOT;
    let middle = |index: usize| MARGIN + index * CELL + CELL / 2;

    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{whole_height}" viewBox="0 0 {width} {whole_height}">"#
    );
    svg += &format!("<title>{}</title>", game.status());
    svg += &format!(r#"<rect width="{width}" height="{height}" rx="10" fill="{board}"/>"#);
    let winning_cells = game.winning_cells();
    for cell in rules.cells() {
        let centre = format!(r#"cx="{}" cy="{}""#, middle(cell.column), middle(cell.row));
        let fill = game.get(cell).map_or(&empty, |side| [&first, &second][side.index()]);
        svg += &format!(r#"<circle {centre} r="{DISC_RADIUS}" fill="{fill}"/>"#);
        if winning_cells.contains(&cell) {
            svg +=
                &format!(r#"<circle {centre} r="8" fill="none" stroke="white" stroke-width="3"/>"#);
        }
        if game.last_cell() == Some(cell) {
            svg += &format!(r#"<circle {centre} r="3" fill="white"/>"#);
        }
    }
    // Grey shows on a light page and on a dark one.
    svg += r#"<g fill="gray" font-family="sans-serif" font-size="13" text-anchor="middle">"#;
    for column in 0..rules.columns() {
        svg += &format!(r#"<text x="{}" y="{}">{column}</text>"#, middle(column), whole_height - 4);
    }
    svg + "</g></svg>"
}
