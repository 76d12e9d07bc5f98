//! The settings form.

use connect4_rules::Rules;
use connect4_session::{BoardSize, Seat, Session, Settings, Theme, words};
use eframe::egui::{Button, DragValue, Grid, Role, TextEdit, Ui, WidgetInfo, vec2};

/// Settings being edited. Nothing takes effect until they are saved.
pub(crate) struct SettingsForm {
    draft: Settings,
}

impl SettingsForm {
    pub fn new(session: &Session) -> Self {
        Self { draft: session.settings().clone() }
    }

    /// The theme on the form, which the window wears at once so that it can be judged.
    pub fn theme(&self) -> Theme {
        self.draft.theme
    }

    /// What the form holds. An empty name stands for the seat's usual one.
    pub(super) fn settings(&self) -> Settings {
        let [name1, name2] = Seat::BOTH.map(|seat| {
            let name = self.draft.names()[seat.index()].trim();
            if name.is_empty() { seat.default_name() } else { name }.to_owned()
        });
        Settings { name1, name2, ..self.draft.clone() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, session: &Session) {
        let draft = &mut self.draft;
        Grid::new("settings").num_columns(2).spacing([14.0, 8.0]).show(ui, |ui| {
            for (seat, name) in Seat::BOTH.into_iter().zip([&mut draft.name1, &mut draft.name2]) {
                let label = ui.label(format!("{}'s name", seat.default_name()));
                let field = TextEdit::singleline(name)
                    .hint_text(seat.default_name())
                    .margin(vec2(8.0, 4.0));
                ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
                ui.end_row();
            }
            stepper(ui, "Columns", &mut draft.board.columns, 1);
            stepper(ui, "Rows", &mut draft.board.rows, 1);
            stepper(ui, "Line length", &mut draft.board.connect, Rules::MIN_CONNECT);
            ui.label("Theme");
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for (theme, name) in
                    [(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")]
                {
                    ui.selectable_value(&mut draft.theme, theme, name);
                }
            });
            ui.end_row();
        });
        ui.checkbox(&mut draft.sound, "Sound");
        ui.checkbox(&mut draft.reduced_motion, "Reduced motion");
        let classic = BoardSize::from(Rules::default());
        if draft.board != classic && ui.button("Back to the classic board").clicked() {
            draft.board = classic;
        }
        if let Err(reason) = self.settings().check() {
            ui.colored_label(ui.visuals().warn_fg_color, words::sentence(reason));
        } else if self.draft.board != session.settings().board {
            ui.weak("Another board starts a new game. Undo brings this one back.");
        }
    }
}

/// A row with a number that can be typed or stepped.
fn stepper(ui: &mut Ui, name: &str, value: &mut usize, least: usize) {
    let label = ui.label(name);
    ui.horizontal(|ui| {
        let step = |ui: &mut Ui, sign: &str, verb: &str, enabled: bool| {
            let response = ui.add_enabled(enabled, Button::new(sign).min_size(vec2(32.0, 0.0)));
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Button,
                    enabled,
                    format!("{verb} {}", name.to_lowercase()),
                )
            });
            usize::from(response.clicked())
        };
        *value -= step(ui, "−", "Decrease", *value > least);
        ui.add(DragValue::new(value).range(least..=Rules::MAX_SIDE).speed(0.05))
            .labelled_by(label.id);
        *value += step(ui, "+", "Increase", *value < Rules::MAX_SIDE);
    });
    ui.end_row();
}
