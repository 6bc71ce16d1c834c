//! Each sample is half a second of 440 Hz at half of full scale, written by libsndfile.

use super::*;
use crate::{
    base::math::Rng,
    testing::{damaged, fuzz, pick},
};

pub const TONES: [&[u8]; 3] = [
    include_bytes!("../../../tests/samples/sounds/tone.wav"),
    include_bytes!("../../../tests/samples/sounds/tone.ogg"),
    include_bytes!("../../../tests/samples/sounds/tone.mp3"),
];
const RATE: u32 = 16_000;

fn channel(bytes: &[u8], repeats: Option<u32>) -> Option<Channel> {
    let recording = Recording::open(bytes.into(), false)?;
    Some(Channel {
        number: 1,
        serial: 0,
        recording,
        repeats,
        volume: 0.5,
        began_at: 0.0,
        paused_at: None,
    })
}

/// The seconds until the mixer falls silent, up to three.
fn sounding_time(mixer: &mut Mixer, channel: &Channel, now: f64) -> f64 {
    let blocks = (0..300).map(|_| mixer.mix(std::slice::from_ref(channel), now, RATE, 160));
    blocks.take_while(|block| !block.is_empty()).count() as f64 / 100.0
}

#[test]
fn each_format_has_its_length_pitch_and_loudness() {
    for bytes in TONES {
        let channel = channel(bytes, Some(0)).unwrap();
        let seconds = channel.recording.seconds();
        assert!((seconds - 0.5).abs() < 0.01, "{seconds}");
        let samples = &Mixer::default().mix(&[channel], 0.0, RATE, 6_000)[2_000..];
        let cycles = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(*sample));
        assert!(cycles.abs_diff(110) <= 1 && (peak - 0.25).abs() < 0.02, "{cycles} {peak}");
    }
}

#[test]
fn a_sound_repeats_pauses_and_goes_on_from_the_runs_time() {
    let near =
        |seconds: f64, expected: f64| assert!((seconds - expected).abs() < 0.15, "{seconds}");
    let mut thrice = channel(TONES[0], Some(2)).unwrap();
    near(sounding_time(&mut Mixer::default(), &thrice, 0.0), 1.5);
    near(sounding_time(&mut Mixer::default(), &thrice, 1_200.0), 0.3);
    near(sounding_time(&mut Mixer::default(), &thrice, 1_600.0), 0.0);
    near(sounding_time(&mut Mixer::default(), &channel(TONES[0], None).unwrap(), 1e7), 3.0);
    thrice.set_paused(true, 500.0);
    near(sounding_time(&mut Mixer::default(), &thrice, 600.0), 0.0);
    thrice.set_paused(false, 9_000.0);
    near(sounding_time(&mut Mixer::default(), &thrice, 9_000.0), 1.0);
}

#[test]
fn a_long_sound_repeats_without_a_gap() {
    // It is 15 seconds of a rising ramp, which is more than a voice keeps.
    let ramp: Vec<u8> = (0..120_000).map(|index| (index / 500) as u8).collect();
    let size = |extra: u32| (120_000 + extra).to_le_bytes();
    let wav = [b"RIFF", &size(36)[..], &TONES[0][8..40], &size(0), &ramp].concat();
    let samples = Mixer::default().mix(&[channel(&wav, Some(1)).unwrap()], 0.0, 8_000, 240_100);
    let expected = ramp.iter().chain(&ramp).map(|level| (f32::from(*level) - 128.0) / 256.0);
    assert!(samples.iter().zip(expected).take(239_999).all(|(got, wanted)| *got == wanted));
    assert_eq!(samples[240_000..], [0.0; 100]);
}

#[test]
fn fuzzed_sounds_are_silent_or_within_range() {
    let make = |rng: &mut Rng| {
        // Most of what can go wrong is in the headers.
        let original = pick(rng, &TONES);
        let (start, rest) = original.split_at(pick(rng, &[44, 120, original.len()]));
        [&damaged(rng, start), rest].concat()
    };
    fuzz("sounds", 150, make, |bytes| {
        let Some(channel) = channel(bytes, None) else { return false };
        let samples = Mixer::default().mix(&[channel], 400.0, RATE, 2_000);
        assert!(samples.iter().all(|sample| (-1.0..=1.0).contains(sample)));
        true
    });
}
