//! The words that the page shows without a view: in its HTML, and in its own banners.

use connect4_words::{Catalogue, Phrase, msg};
use serde::Serialize;

/// What the page's scripts say by themselves.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Labels {
    title: String,
    board: String,
    moves: String,
    dismiss: String,
    storage_full: String,
    storage_forbidden: String,
    backup_loaded: String,
    cannot_start: String,
    waiting: String,
    reconnecting: String,
    reconnecting_timed: String,
    reconnecting_tournament: String,
    server_full: String,
    not_understood: String,
    long_message: String,
}

impl Labels {
    pub(crate) fn in_language(catalogue: Catalogue) -> Self {
        let say = |phrase: Phrase| catalogue.say(&phrase);
        Self {
            title: say(msg!("game-title")),
            board: say(msg!("page-board")),
            moves: say(msg!("page-moves")),
            dismiss: say(msg!("page-dismiss")),
            storage_full: say(msg!("page-storage-full")),
            storage_forbidden: say(msg!("page-storage-forbidden")),
            backup_loaded: say(msg!("page-backup-loaded")),
            cannot_start: say(msg!("page-cannot-start")),
            waiting: say(msg!("page-waiting")),
            reconnecting: say(msg!("page-reconnecting")),
            reconnecting_timed: say(msg!("page-reconnecting-timed")),
            reconnecting_tournament: say(msg!("page-reconnecting-tournament")),
            server_full: say(msg!("page-server-full")),
            not_understood: say(msg!("page-not-understood")),
            long_message: say(msg!("page-long-message")),
        }
    }
}

/// A page such as `web/index.html`, with words in place of each `{{name}}`. The page holds its [`Labels`] too,
/// since it needs some of them when no host answers.
pub fn fill_html(template: &str, catalogue: Catalogue) -> String {
    let labels = serde_json::to_string(&Labels::in_language(catalogue)).expect("it is plain data");
    // No text in a script element may look like its end.
    let mut html = template.replace("\"{{labels}}\"", &labels.replace('<', "\\u003c"));
    for (place, phrase) in [
        ("{{title}}", msg!("game-title")),
        ("{{description}}", msg!("page-description")),
        ("{{needs-script}}", msg!("page-needs-script")),
        ("{{needs-host}}", msg!("page-needs-host")),
        ("{{old-browser}}", msg!("page-old-browser")),
    ] {
        let text = catalogue.say(&phrase);
        html = html.replace(place, &html_escape::encode_double_quoted_attribute(&text));
    }
    html
}
