//! What a dialog does to the run behind it, and what it says.

use crate::{program::ugoki, window::Window};
use egui::{Key, Role};
use egui_kittest::kittest::Queryable;

#[test]
fn a_run_waits_behind_a_dialog_and_goes_on_afterwards() {
    for dialog in ["Share", "Settings"] {
        let mut window = Window::open("open camera --step 1");
        window.click("Play");
        window.click(dialog);
        let held = window.value("frame");
        window.0.run_steps(30);
        assert_eq!(window.value("frame"), held);

        window.press(Key::Escape);
        let resumed = window.value("frame");
        window.0.run_steps(30);
        assert_eq!(window.value("frame"), resumed + 30.0);
    }
}

#[test]
fn the_full_screen_qr_code_warns_if_no_other_device_can_open_it() {
    for (address, is_local) in [
        ("http://localhost:8000/", true),
        ("http://127.0.0.1/ugoki/", true),
        ("file:///D:/ugoki.html", true),
        ("http://192.168.1.20/ugoki/", false),
    ] {
        let mut window = Window::open("open jump");
        window.click("Settings");
        window
            .0
            .get_by_role_and_label(Role::TextInput, "The address of your school’s Ugoki")
            .focus();
        window.settle();
        window.paste(address);
        for button in ["Close", "Present", "QR code"] {
            window.click(button);
        }
        window.assert_says(if is_local { "Other devices cannot open" } else { "Scan this" });
    }
}

/// The window's own words depend on its environment, so this runs itself again in each one.
#[cfg(target_os = "linux")]
#[test]
fn dropping_a_file_is_offered_except_on_wayland() {
    const NAME: &str = "dialogs::dropping_a_file_is_offered_except_on_wayland";
    if let Ok(expected) = std::env::var("UGOKI_EXPECTS_DROP") {
        let mut window = Window::open("");
        window.click("Open");
        return assert_eq!(window.texts().concat().contains("drop").to_string(), expected);
    }
    for (display, expected) in [("wayland-0", "false"), ("", "true")] {
        let mut test = std::process::Command::new(std::env::current_exe().unwrap());
        test.args(["--exact", NAME]).env_remove("WAYLAND_SOCKET");
        test.env("WAYLAND_DISPLAY", display).env("UGOKI_EXPECTS_DROP", expected);
        let report = String::from_utf8(test.output().unwrap().stdout).unwrap();
        assert!(report.contains("ok. 1 passed"), "{report}");
    }
}

#[test]
fn the_command_line_warns_of_a_local_link_too() {
    let link = |app| ugoki().args(["link", "jump", "--app", app]).output().unwrap();
    let (local, public) = (link("http://localhost/"), link("school.example"));
    assert!(local.status.success() && local.stdout.starts_with(b"http://localhost/#UGOKI1-"));
    assert!(String::from_utf8(local.stderr).unwrap().contains("only on this device"));
    assert!(public.stderr.is_empty());
}
