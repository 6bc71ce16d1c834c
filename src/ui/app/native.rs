//! Opening the desktop window.

use super::{App, LaunchOptions};
use crate::{
    base::text::Lang,
    platform::{self, Speaker},
};
use egui::{Vec2, ViewportCommand, vec2};
use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

const DEFAULT_SIZE: [u32; 2] = [1366, 768];
/// The room that a window's frame, its title and a taskbar or a dock may take. winit does not
/// report a monitor's usable area.
const DESKTOP_MARGIN: Vec2 = vec2(16.0, 120.0);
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
    platform::read_motion_setting();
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
        if size.is_none() {
            fit_to_monitor(creation);
        }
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

/// Maximises the window if its default size would not fit, as the system then gives it exactly the
/// usable area. It is made smaller first, so that it also fits when it is restored.
fn fit_to_monitor(creation: &eframe::CreationContext) {
    let Some(window) = creation.winit_window() else { return };
    // Wayland says which monitor a window is on only once it has been drawn.
    let current = window.current_monitor();
    let is_placed = current.is_some();
    let Some(monitor) = current.or_else(|| window.available_monitors().next()) else { return };
    let monitor_size: [f32; 2] = monitor.size().to_logical::<f32>(monitor.scale_factor()).into();
    if let Some(size) = size_for_small_monitor(monitor_size.into()) {
        creation.egui_ctx.send_viewport_cmd(ViewportCommand::InnerSize(size));
        // weston 10 can crash if a window is maximised before it has been drawn.
        if is_placed {
            creation.egui_ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
    }
}

/// The size that fits on the monitor, or `None` if the default size does.
fn size_for_small_monitor(monitor: Vec2) -> Option<Vec2> {
    let default = Vec2::from(DEFAULT_SIZE.map(|side| side as f32));
    Some(default.min(monitor - DESKTOP_MARGIN))
        .filter(|size| *size != default && size.min_elem() > 0.0)
}

/// winit starts its errors with a place in its own source, which tells a teacher nothing.
fn without_source_path(cause: &str) -> &str {
    cause
        .split_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(cause, |(_, words)| words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_leaves_room_for_a_title_and_a_taskbar() {
        // Windows 11 has a title bar of 32 points and a taskbar of 48. The second monitor is
        // 1920 × 1080 at 150%.
        for monitor in [vec2(1366.0, 768.0), vec2(1280.0, 720.0), vec2(1280.0, 1024.0)] {
            let size = size_for_small_monitor(monitor).unwrap();
            assert!(size.x <= monitor.x && size.y + 32.0 + 48.0 <= monitor.y, "{monitor:?}");
        }
        assert_eq!(size_for_small_monitor(vec2(1920.0, 1080.0)), None);
    }
}
