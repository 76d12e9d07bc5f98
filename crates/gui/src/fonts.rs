//! The system's fonts, for names in scripts that the built-in font lacks.

use std::sync::{Arc, LazyLock};

use eframe::egui::epaint::text::{FallbackRequest, FontInsert};
use eframe::egui::{Context, FontProvider};
use egui_system_font_provider::SystemFontProvider;

/// Listing the system's fonts costs time and memory, so it waits for a glyph to be missed.
struct WhenNeeded(LazyLock<SystemFontProvider>);

impl FontProvider for WhenNeeded {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        self.0.font_for(request)
    }
}

pub(crate) fn install(context: &Context) {
    context.add_font_provider(Arc::new(WhenNeeded(LazyLock::new(SystemFontProvider::new))));
}
