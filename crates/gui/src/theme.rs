//! Colours and type, for light and dark.

use connect4_formats::Theme;
use eframe::egui::{
    self, Color32, Context, CornerRadius, FontId, Stroke, TextStyle, ThemePreference, Ui, vec2,
};

pub(crate) const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The colour of winning discs' rings.
pub(crate) const GOLD: Color32 = rgb(0xffd23f);

/// The colour of a win, and of the best move.
pub(crate) const GREEN: Color32 = rgb(0x11853f);

/// The colours that differ between the themes.
pub(crate) struct Palette {
    pub background: Color32,
    pub surface: Color32,
    pub raised: Color32,
    pub raised_hover: Color32,
    pub text: Color32,
    pub faint_text: Color32,
    pub accent: Color32,
    pub warning: Color32,
    /// Text that stands for the red side.
    pub red_text: Color32,
    pub board: Color32,
    pub board_edge: Color32,
    /// Light in both themes, so that an empty slot is never taken for a black disc.
    pub slot: Color32,
}

pub(crate) const LIGHT: Palette = Palette {
    background: rgb(0xf4f6fa),
    surface: rgb(0xffffff),
    raised: rgb(0xe2e7f0),
    raised_hover: rgb(0xc9d8f5),
    text: rgb(0x11151d),
    faint_text: rgb(0x434c5e),
    accent: rgb(0x1d5bd0),
    warning: rgb(0xa83a00),
    red_text: rgb(0xc01c16),
    board: rgb(0x2a6be0),
    board_edge: rgb(0x1a4aa8),
    slot: rgb(0xedf2fb),
};

const DARK: Palette = Palette {
    background: rgb(0x181c25),
    surface: rgb(0x222834),
    raised: rgb(0x394256),
    raised_hover: rgb(0x4d5f86),
    text: rgb(0xf3f5f9),
    faint_text: rgb(0xb4bdcf),
    accent: rgb(0x8ab4ff),
    warning: rgb(0xffb978),
    red_text: rgb(0xff9089),
    board: rgb(0x2558bd),
    board_edge: rgb(0x173c87),
    slot: rgb(0xaab7cf),
};

impl Palette {
    pub fn of(ui: &Ui) -> &'static Palette {
        if ui.visuals().dark_mode { &DARK } else { &LIGHT }
    }
}

pub(crate) fn preference(theme: Theme) -> ThemePreference {
    match theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    }
}

/// Styles the toolkit's own widgets to match.
pub(crate) fn install(context: &Context) {
    context.options_mut(|options| options.fallback_theme = egui::Theme::Light);
    for (theme, palette) in [(egui::Theme::Light, &LIGHT), (egui::Theme::Dark, &DARK)] {
        context.style_mut_of(theme, |style| {
            for (text_style, size) in [
                (TextStyle::Heading, 22.0),
                (TextStyle::Body, 15.0),
                (TextStyle::Button, 15.0),
                (TextStyle::Small, 12.5),
            ] {
                style.text_styles.insert(text_style, FontId::proportional(size));
            }
            style.animation_time = 0.0;
            style.interaction.selectable_labels = false;
            style.spacing.item_spacing = vec2(8.0, 7.0);
            style.spacing.button_padding = vec2(11.0, 5.0);
            style.spacing.interact_size.y = 26.0;
            style.spacing.icon_width = 18.0;
            style.spacing.scroll = egui::style::ScrollStyle::solid();

            let visuals = &mut style.visuals;
            visuals.panel_fill = palette.background;
            visuals.window_fill = palette.surface;
            visuals.extreme_bg_color = palette.background;
            visuals.weak_text_color = Some(palette.faint_text);
            visuals.warn_fg_color = palette.warning;
            visuals.selection.bg_fill = palette.board;
            visuals.selection.stroke = Stroke::new(1.5, Color32::WHITE);
            visuals.text_cursor.blink = false;
            let widgets = &mut visuals.widgets;
            widgets.noninteractive.fg_stroke.color = palette.text;
            widgets.noninteractive.bg_stroke.color = palette.raised;
            for (widget, fill, outline) in [
                (&mut widgets.inactive, palette.raised, Stroke::new(1.0, palette.raised)),
                (
                    &mut widgets.hovered,
                    palette.raised_hover,
                    Stroke::new(1.0, palette.raised_hover),
                ),
                (&mut widgets.open, palette.raised_hover, Stroke::new(1.0, palette.raised_hover)),
                (&mut widgets.active, palette.raised_hover, Stroke::new(2.0, palette.accent)),
            ] {
                widget.bg_fill = fill;
                widget.weak_bg_fill = fill;
                widget.bg_stroke = outline;
                widget.fg_stroke.color = palette.text;
                widget.corner_radius = CornerRadius::same(6);
            }
        });
    }
}
