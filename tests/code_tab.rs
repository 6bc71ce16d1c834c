//! The Code tab, through the interface.

use crate::{
    program::sample,
    saving::{leave, visit},
    window::Window,
};
use egui::{Event, Key, Modifiers, vec2};

const BOXES: &str = include_str!("../lessons/boxes/rule.py");

fn at_code(args: &str) -> Window {
    let mut window = Window::open(args);
    window.click("Code");
    window
}

#[test]
fn the_listing_has_live_values_follows_the_switches_and_can_be_stepped() {
    let mut window =
        at_code("open circles --set x1=0 --set y1=0 --set x2=90 --set y2=120 --set compare=le");
    assert!(window.code().contains("distance <= reach"));
    window.assert_says("150 <= 220 → True");
    window.click("Line by line");
    window.click("Run the next line");
    window.assert_says("dx = 90");
    assert!(!window.texts().contains(&"dy = 120".to_owned()));
    window.click("Run the next line");
    window.assert_says("dy = 120");
    window.click("Back one line");
    assert!(!window.texts().contains(&"dy = 120".to_owned()));

    // Two points of drag are one step of the slider.
    window.drag(window.painted("x2=90")[0].center(), vec2(40.0, 0.0));
    window.assert_says("dx = 110");
}

#[test]
fn an_edit_runs_at_once_survives_being_broken_and_comes_back_after_original() {
    let mut window = at_code("open boxes --set py=0");
    let stripe = BOXES.replace("hit_x and hit_y", "hit_x");
    window.write_code(&stripe);
    window.assert_says("This code gives hit = True. The lesson’s rule gives hit = False.");
    window.assert_says("x tested alone");
    assert_eq!(window.painted("“hit”, but should miss").len(), 1);

    let broken = stripe.replace("px < ex", "px =< ex");
    window.write_code(&broken);
    window.assert_says("Line 2, column 16");
    window.assert_says("This code gives hit = True");
    window.click("Original");
    assert!(window.code() == BOXES && window.painted("“hit”, but").is_empty());
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.settle();
    assert_eq!(window.code(), broken);

    window.click("Learn");
    assert!(!window.texts().concat().contains("This code"));
}

#[test]
fn a_verdict_names_the_switches_that_it_was_reached_under() {
    let mut window = at_code("open boxes --set axes=x");
    window.write_code(BOXES);
    window.assert_says("With axes=x: hit(");
}

#[test]
fn show_me_puts_the_counterexample_on_the_canvas() {
    let mut window = at_code("open boxes --set py=0");
    window.write_code(&BOXES.replace(" < ", " <= "));
    assert!(!window.texts().concat().contains("This code gives"));
    window.click("Show me");
    window.assert_says("This code gives hit = True");
    assert_eq!(window.value("px") + window.value("pw"), 200.0);
    window.assert_says("ex=200");
}

#[test]
fn typing_indents_and_a_number_in_the_code_can_be_dragged() {
    let mut window = at_code("open direction --step 10");
    window.write_code("def direction(a, b, c, d):");
    window.press(Key::Enter);
    window.0.event(Event::Text("if a:".into()));
    window.press(Key::Enter);
    window.0.event(Event::Text("pass".into()));
    window.press(Key::Enter);
    window.press(Key::Backspace);
    window.0.event(Event::Text("return 0.50".into()));
    window.settle();
    assert_eq!(
        window.code(),
        "def direction(a, b, c, d):\n    if a:\n        pass\n    return 0.50"
    );
    let text = window.painted("def direction")[0];
    window.drag(text.lerp_inside(vec2(13.0 / 26.0, 0.88)), vec2(60.0, 0.0));
    assert!(window.code().ends_with("return 0.60"), "{}", window.code());
    window.click("Undo in the code");
    assert!(window.code().ends_with("return 0.50"));
}

#[test]
fn a_draft_outlives_the_visit_and_neither_a_mistake_nor_a_scene_overwrites_it() {
    let (folder, mine) = (tempfile::tempdir().unwrap(), format!("# mine\n{BOXES}"));
    let mut window = visit("open boxes --step 9", folder.path());
    window.click("Code");
    window.write_code(&mine);
    window.assert_says("Right: it does what the rule does");
    window.click("Classic mistakes");
    window.click("“or” for “and”");
    window.assert_says("Now fix it");
    window.write_code(&window.code().replace("hit_x or", "hit_x and"));
    window.assert_says("Fixed!");
    window.press(Key::Escape);
    window.paste(&std::fs::read_to_string(sample("scene-1-code.txt")).unwrap());
    assert!(window.code().starts_with("# x だけ"));
    window.write_code("?");
    leave(window);

    let mut window = visit("open boxes --step 9", folder.path());
    window.click("Code");
    assert_eq!(window.code(), mine);
}

#[test]
fn a_code_task_is_marked_only_once_it_runs_and_its_solution_can_be_shown() {
    let mut window = Window::open("open boxes");
    window.click("Practice");
    window.click("Task 10, A hit is “not a miss”: not tried");
    window.click("Check");
    window.assert_says("does not run yet");
    window.write_code(BOXES);
    window.click("Check");
    window.assert_says("writing it with “not”");
    window.write_code(&BOXES.replace("hit_x and hit_y", "not (not hit_x and not hit_y)"));
    window.click("Check");
    window.assert_says("“or” for “and”");
    for button in ["Hint", "Hint", "Solution"] {
        window.0.run_steps(40);
        window.click(button);
    }
    assert!(window.code().ends_with("return not (miss_x or miss_y)\n"));
}

#[test]
fn wild_code_leaves_every_lesson_drawable() {
    for (lesson, heading, answers) in [
        ("direction", "direction(a, b, c, d)", "1e12"),
        ("step", "step(a, b, c, d, e, f, g)", "-1e12, a * 1000"),
        ("circles", "hit(x, y, r, a, c, d)", "int(a * 7 + c * 3) % 2 == 0"),
        ("boxes", "hit(a, b, c, d, e, f, g, h)", "a * b % 5 < 2"),
        ("jump", "jump(p, a, c, d, e, f, g)", "'up', 1e12 if a <= 0 else -1e12"),
        ("scroll", "scroll(a, b, c, d)", "1e12, -1e12"),
    ] {
        let mut window = at_code(&format!("open {lesson} --step 8"));
        window.press(Key::P);
        for slow in ["", "while a % 3 == 2: pass", "for i in range(9000): pass"] {
            window.write_code(&format!("def {heading}:\n    {slow}\n    return {answers}\n"));
            window.0.run_steps(6);
            assert!(
                window.painted("NaN").is_empty()
                    && !window.texts().concat().contains("last working"),
                "{lesson} {slow}"
            );
        }
    }
}

#[test]
fn the_other_languages_show_the_students_edits() {
    let mut window = at_code("open boxes --step 9");
    window.write_code(&BOXES.replace("hit_x and", "not hit_x or"));
    for (language, words) in [
        ("JavaScript", "if (!hit_x || hit_y)"),
        ("Processing", "boolean hit(float px"),
        ("Common Test", "もし not hit_x or hit_y ならば"),
    ] {
        window.view_as(language);
        window.assert_says(words);
    }
    window.click("Take it with you");
    assert!(window.painted("🔥").is_empty());
}
