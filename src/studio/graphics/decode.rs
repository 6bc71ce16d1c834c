//! Picture files. Their kind is told by their content.

use super::{
    bitmap::Bitmap,
    pixel::{OPAQUE, Pixel, alpha},
};
use image::{
    DynamicImage, ExtendedColorType, ImageDecoder, ImageEncoder, ImageFormat, ImageReader,
    codecs::png::PngEncoder,
};
use std::io::Cursor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    /// It is no kind of picture that we know.
    Unknown,
    /// pygame reads this kind, and we do not.
    Unsupported(&'static str),
    Damaged(&'static str),
}

/// A file whose header has been read, so that its size can be checked before its pixels are made.
pub struct PictureFile<'a> {
    bytes: &'a [u8],
    format: ImageFormat,
    name: &'static str,
    decoder: Box<dyn ImageDecoder + 'a>,
}

/// A picture in the form that SDL gives it.
pub struct Decoded {
    pub bitmap: Bitmap,
    pub has_alpha: bool,
    pub key: Option<Pixel>,
    /// The transparent entry has no alpha, in the palette, the key and the pixels alike.
    pub palette: Option<Vec<Pixel>>,
}

impl<'a> PictureFile<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, DecodeError> {
        use ImageFormat::{Bmp, Gif, Ico, Jpeg, Png, Pnm, Qoi, Tiff, WebP};
        let (format, name) = match image::guess_format(bytes) {
            Ok(Png) => (Png, "PNG"),
            Ok(Jpeg) => (Jpeg, "JPEG"),
            Ok(Gif) => (Gif, "GIF"),
            Ok(Bmp) => (Bmp, "BMP"),
            Ok(WebP) => (WebP, "WebP"),
            Ok(Tiff) => return Err(DecodeError::Unsupported("TIFF")),
            Ok(Ico) => return Err(DecodeError::Unsupported("ICO")),
            Ok(Pnm) => return Err(DecodeError::Unsupported("PNM")),
            Ok(Qoi) => return Err(DecodeError::Unsupported("QOI")),
            _ if bytes.windows(4).take(1024).any(|part| part == b"<svg") => {
                return Err(DecodeError::Unsupported("SVG"));
            }
            _ => return Err(DecodeError::Unknown),
        };
        let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder();
        Ok(Self {
            bytes,
            format,
            name,
            decoder: Box::new(decoder.map_err(|_| DecodeError::Damaged(name))?),
        })
    }

    pub fn size(&self) -> [i32; 2] {
        <[u32; 2]>::from(self.decoder.dimensions()).map(|side| side.min(i32::MAX as u32) as i32)
    }

    /// The most memory that decoding takes.
    pub fn bytes_needed(&self) -> u64 {
        let [width, height] = self.size().map(|side| side as u64);
        self.decoder.total_bytes().saturating_add((width * height).saturating_mul(4))
    }

    pub fn decode(self) -> Result<Decoded, DecodeError> {
        let (size, damaged) = (self.size(), DecodeError::Damaged(self.name));
        let image = DynamicImage::from_decoder(self.decoder).map_err(|_| damaged)?;
        let (channels, has_alpha) = (usize::from(image.color().channel_count()), image.has_alpha());
        let sample_bytes = usize::from(image.color().bytes_per_pixel()) / channels;
        let pixels = image.as_bytes().chunks_exact(channels * sample_bytes).map(|samples| {
            // Of 16 bits, the high byte is kept.
            let channel = |n: usize| match sample_bytes {
                1 => samples[n],
                _ => (u16::from_ne_bytes([samples[2 * n], samples[2 * n + 1]]) >> 8) as u8,
            };
            let [r, g, b] = if channels < 3 { [0; 3] } else { [0, 1, 2] }.map(channel);
            Pixel::from_le_bytes([r, g, b, if has_alpha { channel(channels - 1) } else { 255 }])
        });
        let mut bitmap = Bitmap::new(size, pixels.collect());
        let Header { palette, key } = match self.format {
            ImageFormat::Png => png_header(self.bytes),
            ImageFormat::Gif => gif_header(self.bytes),
            ImageFormat::Bmp => bmp_header(self.bytes),
            _ => None,
        }
        .unwrap_or_default();
        let has_alpha = has_alpha && palette.is_none() && key.is_none();
        if !has_alpha {
            for pixel in bitmap.pixels_mut().iter_mut().filter(|pixel| alpha(**pixel) < 255) {
                *pixel = key.unwrap_or(*pixel | OPAQUE);
            }
        }
        Ok(Decoded { bitmap, has_alpha, key, palette })
    }
}

/// What the decoders do not tell.
#[derive(Default)]
struct Header {
    palette: Option<Vec<Pixel>>,
    key: Option<Pixel>,
}

impl Header {
    fn indexed(rgb: &[u8], transparent: Option<usize>) -> Self {
        let color = |rgb: &[u8]| Pixel::from_le_bytes([rgb[0], rgb[1], rgb[2], 255]);
        let mut palette: Vec<_> = rgb.chunks_exact(3).take(256).map(color).collect();
        let key = transparent.and_then(|index| palette.get_mut(index)).map(|entry| {
            *entry &= !OPAQUE;
            *entry
        });
        Self { palette: Some(palette).filter(|palette| !palette.is_empty()), key }
    }
}

fn png_header(bytes: &[u8]) -> Option<Header> {
    let chunk = |name: &[u8]| {
        let mut rest = bytes.get(8..)?;
        loop {
            let length = u32::from_be_bytes(*rest.first_chunk()?) as usize;
            let (data, after) = rest.get(8..)?.split_at_checked(length)?;
            if &rest[4..8] == name {
                return Some(data);
            }
            rest = after.get(4..)?;
        }
    };
    let alphas = chunk(b"tRNS");
    match (chunk(b"IHDR")?.get(8..10)?, alphas) {
        ([_, 3], _) => {
            // With several transparent entries, or a translucent one, SDL gives each pixel alpha.
            let mut clear =
                alphas.unwrap_or_default().iter().enumerate().filter(|(_, a)| **a < 255);
            match (clear.next(), clear.next()) {
                (None, _) => Some(Header::indexed(chunk(b"PLTE")?, None)),
                (Some((index, 0)), None) => Some(Header::indexed(chunk(b"PLTE")?, Some(index))),
                _ => None,
            }
        }
        ([_, 0], None) => {
            let grays: Vec<u8> = (0..=255).flat_map(|gray| [gray; 3]).collect();
            Some(Header::indexed(&grays, None))
        }
        ([8, 2], Some(&[_, r, _, g, _, b])) => {
            Some(Header { palette: None, key: Some(Pixel::from_le_bytes([r, g, b, 255])) })
        }
        _ => None,
    }
}

/// The palette and the transparent entry of the first frame.
fn gif_header(bytes: &[u8]) -> Option<Header> {
    let table_bytes = |flags: u8| if flags < 128 { 0 } else { 6 << (flags & 7) };
    let (global, mut rest) = bytes.get(13..)?.split_at_checked(table_bytes(bytes[10]))?;
    let mut transparent = None;
    while let [b'!', label, blocks @ ..] = rest {
        if let (0xf9, [_, flags, _, _, index, ..]) = (label, blocks) {
            transparent = (flags & 1 == 1).then_some(usize::from(*index));
        }
        rest = blocks;
        while *rest.first()? > 0 {
            rest = rest.get(1 + usize::from(rest[0])..)?;
        }
        rest = &rest[1..];
    }
    let local = rest.get(10..10 + table_bytes(*rest.get(9)?))?;
    let header = Header::indexed(if local.is_empty() { global } else { local }, transparent);
    // A transparent index past the palette's end has no colour to be a key.
    (header.key.is_some() == transparent.is_some()).then_some(header)
}

fn bmp_header(bytes: &[u8]) -> Option<Header> {
    let number = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    let (pixels_start, header_bytes, depth) = (number(10)?, number(14)?, *bytes.get(28)?);
    let table = bytes.get(header_bytes.checked_add(14)?..pixels_start)?;
    let rgb = table.chunks_exact(4).take(256).flat_map(|bgr| [bgr[2], bgr[1], bgr[0]]);
    (header_bytes >= 40 && depth <= 8).then(|| Header::indexed(&rgb.collect::<Vec<_>>(), None))
}

/// Returns `None` for a picture with no pixels.
pub fn encode_png(bitmap: &Bitmap, has_alpha: bool) -> Option<Vec<u8>> {
    let (color, channels) =
        if has_alpha { (ExtendedColorType::Rgba8, 4) } else { (ExtendedColorType::Rgb8, 3) };
    let samples =
        bitmap.pixels().iter().flat_map(|pixel| pixel.to_le_bytes().into_iter().take(channels));
    let ([width, height], mut file) = (bitmap.size().map(|side| side as u32), Vec::new());
    PngEncoder::new(&mut file)
        .write_image(&samples.collect::<Vec<_>>(), width, height, color)
        .ok()?;
    Some(file)
}
