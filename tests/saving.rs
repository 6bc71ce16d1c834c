//! Saving and restoring progress, through the interface.

use crate::window::Window;
use egui::{Key, Role, Theme};
use std::{fs, path::Path};

const SAMPLE: &str = include_str!("samples/progress-1.json");

pub fn visit(args: &str, folder: &Path) -> Window {
    let mut args: Vec<_> = args.split_whitespace().collect();
    args.extend(["--lang", "en", "--data", folder.to_str().unwrap()]);
    Window::with_args(&args, [1366.0, 768.0], 60.0)
}

/// Leaves after one second, with no chance to save on the way out.
pub fn leave(mut window: Window) {
    window.0.run_steps(60);
}

#[test]
fn the_frozen_sample_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("progress.json"), SAMPLE).unwrap();
    let mut window =
        Window::with_args(&["--data", folder.path().to_str().unwrap()], [1366.0, 768.0], 60.0);
    window.press(Key::Num5);
    assert_eq!((window.0.ctx.theme(), window.0.ctx.zoom_factor()), (Theme::Dark, 0.9));
    window.button("ステップ 10 / 10");
    // Five frames at 6 px; six frames rising at 7, and two at 20.
    assert_eq!(["フレーム", "x", "up_speed"].map(|key| window.value(key)), [10.0, 130.0, 20.0]);
    window.assert_says("62 + 20 = 82");
    window.press(Key::Num6);
    window.assert_says("右端の限界");
    assert_eq!(window.control(Role::TextInput, "あなたの答え").value().unwrap(), "12");
    window.press(Key::H);
    window.show_lessons("レッスン");
    window.assert_says("解説 2/10・練習 2/8");
    window.button("まちがえた問題を復習（1）");
    window.click("学習の記録");
    assert_eq!(window.control(Role::TextInput, "名前").value().unwrap(), "2年3組 14番");
}

#[test]
fn a_lesson_opens_where_it_was_left_and_two_windows_keep_both() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = visit("open circles --step 4", folder.path());
    let mut second = visit("open jump --step 3", folder.path());
    first.type_into("r1", "12.5", Key::Enter);
    second.press(Key::Space);
    second.press(Key::P);
    let frame = second.value("frame");
    let said = second.texts();
    leave(first);
    leave(second);

    // Opening a step by name, and only looking, overwrites nothing.
    leave(visit("open circles", folder.path()));
    let mut window = visit("", folder.path());
    window.press(Key::Num3);
    assert_eq!(window.value("r1"), 12.5);
    window.click("Reset");
    assert_eq!(window.value("r1"), 150.0);
    window.press(Key::Num5);
    assert!(frame > 0.0);
    assert_eq!((window.value("frame"), window.texts()), (frame, said));
}

#[test]
fn an_error_in_saving_is_explained_and_the_lesson_still_runs() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("progress-2.json");
    fs::write(&file, &SAMPLE[..200]).unwrap();
    let window = visit("open jump", folder.path());
    window.assert_says("was damaged, and there is no good copy. The damaged one is kept as progress.damaged-1.json");
    drop(window);

    fs::write(&file, SAMPLE.replace("\"version\": 1", "\"version\": 999")).unwrap();
    visit("open jump", folder.path()).assert_says("from a newer Ugoki");

    let mut window = visit("open jump", &file);
    window.assert_says("cannot be saved. There is a file where a folder is needed.");
    window.press(Key::N);
    window.button("Step 2 of 10");
}
