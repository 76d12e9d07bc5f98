//! The static site.

mod layout;
mod minify;
mod modules;
mod scripts;
mod types;

use std::fs;

use anyhow::Result;
use connect4_engine::book_pieces;

use crate::files::Files;
use crate::folders::root;
use crate::icon;

pub use modules::TARGET;

/// The icons for a home screen: what iOS asks for, and then Android.
const ICON_SIDES: [u32; 3] = [180, 192, 512];

/// Builds the site's files. It also writes the types that the page is checked against, in
/// `web/generated`.
pub fn build() -> Result<Files> {
    let web = root().join("web");
    let mut site = Files::default();
    let mut types = Files::default();

    site.add_folder(&web, "page")?;
    site.add_folder(&web, "static")?;
    let book = book_pieces::files();
    site.add("static/opening.book", book.opening);
    for (number, piece) in book.pieces.into_iter().enumerate() {
        site.add(&format!("{}{number}.book", layout::FETCHED_ON_DEMAND), piece);
    }
    site.add(&format!("{}network.bin", layout::FETCHED_ON_DEMAND), book_pieces::NETWORK);
    for side in ICON_SIDES {
        site.add(&format!("static/icon-{side}.png"), icon::square_png(side)?);
    }
    for name in ["session", "engine", "importer"] {
        let module = modules::build(name)?;
        site.add(&format!("static/wasm/{name}.js"), module.script);
        site.add(&format!("static/wasm/{name}_bg.wasm"), module.code);
        types.add(&format!("static/wasm/{name}.d.ts"), module.types);
    }
    types.add("protocol.d.ts", types::protocol());

    scripts::join(&mut site)?;
    minify::all(&mut site)?;
    let template = fs::read_to_string(web.join("index.html"))?;
    types.replace_folder(&web.join("generated"))?;
    layout::arrange(site, &connect4_page::fill_html(&template, Default::default()))
}
