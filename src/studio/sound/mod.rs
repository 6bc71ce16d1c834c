//! A program's sounds. A run only says what each channel plays, and the [`Mixer`] makes samples of
//! that while the run is played, so a seek is silent and costs nothing.

mod mixer;
mod recording;
#[cfg(test)]
pub mod tests;

pub use mixer::Mixer;
pub use recording::Recording;

/// A program may play this many sounds at once.
pub const MAX_CHANNELS: usize = 64;

/// A sound that a program has started. Times are the run's, in milliseconds.
#[derive(Clone)]
pub struct Channel {
    pub number: i64,
    /// How many sounds the run had started before this one.
    pub serial: u64,
    pub recording: Recording,
    /// How often it repeats, or `None` for ever.
    pub repeats: Option<u32>,
    pub volume: f32,
    /// When it began, or would have begun had it never been paused or started part-way.
    pub began_at: f64,
    pub paused_at: Option<f64>,
}

impl Channel {
    /// The seconds that have been played, over all repeats.
    pub fn position(&self, now: f64) -> f64 {
        (self.paused_at.unwrap_or(now) - self.began_at) / 1000.0
    }

    pub fn set_paused(&mut self, is_paused: bool, now: f64) {
        self.began_at += now - self.paused_at.unwrap_or(now);
        self.paused_at = is_paused.then_some(now);
    }

    /// Whether the last repeat has ended `seconds` after the start.
    pub fn is_over(&self, seconds: f64) -> bool {
        let plays = self.repeats.map_or(f64::INFINITY, |repeats| f64::from(repeats) + 1.0);
        seconds >= plays * self.recording.seconds()
    }
}
