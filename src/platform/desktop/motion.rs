//! The desktop's "reduce motion" setting, which winit does not report.

use std::{
    process::Command,
    sync::atomic::{AtomicBool, Ordering},
};

static IS_REDUCED: AtomicBool = AtomicBool::new(false);

/// The command that prints the setting, and what it prints when motion is reduced. Windows has no such command.
const QUERY: Option<(&str, [&str; 3], &str)> = if cfg!(target_os = "linux") {
    Some(("gsettings", ["get", "org.gnome.desktop.interface", "enable-animations"], "false"))
} else if cfg!(target_os = "macos") {
    Some(("defaults", ["read", "com.apple.universalaccess", "reduceMotion"], "1"))
} else {
    None
};

/// Reads the setting in the background, while the window opens.
pub fn read_motion_setting() {
    let Some((program, arguments, reduced)) = QUERY else { return };
    std::thread::spawn(move || {
        let output = Command::new(program).args(arguments).output();
        let is_reduced =
            output.is_ok_and(|output| output.stdout.trim_ascii() == reduced.as_bytes());
        IS_REDUCED.store(is_reduced, Ordering::Relaxed);
    });
}

pub fn prefers_reduced_motion() -> bool {
    IS_REDUCED.load(Ordering::Relaxed)
}
