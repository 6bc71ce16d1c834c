//! What is said to a screen reader unasked, and working a question with the keyboard alone.

use crate::{program::sample, window::Window};
use egui::{Event, Key, Modifiers, accesskit::Role};
use egui_kittest::kittest::NodeT;

/// The live region's text, and the description of the focus.
fn said(window: &Window) -> String {
    let root = window.0.root();
    let nodes =
        std::iter::once(root).chain(root.children_recursive()).map(|node| node.accesskit_node());
    let spoken = nodes.filter_map(|node| match node.role() {
        Role::Status => node.label(),
        _ if node.is_focused() || node.is_root() => node.description(),
        _ => None,
    });
    spoken.collect()
}

fn assert_said(window: &Window, words: &str) {
    assert!(said(window).contains(words), "{words} is not in: {}", said(window));
}

fn at_third_item() -> Window {
    let mut window =
        Window::with_args(&["open", &sample("assignment-1.toml")], [1366.0, 768.0], 60.0);
    window.press(Key::N);
    window.press(Key::N);
    window
}

#[test]
fn a_new_step_is_read_out_once() {
    let mut window = Window::open("open circles");
    window.press(Key::N);
    assert_said(&window, "A program cannot see");
    assert_said(&window, "The circles do not overlap");
    window.press(Key::Tab);
    assert_eq!(said(&window), "");
}

#[test]
fn a_verdict_is_read_out_and_the_focus_stays_for_another_try() {
    let mut window = at_third_item();
    assert_said(&window, "How far apart are the centres?");
    window.field("Your answer").focus();
    window.settle();
    for (answer, verdict) in [("560", "Added the sides"), ("400", "Right")] {
        assert!(window.field("Your answer").is_focused());
        window.0.event(Event::Text(answer.into()));
        window.press(Key::Enter);
        assert_said(&window, verdict);
    }
}

#[test]
fn tab_returns_to_the_field_that_enter_has_left() {
    let mut window = Window::open("open circles --set r2=80");
    window.type_into("r2", "70", Key::Enter);
    assert!(!window.control(Role::TextInput, "r2").is_focused());
    window.press(Key::Tab);
    assert!(window.control(Role::TextInput, "r2").is_focused());
}

#[test]
fn a_dialog_and_the_labels_of_the_figure_are_read_out() {
    let mut window = Window::open("open direction --step triangle");
    window.control(Role::Canvas, "Figure").focus();
    window.press(Key::F9);
    assert_said(&window, "dx = 320");
    let mut window = at_third_item();
    window.click("Hand in…");
    assert_said(&window, "Type your name first.");
    let mut window = Window::open("open jump");
    window.click("Share");
    assert_said(&window, "Share");
    assert!(!said(&window).contains("UGOKI1-"));
}

#[test]
fn text_that_comes_in_one_frame_with_escape_is_not_lost() {
    let mut window = Window::open("open circles");
    window.click("Code");
    window.write_code("x = ");
    let escape = Event::Key {
        key: Key::Escape,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    window.0.input_mut().events.extend([Event::Text("12".into()), escape]);
    window.settle();
    assert_eq!(window.code().trim_end(), "x = 12");
    assert!(!window.editor().is_focused());
}
