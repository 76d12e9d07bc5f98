//! The coach's panel, for study and for puzzles.

mod graph;

use connect4_rules::Side;
use connect4_session::coach::Review;
use connect4_session::{Coaching, Command, Session, words};
use eframe::egui::accesskit::Live;
use eframe::egui::{Button, Frame, Panel, RichText, Role, ScrollArea, Ui, WidgetInfo, vec2};

use crate::theme::Palette;

/// The panel's width beside the board.
pub(crate) const WIDTH: f32 = 340.0;
/// In a narrower window it goes under the board.
const LEAST_WINDOW_WIDTH: f32 = 620.0;

/// Draws the panel, and returns what was chosen in it.
pub(crate) fn show(ui: &mut Ui, session: &Session, coaching: &Coaching) -> Option<Command> {
    let room = ui.available_size();
    let is_beside = room.x >= LEAST_WINDOW_WIDTH;
    let panel = if is_beside {
        Panel::right("coach beside").exact_size(WIDTH.min(room.x * 0.45))
    } else {
        Panel::bottom("coach under").exact_size(room.y * 0.38)
    };
    let mut chosen = None;
    panel.resizable(false).frame(Frame::new().fill(Palette::of(ui).surface).inner_margin(14)).show(
        ui,
        |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                // Beside the board, what changes with each step comes last, so that nothing
                // moves under the pointer. Under it, there is only room to see what comes first.
                chosen = if is_beside {
                    overview(ui, session).or(advice(ui, coaching))
                } else {
                    advice(ui, coaching).or(overview(ui, session))
                };
            });
        },
    );
    chosen
}

/// The review: its graph, how each player did, and the moves.
fn overview(ui: &mut Ui, session: &Session) -> Option<Command> {
    let review = session.review().filter(|review| !review.moves.is_empty())?;
    let on_graph = graph::show(ui, session, &review);
    for line in review.summary(session.voice()) {
        ui.label(RichText::new(line).size(14.0));
    }
    let in_list = moves(ui, session, &review);
    ui.separator();
    on_graph.or(in_list).map(Command::GoTo)
}

fn advice(ui: &mut Ui, coaching: &Coaching) -> Option<Command> {
    let heading =
        ui.label(RichText::new(&coaching.heading).size(18.0).color(Palette::of(ui).accent));
    for label in [heading, ui.label(&coaching.text)] {
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
    }
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for &(name, command) in &coaching.choices {
            let key = command.key().unwrap_or_default().to_ascii_uppercase();
            if ui.button(name).on_hover_text(format!("Key: {key}")).clicked() {
                chosen = Some(command);
            }
        }
    });
    chosen
}

/// The move list, and the move that was clicked in it, from 1.
fn moves(ui: &mut Ui, session: &Session, review: &Review<'_>) -> Option<usize> {
    let mut chosen = None;
    ScrollArea::vertical().id_salt("moves").max_height(132.0).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) =
                (vec2(2.0, 2.0), vec2(1.0, 1.0));
            ui.spacing_mut().interact_size.y = 23.0;
            for ((&column, judgement), place) in
                session.played().moves().iter().zip(&review.moves).zip(1..)
            {
                let (number, side, verdict) = (
                    session.notation().number(column),
                    Side::after(place - 1),
                    judgement.map(|it| it.verdict),
                );
                let mut text =
                    RichText::new(format!("{number}{}", judgement.map_or("", |it| it.sign())))
                        .size(14.0);
                let is_here = place == session.place();
                if side == Side::Second && !is_here {
                    text = text.color(Palette::of(ui).red_text);
                }
                let button = Button::new(text).selected(is_here).min_size(vec2(29.0, 23.0));
                let response = ui.add(button.frame_when_inactive(
                    is_here || judgement.is_some_and(|it| it.is_instructive()),
                ));
                let name = format!(
                    "Move {place}: {} in column {number}, {}",
                    words::colour(side),
                    verdict.map_or("not yet judged", |it| it.name())
                );
                response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_here, &name));
                if response.on_hover_text(&name).clicked() {
                    chosen = Some(place);
                }
            }
        });
    });
    chosen
}
