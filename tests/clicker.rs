//! Presenter mode with nothing but a clicker, and its pen and text size.

use crate::window::Window;
use egui::{Color32, Key, Modifiers, Pos2, Shape, accesskit::Toggled, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

fn present(args: &str) -> Window {
    let mut window = Window::open(&format!("open {args} --present"));
    window.settle();
    window
}

#[test]
fn forward_plays_a_step_before_it_turns_the_page_and_back_rewinds_it() {
    let mut window = present("jump --step 2");
    window.press(Key::PageDown);
    window.0.run_steps(60);
    // 18 frames of 10 reach 180, the next turns there, and 18 more come down.
    assert_eq!(window.value("frame"), 37.0);
    window.press(Key::PageUp);
    assert_eq!(window.value("frame"), 0.0);
    window.press(Key::PageDown);
    window.0.run_steps(6);
    assert!(window.value("frame") > 0.0 && !window.painted("2 / 10").is_empty());
    window.press(Key::PageDown);
    assert!(!window.painted("3 / 10").is_empty());
}

#[test]
fn a_clicker_alone_goes_through_a_lesson_and_its_tasks_into_the_next() {
    let mut window = Window::open("open step");
    window.press(Key::F5);
    let arrives = (0..120).any(|_| {
        window.press(Key::PageDown);
        window.0.run_steps(12);
        window.texts().concat().contains("Coins you can pick up")
            || !window.painted("1 / 9").is_empty()
    });
    assert!(arrives, "{:?}", window.texts());
}

#[test]
fn arrows_turn_the_page_once_they_are_given_to_the_clicker() {
    let mut window = present("direction --step 1");
    window.press(Key::ArrowRight);
    assert_eq!(window.value("target_x"), 430.0);
    window.press(Key::A);
    window.0.key_press_modifiers(Modifiers::SHIFT, Key::ArrowRight);
    window.settle();
    assert_eq!(window.value("target_x"), 431.0);
    window.press(Key::ArrowRight);
    window.assert_says("Predict first");
    window.press(Key::ArrowUp);
    assert!(!window.painted("2 / 14").is_empty());
}

#[test]
fn any_button_of_a_clicker_leaves_the_qr_code_and_does_nothing_else() {
    let mut window = present("circles");
    window.click("QR code");
    window.type_school_address();
    window.press(Key::PageUp);
    for key in [Key::PageDown, Key::PageUp, Key::ArrowRight, Key::B, Key::Period, Key::Escape] {
        window.click("QR code");
        assert!(!window.painted("Scan this").is_empty(), "{key:?}");
        window.press(key);
        assert!(window.painted("Scan this").is_empty() && !window.painted("1 / 11").is_empty());
    }
}

/// Presses Forward until the solution is out. A long question is scrolled through first.
fn reveal(window: &mut Window) {
    let is_out = (0..4).any(|_| {
        window.press(Key::PageDown);
        window.0.run_steps(30);
        window.texts().concat().contains("Worked solution")
    });
    assert!(is_out, "{:?}", window.texts());
}

#[test]
fn a_revealed_table_is_filled_in_and_a_revealed_goal_has_no_verdict() {
    let mut window = present("https://school.example/#circles/task-3");
    let [r1, r2, ..] = window.numbers("the coin rolls closer")[..] else { panic!() };
    reveal(&mut window);
    let chosen: Vec<_> = window
        .0
        .get_all_by_label_contains(", d = ")
        .filter(|node| node.accesskit_node().toggled() == Some(Toggled::True))
        .map(|node| node.accesskit_node().label().unwrap())
        .collect();
    assert_eq!(chosen.len(), 5);
    for name in chosen {
        let (distance, word) = name.split_once("d = ").unwrap().1.split_once(": ").unwrap();
        assert_eq!(word == "Hit", distance.parse::<f64>().unwrap() < r1 + r2, "{name}");
    }

    for typed in [None, Some("1")] {
        let mut window = present("https://school.example/#circles/task-4");
        if let Some(radius) = typed {
            window.type_into("r2", radius, Key::Enter);
        }
        reveal(&mut window);
        assert!(!window.texts().concat().contains("Not yet"));
    }
}

#[test]
fn the_clicker_works_while_the_answer_of_the_class_is_being_typed() {
    let mut window = present("https://school.example/#jump/predict-4");
    window.type_into("Your answer", "180", Key::PageDown);
    window.settle();
    window.assert_says("You saw it coming");
}

/// Where the pen's one line starts.
fn ink(window: &Window) -> Pos2 {
    let start = |shape: &Shape| match shape {
        Shape::Path(path) if path.stroke.width == 7.0 && path.fill == Color32::TRANSPARENT => {
            Some(path.points[0])
        }
        _ => None,
    };
    window.0.output().shapes.iter().rev().find_map(|clipped| start(&clipped.shape)).unwrap()
}

#[test]
fn a_stroke_of_the_pen_stays_on_the_figure_when_that_moves() {
    let mut window = present("direction");
    let target = |window: &Window| window.handle("The target");
    let before = target(&window);
    window.press(Key::D);
    window.drag(before, vec2(-40.0, -40.0));
    window.press(Key::D);
    assert!(ink(&window).distance(before) < 1.0, "{:?} {before:?}", ink(&window));
    window.click("The figure alone");
    assert!(target(&window).distance(before) > 50.0);
    assert!(
        ink(&window).distance(target(&window)) < 2.0,
        "{:?} {:?}",
        ink(&window),
        target(&window)
    );
}

#[test]
fn text_zoom_applies_while_presenting_and_keeps_every_button_on_the_screen() {
    let mut window = present("jump");
    let usual = window.0.ctx.zoom_factor();
    let zoom_in = |window: &mut Window| {
        window.0.key_press_modifiers(Modifiers::COMMAND, Key::Plus);
        window.settle();
        window.0.ctx.zoom_factor()
    };
    assert!((zoom_in(&mut window) / usual - 1.1).abs() < 0.04);
    let largest = (0..5).map(|_| zoom_in(&mut window)).fold(0.0, f32::max);
    assert!(largest / usual > 1.5);
    let (last, first) = (window.button("One frame forward"), window.button("Hide the results (M)"));
    assert!(last.rect().right() <= first.rect().left());
}
