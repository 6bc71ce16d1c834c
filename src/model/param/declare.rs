//! How a lesson declares its parameters: numbers, points and choices.

use crate::base::{
    quantity::{Key, Quantity, Role, Unit},
    text::Lang,
};

/// What changing a parameter in mid-run means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A setting of the program, such as a speed. Against a ghost it applies to the whole run.
    Tunes,
    /// The player's input, such as a target. It is recorded and replayed like a key press.
    Steers,
    /// Where a moving thing starts; setting it puts the thing there.
    Places,
}

/// A parameter's key, packed into one integer. Plots look parameters up thousands of times a frame,
/// and comparing strings there would be a large part of the frame's cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tag(u128);

impl Tag {
    pub const fn of(key: Key) -> Self {
        let mut bytes = [0; 16];
        // Fails to compile for a key longer than 16 bytes.
        bytes.split_at_mut(key.len()).0.copy_from_slice(key.as_bytes());
        Self(u128::from_le_bytes(bytes))
    }
}

/// The declaration of a numeric parameter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub(super) tag: Tag,
    pub quantity: Quantity,
    pub default: f64,
    /// The range that the slider covers.
    pub slider: (f64, f64),
    /// The distance between the slider's notches.
    pub step: f64,
    /// The range of valid values, which may be wider than the slider's.
    pub accepted: (f64, f64),
    /// Whether the low end of `accepted` is excluded.
    pub above_low: bool,
    pub effect: Effect,
    /// Whether tilting the device sets the value, in a step that shows its slider.
    pub follows_tilt: bool,
}

impl Number {
    pub const fn new(quantity: Quantity, default: f64, accepted: (f64, f64)) -> Self {
        let (tag, effect) = (Tag::of(quantity.key), Effect::Tunes);
        Self {
            tag,
            quantity,
            default,
            slider: accepted,
            step: 1.0,
            accepted,
            above_low: false,
            effect,
            follows_tilt: false,
        }
    }

    pub const fn position(key: Key, role: Role, default: f64) -> Self {
        Self::new(Quantity::pixels(key, role), default, (-100_000.0, 100_000.0)).steering()
    }

    pub const fn size(key: Key, role: Role, default: f64) -> Self {
        Self::new(Quantity::pixels(key, role), default, (0.0, 10_000.0))
    }

    pub const fn speed(key: Key, role: Role, default: f64) -> Self {
        Self::new(Quantity::new(key, role, Unit::PixelsPerFrame), default, (0.0, 100.0))
    }

    pub const fn velocity(key: Key, role: Role, default: f64) -> Self {
        Self { accepted: (-100.0, 100.0), ..Self::speed(key, role, default) }
    }

    pub const fn slider(self, low: f64, high: f64, step: f64) -> Self {
        Self { slider: (low, high), step, ..self }
    }

    /// Sets the symbol that stands for the parameter in formulas.
    pub const fn written(self, symbol: &'static str) -> Self {
        Self { quantity: self.quantity.written(symbol), ..self }
    }

    pub const fn above_zero(self) -> Self {
        Self { above_low: true, ..self }
    }

    pub const fn steering(self) -> Self {
        Self { effect: Effect::Steers, ..self }
    }

    pub const fn tilting(self) -> Self {
        Self { follows_tilt: true, ..self.steering() }
    }

    pub const fn placing(self) -> Self {
        Self { effect: Effect::Places, ..self }
    }

    pub const fn param(self) -> Param {
        Param::Number(self)
    }

    pub const fn key(&self) -> Key {
        self.quantity.key
    }

    pub fn accepts(&self, value: f64) -> bool {
        let (low, high) = self.accepted;
        (low..=high).contains(&value) && !(self.above_low && value == low)
    }
}

/// Two parameters that make a position, and so a draggable handle.
#[derive(Clone, Copy, Debug)]
pub struct Point(pub Number, pub Number);

/// A parameter that is one of a few named options. The first is the default.
#[derive(Clone, Copy, Debug)]
pub struct Choice<T: 'static> {
    pub(super) tag: Tag,
    key: Key,
    names: &'static [&'static str],
    pub(super) options: &'static [T],
}

impl<T> Choice<T> {
    pub const fn new(key: Key, names: &'static [&'static str], options: &'static [T]) -> Self {
        assert!(names.len() == options.len());
        Self { tag: Tag::of(key), key, names, options }
    }

    pub const fn param(&self) -> Param {
        Param::Choice { key: self.key, names: self.names }
    }
}

impl Choice<bool> {
    pub const fn switch(key: Key, default: bool) -> Self {
        if default {
            Self::new(key, &["on", "off"], &[true, false])
        } else {
            Self::new(key, &["off", "on"], &[false, true])
        }
    }
}

/// A parameter of either kind, as a lesson lists it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Param {
    Number(Number),
    Choice { key: Key, names: &'static [&'static str] },
}

impl Param {
    pub fn key(&self) -> Key {
        match self {
            Self::Number(number) => number.key(),
            Self::Choice { key, .. } => key,
        }
    }

    pub fn effect(&self) -> Effect {
        match self {
            Self::Number(number) => number.effect,
            Self::Choice { .. } => Effect::Tunes,
        }
    }

    /// Describes the valid values to the user.
    pub fn allowed(&self, lang: Lang) -> String {
        match self {
            Self::Number(Number { accepted: (low, high), above_low, .. }) => lang.format(
                if *above_low { "allowed-above" } else { "allowed-range" },
                &[("low", &low.to_string()), ("high", &high.to_string())],
            ),
            Self::Choice { names, .. } => {
                lang.format("allowed-choice", &[("names", &names.join(", "))])
            }
        }
    }
}
