//! What a page keeps through a reload.

use connect4_page::{HostFacts, PageSession};
use serde_json::{Value, json};

/// What the browser has stored.
#[derive(Default)]
struct Browser {
    checkpoint: Value,
    progress: Value,
}

impl Browser {
    /// Loads the page and sends `commands`.
    fn visit(&mut self, commands: impl IntoIterator<Item = Value>) {
        let mut page = PageSession::new(HostFacts::default());
        let Self { checkpoint, progress } = self;
        let start =
            json!({"checkpoint": checkpoint, "progress": progress, "unfinished": [], "query": ""});
        let inputs = commands.into_iter().map(|it| json!({"Input": {"Command": {"Board": it}}}));
        for message in [json!({"Start": start})].into_iter().chain(inputs) {
            page.receive(&message.to_string()).unwrap();
            let update = &page.take_messages().pop().unwrap().parse::<Value>().unwrap()["Update"];
            self.checkpoint = update["checkpoint"].clone();
            let files = update["tasks"].as_array().unwrap().iter().map(|it| &it["StoreFile"]);
            for file in files.filter(|file| file["name"] == "progress") {
                self.progress = file["text"].clone();
            }
        }
    }
}

fn drops(moves: &str) -> impl Iterator<Item = Value> {
    moves.bytes().map(|digit| json!({"Drop": digit - b'1'}))
}

#[test]
fn an_ending_that_is_undone_after_a_reload_gives_way_to_the_next() {
    let mut straight = Browser::default();
    straight.visit(drops("12121232"));
    let mut browser = Browser::default();
    browser.visit(drops("1212121"));
    browser.visit([json!("Undo")]);
    browser.visit(drops("32"));
    browser.visit([]);
    assert_eq!(browser.progress, straight.progress);
}

#[test]
fn a_game_that_the_first_release_counted_keeps_its_one_result() {
    let mut browser = Browser::default();
    browser.visit(drops("1212121"));
    let before = browser.progress.clone();
    let mut fields: Value = browser.checkpoint.as_str().unwrap().parse().unwrap();
    fields.as_object_mut().unwrap().remove("kept").unwrap();
    fields["is_counted"] = json!(true);
    browser.checkpoint = json!(fields.to_string());
    browser.visit([json!("Undo")]);
    browser.visit(drops("32"));
    assert_eq!(browser.progress, before);
}
