//! What the saved files have in common: a format's name and version, and a checksum around them.

use super::{MAX_BYTES, ProgressError};
use crate::base::text;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const BEFORE_CHECKSUM: &str = "{\"crc32\": \"";
const AFTER_CHECKSUM: &str = "\", \"data\": ";

/// The fields that say whether this Ugoki can read the rest.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

/// Ugoki writes UTF-8, so anything else is damage. Guessing an encoding would hide it.
pub fn decode(bytes: &[u8]) -> Result<String, ProgressError> {
    if bytes.len() > MAX_BYTES {
        return Err(ProgressError::TooLarge);
    }
    Ok(text::normalise(str::from_utf8(bytes).map_err(|_| ProgressError::Damaged)?))
}

/// The version of a text in this format, if it is not past `newest`.
pub fn version(json: &str, name: &str, newest: u64) -> Result<u64, ProgressError> {
    match parse(json)? {
        Header { format, version } if format != name || version == 0 => Err(ProgressError::Damaged),
        Header { version, .. } if version > newest => Err(ProgressError::Newer),
        Header { version, .. } => Ok(version),
    }
}

pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T, ProgressError> {
    serde_json::from_str(json).map_err(|_| ProgressError::Damaged)
}

pub fn write(format: &str, version: u64, fields: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct File<'a, T> {
        format: &'a str,
        version: u64,
        #[serde(flatten)]
        fields: &'a T,
    }
    let file = File { format, version, fields };
    serde_json::to_string_pretty(&file).expect("every key is a string") + "\n"
}

/// Damage often leaves valid JSON, such as code with one letter changed. A checksum shows it.
pub fn with_checksum(json: &str) -> String {
    let checksum = crc32fast::hash(json.as_bytes());
    format!("{BEFORE_CHECKSUM}{checksum:08x}{AFTER_CHECKSUM}{json}}}\n")
}

/// The JSON inside the checksum, or all of `text` if it has none.
pub fn without_checksum(text: &str) -> Result<&str, ProgressError> {
    let Some(rest) = text.strip_prefix(BEFORE_CHECKSUM) else { return Ok(text) };
    let checked = || {
        let (checksum, rest) = rest.split_once(AFTER_CHECKSUM)?;
        let json = rest.trim_end().strip_suffix('}')?;
        (checksum == format!("{:08x}", crc32fast::hash(json.as_bytes()))).then_some(json)
    };
    checked().ok_or(ProgressError::Damaged)
}
