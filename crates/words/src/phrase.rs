//! Something to say, before it is put into a language.

use std::borrow::Cow;
use std::path::Path;

use serde::{Deserialize, Serialize};

/// The [`Phrase`] for a message of the catalogue, with its named arguments.
///
/// Write the id as a literal. A test reads every use of this macro, and fails if the catalogue
/// lacks the message or has other arguments for it. An argument that is `red_count` here is
/// `$red-count` there.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase::message($id)$(.with(stringify!($name), $crate::Phrase::from($value)))*
    };
}

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phrase {
    /// The message with this id, and its named arguments. The id `undo.tip` stands for the
    /// attribute `tip` of the message `undo`.
    Message(Cow<'static, str>, Vec<(Cow<'static, str>, Phrase)>),
    /// A number, by which a message may choose its plural form.
    Number(i64),
    /// Text that is never translated, such as a player's name, a path, or a key by which a
    /// message chooses a variant. Anything in it that would act on a display is shown escaped.
    Verbatim(String),
    /// Several phrases, with the first one between each two of the others.
    Joined(Box<Phrase>, Vec<Phrase>),
}

impl Phrase {
    /// The message with this id. Use [`msg!`], unless the id has to be worked out.
    pub fn message(id: impl Into<Cow<'static, str>>) -> Self {
        Self::Message(id.into(), Vec::new())
    }

    /// The same message, with one more argument.
    pub fn with(mut self, name: &'static str, value: Self) -> Self {
        if let Self::Message(_, arguments) = &mut self {
            arguments.push((name.into(), value));
        }
        self
    }

    /// Whole sentences, one after another.
    pub fn sentences(sentences: Vec<Self>) -> Self {
        Self::Joined(Box::new(msg!("between-sentences")), sentences)
    }

    /// "a, b, c"
    pub fn items(items: Vec<Self>) -> Self {
        Self::Joined(Box::new(msg!("between-items")), items)
    }

    /// "a; b; c", for items that have commas of their own.
    pub fn clauses(clauses: Vec<Self>) -> Self {
        Self::Joined(Box::new(msg!("between-clauses")), clauses)
    }

    /// "a, b and c"
    pub fn list(mut items: Vec<Self>) -> Self {
        if items.len() < 2 {
            return Self::items(items);
        }
        let last = items.remove(items.len() - 1);
        msg!("list", others = Self::items(items), last = last)
    }

    /// The same words with a capital first letter, for when they are not inside a sentence.
    pub fn on_its_own(self) -> Self {
        msg!("on-its-own", text = self)
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.to_owned())
    }
}

impl From<&String> for Phrase {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<char> for Phrase {
    fn from(character: char) -> Self {
        Self::Verbatim(character.into())
    }
}

impl From<&Path> for Phrase {
    fn from(path: &Path) -> Self {
        Self::Verbatim(path.to_string_lossy().into_owned())
    }
}

/// A message chooses between its variants `[yes]` and `[no]`.
impl From<bool> for Phrase {
    fn from(is_true: bool) -> Self {
        if is_true { "yes".into() } else { "no".into() }
    }
}

macro_rules! from_number {
    ($($kind:ty),+) => {
        $(impl From<$kind> for Phrase {
            fn from(number: $kind) -> Self {
                // Fluent's numbers are floats, which would round one that is larger than this.
                i32::try_from(number)
                    .map_or_else(|_| number.to_string().into(), |it| Self::Number(it.into()))
            }
        })+
    };
}

from_number!(i64, u32, u64, usize);

impl From<i32> for Phrase {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}
