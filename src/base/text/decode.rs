//! The one place where bytes become text, and where its line ends are made plain.

use super::{Lang, too_large};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// What the detector is told of where a file comes from. A short text is often valid both as
/// Shift_JIS and as Windows-1252, and holds too little to tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Use this for maps and code, whose few signs beyond ASCII are nearly always Japanese.
    Japanese,
    Unknown,
}

impl Origin {
    /// A page or a scene is most likely in the language of the person who opens it.
    pub fn of_prose(lang: Lang) -> Self {
        if lang == Lang::Ja { Self::Japanese } else { Self::Unknown }
    }
}

/// The formats that people mistake for text, by their usual extensions, each with the message
/// that says how to get text out of it.
const OTHER_FORMATS: [(&[&str], &str); 3] = [
    (&["xlsx", "xls", "ods"], "file-is-spreadsheet"),
    (&["docx", "doc", "odt", "rtf", "pdf", "pptx", "odp"], "file-is-document"),
    (&["zip", "gz", "7z"], "file-is-archive"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    TooLarge {
        max_bytes: usize,
    },
    NotText,
    /// The file is of a known kind that is not plain text.
    OtherFormat {
        extension: &'static str,
        message_id: &'static str,
    },
}

impl DecodeError {
    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::TooLarge { max_bytes } => too_large(lang, max_bytes),
            Self::OtherFormat { extension, message_id } => {
                lang.format(message_id, &[("format", &format!(".{extension}"))])
            }
            Self::NotText => lang.text("file-not-text").into_owned(),
        }
    }
}

/// Reads a file that any program may have saved, in any encoding.
pub fn decode(bytes: &[u8], max_bytes: usize, origin: Origin) -> Result<String, DecodeError> {
    decode_verbatim(bytes, max_bytes, origin).map(|text| normalise(&text))
}

/// Like [`decode`], but the line ends stay as they are in the file.
pub fn decode_verbatim(
    bytes: &[u8],
    max_bytes: usize,
    origin: Origin,
) -> Result<String, DecodeError> {
    if bytes.len() > max_bytes {
        return Err(DecodeError::TooLarge { max_bytes });
    }
    if let Some(extension) = infer::get(bytes).map(|kind| kind.extension())
        && let Some((_, message_id)) =
            OTHER_FORMATS.iter().find(|(all, _)| all.contains(&extension))
    {
        return Err(DecodeError::OtherFormat { extension, message_id });
    }
    let domain = (origin == Origin::Japanese).then_some(&b"jp"[..]);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte order mark overrules the guess.
    let (text, _, is_malformed) = detector.guess(domain, Utf8Detection::Allow).decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(DecodeError::NotText);
    }
    Ok(text.into_owned())
}

/// Removes a byte order mark, and ends every line with `\n`. Pasted text needs this too.
pub fn normalise(text: &str) -> String {
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Like [`normalise`], for bytes that should be UTF-8.
pub fn normalise_bytes(bytes: &[u8]) -> String {
    normalise(&String::from_utf8_lossy(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<String, DecodeError> {
        decode(bytes, 1_000, Origin::Japanese)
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
    fn an_english_page_from_windows_is_not_taken_for_japanese() {
        let english = |bytes| decode(bytes, 1_000, Origin::of_prose(Lang::En)).unwrap();
        assert_eq!(english(b"Don\x92t move. It\x92s r\xB2 or \xBD."), "Don’t move. It’s r² or ½.");
        assert_eq!(english(b"\x23\x23\x20\x8C\xFC\x82\xAB\x82\xF0\x8B\x81\x82\xDF\x82\xE9\x0A\x93\x5F\x82\xF0\x93\xAE\x82\xA9\x82\xB5\x82\xDC\x82\xB5\x82\xE5\x82\xA4\x81\x42"), "## 向きを求める\n点を動かしましょう。");
    }

    #[test]
    fn office_files_are_named() {
        // The first entry of a ZIP file has its name at byte 30.
        let zip = |entry: &[u8]| [&b"PK\x03\x04"[..], &[0; 26], entry, &[0; 40]].concat();
        for (bytes, words) in [
            (zip(b"xl/workbook.xml"), "spreadsheet (.xlsx). Save the sheet as CSV"),
            (zip(b"word/document.xml"), "document (.docx)"),
            (zip(b"level.txt"), "(.zip). Unpack it"),
            (br"{\rtf1 BBB}".to_vec(), "document (.rtf)"),
            (b"%PDF-1.7\n".to_vec(), "document (.pdf)"),
        ] {
            let message = read(&bytes).unwrap_err().message(Lang::En);
            assert!(message.contains(words), "{message}");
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
        assert_eq!(read(b"\x03\x04\0\0"), Err(DecodeError::NotText));
        assert_eq!(read(&[b'B'; 1_001]), Err(DecodeError::TooLarge { max_bytes: 1_000 }));
    }
}
