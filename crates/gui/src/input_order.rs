//! Keeps typing and moving the focus in the order in which they happened.
//!
//! The toolkit moves the focus first, and then gives a frame's letters to whatever has it. So in
//! a slow frame, the letters typed just before a click or a Tab would be lost. Here a frame's input
//! is cut where one kind follows the other, and the rest waits for the next frame.

use eframe::egui::{Context, Event, Key, Plugin, RawInput};

#[derive(Default)]
pub(crate) struct InputOrder {
    waiting: Vec<Event>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Typing,
    Pressing,
    Tab,
}

impl Plugin for InputOrder {
    fn debug_name(&self) -> &'static str {
        "input order"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        self.waiting.append(&mut input.events);
        let count = events_for_one_frame(&self.waiting);
        input.events.extend(self.waiting.drain(..count));
        if !self.waiting.is_empty() {
            context.request_repaint();
        }
    }
}

fn events_for_one_frame(events: &[Event]) -> usize {
    let mut kinds = events.iter().enumerate().filter_map(|(index, it)| Some((index, kind(it)?)));
    let Some((_, first)) = kinds.next() else { return events.len() };
    // The focus takes only one step in a frame.
    let next = kinds.find(|&(_, kind)| kind != first || kind == Kind::Tab);
    next.map_or(events.len(), |(index, _)| index)
}

fn kind(event: &Event) -> Option<Kind> {
    match event {
        Event::Key { key: Key::Tab, pressed: true, .. } => Some(Kind::Tab),
        Event::Key { pressed: true, .. }
        | Event::Text(_)
        | Event::Paste(_)
        | Event::Cut
        | Event::Ime(_) => Some(Kind::Typing),
        Event::PointerButton { .. } | Event::AccessKitActionRequest(_) => Some(Kind::Pressing),
        _ => None,
    }
}
