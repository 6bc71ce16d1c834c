//! Why a link that is whole may still not reach a class.

use super::is_local;
use crate::base::text::Lang;

/// Google Classroom refuses a longer link.
const MAX_CLASSROOM_CHARS: usize = 2_024;

/// What a teacher should know before handing a link out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkWarning {
    /// The link leads to the device that opens it.
    Local,
    TooLongForClassroom {
        chars: usize,
    },
}

impl LinkWarning {
    /// A code with no address has none, as it is handed out as text.
    pub fn of(link: &str) -> Option<Self> {
        let ((address, _), chars) = (link.split_once('#')?, link.chars().count());
        if is_local(address) {
            return Some(Self::Local);
        }
        (chars > MAX_CLASSROOM_CHARS).then_some(Self::TooLongForClassroom { chars })
    }

    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::Local => lang.text("link-is-local").into_owned(),
            Self::TooLongForClassroom { chars } => lang.format(
                "link-too-long-for-classroom",
                &[("count", &chars.to_string()), ("limit", &MAX_CLASSROOM_CHARS.to_string())],
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classroom_takes_a_link_of_2024_characters_and_no_more() {
        let link = |chars: usize| format!("{:A<chars$}", "https://school.example/#UGOKI1-");
        assert_eq!(LinkWarning::of(&link(2_024)), None);
        assert_eq!(
            LinkWarning::of(&link(2_025)),
            Some(LinkWarning::TooLongForClassroom { chars: 2_025 })
        );
    }
}
