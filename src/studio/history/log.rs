//! The input of a run, by frame.

use crate::studio::run::Input;

/// All that a person has done to a run.
#[derive(Clone, Default)]
pub struct Log {
    events: Vec<Input>,
    /// The frame of each event, in rising order.
    frames: Vec<u32>,
    /// Each answer to `input`, in order.
    lines: Vec<String>,
    /// The last frame whose input is recorded.
    end: u32,
}

impl Log {
    pub fn end(&self) -> u32 {
        self.end
    }

    /// Records the input of the frame after the last.
    pub fn push(&mut self, events: Vec<Input>) {
        self.end += 1;
        self.frames.extend(events.iter().map(|_| self.end));
        self.events.extend(events);
    }

    fn count_until(&self, frame: u32) -> usize {
        self.frames.partition_point(|other| *other <= frame)
    }

    /// The events of a frame, which counts from 1.
    pub fn events(&self, frame: u32) -> &[Input] {
        &self.events[self.count_until(frame - 1)..self.count_until(frame)]
    }

    pub fn events_before(&self, frame: u32) -> &[Input] {
        &self.events[..self.count_until(frame - 1)]
    }

    pub fn line(&self, index: usize) -> Option<&str> {
        self.lines.get(index).map(String::as_str)
    }

    pub fn push_line(&mut self, line: &str) {
        self.lines.push(line.to_owned());
    }

    /// Forgets what comes after this frame and this many lines.
    pub fn cut(&mut self, frame: u32, line_count: usize) {
        let count = self.count_until(frame);
        self.events.truncate(count);
        self.frames.truncate(count);
        self.lines.truncate(line_count);
        self.end = self.end.min(frame);
    }

    /// The presses that the log leaves unreleased.
    pub fn held(&self) -> Held {
        let mut held = Held::default();
        for event in &self.events {
            held.note(event);
        }
        held
    }
}

/// The presses of the keys and buttons that are down.
#[derive(Default)]
pub struct Held(Vec<Input>);

fn is_same_control(a: &Input, b: &Input) -> bool {
    use Input::{ButtonDown, ButtonUp, KeyDown, KeyUp};
    match (a, b) {
        (KeyDown { name, .. }, KeyDown { name: other, .. } | KeyUp { name: other }) => {
            name == other
        }
        (
            ButtonDown { button, .. },
            ButtonDown { button: other, .. } | ButtonUp { button: other, .. },
        ) => button == other,
        _ => false,
    }
}

impl Held {
    pub fn note(&mut self, event: &Input) {
        self.0.retain(|press| !is_same_control(press, event));
        if event.is_press() {
            self.0.push(event.clone());
        }
    }

    /// The events that lead from these keys and buttons to those that are held in `now`.
    pub fn changes_to(&self, now: &Self) -> Vec<Input> {
        let lacks =
            |held: &Self, press: &Input| !held.0.iter().any(|other| is_same_control(press, other));
        let releases = self.0.iter().filter(|press| lacks(now, press)).filter_map(Input::release);
        releases.chain(now.0.iter().filter(|press| lacks(self, press)).cloned()).collect()
    }
}
