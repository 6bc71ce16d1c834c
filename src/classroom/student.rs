//! Who handed something in, and when two spellings mean the same student.

use crate::learn::progress::{Progress, tidy_name};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// As the student typed them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Student {
    pub class: String,
    pub number: String,
    pub name: String,
}

/// The same for every spelling of one student. It sorts as a register does.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity {
    pub class: Vec<Part>,
    pub number: Option<u32>,
    pub name: String,
}

/// A piece of a class's name, such as the 2 or the A of 2年A組.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Number(u32),
    Word(String),
}

fn folded(typed: &str) -> String {
    typed.nfkc().flat_map(char::to_lowercase).collect()
}

/// The number in `14`, `１４`, `14番` or `No. 14`.
pub fn seat_number(typed: &str) -> Option<u32> {
    let plain = folded(typed);
    let plain = plain.trim().trim_start_matches("出席番号").trim_start_matches("no");
    plain.trim_start_matches(['.', '#', ' ']).trim_end_matches(['番', '.', ' ']).parse().ok()
}

fn class_parts(typed: &str) -> Vec<Part> {
    let plain = folded(typed)
        .replace("class", " ")
        .replace("クラス", " ")
        .replace(['年', '組', 'ー', 'の'], " ");
    let letters: Vec<_> = plain.chars().collect();
    let runs = letters.chunk_by(|a, b| {
        a.is_alphanumeric() && b.is_alphanumeric() && a.is_ascii_digit() == b.is_ascii_digit()
    });
    let words = runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter);
    words.map(|word| word.parse().map_or(Part::Word(word), Part::Number)).collect()
}

impl Student {
    /// The names under which the three are kept in the progress.
    pub const KEYS: [&str; 3] = ["class", "number", "name"];

    pub fn of(progress: &Progress) -> Self {
        let [class, number, name] =
            Self::KEYS.map(|key| progress.student.get(key).cloned().unwrap_or_default());
        Self { class, number, name }.tidied()
    }

    /// Each part on one line, and no longer than it can be typed.
    pub fn tidied(self) -> Self {
        let [class, number, name] =
            [self.class, self.number, self.name].map(|typed| tidy_name(&typed));
        Self { class, number, name }
    }

    /// The number in plain digits, or as it was typed if it is none.
    pub fn plain_number(&self) -> String {
        seat_number(&self.number).map_or_else(|| self.number.clone(), |number| number.to_string())
    }

    /// The name counts too, so that a mistyped number never hides another student's work.
    pub fn identity(&self) -> Identity {
        let name = folded(&self.name).chars().filter(|c| !c.is_whitespace()).collect();
        Identity { class: class_parts(&self.class), number: seat_number(&self.number), name }
    }

    /// Class, number and name, with this between them.
    pub fn joined(&self, separator: &str) -> String {
        let parts = [self.class.clone(), self.plain_number(), self.name.clone()];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn identity([class, number, name]: [&str; 3]) -> Identity {
        Student { class: class.into(), number: number.into(), name: name.into() }.identity()
    }

    #[test]
    fn every_spelling_of_one_student_is_one_student() {
        for typed in [
            ["２年Ａ組", "１４", "山田　花子"],
            ["2a", "14番", "山田花子"],
            ["Class 2 A", "No. 014", "山田 花子"],
        ] {
            assert_eq!(identity(typed), identity(["2-A", "14", "山田 花子"]), "{typed:?}");
        }
        for typed in
            [["2-B", "14", "山田 花子"], ["2-A", "41", "山田 花子"], ["2-A", "14", "山田 太郎"]]
        {
            assert_ne!(identity(typed), identity(["2-A", "14", "山田 花子"]), "{typed:?}");
        }
    }

    #[test]
    fn students_sort_by_the_values_of_their_numbers() {
        let register = [["1-2", "9", "z"], ["1-2", "10", "a"], ["1-10", "1", "a"]].map(identity);
        assert!(register.is_sorted());
    }
}
