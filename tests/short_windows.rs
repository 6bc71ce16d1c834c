//! A phone's browser leaves a short window, in which every button must still be on the screen.

use crate::window::Window;
use egui::{Pos2, Rect, Role, vec2};
use egui_kittest::kittest::Queryable;

const SIZES: [[f32; 2]; 4] = [[375.0, 553.0], [844.0, 340.0], [320.0, 454.0], [568.0, 270.0]];

#[test]
fn the_buttons_of_a_step_and_of_a_task_need_no_scrolling() {
    let cases = [
        ("en", "jump", &["Next", "Play"][..]),
        ("en", "#jump/task-3", &["Check", "Hint", "Another one"]),
        ("en", "#jump/predict-4", &["Find out", "Skip"]),
        ("ja", "jump", &["次へ", "再生"]),
        ("ja", "#circles/task-4", &["答え合わせ", "ヒント"]),
    ];
    for (size, (lang, lesson, names)) in
        SIZES.into_iter().flat_map(|size| cases.map(|case| (size, case)))
    {
        let mut window = Window::with_args(&["open", lesson, "--lang", lang], size, 60.0);
        window.settle();
        let screen = Rect::from_min_size(Pos2::ZERO, size.into());
        for name in names {
            let rect = window.button(name).rect();
            assert!(
                screen.contains_rect(rect) && rect.height() >= 36.0,
                "{size:?} {name} {rect:?}"
            );
        }
        assert!(screen.contains_rect(window.0.get_by_role(Role::Canvas).rect()));
    }
}

#[test]
fn a_swipe_scrolls_the_question_and_leaves_its_buttons_in_place() {
    for size in &SIZES[..2] {
        let mut window = Window::sized("open #jump/task-3", *size, 60.0);
        window.settle();
        let last_cell =
            |window: &Window| window.0.get_all_by_role(Role::TextInput).last().unwrap().rect();
        let check = window.button("Check").rect();
        let from = check.left_top() - vec2(20.0, 20.0);
        for _ in 0..6 {
            window.swipe(&[[from, from - vec2(0.0, 90.0)]]);
        }
        assert_eq!(window.button("Check").rect(), check);
        assert!(last_cell(&window).bottom() < check.top(), "{size:?}");
    }
}
