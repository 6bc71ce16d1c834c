//! A simulated student, who gives the app input in every frame.

use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, Ui, pos2, vec2};
use std::{hint::black_box, process::Command};
use ugoki::App;

pub const UGOKI: &str = env!("CARGO_BIN_EXE_ugoki");
/// The number of frames in a minute.
pub const MINUTE: u32 = 60 * 60;
pub const WINDOW: [f32; 2] = [1366.0, 768.0];

fn list(lesson: Option<&str>) -> String {
    let listed = Command::new(UGOKI).args(["--lang", "en", "list"]).args(lesson).output();
    String::from_utf8_lossy(&listed.expect("ugoki runs").stdout).into_owned()
}

pub fn lessons() -> Vec<String> {
    list(None).lines().filter_map(|line| line.split(' ').next().map(String::from)).collect()
}

/// Lays out and tessellates one frame at 60 Hz.
pub fn frame(ctx: &Context, events: Vec<Event>, draw: impl FnMut(&mut Ui)) {
    frame_lasting(1.0 / 60.0, ctx, events, draw);
}

fn frame_lasting(predicted_dt: f32, ctx: &Context, events: Vec<Event>, draw: impl FnMut(&mut Ui)) {
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, WINDOW.into()));
    let input = RawInput { screen_rect, events, predicted_dt, ..Default::default() };
    let mut output = ctx.run_ui(input, draw);
    output.textures_delta.clear();
    black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
}

fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

fn tap(which: Key) -> [Event; 2] {
    [key(which, true), key(which, false)]
}

/// The kind of input that keeps a lesson moving.
#[derive(Clone, Copy)]
pub enum InputPattern {
    /// Runs to and fro, and jumps.
    Running,
    /// Leads the main point round a figure of eight with this centre.
    Pointing(Pos2),
    /// Moves the main handle by holding arrow keys, which is an edit in every frame.
    Nudging,
}

impl InputPattern {
    pub fn on(lesson: &str) -> Self {
        match list(Some(lesson)) {
            names if names.contains("\nActions") => Self::Running,
            names if names.contains("\n  follow ") => Self::Pointing(pos2(580.0, 260.0)),
            _ => Self::Nudging,
        }
    }

    /// The input of frame `number`, which keeps something moving in every frame.
    pub fn input(self, number: u32) -> Vec<Event> {
        let mut events = Vec::new();
        if number == 0 {
            events.extend(tap(Key::P));
        }
        match self {
            Self::Running if number.is_multiple_of(50) => {
                let right = (number / 50).is_multiple_of(2);
                events.extend([key(Key::ArrowRight, right), key(Key::ArrowLeft, !right)]);
                events.extend(tap(Key::Space));
            }
            Self::Running => {}
            Self::Pointing(middle) => {
                let turn = (number % 600) as f32 / 600.0 * std::f32::consts::TAU;
                events.push(Event::PointerMoved(
                    middle + vec2(turn.cos(), (2.0 * turn).sin()) * 130.0,
                ));
            }
            Self::Nudging => {
                let round = [Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft, Key::ArrowUp];
                let held = round[(number / 10) as usize % 4];
                events.extend(
                    round
                        .into_iter()
                        .filter(|_| number.is_multiple_of(10))
                        .map(|other| key(other, false)),
                );
                events.push(key(held, true));
            }
        }
        events
    }
}

/// The app, running without a window, and the input that drives it.
pub struct Student {
    pub app: App,
    pub pattern: InputPattern,
    ctx: Context,
    frames: u32,
}

impl Student {
    pub fn opening(args: &[&str], pattern: InputPattern) -> Self {
        let ctx = Context::default();
        let app = App::from_args(&ctx, &[&["open", "--lang", "en"], args].concat());
        Self { app: app.expect("the lesson opens"), pattern, ctx, frames: 0 }
    }

    /// Opens the lesson's last step, which has the most in it. Giving any `--set` opens that step.
    pub fn in_free_play(lesson: &str, more: &[&str]) -> Self {
        let (pattern, names) = (InputPattern::on(lesson), list(Some(lesson)));
        let word_after = |start: &str| {
            names.split_once(start).and_then(|(_, rest)| rest.split([' ', ';', ',']).next())
        };
        let set = match (pattern, word_after("\n  "), word_after("default ")) {
            (InputPattern::Pointing(_), ..) => "follow=on".to_owned(),
            (_, Some(first), Some(default)) => format!("{first}={default}"),
            _ => panic!("{lesson} lists no parameter"),
        };
        Self::opening(&[&[lesson, "--set", &set], more].concat(), pattern)
    }

    pub fn switch_to(&mut self, lesson: &str) {
        (self.pattern, self.frames) = (InputPattern::on(lesson), 0);
        frame(&self.ctx, vec![Event::Paste(format!("#{lesson}"))], |ui| self.app.show(ui));
    }

    pub fn play(&mut self) {
        frame(&self.ctx, self.pattern.input(self.frames), |ui| self.app.show(ui));
        self.frames += 1;
    }

    /// Plays as on a 10 Hz display, which makes as much history in a sixth of the time.
    pub fn fast_forward(&mut self, minutes: u32) {
        for _ in 0..minutes * MINUTE / 6 {
            frame_lasting(0.1, &self.ctx, self.pattern.input(self.frames), |ui| self.app.show(ui));
            self.frames += 1;
        }
        // These frames fill the plot with what was played at the full rate.
        (0..600).for_each(|_| self.play());
    }

    pub fn play_for(&mut self, minutes: u32) {
        (0..minutes * MINUTE).for_each(|_| self.play());
    }
}
