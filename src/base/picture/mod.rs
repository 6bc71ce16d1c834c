//! Pixels: the student's own picture, and a map in small.

mod file;

pub use file::{MAX_BYTES, PictureError, inspect};

use super::math::{Vec2, vec2};
use data_encoding::BASE64;
use miniz_oxide::{deflate, inflate};

/// A picture is kept with no side longer than this.
pub const MAX_SIDE: usize = 256;
const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    /// Row by row, with colours that are not multiplied by alpha.
    rgba: Vec<u8>,
    /// The same for the same pixels, so that a painter can keep what it has made of them.
    pub id: u64,
}

impl Bitmap {
    /// Nothing, unless there are four bytes for each of at least one pixel.
    pub fn new(width: usize, height: usize, rgba: Vec<u8>) -> Option<Self> {
        let is_whole = !rgba.is_empty() && width.checked_mul(height)?.checked_mul(4)? == rgba.len();
        let id = u64::from(crc32fast::hash(&rgba)) << 32 | (width as u64) << 16 | height as u64;
        is_whole.then_some(Self { width, height, rgba, id })
    }

    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    pub fn alpha(&self, x: usize, y: usize) -> u8 {
        self.rgba[(y * self.width + x) * 4 + 3]
    }

    /// Its size in a square with this side, with its proportions kept.
    pub fn fitted(&self, side: f64) -> Vec2 {
        vec2(self.width as f64, self.height as f64) * side / self.width.max(self.height) as f64
    }

    pub fn write(&self) -> String {
        let pixels = BASE64.encode(&deflate::compress_to_vec_zlib(&self.rgba, 6));
        format!("{VERSION} {} {} {pixels}", self.width, self.height)
    }

    pub fn read(text: &str) -> Option<Self> {
        let [VERSION, width, height, pixels] = text.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let side = |written: &str| written.parse().ok().filter(|side| *side <= MAX_SIDE);
        let packed = BASE64.decode(pixels.as_bytes()).ok()?;
        let rgba =
            inflate::decompress_to_vec_zlib_with_limit(&packed, 4 * MAX_SIDE * MAX_SIDE).ok()?;
        Self::new(side(width)?, side(height)?, rgba)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_its_proportions_and_reads_back_as_it_was_written() {
        let tall = Bitmap::new(3, 4, (0..48).collect()).unwrap();
        assert_eq!(tall.fitted(100.0), vec2(75.0, 100.0));
        assert_eq!(Bitmap::read(&tall.write()), Some(tall.clone()));
        assert_eq!(Bitmap::read(&tall.write().replacen("1 3 4", "1 4 4", 1)), None);
    }
}
