//! Degrees where radians are wanted, and `atan2` with its arguments swapped.

use super::{Mistake, Mistakes};
use crate::{
    base::math::Vec2,
    studio::{
        trace::{Form, Id, Line, Numbers, Slot},
        xray::{Finding, Shape, scene::Scene},
    },
};
use rustc_hash::FxHashSet;
use std::{
    collections::VecDeque,
    f64::consts::{PI, TAU},
};

const MAX_REMEMBERED: usize = 5_000;
const MAX_SWAPPED_CALLS: usize = 64;
/// A thing goes the wrong way once it is this far off, in radians. At 45° a swap changes nothing.
const MIN_ERROR: f64 = 0.15;

/// A call of `atan2` that got dx first.
struct SwappedCall {
    line: Line,
    from: Vec2,
    /// The way that cos and sin of its result point.
    wrong: Vec2,
}

#[derive(Default)]
pub struct Angles {
    /// The places that hold an angle in degrees, with its value.
    in_degrees: FxHashSet<(Slot, u64)>,
    swapped_calls: VecDeque<SwappedCall>,
}

/// The named numbers that an angle is made of as it is, without being converted.
fn unconverted(numbers: &Numbers, id: Id) -> impl Iterator<Item = Id> {
    numbers.terms(id).into_iter().filter(|term| term.factor.abs() == 1.0).map(|term| term.id)
}

impl Angles {
    pub fn look(&mut self, scene: &Scene, findings: &[Finding], shown: &mut Mistakes) {
        self.look_for_degrees(scene, shown);
        self.look_for_swap(findings, shown);
    }

    fn is_in_degrees(&self, numbers: &Numbers, id: Id, levels: u8) -> bool {
        let is = |id| levels > 0 && self.is_in_degrees(numbers, id, levels - 1);
        match *numbers.form(id) {
            Form::Degrees => true,
            Form::Named(ref named) => {
                self.in_degrees.contains(&(named.slot, numbers.value(id).to_bits()))
                    || named.from.is_some_and(is)
            }
            Form::Negate(a) | Form::Round(a) => is(a),
            Form::Add(a, b) | Form::Subtract(a, b) => is(a) || is(b),
            // `a * 180 / pi`, in either order.
            Form::Multiply(a, b) => {
                [a, b].iter().any(|by| (numbers.value(*by) - 180.0 / PI).abs() < 0.1)
            }
            Form::Divide(a, b) => {
                (numbers.value(b) - PI).abs() < 0.01
                    && matches!(*numbers.form(a), Form::Multiply(x, y) if numbers.value(x) == 180.0 || numbers.value(y) == 180.0)
            }
            _ => false,
        }
    }

    fn look_for_degrees(&mut self, scene: &Scene, shown: &mut Mistakes) {
        let numbers = scene.numbers;
        if self.in_degrees.len() > MAX_REMEMBERED {
            self.in_degrees.clear();
        }
        let key = |id| Some((numbers.named(id)?.slot, numbers.value(id).to_bits()));
        // A picture that is turned by a number shows that the number is in degrees, unless it is tiny.
        let turned = scene.trace.turns.iter().flat_map(|id| unconverted(numbers, *id));
        self.in_degrees.extend(turned.filter(|id| numbers.value(*id).abs() > TAU).filter_map(key));
        let (mut cosine, mut may_have_degrees) = (None, !self.in_degrees.is_empty());
        for id in numbers.ids().filter(|id| !numbers.origin(*id).is_tried) {
            match *numbers.form(id) {
                Form::Degrees | Form::Divide(..) | Form::Multiply(..) => {
                    may_have_degrees |= self.is_in_degrees(numbers, id, 0);
                }
                Form::Named(ref named)
                    if may_have_degrees
                        && named.is_written
                        && self.is_in_degrees(numbers, id, 6) =>
                {
                    self.in_degrees.extend(key(id));
                }
                Form::Cos(angle) | Form::Sin(angle) if !numbers.origin(id).is_library => {
                    let (value, is_cos) =
                        (numbers.value(angle), matches!(numbers.form(id), Form::Cos(_)));
                    // A whole number past a full turn is hardly radians, but `sin(count)` alone may be a wobble.
                    let first = cosine.replace((value, is_cos, numbers.origin(id).line));
                    let partner = first.filter(|first| (first.0, first.1) == (value, !is_cos));
                    let is_whole =
                        value.fract() == 0.0 && value.abs() > TAU && !is_scaled(numbers, angle);
                    // One of the two has been mended, which shows what the other was given.
                    let other = first.filter(|first| first.1 != is_cos);
                    let is_unconverted = |degrees: f64, radians: f64| {
                        degrees.abs() > TAU && (degrees.to_radians() - radians).abs() < 1e-9
                    };
                    let first_is_wrong = other.filter(|first| is_unconverted(first.0, value));
                    if let Some((.., line)) = partner.filter(|_| is_whole).or(first_is_wrong) {
                        shown.push((Mistake::Degrees, line));
                    } else if other.is_some_and(|first| is_unconverted(value, first.0))
                        || value != 0.0 && self.is_in_degrees(numbers, angle, 6)
                    {
                        shown.push((Mistake::Degrees, numbers.origin(id).line));
                    }
                }
                _ => {}
            }
        }
    }

    fn look_for_swap(&mut self, findings: &[Finding], shown: &mut Mistakes) {
        for finding in findings {
            match finding.shape {
                Shape::Direction { from, to, result, is_in_degrees, is_swapped: true } => {
                    let wrong =
                        Vec2::polar(1.0, if is_in_degrees { result.to_radians() } else { result });
                    if (to - from).unit().is_some_and(|right| (right - wrong).length() > MIN_ERROR)
                    {
                        self.swapped_calls
                            .drain(..self.swapped_calls.len().saturating_sub(MAX_SWAPPED_CALLS));
                        self.swapped_calls.push_back(SwappedCall {
                            line: finding.origin.line,
                            from,
                            wrong,
                        });
                    }
                }
                Shape::Step { from, to, .. } if let Some(way) = (to - from).unit() => {
                    let is_followed = |call: &&SwappedCall| {
                        (call.wrong - way).length() < 1e-6 && (call.from - from).length() < 80.0
                    };
                    shown.extend(
                        self.swapped_calls
                            .iter()
                            .find(is_followed)
                            .map(|call| (Mistake::Swapped, call.line)),
                    );
                }
                _ => {}
            }
        }
    }
}

/// Whether an angle was multiplied by something, or added up in fractions, and is whole by chance.
fn is_scaled(numbers: &Numbers, angle: Id) -> bool {
    let is_product = |id| match *numbers.form(id) {
        Form::Multiply(a, b) => numbers.value(a).fract() != 0.0 || numbers.value(b).fract() != 0.0,
        Form::Divide(..) => true,
        _ => false,
    };
    numbers.find(angle, |id| is_product(id) || numbers.value(id).fract() != 0.0).is_some()
}
