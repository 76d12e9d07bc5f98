//! The page's files, which are sent compressed, and only to a browser that lacks them.

use std::collections::BTreeMap;
use std::io::Read;
use std::sync::OnceLock;

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use connect4_words::Catalogue;
use data_encoding::BASE64URL_NOPAD;
use flate2::Compression;
use flate2::bufread::GzEncoder;
use headers::{ETag, HeaderMapExt, IfNoneMatch, Vary};
use sha2::{Digest, Sha256};

const NO_SUCH_FILE: &str = "There is no such page. The game is at /, so a proxy that puts it \
                            under a path must take that path off.\n";
/// How much of a file's hash is in its ETag.
const TAG_BYTES: usize = 12;
/// The name of the page itself.
pub(crate) const INDEX: &str = "index.html";
/// The name of a tournament's page, which is given out in its place for a tournament's link.
pub(crate) const TOURNAMENT: &str = "tournament.html";

/// The page's files, each by its path from the page's folder.
#[derive(Clone, Debug, Default)]
pub struct PageFiles(BTreeMap<String, PageFile>);

impl PageFiles {
    /// Starts with the game's page and a tournament's, from their templates in `web/`.
    pub fn new(game: &str, tournament: &str) -> Self {
        let page = |(name, template): (&str, &str)| {
            let html = connect4_page::fill_html(template, Catalogue::english());
            (name.to_owned(), PageFile::new(name, html.into()))
        };
        Self([(INDEX, game), (TOURNAMENT, tournament)].map(page).into())
    }

    /// Adds a file that the page needs.
    pub fn add(&mut self, path: String, contents: &'static [u8]) {
        let file = PageFile::new(&path, Bytes::from_static(contents));
        self.0.insert(path, file);
    }

    /// A name that changes with the files.
    pub(crate) fn version(&self) -> String {
        let mut hasher = crc32fast::Hasher::new();
        for file in self.0.values() {
            hasher.update(&file.contents);
        }
        format!("{:08x}", hasher.finalize())
    }

    /// The page itself.
    pub(crate) fn index(&self) -> &str {
        self.0.get(INDEX).and_then(|file| str::from_utf8(&file.contents).ok()).unwrap_or_default()
    }

    /// The answer to a `request` for `path`.
    pub(crate) fn response(&self, path: &str, request: &HeaderMap) -> Response {
        match self.0.get(path.trim_start_matches('/')) {
            Some(file) => file.response(request),
            None => (StatusCode::NOT_FOUND, NO_SUCH_FILE).into_response(),
        }
    }
}

/// One file, with what is needed to send it.
#[derive(Clone, Debug)]
pub(crate) struct PageFile {
    media_type: &'static str,
    contents: Bytes,
    /// A hash of the contents.
    tag: ETag,
    /// The contents with gzip, which are made for the first request that accepts them.
    gzipped: OnceLock<Bytes>,
}

impl PageFile {
    pub fn new(name: &str, contents: Bytes) -> Self {
        let hash = BASE64URL_NOPAD.encode(&Sha256::digest(&contents)[..TAG_BYTES]);
        // The tag is weak, because the file has the same one whether or not it is compressed.
        let tag = format!("W/\"{hash}\"").parse().expect("Base64 has no quote");
        Self { media_type: media_type(name), contents, tag, gzipped: OnceLock::new() }
    }

    pub fn response(&self, request: &HeaderMap) -> Response {
        let mut caching = HeaderMap::new();
        caching.typed_insert(self.tag.clone());
        caching.typed_insert(Vary::from(header::ACCEPT_ENCODING));
        let held = request.typed_get::<IfNoneMatch>();
        if held.is_some_and(|tags| !tags.precondition_passes(&self.tag)) {
            return (StatusCode::NOT_MODIFIED, caching).into_response();
        }
        let media_type = [(header::CONTENT_TYPE, self.media_type)];
        if !accepts_gzip(request) {
            return (caching, media_type, self.contents.clone()).into_response();
        }
        let gzipped = self.gzipped.get_or_init(|| gzip(&self.contents)).clone();
        (caching, media_type, [(header::CONTENT_ENCODING, "gzip")], gzipped).into_response()
    }
}

/// Whether `Accept-Encoding` lists gzip. `gzip` and `gzip;q=0.5` do, and `gzip;q=0` does not.
///
/// The `headers` crate lacks this header. tower-http reads it only in a layer that compresses each
/// answer anew, on the threads that carry every game's moves, whereas a [`PageFile`] is compressed
/// once.
fn accepts_gzip(request: &HeaderMap) -> bool {
    let lists = request.get_all(header::ACCEPT_ENCODING).into_iter().flat_map(HeaderValue::to_str);
    lists.flat_map(|list| list.split(',')).any(|item| {
        let (coding, weight) = item.trim().split_once(';').unwrap_or((item, ""));
        let is_refused =
            weight.split_once('=').is_some_and(|(_, number)| number.parse() == Ok(0.0));
        coding.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}

fn gzip(contents: &[u8]) -> Bytes {
    let mut gzipped = Vec::new();
    let read = GzEncoder::new(contents, Compression::default()).read_to_end(&mut gzipped);
    read.expect("it reads from memory");
    gzipped.into()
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
