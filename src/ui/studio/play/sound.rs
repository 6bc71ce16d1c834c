//! Feeds the speaker a little ahead of what is heard.

use crate::{
    platform::Speaker,
    studio::sound::{Channel, Mixer},
};
use egui::Context;
use std::ops::RangeInclusive;

/// The seconds of sound that are kept ready. More is heard late, and less breaks up.
const LEAD: RangeInclusive<f64> = 0.07..=0.25;

/// The sound of one run, on its way to the speaker.
#[derive(Default)]
pub struct SoundStream {
    mixer: Mixer,
    /// When what has been sent runs out, on egui's clock.
    sent_until: f64,
}

impl SoundStream {
    /// `now` is the run's clock. Returns whether anything sounds.
    pub fn feed(
        &mut self,
        ctx: &Context,
        speaker: &mut Speaker,
        channels: &[Channel],
        now: f64,
    ) -> bool {
        let (time, frame) = ctx.input(|input| (input.time, f64::from(input.stable_dt)));
        self.sent_until = self.sent_until.max(time);
        let seconds = time + (3.0 * frame).clamp(*LEAD.start(), *LEAD.end()) - self.sent_until;
        let rate = speaker.stream_rate();
        let samples = self.mixer.mix(channels, now, rate, (seconds * f64::from(rate)) as usize);
        self.sent_until += samples.len() as f64 / f64::from(rate);
        if !samples.is_empty() {
            speaker.stream(samples);
        }
        self.sent_until > time
    }

    pub fn stop(&mut self) {
        self.mixer.stop();
    }
}
