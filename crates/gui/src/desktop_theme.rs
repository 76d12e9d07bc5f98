//! Whether a Linux desktop is dark. The toolkit knows that on other systems, but not here.

use connect4_desktop::spawn;
use eframe::egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::OwnedValue;

/// The desktop portal's group and key for the setting.
const COLOUR_SCHEME: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

/// Has the system's theme follow the desktop's, from another thread.
pub(crate) fn follow(context: &Context) {
    let context = context.clone();
    // With no bus, no portal or no thread, the theme stays light.
    let _ = spawn(move || listen(&context));
}

fn listen(context: &Context) -> zbus::Result<()> {
    let settings = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let (group, key) = COLOUR_SCHEME;
    let changes = settings.receive_signal_with_args("SettingChanged", &[(0, group), (1, key)])?;
    apply(context, &settings.call("Read", &COLOUR_SCHEME)?);
    for change in changes {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        apply(context, &scheme);
    }
    Ok(())
}

fn apply(context: &Context, scheme: &OwnedValue) {
    let theme = if scheme.downcast_ref() == Ok(PREFERS_DARK) { Theme::Dark } else { Theme::Light };
    context.options_mut(|options| options.fallback_theme = theme);
    context.request_repaint();
}
