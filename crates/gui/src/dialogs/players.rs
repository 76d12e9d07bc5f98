//! The choice of who plays in each seat.

use connect4_session::Command;
use connect4_session::view::SeatChoice;
use eframe::egui::{Button, Role, Ui, WidgetInfo, vec2};

/// Draws a list for each seat, and returns what was chosen.
pub(super) fn show(ui: &mut Ui, seats: &[SeatChoice; 2]) -> Option<Command> {
    ui.columns_const(|[left, right]| {
        let chosen_on_left = show_seat(left, &seats[0]);
        let chosen_on_right = show_seat(right, &seats[1]);
        chosen_on_left.or(chosen_on_right)
    })
}

fn show_seat(ui: &mut Ui, seat: &SeatChoice) -> Option<Command> {
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.label(&seat.heading);
    ui.add_space(3.0);
    let mut command = None;
    for (index, option) in seat.options.iter().enumerate() {
        let is_chosen = index == seat.chosen;
        let button = Button::new(&option.title)
            .selected(is_chosen)
            .min_size(vec2(ui.available_width(), 28.0));
        let response = ui.add(button).on_hover_text(&option.description);
        let name = format!("{}: {}", seat.heading, option.title);
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
        if response.clicked() {
            command = Some(option.command.clone());
        }
    }
    ui.add_space(3.0);
    ui.small(&seat.options[seat.chosen].description);
    command
}
