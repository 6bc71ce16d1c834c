//! The one place where bytes become text, and where its line ends are made plain.

use super::{Lang, too_large};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Tells the detector that a file is likely to be Japanese. A short Shift_JIS file is also valid
/// in Chinese and Western encodings, and holds too little to tell them apart.
const LIKELY_ORIGIN: &[u8] = b"jp";

/// Why a file's bytes could not be read as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    TooLarge { max_bytes: usize },
    NotText,
}

impl DecodeError {
    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::TooLarge { max_bytes } => too_large(lang, max_bytes),
            Self::NotText => lang.text("file-not-text").into_owned(),
        }
    }
}

/// Reads a file that any program may have saved, in any encoding.
pub fn decode(bytes: &[u8], max_bytes: usize) -> Result<String, DecodeError> {
    if bytes.len() > max_bytes {
        return Err(DecodeError::TooLarge { max_bytes });
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte order mark overrules the guess.
    let (text, _, is_malformed) =
        detector.guess(Some(LIKELY_ORIGIN), Utf8Detection::Allow).decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(DecodeError::NotText);
    }
    Ok(normalise(&text))
}

/// Removes a byte order mark, and ends every line with `\n`. Pasted text needs this too.
pub fn normalise(text: &str) -> String {
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<String, DecodeError> {
        decode(bytes, 1_000)
    }

    /// The bytes of the legacy encodings are from Python's `str.encode`.
    #[test]
    fn short_files_in_legacy_encodings_read_rightly() {
        for (bytes, text) in [
            (&b"\x81\xA1"[..], "■"),
            (&b"\x81\xA1\x81\xA0\n\x81\xA1\x81\xA1"[..], "■□\n■■"),
            (&b"\x82a\x81@\x82a"[..], "Ｂ\u{3000}Ｂ"),
            (&b"\x82o"[..], "Ｐ"),
            (&b"\x96\xCA\nBB"[..], "面\nBB"),
            (&b"x = 1 # \x91\xAC\x82\xB3"[..], "x = 1 # 速さ"),
            (&b"# \x8Ap\x93x"[..], "# 角度"),
            (&b"\x83X\x83e\x81[\x83W\x87@"[..], "ステージ①"),
            (&b"\xBD\xC3\xB0\xBC\xDE1"[..], "ｽﾃｰｼﾞ1"),
            (
                &b"The ship\x92s \x93nose\x94 turns 30\xB0 \x96 caf\xE9"[..],
                "The ship’s “nose” turns 30° – café",
            ),
        ] {
            assert_eq!(read(bytes).as_deref(), Ok(text));
        }
    }

    #[test]
    fn marks_and_line_ends_are_made_plain() {
        let saved = "\u{FEFF}面\r\nB\rB\n";
        let utf16 = |order: fn(u16) -> [u8; 2]| saved.encode_utf16().flat_map(order).collect();
        for bytes in [saved.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(read(&bytes).as_deref(), Ok("面\nB\nB\n"));
        }
    }

    #[test]
    fn binary_and_oversized_files_are_refused() {
        assert_eq!(read(b"PK\x03\x04\0\0"), Err(DecodeError::NotText));
        assert_eq!(read(&[b'B'; 1_001]), Err(DecodeError::TooLarge { max_bytes: 1_000 }));
    }
}
