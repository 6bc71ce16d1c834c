//! Presenter mode, through the interface.

use crate::window::Window;
use egui::{Key, pos2, vec2};
use egui_kittest::kittest::Queryable;

#[test]
fn a_clicker_reveals_each_result_and_then_turns_the_page() {
    let mut window = Window::open("open circles --step 2 --present");
    window.press(Key::M);
    window.assert_says("d  = √(?² + ?²)");
    assert!(window.painted("240").is_empty() && window.painted("✗").is_empty());
    window.press(Key::PageDown);
    window.assert_says("d  = √(240² + ?²)");
    window.press(Key::PageUp);
    window.assert_says("d  = √(?² + ?²)");
    (0..4).for_each(|_| window.press(Key::PageDown));
    window.assert_says("hit = false");
    for words in ["Predict first", "What happens", "Pick the comparison"] {
        window.press(Key::PageDown);
        window.assert_says(words);
    }
    window.assert_says("d = ?");

    // Tapping one reveals that one.
    let zoom = window.0.ctx.zoom_factor();
    let first = window.painted("?").into_iter().min_by_key(|rect| rect.left() as i32).unwrap();
    window.tap_at(first.center());
    window.assert_says("d = 300");
    assert!(zoom > 1.3);
}

#[test]
fn the_pen_draws_without_dragging_and_a_blank_screen_swallows_one_key() {
    let mut window = Window::open("open direction --step 1");
    window.press(Key::F);
    window.press(Key::D);
    window.drag(pos2(700.0, 300.0), vec2(40.0, 40.0));
    assert_eq!(window.value("target_x"), 420.0);
    window.click("Erase");
    assert!(window.painted("Erase").is_empty());

    window.press(Key::Period);
    window.press(Key::PageDown);
    window.assert_says("A position is two numbers");
    assert!(window.painted("frame").is_empty(), "a frame forward would bring the timeline");
    // The first puts the pen down.
    window.press(Key::Escape);
    window.button("Stop presenting");
    window.press(Key::Escape);
    window.click("All lessons");
}

#[test]
fn the_qr_button_goes_straight_to_the_code_once_there_is_an_address() {
    let mut window = Window::open("open circles --step 1 --present");
    window.click("QR code");
    window.type_school_address();
    window.click("Close");
    window.click("QR code");
    assert!(window.painted("Copy the link").is_empty());
    assert!(!window.painted("Scan this with your camera to open it.").is_empty());
    window.click("Close");
    assert!(window.painted("Copy the link").is_empty());
    window.press(Key::PageDown);
    window.assert_says("How far is the point?");
}

#[test]
fn a_prediction_that_is_revealed_with_nothing_typed_shows_its_answer() {
    let mut window = Window::open("open jump --step ceiling --present");
    // The first press plays the step's jump.
    (0..2).for_each(|_| window.press(Key::PageDown));
    let answer = |window: &Window| window.0.get_by_label("Your answer").value().unwrap_or_default();
    assert_eq!(answer(&window), "");
    window.press(Key::PageDown);
    // 18 frames of 10 reach max_height, and the frame that passes it is taken back.
    assert_eq!(answer(&window), "180");
}
