//! The running tally of games won.

use connect4_session::{Session, words};
use eframe::egui::{Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::board::art::{self, Look};
use crate::header::fitted_text;
use crate::theme::Palette;

pub(super) fn show(ui: &mut Ui, session: &Session) {
    let (space, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::hover());
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let sides = session.sides_by_seat();
    let wins = sides.map(|side| session.wins(side));
    let score =
        fitted_text(painter, space, &format!("{} – {}", wins[0], wins[1]), 20.0, palette.text);
    for (side, outward) in sides.into_iter().zip([-1.0, 1.0]) {
        let disc =
            pos2(score.center().x + outward * (score.width() / 2.0 + 22.0), space.center().y);
        art::disc(painter, disc, 10.0, side, Look::Plain);
        let name = session.player(side).name();
        let natural = painter.layout_no_wrap(
            name.to_owned(),
            eframe::egui::FontId::proportional(15.0),
            palette.text,
        );
        let width = natural.size().x.ceil().min(space.width() / 2.0 - score.width() / 2.0 - 42.0);
        let room = Rect::from_center_size(
            disc + vec2(outward * (18.0 + width / 2.0), 0.0),
            vec2(width, 26.0),
        );
        fitted_text(painter, room, name, 15.0, palette.text);
    }
    response.widget_info(|| {
        let [left, right] = sides.map(|side| {
            format!("{} ({}) {}", session.player(side), words::colour(side), session.wins(side))
        });
        WidgetInfo::labeled(Role::Label, true, format!("Games won: {left}, {right}"))
    });
}
