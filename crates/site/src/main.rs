//! Internal to `connect4`: `cargo site` builds the static site in `target/site`, and the types
//! that the page is checked against in `web/generated`.

#![forbid(unsafe_code)]

mod files;
mod icons;
mod layout;
mod minify;
mod modules;
mod scripts;
mod types;

use std::fs;
use std::path::Path;

use anyhow::Result;
use connect4_engine::book_pieces;

use files::Files;

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("it is in crates/");
    let web = root.join("web");
    let mut site = Files::default();
    let mut types = Files::default();

    site.add_folder(&web, "page")?;
    site.add_folder(&web, "static")?;
    let book = book_pieces::files();
    site.add("static/opening.book", book.opening);
    for (number, piece) in book.pieces.into_iter().enumerate() {
        site.add(&format!("{}{number}.book", layout::FETCHED_ON_DEMAND), piece);
    }
    icons::add(&mut site)?;
    for name in ["session", "engine", "importer"] {
        let module = modules::build(root, name)?;
        site.add(&format!("static/wasm/{name}.js"), module.script);
        site.add(&format!("static/wasm/{name}_bg.wasm"), module.code);
        types.add(&format!("static/wasm/{name}.d.ts"), module.types);
    }
    types.add("protocol.d.ts", types::protocol());

    scripts::join(&mut site)?;
    minify::all(&mut site)?;
    let template = fs::read_to_string(web.join("index.html"))?;
    let site = layout::arrange(site, &connect4_page::fill_html(&template, Default::default()))?;
    let folder = root.join("target").join("site");
    site.replace_folder(&folder)?;
    types.replace_folder(&web.join("generated"))?;
    println!("The site is in {}. Copy it to any folder of any static host.", folder.display());
    Ok(())
}
