//! What the classroom's JSON formats have in common: a name and a version in front.

use super::TEXT;
use crate::base::text::{self, Lang};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FormatError {
    TooLarge {
        max_bytes: usize,
    },
    Damaged,
    /// A later version of Ugoki wrote it.
    Newer,
}

impl FormatError {
    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::TooLarge { max_bytes } => text::too_large(lang, max_bytes),
            Self::Damaged => TEXT.text(lang, "refused-damaged").into_owned(),
            Self::Newer => lang.text("import-newer").into_owned(),
        }
    }
}

pub fn write(format: &str, fields: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct File<'a, T> {
        format: &'a str,
        version: u64,
        #[serde(flatten)]
        fields: &'a T,
    }
    serde_json::to_string(&File { format, version: VERSION, fields })
        .expect("keys are text or numbers")
}

pub fn read<T: DeserializeOwned>(
    text: &str,
    format: &str,
    max_bytes: usize,
) -> Result<T, FormatError> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    if text.len() > max_bytes {
        return Err(FormatError::TooLarge { max_bytes });
    }
    match serde_json::from_str(text) {
        Ok(Header { version: VERSION }) if text::names_format(text, format) => {
            serde_json::from_str(text).map_err(|_| FormatError::Damaged)
        }
        Ok(Header { version }) if version > VERSION => Err(FormatError::Newer),
        _ => Err(FormatError::Damaged),
    }
}

/// Whether `id` is short and plain enough for an assignment's id. An empty one passes.
pub fn fits_as_id(id: &str) -> bool {
    id.len() <= 40 && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
