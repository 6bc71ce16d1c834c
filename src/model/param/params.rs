//! The values of a lesson's parameters, and checked changes to them.

use super::{Choice, Number, Param, ParamError, Point, declare::Tag};
use crate::{
    base::{
        math::{Vec2, vec2},
        picture::Bitmap,
        quantity::{Key, Quantity, Role, Unit, Value, Values},
        text::{number, quote},
    },
    python::Code,
};
use std::{fmt, ops::Index, rc::Rc};

/// A new value for one parameter. Only [`Params`] makes these, so every one is valid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edit {
    param: &'static Param,
    /// For a choice, this is the option's index.
    value: f64,
}

impl Edit {
    pub fn param(&self) -> &'static Param {
        self.param
    }

    pub fn key(&self) -> Key {
        self.param.key()
    }

    pub fn value(&self) -> f64 {
        self.value
    }
}

/// Writes `KEY=VALUE`, which [`Params::parse_assignment`] reads back exactly.
impl fmt::Display for Edit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.param {
            Param::Number(number) => write!(out, "{}={}", number.key(), self.value),
            Param::Choice { key, names } => write!(out, "{key}={}", names[self.value as usize]),
        }
    }
}

/// The student's code for other lessons' rules, by those lessons' ids.
pub type Borrowed = Vec<(Key, Rc<Code>)>;

/// The value of each of a lesson's parameters.
#[derive(Clone, Debug, PartialEq)]
pub struct Params {
    declared: &'static [Param],
    /// `tags` and `values` are both in the order of `declared`.
    tags: Rc<[Tag]>,
    values: Vec<f64>,
    /// The student's code, which runs instead of the lesson's rule.
    pub code: Option<Rc<Code>>,
    pub borrowed: Borrowed,
    /// Whether the borrowed code is the student's drafts, and did not come with a scene.
    pub is_borrowed_own: bool,
    /// The student's own image of the player.
    pub picture: Option<Rc<Bitmap>>,
}

impl Params {
    pub fn defaults(declared: &'static [Param]) -> Self {
        let default = |param: &Param| match param {
            Param::Number(number) => number.default,
            Param::Choice { .. } => 0.0,
        };
        let tags = declared.iter().map(|param| Tag::of(param.key())).collect();
        Self {
            declared,
            tags,
            values: declared.iter().map(default).collect(),
            code: None,
            borrowed: Vec::new(),
            is_borrowed_own: false,
            picture: None,
        }
    }

    /// Checks text from a field, a page or the command line.
    pub fn parse(&self, key: &str, typed: &str) -> Result<Edit, ParamError> {
        let Some(param) = self.declared.iter().find(|param| param.key() == key) else {
            return Err(ParamError::UnknownKey { typed: quote(key), declared: self.declared });
        };
        let value = match param {
            Param::Number(declared) => number::parse(typed).filter(|v| declared.accepts(*v)),
            Param::Choice { names, .. } => {
                let plain = number::to_ascii(typed);
                let index = names.iter().position(|name| name.eq_ignore_ascii_case(plain.trim()));
                index.map(|index| index as f64)
            }
        };
        let error = || ParamError::NotAllowed { param, typed: quote(typed) };
        value.map(|value| Edit { param, value }).ok_or_else(error)
    }

    /// Checks `KEY=VALUE`.
    pub fn parse_assignment(&self, assignment: &str) -> Result<Edit, ParamError> {
        match assignment.split_once(['=', '＝']) {
            Some((key, typed)) => self.parse(number::to_ascii(key).trim(), typed),
            None => Err(ParamError::NoEquals { typed: quote(assignment) }),
        }
    }

    /// The accepted value nearest to `value`, for a drag, which stops at a limit.
    pub fn nearest(&self, number: &Number, value: f64) -> Edit {
        let clamped = value.clamp(number.accepted.0, number.accepted.1) + 0.0;
        let value = if number.accepts(clamped) { clamped } else { number.slider.0 };
        Edit { param: &self.declared[self.index_of(number.tag)], value }
    }

    pub fn has(&self, key: Key) -> bool {
        self.tags.contains(&Tag::of(key))
    }

    /// The edit that gives `key` the value that it has here.
    pub fn current(&self, key: Key) -> Edit {
        let index = self.index_of(Tag::of(key));
        Edit { param: &self.declared[index], value: self.values[index] }
    }

    pub fn apply(&mut self, edit: Edit) {
        let index = self.index_of(Tag::of(edit.key()));
        self.values[index] = edit.value;
    }

    #[inline]
    pub fn point(&self, Point(x, y): Point) -> Vec2 {
        vec2(self[x], self[y])
    }

    #[inline]
    pub fn choice<T: Copy>(&self, choice: Choice<T>) -> T {
        choice.options[self.values[self.index_of(choice.tag)] as usize]
    }

    /// Calls the student's code with `inputs`. Returns `None` if there is no code or it fails, and
    /// the lesson then uses its own rule.
    pub fn call_code<const N: usize, const M: usize>(
        &self,
        inputs: impl FnOnce() -> [Value; M],
    ) -> Option<[Value; N]> {
        self.code.as_ref()?.call(&inputs())
    }

    pub fn borrowed_from(&self, lesson: &str) -> Option<&Code> {
        self.borrowed.iter().find(|(id, _)| *id == lesson).map(|(_, code)| &**code)
    }

    /// Resets the limit on how much work the student's code may do. Call it once for each frame
    /// that is shown or printed.
    pub fn refill_budget(&self) {
        for code in self.code.iter().chain(self.borrowed.iter().map(|(_, code)| code)) {
            code.refill_budget();
        }
    }

    /// Adds the parameters to `values`, so that pages and formulas can name them.
    pub fn describe(&self, values: &mut Values) {
        for (param, value) in self.declared.iter().zip(&self.values) {
            match param {
                Param::Number(number) => values.working(number.quantity, *value),
                Param::Choice { key, names } => values.working(
                    Quantity::new(key, Role::Length, Unit::None),
                    Value::Word(names[*value as usize]),
                ),
            }
        }
    }

    #[inline]
    fn index_of(&self, tag: Tag) -> usize {
        let index = self.tags.iter().position(|known| *known == tag);
        index.expect("a lesson lists every parameter that it reads")
    }
}

impl Point {
    /// If `key` is this point's x or y, copies that parameter into `position` and returns true.
    pub fn place(self, key: Key, params: &Params, position: &mut Vec2) -> bool {
        let Self(x, y) = self;
        if key == x.key() {
            position.x = params[x];
        } else if key == y.key() {
            position.y = params[y];
        }
        key == x.key() || key == y.key()
    }
}

impl Index<Number> for Params {
    type Output = f64;
    #[inline]
    fn index(&self, number: Number) -> &f64 {
        &self.values[self.index_of(number.tag)]
    }
}
