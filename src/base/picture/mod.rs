//! Bitmaps, such as the player image and the miniature of a map, and how they are stored.

mod file;

pub use file::{PictureError, inspect};

use super::math::{Vec2, vec2};
use data_encoding::BASE64;
use miniz_oxide::{deflate, inflate};

/// A picture is kept with no side longer than this.
pub const MAX_SIDE: usize = 256;
/// The version of the stored form, which is its first word.
const VERSION: &str = "1";

/// A picture of at least one pixel.
#[derive(Clone, Debug, PartialEq)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    /// The pixels go row by row, and their colours are not multiplied by alpha.
    rgba: Vec<u8>,
    /// A hash of the size and the pixels, by which a painter caches its texture.
    pub id: u64,
}

impl Bitmap {
    /// Returns `None` unless there is at least one pixel, and exactly four bytes for each.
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

    /// The bitmap's size when it is scaled to fit a square with this side.
    pub fn fitted(&self, side: f64) -> Vec2 {
        vec2(self.width as f64, self.height as f64) * side / self.width.max(self.height) as f64
    }

    /// The stored form: the version, the width, the height, and the compressed pixels in Base64.
    pub fn write(&self) -> String {
        let pixels = BASE64.encode(&deflate::compress_to_vec_zlib(&self.rgba, 6));
        format!("{VERSION} {} {} {pixels}", self.width, self.height)
    }

    /// Reads the stored form. Returns `None` if it is damaged, too large or of another version.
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
