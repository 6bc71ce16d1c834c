//! Sound on a desktop. It is played on a thread of its own, and a machine with no audio is silent.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(any(target_os = "windows", target_os = "macos"), path = "cpal.rs")]
#[cfg_attr(
    not(any(target_os = "linux", target_os = "windows", target_os = "macos")),
    path = "silent.rs"
)]
mod device;

use crate::base::sound::Sound;
use std::{
    collections::VecDeque,
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

/// Sends sounds to the audio thread, which starts with the first of them.
pub struct Speaker(Option<Sender<Sound>>);

impl Speaker {
    pub fn new() -> Self {
        Self(None)
    }

    pub fn play(&mut self, sound: Sound) {
        let sender = self.0.get_or_insert_with(|| {
            let (sender, sounds) = mpsc::channel();
            thread::spawn(move || device::play(Mixer { sounds, pending: VecDeque::new() }));
            sender
        });
        // Sending fails if the thread has found no audio and ended.
        let _ = sender.send(sound);
    }
}

/// Adds together the sounds that overlap.
struct Mixer {
    sounds: Receiver<Sound>,
    /// The sum of the samples that have yet to be played.
    pending: VecDeque<f32>,
}

impl Mixer {
    fn add(&mut self, sound: Sound, rate: u32) {
        let samples = sound.samples(rate);
        self.pending.resize(self.pending.len().max(samples.len()), 0.0);
        for (sum, sample) in self.pending.iter_mut().zip(samples) {
            *sum += sample;
        }
    }

    /// Adds the sounds that have arrived, and returns the samples to play, then endless silence.
    fn samples(&mut self, rate: u32) -> impl Iterator<Item = f32> {
        while let Ok(sound) = self.sounds.try_recv() {
            self.add(sound, rate);
        }
        std::iter::repeat_with(|| self.pending.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0))
    }
}
