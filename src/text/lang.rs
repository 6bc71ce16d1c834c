use super::INTERFACE;
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lang {
    En,
    Ja,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Ja];

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ja => "ja",
        }
    }

    /// Reads `ja`, `ja-JP` or `ja_JP.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    pub fn other(self) -> Self {
        match self {
            Self::En => Self::Ja,
            Self::Ja => Self::En,
        }
    }

    /// An interface message.
    pub fn text(self, id: &str) -> Cow<'static, str> {
        INTERFACE.text(self, id)
    }

    /// An interface message with its blanks filled in.
    pub fn format(self, id: &str, args: &[(&str, &str)]) -> String {
        INTERFACE.format(self, id, args)
    }

    /// Japanese puts no space between sentences.
    pub fn sentences(self, sentences: &[&str]) -> String {
        sentences.join(if self == Self::Ja { "" } else { " " })
    }
}
