//! Tells which coordinate of which thing a number is.

use super::scene::Scene;
use crate::studio::trace::{Axis, Form, Id, Named, Term, Terms};

/// One coordinate of one thing, with anything that was added to it.
#[derive(Clone, Default)]
pub struct Side {
    pub value: f64,
    pub terms: Terms,
}

impl Side {
    pub fn plus(mut self, other: &Self) -> Self {
        self.value += other.value;
        self.include(other);
        self
    }

    pub fn include(&mut self, other: &Self) {
        for term in &other.terms {
            if self.terms.iter().all(|own| own.id != term.id) {
                self.terms.push(*term);
            }
        }
    }
}

impl Scene<'_> {
    pub fn side(&self, id: Id) -> Side {
        Side { value: self.numbers.value(id), terms: self.numbers.terms(id) }
    }

    fn names<'s>(&'s self, side: &'s Side) -> impl DoubleEndedIterator<Item = &'s Named> + Clone {
        side.terms
            .iter()
            .filter_map(|term| self.numbers.named(term.id))
            .filter(|named| !named.is_size())
    }

    /// How it was drawn counts first, and then its name where it is kept, before that of any copy.
    pub fn axis(&self, side: &Side) -> Option<Axis> {
        let drawn = side.terms.iter().find_map(|term| self.drawn_axis(term.id));
        let named =
            |term: &Term| self.numbers.named(term.id).filter(|named| !named.is_size())?.axis;
        // Turning a point mixes a share of its y into its x, so what is there in full comes first.
        let mut whole = side.terms.iter().rev().filter(|term| term.factor.abs() == 1.0);
        drawn.or_else(|| whole.find_map(named)).or_else(|| side.terms.iter().rev().find_map(named))
    }

    /// Whether it is made of nothing but numbers and names in capitals.
    pub fn is_constant(&self, side: &Side) -> bool {
        self.names(side).all(|named| named.label.as_ref().is_some_and(|label| label.is_constant))
    }

    pub fn is_position(&self, side: &Side) -> bool {
        self.axis(side).is_some()
    }

    /// The two sides of a difference: what is subtracted from, and what is subtracted.
    pub fn difference(&self, id: Id) -> Option<[Side; 2]> {
        self.split(id, 6)
    }

    /// The same, where both sides are positions.
    pub fn difference_of_positions(&self, id: Id) -> Option<[Side; 2]> {
        self.difference(id).filter(|sides| sides.iter().all(|side| self.is_position(side)))
    }

    fn split(&self, id: Id, levels: u8) -> Option<[Side; 2]> {
        let (numbers, levels) = (self.numbers, levels.checked_sub(1)?);
        // In `ax - bx + 16`, the 16 belongs with one of the two positions.
        let inner = |a, more: &Side| {
            let sides = self.split(a, levels).filter(|_| !self.is_position(more))?;
            sides.iter().all(|side| self.is_position(side)).then_some(sides)
        };
        match *numbers.form(numbers.bare(id)) {
            Form::Subtract(a, b) => {
                let more = self.side(b);
                Some(inner(a, &more).map_or_else(
                    || [self.side(a), more.clone()],
                    |[to, from]| [to, from.plus(&more)],
                ))
            }
            Form::Add(a, b) => {
                let more = self.side(b);
                inner(a, &more).map(|[to, from]| [to.plus(&more), from])
            }
            Form::Negate(a) => self.split(a, levels).map(|[to, from]| [from, to]),
            Form::Multiply(a, b) | Form::Multiply(b, a) if numbers.value(b) == -1.0 => {
                self.split(a, levels).map(|[to, from]| [from, to])
            }
            Form::Abs(a) => self.split(a, levels),
            _ => None,
        }
    }

    fn share_owner(&self, a: &Side, b: &Side) -> bool {
        let owners =
            |side| self.names(side).filter(|named| named.axis.is_some()).filter_map(Named::owner);
        owners(a).any(|owner| owners(b).any(|other| other == owner))
    }

    /// How surely two numbers of one axis are edges of the same thing. It is 0 if they are not.
    pub fn same_thing_score(&self, a: &Side, b: &Side) -> u32 {
        let is_own = |id| {
            self.drawn_axis(id).is_some()
                || self.numbers.named(id).is_some_and(|named| named.axis.is_some())
        };
        if a.terms
            .iter()
            .any(|term| is_own(term.id) && b.terms.iter().any(|other| other.id == term.id))
        {
            4
        } else if self.share_owner(a, b) {
            2
        } else {
            u32::from([a, b].iter().all(|side| !self.is_position(side) || self.is_constant(side)))
        }
    }

    /// How surely an x and a y are those of the same thing.
    pub fn pairing_score(&self, x: &Side, y: &Side) -> u32 {
        let drawn = |side: &'_ Side| {
            side.terms
                .clone()
                .into_iter()
                .flat_map(|term| self.drawn_with(term.id))
                .map(|(index, _)| *index)
        };
        let stems = |side| {
            self.names(side)
                .filter_map(|named| named.label.as_ref())
                .filter(|label| label.axis.is_some())
        };
        let is_drawn_together = drawn(x).any(|index| drawn(y).any(|other| other == index));
        let is_named_alike = stems(x).any(|label| {
            stems(y).any(|other| other.stem == label.stem && other.axis != label.axis)
        });
        let are_fixed = !self.is_position(x) && !self.is_position(y);
        8 * u32::from(is_drawn_together)
            + 3 * u32::from(self.share_owner(x, y))
            + 2 * u32::from(is_named_alike)
            + u32::from(are_fixed)
    }

    /// Whether the first x goes with the second y. `None` if nothing tells.
    pub fn is_crossed(&self, xs: [&Side; 2], ys: [&Side; 2]) -> Option<bool> {
        let straight = self.pairing_score(xs[0], ys[0]) + self.pairing_score(xs[1], ys[1]);
        let crossed = self.pairing_score(xs[0], ys[1]) + self.pairing_score(xs[1], ys[0]);
        (straight != crossed).then_some(crossed > straight)
    }

    /// Whether of two differences, which should be across and then down, the first is down.
    pub fn is_down_first(&self, first: &[Side; 2], second: &[Side; 2]) -> bool {
        let axis = |sides: &[Side; 2]| sides.iter().find_map(|side| self.axis(side));
        matches!(
            (axis(first), axis(second)),
            (Some(Axis::Y), Some(Axis::X) | None) | (None, Some(Axis::X))
        )
    }
}
