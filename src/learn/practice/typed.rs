//! A number as a student writes it: `３０`, `30°`, `30度`, `π/6`, `3√2`, `1/2`, `x = 5 px`.

use crate::{
    base::expression::{self, Scope},
    base::{
        quantity::Unit,
        text::{Lang, number, quote},
    },
    model::lesson::FRAMES_PER_SECOND,
};

/// Why an answer cannot be marked. It does not count as a wrong one.
#[derive(Clone, Debug, PartialEq)]
pub enum AnswerError {
    Empty,
    Unmoved,
    SlidersUnmoved,
    NotANumber(String),
    WrongUnit(Unit),
    /// Code that does not run.
    Broken,
    /// Code that is right, but lacks the word that the task is about.
    Unused(String),
}

impl AnswerError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Empty => lang.text("answer-empty").into_owned(),
            Self::Broken => lang.text("answer-broken").into_owned(),
            Self::Unused(word) => lang.format("answer-unused", &[("word", word)]),
            Self::Unmoved => lang.text("answer-unmoved").into_owned(),
            Self::SlidersUnmoved => lang.text("answer-sliders-unmoved").into_owned(),
            Self::NotANumber(typed) => lang.format("answer-unreadable", &[("typed", typed)]),
            Self::WrongUnit(unit) => match unit.message() {
                Some(name) => lang.format("answer-wrong-unit", &[("unit", &lang.text(name))]),
                None => lang.text("answer-no-unit").into_owned(),
            },
        }
    }
}

const SPELLINGS: [(&str, &str); 15] = [
    ("×", "*"),
    ("·", "*"),
    ("÷", "/"),
    // This is what the slash key gives in Japanese input.
    ("・", "/"),
    ("**", "^"),
    ("²", "^2"),
    ("sqrt", "√"),
    ("root", "√"),
    ("ル-ト", "√"),
    ("る-と", "√"),
    ("パイ", "π"),
    ("ぱい", "π"),
    ("マイナス", "-"),
    ("½", "(1/2)"),
    ("、", ","),
];

/// The units that an answer may end in, each with its size in the base unit. A longer ending comes before one that it ends with.
const UNITS: [(Unit, f64, &[&str]); 6] = [
    (
        Unit::PixelsPerFrame,
        1.0,
        &[
            "px/frame",
            "px a frame",
            "pixels a frame",
            "pixels per frame",
            "px/フレ-ム",
            "ピクセル/フレ-ム",
        ],
    ),
    (Unit::Degrees, 1.0, &["°", "º", "˚", "゜", "度", "ど", "degrees", "degree", "deg"]),
    (Unit::Radians, 1.0, &["radians", "radian", "rad", "ラジアン"]),
    (Unit::Pixels, 1.0, &["pixels", "pixel", "px", "ピクセル"]),
    (Unit::Frames, 1.0, &["frames", "frame", "フレ-ム目", "フレ-ム"]),
    (Unit::Frames, FRAMES_PER_SECOND as f64, &["seconds", "second", "sec", "s", "秒"]),
];

/// The value of `typed`, converted to the `wanted` unit.
pub fn read(typed: &str, wanted: Unit) -> Result<f64, AnswerError> {
    let unreadable = || AnswerError::NotANumber(quote(typed));
    if typed.trim().is_empty() {
        return Err(AnswerError::Empty);
    } else if typed.len() > number::MAX_LENGTH {
        return Err(unreadable());
    }
    let plain = number::to_ascii(typed).to_lowercase();
    let plain = SPELLINGS.iter().fold(plain, |text, (written, sign)| text.replace(written, sign));
    // Working may come first: `dx = 420 - 100 = 320`.
    let last =
        plain.rsplit(['=', '≈', '≒']).next().unwrap_or_default().trim().trim_end_matches('.');
    let bare = ["about", "約", "~", "frame", "フレ-ム"]
        .iter()
        .fold(last, |text, start| text.trim_start_matches(start));
    let ending = |(unit, size, endings): &(Unit, f64, &[&str])| {
        endings.iter().find_map(|ending| Some((bare.strip_suffix(ending)?, Some(*unit), *size)))
    };
    let (sum, unit, size) = UNITS.iter().find_map(ending).unwrap_or((bare, None, 1.0));
    let value =
        work_out(sum).filter(|value| value.abs() < 1e12).ok_or_else(unreadable)? * size + 0.0;
    match (unit, wanted) {
        (Some(Unit::Radians), Unit::Degrees) => Ok(value.to_degrees()),
        (None, Unit::Degrees) if sum.contains('π') || sum.contains("pi") => Ok(value.to_degrees()),
        (None, _) | (Some(Unit::PixelsPerFrame), Unit::Pixels) => Ok(value),
        (Some(unit), _) if unit == wanted => Ok(value),
        _ => Err(AnswerError::WrongUnit(wanted)),
    }
}

fn work_out(sum: &str) -> Option<f64> {
    if let Some((below, above)) = sum.split_once("分の") {
        return Some(work_out(above)? / work_out(below)?);
    }
    // 1,280 is plain enough, but 1,5 could be two things.
    let is_thousands = |group: &str| group.chars().take_while(char::is_ascii_digit).count() == 3;
    if !sum.split(',').skip(1).all(is_thousands)
        || sum.trim_start_matches([' ', '-']).starts_with("0,")
    {
        return None;
    }
    let sum = sum.replace(',', "");
    // Only arithmetic is allowed, or an answer could be a comparison that is always true.
    let is_arithmetic = sum
        .replace("pi", "")
        .chars()
        .all(|c| c.is_whitespace() || "0123456789.+-*/^()√π".contains(c));
    Scope::default().value(expression::parse(&sum).filter(|_| is_arithmetic)?.first()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};
    use std::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_6, SQRT_2};

    #[test]
    fn reads_every_ordinary_spelling() {
        let spellings: [(Unit, f64, &[&str]); 9] = [
            (
                Unit::Degrees,
                30.0,
                &[
                    "３０",
                    "30°",
                    "30度",
                    "３０ ど",
                    "π/6",
                    "Pi / 6",
                    "パイ・６",
                    "6分のπ",
                    "1/6π rad",
                    "θ = 30 deg",
                    "約30°",
                ],
            ),
            (Unit::Radians, FRAC_PI_6, &["π/6", "π÷6 ラジアン", "30π/180"]),
            (
                Unit::Pixels,
                3.0 * SQRT_2,
                &["3√2", "3 * sqrt(2)", "√18", "３ルート２", "√(3² + 3^2)", "3sqrt2 px"],
            ),
            (Unit::Pixels, FRAC_1_SQRT_2, &["1/√2", "√2/2"]),
            (Unit::Pixels, 0.5, &["1/2", ".5", "０。５", "½", "2分の1", "0.5."]),
            (
                Unit::Pixels,
                5.0,
                &["5 px", "５ｐｘ", "5ピクセル", "+5", " 5 pixels", "dx = 8 − 3 = 5"],
            ),
            (Unit::Pixels, -1280.0, &["ー１２８０", "−1,280", "-2^8 × 5", "マイナス1280"]),
            (Unit::Frames, 60.0, &["60 frames", "frame 60", "６０フレーム目", "1秒", "1 s"]),
            (Unit::None, 0.0, &["-0", "2(3 - 3)"]),
        ];
        for (unit, value, all) in spellings {
            for typed in all {
                assert!(read(typed, unit).is_ok_and(|read| (read - value).abs() < 1e-9), "{typed}");
            }
        }
    }

    #[test]
    fn says_why_it_cannot_read_an_answer() {
        let deep = format!("{}1{}", "(".repeat(199), ")".repeat(199));
        assert_eq!(read(&deep, Unit::None), Ok(1.0));
        for typed in [
            "abc",
            "1/0",
            "√-1",
            "nan",
            "9^9^9",
            "1,5",
            "0,500",
            "1 1/2",
            "3..2",
            "(3",
            "1<2",
            "px",
            &deep.repeat(9),
        ] {
            assert!(
                matches!(read(typed, Unit::Pixels), Err(AnswerError::NotANumber(_))),
                "{typed}"
            );
        }
        assert_eq!(read("\u{3000}", Unit::Pixels), Err(AnswerError::Empty));
        assert_eq!(read("30°", Unit::Radians), Err(AnswerError::WrongUnit(Unit::Radians)));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn nonsense_is_refused_or_finite(typed in "([-+*/^()√π.,=<!0-9ａー ²°]|分の|pi|px){0,14}") {
            prop_assert!(read(&typed, Unit::Degrees).map_or(true, f64::is_finite));
        }
    }
}
