//! The real interface with no display, driven and read as a screen reader would.

use egui::{Key, Pos2, Rect, Role, Shape, Vec2};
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
        let harness =
            Harness::builder().with_size(size).with_step_dt(1.0 / hertz).with_max_steps(200);
        Self(harness.build_eframe(|creation| App::from_args(&creation.egui_ctx, &args).unwrap()))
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

    fn control(&self, role: Role, key: &str) -> Node<'_> {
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

    pub fn drag(&mut self, from: Pos2, by: Vec2) {
        self.0.hover_at(from);
        self.0.drag_at(from);
        (1..=4_u8).for_each(|part| self.0.hover_at(from + by * f32::from(part) / 4.0));
        self.0.drop_at(from + by);
        self.settle();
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
        let place = |shape: &Shape| match shape {
            Shape::Text(text) if text.galley.text().starts_with(words) => {
                Some(text.galley.rect.translate(text.pos.to_vec2()))
            }
            _ => None,
        };
        self.0.output().shapes.iter().filter_map(|clipped| place(&clipped.shape)).collect()
    }

    /// Whether a translucent wash of colour lies just behind the text at `rect`.
    pub fn is_lit(&self, rect: Rect) -> bool {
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
