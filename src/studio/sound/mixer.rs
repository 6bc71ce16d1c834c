//! Adds the channels of a run together into samples for a speaker.

use super::{Channel, recording::Decoder};

/// A sound that began at most this many seconds before it is first heard is played from its start.
const LATE_START: f64 = 0.25;
/// A sound up to this long repeats from memory, as opening a file takes a while.
const MAX_KEPT_SAMPLES: usize = 100_000;
/// For the same reason, no more sounds than this begin in one call. The rest begin in the next.
const MAX_NEW_VOICES: usize = 8;

/// Keeps its own place in each sound, so that music does not stutter when frames are uneven.
#[derive(Default)]
pub struct Mixer {
    voices: Vec<Voice>,
    is_playing: bool,
}

impl Mixer {
    /// Call this whenever the run is not being played: it is paused, seeking or new. Sounds then
    /// go on from where the run's clock says that they are.
    pub fn stop(&mut self) {
        *self = Self::default();
    }

    /// The next `count` samples, in mono, at `rate` a second. There are none if nothing sounds.
    pub fn mix(&mut self, channels: &[Channel], now: f64, rate: u32, count: usize) -> Vec<f32> {
        self.voices.retain(|voice| channels.iter().any(|channel| channel.serial == voice.serial));
        let (mut samples, max_voices) = (Vec::new(), self.voices.len() + MAX_NEW_VOICES);
        for channel in channels.iter().filter(|channel| channel.paused_at.is_none()) {
            let known = self.voices.iter().position(|voice| voice.serial == channel.serial);
            if known.is_none() && self.voices.len() == max_voices {
                continue;
            }
            let index = known.unwrap_or_else(|| {
                let position = channel.position(now);
                let is_new = self.is_playing && position <= LATE_START || position <= 0.0;
                self.voices.push(Voice::new(channel, if is_new { 0.0 } else { position }));
                self.voices.len() - 1
            });
            if self.voices[index].decoder.is_some() {
                samples.resize(count, 0.0);
                self.voices[index].add_to(&mut samples, channel, rate);
            }
        }
        self.is_playing = true;
        for sample in &mut samples {
            *sample = if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
        }
        samples
    }
}

/// One sound as it is being heard.
struct Voice {
    serial: u64,
    /// It is `None` once the sound is over.
    decoder: Option<Decoder>,
    repeats_done: u32,
    decoded: Vec<f32>,
    /// Whether `decoded` begins where the sound does.
    holds_start: bool,
    next: usize,
    /// The two samples that the output is between, and how far it is from the first.
    pair: [f32; 2],
    fraction: f64,
}

impl Voice {
    fn new(channel: &Channel, position: f64) -> Self {
        let length = channel.recording.seconds();
        let decoder =
            (!channel.is_over(position)).then(|| channel.recording.decoder_at(position % length));
        Self {
            serial: channel.serial,
            decoder: decoder.flatten(),
            repeats_done: (position / length) as u32,
            decoded: Vec::new(),
            holds_start: position % length == 0.0,
            next: 0,
            pair: [0.0; 2],
            fraction: 2.0,
        }
    }

    fn add_to(&mut self, samples: &mut [f32], channel: &Channel, rate: u32) {
        let Some(decoder) = &self.decoder else { return };
        let step = f64::from(decoder.rate) / f64::from(rate);
        for sum in samples {
            while self.fraction >= 1.0 {
                let Some(sample) = self.next_sample(channel) else {
                    self.decoder = None;
                    return;
                };
                (self.pair, self.fraction) = ([self.pair[1], sample], self.fraction - 1.0);
            }
            let [from, to] = self.pair;
            *sum += channel.volume * (from + (to - from) * self.fraction as f32);
            self.fraction += step;
        }
    }

    fn next_sample(&mut self, channel: &Channel) -> Option<f32> {
        if self.next == self.decoded.len() && self.decode_more().is_none() {
            if channel.repeats.is_some_and(|repeats| self.repeats_done >= repeats) {
                return None;
            }
            (self.repeats_done, self.next) = (self.repeats_done.saturating_add(1), 0);
            if !self.holds_start {
                (self.decoder, self.holds_start) = (channel.recording.decoder_at(0.0), true);
                self.decoded.clear();
                self.decode_more()?;
            }
        }
        self.next += 1;
        self.decoded.get(self.next - 1).copied()
    }

    /// Returns `None` at the end of the sound.
    fn decode_more(&mut self) -> Option<()> {
        let samples = self.decoder.as_mut()?.next_samples()?;
        if self.decoded.len() > MAX_KEPT_SAMPLES {
            (self.decoded, self.next, self.holds_start) = (Vec::new(), 0, false);
        }
        self.decoded.extend(samples);
        Some(())
    }
}
