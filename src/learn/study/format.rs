//! The keys of `study.toml`, as serde reads them. Each value keeps its position, for errors.

use super::Form;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt};
use toml::Spanned;

pub type Name = Spanned<String>;
pub type Value = Spanned<Scalar>;
pub type Table<T> = BTreeMap<Name, T>;

/// A table's entries in the order that they were written, which a `BTreeMap` does not keep.
pub fn in_order<T>(table: &Table<T>) -> Vec<(&Name, &T)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(name, _)| name.span().start);
    entries
}

/// A formula or a directive, which needs no quotation marks if it is only a number.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number or a string")]
pub enum Scalar {
    Number(f64),
    Text(String),
}

impl fmt::Display for Scalar {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct File {
    #[serde(default)]
    pub homework: Vec<Name>,
    pub prediction: Vec<Spanned<Question>>,
    pub task: Vec<Spanned<Question>>,
    pub term: Vec<Term>,
    pub code: Code,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub id: Name,
    pub step: Spanned<String>,
    pub ask: Form,
    #[serde(default)]
    pub numbers: Vec<Number>,
    #[serde(default)]
    pub scene: Table<Value>,
    #[serde(default)]
    pub hide: Vec<Name>,
    #[serde(default)]
    pub reveal: Vec<Name>,
    pub play: Option<Value>,
    #[serde(default)]
    pub glide: Table<Value>,
    #[serde(default)]
    pub props: Vec<Value>,
    #[serde(default)]
    pub options: Vec<String>,
    pub rows: Option<Spanned<usize>>,
    pub column: Option<Name>,
    #[serde(default)]
    pub given: Table<Value>,
    pub start: Option<Value>,
    pub measure: Option<Value>,
    #[serde(default)]
    pub unit: AnswerUnit,
    pub answer: Option<Value>,
    #[serde(default)]
    pub within: f64,
    pub written: Option<Spanned<usize>>,
    pub agrees: Option<Value>,
    #[serde(default)]
    pub mistakes: Table<Value>,
    #[serde(default)]
    pub marks: Vec<Name>,
    pub solution: Option<Name>,
    pub begin: Option<Name>,
    #[serde(default)]
    pub blanks: Vec<Name>,
    #[serde(default)]
    pub uses: Vec<String>,
    #[serde(default)]
    pub insists: Vec<Name>,
}

/// One line of `numbers`.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Number {
    Pick(Name),
    Let(Name),
    Need(Value),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AnswerUnit {
    #[default]
    Pixels,
    Degrees,
    Radians,
    Frames,
    None,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Term {
    pub id: Name,
    #[serde(default)]
    pub is_general: bool,
    pub step: Spanned<String>,
    #[serde(default)]
    pub numbers: Vec<Number>,
    #[serde(default)]
    pub scene: Table<Value>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Code {
    pub scene: Table<Value>,
    pub cases: Vec<Spanned<Cases>>,
    pub mistake: Vec<Mistake>,
    pub convention: Vec<Convention>,
    pub situation: Vec<Situation>,
    pub orders: Vec<Name>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cases {
    pub each: Table<OneOrMany>,
    pub draw: Option<usize>,
    pub ranges: Table<Range>,
    pub scene: Table<Value>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a value or a list of values")]
pub enum OneOrMany {
    One(Scalar),
    Many(Vec<Scalar>),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Range {
    pub from: f64,
    pub to: f64,
    pub by: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub id: Name,
    pub step: Spanned<String>,
    pub symptoms: Vec<Name>,
    #[serde(default)]
    pub is_common: bool,
    pub lines: Option<Corrections>,
    #[serde(default)]
    pub scene: Table<Value>,
    #[serde(default)]
    pub like: Vec<Table<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Corrections {
    pub python: Correction,
    pub javascript: Correction,
    pub processing: Correction,
}

/// Some lines with a mistake in them, and the same lines mended.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    pub wrong: String,
    pub right: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Convention {
    pub id: Name,
    pub switch: Option<Name>,
    #[serde(default)]
    pub like: Vec<Table<String>>,
    #[serde(default)]
    pub in_degrees: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Situation {
    pub id: Name,
    pub when: Value,
    pub allows: Option<Value>,
}
