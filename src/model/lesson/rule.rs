//! A lesson's rule as Python: the function that a student's code may replace.

use crate::{
    base::{
        deferred::deferred,
        math::angle,
        quantity::{Key, Value},
    },
    model::param::Params,
    python::{Code, PythonError, Signature},
};
use std::rc::Rc;

pub struct Rule {
    pub signature: Signature,
    /// The parameters that change what is right.
    pub switches: &'static [Key],
    /// Rewrites a listing, which is written for the default switches, to match these.
    pub switched: fn(&str, &Params) -> String,
    /// The readouts that the rule decides.
    pub decides: &'static [Key],
    /// The Python files of `lessons/<id>/`, each with its path in that folder.
    pub files: &'static [(&'static str, &'static str)],
}

/// One use of the rule in a frame.
#[derive(Clone, Debug)]
pub struct Call {
    pub inputs: Vec<Value>,
    /// What the lesson's own rule gives.
    pub results: Vec<Value>,
    /// Each name in the listing that stands for a quantity with another key.
    pub names: &'static [(&'static str, Key)],
}

impl Call {
    pub fn key_of<'a>(&self, name: &'a str) -> &'a str {
        self.names.iter().find(|(known, _)| *known == name).map_or(name, |(_, key)| key)
    }
}

impl Rule {
    pub fn file(&self, path: &str) -> &'static str {
        let found = self.files.iter().find(|(known, _)| *known == path);
        found.expect("a lesson lists the files that it names").1
    }

    pub fn listing(&self, params: &Params) -> String {
        (self.switched)(self.file("rule.py"), params)
    }

    pub fn compile(&'static self, source: &str) -> Result<Rc<Code>, Box<PythonError>> {
        deferred!(Code::new(source, &self.signature)).map(Rc::new)
    }
}

/// Whether two results are the same but for rounding. Angles a whole turn apart face the same way.
pub fn agree(key: &str, a: Value, b: Value) -> bool {
    let (Value::Number(a), Value::Number(b)) = (a, b) else { return a == b };
    let apart = if key == "radians" { angle::wrap(a - b) } else { a - b };
    apart.abs() <= 1e-7 * a.abs().max(1.0)
}

/// Compiles `rule.py`, `game.py` and the other named files into the program.
macro_rules! files {
    ($id:literal $(, $file:literal)* $(,)?) => {
        &[
            ("rule.py", $crate::model::lesson::content!($id, "rule.py")),
            ("game.py", $crate::model::lesson::content!($id, "game.py")),
            $(($file, $crate::model::lesson::content!($id, $file))),*
        ]
    };
}
pub(crate) use files;

/// Inputs or results that are all numbers.
macro_rules! numbers {
    ($($name:literal),* $(,)?) => {
        &[$(($name, $crate::python::Kind::Number)),*]
    };
}
pub(crate) use numbers;
