//! Playing a program in the studio: the keys, the mouse, fingers, the timeline, and what stops it.

use crate::window::Window;
use egui::{Event, Key, Modifiers, Rect, Role, TouchPhase, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use std::{fs, path::Path};
use tempfile::TempDir;

pub const STEER: &str = include_str!("python/studio/steer.py");
const STAGE: &str = "The program’s picture. It takes the keys, and Tab leaves it.";

/// A picture of 6 × 4 pixels.
pub fn save_ship(path: &Path) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    image::RgbImage::from_pixel(6, 4, image::Rgb([255, 200, 0])).save(path).unwrap();
}

impl Window {
    /// A program gets a share of real time, so how many frames it needs depends on the machine.
    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..3_000 {
            self.0.step();
            if is_so(self) {
                return self.settle();
            }
        }
        panic!("it never came about: {:#?}", self.texts());
    }

    pub fn says(&self, words: &str) -> bool {
        let texts = self.0.query_all_by_role(Role::Label).filter_map(|node| node.value());
        texts.into_iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn until_it_says(&mut self, words: &str) {
        self.until(|window| window.says(words));
    }

    pub fn frame(&self) -> f64 {
        let slider = self.0.query_by_role_and_label(Role::Slider, "frame");
        slider.and_then(|slider| slider.accesskit_node().numeric_value()).unwrap_or(0.0)
    }

    pub fn stage(&self) -> Rect {
        self.0.get_by_role_and_label(Role::Canvas, STAGE).rect()
    }

    fn key(&mut self, key: Key, pressed: bool) {
        let modifiers = Modifiers::NONE;
        self.0.event(Event::Key {
            key,
            physical_key: Some(key),
            pressed,
            repeat: false,
            modifiers,
        });
        self.0.step();
    }
}

pub fn steering(options: &[&str], size: [f32; 2]) -> (Window, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("steer.py"), STEER).unwrap();
    save_ship(&folder.path().join("art/ship.png"));
    let path = folder.path().join("steer.py");
    let args = [&["open", path.to_str().unwrap(), "--lang", "en"], options].concat();
    (Window::with_args(&args, size, 60.0), folder)
}

pub fn pasted(source: &str) -> Window {
    let mut window = Window::open("");
    window.paste(source);
    window
}

#[test]
fn a_games_keys_are_no_shortcuts_and_none_stays_down() {
    let (mut window, _folder) = steering(&[], [1366.0, 650.0]);
    window.until_it_says("ship (6, 4)");
    // In a lesson, these go home and change the language.
    for (key, words) in
        [(Key::H, "down h\nup h"), (Key::L, "down l\nup l"), (Key::Escape, "up escape")]
    {
        window.press(key);
        window.until_it_says(words);
    }
    assert_eq!(window.code(), STEER);

    window.key(Key::ArrowLeft, true);
    window.until_it_says("down left");
    window.editor().click();
    window.until_it_says("up left");
    window.assert_says("Click the picture");

    window.0.get_by_role_and_label(Role::Canvas, STAGE).click();
    window.until_it_says("click (");
    window.key(Key::ArrowRight, true);
    window.until_it_says("down right");
    window.0.input_mut().focused = false;
    window.until_it_says("up right");
}

#[test]
fn the_past_replays_until_a_press_and_an_edit_keeps_the_run() {
    let (mut window, _folder) = steering(&[], [1024.0, 768.0]);
    window.until(|window| window.frame() >= 10.0);
    window.press(Key::A);
    window.until_it_says("up a");
    window.click("Pause");
    window.until_it_says("Paused");
    let last = window.frame();
    window.click("One frame back");
    assert_eq!(window.frame(), last - 1.0);

    let rewind = |window: &mut Window| {
        window.slider("frame").focus();
        window.settle();
        window.press(Key::Home);
        window.until(|window| !window.says("down"));
        assert_eq!(window.frame(), 1.0);
    };
    rewind(&mut window);
    window.click("Play");
    window.until_it_says("up a");
    rewind(&mut window);
    window.button("Play").click();
    window.0.run_steps(3);
    window.press(Key::B);
    window.until(|window| window.frame() > last);
    assert!(window.says("up b") && !window.says("down a"));

    window.write_code("print('new')");
    let paused_at = window.frame();
    window.assert_says("The code has changed");
    window.click("Go on with the old");
    window.until(|window| window.frame() > paused_at + 2.0);
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::Enter);
    window.until_it_says("has finished");
    assert!(window.texts().contains(&"new".to_owned()));
}

#[test]
fn fingers_hold_two_keys_and_tap_the_picture() {
    let (mut window, _folder) = steering(&[], [390.0, 844.0]);
    window.until_it_says("ship (6, 4)");
    window.tap_at(window.stage().center() + vec2(0.2, 0.2));
    window.until_it_says("click (100, 50)");
    assert!(window.0.query_by_label("Key: Up").is_none());
    let [right, space] = ["Key: Right", "Key: Space"].map(|name| window.button(name).rect());
    assert!(right.size().min_elem() >= 44.0 && !right.intersects(window.stage()));
    window.finger(1, TouchPhase::Start, right.center());
    window.finger(2, TouchPhase::Start, space.center());
    window.finger(2, TouchPhase::End, space.center());
    window.until_it_says("both");
    window.until_it_says("up space");
    assert!(!window.says("up right"));
    window.finger(1, TouchPhase::Move, window.button("Key: Left").rect().center());
    window.until(|window| window.says("up right") && window.says("down left"));
}

#[test]
fn play_fills_the_window_until_it_is_left() {
    let (mut window, _folder) = steering(&["--play"], [1366.0, 650.0]);
    window.until(|window| window.0.query_by_label(STAGE).is_some());
    assert!(window.stage().width() == 1366.0 && window.stage().height() > 590.0);
    window.assert_says("steer");
    assert!(window.0.query_by_role(Role::MultilineTextInput).is_none());
    window.press(Key::A);
    window.0.run_steps(20);
    window.click("See inside");
    assert_eq!(window.code(), STEER);
    window.until_it_says("down a");
}

#[test]
fn full_screen_gives_ones_own_picture_the_whole_window() {
    let (mut window, _folder) = steering(&[], [1366.0, 650.0]);
    window.until_it_says("ship (6, 4)");
    window.click("Full screen");
    assert_eq!(window.stage().size(), vec2(1366.0, 650.0));
    window.click("Back to the code");
    assert_eq!(window.code(), STEER);
}

#[test]
fn an_endless_loop_shows_its_line_and_can_be_stopped() {
    let mut window = pasted("print('in')\nwhile True: pass\n");
    window.until_it_says("Still working, at line 2 of main.py");
    assert!(window.texts().contains(&"in".to_owned()));
    window.click("Stop");
    window.assert_says("Press Run");
}

#[test]
fn a_crash_keeps_the_frames_before_it() {
    let mut window =
        pasted("import time\nfor n in (2, 1, 0):\n    print(6 // n)\n    time.sleep(0.2)\n");
    window.until_it_says("It stopped at line 3 of main.py");
    window.assert_says("ZeroDivisionError");
    window.click("One frame back");
    window.until_it_says("Play repeats");
    assert!(window.texts().contains(&"3\n6".to_owned()));
}

#[test]
fn a_score_in_the_windows_title_shows_and_is_rewound() {
    let mut window = pasted(
        "import pygame\npygame.display.set_mode((90, 60))\nfor score in range(5):
    pygame.display.set_caption(f'Score {score}')\n    pygame.display.flip()\n",
    );
    window.until_it_says("The program has finished.");
    window.assert_says("Score 4");
    for _ in 0..2 {
        window.click("One frame back");
    }
    window.assert_says("Score 3");
}

#[test]
fn a_program_with_no_window_talks_in_the_console() {
    let mut window = pasted("print(int(input('Side? ')) ** 2)");
    window.until_it_says("waiting for your answer");
    window.0.event(Event::Text("12".into()));
    window.press(Key::Enter);
    window.until_it_says("has finished");
    window.assert_says("Side? 12\n144");
}

#[test]
fn the_blank_program_moves_and_every_control_is_in_reach_at_each_size() {
    let mut window = Window::open("open studio");
    window.click("New program");
    window.until(|window| window.frame() > 3.0);
    for size in [vec2(1366.0, 650.0), vec2(1024.0, 768.0), vec2(390.0, 844.0), vec2(844.0, 390.0)] {
        window.0.set_size(size);
        window.settle();
        let screen = Rect::from_min_size(egui::Pos2::ZERO, size);
        let buttons: Vec<_> =
            window.0.get_all_by_role(Role::Button).map(|node| node.rect()).collect();
        for (index, rect) in buttons.iter().enumerate() {
            assert!(screen.contains_rect(*rect), "{size:?} {rect:?}");
            assert!(
                buttons[..index].iter().all(|other| !other.intersects(rect.shrink(1.0))),
                "{size:?} {rect:?}"
            );
        }
        for name in ["Pause", "Stop", "One frame back", "main.py", "Pictures and sounds"] {
            assert!(window.button(name).rect().size().min_elem() >= 44.0, "{size:?} {name}");
        }
    }
}

#[test]
fn a_tkinter_game_pauses_at_its_first_error_and_can_be_stepped_back_from_it() {
    let mut window = pasted(
        "import tkinter\nroot, left = tkinter.Tk(), 3\ndef tick():\n    global left\n    left -= 1\n    \
         print(6 / left)\n    root.after(50, tick)\ntick()\nroot.mainloop()\n",
    );
    window.until_it_says("It stopped at line 6");
    let frame = window.frame();
    window.click("Line by line");
    window.until_it_says("Line 6");
    window.click("Play");
    window.until(|window| window.frame() > frame + 5.0);
    window.assert_says("tkinter went on");
}

#[test]
fn the_caption_names_the_line_of_the_cause_and_a_missing_mainloop() {
    pasted("x = 1\nif x:\n\u{3000}print(x)\n").until_it_says("It stopped at line 3");
    pasted("import tkinter\nroot = tkinter.Tk()\nroot.mainloop\n")
        .until_it_says("mainloop(), brackets");
}
