//! Picture files and font files, whole and damaged.

use super::any_bitmap;
use crate::{
    base::{
        math::Rng,
        style::typeface::{CODE, LATIN},
    },
    studio::graphics::{
        decode::{DecodeError, PictureFile, encode_png},
        pixel::OPAQUE,
        text::{Colors, GlyphStyle, Paragraph, Style, Text, Typeface},
    },
    testing::{damaged, fuzz, pick},
};
use image::{ImageFormat, RgbImage};
use std::io::Cursor;

/// A GIF of three pixels: entry 0, entry 1 and entry 2. The first two are both black, and the
/// second is the transparent one.
const GIF: &[u8] = b"GIF89a\x03\0\x01\0\x81\0\0\0\0\0\0\0\0\xff\0\0\0\0\xff\
    !\xf9\x04\x01\0\0\x01\0,\0\0\0\0\x03\0\x01\0\0\x02\x02\x44\x54\0;";

/// Half of the damage falls in the header, where it matters most.
fn damaged_file(rng: &mut Rng, file: &[u8]) -> Vec<u8> {
    let (head, rest) = file.split_at(pick(rng, &[file.len(), file.len().min(400)]));
    [&damaged(rng, head), rest].concat()
}

#[test]
fn a_png_reads_back_as_it_was_written() {
    let bitmap = any_bitmap(&mut Rng(1), [7, 5]);
    let file = encode_png(&bitmap, true).unwrap();
    let decoded = PictureFile::open(&file).unwrap().decode().unwrap();
    assert_eq!((decoded.bitmap.pixels(), decoded.has_alpha), (bitmap.pixels(), true));
}

#[test]
fn a_transparent_entry_is_told_from_another_of_the_same_colour() {
    let decoded = PictureFile::open(GIF).unwrap().decode().unwrap();
    assert_eq!(decoded.bitmap.pixels(), [OPAQUE, 0, OPAQUE | 255]);
    assert_eq!((decoded.key, decoded.has_alpha), (Some(0), false));
}

#[test]
fn the_size_is_known_before_any_pixel_is_made() {
    let mut huge = GIF.to_vec();
    huge[6..10].copy_from_slice(&[0x30, 0x75, 0x20, 0x4e]);
    let file = PictureFile::open(&huge).unwrap();
    assert_eq!(file.size(), [30_000, 20_000]);
    assert!(file.bytes_needed() >= 4 * 30_000 * 20_000);
    assert_eq!(PictureFile::open(b"print(1)").err(), Some(DecodeError::Unknown));
}

#[test]
fn fuzzed_pictures_are_refused_or_whole() {
    let image = RgbImage::from_fn(9, 6, |x, y| [x as u8 * 25, y as u8 * 40, 9].into());
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    let files = [Png, Jpeg, Gif, Bmp, WebP].map(|format| {
        let mut file = Cursor::new(Vec::new());
        image.write_to(&mut file, format).unwrap();
        file.into_inner()
    });
    assert!(files.iter().all(|file| PictureFile::open(file).unwrap().size() == [9, 6]));
    let make = |rng: &mut Rng| {
        let file = pick(rng, &files);
        damaged_file(rng, &file)
    };
    fuzz("Surfaces", 400, make, |bytes| {
        let file = PictureFile::open(bytes).ok().filter(|file| file.bytes_needed() < 1 << 20);
        let Some((size, Ok(decoded))) = file.map(|file| (file.size(), file.decode())) else {
            return false;
        };
        assert_eq!(decoded.bitmap.pixels().len() as i32, size[0] * size[1]);
        true
    });
}

#[test]
fn fuzzed_fonts_are_refused_or_drawn() {
    let make = |rng: &mut Rng| {
        let file = pick(rng, &[CODE.1, LATIN.1]);
        damaged_file(rng, file)
    };
    fuzz("Fonts", 60, make, |bytes| {
        let Some(typeface) = Typeface::read(bytes) else { return false };
        let glyphs = GlyphStyle { size: 14, is_bold: true, is_italic: true };
        let style = Style { glyphs, is_underlined: true, is_struck_through: false };
        let paragraph = Paragraph { wrap_width: 60, line_spacing: 16, alignment: 1 };
        let colors = Colors { ink: OPAQUE, paper: 0, is_antialiased: true };
        let text = Text::new(&typeface, "Score: 98 é点", style, paragraph, colors);
        assert_eq!(text.paint().size(), text.size);
        true
    });
}
