//! The window's size: within the screen, and larger for large text or for the coach's panel, so
//! that the board keeps its size.

use eframe::egui::{Context, Vec2, ViewportCommand, vec2};

use crate::coach;

/// A window that is this much wider than it is high has room for the panel already.
const SPARE_WIDTH: f32 = 120.0;
/// A size this near to the one that was asked for is taken to be it.
const TOLERANCE: f32 = 3.0;

/// How much of the screen a new window may take. The rest is for its title and the desktop's bars.
const SHARE_OF_SCREEN: f32 = 0.88;

#[derive(Default)]
pub(crate) struct WindowSize {
    /// The size before the panel opened, while it is open.
    without_panel: Option<Vec2>,
    has_met_screen: bool,
    /// The size of text that it was last set for, as a percentage.
    text_percent: Option<u8>,
    /// The size in points to take, once a new scale is in force.
    next_size: Option<Vec2>,
    /// The size that the screen had no room for at this scale, and the one that it got.
    cut_down: Option<(Vec2, Vec2)>,
}

impl WindowSize {
    /// Shrinks a new window that is too large for its screen, once that is known.
    pub fn fit_screen(&mut self, context: &Context) {
        let screen = context.input(|input| input.viewport().monitor_size);
        let Some(screen) = screen.filter(|_| !self.has_met_screen) else { return };
        self.has_met_screen = true;
        let size = context.content_rect().size();
        let scale = (screen * SHARE_OF_SCREEN / size).min_elem();
        if scale < 1.0 {
            context.send_viewport_cmd(ViewportCommand::InnerSize(size * scale));
        }
    }

    /// Scales everything with the text. The window grows or shrinks with it, as far as its screen
    /// allows.
    pub fn follow_text_size(&mut self, context: &Context, percent: u8) {
        let scale = f32::from(percent) / 100.0;
        if self.text_percent.replace(percent).unwrap_or(100) != percent {
            let size = context.content_rect().size();
            let unresized = self.cut_down.filter(|(_, got)| (*got - size).length() < TOLERANCE);
            let wanted = unresized.map_or(size, |(wanted, _)| wanted);
            let screen = context.input(|input| input.viewport().monitor_size);
            let room = screen.map(|it| it * SHARE_OF_SCREEN * context.zoom_factor() / scale);
            let fitted = wanted.min(room.unwrap_or(wanted));
            self.cut_down = Some((wanted, fitted));
            self.next_size = Some(fitted);
            context.set_zoom_factor(scale);
        } else if let Some(size) = self
            .next_size
            .take_if(|_| context.current_pass_index() == 0 && context.zoom_factor() == scale)
        {
            // Sizes are in points, so this must wait until the toolkit counts in the new ones.
            context.send_viewport_cmd(ViewportCommand::InnerSize(size));
        }
        if self.next_size.is_some() {
            context.request_repaint();
        }
    }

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
