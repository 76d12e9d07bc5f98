//! Joins the English catalogue's files into one text for the program to hold. The comments are
//! left out, because every visitor to the static site downloads that text.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::{parser, serializer};

fn main() -> Result<(), Box<dyn Error>> {
    // `locales` here is a symbolic link, through which a package of this crate gets its own copy.
    // Git on Windows checks a link out as a plain file.
    let folder = if Path::new("locales").is_dir() { "locales/en" } else { "../../locales/en" };
    println!("cargo::rerun-if-changed={folder}");
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    let is_for_browser = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    let is_unused_there = |path: &Path| {
        ["terminal.ftl", "online.ftl", "tournament.ftl"].iter().any(|it| path.ends_with(it))
    };
    paths.retain(|path| !(is_for_browser && is_unused_there(path)));
    paths.sort();

    let mut catalogue = String::new();
    for path in paths {
        let source = fs::read_to_string(&path)?;
        let resource = parser::parse_runtime(source.as_str()).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].lines().count();
            format!("{}, line {line}: {}", path.display(), errors[0])
        })?;
        catalogue += &serializer::serialize(&resource);
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("en.ftl"), catalogue)?)
}
