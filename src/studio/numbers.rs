//! The numbers that a source gives to names at its top level, such as `SPEED = 5`. Each is a slider.

use super::project::{Project, ProjectError};
use crate::{
    base::{
        math::scale::round_step,
        text::{Lang, number, quote},
    },
    python::{Span, Token, TokenKind, logical_lines},
};

/// Beyond this, a float does not hold every whole number.
const MAX_MAGNITUDE: f64 = 1e15;
/// A source has no more sliders than this.
const MAX_COUNT: usize = 200;

/// One name, and the number that it is first given.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedNumber {
    pub name: String,
    pub value: f64,
    /// Where the number is written, with its sign.
    at: Span,
    is_whole: bool,
}

/// The ends and the step of a slider.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub range: (f64, f64),
    pub step: f64,
}

impl NamedNumber {
    /// In the order of the source. It reads only tokens, so a half-typed line costs no slider.
    pub fn all(source: &str) -> Vec<Self> {
        let is_at_edge =
            |line: &Vec<Token>| line[0].at.start == 0 || source[..line[0].at.start].ends_with('\n');
        let mut all: Vec<Self> = Vec::new();
        for found in logical_lines(source).filter(is_at_edge).flat_map(|line| Self::in_line(&line))
        {
            if all.len() < MAX_COUNT && all.iter().all(|other| other.name != found.name) {
                all.push(found);
            }
        }
        all
    }

    /// Reads `A = 1`, `A: int = 1` or `A, B = 1, -2`.
    fn in_line(line: &[Token]) -> Vec<Self> {
        let [left, right] = *line.split(|token| token.text == "=").collect::<Vec<_>>() else {
            return Vec::new();
        };
        let left = left.split(|token| token.text == ":").next().unwrap_or_default();
        let is_comma = |token: &Token| token.text == ",";
        let (names, values) = (left.split(is_comma), right.split(is_comma));
        // A comma inside brackets does not part the values.
        let has_bracket = left.iter().chain(right).any(|token| "([{".contains(token.text));
        let is_plain = !has_bracket && names.clone().count() == values.clone().count();
        let pairs = names.zip(values).filter(|_| is_plain);
        pairs.filter_map(|(name, value)| Self::new(name, value)).collect()
    }

    fn new(name: &[Token], value: &[Token]) -> Option<Self> {
        let ([name @ Token { kind: TokenKind::Name, .. }], [signs @ .., digits]) = (name, value)
        else {
            return None;
        };
        let sign = match signs {
            _ if digits.kind != TokenKind::Number => return None,
            [] => 1.0,
            [Token { text: "-", .. }] => -1.0,
            _ => return None,
        };
        let magnitude: f64 = digits.text.replace('_', "").parse().ok()?;
        (magnitude < MAX_MAGNITUDE).then(|| Self {
            name: name.text.to_owned(),
            value: sign * magnitude + 0.0,
            at: value[0].at.start..digits.at.end,
            is_whole: !digits.text.contains(['.', 'e', 'E']),
        })
    }

    /// `value` as Python spells it. An `int` stays one if it can, as `range` and indexes need that.
    pub fn spelling(&self, value: f64) -> String {
        let value = value + 0.0;
        if self.is_whole && value.fract() == 0.0 {
            format!("{value}")
        } else {
            format!("{value:?}")
        }
    }

    /// The source that this was found in, with `value` in its place.
    pub fn rewrite(&self, source: &str, value: f64) -> String {
        [&source[..self.at.start], &self.spelling(value), &source[self.at.end..]].concat()
    }

    /// A slider from zero to a round number that is at least twice the value.
    pub fn scale(&self) -> Scale {
        let least = if self.is_whole {
            10.0
        } else if self.value == 0.0 {
            1.0
        } else {
            0.001
        };
        let end = round_step((2.0 * self.value.abs()).max(least));
        let low = if self.value > 0.0 { 0.0 } else { -end };
        let high = if self.value < 0.0 { 0.0 } else { end };
        Scale {
            range: (low, high),
            step: if self.is_whole { 1.0 } else { round_step(end / 200.0) },
        }
    }
}

/// A number that was typed for a slider, with or without a Japanese input method.
pub fn parse(typed: &str) -> Option<f64> {
    number::parse(typed).filter(|value| value.abs() < MAX_MAGNITUDE)
}

/// Why `NAME=VALUE` cannot be applied.
#[derive(Debug, PartialEq)]
pub enum SetError {
    Malformed { typed: String },
    Unknown { name: String, known: Vec<String> },
    Project(ProjectError),
}

impl SetError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Malformed { typed } => {
                lang.format("run-set-malformed", &[("typed", &quote(typed))])
            }
            Self::Unknown { name, known } => {
                let id = if known.is_empty() { "run-set-unknown.none" } else { "run-set-unknown" };
                let names: Vec<_> = known.iter().take(20).map(|name| quote(name)).collect();
                lang.format(id, &[("name", &quote(name)), ("names", &names.join(", "))])
            }
            Self::Project(error) => error.message(lang),
        }
    }
}

/// The main file, and then the other sources.
pub fn sources(project: &Project) -> impl Iterator<Item = (&str, &str)> {
    let main = project.source(project.main()).map(|source| (project.main(), source));
    main.into_iter().chain(project.sources().filter(|(path, _)| *path != project.main()))
}

/// Applies `NAME=VALUE` to the first source that has that name.
pub fn set(project: &mut Project, typed: &str) -> Result<(), SetError> {
    let parts =
        typed.split_once(['=', '＝']).and_then(|(name, value)| Some((name.trim(), parse(value)?)));
    let (name, value) = parts.ok_or_else(|| SetError::Malformed { typed: typed.to_owned() })?;
    let mut known = Vec::new();
    let changed = sources(project).find_map(|(path, source)| {
        let all = NamedNumber::all(source);
        known.extend(all.iter().map(|number| number.name.clone()));
        let number = all.iter().find(|number| number.name == name)?;
        Some((path.to_owned(), number.rewrite(source, value)))
    });
    let (path, text) = changed.ok_or_else(|| SetError::Unknown { name: name.to_owned(), known })?;
    project.insert(&path, text.as_bytes()).map(drop).map_err(SetError::Project)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "\
W, H = 640, 480  # size
速さ: float = -2.5
BIG = 1_000
W = 3
half = W / 2
a, b = f(1, 2), 3
pair = 1, 2
p.x = 4
mask = 0xFF
if W == 1: c = 2
def f(
d=5):
    e = 6
'''
g = 7
'''
broken = (
";

    #[test]
    fn only_a_name_at_the_left_edge_that_is_given_a_plain_number_counts() {
        let found: Vec<_> =
            NamedNumber::all(SOURCE).into_iter().map(|n| (n.name, n.value)).collect();
        let expected = [("W", 640.0), ("H", 480.0), ("速さ", -2.5), ("BIG", 1000.0)];
        assert_eq!(found, expected.map(|(name, value)| (name.to_owned(), value)));
    }

    #[test]
    fn a_number_is_rewritten_alone_and_keeps_its_type() {
        let all = NamedNumber::all(SOURCE);
        for (index, value, old, new) in [
            (1, -7.0, "480", "-7"),
            (1, 0.5, "480", "0.5"),
            (2, 3.0, "-2.5", "3.0"),
            (2, -0.0, "-2.5", "0.0"),
        ] {
            assert_eq!(all[index].rewrite(SOURCE, value), SOURCE.replace(old, new));
        }
    }

    #[test]
    fn a_slider_reaches_from_zero_to_at_least_twice_its_number() {
        for (written, range, step) in [
            ("640", (0.0, 2000.0), 1.0),
            ("1", (0.0, 10.0), 1.0),
            ("0", (-10.0, 10.0), 1.0),
            ("-2.5", (-5.0, 0.0), 0.05),
            ("0.4", (0.0, 1.0), 0.005),
        ] {
            let scale = NamedNumber::all(&format!("A = {written}"))[0].scale();
            assert!(
                scale.range == range && (scale.step - step).abs() < 1e-12,
                "{written}: {scale:?}"
            );
        }
    }
}
