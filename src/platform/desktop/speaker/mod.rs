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
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

/// Most devices play this many samples a second.
const USUAL_RATE: u32 = 48_000;

/// What the audio thread is asked to play.
enum Request {
    Effect(Sound),
    Stream(Vec<f32>),
}

/// Sends sounds to the audio thread, which starts with the first of them.
pub struct Speaker {
    sender: Option<Sender<Request>>,
    /// The device's samples a second, which the thread sets once it has opened it.
    rate: Arc<AtomicU32>,
}

impl Speaker {
    pub fn new() -> Self {
        Self { sender: None, rate: Arc::new(USUAL_RATE.into()) }
    }

    pub fn play(&mut self, sound: Sound) {
        self.send(Request::Effect(sound));
    }

    pub fn stream_rate(&self) -> u32 {
        self.rate.load(Ordering::Relaxed)
    }

    /// Plays these samples after those that it was last given.
    pub fn stream(&mut self, samples: Vec<f32>) {
        self.send(Request::Stream(samples));
    }

    fn send(&mut self, request: Request) {
        let sender = self.sender.get_or_insert_with(|| {
            let (sender, sounds) = mpsc::channel();
            let rate = Arc::clone(&self.rate);
            let mixer = Mixer { sounds, rate, pending: VecDeque::new(), stream: VecDeque::new() };
            thread::spawn(move || device::play(mixer));
            sender
        });
        // Sending fails if the thread has found no audio and ended.
        let _ = sender.send(request);
    }
}

/// Adds together the sounds that overlap.
struct Mixer {
    sounds: Receiver<Request>,
    rate: Arc<AtomicU32>,
    /// The sum of the effects' samples that have yet to be played.
    pending: VecDeque<f32>,
    stream: VecDeque<f32>,
}

impl Mixer {
    fn add(&mut self, request: Request, rate: u32) {
        self.rate.store(rate, Ordering::Relaxed);
        match request {
            Request::Effect(sound) => {
                let samples = sound.samples(rate);
                self.pending.resize(self.pending.len().max(samples.len()), 0.0);
                for (sum, sample) in self.pending.iter_mut().zip(samples) {
                    *sum += sample;
                }
            }
            Request::Stream(samples) => {
                // A device that was slow to open, or whose clock is slow, would lag from then on.
                if self.stream.len() > rate as usize / 3 {
                    self.stream.clear();
                }
                self.stream.extend(samples);
            }
        }
    }

    /// Adds the sounds that have arrived, and returns the samples to play, then endless silence.
    fn samples(&mut self, rate: u32) -> impl Iterator<Item = f32> {
        while let Ok(request) = self.sounds.try_recv() {
            self.add(request, rate);
        }
        std::iter::repeat_with(|| {
            let next = |queue: &mut VecDeque<f32>| queue.pop_front().unwrap_or(0.0);
            (next(&mut self.pending) + next(&mut self.stream)).clamp(-1.0, 1.0)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_of_a_stream_follow_each_other_and_never_lag_far() {
        let (sender, sounds) = mpsc::channel();
        let (rate, pending, stream) = Default::default();
        let mut mixer = Mixer { sounds, rate, pending, stream };
        let send = |samples| sender.send(Request::Stream(samples)).unwrap();
        send(vec![0.25, 0.5]);
        send(vec![-0.5]);
        assert!(mixer.samples(900).take(4).eq([0.25, 0.5, -0.5, 0.0]));
        send(vec![0.25; 301]);
        send(vec![0.75]);
        assert!(mixer.samples(900).take(2).eq([0.75, 0.0]));
    }
}
