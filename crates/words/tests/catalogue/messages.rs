//! The messages that Fluent files define, and what each needs.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// One text of the catalogue: a message's own value, or one of its attributes.
#[derive(Default)]
pub struct Text {
    /// The variables that it shows or chooses by, spelled as `msg!` spells them.
    variables: BTreeSet<String>,
    /// The ids of the texts that it includes, as `{ game-title }` does.
    pub references: Vec<String>,
}

/// A whole catalogue.
#[derive(Default)]
pub struct Messages {
    /// By id, which is `undo` for a message's value and `undo.tip` for its attribute.
    pub texts: BTreeMap<String, Text>,
    /// The ids that are defined more than once.
    pub repeated: Vec<String>,
}

impl Messages {
    /// The catalogue that these Fluent `files` make together.
    pub fn parse(files: &[String]) -> Self {
        let mut messages = Self::default();
        let mut names = BTreeSet::new();
        for file in files {
            for entry in fluent_syntax::parser::parse(file.as_str()).unwrap().body {
                let Entry::Message(message) = entry else { continue };
                let name = message.id.name;
                if !names.insert(name) {
                    messages.repeated.push(name.to_owned());
                    continue;
                }
                if let Some(value) = &message.value {
                    messages.define(name.to_owned(), value);
                }
                for attribute in &message.attributes {
                    messages.define(format!("{name}.{}", attribute.id.name), &attribute.value);
                }
            }
        }
        messages
    }

    fn define(&mut self, id: String, pattern: &Pattern<&str>) {
        let mut text = Text::default();
        text.add_pattern(pattern);
        if self.texts.insert(id.clone(), text).is_some() {
            self.repeated.push(id);
        }
    }

    /// The ids of the texts that a phrase with this `id` can show: its own, its attributes, and
    /// whatever those include.
    pub fn reachable_from(&self, id: &str) -> BTreeSet<&str> {
        let is_own = |other: &&str| *other == id || other.split('.').next() == Some(id);
        let mut waiting: Vec<&str> = self.texts.keys().map(String::as_str).filter(is_own).collect();
        let mut reached = BTreeSet::new();
        while let Some(id) = waiting.pop() {
            if let Some(text) = self.texts.get(id)
                && reached.insert(id)
            {
                waiting.extend(text.references.iter().map(String::as_str));
            }
        }
        reached
    }

    /// The arguments that a phrase with this `id` must have, in alphabetical order.
    pub fn arguments_of(&self, id: &str) -> Vec<&String> {
        let texts = self.reachable_from(id).into_iter().map(|id| &self.texts[id]);
        BTreeSet::from_iter(texts.flat_map(|text| &text.variables)).into_iter().collect()
    }
}

impl Text {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                // Both `$red-count` and `$Red-count` come from the argument `red_count`.
                assert!(!id.name.contains('_'), "write ${} with a hyphen", id.name);
                let (initial, rest) = id.name.split_at(1);
                self.variables.insert(initial.to_lowercase() + &rest.replace('-', "_"));
            }
            InlineExpression::MessageReference { id, attribute } => {
                let suffix = attribute.as_ref().map(|attribute| format!(".{}", attribute.name));
                self.references.push(id.name.to_owned() + &suffix.unwrap_or_default());
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            other => panic!("these tests can't yet follow a term or a function: {other:?}"),
        }
    }
}
