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
    if is_unfinished_jpeg(bytes) {
        return None;
    }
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

/// The JPEG decoder fills in whatever is missing with grey. In a whole file each picture that
/// starts, the thumbnail too, also ends.
fn is_unfinished_jpeg(bytes: &[u8]) -> bool {
    const START: &[u8] = &[0xFF, 0xD8, 0xFF];
    const END: &[u8] = &[0xFF, 0xD9];
    let count = |marker: &[u8]| bytes.windows(marker.len()).filter(|here| *here == marker).count();
    bytes.starts_with(START) && count(END) < count(START)
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::{ImageFormat, Rgb, RgbImage};

    #[test]
    fn a_picture_that_is_cut_short_is_refused() {
        let pixel = |x: u32, y: u32| Rgb([x * y, x * 7, y * y].map(|value| value as u8));
        for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::WebP] {
            let mut file = Cursor::new(Vec::new());
            RgbImage::from_fn(90, 60, pixel).write_to(&mut file, format).unwrap();
            let bytes = file.into_inner();
            assert_eq!(decode(&bytes).map(|bitmap| bitmap.width), Some(90));
            for length in [200, bytes.len() / 2] {
                assert!(decode(&bytes[..length]).is_none(), "{format:?} at {length}");
            }
        }
    }
}
