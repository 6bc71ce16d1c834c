//! Sharing a program from the studio, and playing one that was shared.

use crate::{
    saving::{leave, visit},
    studio_play::{pasted, steering},
    window::Window,
};
use egui::{Key, Modifiers, Pos2, Rect, Role, vec2};
use egui_kittest::kittest::Queryable;
use std::fs;

const AUTHOR: &str = "Author (a nickname will do)";
/// It counts its runs in a file, as a game keeps a high score.
const COUNTER: &str = "with open('runs.txt', 'a') as file:\n    file.write('x')\nprint('runs', open('runs.txt').read() + '.')\n";

impl Window {
    /// The link or the code that the Share dialog shows.
    fn shown_link(&self) -> String {
        self.texts().into_iter().find(|text| text.contains("UGOKI1-")).expect("a link")
    }

    fn replace_text(&mut self, field: &str, text: &str) {
        self.0.get_by_label(field).focus();
        self.settle();
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.write_in(field, text);
    }
}

/// A code for `source`, called Counter and by Aki, made after it has run to its end.
fn code_for(source: &str) -> String {
    let mut window = pasted(source);
    window.until(|window| window.says("has finished") || window.says("It stopped"));
    window.click("Share");
    window.replace_text("Title", "Counter");
    window.write_in(AUTHOR, "Aki");
    window.shown_link()
}

#[test]
fn playing_a_link_saves_nothing_and_leaves_ones_own_program_with_its_undo() {
    let (code, data) = (code_for(COUNTER), tempfile::tempdir().unwrap());
    let mut window = visit("", data.path());
    window.paste("print('first')\n");
    window.write_code("print('mine')\n");
    window.click("My programs");
    window.paste(&code);
    window.assert_says("Counter");
    window.assert_says("by Aki");
    assert!(window.0.query_by_role(Role::MultilineTextInput).is_none());
    window.click("Play");
    // Neither the author's run nor the frame behind the title has counted.
    window.until_it_says("runs x.");
    window.click("Run again from the start");
    window.until_it_says("runs xx.");
    window.click("See inside");
    assert_eq!(window.code(), COUNTER);
    assert_eq!(window.program_count(), 1);

    window.click("Back to “Counter”");
    assert_eq!(window.code(), COUNTER);
    window.click("My programs");
    window.click("Open: My program");
    assert_eq!(window.code(), "print('mine')\n");
    window.editor().focus();
    window.settle();
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.settle();
    assert_eq!(window.code(), "print('first')\n");
    leave(window);
    assert_eq!(
        visit("open studio", data.path()).0.query_all_by_label_contains("Open: ").count(),
        1
    );
}

#[test]
fn a_shared_game_has_a_way_home() {
    let mut window = Window::open("");
    window.paste(&code_for(COUNTER));
    window.click("Play");
    window.click("All lessons");
    window.button("For teachers");
}

#[test]
fn a_change_makes_a_copy_beside_ones_own_program_of_the_same_name() {
    let (code, data) = (code_for(COUNTER), tempfile::tempdir().unwrap());
    let mut window = visit("", data.path());
    window.paste("print('mine')\n");
    window.write_in("The program’s name", "Counter");
    leave(window);

    let mut window = visit(&format!("open {code}"), data.path());
    window.click("See inside");
    window.write_code("print('changed')\n");
    window.assert_says("your own copy, “Counter (from Aki)”");
    window.click("My programs");
    // The link still opens the original, of which a second copy leaves the first alone.
    window.paste(&code);
    window.click("See inside");
    window.click("Keep a copy");
    leave(window);

    let mut window = visit("open studio", data.path());
    for (name, source) in [
        ("Counter", "print('mine')\n"),
        ("Counter (from Aki)", "print('changed')\n"),
        ("Counter (from Aki) (2)", COUNTER),
    ] {
        window.click(&format!("Open: {name}"));
        assert_eq!(window.code(), source);
        assert_eq!(window.program_count(), 3);
    }
}

#[test]
fn a_game_is_passed_on_under_its_authors_name_without_ones_own_score() {
    let code = code_for(COUNTER);
    let mut window = Window::open(&format!("open {code} --play"));
    window.until_it_says("runs x.");
    window.assert_says("by Aki");
    window.click("See inside");
    window.click("Share");
    assert!(window.0.query_by_label(AUTHOR).is_none());
    assert_eq!(window.shown_link(), code);
    window.click("Written by the program");
    Window::open(&format!("open {} --play", window.shown_link())).until_it_says("runs xx.");
}

#[test]
fn a_file_that_is_left_out_is_warned_of_and_not_sent() {
    let (mut window, _folder) = steering(&[], [1366.0, 768.0]);
    window.until_it_says("ship (6, 4)");
    window.click("Share");
    window.type_school_address();
    let whole = window.shown_link();
    assert!(whole.starts_with("https://school.example/#UGOKI1-"));
    // The first is the tab behind the dialog.
    window.0.get_all_by_label("steer.py").last().unwrap().click();
    window.settle();
    assert_eq!(window.shown_link(), whole);
    window.click("art/ship.png");
    window.assert_says("which will not be sent");

    let mut friend = Window::open(&format!("open {} --play", window.shown_link()));
    friend.until_it_says("The program needs");
    friend.button("See inside");
    let mut friend = Window::open(&format!("open {whole}"));
    friend.press(Key::Enter);
    friend.click("See inside");
    friend.click("Play");
    friend.until_it_says("ship (6, 4)");
}

#[test]
fn a_large_game_has_only_a_file_and_a_dropped_file_opens_as_a_game() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.py"), "print(1)").unwrap();
    fs::write(folder.path().join("level.bin"), vec![0; 300_000]).unwrap();
    let mut window = Window::open("");
    window.drop_file(folder.path().to_owned());
    window.click("Share");
    window.assert_says("300 kB in all");
    window.assert_says("too large for a link");
    window.click("level.bin");
    window.button("Copy the share code");
    window.click("Close");

    let file = folder.path().join("ball.ugoki.json");
    let stored = include_str!("samples/project-1.json");
    fs::write(&file, &stored[..100]).unwrap();
    window.drop_file(file.clone());
    window.assert_says("The project is cut short or damaged.");
    assert_eq!(window.code(), "print(1)");
    fs::write(&file, stored).unwrap();
    window.drop_file(file);
    window.assert_says("ボール");
    window.click("Play");
    window.until_it_says("120");
}

#[test]
fn a_shared_game_that_fails_stays_a_game_until_its_line_is_asked_for() {
    let mut window = Window::open(&format!("open {}", code_for("print(1)\nprint(1 // 0)\n")));
    window.click("Play");
    window.until_it_says("It stopped at line 2");
    assert!(window.0.query_by_role(Role::MultilineTextInput).is_none());
    window.click("Show the line");
    assert_eq!(window.code(), "print(1)\nprint(1 // 0)\n");
}

#[test]
fn the_bars_of_a_game_and_of_its_inside_fit_each_size_in_both_languages() {
    let code = code_for(COUNTER);
    for (lang, inside, keep) in
        [("en", "See inside", "Keep a copy"), ("ja", "中を見る", "コピーを保存")]
    {
        let mut window =
            Window::with_args(&["open", &code, "--play", "--lang", lang], [900.0, 700.0], 60.0);
        for next in [Some(inside), Some(keep), None] {
            for width in
                [320.0, 390.0, 440.0, 560.0, 660.0, 860.0, 1000.0, 1180.0, 1280.0, 1340.0, 1500.0]
            {
                window.0.set_size(vec2(width, 700.0));
                window.settle();
                let bar = Rect::from_min_size(Pos2::ZERO, vec2(width, 54.0));
                let buttons = window.0.get_all_by_role(Role::Button).map(|node| node.rect());
                let buttons: Vec<_> = buttons.filter(|rect| rect.top() < bar.bottom()).collect();
                for (index, rect) in buttons.iter().enumerate() {
                    let is_clear = buttons[..index].iter().all(|other| !other.intersects(*rect));
                    assert!(
                        is_clear && bar.contains_rect(*rect),
                        "{lang} {width} {next:?} {rect:?}"
                    );
                }
            }
            if let Some(next) = next {
                window.click(next);
            }
        }
    }
}
