//! The interface on a touch screen.

use crate::window::Window;
use egui::{Key, Role, TouchPhase, vec2};
use egui_kittest::kittest::Queryable;

#[test]
fn one_thumb_holds_right_while_the_other_taps_jump() {
    let mut window = Window::open("open jump --step 7");
    window.click("More");
    window.finger(1, TouchPhase::Start, window.button("Right").rect().center());
    window.settle();
    window.tap("Jump");
    let before = window.value("frame");
    window.0.run_steps(10);
    window.assert_says("It is rising");
    // From x = 100, at 0.15 × 40 px in every frame since the thumb landed.
    let frames = window.value("frame");
    assert_eq!(frames, before + 10.0);
    window.assert_says(&format!("x = {}.", 100.0 + 6.0 * frames));

    window.finger(1, TouchPhase::Cancel, egui::Pos2::ZERO);
    let x = 100.0 + 6.0 * window.value("frame");
    window.0.run_steps(10);
    window.assert_says(&format!("x = {x}."));
}

#[test]
fn two_fingers_drag_two_handles() {
    let mut window = Window::open("open direction --step 3");
    let (ship, target) = (window.handle("The ship"), window.handle("The target"));
    window.swipe(&[[ship, ship.lerp(target, 0.25)], [target, ship.lerp(target, 0.75)]]);
    window.assert_says("dx = 340 − 180 = 160");
    window.assert_says("dy = 280 − 160 = 120");
}

#[test]
fn a_pinch_zooms_the_figure_and_changes_no_value() {
    let mut window = Window::open("open direction --step 4");
    let (ship, target) = (window.handle("The ship"), window.handle("The target"));
    let apart = |reach: f32| [target + vec2(-reach, -100.0), target + vec2(reach, -100.0)];
    let ([a, b], [c, d]) = (apart(30.0), apart(60.0));
    window.swipe(&[[a, c], [b, d]]);
    let zoomed = window.handle("The target");
    assert!((zoomed - (target + vec2(0.0, 100.0))).length() < 1.0, "{zoomed:?}");
    assert_eq!(window.value("target_x"), 420.0);

    // The same drag now goes half as far in the world.
    window.swipe(&[[zoomed, zoomed + (ship - target) * 0.25]]);
    assert_eq!((window.value("target_x"), window.value("target_y")), (380.0, 310.0));
    window.tap("Fit");
    assert_eq!(window.handle("The ship"), ship);
    assert!(window.0.query_by_label("Fit").is_none());
}

#[test]
fn the_keypad_sets_any_value_and_an_error_keeps_the_old_one() {
    let mut window = Window::sized("open circles --step 5", [1024.0, 768.0], 60.0);
    let mut key_in = |keys: &[&str]| {
        window.tap_at(window.control(Role::TextInput, "x2").rect().center());
        for key in keys {
            window.tap(key);
        }
        window.value("x2")
    };
    assert_eq!(key_in(&["1", "2", ".", ".", "5", "9", "Erase", "Change the sign", "OK"]), -12.5);
    assert_eq!(key_in(&["7", "Cancel"]), -12.5);
    assert_eq!(key_in(&["9", "9", "9", "9", "9", "9", "OK"]), -12.5);
    window.assert_says("x2 cannot be “999999”");
}

#[test]
fn a_finger_that_scrolls_past_a_slider_leaves_it_alone() {
    let mut window = Window::open("open direction --set target_x=420");
    let rail = window.slider("target_x").rect();
    let from = rail.left_center() + vec2(30.0, 0.0);
    window.swipe(&[[from, from + vec2(4.0, -40.0)]]);
    assert_eq!(window.value("target_x"), 420.0);
    let scrolled = window.slider("target_x").rect();
    assert_eq!(scrolled.top(), rail.top() - 40.0);

    window.swipe(&[[scrolled.center(), scrolled.center() + vec2(-60.0, 10.0)]]);
    assert!(window.value("target_x") < 300.0);
}

#[test]
fn a_tap_shows_what_hover_would() {
    let mut window = Window::open("open direction --step 4");
    window.click("More");
    window.tap_at(window.painted("dx = 320")[0].center());
    assert!(window.is_highlighted(window.painted("dx = 320")[0]));

    window.tap("Ghost");
    assert_eq!(window.painted("Pin this run").len(), 1);
    window.0.run_steps(180);
    assert_eq!(window.painted("Pin this run"), []);
    // A hold explains, and does not press.
    let ghost = window.button("Ghost").rect().center();
    window.finger(1, TouchPhase::Start, ghost);
    window.0.run_steps(70);
    window.finger(1, TouchPhase::End, ghost);
    window.settle();
    assert_eq!(window.painted("Remove the ghost").len(), 1);
    window.button("Replay");
}

#[test]
fn a_slow_frame_does_not_turn_a_tap_into_a_hold() {
    let mut window = Window::open("open direction --step recap");
    let ghost = window.button("Ghost").rect().center();
    window.finger(1, TouchPhase::Start, ghost);
    window.0.input_mut().time = Some(window.0.ctx.time() + 2.0);
    window.finger(1, TouchPhase::End, ghost);
    window.0.input_mut().time = None;
    window.settle();
    window.button("Replay");
}

#[test]
fn turning_the_page_lets_go_of_what_a_finger_holds() {
    let mut window = Window::open("open direction --step 1");
    let target = window.handle("The target");
    window.finger(1, TouchPhase::Start, target);
    // Into a prediction, whose figure has no target to drag, and then to the step behind it.
    for step in 1..=4 {
        window.finger(1, TouchPhase::Move, target - vec2(30.0, 0.0) * step as f32);
        window.press(Key::N);
    }
    window.finger(1, TouchPhase::Move, target - vec2(150.0, 0.0));
    window.assert_says("Two lengths make a triangle");
    assert_eq!(window.value("target_x"), 420.0);
}
