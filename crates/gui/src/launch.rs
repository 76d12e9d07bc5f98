//! Opening the real window, or finding out why none can open.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use connect4_desktop::HostSetup;
use connect4_session::Command;
use connect4_words::{Catalogue, msg};
use eframe::egui::ViewportBuilder;
use thiserror::Error;

use crate::sound::Speaker;
use crate::{App, fonts, icon};

/// Why there is no window.
#[derive(Debug, Error)]
pub enum WindowError {
    /// It never opened, so nothing was played in it.
    #[error("no window can open: {0}")]
    CannotOpen(String),
    /// It opened, and failed later.
    #[error("the window failed: {0}")]
    Failed(String),
}

/// Opens the window, starting with the `first` command, and returns when it is closed.
pub fn run(setup: HostSetup, first: Option<Command>) -> Result<(), WindowError> {
    let title = setup.presentation.catalogue.say(&msg!("game-title"));
    let options = eframe::NativeOptions {
        viewport: ViewportBuilder::default()
            .with_title(&title)
            .with_app_id("connect4")
            .with_icon(icon::app_icon())
            .with_inner_size([640.0, 720.0])
            .with_min_inner_size([360.0, 440.0]),
        event_loop_builder: display_choice()?,
        dithering: false,
        system_font_fallback: false,
        ..Default::default()
    };

    // A missing system library makes the toolkit panic. Until the window is open,
    // a panic is a reason to report, and its text is not for the user.
    static OPEN: AtomicBool = AtomicBool::new(false);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if OPEN.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let opened = Cell::new(false);
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        opened.set(true);
        OPEN.store(true, Ordering::Relaxed);
        fonts::install(&creation.egui_ctx);
        let mut speaker = Speaker::default();
        let mut app = App::new(&creation.egui_ctx, setup, move |sound| speaker.play(sound))?;
        if let Some(command) = first {
            app.send(&creation.egui_ctx, command);
        }
        #[cfg(target_os = "linux")]
        crate::desktop_theme::follow(&creation.egui_ctx);
        Ok(Box::new(app))
    });
    let result =
        panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native(&title, options, create)));
    OPEN.store(true, Ordering::Relaxed);

    match result {
        Ok(Ok(())) => Ok(()),
        Ok(Err(error)) if opened.get() => Err(WindowError::Failed(cause(&error))),
        Ok(Err(error)) => Err(WindowError::CannotOpen(cause(&error))),
        Err(panic) if opened.get() => panic::resume_unwind(panic),
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
            Err(WindowError::CannotOpen(if text.contains("xkbcommon") {
                "the libxkbcommon and libxkbcommon-x11 libraries are not both installed".to_owned()
            } else {
                "the desktop's graphics libraries failed to start".to_owned()
            }))
        }
    }
}

/// Says why the program can't go on, in one of the system's own boxes, which need no OpenGL.
pub fn show_failure(cause: &str) {
    let title = Catalogue::english().say(&msg!("game-title"));
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title(title).set_description(cause).show();
}

/// The toolkit's error, less the source locations that it puts in front.
fn cause(error: &eframe::Error) -> String {
    if let eframe::Error::AppCreation(cause) = error {
        return cause.to_string();
    }
    let text = error.to_string();
    let detail = text.rsplit_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    let detail = detail.map_or(text.as_str(), |(_, detail)| detail);
    match error {
        eframe::Error::Glutin(_)
        | eframe::Error::NoGlutinConfigs(..)
        | eframe::Error::OpenGL(_) => {
            "OpenGL 2 or later is not available; install or update the graphics driver".to_owned()
        }
        _ => detail.lines().next().unwrap_or_default().to_owned(),
    }
}

/// Steers the toolkit to X11 when `WAYLAND_DISPLAY` is stale, where it would give up.
#[cfg(target_os = "linux")]
fn display_choice() -> Result<Option<eframe::EventLoopBuilderHook>, WindowError> {
    use std::os::unix::net::UnixStream;
    use std::path::PathBuf;
    use winit::platform::x11::EventLoopBuilderExtX11;

    let variable = |name: &str| std::env::var_os(name).filter(|value| !value.is_empty());
    let runtime = PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default());
    let wayland = variable("WAYLAND_DISPLAY");
    let answers =
        wayland.as_ref().is_some_and(|name| UnixStream::connect(runtime.join(name)).is_ok());
    if answers || variable("WAYLAND_SOCKET").is_some() {
        Ok(None)
    } else if variable("DISPLAY").is_some() {
        Ok(Some(Box::new(|builder| {
            builder.with_x11();
        })))
    } else if wayland.is_some() {
        Err(WindowError::CannotOpen("the Wayland display does not answer".to_owned()))
    } else {
        Err(WindowError::CannotOpen("neither DISPLAY nor WAYLAND_DISPLAY is set".to_owned()))
    }
}

#[cfg(not(target_os = "linux"))]
fn display_choice() -> Result<Option<eframe::EventLoopBuilderHook>, WindowError> {
    Ok(None)
}
