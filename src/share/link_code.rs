//! Text as a code that survives being pasted: `UGOKI1-`, a length, `-`, and then that many letters
//! and digits, which are a CRC-32 and the deflated text in base 32.
//!
//! Base 32 has no sign that a chat app would take for formatting, and a QR code holds it densely.

use super::MAX_BYTES;
use crate::base::text::{self, Lang, number};
use data_encoding::BASE32_NOPAD;
use miniz_oxide::{deflate, inflate};
use percent_encoding::percent_decode_str;

/// What every code starts with.
pub const NAME: &str = "UGOKI";
const VERSION: usize = 1;
/// No more codes than this are tried in one text.
const MAX_CODES: usize = 4;

/// Why a code could not be unpacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    CutShort,
    Changed,
    Newer,
    TooLarge,
}

impl LinkError {
    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::CutShort => lang.text("link-cut-short").into_owned(),
            Self::Changed => lang.text("link-changed").into_owned(),
            Self::Newer => lang.text("import-newer").into_owned(),
            Self::TooLarge => text::too_large(lang, MAX_BYTES),
        }
    }
}

pub fn pack(text: &str) -> String {
    // A large map is packed while the teacher types, and is too long for a link in any case.
    let effort = if text.len() < 100_000 { 9 } else { 1 };
    let deflated = deflate::compress_to_vec(text.as_bytes(), effort);
    let letters =
        BASE32_NOPAD.encode(&[&crc32fast::hash(&deflated).to_be_bytes(), &deflated[..]].concat());
    format!("{NAME}{VERSION}-{}-{letters}", letters.len())
}

/// Finds a code in `pasted` and unpacks it. Returns `None` if there is not even the start of one.
pub fn unpack(pasted: &str) -> Option<Result<String, LinkError>> {
    // A mail program quotes with `>`, and a chat app breaks long words with unseen characters.
    let is_noise = |c: char| c.is_whitespace() || ">\u{AD}\u{200B}\u{2060}\u{FEFF}".contains(c);
    let plain = number::to_ascii(pasted).replace(is_noise, "");
    // The address in front of the code may well have the app's name in it.
    let fragment = plain.split_once('#').map_or(plain.as_str(), |(_, fragment)| fragment);
    // A browser's address bar percent-encodes such characters, so they are removed a second time.
    let unescaped = percent_decode_str(fragment).decode_utf8_lossy();
    let fragment = &unescaped.replace(is_noise, "").to_ascii_uppercase();
    let is_start = |rest: &&str| rest.starts_with(|c: char| c.is_ascii_digit());
    let rests = fragment.match_indices(NAME).map(|(at, _)| &fragment[at + NAME.len()..]);
    // A mail program may show a link cut short, and then give the whole of it.
    let mut codes = rests.filter(is_start).take(MAX_CODES).map(read);
    match codes.next() {
        Some(Err(error)) => Some(codes.find(Result::is_ok).unwrap_or(Err(error))),
        None if !fragment.is_empty() && NAME.starts_with(fragment.as_str()) => {
            Some(Err(LinkError::CutShort))
        }
        first => first,
    }
}

/// Unpacks the part of a code that follows `UGOKI`.
fn read(code: &str) -> Result<String, LinkError> {
    let field = |text| -> Result<(usize, &str), LinkError> {
        let (number, rest) = str::split_once(text, '-').ok_or(LinkError::CutShort)?;
        Ok((number.parse().map_err(|_| LinkError::Changed)?, rest))
    };
    let (version, rest) = field(code)?;
    if version != VERSION {
        return Err(if version > VERSION { LinkError::Newer } else { LinkError::Changed });
    }
    let (length, rest) = field(rest)?;
    let letters = rest.as_bytes().get(..length).ok_or(LinkError::CutShort)?;
    let bytes = BASE32_NOPAD.decode(letters).map_err(|_| LinkError::Changed)?;
    let (checksum, deflated) = bytes.split_first_chunk().ok_or(LinkError::Changed)?;
    if u32::from_be_bytes(*checksum) != crc32fast::hash(deflated) {
        return Err(LinkError::Changed);
    }
    match inflate::decompress_to_vec_with_limit(deflated, MAX_BYTES) {
        Ok(text) => String::from_utf8(text).map_err(|_| LinkError::Changed),
        Err(error) if error.status == inflate::TINFLStatus::HasMoreOutput => {
            Err(LinkError::TooLarge)
        }
        Err(_) => Err(LinkError::Changed),
    }
}
