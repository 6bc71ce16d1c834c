//! Nothing that a person made is replaced or removed unless they choose it.

use crate::{
    program::{output, sample},
    saving::{leave, visit},
    window::Window,
};
use egui::{Key, Modifiers, Role, ViewportCommand, ViewportEvent, ViewportId};
use egui_kittest::kittest::{NodeT, Queryable};
use std::{fs, path::Path};

const MINE: &str = "P..C.G\nBBBBBB";
const OTHER: &str = "PG\nBB";
const MY_CODE: &str = "def hit(x1, y1, r1, x2, y2, r2):\n    return True";

impl Window {
    pub fn click_each(&mut self, names: &[&str]) {
        for name in names {
            self.click(name);
        }
    }

    /// The titles in My work, which must be showing.
    fn listed(&self) -> Vec<String> {
        let names =
            self.0.get_all_by_role(Role::Button).filter_map(|node| node.accesskit_node().label());
        let mut titles: Vec<_> =
            names.filter_map(|name| Some(name.strip_prefix("Open: ")?.to_owned())).collect();
        titles.sort();
        titles
    }

    fn my_work(&mut self) -> Vec<String> {
        self.click_each(&["Settings", "See all that I have made"]);
        self.listed()
    }

    pub fn link(&self) -> String {
        self.texts().into_iter().find(|text| text.contains("UGOKI1-")).unwrap()
    }

    pub fn typed(&self, name: &str) -> String {
        self.0.get_by_label(name).value().unwrap()
    }

    fn go_to_circles_code(&mut self) {
        self.click("All lessons");
        self.press(Key::Num3);
        self.click("Code");
    }
}

/// The text of each map in the list, after a restart.
fn maps_in(folder: &Path) -> Vec<String> {
    let mut window = visit("", folder);
    window.click_each(&["My work", "Maps"]);
    let mut maps = Vec::new();
    for title in window.listed() {
        window.click(&format!("Open: {title}"));
        maps.push(window.code());
        window.click("Rename, copy…");
    }
    maps.sort();
    maps
}

/// Saves on the way out, as a window that is closed does.
fn close(mut window: Window) {
    eframe::App::on_exit(window.0.state_mut(), None);
}

fn with_my_map(folder: &Path) -> Window {
    let mut window = visit("open game --step 8", folder);
    window.click("Edit the map");
    window.paste(MINE);
    window
}

#[test]
fn an_import_keeps_the_code_and_the_map_of_both_sides() {
    let (folder, downloads) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut window = with_my_map(folder.path());
    window.go_to_circles_code();
    window.write_code(MY_CODE);
    for (code, map) in [("# other\n", OTHER), ("", "")] {
        let draft = |text| serde_json::json!({"changed": 4_000_000_000_000_u64, "value": text});
        let drafts = serde_json::json!({"code/circles": draft(code), "map": draft(map)});
        let file = serde_json::json!({"format": "ugoki-progress", "version": 1, "drafts": drafts});
        fs::write(downloads.path().join("a.json"), file.to_string()).unwrap();
        window.drop_file(downloads.path().join("a.json"));
    }
    window.assert_says("both are in My work");
    close(window);

    assert_eq!(maps_in(folder.path()), [MINE, OTHER]);
    let mut window = visit("", folder.path());
    let titles = window.my_work();
    let code: Vec<_> = titles.iter().filter(|title| !title.starts_with("My map")).collect();
    window.click(&format!("Open: {}", code[1]));
    assert_eq!(window.code(), "# other\n");
    window.my_work();
    window.click(&format!("Open: {}", code[0]));
    assert_eq!(window.code(), MY_CODE);
}

#[test]
fn an_older_import_is_numbered_after_my_own_work() {
    let mut window = Window::open("open game --step 8");
    window.click("Edit the map");
    window.paste(MINE);
    window.drop_file(sample("progress-1-making.json").into());
    window.press(Key::Escape);
    window.click_each(&["My work", "Open: My map"]);
    assert_eq!(window.code(), MINE);
}

#[test]
fn looking_at_samples_displaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = with_my_map(folder.path());
    window.click_each(&["Burrow", "Islands"]);
    window.assert_says("not one of yours yet");
    close(window);
    assert_eq!(maps_in(folder.path()), [MINE]);

    let mut window = visit("open game --step 8", folder.path());
    window.click_each(&["Edit the map", "Blank", "Rows: one more", "My map"]);
    assert_eq!(window.code(), MINE);
    window.click("My map (2)");
    assert_eq!(window.code().lines().count(), 14);
}

#[test]
fn a_friends_map_a_pasted_map_and_prose_leave_my_own_alone() {
    let (folder, downloads) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let friends = downloads.path().join("friend.map");
    fs::write(&friends, "P.E.G\nBBBBB").unwrap();
    let mut window = with_my_map(folder.path());
    window.paste("Please bring your homework on Friday.");
    assert_eq!(window.code(), MINE);
    window.write_code(OTHER);
    window.click("All lessons");
    window.paste(&output(&["link", "game", "--step", "8", "--map", friends.to_str().unwrap()]));
    window.click("Edit the map");
    window.press(Key::Enter);
    window.button("My own work");
    close(window);
    assert_eq!(maps_in(folder.path()), [MINE, OTHER]);
}

#[test]
fn a_work_is_renamed_copied_deleted_and_put_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = with_my_map(folder.path());
    window.click_each(&["Rename, copy…", "Rename: My map"]);
    window.0.get_by_label("Its name").type_text("<Cave>");
    window.press(Key::Enter);
    window.click("Make a copy: <Cave>");
    assert_eq!(window.listed(), ["<Cave>", "<Cave> (2)"]);
    window.click_each(&["Move to the bin: <Cave>", "Move to the bin: <Cave>", "Close"]);
    assert_ne!(window.code(), MINE);
    close(window);

    let mut window = visit("", folder.path());
    window.click_each(&["My work", "Bin (2)", "Put back: <Cave> (2)", "Empty the bin…"]);
    window.click_each(&["No, keep what is there", "Bin (1)", "Empty the bin…", "Erase for good"]);
    window.assert_says("The bin is empty");
    close(window);
    assert_eq!(maps_in(folder.path()), [MINE]);
    assert_eq!(fs::read_dir(folder.path().join("works")).unwrap().count(), 2);
}

#[test]
fn code_that_the_original_replaced_is_in_the_bin() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = visit("open circles", folder.path());
    window.click("Code");
    window.write_code(MY_CODE);
    window.click("Original");
    close(window);
    let mut window = visit("", folder.path());
    window.click_each(&["My work", "Bin (1)"]);
    window.0.get_by_label_contains("Put back: ").click();
    window.settle();
    window.click("All");
    window.click(&format!("Open: {}", window.listed()[0]));
    assert_eq!(window.code(), MY_CODE);
}

#[test]
fn two_windows_that_edit_the_same_code_keep_both() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = visit("open circles", folder.path());
    first.click("Code");
    first.write_code(MY_CODE);
    eframe::App::on_exit(first.0.state_mut(), None);
    let mut second = visit("open circles", folder.path());
    second.click("Code");
    for (window, code) in [(&mut first, "# first"), (&mut second, "# second")] {
        window.write_code(code);
        eframe::App::on_exit(window.0.state_mut(), None);
        window.settle();
    }
    second.assert_says("Both versions are in My work");
    eframe::App::on_exit(first.0.state_mut(), None);
    first.settle();
    assert_eq!((first.code(), second.code()), ("# first".into(), "# second".into()));
    assert_eq!(visit("", folder.path()).my_work().len(), 2);
}

#[test]
fn a_fresh_start_names_what_goes_and_offers_an_export() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample("progress-1-making.json"), folder.path().join("progress.json")).unwrap();
    let mut window = visit("", folder.path());
    window.click_each(&["My progress", "Start fresh…"]);
    for named in ["Maps (1): My map", "Code (1): ", "Pictures (1): Picture"] {
        window.assert_says(named);
    }
    window.button("Export first");
    window.click("Erase everything");
    close(window);
    assert!(visit("", folder.path()).my_work().is_empty());
    assert!(!fs::read_to_string(folder.path().join("progress.json")).unwrap().contains("def hit"));
}

#[test]
fn a_note_a_lock_and_a_half_written_step_outlive_another_step_and_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = visit("open circles --step 4", folder.path());
    window.click("Share");
    window.write_in("A note to go with it", "Only r2 today");
    window.click("r1: Lock");
    let link = window.link();
    window.click("My page");
    window.write_in("Heading", "Unfinished");
    window.click_each(&["This scene", "Close", "Back", "Share"]);
    assert_eq!(window.typed("A note to go with it"), "");
    close(window);

    let mut window = visit("open circles --step 4", folder.path());
    window.click("Share");
    assert_eq!(
        (window.typed("A note to go with it"), window.link()),
        ("Only r2 today".into(), link)
    );
    window.click("My page");
    assert_eq!(window.typed("Heading"), "Unfinished");
}

#[test]
fn a_shared_scene_opens_as_it_was_left_with_or_without_its_link() {
    let folder = tempfile::tempdir().unwrap();
    let link = output(&["link", "circles", "--step", "4", "--set", "r2=77"]);
    let mut window = visit(&format!("open {link}"), folder.path());
    window.type_into("r2", "99", Key::Enter);
    leave(window);

    assert_eq!(visit(&format!("open {link}"), folder.path()).value("r2"), 99.0);
    assert_eq!(visit(&format!("open {link} --set r2=5"), folder.path()).value("r2"), 5.0);
    let mut window = visit("", folder.path());
    let titles = window.my_work();
    window.click(&format!("Open: {}", titles[0]));
    assert_eq!((titles.len(), window.value("r2")), (1, 99.0));
    window.click("Reset");
    assert_eq!(window.value("r2"), 77.0);
}

#[test]
fn edited_code_runs_and_is_shared_from_the_learn_tab() {
    let mut window = Window::open("open circles --step 8");
    window.click("Code");
    window.write_code(MY_CODE);
    window.click("Learn");
    window.assert_says("Edited code is running");
    // The code is out of sight, so this is not for it.
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.click("Share");
    assert_eq!(Window::open(&format!("open {}", window.link())).code().trim_end(), MY_CODE);

    // The next step and a teacher's scene show the rule, whatever the student has written.
    window.click_each(&["Close", "Next"]);
    assert!(!window.texts().concat().contains("Edited code"));
    window.paste(&output(&["link", "circles"]));
    assert!(!window.texts().concat().contains("Edited code"));
}

#[test]
fn the_games_edited_rule_runs_and_is_shared_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = visit("open game", folder.path());
    window.click("Code");
    let edited = format!("# mine\n{}", window.code());
    window.write_code(&edited);
    close(window);
    let mut window = visit("open game --step 8", folder.path());
    window.click("Maths");
    window.assert_says("Edited code is running");
    window.click("Share");
    assert_eq!(
        Window::open(&format!("open {}", window.link())).code().trim_end(),
        edited.trim_end()
    );
}

#[test]
fn a_new_page_keeps_the_one_before_it() {
    let mut window = Window::sized("open boxes --step 1", [1366.0, 1100.0], 60.0);
    let add = "Add this scene as a step";
    window.click_each(&["Share", "My page", add, add, "New page", add, "Untitled page"]);
    window.click_each(&["Open in the builder", "Try as a student"]);
    window.button("Step 1 of 2");
    assert_eq!(window.my_work().len(), 2);
}

#[test]
fn work_that_cannot_be_saved_is_flagged_and_holds_the_window_open_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("works"), "").unwrap();
    let mut window = with_my_map(folder.path());
    let is_held_open = |window: &mut Window| {
        let viewport = window.0.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(ViewportEvent::Close);
        window.0.step();
        let commands = &window.0.output().viewport_output[&ViewportId::ROOT].commands;
        let is_held = commands.contains(&ViewportCommand::CancelClose);
        window.0.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.clear();
        window.settle();
        is_held
    };
    assert!(is_held_open(&mut window));
    window.assert_says("Not saved · Map");
    window.button("Export everything");
    window.button("Not saved");
    assert!(!is_held_open(&mut window));

    fs::remove_file(folder.path().join("works")).unwrap();
    eframe::App::on_exit(window.0.state_mut(), None);
    window.settle();
    assert!(!window.texts().concat().contains("cannot be saved"));
    assert_eq!(maps_in(folder.path()), [MINE]);
}

#[test]
fn the_frozen_samples_of_version_2_open_whole() {
    let stored = tempfile::tempdir().unwrap();
    fs::create_dir(stored.path().join("works")).unwrap();
    fs::copy(sample("stored-progress-2.json"), stored.path().join("progress-2.json")).unwrap();
    fs::copy(sample("stored-work-1.json"), stored.path().join("works/a1-1.json")).unwrap();
    let mut window = visit("open game --step 8", stored.path());
    window.click("Edit the map");
    assert_eq!((window.code(), window.my_work()), (MINE.into(), vec!["洞くつ".to_owned()]));

    let mut window = Window::open("open circles");
    window.drop_file(sample("progress-2.json").into());
    assert_eq!(window.my_work(), ["Always", "Monday", "洞くつ"]);
    window.click_each(&["Bin (1)", "Put back: My map", "All", "Open: My map"]);
    assert_eq!(window.code(), OTHER);
    window.go_to_circles_code();
    assert_eq!(window.code(), MY_CODE);
    window.click("All lessons");
    window.press(Key::Num6);
    let answer = |window: &Window| window.control(Role::TextInput, "Your answer").value().unwrap();
    assert_eq!(answer(&window), "12");
    window.open_task(3);
    assert_eq!(answer(&window), "345");
}
