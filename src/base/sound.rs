//! The game's sounds, made from a few notes each.

use std::f64::consts::TAU;

const LOUDNESS: f64 = 0.16;

/// A sound effect of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Jump,
    Coin,
    Stomp,
    Hit,
    Goal,
}

/// A note's starting pitch and final pitch, in hertz, and its length in seconds.
type Note = (f64, f64, f64);

impl Sound {
    fn notes(self) -> &'static [Note] {
        match self {
            Self::Jump => &[(290.0, 660.0, 0.15)],
            Self::Coin => &[(1047.0, 1047.0, 0.05), (1568.0, 1568.0, 0.17)],
            Self::Stomp => &[(330.0, 150.0, 0.06), (440.0, 700.0, 0.09)],
            Self::Hit => &[(300.0, 220.0, 0.09), (210.0, 70.0, 0.24)],
            Self::Goal => &[
                (587.0, 587.0, 0.11),
                (740.0, 740.0, 0.11),
                (880.0, 880.0, 0.11),
                (1175.0, 1175.0, 0.45),
            ],
        }
    }

    /// Synthesises the sound in mono, at `rate` samples a second.
    pub fn samples(self, rate: u32) -> Vec<f32> {
        let rate = f64::from(rate);
        let mut samples = Vec::new();
        for &(from, to, seconds) in self.notes() {
            let count = (seconds * rate) as u32;
            let mut phase = 0.0;
            for progress in (0..count).map(|index| f64::from(index) / f64::from(count)) {
                phase += TAU * (from + (to - from) * progress) / rate;
                // Each note rises from silence and dies away, as a sudden edge is heard as a click.
                let envelope = (progress * seconds / 0.004).min(1.0) * (1.0 - progress);
                samples.push(
                    (LOUDNESS * envelope * (libm::sin(phase) + libm::sin(3.0 * phase) / 4.0))
                        as f32,
                );
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_is_short_quiet_and_free_of_clicks() {
        for sound in [Sound::Jump, Sound::Coin, Sound::Stomp, Sound::Hit, Sound::Goal] {
            let samples = sound.samples(48_000);
            assert!((4_800..48_000).contains(&samples.len()));
            assert!(
                (0.05..0.25)
                    .contains(&samples.iter().fold(0.0_f32, |peak, next| peak.max(next.abs())))
            );
            assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 0.001);
        }
    }

    #[test]
    fn a_jump_rises_in_pitch() {
        let samples = Sound::Jump.samples(48_000);
        let cycles =
            |part: &[f32]| part.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        // The pitch goes from 290 to 475 hertz in the first 0.075 s, and then on to 660.
        assert!(
            cycles(&samples[..3_600]).abs_diff(29) <= 1
                && cycles(&samples[3_600..]).abs_diff(43) <= 1
        );
    }
}
