//! Where each file goes. All but three are in a folder named for their contents, so that no
//! cache can mix two versions.

use anyhow::{Result, ensure};

use crate::files::Files;

/// The line of `index.html` that starts the served page.
const SERVED_START: &str = r#"<script type="module" src="served/start.js"></script>"#;

/// The file that holds all of the page's styles.
const STYLE_SHEET: &str = "page/style.css";

/// The folder whose files are kept for playing offline only once a game has needed them.
pub const FETCHED_ON_DEMAND: &str = "static/book/";

/// The site, from the `files` that it needs and the `page` that the server gives out.
pub fn arrange(mut files: Files, page: &str) -> Result<Files> {
    ensure!(page.contains(SERVED_START), "web/index.html should hold {SERVED_START}");
    let version = version_of(&files, page);
    let page = join_style_sheets(&mut files, page)?;
    let page = page.replace(SERVED_START, files.take_text("static/head.html")?.trim());
    let manifest = files.take_text("static/manifest.json")?;
    let service_worker = files.take_text("static/service-worker.js")?;
    files.0.retain(|path, _| !path.ends_with(".d.ts"));

    let in_folder = |text: &str| {
        let text = text.replace("\"page/", &format!("\"{version}/page/"));
        text.replace("\"static/", &format!("\"{version}/static/"))
    };
    let mut site = Files::default();
    for (path, contents) in files.0 {
        site.add(&format!("{version}/{path}"), contents);
    }
    site.add("manifest.json", in_folder(&manifest));
    let kept = site.0.keys().filter(|path| !path.contains(FETCHED_ON_DEMAND));
    let kept = serde_json::to_string(&Vec::from_iter(kept))?;
    site.add(
        "service-worker.js",
        format!("const VERSION = \"{version}\";\nconst FILES = {kept};\n\n{service_worker}"),
    );
    site.add("index.html", in_folder(&page));
    Ok(site)
}

/// Puts one style sheet in place of those that `page` links to, since one packs smaller than
/// many, and returns the page that links to it.
fn join_style_sheets(files: &mut Files, page: &str) -> Result<String> {
    let (start, end) = (r#"<link rel="stylesheet" href=""#, r#"" />"#);
    let mut joined = String::new();
    let mut lines = Vec::new();
    for line in page.lines() {
        match line.trim().strip_prefix(start).and_then(|rest| rest.strip_suffix(end)) {
            Some(path) => {
                if joined.is_empty() {
                    lines.push(line.replace(path, STYLE_SHEET));
                }
                joined += &files.take_text(path)?;
            }
            None => lines.push(line.to_owned()),
        }
    }
    files.add(STYLE_SHEET, joined);
    Ok(lines.join("\n"))
}

fn version_of(files: &Files, page: &str) -> String {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(page.as_bytes());
    for (path, contents) in &files.0 {
        hasher.update(path.as_bytes());
        hasher.update(contents);
    }
    format!("v-{:08x}", hasher.finalize())
}
