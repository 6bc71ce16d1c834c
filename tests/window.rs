//! The real interface with no display, driven and read as a screen reader would.

use egui::{Event, Key, Pos2, Rect, Role, Shape, TouchDeviceId, TouchId, TouchPhase, Vec2};
use egui_kittest::{
    Harness, Node,
    kittest::{NodeT, Queryable},
};
use ugoki::App;

pub struct Window(pub Harness<'static, App>);

impl Window {
    pub fn open(args: &str) -> Self {
        Self::sized(args, [1366.0, 768.0], 60.0)
    }

    pub fn sized(args: &str, size: [f32; 2], hertz: f32) -> Self {
        let args: Vec<_> = ["--lang", "en"].into_iter().chain(args.split_whitespace()).collect();
        Self::with_args(&args, size, hertz)
    }

    pub fn with_args(args: &[&str], size: [f32; 2], hertz: f32) -> Self {
        let harness =
            Harness::builder().with_size(size).with_step_dt(1.0 / hertz).with_max_steps(200);
        Self(harness.build_eframe(|creation| App::from_args(&creation.egui_ctx, args).unwrap()))
    }

    /// Long enough for a command to be obeyed and shown.
    pub fn settle(&mut self) {
        self.0.run_steps(3);
    }

    pub fn button<'a>(&'a self, name: &'a str) -> Node<'a> {
        self.0.get_by_role_and_label(Role::Button, name)
    }

    pub fn click(&mut self, name: &str) {
        self.button(name).click();
        self.settle();
    }

    pub fn press(&mut self, key: Key) {
        self.0.key_press(key);
        self.settle();
    }

    pub fn control(&self, role: Role, key: &str) -> Node<'_> {
        let is_named = |node: &Node| {
            node.accesskit_node().label().is_some_and(|name| name.split(':').next() == Some(key))
        };
        self.0.get_all_by_role(role).find(is_named).expect(key)
    }

    pub fn slider(&self, key: &str) -> Node<'_> {
        self.control(Role::Slider, key)
    }

    pub fn value(&self, key: &str) -> f64 {
        self.slider(key).accesskit_node().numeric_value().unwrap()
    }

    pub fn type_into(&mut self, key: &str, text: &str, then: Key) {
        self.control(Role::TextInput, key).click();
        self.settle();
        self.control(Role::TextInput, key).type_text(text);
        self.press(then);
    }

    /// A field of text. A heading or a tab may have the same name.
    pub fn field<'a>(&'a self, name: &'a str) -> Node<'a> {
        self.0
            .get_all_by_label(name)
            .find(|node| node.accesskit_node().is_text_input())
            .expect(name)
    }

    /// Adds to a field of text.
    pub fn write_in(&mut self, name: &str, text: &str) {
        self.field(name).focus();
        self.settle();
        self.field(name).type_text(text);
        self.settle();
    }

    pub fn type_school_address(&mut self) {
        let field = "The address of your school’s Ugoki";
        self.0.get_by_role_and_label(Role::TextInput, field).focus();
        self.settle();
        self.0.get_by_role_and_label(Role::TextInput, field).type_text("https://school.example/");
        self.settle();
    }

    /// Scrolls the home screen to its cards.
    pub fn show_lessons(&mut self, button: &str) {
        self.click(button);
        self.0.run_steps(40);
    }

    pub fn view_as(&mut self, notation: &str) {
        self.0.get_by_label_contains("View as").click();
        self.settle();
        self.click(notation);
    }

    pub fn editor(&self) -> Node<'_> {
        self.0.get_by_role(Role::MultilineTextInput)
    }

    pub fn code(&self) -> String {
        self.editor().value().unwrap()
    }

    /// Replaces all that is in the editor.
    pub fn write_code(&mut self, code: &str) {
        self.editor().focus();
        self.settle();
        self.0.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        self.paste(code);
    }

    pub fn paste(&mut self, text: &str) {
        self.0.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    pub fn drag(&mut self, from: Pos2, by: Vec2) {
        self.0.hover_at(from);
        self.0.drag_at(from);
        (1..=4_u8).for_each(|part| self.0.hover_at(from + by * f32::from(part) / 4.0));
        self.0.drop_at(from + by);
        self.settle();
    }

    /// One frame in which a finger lands, moves or lifts.
    pub fn finger(&mut self, id: u64, phase: TouchPhase, pos: Pos2) {
        self.0.event(Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(id),
            phase,
            pos,
            force: None,
        });
        self.0.step();
    }

    /// Each finger lands, then all move from their first point to their second, then all lift.
    pub fn swipe(&mut self, fingers: &[[Pos2; 2]]) {
        use TouchPhase::{End, Move, Start};
        for (phase, along) in [(Start, 0.0), (Move, 0.3), (Move, 0.6), (Move, 1.0), (End, 1.0)] {
            for (id, [from, to]) in (0..).zip(fingers) {
                self.finger(id, phase, from.lerp(*to, along));
            }
        }
        self.settle();
    }

    pub fn tap_at(&mut self, pos: Pos2) {
        self.finger(9, TouchPhase::Start, pos);
        self.finger(9, TouchPhase::End, pos);
        self.settle();
    }

    pub fn tap(&mut self, name: &str) {
        self.tap_at(self.button(name).rect().center());
    }

    pub fn handle(&self, name: &str) -> Pos2 {
        self.0.get_by_role_and_label(Role::GraphicsSymbol, name).rect().center()
    }

    pub fn texts(&self) -> Vec<String> {
        self.0.get_all_by_role(Role::Label).filter_map(|node| node.value()).collect()
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) {
        assert!(
            self.texts().iter().any(|text| text.contains(words)),
            "{words:?} is not in {:#?}",
            self.texts()
        );
    }

    /// Where each painted piece of text that starts with `words` is.
    pub fn painted(&self, words: &str) -> Vec<Rect> {
        let rect_of = |shape: &Shape| match shape {
            Shape::Text(text) if text.galley.text().starts_with(words) => {
                Some(text.galley.rect.translate(text.pos.to_vec2()))
            }
            _ => None,
        };
        self.0.output().shapes.iter().filter_map(|clipped| rect_of(&clipped.shape)).collect()
    }

    /// Whether a translucent wash of colour lies just behind the text at `rect`.
    pub fn is_highlighted(&self, rect: Rect) -> bool {
        self.0.output().shapes.iter().any(|clipped| match &clipped.shape {
            Shape::Rect(wash) => {
                let is_tint = (30..60).contains(&wash.fill.a());
                is_tint
                    && wash.rect.contains(rect.center())
                    && wash.rect.width() < rect.width() + 12.0
            }
            _ => false,
        })
    }
}
