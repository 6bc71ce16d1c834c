//! Decodes a picture while the window goes on drawing.

use crate::base::picture::{Bitmap, MAX_SIDE, PictureError};
use image::{DynamicImage, ImageDecoder, ImageReader, Limits, metadata::Orientation};
use std::{
    io::Cursor,
    thread::{self, JoinHandle},
};

/// Decoding may use enough memory for a hundred megapixels, at eight bytes each.
const MAX_MEMORY: u64 = 850_000_000;

/// Holds the thread that is decoding a picture, if there is one.
#[derive(Default)]
pub struct PictureDecoder(Option<JoinHandle<Option<Bitmap>>>);

impl PictureDecoder {
    pub fn begin(&mut self, bytes: Vec<u8>) {
        self.0 = Some(thread::spawn(move || decode(&bytes)));
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// Returns the result once, when it is ready.
    pub fn poll(&mut self) -> Option<Result<Bitmap, PictureError>> {
        let decoded = self.0.take_if(|thread| thread.is_finished())?.join();
        Some(decoded.ok().flatten().ok_or(PictureError::Damaged))
    }
}

fn decode(bytes: &[u8]) -> Option<Bitmap> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_MEMORY);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().ok()?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).ok()?;
    let side = MAX_SIDE as u32;
    if picture.width().max(picture.height()) > side {
        picture = picture.thumbnail(side, side);
    }
    picture.apply_orientation(orientation);
    let pixels = picture.into_rgba8();
    Bitmap::new(pixels.width() as usize, pixels.height() as usize, pixels.into_raw())
}
