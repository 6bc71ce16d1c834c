//! The browser decodes pictures and plays sounds, which saves downloading code for either.

use super::host;
use crate::base::{
    picture::{Bitmap, MAX_SIDE, PictureError},
    sound::Sound,
};

/// Asks the browser to decode a picture, which comes back through `Ugoki::decoded`.
#[derive(Default)]
pub struct PictureDecoder {
    is_busy: bool,
    pub done: Option<Result<Bitmap, PictureError>>,
}

impl PictureDecoder {
    pub fn begin(&mut self, bytes: Vec<u8>) {
        self.is_busy = true;
        host::decode_picture(&bytes, MAX_SIDE);
    }

    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    pub fn poll(&mut self) -> Option<Result<Bitmap, PictureError>> {
        self.done.take().inspect(|_| self.is_busy = false)
    }
}

/// Plays sounds through the browser.
pub struct Speaker;

impl Speaker {
    pub fn new() -> Self {
        Self
    }

    pub fn play(&mut self, sound: Sound) {
        const RATE: u32 = 44_100;
        host::play_sound(&sound.samples(RATE), RATE);
    }

    pub fn stream_rate(&self) -> u32 {
        host::stream_rate()
    }

    /// Plays these samples after those that it was last given.
    pub fn stream(&mut self, samples: Vec<f32>) {
        host::stream_sound(&samples);
    }
}
