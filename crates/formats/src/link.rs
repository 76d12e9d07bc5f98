//! Writes the link to a game on the page. The importer reads it.

use connect4_rules::{Game, Notation, Rules};

use crate::Colour;

/// The query of the page's link to `game`, from its `?`. What is usual is left out.
pub fn link_query(game: &Game, first_colour: Colour) -> String {
    let rules = game.rules();
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.append_pair("moves", &Notation::ONE_BASED.format_moves(rules, game.played_moves()));
    if game.given_discs() > 0 {
        query.append_pair("position", &game.rewound(0).to_fen());
    }
    if first_colour == Colour::Red {
        query.append_pair("first", "red");
    }
    if rules != Rules::CLASSIC {
        query.append_pair("columns", &rules.columns().to_string());
        query.append_pair("rows", &rules.rows().to_string());
        query.append_pair("connect", &rules.connect().to_string());
    }
    format!("?{}", query.finish())
}

/// Like [`link_query`], for a link that asks its reader to move and to send one back. The `id` is
/// that of the game [by message](crate::ByMessage).
pub fn message_query(game: &Game, first_colour: Colour, id: u32) -> String {
    let id = if id == 0 { String::new() } else { format!("&id={id}") };
    format!("{}{id}&by=message", link_query(game, first_colour))
}
