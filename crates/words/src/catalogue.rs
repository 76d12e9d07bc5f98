//! The messages of one language, and putting a phrase into them.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use connect4_formats::text::printable;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::Phrase;

/// The files of `locales/en`, as `build.rs` joins them.
const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

type Bundle = FluentBundle<FluentResource>;

static ENGLISH_BUNDLE: LazyLock<Bundle> = LazyLock::new(english_bundle);
static MADE_UP_BUNDLE: LazyLock<Bundle> = LazyLock::new(|| {
    let mut bundle = english_bundle();
    bundle.set_transform(Some(in_cyrillic_letters));
    bundle
});

/// The messages of one language.
#[derive(Clone, Copy)]
pub struct Catalogue {
    bundle: &'static Bundle,
    isolates_names: bool,
}

impl Catalogue {
    /// The tag of a made-up language, which is English with every Latin letter replaced. A word
    /// that still shows in Latin letters has not come from the catalogue.
    pub const MADE_UP: &str = "en-XA";

    /// The English catalogue.
    pub fn english() -> Self {
        Self { bundle: &ENGLISH_BUNDLE, isolates_names: false }
    }

    /// The catalogue for the language with this BCP 47 tag, or the English one if there is none.
    pub fn for_language(tag: &str) -> Self {
        if tag.eq_ignore_ascii_case(Self::MADE_UP) {
            Self { bundle: &MADE_UP_BUNDLE, isolates_names: false }
        } else {
            Self::english()
        }
    }

    /// The same catalogue for a browser. It puts Unicode's isolating marks around a name that is
    /// written from right to left, without which the browser would reorder the words beside it.
    pub fn isolating_names(self) -> Self {
        Self { isolates_names: true, ..self }
    }

    /// `phrase` in this language.
    pub fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Number(number) => number.to_string(),
            Phrase::Verbatim(text) if self.isolates_names && text.contains(is_right_to_left) => {
                format!("\u{2068}{}\u{2069}", printable(text))
            }
            Phrase::Verbatim(text) => printable(text),
            Phrase::Joined(separator, parts) => {
                let parts: Vec<String> = parts.iter().map(|part| self.say(part)).collect();
                parts.join(&self.say(separator))
            }
            Phrase::Message(id, arguments) => {
                let text = match id.split_once('.') {
                    Some((id, attribute)) => self.format(id, Some(attribute), arguments),
                    None => self.format(id, None, arguments),
                };
                debug_assert!(text.is_some(), "the catalogue lacks {id}");
                text.unwrap_or_else(|| id.to_string())
            }
        }
    }

    /// An attribute of the message in `phrase`, such as a button's `tip`. It is empty if the
    /// message has no such attribute.
    pub fn attribute(&self, phrase: &Phrase, name: &str) -> String {
        let Phrase::Message(id, arguments) = phrase else { return String::new() };
        self.format(id, Some(name), arguments).unwrap_or_default()
    }

    fn format(
        &self,
        id: &str,
        attribute: Option<&str>,
        arguments: &[(Cow<'static, str>, Phrase)],
    ) -> Option<String> {
        let message = self.bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let values = self.values_of(arguments);
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    }

    /// Each argument that is text is given twice: as `$player`, and as `$Player` for the start of
    /// a sentence. The second has a capital letter, unless it is someone's own text.
    fn values_of(&self, arguments: &[(Cow<'static, str>, Phrase)]) -> FluentArgs<'static> {
        let mut values = FluentArgs::new();
        for (name, phrase) in arguments {
            let name = name.replace('_', "-");
            if let Phrase::Number(number) = phrase {
                values.set(name, FluentValue::from(*number));
                continue;
            }
            let text = self.say(phrase);
            let is_verbatim = matches!(phrase, Phrase::Verbatim(_));
            values.set(
                capitalised(&name),
                if is_verbatim { text.clone() } else { capitalised(&text) },
            );
            values.set(name, text);
        }
        values
    }
}

impl Default for Catalogue {
    fn default() -> Self {
        Self::english()
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Catalogue")
    }
}

/// A phrase displays in English, which is the language of the command line and of Python.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Catalogue::english().say(self))
    }
}

fn english_bundle() -> Bundle {
    // `build.rs` has parsed the text already, and a test checks that no id stands in it twice.
    let resource = FluentResource::try_new(ENGLISH.to_owned()).unwrap_or_else(|(whole, _)| whole);
    let mut bundle = Bundle::new_concurrent(Vec::from_iter("en".parse()));
    // Fluent would isolate every argument, with marks that a terminal and the window can't draw.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    bundle
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// Whether `letter` is Hebrew, Arabic or another script that is written from right to left.
fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

fn in_cyrillic_letters(text: &str) -> Cow<'_, str> {
    let replace = |letter: char| match letter {
        'A'..='Z' | 'a'..='z' => {
            let first = if letter.is_ascii_uppercase() { 'А' } else { 'а' };
            let place = u32::from(letter.to_ascii_lowercase()) - u32::from('a');
            char::from_u32(u32::from(first) + place).unwrap_or(first)
        }
        _ => letter,
    };
    text.chars().map(replace).collect()
}
