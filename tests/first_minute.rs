//! The home screen, a lesson's first screen, steps by name, and tasks that answer back.

use crate::{
    program::{error_message, output, sample},
    saving::{leave, visit},
    window::Window,
};
use egui::{Key, Rect, Role, vec2};
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

impl Window {
    fn offers(&self, name: &str) -> bool {
        self.0.query_by_role_and_label(Role::Button, name).is_some()
    }

    pub fn is_ticked(&self) -> bool {
        self.texts().iter().any(|text| text == "Done")
    }
}

#[test]
fn the_home_screen_has_the_game_start_and_three_ways_on_in_sight() {
    for size in [[1366.0, 650.0], [375.0, 553.0]] {
        let mut window = Window::sized("", size, 60.0);
        window.settle();
        let screen = Rect::from_min_size(egui::Pos2::ZERO, size.into());
        for name in ["Start", "Lessons", "For teachers"] {
            let rect = window.button(name).rect();
            assert!(screen.contains_rect(rect) && rect.height() >= 44.0, "{name} in {size:?}");
        }
        window.click("Start");
        window.assert_says("Your turn");
    }
}

#[test]
fn a_step_shows_time_and_the_ghost_only_where_it_uses_them() {
    for (step, has_time, has_ghost) in [
        ("direction --step positions", false, false),
        ("jump --step state", true, false),
        ("step --step snap", true, true),
    ] {
        let mut window = Window::open(&format!("open {step}"));
        window.settle();
        assert_eq!(
            (window.offers("Play"), window.offers("Ghost")),
            (has_time, has_ghost),
            "{step}"
        );
    }
}

#[test]
fn free_play_has_its_sliders_and_graph_in_sight_on_a_chromebook() {
    for lesson in ["direction", "step", "circles", "boxes", "jump", "scroll"] {
        let mut window =
            Window::sized(&format!("open {lesson} --step recap"), [1366.0, 650.0], 60.0);
        window.settle();
        let in_sight = |node: &egui_kittest::Node| node.rect().bottom() <= 650.0;
        assert!(window.0.get_all_by_role(Role::Slider).filter(in_sight).count() >= 3, "{lesson}");

        assert!(in_sight(&window.0.get_by_role(Role::Figure)), "{lesson}");
    }
}

#[test]
fn a_task_ticks_itself_and_stays_ticked_on_the_next_visit() {
    let folder = TempDir::new().unwrap();
    let mut window = visit("open direction --step tan", folder.path());
    window.assert_says("Not done yet");
    window.type_into("target_x", "280", Key::Enter);
    assert!(window.is_ticked());
    leave(window);
    let mut window = visit("open direction --step tan", folder.path());
    window.settle();
    assert!(window.is_ticked());
}

#[test]
fn the_ship_follows_the_pointer_in_the_first_step() {
    let mut window = Window::open("open direction");
    window.settle();
    let before = window.texts();
    let canvas = window.0.get_by_role(Role::Canvas).rect();
    window.0.hover_at(canvas.left_center() + vec2(40.0, 0.0));
    window.settle();
    window.0.hover_at(canvas.left_center() + vec2(30.0, 0.0));
    window.settle();
    assert_ne!(window.texts(), before);
}

#[test]
fn a_step_is_found_by_its_name_or_by_its_released_number() {
    let link = |step| output(&["link", "jump", "--step", step]);
    assert_eq!(link("4"), link("top"));
    assert_eq!(link("8"), link("recap"));
    assert_ne!(link("5"), link("double-jump"));
    assert!(error_message(&["link", "jump", "--step", "9"]).contains("double-jump"));
}

#[test]
fn a_scene_and_a_page_with_named_steps_open() {
    let mut window = Window::open(&format!("open {}", sample("scene-3.txt")));
    window.settle();
    assert_eq!((window.value("up_speed"), window.value("air_jumps")), (12.0, 2.0));

    let mut window = Window::open(&format!("open {}", sample("page-2.md")));
    window.settle();
    assert!(!window.offers("Play") && !window.is_ticked() && !window.says("same speed"));
    window.type_into("max_height", "200", Key::Enter);
    window.click("Show the answer");
    assert!(window.is_ticked() && window.says("same speed"));
    window.click("Next");
    assert!(window.offers("Pause") && !window.offers("Ghost"));
    window.click("The whole lesson");
    assert_eq!(window.value("air_jumps"), 1.0);
}

#[test]
fn a_unit_plan_leads_to_homework_that_is_ready_to_hand_out() {
    let mut window = Window::sized("", [1366.0, 1400.0], 60.0);
    window.settle();
    window.click("For teachers");
    window.click("3 periods: how a game works");
    window.0.get_all_by_label("Open the homework").next().unwrap().click();
    window.settle();
    assert!(window.field("The assignment’s title").value().unwrap().starts_with("Homework: "));
    assert!(window.offers("Hand out"));
}

#[test]
fn a_slider_does_not_put_a_character_that_has_landed_back_in_the_air() {
    let mut window = Window::open("open jump --step up-and-down");
    window.press(Key::Space);
    window.0.run_steps(60);
    window.type_into("down_speed", "3", Key::Enter);
    window.assert_says("phase = ready");
}

#[test]
fn the_logo_leads_home_from_every_part() {
    for args in ["open jump", "open studio", "open python", "open teachers"] {
        let mut window = Window::open(args);
        assert!(window.0.query_by_role_and_label(Role::Button, "Start").is_none());
        window.0.get_by_role_and_label(Role::Link, "Ugoki").click();
        window.settle();
        window.button("Start");
    }
}
