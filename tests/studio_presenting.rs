//! Presenter mode in the studio.

use crate::{
    studio_play::{pasted, steering},
    window::Window,
};
use egui::{Key, Role, vec2};
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

const ASK: &str = "Ask what happens next (M)";

fn presenting() -> (Window, TempDir) {
    let (mut window, folder) = steering(&["--present"], [1366.0, 768.0]);
    window.until(|window| window.frame() > 5.0);
    (window, folder)
}

fn ticking(rate: u32) -> Window {
    let mut window = pasted(&format!(
        "import pygame\npygame.display.set_mode((90, 60))\nclock = pygame.time.Clock()
while True:\n    pygame.event.get()\n    pygame.display.flip()\n    clock.tick({rate})\n"
    ));
    window.until(|window| window.frame() > 5.0);
    window.click("Present");
    window
}

#[test]
fn a_game_keeps_its_keys_until_a_clicker_stops_it_and_steps() {
    let (mut window, _folder) = presenting();
    assert!(window.0.ctx.zoom_factor() > 1.3);
    for (key, name) in [
        (Key::D, "d"),
        (Key::S, "s"),
        (Key::B, "b"),
        (Key::Space, "space"),
        (Key::Escape, "escape"),
    ] {
        window.press(key);
        window.until_it_says(&format!("down {name}\nup {name}"));
    }
    window.press(Key::PageDown);
    window.until_it_says("Paused");
    let frame = window.frame();
    for (key, moved) in [(Key::PageDown, 1.0), (Key::PageDown, 2.0), (Key::PageUp, 1.0)] {
        window.press(key);
        window.until(|window| window.frame() == frame + moved && window.says("Paused"));
    }
    window.press(Key::Space);
    window.until(|window| window.frame() > frame + 5.0);
    window.press(Key::W);
    window.until_it_says("up w");
    assert!(!window.says("page"));

    window.press(Key::PageUp);
    window.press(Key::Escape);
    window.button("Present");
}

#[test]
fn a_question_shows_one_second_at_a_time_and_goes_back_to_where_it_was_asked() {
    let mut window = ticking(20);
    window.click(ASK);
    window.until_it_says("What happens next?");
    let asked = window.frame();
    for seconds in [1.0, 2.0] {
        window.press(Key::PageDown);
        window.until(|window| window.0.query_by_label("Play").is_some());
        window.assert_says("Was that what you expected?");
        assert_eq!(window.frame(), asked + 20.0 * seconds);
    }
    window.press(Key::PageUp);
    window.until_it_says("What happens next?");
    assert_eq!(window.frame(), asked);

    window.press(Key::Space);
    window.until(|window| window.frame() > asked + 45.0);
    assert!(!window.says("expected"));
}

#[test]
fn the_pen_does_not_click_the_game_and_a_blank_screen_stops_it_and_swallows_one_key() {
    let (mut window, _folder) = presenting();
    window.click("Pen (D)");
    let centre = window.stage().center() / window.0.ctx.zoom_factor();
    window.drag(centre, vec2(30.0, 10.0));
    window.button("Erase");
    window.press(Key::W);
    window.until_it_says("up w");
    assert!(!window.says("click ("));

    window.click("Blank the screen (B)");
    let frame = window.frame();
    window.press(Key::PageDown);
    window.0.run_steps(10);
    assert_eq!(window.frame(), frame);
    window.press(Key::E);
    assert!(window.0.query_by_label("Erase").is_none());
    window.click("The picture alone");
    assert!(window.0.query_by_role(Role::MultilineTextInput).is_none());
}

#[test]
fn letters_are_typed_into_the_code_and_a_clicker_still_steps() {
    let mut window = ticking(60);
    window.press(Key::PageDown);
    window.editor().focus();
    window.settle();
    let frame = window.frame();
    window.press(Key::M);
    assert!(!window.says("What happens next?"));
    window.press(Key::PageDown);
    assert_eq!(window.frame(), frame + 1.0);
    window.press(Key::M);
    window.until_it_says("What happens next?");
}

#[test]
fn a_clicker_that_sends_arrows_leaves_a_playing_game_those_that_it_reads() {
    let (mut window, _folder) = presenting();
    window.click("Arrow keys step, for a clicker (A)");
    window.press(Key::ArrowRight);
    window.until_it_says("up right");
    window.press(Key::ArrowDown);
    window.until_it_says("Paused");
    let frame = window.frame();
    window.press(Key::ArrowRight);
    assert_eq!(window.frame(), frame + 1.0);
}

#[test]
fn the_qr_button_shows_the_games_code_once_there_is_an_address() {
    let mut window = ticking(60);
    window.click("QR code");
    window.type_school_address();
    window.click("Close");
    window.click("QR code");
    window.assert_says("Scan this with your camera");
    window.press(Key::PageDown);
    assert!(!window.says("Scan this") && window.0.query_by_label("Copy the link").is_none());
}
