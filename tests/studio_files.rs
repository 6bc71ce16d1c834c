//! How programs come into the studio, how their files are changed, and that all of it is kept.

use crate::{
    program::error_message,
    saving::{leave, visit},
    studio_play::{STEER, save_ship},
    window::Window,
};
use egui::{Event, Key, Role};
use egui_kittest::kittest::Queryable;
use std::{collections::BTreeMap, fs, io::Write, path::Path, time::SystemTime};

const MENU: &str = "Files: new, rename, delete";

impl Window {
    pub fn name_file(&mut self, item: &str, name: &str) {
        self.click(MENU);
        self.click(item);
        self.0.event(Event::Text(name.to_owned()));
        self.press(Key::Enter);
    }

    pub fn program_count(&mut self) -> usize {
        self.click("My programs");
        self.0.query_all_by_label_contains("Open: ").count()
    }

    pub fn run_until_it_says(&mut self, words: &str) {
        self.click("Run");
        self.until_it_says(words);
    }
}

/// The size and the time of each work's file.
fn stored(data: &Path) -> BTreeMap<String, (u64, SystemTime)> {
    let entry = |entry: fs::DirEntry| {
        let file = entry.metadata().unwrap();
        (entry.file_name().into_string().unwrap(), (file.len(), file.modified().unwrap()))
    };
    fs::read_dir(data.join("works")).unwrap().flatten().map(entry).collect()
}

#[test]
fn a_dropped_folder_runs_and_is_whole_at_the_next_visit_with_its_high_score() {
    let [data, disk] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let game = disk.path().join("Counter");
    fs::create_dir_all(game.join("data")).unwrap();
    fs::write(game.join("data/big.bin"), vec![0; 200_000]).unwrap();
    let source = "size = len(open('data/big.bin', 'rb').read())\nwith open('runs.txt', 'a') as file:\n    file.write('x')\nprint(size, open('runs.txt').read() + '.')\n";
    fs::write(game.join("count.py"), source).unwrap();
    let mut window = visit("", data.path());
    window.drop_file(game.clone());
    window.until_it_says("200000 x.");
    leave(window);
    assert!(!game.join("runs.txt").exists());
    fs::remove_dir_all(game).unwrap();

    let is_large = |(_, (size, _)): &(String, (u64, _))| *size > 200_000;
    let packs: Vec<_> = stored(data.path()).into_iter().filter(is_large).collect();
    let mut window = visit("open studio", data.path());
    window.click("Open: Counter");
    window.write_code(&format!("{source}# Mine\n"));
    window.run_until_it_says("200000 xx.");
    window.click("Pictures and sounds");
    window.click("Erase these files");
    window.run_until_it_says("200000 x.");
    leave(window);
    assert_eq!(
        (stored(data.path()).into_iter().filter(is_large).collect::<Vec<_>>(), 2),
        (packs.clone(), packs.len())
    );

    let mut window = visit("", data.path());
    window.click("My work");
    assert_eq!(window.0.query_all_by_label_contains("Open: ").count(), 1);
    window.click("Open: Counter");
    assert!(window.code().ends_with("# Mine\n"));
}

#[test]
fn files_are_made_renamed_deleted_and_put_back() {
    let mut window = Window::open("");
    window.paste("import tools\nprint(tools.N)\n");
    window.name_file("New file", "helpers");
    window.write_code("N = 42\nprint('tools')\n");
    window.name_file("Rename helpers.py", "main");
    window.assert_says("clashes with a file");
    window.click("Cancel");
    window.name_file("Rename helpers.py", "tools");
    window.run_until_it_says("tools\n42");

    window.click(MENU);
    window.click("Delete tools.py");
    assert!(window.0.query_by_role_and_label(Role::Button, "tools.py").is_none());
    window.click(MENU);
    window.click("Put back tools.py");
    assert_eq!(window.code(), "N = 42\nprint('tools')\n");
    window.click(MENU);
    window.click("Start from tools.py");
    window.click("Run");
    window.until(|window| window.texts().contains(&"tools".to_owned()));
}

#[test]
fn a_program_asks_for_its_picture_and_runs_once_that_is_dropped() {
    let disk = tempfile::tempdir().unwrap();
    save_ship(&disk.path().join("ship.png"));
    let mut window = Window::open("");
    window.paste(STEER);
    window.until_it_says("The program needs art/ship.png");
    window.drop_file(disk.path().join("ship.png"));
    window.until_it_says("ship (6, 4)");
    window.click("Pictures and sounds");
    window.assert_says("art/ship.png: 6 × 4");
}

#[test]
fn a_file_that_is_saved_elsewhere_reloads_and_neither_side_loses_an_edit() {
    let [data, disk] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let path = disk.path().join("game.py");
    let open = || visit(&format!("open {}", path.display()), data.path());
    fs::write(&path, "print(1)").unwrap();
    let mut window = open();
    fs::write(&path, "print(2)").unwrap();
    window.0.event(Event::WindowFocused(true));
    window.settle();
    assert_eq!(window.code(), "print(2)");
    assert!(!window.says("that game.py lacks"));
    window.write_code("print('here')");
    window.until_it_says("edits from the studio that game.py lacks");
    leave(window);
    assert_eq!(fs::read_to_string(&path).unwrap(), "print(2)");

    let mut window = open();
    window.settle();
    assert_eq!(window.code(), "print('here')");
    window.assert_says("edits from the studio that game.py lacks");
    leave(window);

    fs::write(&path, "print('there')").unwrap();
    let mut window = open();
    assert_eq!(window.code(), "print('there')");
    window.click("game_2.py");
    assert_eq!(window.code(), "print('here')");
    assert_eq!(window.program_count(), 1);
}

#[test]
fn a_main_file_that_is_renamed_elsewhere_runs_under_its_new_name() {
    let [data, disk] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let open = || visit(&format!("open {}", disk.path().display()), data.path());
    fs::write(disk.path().join("game.py"), "print('old', 1 + 1)").unwrap();
    leave(open());
    fs::remove_file(disk.path().join("game.py")).unwrap();
    fs::write(disk.path().join("game2.py"), "print('new', 1 + 1)").unwrap();
    open().until_it_says("new 2");
}

#[test]
fn a_picture_that_could_not_be_saved_is_read_again_from_its_folder() {
    let [data, disk] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let open = || visit(&format!("open {}", disk.path().display()), data.path());
    fs::write(disk.path().join("main.py"), "print('size', len(open('a.dat', 'rb').read()))")
        .unwrap();
    fs::write(disk.path().join("a.dat"), [0; 7]).unwrap();
    let mut window = open();
    let elsewhere = tempfile::tempdir().unwrap();
    save_ship(&elsewhere.path().join("ship.png"));
    window.drop_file(elsewhere.path().join("ship.png"));
    leave(window);
    for file in fs::read_dir(data.path().join("works")).unwrap().map(|file| file.unwrap().path()) {
        if fs::read_to_string(&file).unwrap().contains("ugoki-pack") {
            fs::remove_file(file).unwrap();
        }
    }
    let mut window = open();
    window.until_it_says("size 7");
    // The folder cannot give back what was added in the studio, so only that is reported.
    let notice = window.texts().into_iter().find(|text| text.contains("ship.png")).unwrap();
    assert!(!notice.contains("a.dat"), "{notice}");
}

#[test]
fn a_folder_and_its_main_file_are_one_program() {
    let disk = tempfile::tempdir().unwrap();
    let [folder, main, other] = ["", "main.py", "other.py"].map(|name| disk.path().join(name));
    fs::write(&main, "print(1)").unwrap();
    fs::write(&other, "print(2)").unwrap();
    for order in [[&folder, &main], [&main, &folder]] {
        let data = tempfile::tempdir().unwrap();
        let open = |path: &Path| visit(&format!("open {}", path.display()), data.path());
        let mut window = open(order[0]);
        window.write_code("print('edited')");
        leave(window);
        let mut window = open(order[1]);
        window.settle();
        assert_eq!(window.code(), "print('edited')");
        window.button("other.py");
        assert_eq!(window.program_count(), 1);
        leave(window);
        assert_eq!(open(&other).program_count(), 2);
    }
}

#[test]
fn two_windows_that_edit_one_program_keep_both_edits() {
    let data = tempfile::tempdir().unwrap();
    let mut first = visit("", data.path());
    first.paste("print(0)");
    first.until_it_says("saved");
    let mut second = visit("open studio", data.path());
    second.click("Open: My program");
    first.write_code("print('first')");
    second.write_code("print('second')");
    leave(first);
    second.until_it_says("saved");
    assert_eq!(second.code(), "print('second')");
    leave(second);

    let mut window = visit("open studio", data.path());
    let mut codes = ["Open: My program", "Open: My program (2)"].map(|name| {
        window.click(name);
        let code = window.code();
        window.click("My programs");
        code
    });
    codes.sort();
    assert_eq!(codes, ["print('first')", "print('second')"]);
}

#[test]
fn a_zip_opens_and_one_with_no_program_says_so() {
    let disk = tempfile::tempdir().unwrap();
    let zip = |name: &str, entry: &str| {
        let path = disk.path().join(name);
        let mut zip = zip::ZipWriter::new(fs::File::create(&path).unwrap());
        zip.start_file(entry, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(b"print(6 * 7)").unwrap();
        zip.finish().unwrap();
        path
    };
    let mut window = Window::open("open jump");
    window.drop_file(zip("maps.zip", "level.txt"));
    window.assert_says("has no Python file");
    window.drop_file(zip("game.zip", "game/main.py"));
    window.until(|window| window.texts().contains(&"42".to_owned()));
    window.drop_file(zip("out.zip", "../main.py"));
    window.assert_says("leads outside the project");
    assert_eq!(window.program_count(), 1);
}

#[test]
fn a_map_goes_from_the_editor_to_the_program_and_a_source_of_rows_is_still_a_map() {
    let disk = tempfile::tempdir().unwrap();
    fs::write(disk.path().join("level.py"), "MAP = [\n    'P..C.G',\n    'BBBBBB',\n]\n").unwrap();
    let mut window = Window::open("");
    window.drop_file(disk.path().join("level.py"));
    window.click("All lessons");
    window.paste("print(open('my-level.txt').read())");
    window.click("Pictures and sounds");
    window.click("Draw a map");
    window.click("Use in my program");
    window.until_it_says("P..C.G\nBBBBBB");

    // What was typed into the map's file is what the editor then shows.
    window.click_each(&["Pictures and sounds", "Edit my-level.txt"]);
    window.write_code("PCCG\nBBBB\n");
    window.click_each(&["Pictures and sounds", "Draw a map", "Use in my program"]);
    window.run_until_it_says("PCCG\nBBBB");
}

#[test]
fn the_command_line_says_what_is_wrong_with_a_program() {
    let empty = tempfile::tempdir().unwrap();
    for (args, words) in [
        (&["open", "nowhere.py"][..], "nowhere.py"),
        (&["open", empty.path().to_str().unwrap()], "needs a Python file"),
        (&["open", "game", "--play"], "--play needs a program"),
        (&["open", "assets/starters/blank/main.py", "--step", "2"], "--step is for a lesson"),
    ] {
        assert!(error_message(args).contains(words), "{args:?}");
    }
}
