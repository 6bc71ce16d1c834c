//! Whether a file is a picture that may be decoded, judged by its first bytes.

use crate::base::text::{self, Lang};
use imagesize::{Compression, ImageType};

/// The size of the largest picture file that is read.
const MAX_BYTES: usize = 50_000_000;
const MAX_MEGAPIXELS: u64 = 100;
const SUPPORTED_EXTENSIONS: [&str; 5] = ["PNG", "JPG", "JPEG", "GIF", "WEBP"];
/// Pictures that people are likely to have, and that Ugoki does not read.
const UNSUPPORTED_EXTENSIONS: [&str; 11] =
    ["HEIC", "HEIF", "AVIF", "BMP", "TIF", "TIFF", "SVG", "PSD", "ICO", "JXL", "DNG"];

/// Why a picture file cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureError {
    TooManyBytes,
    /// Holds the picture's width and height.
    TooManyPixels(usize, usize),
    /// Holds the name of a format that Ugoki does not read.
    Format(&'static str),
    Damaged,
}

impl PictureError {
    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::TooManyBytes => text::too_large(lang, MAX_BYTES),
            Self::TooManyPixels(width, height) => {
                let args = [
                    ("size", &*format!("{width} × {height}")),
                    ("limit", &MAX_MEGAPIXELS.to_string()),
                ];
                lang.format("picture-too-many-pixels", &args)
            }
            Self::Format(name) => lang.format("picture-format", &[("format", name)]),
            Self::Damaged => lang.text("picture-damaged").into_owned(),
        }
    }
}

/// Returns `None` if neither the file's first bytes nor its name say that it is a picture.
pub fn inspect(name: &str, bytes: &[u8]) -> Option<Result<(), PictureError>> {
    match imagesize::image_type(bytes) {
        Ok(ImageType::Png | ImageType::Jpeg | ImageType::Gif | ImageType::Webp) => {
            Some(check_size(bytes))
        }
        // A phone's photo may be in one of these formats even when it is named `.jpg`.
        Ok(ImageType::Heif(Compression::Hevc)) => Some(Err(PictureError::Format("HEIC"))),
        Ok(ImageType::Heif(Compression::Av1)) => Some(Err(PictureError::Format("AVIF"))),
        _ => error_from_name(name).map(Err),
    }
}

fn check_size(bytes: &[u8]) -> Result<(), PictureError> {
    if bytes.len() > MAX_BYTES {
        return Err(PictureError::TooManyBytes);
    }
    match imagesize::blob_size(bytes) {
        Ok(size) if size.width as u64 * size.height as u64 > MAX_MEGAPIXELS * 1_000_000 => {
            Err(PictureError::TooManyPixels(size.width, size.height))
        }
        Ok(size) if size.width.min(size.height) > 0 => Ok(()),
        _ => Err(PictureError::Damaged),
    }
}

/// What is wrong with a file whose bytes are not recognised, if it is named like a picture.
fn error_from_name(name: &str) -> Option<PictureError> {
    let extension = name.rsplit_once('.')?.1.to_ascii_uppercase();
    if SUPPORTED_EXTENSIONS.contains(&extension.as_str()) {
        return Some(PictureError::Damaged);
    }
    UNSUPPORTED_EXTENSIONS.into_iter().find(|known| *known == extension).map(PictureError::Format)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unreadable_file_is_judged_by_its_bytes_and_then_by_its_name() {
        let cases: [(&str, &[u8], _); 8] = [
            ("a.jpg", b"\0\0\0\x18ftypheic", Some(PictureError::Format("HEIC"))),
            ("a.jpg", b"\0\0\0\x18ftypheix", Some(PictureError::Format("HEIC"))),
            ("a.jpg", b"\0\0\0\x18ftypmif1\0\0\0\0mif1heic", Some(PictureError::Format("HEIC"))),
            ("a.png", b"\0\0\0\x1cftypavif", Some(PictureError::Format("AVIF"))),
            ("a.Tiff", b"not a picture", Some(PictureError::Format("TIFF"))),
            ("a.PNG", b"not a picture", Some(PictureError::Damaged)),
            // A video starts with the same kind of header as a HEIC picture.
            ("a.mp4", b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom", None),
            ("png", b"not a picture", None),
        ];
        for (name, bytes, error) in cases {
            assert_eq!(inspect(name, bytes), error.map(Err), "{name} {bytes:?}");
        }
    }
}
