//! Changing the past in the studio: sliders, dragged numbers and edits, and where programs come from.

use crate::{studio_play::pasted, window::Window};
use egui::{Key, Role, vec2};
use egui_kittest::kittest::Queryable;

/// Each press of a key takes a step, and adds to a score that is kept. The title says where it is.
const WALKER: &str = "\
import pygame
STEP = 5
screen = pygame.display.set_mode((200, 50))
x = 100 // STEP * 0
while True:
    for event in pygame.event.get(pygame.KEYDOWN):
        x += STEP * 2
        open('best.txt', 'w').write('!' * x)
    screen.fill('navy')
    screen.fill('gold', (x, 10, 9, 9))
    pygame.display.set_caption(f'x is {x}.')
    pygame.display.flip()
";

/// The walker, paused after three steps, and that frame.
fn walked() -> (Window, f64) {
    let mut window = pasted(WALKER);
    window.0.set_size(vec2(1366.0, 650.0));
    window.until_it_says("x is 0.");
    for x in [10, 20, 30] {
        window.press(Key::A);
        window.until_it_says(&format!("x is {x}."));
    }
    window.click("Pause");
    window.until_it_says("Paused");
    let frame = window.frame();
    (window, frame)
}

/// Waits afterwards, so that the next tap is no double click.
fn tap(window: &mut Window, pos: egui::Pos2) {
    window.0.hover_at(pos);
    for pressed in [true, false] {
        let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
        window.0.event(egui::Event::PointerButton { pos, button, pressed, modifiers });
    }
    window.0.run_steps(40);
}

#[test]
fn a_slider_rewrites_its_number_and_replays_the_same_keys_to_the_same_frame() {
    let (mut window, frame) = walked();
    window.type_into("STEP", "７", Key::Enter);
    window.until_it_says("x is 42.");
    window.until_it_says("ghost");
    assert_eq!((window.code(), window.frame()), (WALKER.replace("= 5", "= 7"), frame));

    // A value that breaks the program loses neither the input nor the frame.
    window.type_into("STEP", "0", Key::Enter);
    window.until_it_says("It stopped at line 4");
    window.type_into("STEP", "seven", Key::Enter);
    window.assert_says("“seven” is not a number");
    window.type_into("STEP", "1", Key::Enter);
    window.until_it_says("x is 6.");
    assert_eq!(window.frame(), frame);

    window.click("Pictures and sounds");
    let best = |count| format!("best.txt: {}", "!".repeat(count));
    assert!(window.texts().contains(&best(30)));
    window.click("Play");
    window.until(|window| window.frame() > frame + 1.0);
    window.press(Key::A);
    window.until_it_says("x is 8.");
    assert!(window.texts().contains(&best(8)));
}

#[test]
fn one_drag_of_a_slider_or_of_a_number_in_the_code_is_undone_at_once() {
    let (mut window, _) = walked();
    let rail = window.slider("STEP").rect();
    window.drag(rail.center(), vec2(rail.width(), 0.0));
    window.until_it_says("x is 60.");
    assert_eq!(window.value("STEP"), 10.0);

    // The 2 is the last of 21 characters, on the line above `open`.
    let [first, below] = ["import", "open"].map(|word| window.in_view(word).unwrap());
    let cell = vec2(first.width() / 6.0, (below.top() - first.top()) / 7.0);
    window.drag(first.left_center() + cell * vec2(20.5, 6.0), vec2(18.0, 0.0));
    window.until_it_says("x is 150.");
    for code in [WALKER.replace("= 5", "= 10"), WALKER.to_owned()] {
        window.click("Undo (Ctrl+Z)");
        assert_eq!(window.code(), code);
    }
    window.until_it_says("x is 30.");
}

#[test]
fn typed_code_is_replayed_once_it_can_be_read_and_its_error_waits_to_be_asked_for() {
    let (mut window, frame) = walked();
    window.write_code(&WALKER.replace("* 2", "* ("));
    window.0.run_steps(90);
    window.assert_says("The code has changed");
    window.write_code(&WALKER.replace("* 2", "* sp"));
    window.until_it_says("It stopped at line 7");
    let is_open = |window: &Window| window.0.query_by_label("Close the explanation").is_some();
    assert!(!is_open(&window));
    window.click("Show the line");
    assert!(is_open(&window));
    window.write_code(&WALKER.replace("* 2", "* 3"));
    window.until_it_says("x is 45.");
    assert_eq!(window.frame(), frame);
}

#[test]
fn an_edit_that_never_ends_is_found_in_the_middle_of_a_replay() {
    let (mut window, _) = walked();
    window.write_code(&WALKER.replace("x += STEP * 2", "while True: pass"));
    window.until_it_says("Still working, at line 7");
}

#[test]
fn a_tapped_variable_is_watched_through_a_replay_and_a_condition_is_found() {
    let (mut window, frame) = walked();
    for word in ["x", "screen"] {
        let place = window.in_view(word).unwrap().left_center() + vec2(2.0, 0.0);
        tap(&mut window, place);
        window.until_it_says("= 30");
    }
    window.type_into("STEP", "7", Key::Enter);
    window.until_it_says("= 42");

    window.type_into("Watch", " > 20", Key::Enter);
    window.until_it_says("= True");
    window.click("Next True");
    window.until_it_says("x is 28.");
    assert!(window.frame() < frame);
    window.click("One frame back");
    window.until_it_says("x is 14.");
    window.assert_says("= False");

    window.type_into("Watch", "00", Key::Enter);
    window.until_it_says("= False");
    let before = window.frame();
    window.click("Next True");
    window.until_it_says("x > 2000 is not true in any frame");
    assert_eq!(window.frame(), before);
}

#[test]
fn a_program_with_no_window_shows_a_variables_last_value_and_follows_its_slider() {
    let mut window = pasted("COUNT = 4\ntotal = 0\nfor n in range(COUNT):\n    total += n\n");
    window.0.set_size(vec2(1366.0, 650.0));
    window.until_it_says("has finished");
    window.type_into("Watch", "total", Key::Enter);
    window.until_it_says("= 6");
    window.type_into("COUNT", "11", Key::Enter);
    window.until_it_says("= 55");
}

#[test]
fn a_narrow_window_has_the_sliders_under_a_tab() {
    let (mut window, _) = walked();
    window.0.set_size(vec2(390.0, 844.0));
    window.settle();
    assert!(window.0.query_by_role_and_label(Role::Slider, "STEP").is_none());
    window.click("Sliders");
    window.slider("STEP").focus();
    window.settle();
    window.press(Key::ArrowRight);
    window.until_it_says("x is 36.");
}

#[test]
fn a_starter_opens_as_a_new_program_and_never_in_place_of_an_edited_one() {
    let mut window = Window::open("open studio");
    window.click("Breakout");
    window.until(|window| window.frame() > 2.0);
    let original = window.code();
    window.write_code("print('mine')");
    window.click("My programs");
    window.click("Breakout");
    assert_eq!(window.code(), original);
    window.click("My programs");
    assert_eq!(window.0.query_all_by_label_contains("Open: Breakout").count(), 2);
}

#[test]
fn a_lesson_opens_in_the_studio_with_its_sliders_and_the_students_code() {
    let mut window = Window::open("open circles --set r2=83");
    window.click("Code");
    window.write_code("def hit(x1, y1, r1, x2, y2, r2):\n    return x1 > 12345\n");
    window.click("Take it with you");
    window.click("Open in the studio");
    window.until(|window| window.frame() > 2.0);
    assert!(window.code().contains("return x1 > 12345") && window.code().contains("\nr2 = 83"));
}

#[test]
fn a_tap_past_the_end_of_a_line_watches_nothing() {
    let mut window = pasted(&WALKER.replace("while True", "late = STEP\nwhile True"));
    window.0.set_size(vec2(1366.0, 650.0));
    window.until_it_says("x is 0.");
    let start = window.in_view("late").unwrap().left_center();
    // The name STEP begins seven columns on.
    for (distance, watched) in [(250.0, ""), (70.0, "STEP")] {
        tap(&mut window, start + vec2(distance, 0.0));
        let field = window.0.get_by_role_and_label(Role::TextInput, "Watch");
        assert_eq!(field.value().unwrap_or_default(), watched);
    }
}
