//! The page's files.

use std::collections::BTreeMap;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

const NO_SUCH_FILE: &str = "There is no such page. The game is at /, so a proxy that puts it \
                            under a path must take that path off.\n";

/// The page's files, each by its path from the page's folder.
#[derive(Clone, Debug, Default)]
pub struct PageFiles(BTreeMap<String, &'static [u8]>);

impl PageFiles {
    /// Adds a file. The page itself is `index.html`.
    pub fn add(&mut self, path: String, contents: &'static [u8]) {
        self.0.insert(path, contents);
    }

    /// A name that changes with the files.
    pub(crate) fn version(&self) -> String {
        let mut hasher = crc32fast::Hasher::new();
        for contents in self.0.values() {
            hasher.update(contents);
        }
        format!("{:08x}", hasher.finalize())
    }

    /// The page itself.
    pub(crate) fn index(&self) -> &'static str {
        let contents = self.0.get("index.html").copied().unwrap_or_default();
        str::from_utf8(contents).unwrap_or_default()
    }

    /// The answer to a request for `path`.
    pub(crate) fn response(&self, path: &str) -> Response {
        let name = path.trim_start_matches('/');
        match self.0.get(name) {
            Some(&contents) => {
                ([(header::CONTENT_TYPE, media_type(name))], contents).into_response()
            }
            None => (StatusCode::NOT_FOUND, NO_SUCH_FILE).into_response(),
        }
    }
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
