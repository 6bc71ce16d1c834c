//! The lesson screen, driven by pointer and keyboard.

use crate::window::Window;
use egui::{Key, Modifiers, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

const LESSONS: [&str; 6] = ["direction", "step", "circles", "boxes", "jump", "scroll"];

#[test]
fn dragging_a_handle_changes_slider_page_formula_and_caption_and_is_one_undo() {
    let mut window = Window::open("open direction --step 4");
    let (ship, target) = (window.handle("The ship"), window.handle("The target"));
    // To the mirror image of the target above the ship's level, halfway along.
    window.drag(target, (ship - target) + (target - ship) * vec2(0.25, -0.25));
    assert_eq!((window.value("target_x"), window.value("target_y")), (180.0, 40.0));
    window.assert_says("Right now θ = −36.87°.");
    window.assert_says("dy = 40 − 100 = −60");
    window.assert_says("The target is up and to the right");

    window.0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.settle();
    window.click("More");
    assert_eq!((window.value("target_x"), window.value("frame")), (420.0, 0.0));
    window.click("Redo");
    assert_eq!(window.value("target_x"), 180.0);
}

#[test]
fn typing_takes_full_width_digits_and_keeps_the_old_value_on_an_error() {
    let mut window = Window::open("open circles --step 4");
    window.type_into("r1", "１２．５", Key::Enter);
    assert_eq!(window.value("r1"), 12.5);
    for typed in ["nan", "inf", "1e999", "10001", "ー3"] {
        window.type_into("r1", typed, Key::Enter);
        assert_eq!(window.value("r1"), 12.5);
        window.assert_says(&format!("r1 cannot be “{typed}”. It takes a number from 0 to 10000."));
    }
    window.type_into("r1", "77", Key::Escape);
    assert_eq!(window.value("r1"), 12.5);

    // Beyond the slider's end, and left there however often the slider is drawn.
    window.type_into("r1", "5000", Key::Tab);
    window.settle();
    assert_eq!(window.value("r1"), 5000.0);
    window.click("Put r1 back to 150");
    assert_eq!(window.value("r1"), 150.0);
}

#[test]
fn stepping_and_rewinding_through_the_top_of_a_jump() {
    let mut window = Window::open("open jump --step 4");
    window.click("One frame forward");
    window.assert_says("It touched 190, passed 180, turned round and fell to 180");
    window.press(Key::Comma);
    window.press(Key::Comma);
    window.assert_says("160 + 10 = 170");
    window.slider("frame").set_value_accesskit(30.0);
    window.settle();
    window.assert_says("80 − 10 = 70");
    let scrubber = window.slider("frame").rect();
    window.drag(scrubber.center(), vec2(-scrubber.width(), 0.0));
    assert_eq!(window.value("frame"), 0.0);
}

#[test]
fn a_jump_is_the_same_on_any_display() {
    for hertz in [20.0, 60.0, 144.0] {
        let mut window = Window::sized("open jump --step 2", [1366.0, 768.0], hertz);
        window.press(Key::Space);
        window.0.run();
        assert_eq!(window.value("frame"), 37.0, "{hertz} Hz");
    }
}

#[test]
fn game_keys_work_right_after_a_slider_was_used() {
    let mut window = Window::open("open jump --step 3");
    window.slider("up_speed").focus();
    window.settle();
    window.press(Key::ArrowRight);
    assert_eq!(window.value("up_speed"), 11.0);
    window.drag(window.slider("up_speed").rect().center(), vec2(-400.0, 0.0));
    window.press(Key::Space);
    window.assert_says("The phase is up, so each frame adds 1");
}

#[test]
fn a_ghost_replays_the_same_press_with_a_new_setting() {
    let mut window = Window::open("open jump --step 4");
    window.click("More");
    window.click("Ghost");
    window.type_into("up_speed", "5", Key::Enter);
    window.assert_says("85 + 5 = 90");
    window.click("Replay");
    assert!(window.value("frame") < 5.0);
    window.0.run();
    assert_eq!(window.value("frame"), 18.0);
    window.assert_says("85 + 5 = 90");
}

#[test]
fn pointing_at_a_quantity_anywhere_highlights_it_everywhere() {
    let mut window = Window::open("open direction --step 4");
    window.click("More");
    window.click("Show the graph");
    window.click("Fewer");
    let rects = window.painted("θ = 36.87°");
    let everywhere = [
        rects.clone(),
        window.painted("0.6435 rad"),
        window.painted("● θ"),
        window.painted("36.87°"),
    ]
    .concat();
    assert_eq!(
        (rects.len(), everywhere.len()),
        (2, 6),
        "page, figure, formula twice, legend, caption"
    );
    for rect in &everywhere {
        window.0.hover_at(rect.center());
        window.settle();
        assert!(everywhere.iter().all(|other| window.is_highlighted(*other)), "from {rect:?}");
        assert!(!window.is_highlighted(window.painted("dx = 320")[0]));
    }
    window.0.remove_cursor();
    window.settle();
    assert!(!window.is_highlighted(rects[0]));

    // A tap stays after the finger has gone.
    window.drag(rects[0].center(), vec2(0.0, 0.0));
    assert!(window.is_highlighted(rects[1]));
}

#[test]
fn language_theme_zoom_and_a_visit_home_lose_nothing() {
    let mut window = Window::open("open step --step 6");
    window.type_into("speed", "5", Key::Enter);
    window.press(Key::Period);
    window.click("日本語");
    window.assert_says("毎フレーム 5 px ずつ、395 px 先の目標へ近づきます。");
    window.press(Key::T);
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::Plus);
    window.press(Key::L);
    assert_eq!(window.0.ctx.zoom_factor(), 1.1);
    window.click("All lessons");
    window.show_lessons("Lessons");
    window.click("An enemy that chases you");
    window.button("Step 10 of 15");
    assert_eq!((window.value("speed"), window.value("frame")), (5.0, 1.0));
}

#[test]
fn the_keyboard_alone_opens_a_lesson_moves_a_point_and_reaches_every_control() {
    let mut window = Window::open("");
    window.press(Key::Questionmark);
    window.assert_says("One frame back or forward");
    window.press(Key::Escape);
    window.press(Key::Num3);
    (0..2).for_each(|_| window.press(Key::N));
    window.press(Key::ArrowLeft);
    assert_eq!(window.value("x2"), 450.0);

    let mut reached = Vec::new();
    for _ in 0..32 {
        window.press(Key::Tab);
        reached.extend(
            window
                .0
                .query_by(|node| node.is_focused())
                .and_then(|node| node.accesskit_node().label()),
        );
    }
    for name in
        ["All lessons", "Settings", "Next", "Figure: Circle hits", "Reset", "More", "y2", "Follow"]
    {
        assert!(
            reached.iter().any(|label| label.starts_with(name)),
            "{name} is not in {reached:?}"
        );
    }
}

#[test]
fn following_the_pointer_stops_while_paused() {
    let mut window = Window::open("open circles --step 2 --set follow=on");
    let centre = window.handle("The blue circle's centre");
    window.0.hover_at(centre + vec2(0.0, 90.0));
    window.0.hover_at(centre);
    window.settle();
    assert_eq!((window.value("x2"), window.value("y2")), (220.0, 180.0));
    window.press(Key::Comma);
    let paused = window.value("y2");
    window.0.hover_at(centre + vec2(50.0, 50.0));
    window.settle();
    assert_eq!(window.value("y2"), paused);
}

#[test]
fn on_screen_buttons_walk_while_they_are_held() {
    let mut window = Window::open("open scroll --step 2");
    window.click("More");
    let right = window.button("Right").rect().center();
    window.0.hover_at(right);
    window.0.drag_at(right);
    window.0.run_steps(20);
    window.0.drop_at(right);
    window.0.run();
    assert!(window.value("frame") >= 19.0);
    assert_eq!(window.value("player_x"), 736.0 + 2.5 * window.value("frame"));
}

#[test]
fn paused_and_untouched_it_repaints_nothing() {
    for lesson in LESSONS {
        let mut window = Window::open(&format!("open {lesson} --step recap"));
        window.click("Play");
        assert!(window.0.ctx.has_requested_repaint());
        window.press(Key::P);
        window.0.remove_cursor();
        window.0.run();
        let asked = &window.0.output().viewport_output[&egui::ViewportId::ROOT];
        assert_eq!(asked.repaint_delay, std::time::Duration::MAX, "{lesson}");
    }
}

/// The harness also fails on a missing glyph, and on a control with no accessible name.
#[test]
fn every_step_fits_every_window_in_both_languages() {
    // 1536 × 864 is what 1920 × 1080 comes to, as a window that large is zoomed.
    for size in [[1366.0, 768.0], [1536.0, 864.0], [1024.0, 768.0], [390.0, 844.0]] {
        for (lang, next) in [("en", "Next"), ("ja", "次へ")] {
            for lesson in LESSONS {
                let mut window = Window::sized(&format!("open {lesson} --lang {lang}"), size, 60.0);
                loop {
                    let canvas = window.0.get_by_role(Role::Canvas).rect();
                    assert!(canvas.width() >= 0.45 * size[0], "{lesson} {size:?}");
                    for node in window.0.get_all_by(|node| {
                        matches!(node.role(), Role::Button | Role::Slider | Role::Label)
                    }) {
                        let rect = node.rect();
                        assert!(
                            rect.is_positive() && rect.left() >= 0.0 && rect.right() <= size[0],
                            "{lesson} {size:?} {node:?}"
                        );
                    }
                    if window.0.query_by_role_and_label(Role::Button, next).is_none() {
                        break;
                    }
                    window.0.key_press(Key::N);
                    window.0.step();
                }
            }
        }
    }
}

#[test]
fn on_a_phone_the_tabs_lead_to_the_sliders_and_the_maths() {
    let mut window = Window::sized("open boxes --step recap", [390.0, 844.0], 60.0);
    window.click("Try it");
    window.click("More");
    assert_eq!(window.value("ew"), 100.0);
    window.click("Maths");
    window.assert_says("px < ex + ew");
    window.0.get_by_role(Role::Figure);
}

#[test]
fn radii_sizes_dials_and_heights_have_handles_too() {
    // In each case the drag doubles the distance from a point that the value is measured from.
    for (args, from, handle, key, doubled) in [
        (
            "circles --step 4",
            "The yellow circle's centre",
            "The yellow circle's radius",
            "r2",
            120.0,
        ),
        ("boxes --step 3", "The player's top-left corner", "The player's size", "pw", 150.0),
    ] {
        let mut window = Window::open(&format!("open {args}"));
        window.drag(window.handle(handle), window.handle(handle) - window.handle(from));
        assert_eq!(window.value(key), doubled);
    }

    let mut window = Window::open("open step --step 5");
    let dial = window.handle("The dial");
    window.drag(dial, window.handle("The ship") + vec2(0.0, -80.0) - dial);
    assert_eq!(window.value("angle"), -90.0);

    // The character's middle is 20 above the ground, so halfway down to it from 180 is 100.
    let mut window = Window::open("open jump --step 3");
    let mark = window.handle("The turning point");
    window.drag(mark, vec2(0.0, (window.handle("The character").y - mark.y) / 2.0));
    assert_eq!(window.value("max_height"), 100.0);
}

#[test]
fn tapping_anywhere_jumps_only_when_chosen_and_slow_motion_is_slow() {
    let mut window = Window::open("open jump");
    let sky = window.0.get_by_role(Role::Canvas).rect().lerp_inside(vec2(0.8, 0.3));
    window.drag(sky, vec2(0.0, 0.0));
    window.assert_says("waiting for a press");
    window.click("More");
    window.click("Tapping anywhere");
    window.click("Playback speed");
    window.click("0.1×");
    window.drag(sky, vec2(0.0, 0.0));
    window.0.run_steps(90);
    assert!((9.0..=10.0).contains(&(window.value("frame") - 37.0)));
    window.assert_says("It is rising by 10 a frame");
}

#[test]
fn a_press_plays_on_from_a_scrub_but_waits_out_a_pause() {
    let mut window = Window::open("open jump");
    window.slider("frame").set_value_accesskit(0.0);
    window.settle();
    window.click("Jump");
    window.assert_says("It is rising");

    window.click("Back to frame 0");
    window.click("One frame forward");
    window.click("Jump");
    window.assert_says("Your press is waiting");
    window.click("One frame forward");
    window.assert_says("the height is now 10.");
}

#[test]
fn a_long_page_scrolls_by_keyboard() {
    let mut window = Window::sized("open step --step 4", [390.0, 844.0], 60.0);
    let task = |window: &Window| window.0.get_by_label_contains("Does the triangle").rect();
    assert!(task(&window).bottom() > 844.0);
    window.0.get_by_role_and_label(Role::Region, "Learn").focus();
    window.settle();
    (0..4).for_each(|_| window.press(Key::ArrowDown));
    window.0.run();
    assert!(task(&window).bottom() < 844.0);
}

#[test]
fn a_worked_example_follows_its_sliders_until_it_is_played_on() {
    // Ten frames at 8.8, 8.6 and so on down to 7.
    let mut window = Window::open("open gravity --step 1");
    window.type_into("jump_speed", "9", Key::Enter);
    window.assert_says("height = 79");
    window.click("One frame forward");
    window.type_into("jump_speed", "5", Key::Enter);
    window.assert_says("height = 85.8");
}

#[test]
fn at_the_end_of_a_scene_a_setting_changes_the_whole_run() {
    let mut window = Window::open("open sweep");
    window.click("Play");
    window.0.run_steps(10);
    window.type_into("vx", "30", Key::Enter);
    // Five moves from 20.
    window.assert_says("170 + 30 = 200");
}

#[test]
fn a_plot_waits_until_its_step_or_until_it_is_asked_for() {
    let has_plot = |window: &Window| !window.painted("θ over time").is_empty();
    assert!(has_plot(&Window::open("open direction --step seam")));
    let mut window = Window::open("open direction --step 1");
    assert!(!has_plot(&window));
    window.click("More");
    window.click("Show the graph");
    assert!(has_plot(&window));
}

#[test]
fn a_stomp_shows_the_phase_that_made_it_one_and_stays_to_be_read() {
    let mut window = Window::open("open game --step 6");
    (0..3).for_each(|_| window.press(Key::Period));
    for _ in 0..2 {
        window.press(Key::Period);
        for line in ["phase = down", "< 272", "→ stomp"] {
            window.assert_says(line);
        }
    }
}

#[test]
fn a_ship_that_cannot_turn_has_an_endless_turning_circle() {
    for (speed, rate, sign, radius) in [(4, 0, '→', "∞"), (0, 0, '→', "0"), (4, 2, '=', "114.")]
    {
        let args = format!("open turning --step 6 --set speed={speed} --set rate={rate}");
        let window = Window::open(&args);
        window.assert_says(&format!("is its radius, {radius}"));
        window.assert_says(&format!("  {sign} {radius}"));
    }
}
