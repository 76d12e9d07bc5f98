//! Widens a narrow window for the coach's panel, so that the board keeps its size.

use eframe::egui::{Context, Vec2, ViewportCommand, vec2};

use crate::coach;

/// A window that is this much wider than it is high has room for the panel already.
const SPARE_WIDTH: f32 = 120.0;
/// A size this near to the one that was asked for is taken to be it.
const TOLERANCE: f32 = 3.0;

#[derive(Default)]
pub(crate) struct WindowSize {
    /// The size before the panel opened, while it is open.
    without_panel: Option<Vec2>,
}

impl WindowSize {
    /// Adds room when the panel opens. When it closes, gives the room back, unless the
    /// player has resized the window since.
    pub fn follow_panel(&mut self, context: &Context, is_panel_open: bool) {
        let size = context.content_rect().size();
        let panel = vec2(coach::WIDTH, 0.0);
        match self.without_panel {
            None if is_panel_open => {
                self.without_panel = Some(size);
                let screen = context.input(|input| input.viewport().monitor_size);
                let fits_screen = screen.is_some_and(|screen| size.x + panel.x <= screen.x);
                if fits_screen && size.x < size.y + SPARE_WIDTH {
                    context.send_viewport_cmd(ViewportCommand::InnerSize(size + panel));
                }
            }
            Some(before) if !is_panel_open => {
                self.without_panel = None;
                if (before + panel - size).length() < TOLERANCE {
                    context.send_viewport_cmd(ViewportCommand::InnerSize(before));
                }
            }
            None | Some(_) => {}
        }
    }
}
