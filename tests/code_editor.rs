//! Typing and tapping in the code editor and in other text fields.

use crate::window::Window;
use egui::{Event, Key, Pos2, Shape};
use egui_kittest::kittest::Queryable;

const JUMP: &str = include_str!("../lessons/jump/rule.py");

fn at_code(lesson: &str) -> Window {
    let mut window = Window::open(&format!("open {lesson}"));
    window.click("Code");
    window
}

/// Types one character at a time, as a keyboard does.
fn type_keys(window: &mut Window, keys: &str) {
    for key in keys.chars() {
        match key {
            '\n' => window.0.key_press(Key::Enter),
            key => window.0.event(Event::Text(key.into())),
        }
    }
    window.settle();
}

/// Where `letter` is first painted, in the text that starts with `start`.
fn position_of(window: &Window, start: &str, letter: char) -> Pos2 {
    let find = |shape: &Shape| match shape {
        Shape::Text(text) if text.galley.text().starts_with(start) => {
            let index = text.galley.text().chars().position(|c| c == letter)?;
            let cursor = text.galley.pos_from_cursor(egui::text::CCursor::new(index));
            Some(cursor.center() + text.pos.to_vec2() + egui::vec2(1.0, 0.0))
        }
        _ => None,
    };
    window.0.output().shapes.iter().find_map(|clipped| find(&clipped.shape)).unwrap()
}

#[test]
fn else_and_elif_line_up_with_their_if_as_they_are_typed() {
    let mut window = at_code("circles");
    window.write_code("def hit(x1, y1, r1, x2, y2, r2):");
    type_keys(
        &mut window,
        "\nif r1 > 0:\nif r2 > 0:\na = 1\nelif r2 < 0:\na = 2\nelse:\na = 3\nelse:\n",
    );
    type_keys(&mut window, "elsewhere = 4 # else:");
    let expected = "\
def hit(x1, y1, r1, x2, y2, r2):
    if r1 > 0:
        if r2 > 0:
            a = 1
        elif r2 < 0:
            a = 2
        else:
            a = 3
    else:
        elsewhere = 4 # else:";
    assert_eq!(window.code(), expected);

    // One that the student has already lined up stays where it is.
    let lined_up = "def f():\n    if a:\n        if b:\n            c = 1\n    else";
    window.write_code(lined_up);
    type_keys(&mut window, ":");
    assert_eq!(window.code(), format!("{lined_up}:"));
}

#[test]
fn results_in_the_wrong_order_are_named() {
    let mut window = at_code("jump");
    window.write_code(&JUMP.replace("return phase, height", "return height, phase"));
    window.assert_says("in the order phase, height");
    window.write_code(&JUMP.replace("return phase, height", "return height, height"));
    window.assert_says("the lesson needs one of");

    // Two numbers fit either way round, so only the check can tell.
    let mut window = at_code("step --step 1");
    let half_swapped = window.code().replace("x + vx, y + vy", "y + vy, x + vx");
    let swapped = half_swapped.replace("return x, y", "return y, x");
    for (code, is_named) in [(swapped, true), (half_swapped, false)] {
        window.write_code(&code);
        window.0.run_steps(20);
        window.assert_says("but should give");
        assert_eq!(window.texts().concat().contains("in the order x, y"), is_named);
    }
}

#[test]
fn the_first_tap_lands_where_the_finger_is_and_selects_a_blank() {
    let blanked = JUMP.replace("min(height + up_speed, ceiling)", "?");
    for (letter, typed, expected) in [
        ('?', "9", blanked.replace('?', "9")),
        ('>', "+ 1 ", blanked.replace("height > max", "height + 1 > max")),
    ] {
        let mut window = at_code("jump");
        window.write_code(&blanked);
        window.press(Key::Escape);
        window.tap_at(position_of(&window, "def jump", letter));
        type_keys(&mut window, typed);
        assert_eq!(window.code(), expected);
    }
}

#[test]
fn the_first_tap_in_a_note_lands_where_the_finger_is() {
    let mut window = Window::open("open jump");
    window.click("Share");
    window.write_in("A note to go with it", "Try 5 first");
    window.press(Key::Tab);
    window.tap_at(position_of(&window, "Try 5", '5'));
    type_keys(&mut window, "2");
    assert_eq!(window.0.get_by_label("A note to go with it").value().unwrap(), "Try 25 first");
}

#[test]
fn the_remark_that_code_does_not_run_goes_when_it_is_edited() {
    let mut window = Window::open("open jump");
    window.0.get_by_label_contains("Practice").click();
    window.settle();
    while window.0.query_by_role(egui::Role::MultilineTextInput).is_none() {
        window.press(Key::N);
    }
    window.click("Check");
    window.assert_says("does not run yet");
    window.write_code(JUMP);
    assert!(!window.texts().concat().contains("does not run yet"));
}

#[test]
fn the_cursor_stays_in_view_when_a_keyboard_takes_half_the_window() {
    for (width, height) in
        [(1024.0, 768.0), (768.0, 1024.0), (390.0, 844.0), (375.0, 553.0), (844.0, 390.0)]
    {
        let mut window = at_code("circles");
        window.0.set_size(egui::vec2(width, height));
        window.settle();
        window.write_code(&format!("{}last_line = 1", "x = 1\n".repeat(24)));
        window.0.set_size(egui::vec2(width, height / 2.0));
        window.settle();
        window.settle();
        assert!(window.editor().is_focused(), "{width}");
        let last = position_of(&window, "x = 1", '_');
        assert!((60.0..height / 2.0 - 8.0).contains(&last.y), "{width}: {last}");
    }
}
