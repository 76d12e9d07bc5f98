//! The running tally of games won and any clocks. A game by link also shows who is there.

use connect4_session::Command;
use connect4_view::{PlayerState, Tally, View};
use eframe::egui::{
    Align2, Color32, FontId, Pos2, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};

use crate::art::{self, Look};
use crate::theme::Palette;
use crate::widgets::fitted_text;

const HEIGHT: f32 = 26.0;
const NAME_SIZE: f32 = 15.0;
const PRESENT: Color32 = Color32::from_rgb(0x1f, 0xa8, 0x55);

/// Draws the score in the middle, with each seat's disc and name to its side. Returns what a click
/// on them asks for.
pub(super) fn show(ui: &mut Ui, view: &View, tally: &Tally, score_scale: f32) -> Option<Command> {
    let (space, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let painter = ui.painter();
    let colour = Palette::of(ui).text;
    fitted_text(painter, space, &tally.score, 20.0 * score_scale, colour);
    // The discs and the names stay where they are while the score swells.
    let score = fitted_text(painter, space, &tally.score, 20.0, Color32::TRANSPARENT);
    let most_name_width = (space.width() - score.width()) / 2.0 - 42.0;
    for (disc_colour, outward) in tally.colours.into_iter().zip([-1.0, 1.0]) {
        let disc = score.center() + vec2(outward * (score.width() / 2.0 + 22.0), 0.0);
        art::disc(painter, disc, 10.0, disc_colour, Look::Plain);

        let name = &view.player(disc_colour).name;
        let natural = painter.layout_no_wrap(name.clone(), FontId::proportional(NAME_SIZE), colour);
        let width = natural.size().x.ceil().min(most_name_width);
        let centre = disc + vec2(outward * (18.0 + width / 2.0), 0.0);
        fitted_text(
            painter,
            Rect::from_center_size(centre, vec2(width, HEIGHT)),
            name,
            NAME_SIZE,
            colour,
        );
    }
    if let Some(states) = &tally.states {
        let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
        let (left, right) = row.split_left_right_at_fraction(0.5);
        show_state(ui, &states[0], left.right_center(), -1.0);
        show_state(ui, &states[1], right.left_center(), 1.0);
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &tally.description));

    let button = tally.button.as_ref()?;
    let area = Rect::from_center_size(space.center(), vec2(space.width().min(360.0), HEIGHT));
    let response = ui.interact(area, response.id.with("names"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &button.label));
    if response.hovered() || response.has_focus() {
        ui.painter().rect_stroke(area, 8.0, (1.0, Palette::of(ui).accent), StrokeKind::Inside);
    }
    response.on_hover_text(&button.tip).clicked().then(|| button.command.clone())
}

/// Draws a seat's clock and whether its player is there, `outward` from the `middle` of their row.
fn show_state(ui: &Ui, state: &PlayerState, middle: Pos2, outward: f32) {
    let painter = ui.painter();
    let palette = Palette::of(ui);
    let mut distance = 48.0;
    if let Some(clock) = &state.clock {
        let face =
            Rect::from_center_size(middle + vec2(outward * 46.0, 0.0), vec2(76.0, HEIGHT - 2.0));
        let fill = if clock.is_running { palette.board } else { palette.raised };
        let ink = if clock.is_running { Color32::WHITE } else { palette.text };
        painter.rect_filled(face, 6.0, fill);
        fitted_text(painter, face, &clock.text, 17.0, ink);
        distance = 100.0;
    }
    if state.presence.is_empty() {
        return;
    }
    let dot = middle + vec2(outward * distance, 0.0);
    if state.is_present {
        painter.circle_filled(dot, 4.5, PRESENT);
    } else {
        painter.circle_stroke(dot, 4.0, (1.2, palette.faint_text));
    }
    let anchor = if outward < 0.0 { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
    let place = dot + vec2(outward * 10.0, 0.0);
    painter.text(place, anchor, &state.presence, FontId::proportional(13.0), palette.faint_text);
}
