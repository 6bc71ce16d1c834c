//! Whether a file is a picture that may be decoded, judged by its first bytes.

use crate::base::text::{self, Lang};
use imagesize::ImageType;

pub const MAX_BYTES: usize = 50_000_000;
const MAX_MEGAPIXELS: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureError {
    TooManyBytes,
    TooManyPixels(usize, usize),
    /// With the name of the format.
    Format(&'static str),
    Damaged,
}

impl PictureError {
    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::TooManyBytes => text::too_large(lang, MAX_BYTES),
            Self::TooManyPixels(width, height) => {
                let blanks = [
                    ("size", &*format!("{width} × {height}")),
                    ("limit", &MAX_MEGAPIXELS.to_string()),
                ];
                lang.format("picture-too-many-pixels", &blanks)
            }
            Self::Format(name) => lang.format("picture-format", &[("format", name)]),
            Self::Damaged => lang.text("picture-damaged").into_owned(),
        }
    }
}

/// The pictures that people have, and that Ugoki does not read.
fn other_format(name: &str, bytes: &[u8]) -> Option<&'static str> {
    match (bytes.get(4..12), name.rsplit_once('.').map(|(_, ending)| ending.to_ascii_uppercase())) {
        (Some(b"ftypheic" | b"ftypheix" | b"ftypmif1"), _) => Some("HEIC"),
        (Some(b"ftypavif"), _) => Some("AVIF"),
        (_, ending) => "HEIC HEIF AVIF BMP TIF TIFF SVG PSD ICO JXL DNG"
            .split(' ')
            .find(|known| ending.as_deref() == Some(known)),
    }
}

/// Nothing, if the file does not claim to be a picture at all.
pub fn inspect(name: &str, bytes: &[u8]) -> Option<Result<(), PictureError>> {
    let is_readable = matches!(
        imagesize::image_type(bytes),
        Ok(ImageType::Png | ImageType::Jpeg | ImageType::Gif | ImageType::Webp)
    );
    if !is_readable {
        let is_named_one = [".png", ".jpg", ".jpeg", ".gif", ".webp"]
            .iter()
            .any(|ending| name.to_ascii_lowercase().ends_with(ending));
        return other_format(name, bytes)
            .map(PictureError::Format)
            .or(is_named_one.then_some(PictureError::Damaged))
            .map(Err);
    }
    Some(match imagesize::blob_size(bytes) {
        _ if bytes.len() > MAX_BYTES => Err(PictureError::TooManyBytes),
        Ok(size) if size.width as u64 * size.height as u64 > MAX_MEGAPIXELS * 1_000_000 => {
            Err(PictureError::TooManyPixels(size.width, size.height))
        }
        Ok(size) if size.width.min(size.height) > 0 => Ok(()),
        _ => Err(PictureError::Damaged),
    })
}
