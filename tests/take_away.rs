//! What a saved program and a shared game carry, and what the app says about them.

use crate::{
    program::{output, sample, trace},
    window::Window,
};
use egui::Key;
use std::fs;

const PROGRAMS: [&str; 4] = ["tkinter", "pygame", "html", "processing"];

fn open(scene: &str) -> Window {
    Window::with_args(&["open", scene, "--lang", "en"], [1366.0, 1100.0], 60.0)
}

fn shared_link(window: &mut Window) -> String {
    window.click("Share");
    window.texts().into_iter().find(|text| text.contains("UGOKI1-")).unwrap()
}

/// Writes a scene file of the game with these lines, and passes its path to `then`.
fn with_game<T>(lines: &str, then: impl FnOnce(&str) -> T) -> T {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(
        &file,
        format!("ugoki-scene: 1\nlesson: game\nstep: 8\ncontrols: player_x\n{lines}\nend\n"),
    )
    .unwrap();
    then(file.path().to_str().unwrap())
}

#[test]
fn a_game_that_is_won_is_saved_and_shared_from_its_start() {
    let won = sample("runs/meadow.txt");
    for program in PROGRAMS {
        assert_eq!(
            output(&["code", &won, "--program", program]),
            output(&["code", "game", "--program", program])
        );
    }
    let mut window = open(&won);
    assert_eq!(window.value("frame"), 606.0);
    let link = shared_link(&mut window);
    window.assert_says("The game opens at its start");
    assert_eq!(open(&link).value("frame"), 0.0);
    assert_eq!(trace(&link, "", &[]).pair(0, "player"), (68.0, 324.0));
}

#[test]
fn a_game_that_has_been_played_can_be_shared_from_its_start() {
    let mut window = with_game("set: sight=0\nat: 1-10:right\nframe: 10", open);
    window.click_each(&["Share", "Share it from the start"]);
    window.assert_says("The game opens at its start");
    window.press(Key::Escape);
    assert_eq!(open(&shared_link(&mut window)).value("player_x"), 68.0);
}

#[test]
fn a_game_that_is_too_long_to_replay_keeps_its_start_and_a_short_one_its_moment() {
    // Ten frames at 3.5 go from 68 to 103.
    let mut window = with_game("set: sight=0\nat: 1-10:right\nframe: 3600", open);
    let link = shared_link(&mut window);
    window.assert_says("It opens at frame 3600");
    assert_eq!(open(&link).value("player_x"), 103.0);

    window.press(Key::Escape);
    window.press(Key::Period);
    assert_eq!((window.value("frame"), window.value("player_x")), (3601.0, 103.0));
    let link = shared_link(&mut window);
    assert_eq!(open(&link).value("player_x"), 68.0);
}

#[test]
fn the_switches_run_the_code_for_turning_and_camera_of_the_frozen_sample() {
    let scene = sample("scene-1-switches.txt");
    // Its camera is at once 72 ahead of the player, and the screen is 576 wide.
    assert_eq!(trace(&scene, "", &["--frames", "1"]).at(1, "offset_x"), 400.0 + 72.0 - 288.0);
    let program = output(&["code", &scene, "--program", "pygame"]);
    for carried in ["return player + ahead", "return 0, 0", "homing = \"on\"", "coyote = \"off\""] {
        assert!(program.contains(carried), "{carried}");
    }
    let mut window = open(&scene);
    window.assert_says("is running for “Turning the short way” and “Smoothing and parallax”.");
    let off = ["open", &scene, "--set", "homing=off", "--lang", "en"];
    Window::with_args(&off, [1366.0, 1100.0], 60.0)
        .assert_says("is running for “Smoothing and parallax”.");
    window.click("Code");
    window.click("Take it with you");
    window.assert_says("goes into the program too");
}

#[test]
fn the_drawer_says_what_cannot_go_into_a_program() {
    let changes_type = "borrow: circles\n| def hit(a, b, c, d, e, f):\n|     g = 1\n|     g = 'far'\n|     return False";
    let mut window = with_game(changes_type, open);
    window.click("Code");
    window.click("Take it with you");
    window.assert_says("cannot be saved for Processing. Line 2");
    assert!(!window.texts().concat().contains("saved for HTML"));

    let args = "direction --set y_axis=up";
    let mut window = Window::open(&format!("open {args}"));
    window.click("Code");
    window.click("Take it with you");
    window.assert_says("These settings are left out of the program");
    let command = format!("code {args} --program html --lang en");
    let page = output(&command.split(' ').collect::<Vec<_>>());
    assert!(page.contains("left out of the program: y_axis=up."));
}

#[test]
fn a_name_that_the_program_has_too_is_changed_with_a_comment() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let rule = "time = 2\ndef tick(a):\n    return a ** time\ndef hit(x1, y1, r1, x2, y2, r2):\n    return tick(x2 - x1) < r1\n";
    fs::write(&file, rule).unwrap();
    let path = file.path().to_str().unwrap();
    let program = output(&["code", "circles", "--rule", path, "--program", "tkinter"]);
    for expected in
        ["tick → tick_, time → time_", "return a ** time_", "return tick_(x2 - x1) < r1"]
    {
        assert!(program.contains(expected), "{expected}");
    }
}

#[test]
fn the_entrance_tests_notation_says_which_words_are_ours() {
    let mut window = Window::open("open circles");
    window.click("Code");
    window.view_as("Common Test");
    window.assert_says("does not have: 関数, 平方根, 真, を返す, 偽.");
}

#[test]
fn the_games_last_step_takes_its_sliders_to_the_studio_with_no_line_on_installing() {
    let mut window = Window::sized("open game --set max_height=194", [1366.0, 1400.0], 60.0);
    window.click("Make it in the studio");
    let code = window.code();
    assert!(code.contains("\nmax_height = 194\n") && !code.contains("pip install"), "{code}");
    assert!(!code.starts_with("# \n"));
}
