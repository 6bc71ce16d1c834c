//! Opening the desktop window.

use super::{App, LaunchOptions};
use crate::{base::text::Lang, platform::Speaker};
use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

const DEFAULT_SIZE: [u32; 2] = [1366, 768];
const ICON: &[u8] = include_bytes!("../../../assets/icon.png");

/// Why no window opened. Each holds the cause in the words of the library that failed.
pub enum WindowError {
    NoDisplay(String),
    NoOpenGl(String),
    MissingLibrary(String),
}

impl WindowError {
    pub fn message(&self, lang: Lang) -> String {
        let (advice, cause) = match self {
            Self::NoDisplay(cause) => ("no-display", cause),
            Self::NoOpenGl(cause) => ("no-opengl", cause),
            Self::MissingLibrary(cause) => ("no-library", cause),
        };
        lang.format(
            "no-window",
            &[("advice", &lang.text(advice)), ("cause", without_source_path(cause))],
        )
    }
}

/// Runs until the window is closed.
pub fn open_window(launch: LaunchOptions, size: Option<[u32; 2]>) -> Result<(), WindowError> {
    let viewport = egui::ViewportBuilder::default()
        .with_title("Ugoki")
        .with_app_id("ugoki")
        .with_inner_size(size.unwrap_or(DEFAULT_SIZE).map(|side| side as f32))
        .with_min_inner_size([320.0, 320.0])
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default());
    let options = eframe::NativeOptions { viewport, ..Default::default() };

    // The window libraries panic when a system library is missing. Until the window is up, that is
    // the machine's problem to be explained, not a bug to be reported.
    let opened = Arc::new(AtomicBool::new(false));
    let (report, has_opened) = (panic::take_hook(), Arc::clone(&opened));
    panic::set_hook(Box::new(move |info| {
        if has_opened.load(Ordering::Relaxed) {
            report(info);
        }
    }));
    let create: eframe::AppCreator = Box::new(|creation| {
        opened.store(true, Ordering::Relaxed);
        let mut app = App::new(&creation.egui_ctx, launch);
        app.speaker = Some(Speaker::new());
        Ok(Box::new(app))
    });
    let run = AssertUnwindSafe(|| eframe::run_native("Ugoki", options, create));
    match panic::catch_unwind(run) {
        Ok(result) => result.map_err(|error| match error {
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
                WindowError::NoDisplay(error.to_string())
            }
            eframe::Error::NoGlutinConfigs(_, error) => WindowError::NoOpenGl(error.to_string()),
            error => WindowError::NoOpenGl(error.to_string()),
        }),
        Err(panic) if opened.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(panic) => Err(WindowError::MissingLibrary(
            panic.downcast_ref::<String>().cloned().unwrap_or_default(),
        )),
    }
}

/// winit starts its errors with a place in its own source, which tells a teacher nothing.
fn without_source_path(cause: &str) -> &str {
    cause
        .split_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(cause, |(_, words)| words)
}
