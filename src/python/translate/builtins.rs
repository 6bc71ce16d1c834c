//! The built-in functions, and the parts of `math`, that other languages have too.

use std::{f64::consts, ops::RangeInclusive};

/// A function that is built in, or comes from `math`.
pub struct Builtin {
    pub name: &'static str,
    /// How many arguments can be translated.
    pub inputs: RangeInclusive<usize>,
}

/// The limit for a function that takes any number of arguments.
const MAX_ARGUMENTS: usize = 300;

const fn builtin(name: &'static str, least: usize, most: usize) -> Builtin {
    Builtin { name, inputs: least..=most }
}

pub const RANGE: Builtin = builtin("range", 1, 3);

pub static BUILT_IN: [Builtin; 9] = [
    builtin("abs", 1, 1),
    builtin("min", 1, MAX_ARGUMENTS),
    builtin("max", 1, MAX_ARGUMENTS),
    builtin("round", 1, 2),
    builtin("int", 1, 1),
    builtin("float", 1, 1),
    builtin("pow", 2, 2),
    builtin("print", 0, MAX_ARGUMENTS),
    RANGE,
];

pub static MATH: [Builtin; 22] = [
    builtin("sqrt", 1, 1),
    builtin("sin", 1, 1),
    builtin("cos", 1, 1),
    builtin("tan", 1, 1),
    builtin("asin", 1, 1),
    builtin("acos", 1, 1),
    builtin("atan", 1, 1),
    builtin("degrees", 1, 1),
    builtin("radians", 1, 1),
    builtin("fabs", 1, 1),
    builtin("exp", 1, 1),
    builtin("log", 1, 1),
    builtin("isqrt", 1, 1),
    builtin("floor", 1, 1),
    builtin("ceil", 1, 1),
    builtin("trunc", 1, 1),
    builtin("atan2", 2, 2),
    builtin("copysign", 2, 2),
    builtin("pow", 2, 2),
    builtin("fmod", 2, 2),
    builtin("dist", 2, 2),
    builtin("hypot", 1, MAX_ARGUMENTS),
];

pub const CONSTANTS: [(&str, f64); 4] =
    [("pi", consts::PI), ("tau", consts::TAU), ("e", consts::E), ("inf", f64::INFINITY)];
