//! Building a dialog's contents, one field at a time.

use connect4_rules::Rules;
use connect4_session::{Command, DialogCommand, FieldId, Values};
use connect4_words::{Phrase, msg};

use crate::scene::Scene;
use crate::{Action, ActionButton, Button, Choice, DialogRole, Field, Tone};

/// A dialog's title, fields and buttons. Each method that is named for a field adds one.
pub(super) struct Contents<'a> {
    pub scene: &'a Scene<'a>,
    /// What the session holds for the fields that have an id.
    pub values: &'a Values,
    pub role: DialogRole,
    pub title: Phrase,
    pub fields: Vec<Field>,
    /// What to warn of, unless the form has a problem or a refusal to show.
    pub warning: Option<Phrase>,
    /// The buttons at the foot. A dialog has only Close until it is given others.
    pub buttons: Vec<(DialogCommand, Phrase)>,
}

impl<'a> Contents<'a> {
    pub fn new(scene: &'a Scene<'a>, values: &'a Values) -> Self {
        Self {
            scene,
            values,
            role: DialogRole::Form,
            title: "".into(),
            fields: Vec::new(),
            warning: None,
            buttons: vec![(DialogCommand::Close, msg!("close"))],
        }
    }

    /// Gives the dialog a button that confirms it, and one that closes it.
    pub fn confirm_or_close(&mut self, confirm: Phrase, close: Phrase) {
        self.buttons = vec![(DialogCommand::Confirm, confirm), (DialogCommand::Close, close)];
    }

    /// Makes the dialog a question. The answer that loses nothing comes first, and so gets Enter.
    pub fn question(&mut self, at_stake: Phrase, go_ahead: Phrase, keep: Phrase) {
        self.role = DialogRole::Question;
        self.paragraph(at_stake);
        self.buttons = vec![(DialogCommand::Close, keep), (DialogCommand::Confirm, go_ahead)];
    }

    pub fn heading(&mut self, text: Phrase) {
        self.fields.push(Field::Heading(self.scene.say(text)));
    }

    pub fn paragraph(&mut self, text: Phrase) {
        self.remark(Some(text), Tone::Plain);
    }

    /// A paragraph that may have nothing to say just now.
    pub fn remark(&mut self, text: Option<Phrase>, tone: Tone) {
        let text = text.map(|text| self.scene.say(text)).unwrap_or_default();
        self.fields.push(Field::Paragraph(text, tone));
    }

    pub fn text(&mut self, id: FieldId, label: Phrase, placeholder: Phrase) {
        self.fields.push(Field::Text {
            id,
            label: self.scene.say(label),
            value: self.values.text(id).to_owned(),
            placeholder: self.scene.say(placeholder),
        });
    }

    /// The message of the `label` needs the attributes `less` and `more`.
    pub fn number(&mut self, id: FieldId, label: Phrase, range: [usize; 2]) {
        let step_labels = ["less", "more"].map(|name| self.scene.attribute(&label, name));
        debug_assert!(!step_labels.contains(&String::new()), "{label:?} lacks .less or .more");
        self.fields.push(Field::Number {
            id,
            step_labels,
            label: self.scene.say(label),
            value: self.values.number(id),
            range,
        });
    }

    /// The three numbers of a board.
    pub fn board(&mut self) {
        self.number(FieldId::Columns, msg!("board-columns"), [1, Rules::MAX_SIDE]);
        self.number(FieldId::Rows, msg!("board-rows"), [1, Rules::MAX_SIDE]);
        self.number(FieldId::Connect, msg!("board-connect"), [Rules::MIN_CONNECT, Rules::MAX_SIDE]);
    }

    pub fn switch(&mut self, id: FieldId, label: Phrase) {
        self.fields.push(Field::Switch {
            id,
            label: self.scene.say(label),
            is_on: self.values.is_on(id),
        });
    }

    /// An option's message may have a `tip`.
    pub fn choice(&mut self, id: FieldId, label: Phrase, options: &[Phrase]) -> &mut Choice {
        let chosen = self.values.place(id, options.len());
        self.fields.push(Field::Choice(Choice {
            id,
            label: self.scene.say(label),
            options: options.iter().map(|it| self.scene.say(it.clone().on_its_own())).collect(),
            chosen,
            tips: options.iter().map(|it| self.scene.attribute(it, "tip")).collect(),
            is_suggested: false,
        }));
        match self.fields.last_mut() {
            Some(Field::Choice(choice)) => choice,
            _ => unreachable!("a choice has just been added"),
        }
    }

    pub fn menu(&mut self, buttons: Vec<Button>) {
        self.fields.push(Field::List { buttons, is_menu: true });
    }

    pub fn list(&mut self, buttons: Vec<Button>) {
        self.fields.push(Field::List { buttons, is_menu: false });
    }

    pub fn table(&mut self, rows: Vec<[Phrase; 2]>, keys_heading: Option<Phrase>) {
        let rows = rows.into_iter().map(|row| row.map(|it| self.scene.say(it))).collect();
        self.fields
            .push(Field::Table { rows, keys_heading: keys_heading.map(|it| self.scene.say(it)) });
    }

    pub fn actions(&mut self, buttons: Vec<ActionButton>) {
        self.fields.push(Field::Actions(buttons));
    }

    /// Folds away the fields that `add` adds, under this `summary`.
    pub fn fold(&mut self, summary: Phrase, add: impl FnOnce(&mut Self)) {
        let start = self.fields.len();
        add(self);
        let fields = self.fields.split_off(start);
        let is_open =
            self.scene.session.shared().dialogs.front_form().is_some_and(|it| it.is_unfolded);
        self.fields.push(Field::Fold { is_open, summary: self.scene.say(summary), fields });
    }

    /// A button for [`actions`](Self::actions), or for an entry.
    pub fn action(&self, label: Phrase, action: Action) -> ActionButton {
        ActionButton { label: self.scene.say(label), key: None, action }
    }

    /// One that only sends a command.
    pub fn sending(&self, label: Phrase, command: impl Into<Command>) -> ActionButton {
        self.action(label, Action::Send(command.into()))
    }
}
