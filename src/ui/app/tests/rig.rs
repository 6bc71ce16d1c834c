//! The whole app with no display, checked after every frame.

use crate::{
    base::{quantity::Value, text::Lang},
    platform::{FileDialogs, Store},
    ui::app::{App, LaunchOptions},
};
use egui::{Context, Event, Pos2, RawInput, Rect, Shape, Vec2, vec2};

pub struct Rig {
    pub app: App,
    pub ctx: Context,
    pub size: Vec2,
    /// At 60 a second.
    pub frames: u64,
}

impl Rig {
    pub fn new(store: Option<Store>) -> Self {
        let ctx = Context::default();
        let mut app = App::new(&ctx, LaunchOptions { store, ..LaunchOptions::new(Lang::En) });
        app.file_dialogs = FileDialogs::never_answered();
        let mut rig = Self { app, ctx, size: vec2(1366.0, 768.0), frames: 0 };
        rig.frame(None);
        rig
    }

    pub fn screen(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size / self.ctx.zoom_factor())
    }

    pub fn frame(&mut self, event: Option<Event>) {
        let events = event.into_iter().collect();
        let input = RawInput { screen_rect: Some(self.screen()), events, ..Default::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        self.frames += 1;
        output.textures_delta.clear();
        output.shapes.iter().for_each(|clipped| check_text(&clipped.shape));
        self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        self.check_values();
    }

    fn check_values(&mut self) {
        let Some(screen) = self.app.screens.lesson_mut() else { return };
        let session = screen.shown_session();
        let values = session.timeline.frame().values(Lang::En);
        for quantity in values.quantities() {
            if let Some((_, Value::Number(number))) = values.get(quantity.key) {
                assert!(number.is_finite(), "{:?}: {} is {number}", session.lesson, quantity.key);
            }
        }
    }
}

fn check_text(shape: &Shape) {
    if let Shape::Text(text) = shape {
        // A reader's message may quote a file's own `nan`.
        let words = text.galley.text().replace("`NaN`", "");
        // The others are a blank left in a message, and how egui complains of two widgets with one id.
        let is_broken =
            ["NaN", "{$", "First use of ", "Double use of "].iter().any(|bad| words.contains(bad));
        assert!(text.pos.is_finite() && !is_broken, "{words}");
    }
}
