//! When notices go, and where they are.

use crate::window::Window;
use egui::{Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};

const REFUSAL: &str = "That has no lesson or scene in it";

fn says(window: &Window, words: &str) -> bool {
    window.texts().concat().contains(words)
}

/// A window of one frame a second, at home, with a notice of about 90 letters.
fn with_notice() -> Window {
    let mut window = Window::sized("", [1366.0, 768.0], 1.0);
    window.paste("hello");
    window.assert_says(REFUSAL);
    window
}

#[test]
fn a_notice_goes_when_it_has_been_read_or_the_screen_changes() {
    let mut window = with_notice();
    window.0.run_steps(5);
    assert!(says(&window, REFUSAL));
    window.0.run_steps(10);
    assert!(!says(&window, REFUSAL));

    let mut window = with_notice();
    window.press(Key::Num1);
    assert!(!says(&window, REFUSAL));
}

#[test]
fn a_notice_waits_for_a_reader_who_cannot_see_it() {
    let mut window = with_notice();
    window.click("Settings");
    window.0.run_steps(60);
    window.press(Key::Escape);
    assert!(says(&window, REFUSAL));

    window.0.input_mut().focused = false;
    window.0.run_steps(60);
    assert!(says(&window, REFUSAL));
    window.0.input_mut().focused = true;
    window.0.run_steps(15);
    assert!(!says(&window, REFUSAL));
}

#[test]
fn a_notice_leaves_the_figure_clear() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("ragged.txt");
    std::fs::write(&map, "BBBBBB\nB..\nB....B\nBBBBBB\n").unwrap();
    for size in [[1366.0, 768.0], [1024.0, 768.0], [768.0, 1024.0], [390.0, 844.0]] {
        let args = ["--lang", "en", "open", "scroll", "--map", map.to_str().unwrap()];
        let mut window = Window::with_args(&args, size, 60.0);
        window.settle();
        let (figure, close) =
            (window.0.get_by_role(Role::Canvas).rect(), window.button("Close").rect());
        let is_beside_close = |node: &egui_kittest::Node| {
            node.accesskit_node().role() == Role::Label
                && (node.rect().center().y - close.center().y).abs() < 1.0
        };
        let words = window.0.get_all_by_role(Role::Label).rfind(is_beside_close).unwrap().rect();
        assert!(!figure.intersects(words.union(close)), "{size:?}");
    }
}
