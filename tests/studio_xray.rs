//! Looking inside a run: the X-ray, a tapped thing, advice, and stepping by lines.

use crate::{studio_play::pasted, window::Window};
use egui::{Key, Pos2, Role, vec2};
use egui_kittest::kittest::Queryable;

/// A shot flies past a wall, 12 pixels above it, and stops at x = 300.
const SHOT: &str = "\
import pygame
HIGH = 80
screen = pygame.display.set_mode((400, 200))
shot, wall = pygame.Rect(0, HIGH, 20, 8), pygame.Rect(290, 100, 40, 60)
def fly():
    left = 300 - shot.x
    shot.x += min(left, 10)
while True:
    fly()
    if shot.colliderect(wall):
        pygame.display.set_caption('Struck')
    screen.fill('white')
    screen.fill('navy', wall)
    screen.fill('red', shot)
    pygame.display.flip()
";

const SORT: &str = "\
data = [5, 3, 8]
name = input('Name? ')
for i in range(2):
    if data[i] > data[i + 1]:
        data[i], data[i + 1] = data[i + 1], data[i]
    print(name, data)
print(data[3])
";

impl Window {
    fn paused_after(source: &str, frame: f64) -> Self {
        let mut window = pasted(source);
        window.0.set_size(vec2(1366.0, 650.0));
        window.until(|window| window.frame() >= frame);
        window.click("Pause");
        window.until_it_says("Paused");
        window
    }

    /// A point of a picture of 400 by 200.
    fn on_picture(&self, x: f32, y: f32) -> Pos2 {
        let scale = (self.stage().width() - 12.0) / 400.0;
        self.stage().center() + vec2(x - 200.0, y - 100.0) * scale
    }

    fn open_only_advice(&mut self) {
        self.until(|window| !window.painted("Advice: 1").is_empty());
        self.click("Advice: 1");
    }

    fn step_on(&mut self, count: usize) {
        (0..count).for_each(|_| self.click("The next line"));
    }
}

#[test]
fn a_miss_is_explained_and_a_slider_makes_it_a_hit() {
    let mut window = Window::paused_after(SHOT, 35.0);
    let frame = window.frame();
    window.click("X-ray");
    window.until_it_says("Line 10: the two overlap in x but not in y");
    assert_eq!(window.painted("y: 12 apart").len(), 1);
    window.assert_says("10: False");
    window.type_into("HIGH", "97", Key::Enter);
    window.until_it_says("Line 10: the two overlap in both x and y");
    assert_eq!((window.painted("y: overlap 5").len(), window.frame()), (1, frame));

    window.click("Why both?");
    window.until_it_says("Boxes cast shadows");
    window.click("Back to my program");
    window.until_it_says("overlap in both");
    window.click("X-ray");
    assert!(window.painted("y: overlap").is_empty());
}

#[test]
fn a_tapped_thing_names_its_lines_through_a_rewind_and_a_replay() {
    let mut window = Window::paused_after(SHOT, 35.0);
    window.tap_at(window.on_picture(310.0, 84.0));
    window.until_it_says("Line 14 drew this, and line 7 last moved it.");
    window.assert_says("shot.x = 300");
    window.type_into("HIGH", "20", Key::Enter);
    while window.frame() > 25.0 {
        window.click("One frame back");
    }
    window.until_it_says("shot.x = 250");
    window.tap_at(window.on_picture(310.0, 140.0));
    window.until_it_says("Line 13 drew this.");
    window.tap("Stop following this thing");
    assert!(!window.says("drew this"));
}

#[test]
fn a_functions_own_variable_is_watched() {
    let mut window = Window::paused_after(SHOT, 12.0);
    let left = 300.0 - 10.0 * (window.frame() - 1.0);
    window.type_into("Watch", "left", Key::Enter);
    window.until_it_says(&format!("= {}", left.max(0.0)));
}

#[test]
fn advice_leads_to_its_frame_and_goes_once_the_code_is_mended() {
    let source = SHOT.replace("min(left, 10)", "2.5");
    let mut window = Window::paused_after(&source, 30.0);
    window.click("X-ray");
    window.open_only_advice();
    window.assert_says("Line 7: a Rect drops the fraction");
    window.click("Show it");
    window.until_it_says("Line 7 adds a step to the position: 2.5 px");
    assert_eq!(window.frame(), 8.0);
    window.write_code(&source.replace("2.5", "3"));
    window.until_it_says("Line 7 adds a step to the position: 3 px");
    assert!(window.painted("Advice").is_empty());
}

#[test]
fn a_games_lines_lead_into_the_next_frame_and_back() {
    let mut window = Window::paused_after(SHOT, 5.0);
    let frame = window.frame();
    window.click("Line by line");
    window.until_it_says("Line 8: the condition is True");
    window.step_on(2);
    let left = |frame: f64| format!("Line 6: left becomes {}.", 310.0 - 10.0 * frame);
    window.assert_says(&left(frame));
    // The steps of a frame are lines 8, 5, 6, 7, 9, 10, 12, 13, 14 and 15.
    window.step_on(10);
    window.until_it_says(&left(frame + 1.0));
    (0..10).for_each(|_| window.click("The line before"));
    window.until_it_says(&left(frame));
    window.click("Play");
    window.until(|window| window.frame() > frame + 2.0);
}

#[test]
fn a_program_with_no_window_is_stepped_back_from_its_crash() {
    let mut window = pasted(SORT);
    window.until_it_says("waiting for");
    window.0.get_by(|node| node.role() == Role::TextInput && node.is_focused()).type_text("Aki");
    window.press(Key::Enter);
    window.until_it_says("It stopped at line 7");
    window.click("Line by line");
    window.until_it_says("data = [3, 5, 8]");
    window.click("The line before");
    window.assert_says("Line 3: there are no more items");
    (0..6).for_each(|_| window.click("The line before"));
    window.assert_says("Line 4: the condition is True");
    window.assert_says("data = [5, 3, 8]");
    assert!(window.says("Name? Aki") && !window.says("Aki [") && !window.says("IndexError"));
    window.step_on(2);
    assert!(window.says("Line 6 prints") && window.says("Aki [3, 5, 8]"));
}

#[test]
fn an_endless_loop_has_its_first_steps() {
    let mut window = pasted("n = 0\nwhile n != 5:\n    n += 2\n");
    window.until_it_says("Still working");
    window.click("Line by line");
    window.until_it_says("Line 1: n becomes 0.");
    window.step_on(6);
    window.assert_says("Line 3: n becomes 6.");
}

#[test]
fn a_game_that_has_stopped_leads_back_to_its_last_test() {
    let source = SHOT.replace(
        "    fly()\n    if shot",
        "    if shot.x < 100: fly()\n    if shot.x < 100 and shot",
    );
    let mut window = Window::paused_after(&source, 25.0);
    window.click("X-ray");
    window.until_it_says("finds no move");
    window.click("Back to frame 10");
    window.until_it_says("Line 7 adds a step");
}

#[test]
fn a_line_that_deletes_from_a_list_shows_what_is_left() {
    let mut window = pasted("items = [4, 5, 6]\ndel items[1]\nprint(items[2])\n");
    window.until_it_says("It stopped at line 3");
    window.click("Line by line");
    window.until_it_says("items = [4, 6]");
    window.click("The line before");
    window.assert_says("Line 2 runs. items is now [4, 6].");
}

#[test]
fn a_test_by_abs_is_told_by_its_distances_and_its_reach() {
    let test = "abs(shot.centerx - wall.centerx) < 30 and abs(shot.centery - wall.centery) < 30";
    let mut window = Window::paused_after(&SHOT.replace("shot.colliderect(wall)", test), 35.0);
    window.click("X-ray");
    // The centres are (310, 84) and (310, 130).
    window.until_it_says("the distance is 0 in x and 46 in y. The reach is 30, so it is no hit");
    assert!(["x: inside", "y: 16 outside"].iter().all(|label| window.painted(label).len() == 1));
    window.type_into("HIGH", "96", Key::Enter);
    window.until_it_says("30 in y, and the reach 30. Equal is not less");
    assert_eq!(window.painted("y: just touching").len(), 1);
}

#[test]
fn a_skipped_item_is_shown_at_the_step_that_removes_it() {
    let removal = "    for n in items:\n        if n == shot.x: items.remove(n)\n    fly()\n";
    let source = format!("items = [40, 7]\n{}", SHOT.replace("    fly()\n", removal));
    let mut window = Window::paused_after(&source, 12.0);
    window.click("X-ray");
    window.open_only_advice();
    window.assert_says("items.remove(item)");
    window.click("Show it");
    window.until_it_says("items is now [7]");
    window.type_into("Watch", "len(items)", Key::Enter);
    window.until_it_says("the value at the end of the frame");
}

#[test]
fn lines_begin_at_a_callbacks_error_though_others_ran_after_it() {
    let source = "import tkinter\ndef bad():\n    1 / 0\ndef good():\n    n = 1\n\
                  root = tkinter.Tk()\nroot.after(100, bad)\nroot.after(100, good)\nroot.mainloop()\n";
    let mut window = pasted(source);
    window.until_it_says("ZeroDivisionError");
    window.click("Line by line");
    window.until_it_says("Line 3 ");
    window.step_on(2);
    window.assert_says("Line 5: n becomes 1.");
}

#[test]
fn a_member_of_an_enum_is_shown_by_name_and_another_kind_of_number_by_value() {
    let mut window = pasted(
        "import enum\nclass keys(enum.IntEnum): UP = 5\nclass Size(int): pass\n\
         pair = keys.UP, Size(3)\nprint(1 / 0)\n",
    );
    window.until_it_says("It stopped at line 5");
    window.click("Line by line");
    window.until_it_says("pair = (keys.UP, 3)");
}

#[test]
fn an_error_that_is_traced_to_another_line_has_no_values_from_the_one_that_failed() {
    let mut window = pasted(
        "far = 7\ndef after(t, f): pass\ndef draw(n): pass\n\
         def tick():\n    draw(far)\n    after(9, tick())\ntick()\n",
    );
    window.until_it_says("RecursionError");
    assert!(!window.says("On this line"));
}

#[test]
fn a_canvas_that_is_never_packed_gets_advice_without_the_x_ray() {
    let mut window = pasted("import tkinter\nc = tkinter.Canvas()\nc.mainloop()\n");
    window.open_only_advice();
    window.assert_says("Line 2: this Canvas is made but not put in the window");
    window.click("Show the line");
    assert!(window.editor().is_focused());
}
