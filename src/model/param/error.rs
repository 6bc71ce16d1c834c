//! The errors from parsing a parameter's value.

use super::Param;
use crate::base::text::{self, Lang};

/// Why typed text is not a valid value for a parameter.
#[derive(Clone, Debug, PartialEq)]
pub enum ParamError {
    NoEquals { typed: String },
    UnknownKey { typed: String, declared: &'static [Param] },
    NotAllowed { param: &'static Param, typed: String },
}

impl ParamError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::NoEquals { typed } => lang.format("refuse-no-equals", &[("typed", typed)]),
            Self::UnknownKey { typed, declared } => {
                let keys: Vec<_> = declared.iter().map(Param::key).collect();
                text::unknown(lang, "unknown-parameter", typed, &keys)
            }
            Self::NotAllowed { param, typed } => lang.format(
                "refuse-value",
                &[("key", param.key()), ("typed", typed), ("allowed", &param.allowed(lang))],
            ),
        }
    }
}
