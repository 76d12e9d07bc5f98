//! The choice of who plays in each seat.

use connect4_session::{Controller, Session, Settings};
use eframe::egui::{Button, Role, Ui, WidgetInfo, vec2};

/// The choice being made. Nothing takes effect until it is confirmed.
pub(crate) struct PlayersForm {
    chosen: [Controller; 2],
}

impl PlayersForm {
    pub fn new(session: &Session) -> Self {
        Self { chosen: session.settings().controllers() }
    }

    pub(super) fn settings(&self, session: &Session) -> Settings {
        let [player1, player2] = self.chosen;
        Settings { player1, player2, ..session.settings().clone() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, session: &Session) {
        ui.columns(2, |columns| {
            for ((ui, chosen), heading) in
                columns.iter_mut().zip(&mut self.chosen).zip(session.seat_headings())
            {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.label(&heading);
                ui.add_space(3.0);
                for controller in Controller::all() {
                    let (title, is_chosen) = (controller.title(), *chosen == controller);
                    let button = Button::new(&title)
                        .selected(is_chosen)
                        .min_size(vec2(ui.available_width(), 28.0));
                    let response = ui.add(button).on_hover_text(controller.description());
                    response.widget_info(|| {
                        WidgetInfo::selected(
                            Role::RadioButton,
                            true,
                            is_chosen,
                            format!("{heading}: {title}"),
                        )
                    });
                    if response.clicked() {
                        *chosen = controller;
                    }
                }
                ui.add_space(3.0);
                ui.small(chosen.description());
            }
        });
    }
}
