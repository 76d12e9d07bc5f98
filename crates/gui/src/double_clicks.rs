//! Ignores the second click of a double click. It would drop the other player's disc, or press
//! whatever the first click has just put under the pointer.

use eframe::egui::{Context, Event, Plugin, Pos2, RawInput, Rect, Ui};

const DOUBLE_CLICK_SECONDS: f64 = 0.35;
const DOUBLE_CLICK_POINTS: f32 = 12.0;

#[derive(Default)]
pub(crate) struct DoubleClicks {
    /// The places that took every click in the last frame.
    repeaters: Vec<Rect>,
    last: Option<Press>,
}

#[derive(Clone, Copy)]
struct Press {
    place: Pos2,
    time: f64,
    is_on_repeater: bool,
    is_ignored: bool,
}

/// Lets `rect` take every click, as Undo and a box of text should. Call it in each frame.
pub(crate) fn allow(ui: &Ui, rect: Rect) {
    ui.ctx().with_plugin(|clicks: &mut DoubleClicks| clicks.repeaters.push(rect));
}

impl Plugin for DoubleClicks {
    fn debug_name(&self) -> &'static str {
        "double clicks"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        let time = input.time.unwrap_or_else(|| context.input(|last| last.time));
        let repeaters = std::mem::take(&mut self.repeaters);
        input.events.retain(|event| {
            let &Event::PointerButton { pos: place, pressed, .. } = event else { return true };
            if pressed {
                let is_on_repeater = repeaters.iter().any(|rect| rect.contains(place));
                let is_ignored = self.last.is_some_and(|last| {
                    let is_repeat = is_on_repeater && last.is_on_repeater && !last.is_ignored;
                    let is_near = place.distance(last.place) < DOUBLE_CLICK_POINTS;
                    is_near && time - last.time < DOUBLE_CLICK_SECONDS && !is_repeat
                });
                self.last = Some(Press { place, time, is_on_repeater, is_ignored });
            }
            // A release goes the same way as its press.
            !self.last.is_some_and(|last| last.is_ignored)
        });
    }
}
