//! What a dialog does to the run behind it, and what it says.

use crate::window::Window;
use egui::{Key, Role};
use egui_kittest::kittest::Queryable;

#[test]
fn a_run_waits_behind_a_dialog_and_goes_on_afterwards() {
    for dialog in ["Share", "Settings"] {
        let mut window = Window::open("open camera");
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
