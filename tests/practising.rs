//! Tasks keep their work, are marked fairly, and can be linked to.

use crate::{
    saving::{leave, visit},
    window::Window,
};
use egui::{Event, Key, Modifiers, Role};
use std::{fs, path::Path};

const RISING: &str = "rises in that very frame";

fn entry(window: &Window) -> String {
    window.control(Role::TextInput, "Your answer").value().unwrap_or_default()
}

/// The count of wrong answers in each saved attempt.
fn wrong_counts(folder: &Path) -> Vec<u64> {
    let saved: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.join("progress-2.json")).unwrap()).unwrap();
    let answers =
        saved["data"]["answers"].as_object().into_iter().flat_map(|answers| answers.values());
    answers.map(|answer| answer["value"]["wrong"].as_u64().unwrap()).collect()
}

fn says(window: &Window, words: &str) -> bool {
    window.texts().concat().contains(words)
}

fn shared_code(window: &mut Window) -> String {
    window.click("Share");
    window.texts().into_iter().find(|text| text.starts_with("UGOKI1-")).unwrap()
}

#[test]
fn a_task_keeps_its_numbers_entry_and_hint_until_another_one_is_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = visit("open jump", folder.path());
    window.click("Practice");
    let first = window.numbers(RISING);
    window.type_into("Your answer", "7 ×", Key::Tab);
    window.click("Hint");
    window.open_task(3);
    let third = window.numbers("it is falling");
    let assert_kept = |window: &mut Window| {
        window.open_task(3);
        assert_eq!(window.numbers("it is falling"), third);
        window.open_task(1);
        assert_eq!((window.numbers(RISING), &*entry(window)), (first.clone(), "7 ×"));
        window.assert_says("Hint 1");
    };
    assert_kept(&mut window);
    window.press(Key::Num3);
    window.press(Key::Num5);
    assert_kept(&mut window);
    window.click("Learn");
    leave(window);

    // A visit that names a step, and never opens Practice, saves over the lesson's place.
    let mut window = visit("open jump --step 2", folder.path());
    window.press(Key::N);
    leave(window);

    let mut window = visit("open jump", folder.path());
    window.click("Practice");
    assert_kept(&mut window);
    window.click("Another one");
    assert_ne!(window.numbers(RISING), first);
    assert!(entry(&window).is_empty() && !says(&window, "Hint 1"));
}

#[test]
fn a_wrong_answer_counts_once_and_a_review_outlives_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = visit("open jump", folder.path());
    window.click("Practice");
    for wrong in ["1", "2", "2 − 1"] {
        window.answer(wrong);
    }
    leave(window);
    assert_eq!(wrong_counts(folder.path()), [2]);

    let mut window = visit("", folder.path());
    window.press(Key::Num5);
    window.assert_says("Not yet");
    window.click("Check");
    window.answer("2");
    let missed = window.numbers(RISING);
    window.answer(missed[1] * missed[2]);
    window.press(Key::H);
    window.click("Review missed tasks (1)");
    let reviewed = window.numbers(RISING);
    assert_ne!(reviewed, missed);
    leave(window);
    assert_eq!(wrong_counts(folder.path()), [2]);

    let mut window = visit("", folder.path());
    window.press(Key::Num5);
    assert_eq!(window.numbers(RISING), reviewed);
    window.answer(reviewed[1] * reviewed[2]);
    window.click("Next task");
    window.assert_says("Nothing is left to review");
}

#[test]
fn digits_go_to_an_open_questions_field_and_not_to_other_lessons() {
    let mut window = Window::open("open jump");
    window.click("Practice");
    let type_digit = |window: &mut Window, key: Key| {
        let modifiers = Modifiers::NONE;
        let stroke =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        window.0.input_mut().events.extend([
            stroke(true),
            Event::Text(key.name().into()),
            stroke(false),
        ]);
        window.settle();
    };
    let numbers = window.numbers(RISING);
    let answer = (numbers[1] * numbers[2]).to_string();
    for digit in answer.chars() {
        type_digit(&mut window, Key::from_name(&digit.to_string()).unwrap());
    }
    assert_eq!(entry(&window), answer);
    window.press(Key::Enter);
    window.button("Next task");
    type_digit(&mut window, Key::Num3);
    window.assert_says("Coins you can pick up");
}

#[test]
fn a_second_try_can_be_typed_straight_after_a_wrong_one() {
    let mut window = Window::open("open jump");
    window.click("Practice");
    let numbers = window.numbers(RISING);
    window.answer(1);
    window.assert_says("Not yet");
    window.0.event(Event::Text((numbers[1] * numbers[2]).to_string()));
    window.press(Key::Enter);
    window.button("Next task");
    // The keys are the lesson's again.
    window.press(Key::H);
    window.button("Review missed tasks (1)");
}

#[test]
fn sliders_that_were_never_moved_are_not_marked() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = visit("open https://school.example/#circles/task-4", folder.path());
    window.click("Check");
    window.assert_says("First move a slider");
    leave(window);
    assert_eq!(wrong_counts(folder.path()), [0; 0]);
}

#[test]
fn a_double_click_on_check_leaves_the_result_on_the_screen() {
    let mut window = Window::open("open jump");
    window.click("Practice");
    let [_, speed, count] = window.numbers(RISING)[..] else { panic!() };
    window.type_into("Your answer", &(speed * count).to_string(), Key::Tab);
    let check = window.button("Check").rect().center();
    for _ in 0..2 {
        window.0.hover_at(check);
        window.0.drag_at(check);
        window.0.drop_at(check);
        window.settle();
    }
    window.assert_says("✓ Right");
    window.assert_says(RISING);
}

#[test]
fn each_answer_is_named_on_the_side_away_from_the_other() {
    // A link fixes the numbers. With the smallest, the ground leaves no room for a name under a line.
    let mut window = Window::open("");
    window.paste(include_str!("samples/scene-2.txt"));
    let [_, speed, count] = window.numbers(RISING)[..] else { panic!() };
    for off in [-15.0, 15.0] {
        window.answer(speed * count + off);
        let [yours, right] = ["Your answer", "Right answer"].map(|name| window.painted(name)[0]);
        let (upper, lower) = if off > 0.0 { (yours, right) } else { (right, yours) };
        // Both lines pass between the two names, and 15 px of the world is more than 15 points.
        assert!(lower.top() - upper.bottom() > 15.0, "{off}: {yours:?} {right:?}");
    }
}

#[test]
fn a_link_from_a_task_opens_that_task_with_its_numbers_and_the_note() {
    let mut teacher = Window::open("open jump --step 2");
    teacher.click("Practice");
    teacher.open_task(4);
    let asked = teacher.numbers("turns when");
    teacher.click("Share");
    teacher.write_in("A note to go with it", "For Friday");
    teacher.press(Key::Escape);
    teacher.press(Key::Escape);
    let code = shared_code(&mut teacher);

    let mut student = Window::open(&format!("open {code}"));
    student.settle();
    assert_eq!(student.numbers("turns when"), asked);
    student.assert_says("For Friday");
}

#[test]
fn a_link_from_a_prediction_asks_it_even_after_its_answer_is_out() {
    let mut teacher = Window::open("open jump --step ceiling");
    teacher.click("Next");
    teacher.answer(180);
    let mut student = Window::open("");
    student.paste(&shared_code(&mut teacher));
    student.assert_says("What height will be drawn?");
    assert!(entry(&student).is_empty() && !says(&student, "The frame at the top"));
}

#[test]
fn the_frozen_scene_with_a_question_opens_it_and_a_wrong_id_is_refused() {
    let scene = include_str!("samples/scene-2.txt");
    let mut window = Window::open("");
    window.paste(&scene.replace("rising", "flying"));
    window.assert_says("“flying 7” is not a question");
    window.paste(scene);
    // A link that was handed out must go on giving the numbers that it was made with.
    assert_eq!(window.numbers(RISING), [1.0, 15.0, 9.0]);
}

#[test]
fn the_address_of_a_step_opens_its_text_and_that_of_a_question_the_question() {
    let mut window = Window::open("open gravity --step 2");
    window.click("Practice");
    let asked = window.numbers("In each frame the speed changes first");
    window.paste("https://school.example/#gravity/2");
    window.assert_says("How high?");
    window.paste("https://school.example/#gravity/task-1");
    assert_eq!(window.numbers("In each frame the speed changes first"), asked);
    window.paste("https://school.example/#jump/predict-4");
    window.assert_says("What height will be drawn?");
}
