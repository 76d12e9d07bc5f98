//! The English catalogue and the code agree: each has what the other needs, and no more.

mod code;
mod messages;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use connect4_session::LESSONS;
use connect4_words::Phrase;
use connect4_words::coach::puzzles::{TaskWords, lesson_title};
use walkdir::WalkDir;

use crate::code::{Code, Use};
use crate::messages::Messages;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

static ENGLISH: LazyLock<Messages> = LazyLock::new(|| {
    Messages::parse(&Vec::from_iter(files("locales/en", "ftl").into_iter().map(|(_, text)| text)))
});

static WORKSPACE: LazyLock<Code> = LazyLock::new(|| {
    let mut code = Code::default();
    for (path, source) in [files("crates", "rs"), files("src", "rs")].concat() {
        if path.starts_with("src/") || path.split('/').nth(2) == Some("src") {
            code.add_file(&path, &source);
        }
    }
    code.uses.extend(lesson_uses());
    code
});

/// The path and the text of each file under `folder` that has this `extension`.
fn files(folder: &str, extension: &str) -> Vec<(String, String)> {
    let entries = WalkDir::new(Path::new(ROOT).join(folder)).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    let read = |path: &Path| {
        let name = path.strip_prefix(ROOT).unwrap().to_string_lossy().replace('\\', "/");
        (name, fs::read_to_string(path).unwrap())
    };
    paths.filter(|path| path.extension() == Some(extension.as_ref())).map(|it| read(&it)).collect()
}

/// The phrases of every lesson, whose ids are worked out as the program runs.
fn lesson_uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for lesson in LESSONS {
        let tasks = (0..lesson.tasks.len()).map(|task| TaskWords::of(lesson.id, task));
        let phrases =
            tasks.flat_map(|TaskWords { question, nudge, moral }| [question, nudge, moral]);
        for phrase in phrases.chain([lesson_title(lesson.id)]) {
            let Phrase::Message(id, arguments) = phrase else { panic!("{phrase:?}") };
            let mut arguments = Vec::from_iter(arguments.iter().map(|(name, _)| name.to_string()));
            arguments.sort();
            uses.push(Use { place: format!("the lesson {}", lesson.id), id: id.into(), arguments });
        }
    }
    uses
}

/// The texts that the code or another message asks for, and that the catalogue lacks.
fn missing(messages: &Messages, code: &Code) -> Vec<String> {
    let mut wanted = Vec::from_iter(code.uses.iter().map(|used| (&used.place, &used.id)));
    for (id, text) in &messages.texts {
        wanted.extend(text.references.iter().map(|reference| (id, reference)));
    }
    wanted.retain(|(_, id)| !messages.texts.contains_key(*id));
    wanted.into_iter().map(|(place, id)| format!("{place}: {id}")).collect()
}

/// The phrases that have more arguments than their message uses, or fewer.
fn wrong_arguments(messages: &Messages, code: &Code) -> Vec<String> {
    let mut faults = Vec::new();
    for Use { place, id, arguments } in &code.uses {
        let needed = messages.arguments_of(id);
        if messages.texts.contains_key(id) && needed != Vec::from_iter(arguments) {
            faults.push(format!("{place}: {id} needs {needed:?}, and is given {arguments:?}"));
        }
    }
    faults
}

/// The texts that nothing can show.
fn unused(messages: &Messages, code: &Code) -> Vec<String> {
    let mut shown = BTreeSet::new();
    let mut named = BTreeSet::new();
    for used in &code.uses {
        shown.extend(messages.reachable_from(&used.id));
        named.insert(&used.id);
    }
    named.extend(messages.texts.values().flat_map(|text| &text.references));
    // An attribute comes with its message, but shows only if something asks for it by name.
    let is_asked_for = |id: &String| match id.split_once('.') {
        Some((_, name)) => named.contains(id) || code.literals.contains(&format!("{name:?}")),
        None => true,
    };
    let is_used = |id: &String| shown.contains(id.as_str()) && is_asked_for(id);
    messages.texts.keys().filter(|id| !is_used(id)).cloned().collect()
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "there are {}:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn no_message_or_attribute_is_missing() {
    assert_none(&missing(&ENGLISH, &WORKSPACE));
}

#[test]
fn every_phrase_has_the_arguments_that_its_message_uses() {
    assert_none(&wrong_arguments(&ENGLISH, &WORKSPACE));
}

#[test]
fn no_id_is_defined_twice() {
    assert_none(&ENGLISH.repeated);
}

#[test]
fn no_message_or_attribute_is_unused() {
    assert_none(&unused(&ENGLISH, &WORKSPACE));
}

/// Any other id that is worked out needs a list like `lesson_uses`, or it would go unchecked.
#[test]
fn only_the_ids_of_lessons_are_worked_out() {
    let (lessons, the_macro) = ("crates/words/src/coach/puzzles.rs", "crates/words/src/phrase.rs");
    assert_eq!(WORKSPACE.computed_ids, [lessons, lessons, the_macro]);
}

#[test]
fn each_check_finds_its_fault_and_no_other() {
    let first = "
title = Connect { $line-length }
greet = { $Player } plays { title }
    .tip = Press { $key }
    .tpi = A slip
broken = { gone } { greet.gone }
spare = Only { spare-part } uses this
spare-part = part
twice = One
";
    let second = "twice = Two\nhelp = Help\n    .tip = One\n    .tip = Two\n";
    let messages = Messages::parse(&[first.to_owned(), second.to_owned()]);
    let mut code = Code::default();
    let source = r#"// msg!("in-a-comment")
        vec![msg!("greet", player = msg!("twice"), line_length = f::<A, B>(1, 2), key = k,)];
        msg!("greet", player = p, key = k);
        msg!("greet.tip", key = k, extra = 1);
        (msg!("absent"), msg!("title.absent"), msg!("broken"), attribute(msg!("help"), "tip"));
        Phrase::message(id);"#;
    code.add_file("a.rs", source);

    assert_eq!(messages.repeated, ["twice", "help.tip"]);
    assert_eq!(
        missing(&messages, &code),
        ["a.rs:5: absent", "a.rs:5: title.absent", "broken: gone", "broken: greet.gone"]
    );
    assert_eq!(
        wrong_arguments(&messages, &code),
        [
            r#"a.rs:3: greet needs ["key", "line_length", "player"], and is given ["key", "player"]"#,
            r#"a.rs:4: greet.tip needs ["key"], and is given ["extra", "key"]"#,
        ]
    );
    assert_eq!(unused(&messages, &code), ["greet.tpi", "spare", "spare-part"]);
    assert_eq!(code.computed_ids, ["a.rs"]);
}
