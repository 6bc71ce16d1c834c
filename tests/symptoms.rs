//! Help by symptom, from the studio and from the home screen.

use crate::{studio_play::pasted, window::Window};
use egui::{Key, Role};
use egui_kittest::kittest::Queryable;
use std::fs;

const JAVASCRIPT: &str =
    "const ctx = canvas.getContext('2d');\nfunction update() {\n  x += 1;\n}\n";
const PROCESSING: &str =
    "float x;\nvoid setup() {\n  size(400, 400);\n}\nvoid draw() {\n  x += 1;\n}\n";

impl Window {
    fn unfold(&mut self, symptom: &str, sign: &str) {
        self.click(symptom);
        self.0.get_by_label_contains(sign).click();
        // The dialog scrolls to it.
        self.0.run_steps(40);
    }
}

#[test]
fn a_program_that_cannot_run_leads_to_lines_in_its_own_language() {
    for (source, line) in [
        (JAVASCRIPT, "let theta = Math.atan2(dx, dy);"),
        (PROCESSING, "float theta = atan2(dx, dy);"),
        ("import turtle\nturtle.forward(9)\n", "theta = math.atan2(dx, dy)"),
        ("from scene import *\nclass Game(Scene):\n    pass\n", "theta = math.atan2(dx, dy)"),
    ] {
        let mut window = pasted(source);
        window.until_it_says("does not run here");
        window.click("Help by symptom");
        window.unfold("It goes the wrong way", "correct only on one diagonal");
        window.assert_says(line);
        window.assert_says(&line.replace("dx, dy", "dy, dx"));
        window.assert_says("takes y first");
    }
}

#[test]
fn a_dropped_sketch_does_too_but_a_map_in_javascript_is_still_a_map() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("chase.pde"), PROCESSING).unwrap();
    let mut window = Window::open("");
    window.drop_file(folder.path().join("chase.pde"));
    window.until_it_says("does not run here");
    window.click("Something wrong?");
    window.unfold("It is too fast or too slow", "faster to the left");
    window.assert_says("int x = 100;");
    window.click("Python");
    window.assert_says("rect.x += vx");

    let window = pasted("const map = [\n  '.....',\n  '.P.G.',\n  'BBBBB',\n];\n");
    assert!(window.0.query_by_label("My programs").is_none());
    window.button("Play");
}

#[test]
fn the_step_and_the_mistake_open_in_their_lesson_with_a_way_back() {
    let mut window = pasted("print('mine')\n");
    window.click("Something wrong?");
    window.unfold("It shakes", "trembles");
    window.0.get_by_label_contains(", step 12").click();
    window.settle();
    window.assert_says("Knowing when to stop");
    window.click("Back to my program");
    assert_eq!(window.code(), "print('mine')\n");

    // The help is where it was left.
    window.click("Something wrong?");
    window.click("See it go wrong");
    assert!(window.code().contains("math.cos(theta)") && !window.code().contains("abs(dx)"));
    window.click("All lessons");
    window.press(Key::Num2);
    assert!(window.0.query_by_label("Back to my program").is_none());
}

#[test]
fn the_home_screen_leads_there_by_the_keyboard() {
    let mut window = Window::open("");
    window.settle();
    for name in [
        "Help by symptom",
        "It passes through walls or floors",
        "It goes through a thin wall, but only when it is fast.",
    ] {
        window.0.get_by_role_and_label(Role::Button, name).focus();
        window.settle();
        window.press(Key::Enter);
    }
    window.assert_says("x += vx / steps");
}
