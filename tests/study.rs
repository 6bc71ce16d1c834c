//! Predictions, tasks and the other study features, through the interface.

use crate::{
    saving::{leave, visit},
    window::Window,
};
use egui::{Key, Role, vec2};
use egui_kittest::kittest::Queryable;
use std::{fs, path::PathBuf, sync::Arc};

impl Window {
    /// The numbers in the text that has `words` in it.
    pub fn numbers(&self, words: &str) -> Vec<f64> {
        let text = self
            .texts()
            .into_iter()
            .find(|text| text.contains(words))
            .expect(words)
            .replace('−', "-");
        text.split(|c: char| !c.is_ascii_digit() && c != '-')
            .filter_map(|word| word.parse().ok())
            .collect()
    }

    pub fn answer(&mut self, typed: impl ToString) {
        self.type_into("Your answer", &typed.to_string(), Key::Enter);
    }

    fn fill_table(&mut self, rows: [f64; 4]) {
        self.0.get_all_by_role(Role::TextInput).next().unwrap().click();
        for value in rows {
            self.settle();
            self.0.get_by(|node| node.is_focused()).type_text(&value.to_string());
            self.press(Key::Enter);
        }
    }

    pub fn drop_file(&mut self, path: PathBuf) {
        self.0.input_mut().dropped_files.push(Arc::new(Dropped(path)));
        self.settle();
    }

    pub fn open_task(&mut self, number: usize) {
        self.0.get_by_label_contains(&format!("Task {number},")).click();
        self.settle();
    }

    fn go_on(&mut self, button: &str) {
        self.assert_says("✓ Right");
        self.read_and_click(button);
    }

    /// Waits before it clicks, as the second half of a double click does not leave a result.
    fn read_and_click(&mut self, button: &str) {
        self.0.run_steps(40);
        self.click(button);
    }
}

/// The rule of `jump`, from the lesson's specification: the next four heights.
fn heights(mut height: f64, mut is_up: bool, [up, down, turn, ceiling]: [f64; 4]) -> [f64; 4] {
    [(); 4].map(|()| {
        if is_up {
            height = (height + up).min(ceiling);
            is_up = height <= turn && height < ceiling;
        }
        height = if is_up { height } else { (height - down).max(0.0) };
        height
    })
}

#[test]
fn a_student_completes_a_lesson_over_two_visits_and_reviews_a_slip() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = visit("open jump", folder.path());
    (0..3).for_each(|_| window.click("Next"));
    window.click("Nothing changes");
    window.click("Find out");
    window.assert_says("You saw it coming");
    window.read_and_click("Read on");
    (0..3).for_each(|_| window.click("Next"));
    window.assert_says("What height will be drawn?");
    window.answer("１９０ px");
    window.assert_says("as else would");
    window.read_and_click("Read on");
    window.assert_says("The frame at the top");
    (0..3).for_each(|_| window.click("Next"));
    window.click("Go practise");

    let [_, speed, count] = window.numbers("rises in that very frame")[..] else { panic!() };
    window.answer(format!("{speed} × {count}"));
    window.go_on("Next task");
    let [_, speed, count] = window.numbers("Show with a line")[..] else { panic!() };
    (0..((speed * count) / 10.0).round() as u32).for_each(|_| window.press(Key::ArrowDown));
    window.click("Check");
    window.go_on("Next task");

    let [_, now, down] = window.numbers("it is falling")[..] else { panic!() };
    window.fill_table([1.0, 2.0, 3.0, 4.0].map(|frames| now - down * frames));
    window.assert_says("Not yet: Through the floor");
    assert_eq!((window.painted("Right answer").len(), window.painted("Your answer").len()), (1, 1));
    window.click("Hint");
    let left = window.texts();
    leave(window);

    let mut window = visit("", folder.path());
    window.show_lessons("Lessons");
    window.assert_says("Steps 10/10 · Tasks 2/8");
    window.click("A character that jumps");
    assert!(window.texts().iter().all(|text| left.contains(text)));
    window.assert_says("Hint 1");
    window.fill_table(heights(now, false, [0.0, down, 0.0, 600.0]));
    window.go_on("Next task");
    let [_, now, up, turn, down] = window.numbers("turns when")[..] else { panic!() };
    window.fill_table(heights(now, true, [up, down, turn, 600.0]));
    window.go_on("Next task");
    let [_, now, up, ceiling, down] = window.numbers("well below")[..] else { panic!() };
    window.fill_table(heights(now, true, [up, down, 220.0, ceiling]));
    window.go_on("Next task");
    let [up, turn, _, goal, _] = window.numbers("lands in frame")[..] else { panic!() };
    // Not the solution's own speed, but one that lands in the same frame.
    window.type_into(
        "down_speed",
        &((turn + up) / (goal - turn / up - 0.5)).to_string(),
        Key::Enter,
    );
    window.click("Check");
    for _ in 0..2 {
        window.go_on("Next task");
        window.write_code(include_str!("../lessons/jump/rule.py"));
        window.click("Check");
    }
    window.go_on("Next lesson");

    window.press(Key::H);
    window.show_lessons("Lessons");
    window.assert_says("All 8 tasks solved");
    window.click("Review missed tasks (1)");
    let [_, again, speed] = window.numbers("it is falling")[..] else { panic!() };
    window.fill_table(heights(again, false, [0.0, speed, 0.0, 600.0]));
    window.go_on("Next task");
    window.assert_says("Nothing is left to review");
}

#[test]
fn a_prediction_hides_its_result_everywhere_until_the_student_commits() {
    let mut window = Window::open("open direction --step 6");
    window.click("Next");
    for key in [Key::P, Key::Period, Key::Space] {
        window.press(key);
    }
    assert_eq!(window.value("frame"), 0.0);
    assert!(!window.texts().concat().contains("53.13") && window.painted("atan says").is_empty());
    assert!(
        window.0.query_by_role(Role::Figure).is_none()
            && window.0.query_by_label("The target").is_none()
    );

    // The arrow starts pointing right, and goes to a tap: down and to the left.
    let ship = window.handle("Your answer, on the figure") - vec2(140.0, 0.0);
    window.tap_at(ship + vec2(-90.0, 120.0));
    window.click("Find out");
    window.assert_says("That is where the target is");
    window.assert_says("−53.13°");
    window.read_and_click("Read on");
    window.assert_says("Why atan is not enough");

    // It is asked once, and after that only on request.
    window.click("Back");
    window.click("Next");
    window.assert_says("Why atan is not enough");
    window.click("Predict");
    window.assert_says("Turn the arrow");
}

#[test]
fn an_answer_half_a_turn_off_is_named_as_atan_and_two_hints_come_before_the_solution() {
    let mut window = Window::open("open direction");
    window.click("Practice");
    window.0.get_by_label_contains("Task 5,").click();
    window.settle();
    let [dx, dy, ..] = window.numbers("A 3-4-5 triangle")[..] else { panic!() };
    window.answer("north");
    window.assert_says("“north” does not read as a number");
    window.answer(format!("{:.3} rad", (dy / dx).atan()));
    window.assert_says("exactly 180° off");
    window.click("Hint");
    window.click("Hint");
    window.assert_says("Hint 2");
    window.read_and_click("Solution");
    window.assert_says(&format!("θ ≈ {}°", dy.atan2(dx).to_degrees().round()).replace('-', "−"));
    let before = window.numbers("A 3-4-5 triangle");
    window.click("Another one");
    assert_ne!(window.numbers("A 3-4-5 triangle"), before);
}

#[test]
fn a_term_opens_from_the_page_and_from_search() {
    let mut window = Window::open("open direction --step 3");
    window.tap_at(window.painted("hypotenuse")[0].center());
    window.assert_says("The longest side of a right triangle");
    window.press(Key::Escape);
    window.press(Key::H);
    window.type_into("Search lessons and terms", "おふせっと", Key::Enter);
    window.0.get_by_label_contains("Offset: Where").click();
    window.settle();
    window.click("Learn it in the lesson");
    window.assert_says("Two addresses for everything");
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        unreachable!("the app reads it with a limit")
    }
}

#[test]
fn progress_is_imported_by_a_drop_and_starting_fresh_asks_first() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, mut other) = (visit("", folder.path()), visit("open jump", folder.path()));
    let drop_file = |window: &mut Window, text: &str| {
        fs::write(folder.path().join("school.json"), text).unwrap();
        window.drop_file(folder.path().join("school.json"));
    };
    drop_file(&mut window, "BBBB");
    window.assert_says("Cannot import school.json. It is not a progress file");
    drop_file(&mut window, include_str!("samples/progress-1.json"));
    window.press(Key::Escape);
    window.show_lessons("Lessons");
    window.assert_says("Steps 2/10 · Tasks 2/8");

    for (button, is_kept) in [("Cancel", true), ("Erase everything", false)] {
        window.click("My progress");
        window.click("Start fresh…");
        window.click(button);
        window.press(Key::Escape);
        assert_eq!(window.texts().concat().contains("Tasks 2/8"), is_kept);
    }
    other.press(Key::N);
    leave(other);
    let mut window = visit("", folder.path());
    window.show_lessons("Lessons");
    assert!(!window.painted("A character that jumps").is_empty() && !window.says("Tasks 2/8"));
}
