//! Internal to `connect4`: `cargo site` builds the static site in `target/site`, and the types
//! that the page is checked against in `web/generated`.

#![forbid(unsafe_code)]

mod comments;
mod files;
mod icons;
mod layout;
mod modules;
mod types;

use std::fs;
use std::path::Path;

use anyhow::Result;

use files::Files;

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("it is in crates/");
    let web = root.join("web");
    let mut site = Files::default();
    let mut types = Files::default();

    site.add_folder(&web, "page")?;
    site.add_folder(&web, "static")?;
    site.add("static/7x6.book", fs::read(root.join("crates/engine/src/book/7x6.book"))?);
    icons::add(&mut site)?;
    for name in ["session", "engine"] {
        let module = modules::build(root, name)?;
        site.add(&format!("static/wasm/{name}.js"), module.script);
        site.add(&format!("static/wasm/{name}_bg.wasm"), module.code);
        types.add(&format!("static/wasm/{name}.d.ts"), module.types);
    }
    types.add("protocol.d.ts", types::protocol());

    comments::remove(&mut site)?;
    let site = layout::arrange(site, &fs::read_to_string(web.join("index.html"))?)?;
    let folder = root.join("target").join("site");
    site.replace_folder(&folder)?;
    types.replace_folder(&web.join("generated"))?;
    println!("The site is in {}. Copy it to any folder of any static host.", folder.display());
    Ok(())
}
