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
    /// The checkpoint with its round's fields at the top, as the releases so far have had them.
    fn released_checkpoint(&self) -> Value {
        let mut fields =
            self.checkpoint.as_str().unwrap().parse::<Value>().unwrap()["round"].take();
        fields["activity"] = json!("Playing");
        fields
    }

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
    let mut fields = browser.released_checkpoint();
    fields.as_object_mut().unwrap().remove("kept").unwrap();
    fields["is_counted"] = json!(true);
    browser.checkpoint = json!(fields.to_string());
    browser.visit([json!("Undo")]);
    browser.visit(drops("32"));
    assert_eq!(browser.progress, before);
}

#[test]
fn undo_and_redo_reach_as_far_after_a_reload() {
    let mut browser = Browser::default();
    browser.visit(drops("445"));
    browser.visit([json!("Undo")]);
    browser.visit([json!("Redo")]);
    assert!(browser.checkpoint.as_str().unwrap().contains("moves: 445"));
}

#[test]
fn a_game_by_message_in_the_last_releases_checkpoint_is_still_one() {
    let mut browser = Browser::default();
    browser.visit(drops("44"));
    let mut fields = browser.released_checkpoint();
    fields["own_side"] = json!(connect4_rules::Side::First);
    browser.checkpoint = json!(fields.to_string());
    browser.visit([]);
    assert!(browser.checkpoint.as_str().unwrap().contains("message: 1 0"));
}
