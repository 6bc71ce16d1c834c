//! Follows numbers through operators, and through the natives of `math` and of vectors.

use super::{
    Angle, Form, Id, Recorder,
    flow::{Operand, Pending},
    slots::Parts,
};
use crate::{
    python::{
        data::{Operator, Value},
        machine::Machine,
    },
    studio::geometry::vector_numbers,
};

impl Recorder {
    pub(super) fn sum(&mut self, a: Id, b: Id) -> Id {
        self.number(self.value(a) + self.value(b), Form::Add(a, b))
    }

    fn difference(&mut self, a: Id, b: Id) -> Id {
        self.number(self.value(a) - self.value(b), Form::Subtract(a, b))
    }

    fn length(&mut self, [x, y]: [Id; 2]) -> Id {
        self.number(libm::hypot(self.value(x), self.value(y)), Form::Hypot(x, y))
    }

    fn squared_length(&mut self, parts: [Id; 2]) -> Id {
        let [x, y] = parts.map(|part| self.number(self.value(part).powi(2), Form::Square(part)));
        self.sum(x, y)
    }

    /// Whether two numbers are the same calculation, as both sides of `(a - b) * (a - b)` are.
    fn is_repeat(&self, a: Id, b: Id) -> bool {
        let numbers = &self.trace.numbers;
        let is_sum =
            |id| matches!(numbers.form(numbers.bare(id)), Form::Subtract(..) | Form::Add(..));
        a == b || self.value(a) == self.value(b) && is_sum(a) && is_sum(b)
    }

    fn operate(&mut self, operator: Operator, [a, b]: [Id; 2], value: f64) -> Id {
        let form = match operator {
            Operator::Add => Form::Add(a, b),
            Operator::Subtract => Form::Subtract(a, b),
            Operator::Multiply if self.is_repeat(a, b) => Form::Square(a),
            Operator::Multiply => Form::Multiply(a, b),
            Operator::Divide => Form::Divide(a, b),
            Operator::FloorDivide => Form::Round(self.number(value, Form::Divide(a, b))),
            Operator::Power if self.value(b) == 2.0 => Form::Square(a),
            Operator::Power if self.value(b) == 0.5 => Form::Root(a),
            // What wraps round the screen is still the same position.
            Operator::Remainder if self.value(b) >= 100.0 => return self.shifted(a, value),
            _ => Form::Unknown,
        };
        self.number(value, form)
    }

    pub(super) fn calculate(
        &mut self,
        machine: &Machine,
        operator: Operator,
        pending: &Pending,
        result: Value,
    ) -> Option<Id> {
        let [a, b] = [pending.operands[0], pending.operands[1]];
        if let (Some(a), Some(b), Some(value)) = (a.id, b.id, result.as_number()) {
            return Some(self.operate(operator, [a, b], value));
        }
        let values = vector_numbers(machine, result)?;
        let left = pending.before.clone().or_else(|| self.pair(machine, a))?;
        let right = self.pair(machine, b)?;
        let [x, y] =
            [0, 1].map(|axis| self.operate(operator, [left[axis], right[axis]], values[axis]));
        self.set_vector(machine, result, result == a.value, [x, y]);
        None
    }

    pub(super) fn negate(&mut self, machine: &Machine, of: Operand, result: Value) -> Option<Id> {
        if let Some((id, value)) = of.id.zip(result.as_number()) {
            return Some(self.number(value, Form::Negate(id)));
        }
        let parts = self.pair(machine, of)?;
        self.fill(machine, result, |this, axis, value| {
            Some(this.number(value, Form::Negate(*parts.get(axis)?)))
        });
        None
    }

    /// The two numbers of a vector or a pair, or one number twice.
    fn pair(&mut self, machine: &Machine, operand: Operand) -> Option<Parts> {
        let twice = operand.id.map(|id| Parts::from_slice(&[id, id]));
        twice.or_else(|| self.parts(machine, operand.value)).filter(|parts| parts.len() == 2)
    }

    fn set_vector(&mut self, machine: &Machine, vector: Value, is_in_place: bool, parts: [Id; 2]) {
        if is_in_place {
            (0..2).for_each(|axis| self.store_part(machine, vector, axis, parts[axis]));
        } else {
            self.fill(machine, vector, |_, axis, _| parts.get(axis).copied());
        }
    }

    fn note_angle(&mut self, arguments: [Id; 2], result: f64, is_in_degrees: bool) {
        self.trace.angles.push(Angle { origin: self.origin, arguments, result, is_in_degrees });
    }

    /// The result of a native that takes numbers, if it is one of those that are followed.
    pub(super) fn call_math(&mut self, name: &str, operands: &[Operand], value: f64) -> Option<Id> {
        let (a, b) = (operands.first()?.id?, operands.get(1).and_then(|second| second.id));
        let form = match (name, b) {
            ("int" | "round" | "floor" | "ceil" | "trunc", _) => Form::Round(a),
            ("abs" | "fabs", _) => Form::Abs(a),
            ("sqrt", _) => Form::Root(a),
            ("cos", _) => Form::Cos(a),
            ("sin", _) => Form::Sin(a),
            ("degrees", _) => Form::Degrees,
            ("radians", _) => Form::Unknown,
            ("hypot", Some(b)) => Form::Hypot(a, b),
            ("pow", Some(b)) => return Some(self.operate(Operator::Power, [a, b], value)),
            ("atan2", Some(b)) => {
                // The one library call that comes here is `Actor.angle_to`, which gives degrees.
                let is_library = self.origin.is_library;
                self.note_angle(
                    [a, b],
                    if is_library { value.to_degrees() } else { value },
                    is_library,
                );
                Form::Unknown
            }
            ("atan", _) => {
                let numbers = &self.trace.numbers;
                if let Form::Divide(y, x) = *numbers.form(numbers.bare(a)) {
                    self.note_angle([y, x], value, false);
                }
                Form::Unknown
            }
            _ => return None,
        };
        Some(self.number(value, form))
    }

    /// The same for a native whose first argument is a pair of numbers, or was before it ran.
    pub(super) fn call_vector(
        &mut self,
        machine: &Machine,
        name: &str,
        pending: &Pending,
        result: Value,
    ) -> Option<Id> {
        let (own, second) = (*pending.operands.first()?, pending.operands.get(1).copied());
        let parts = pending.before.clone().or_else(|| self.parts(machine, own.value))?;
        let &[x, y] = &parts[..] else { return None };
        let other = second.and_then(|second| self.pair(machine, second));
        let apart = |this: &mut Self| {
            other.as_ref().map(|to| [this.difference(to[0], x), this.difference(to[1], y)])
        };
        let id = match name {
            "length" | "magnitude" => self.length([x, y]),
            "length_squared" | "magnitude_squared" => self.squared_length([x, y]),
            "distance_to" | "dist" => apart(self).map(|apart| self.length(apart))?,
            "distance_squared_to" => apart(self).map(|apart| self.squared_length(apart))?,
            "angle_to" => {
                let (to, degrees) = (other?, result.as_number()?);
                self.note_angle([y, x], degrees, true);
                self.note_angle([to[1], to[0]], degrees, true);
                self.number(degrees, Form::Degrees)
            }
            "as_polar" => {
                let degrees = machine.as_sequence(result)?.get(1)?.as_number()?;
                self.note_angle([y, x], degrees, true);
                let polar = [self.length([x, y]), self.number(degrees, Form::Degrees)];
                self.set_vector(machine, result, false, polar);
                return None;
            }
            "normalize" | "normalize_ip" | "scale_to_length" => {
                let made = if name == "normalize" { result } else { own.value };
                let (length, values) = (self.length([x, y]), vector_numbers(machine, made)?);
                let unit =
                    [0, 1].map(|axis| self.number(values[axis], Form::Divide(parts[axis], length)));
                self.set_vector(machine, made, false, unit);
                return None;
            }
            "move_towards" | "move_towards_ip" | "lerp" => {
                let made = if name == "move_towards_ip" { own.value } else { result };
                let values = vector_numbers(machine, made)?;
                let moved = [0, 1].map(|axis| self.shifted(parts[axis], values[axis]));
                self.set_vector(machine, made, made == own.value, moved);
                return None;
            }
            _ => return None,
        };
        Some(self.shifted(id, result.as_number()?))
    }
}
