//! The running tally of games won.

use connect4_session::view::{Tally, View};
use eframe::egui::{FontId, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::art::{self, Look};
use crate::theme::Palette;
use crate::widgets::fitted_text;

const HEIGHT: f32 = 26.0;
const NAME_SIZE: f32 = 15.0;

/// Draws the score in the middle, with each seat's disc and name to its side.
pub(super) fn show(ui: &mut Ui, view: &View, tally: &Tally) {
    let (space, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let painter = ui.painter();
    let colour = Palette::of(ui).text;
    let score = fitted_text(painter, space, &tally.score, 20.0, colour);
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
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &tally.description));
}
