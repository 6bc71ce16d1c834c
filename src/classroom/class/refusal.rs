//! A file or a code that does not count, and why.

use super::MAX_HAND_INS;
use crate::{
    base::text::{Lang, quote},
    classroom::{FormatError, TEXT},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    /// The file's name. It is empty for pasted text.
    pub file: String,
    /// In a table: the row's number, and what its other cells say.
    pub row: Option<(usize, String)>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    CutShort,
    Changed,
    Format(FormatError),
    /// It answers the assignment with this title.
    Foreign {
        student: String,
        title: String,
    },
    /// A code of something else, such as the link to the assignment.
    OtherCode,
    NoCode,
    Unreadable,
    BadZip,
    TooMany,
}

impl Refusal {
    /// What the teacher can find it by.
    pub fn name(&self, lang: Lang) -> String {
        let file = if self.file.is_empty() {
            TEXT.text(lang, "pasted").into_owned()
        } else {
            self.file.clone()
        };
        let Some((number, cells)) = &self.row else { return file };
        let id = if cells.is_empty() { "in-row" } else { "in-row.named" };
        TEXT.format(lang, id, &[("file", &file), ("number", &number.to_string()), ("cells", cells)])
    }
}

impl Cause {
    pub fn message(&self, lang: Lang) -> String {
        let id = match self {
            Self::CutShort => "refused-cut-short",
            Self::Changed => "refused-changed",
            Self::OtherCode => "refused-other-code",
            Self::NoCode => "refused-no-code",
            Self::Unreadable => "refused-unreadable",
            Self::BadZip => "refused-zip",
            Self::Format(error) => return error.message(lang),
            Self::TooMany => {
                return TEXT.format(
                    lang,
                    "refused-too-many",
                    &[("limit", &MAX_HAND_INS.to_string())],
                );
            }
            Self::Foreign { student, title } => {
                let title = if title.is_empty() {
                    TEXT.text(lang, "untitled").into_owned()
                } else {
                    quote(title)
                };
                return TEXT.format(
                    lang,
                    "refused-foreign",
                    &[("student", student), ("title", &title)],
                );
            }
        };
        TEXT.text(lang, id).into_owned()
    }
}
