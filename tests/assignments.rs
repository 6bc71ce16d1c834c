//! Setting an assignment, doing it and marking it, through the interface.

use crate::{
    program::{output, sample},
    saving::leave,
    window::Window,
};
use egui::{Key, Role};
use egui_kittest::kittest::Queryable;
use std::{fs, path::Path};

fn visit(args: &[&str], folder: &Path) -> Window {
    let args = [&["--lang", "en", "--data", folder.to_str().unwrap()], args].concat();
    Window::with_args(&args, [1366.0, 1100.0], 60.0)
}

fn student(folder: &Path) -> Window {
    visit(&["open", &sample("assignment-1.toml")], folder)
}

impl Window {
    /// Clicks the first button whose name has `words` in it.
    fn click_with(&mut self, words: &str) {
        let has_words = |name: String| name.contains(words);
        let mut buttons = self.0.query_all_by(|node| {
            node.role() == Role::Button && node.label().is_some_and(has_words)
        });
        buttons.next().unwrap_or_else(|| panic!("no {words:?} in {:#?}", self.0)).click();
        drop(buttons);
        self.settle();
    }

    fn has_button(&self, name: &str) -> bool {
        self.0.query_by_role_and_label(Role::Button, name).is_some()
    }

    fn hand_in(&mut self, name: &str) -> String {
        self.click("Hand in…");
        self.write_in("Name", name);
        self.link()
    }

    fn wait_for_marks(&mut self) {
        while self.texts().iter().any(|text| text.starts_with("Marking")) {
            self.settle();
        }
    }
}

#[test]
fn a_teacher_sets_a_question_of_their_own_and_sees_who_made_its_mistake() {
    let [own, theirs] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let set = ["x1=100", "y1=100", "x2=220", "y2=260"].map(|each| ["--set", each]).concat();
    let mut teacher = visit(&[&["open", "circles"], &set[..]].concat(), own.path());
    teacher.click_each(&["Share", "My page", "New assignment", "Number"]);
    teacher.write_in("The assignment’s title", "Circles");
    teacher.click("Hand out");
    teacher.assert_says("Finish item 1");
    teacher.write_in("Question", "How far apart?");
    teacher.click_with("= 200");
    teacher.click("Name a wrong answer");
    teacher.write_in("Wrong answer 1", "280");
    teacher.write_in("The name of wrong answer 1", "Added");
    teacher.click_each(&["Hints and solutions", "Hand out"]);
    let link = teacher.link();
    teacher.press(Key::Escape);
    teacher.click("For teachers");

    let mut student = visit(&["open", &link], theirs.path());
    assert!(!student.texts().concat().contains("200"), "{:#?}", student.texts());
    assert!(!student.has_button("Hint") && !student.has_button("Solution"));
    student.answer(280);
    student.assert_says("Not yet: Added");
    student.answer(200);
    let code = student.hand_in("Student A");
    student.assert_says("Everything is done");

    teacher.paste(&format!("Code\n{code}\n{}", &code[..60]));
    teacher.wait_for_marks();
    assert!(teacher.has_button("Student A, 1: right after a slip / Added"));
    teacher.click("Not read: 1");
    teacher.assert_says("The code was cut short");
    teacher.click_each(&["Mistakes", "Show at the projector: Added"]);
    teacher.assert_says("Not yet: Added");
    // No number of presses on a clicker puts the names on the screen.
    (0..4).for_each(|_| teacher.press(Key::PageDown));
    assert!(!teacher.texts().concat().contains("Student A") && !teacher.has_button("Hand in"));
}

#[test]
fn homework_outlives_a_restart_and_is_cleared_for_the_next_student() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = student(folder.path());
    window.click("Next");
    let numbers = window.numbers("What is the distance");
    window.answer(1);
    // The field has lost the focus, so these would be shortcuts.
    window.press(Key::Num3);
    window.press(Key::H);
    window.click_with("8. Why squares?");
    window.write_in("Your answer", "It is quicker");
    window.click_each(&["Next", "Open the program"]);
    window.assert_says("Make it print 2.");
    window.write_code("print(1 + 1)");
    window.click("Back to the assignment");
    window.hand_in("Student A");
    leave(window);

    let mut window = student(folder.path());
    window.click("2. The distance (not right yet)");
    assert_eq!(window.numbers("What is the distance"), numbers);
    window.click("Share");
    assert!(!window.has_button("Edit as my own"));
    window.click("Close");
    let file = folder.path().join("code.txt");
    fs::write(&file, window.hand_in("")).unwrap();
    let table = output(&["class", file.to_str().unwrap()]);
    assert!(table.contains("Student A,,,3,0,done,missed,new,new,new,new,new,answered,answered"));

    window.click_each(&["Clear for the next student…", "Erase them"]);
    leave(window);
    fs::remove_file(file).unwrap();
    for file in [folder.path().to_owned(), folder.path().join("works")]
        .iter()
        .flat_map(|each| fs::read_dir(each).unwrap())
    {
        let stored = fs::read_to_string(file.unwrap().path()).unwrap_or_default();
        assert!(
            ["Student A", "quicker", "1 + 1"].iter().all(|own| !stored.contains(own)),
            "{stored}"
        );
    }
}

#[test]
fn a_class_is_marked_in_place_and_kept_until_it_is_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = visit(&[], folder.path());
    window.click("For teachers");
    window.drop_file(sample("assignment-1.toml").into());
    assert_eq!(window.typed("The assignment’s title"), "円の当たり判定 <b>");
    window.drop_file(sample("hand-in-1.txt").into());
    window.wait_for_marks();
    window.click_with("Student A, 8");
    window.assert_says("No square root is needed.");
    window.write_in("Mark", "B+");
    window.click("Class list");
    window.write_in("Class list", "14 Student A\n15 Student B");
    window.click_with("Student A, 9");
    window.click("Run their program");
    assert_eq!(window.code().trim_end(), "print(1)\nprint(2)");
    window.click("Back to the results");
    leave(window);

    let mut window = visit(&[], folder.path());
    window.click("For teachers");
    window.click_with("Results: ");
    window.wait_for_marks();
    window.click_with("Student A, 8: answered / B+");
    window.click("Missing: 1");
    window.assert_says("15  Student B");
    window.click_each(&["Keep or delete this class", "Delete…", "Delete the class"]);
    leave(window);
    for file in fs::read_dir(folder.path().join("works")).unwrap() {
        assert!(!fs::read_to_string(file.unwrap().path()).unwrap().contains("Student"));
    }
}

#[test]
fn a_class_is_marked_against_the_version_that_the_teacher_chooses() {
    let right = fs::read_to_string(sample("assignment-1.toml")).unwrap();
    let wrong = right.replace("agrees = \"distance\"", "answer = \"7\"");
    let mut window = Window::open("open teachers");
    window.drop_file(sample("hand-in-1.txt").into());
    for (version, status) in [(&wrong, "not right yet"), (&right, "right after a slip")] {
        window.paste(version);
        window.assert_says("Marked again");
        window.wait_for_marks();
        window.click_with(&format!("Student A, 3: {status}"));
    }

    // An old file that is opened later does not undo the correction.
    for version in [&right, &wrong] {
        window.click("For teachers");
        window.paste(version);
    }
    window.assert_says("another version of this assignment");
    window.drop_file(sample("hand-in-1.txt").into());
    window.wait_for_marks();
    window.click_with("Student A, 3: right after a slip");
}

#[test]
fn the_command_line_opens_hand_ins_and_a_saved_class() {
    for name in ["hand-in-1.txt", "class-1.json"] {
        let folder = tempfile::tempdir().unwrap();
        let mut window = visit(&["open", &sample(name)], folder.path());
        window.wait_for_marks();
        window.click_with("Student A, 8");
        window.assert_says("No square root is needed.");
    }
}

#[test]
fn a_saved_class_with_no_hand_ins_does_not_undo_a_corrected_answer() {
    let right = fs::read_to_string(sample("assignment-1.toml")).unwrap();
    let mut old: serde_json::Value =
        serde_json::from_slice(&fs::read(sample("class-1.json")).unwrap()).unwrap();
    old["entries"] = serde_json::json!([]);
    old["assignment"] = right.replace("agrees = \"distance\"", "answer = \"7\"").into();
    let mut window = Window::open("open teachers");
    window.drop_file(sample("hand-in-1.txt").into());
    window.paste(&right);
    window.paste(&old.to_string());
    window.wait_for_marks();
    window.click_with("Student A, 3: right after a slip");
}

#[test]
fn the_home_screen_goes_on_with_an_assignment_that_was_left() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = visit(&["open", &sample("assignment-1.toml")], folder.path());
    window.click("Next");
    leave(window);
    let mut window = visit(&[], folder.path());
    window.click("Continue: your assignment");
    window.click("Hand in…");
    window.assert_says("You have 8 still to finish");
}

fn choice(keys: &str) -> String {
    format!(
        "ugoki-assignment = 1\nid = \"phases\"\ntitle = \"Phases\"\n\
         [[item]]\nid = 1\nkind = \"question\"\nlesson = \"jump\"\ntitle = \"Next phase\"\ntext = \"Which?\"\n\
         question = {{ ask = \"choice\", options = [\"ready\", \"up\", \"down\"], {keys} }}\n\
         [[item]]\nid = 2\nkind = \"free\"\ntext = \"Why?\"\n"
    )
}

#[test]
fn removing_an_option_leaves_each_answer_with_the_option_that_was_chosen() {
    let original = choice("answer = \"2\"");
    let codes = [("Student A", "up"), ("Student B", "down")].map(|(name, option)| {
        let mut student = Window::open("");
        student.paste(&original);
        student.click_each(&[option, "Check"]);
        student.hand_in(name)
    });
    let mut teacher = Window::open("open teachers");
    teacher.paste(&original);
    teacher.click_with("Next phase");
    teacher.click_each(&["Remove option 1", "Hand out"]);
    let link = teacher.link();
    teacher.press(Key::Escape);
    teacher.paste(&codes.join("\n"));
    teacher.wait_for_marks();
    teacher.click_with("Student A, 1: not right yet");
    teacher.click_with("Student B, 1: right first time");

    let mut student = Window::open("");
    student.paste(&link);
    assert_eq!(["ready", "up", "down"].map(|name| student.has_button(name)), [false, true, true]);
}

#[test]
fn a_student_who_opens_a_corrected_assignment_is_marked_again() {
    let mut student = Window::open("");
    student.paste(&choice("answer = \"0\""));
    student.click_each(&["ready", "Check", "Next"]);
    student.paste(&choice("answer = \"2\""));
    student.click("Hand in…");
    assert!(
        student.says("not right yet") && !student.says("right first time"),
        "{:#?}",
        student.texts()
    );
}

#[test]
fn a_version_in_the_bin_is_no_longer_marked_against() {
    let right = fs::read_to_string(sample("assignment-1.toml")).unwrap();
    let wrong = right.replace("agrees = \"distance\"", "answer = \"7\"").replacen(
        "円の当たり判定 <b>",
        "Old",
        1,
    );
    let mut window = Window::open("open teachers");
    window.paste(&wrong);
    window.drop_file(sample("hand-in-1.txt").into());
    window.click("For teachers");
    window.paste(&right);
    window.click_each(&["For teachers", "Move to the bin: Old"]);
    window.assert_says("Moved to the bin");
    window.drop_file(sample("hand-in-1.txt").into());
    window.wait_for_marks();
    window.click_with("Student A, 3: right after a slip");
}

#[test]
fn an_html_hand_out_of_real_size_opens_again() {
    let folder = tempfile::tempdir().unwrap();
    let (path, payload) = (folder.path().join("a.ugoki.html"), "A".repeat(8_000_000));
    fs::write(
        &path,
        format!("<!doctype html><div id=\"game\">{}</div>{payload}", choice("answer = \"2\"")),
    )
    .unwrap();
    let mut window = Window::open("");
    window.drop_file(path.clone());
    window.assert_says("Which?");
    visit(&["open", path.to_str().unwrap()], folder.path()).assert_says("Which?");
}

#[test]
fn escape_stops_presenting_outside_a_lesson_too() {
    let mut window = Window::open("open teachers");
    window.press(Key::F);
    assert!(window.has_button("Stop presenting"));
    window.press(Key::Escape);
    assert!(!window.has_button("Stop presenting"));
}

#[test]
fn notes_lead_back_to_the_plan_that_they_were_reached_from() {
    let mut window = Window::open("open teachers");
    window.click_with("3 periods");
    window.click_with("Follow its notes");
    window.click("Back to the plan");
    window.assert_says("Three periods: how a game works");
    window.press(Key::Escape);
    window.click("Jump phases");
    assert!(window.has_button("Open the lesson") && !window.has_button("Back to the plan"));
}
