//! The studio's code editor, by keyboard, mouse and touch.

use crate::window::Window;
use egui::{Event, ImeEvent, Key, Modifiers, Rect, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

fn editing(source: &str) -> Window {
    let mut window = Window::open("");
    window.paste("import math\nprint(math.pi)\n");
    window.write_code(source);
    window
}

impl Window {
    /// Types one key at a time, with `\n` for Enter and `\t` for Tab.
    fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            match key {
                '\n' => self.0.key_press(Key::Enter),
                '\t' => self.0.key_press(Key::Tab),
                key => self.0.event(Event::Text(key.into())),
            }
        }
        self.settle();
    }

    pub fn command(&mut self, key: Key) {
        self.0.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    fn ime(&mut self, event: ImeEvent) {
        self.0.event(Event::Ime(event));
        self.settle();
    }

    fn suggestions(&self) -> Vec<String> {
        let options = self.0.query_all_by_role(Role::ListBoxOption);
        options.filter_map(|option| option.accesskit_node().label()).collect()
    }

    /// Where the code that starts with `words` is painted, if it is in view.
    pub fn in_view(&self, words: &str) -> Option<Rect> {
        let view = self.editor().rect();
        self.painted(words).into_iter().find(|rect| view.contains(rect.left_center()))
    }
}

#[test]
fn typing_indents_comments_and_is_undone() {
    let mut window = editing("# Mine\n");
    window.type_keys("if h:\nf = 1\nelse:\nf = 2");
    let typed = "# Mine\nif h:\n    f = 1\nelse:\n    f = 2";
    assert_eq!(window.code(), typed);
    window.command(Key::Slash);
    assert!(window.code().ends_with("    # f = 2"));
    window.command(Key::Z);
    window.command(Key::A);
    window.type_keys("\t");
    assert_eq!(window.code(), format!("    {}", typed.replace('\n', "\n    ")));
    window.click("Unindent (Shift+Tab)");
    window.type_keys("x");
    assert_eq!(window.code(), "x", "the button leaves the focus and the selection in the text");
    window.click("Undo (Ctrl+Z)");
    assert_eq!(window.code(), typed);
}

#[test]
fn each_file_has_its_own_undo() {
    let mut window = editing("first = 1\n");
    window.name_file("New file", "other");
    window.write_code("second = 2\n");
    window.click("main.py");
    window.click("Undo (Ctrl+Z)");
    assert_eq!(window.code(), "import math\nprint(math.pi)\n");
    window.click("other.py");
    assert_eq!(window.code(), "second = 2\n");
}

#[test]
fn a_name_is_completed_by_tab_and_explained_but_enter_starts_a_line() {
    let mut window = editing("import pygame\nscreen = pygame.display.set_mode((9, 9))\n");
    window.type_keys("screen.get_rect().collidep");
    assert_eq!(window.suggestions(), ["collidepoint"]);
    window.type_keys("\t(1, ");
    window.assert_says("Whether a point is inside the rectangle.");
    window.type_keys("2)\nscr\nscr");
    window.press(Key::Escape);
    assert_eq!(window.suggestions(), [""; 0]);
    window.type_keys("e");
    window.0.get_by_role_and_label(Role::ListBoxOption, "screen").click();
    window.settle();
    window.type_keys("!");
    assert!(window.code().ends_with("collidepoint(1, 2)\nscr\nscreen!"), "{}", window.code());
}

#[test]
fn nothing_fires_while_japanese_is_composed() {
    let before = "速さの上限 = 1\nif a:\n    b\n    else";
    let mut window = editing(before);
    window.ime(ImeEvent::Preedit { text: "はやさ:".into(), active_range_chars: Some(0..3) });
    for key in [Key::Enter, Key::Tab, Key::Backspace, Key::Escape, Key::ArrowUp] {
        window.press(key);
    }
    assert!(window.in_view("は").is_some());
    assert_eq!((window.code().as_str(), window.suggestions().len()), (before, 0));
    window.ime(ImeEvent::Commit(" 速さ".into()));
    assert_eq!((window.code(), window.suggestions().len()), (format!("{before} 速さ"), 0));
}

#[test]
fn a_far_line_is_found_and_a_name_replaced() {
    let lines: String = (0..3_000).map(|line| format!("max_x = {line}\n")).collect();
    let mut window = editing(&format!("x = 1\n{lines}far = x\n"));
    window.command(Key::Home);
    assert!(window.in_view("far").is_none());
    assert!(window.painted("max_x").len() < 50, "only the lines in view are painted");
    window.command(Key::F);
    window.type_keys("FAR");
    window.assert_says("1 / 1");
    assert!(window.in_view("far").is_some());
    window.command(Key::F);
    window.type_keys("x");
    window.click("Exact");
    window.write_in("Replace with", "left");
    window.click("All");
    assert_eq!(window.code(), format!("left = 1\n{lines}far = left\n"));
}

#[test]
fn a_paste_past_the_limit_is_refused_and_loses_nothing() {
    let mut window = editing("mine = 1\n");
    window.write_code(&"a = 1\n".repeat(833_334));
    window.assert_says("at most 500 kB");
    assert_eq!(window.code(), "mine = 1\n");
}

#[test]
fn an_error_is_scrolled_to_and_explained_under_its_line() {
    let mut window =
        editing(&format!("speed = 2\n{}print(speed * sped)\nafter = 1\n", "\n".repeat(200)));
    window.command(Key::Home);
    window.run_until_it_says("Did you mean speed?");
    window.assert_says("NameError: name 'sped' is not defined");
    window.assert_says("speed = 2");
    let gap = |window: &Window| {
        window.in_view("after").unwrap().top() - window.in_view("print").unwrap().top()
    };
    assert!(gap(&window) > 80.0);
    window.click("Close the explanation");
    assert!(gap(&window) < 30.0);
}

#[test]
fn the_mouse_selects_by_dragging() {
    let mut window = editing("first\nsecond\n");
    let [first, second] = ["first", "second"].map(|word| window.in_view(word).unwrap());
    window.drag(first.right_center(), second.center() - first.right_center());
    window.type_keys("-");
    assert_eq!(window.code(), "first-ond\n");
}

#[test]
fn a_finger_places_the_cursor_types_symbols_and_scrolls() {
    let mut window = editing(&format!("top\n{}", "more\n".repeat(100)));
    window.command(Key::Home);
    window.tap_at(window.in_view("top").unwrap().right_center() + vec2(60.0, 0.0));
    for key in ["(", ")", "Cursor left", "="] {
        window.tap(key);
    }
    window.type_keys("1");
    assert!(window.code().starts_with("top(=1)\n"));
    let middle = window.editor().rect().center();
    window.swipe(&[[middle, middle - vec2(0.0, 150.0)]]);
    assert!(window.in_view("top").is_none());
    assert_eq!(window.0.query_all_by_label("Cut").count(), 0, "a swipe selects nothing");
}

#[test]
fn the_cursor_stays_in_view_when_a_keyboard_takes_half_the_window() {
    let mut window = Window::open("open python --step variables");
    window.settle();
    window.write_code(&format!("{}last_line = 1", "x = 1\n".repeat(24)));
    window.0.set_size(vec2(1366.0, 380.0));
    window.settle();
    let last = window.painted("last_line");
    assert!(!last.is_empty() && last[0].bottom() < 380.0, "{last:?}");
}
