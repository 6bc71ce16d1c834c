//! A student who never stops, and the bare egui frame that Ugoki is measured against.

use egui::{
    Context, Event, FontData, FontDefinitions, FontFamily, Key, Modifiers, RawInput, Rect, Ui,
    pos2, vec2,
};
use egui_plot::{Line, Plot};
use std::hint::black_box;

pub const LESSONS: [&str; 7] = ["direction", "step", "circles", "boxes", "jump", "scroll", "game"];
pub const MINUTE: u32 = 60 * 60;
pub const WINDOW: [f32; 2] = [1366.0, 768.0];

pub fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

pub fn tap(which: Key) -> [Event; 2] {
    [key(which, true), key(which, false)]
}

/// Lays out and tessellates one frame at 60 Hz.
pub fn frame(ctx: &Context, events: Vec<Event>, draw: impl FnMut(&mut Ui)) {
    let screen_rect = Some(Rect::from_min_size(pos2(0.0, 0.0), WINDOW.into()));
    let mut output = ctx.run_ui(RawInput { screen_rect, events, ..Default::default() }, draw);
    output.textures_delta.clear();
    black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
}

/// The input of frame `number`: the same every ten seconds, and moving in every frame.
pub fn busy_hands(lesson: &str, number: u32) -> Vec<Event> {
    let mut events = Vec::new();
    if number == 0 {
        events.extend(tap(Key::P));
    }
    if matches!(lesson, "jump" | "scroll" | "game") {
        if number.is_multiple_of(50) {
            let right = (number / 50).is_multiple_of(2);
            events.extend([key(Key::ArrowRight, right), key(Key::ArrowLeft, !right)]);
            events.extend(tap(Key::Space));
        }
    } else {
        let turn = (number % 600) as f32 / 600.0 * std::f32::consts::TAU;
        events.push(Event::PointerMoved(
            pos2(580.0, 260.0) + vec2(turn.cos(), (2.0 * turn).sin()) * 130.0,
        ));
    }
    events
}

/// Opens free play, the step with the most in it, with the main point on the pointer.
pub fn free_play(lesson: &str) -> [&str; 6] {
    let set = match lesson {
        "jump" => "wait=5",
        "scroll" => "clamp=on",
        "game" => "level=mine",
        _ => "follow=on",
    };
    ["open", lesson, "--set", set, "--lang", "en"]
}

/// One paragraph, one slider and one plot.
#[derive(Default)]
pub struct Bare {
    value: f64,
}

impl Bare {
    pub fn install_font(ctx: &Context) {
        let mut fonts = FontDefinitions::empty();
        let inter = FontData::from_static(include_bytes!("../../assets/fonts/Inter-Regular.otf"));
        fonts.font_data.insert("Inter".into(), inter.into());
        for family in [FontFamily::Proportional, FontFamily::Monospace] {
            fonts.families.insert(family, vec!["Inter".into()]);
        }
        ctx.set_fonts(fonts);
    }

    pub fn show(&mut self, ui: &mut Ui) {
        egui::CentralPanel::default().show(ui, |ui| {
            ui.label(
                "A game is a loop: read the input, update the numbers, draw the picture. One trip \
                 round it is a frame. Each frame this ship moves three pixels and leaves a dot, \
                 so that in one second it has gone one hundred and eighty pixels.",
            );
            ui.add(egui::Slider::new(&mut self.value, 0.0..=100.0).text("speed"));
            let wave: Vec<_> =
                (0..600).map(|i| [f64::from(i), (f64::from(i) / 40.0).sin()]).collect();
            Plot::new("plot").show(ui, |plot| plot.line(Line::new("wave", wave)));
        });
    }
}
