//! The platform layer for Linux, Windows and macOS.

#[cfg(windows)]
mod console;
mod dialogs;
mod motion;
mod pictures;
mod raster;
mod speaker;
mod store;
mod watch;
mod write;

#[cfg(windows)]
pub use console::{join_console, show_if_no_console};
pub use dialogs::FileDialogs;
pub use motion::{prefers_reduced_motion, read_motion_setting};
pub use pictures::PictureDecoder;
pub use raster::{copy_picture, png};
pub use speaker::Speaker;
pub use store::Store;
pub use watch::FileWatcher;
pub use write::write_file;

/// This is `None` because only the web builds include the book.
pub const OPEN_BOOK: Option<fn()> = None;

/// Returns false, as only a browser clears what is saved without being asked to.
pub fn may_be_evicted() -> bool {
    false
}

/// Does nothing, as a desktop has no tilt sensor.
pub fn ask_tilt() {}

/// Today's date in the user's time zone, as `2026-12-25`.
pub fn today() -> String {
    jiff::Zoned::now().date().to_string()
}

/// Returns `None`, as a desktop app has no address that students could open.
pub fn own_address() -> Option<String> {
    None
}

/// Whether a file can be dropped on the window. winit has no drop on Wayland, which it uses when
/// one of these variables is set.
pub fn takes_dropped_files() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || !(is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

/// Whether the latest text to be copied has reached the clipboard. A desktop does not refuse it.
pub fn has_copied() -> bool {
    true
}

fn single_file_path() -> std::io::Result<std::path::PathBuf> {
    Ok(std::env::current_exe()?.with_file_name("ugoki.html"))
}

/// Whether the single-file build is beside the program, which has no wasm of its own.
pub fn has_single_file() -> bool {
    single_file_path().is_ok_and(|path| path.is_file())
}

/// Whether the window fills the screen. Only a browser may be unable to, and then gives `None`.
pub fn is_full_screen(ctx: &egui::Context) -> Option<bool> {
    ctx.input(|input| input.viewport().fullscreen).or(Some(false))
}

pub fn set_full_screen(ctx: &egui::Context, is_on: bool) {
    ctx.send_viewport_cmd(egui::ViewportCommand::Fullscreen(is_on));
}
