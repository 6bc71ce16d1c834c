//! Every number of a frame, with the numbers that it was worked out from.

use super::{Axis, Label, Origin};
use crate::python::data::{Name, Ref, Value};
use smallvec::SmallVec;
use std::rc::Rc;

/// A sum is followed through this many numbers at most.
const MAX_VISITS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(u32);

/// A place that holds a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Global(u32),
    /// A register, counted from the outermost call's first.
    Local(u32),
    Field(Ref, Name),
    /// An item of a collection, or a part of a `Rect` or a vector.
    Item(Ref, Value),
}

/// A number as a variable, an attribute or an item holds it.
#[derive(Clone, Debug)]
pub struct Named {
    pub slot: Slot,
    pub label: Option<Rc<Label>>,
    /// The axis that its name or its position suggests. A size has none.
    pub axis: Option<Axis>,
    /// `None` if it was there before the frame began.
    pub from: Option<Id>,
    pub is_written: bool,
    /// The number that it replaced, if it is that plus something.
    pub old: Option<Id>,
}

impl Named {
    /// The object that it describes. A list of every enemy's x describes no one thing.
    pub fn owner(&self) -> Option<Ref> {
        match self.slot {
            Slot::Item(..) if self.label.as_ref().is_some_and(|label| label.is_column) => None,
            Slot::Field(owner, _) | Slot::Item(owner, _) => Some(owner),
            Slot::Global(_) | Slot::Local(_) => None,
        }
    }

    pub fn is_size(&self) -> bool {
        self.label.as_ref().is_some_and(|label| label.is_size)
    }
}

#[derive(Clone, Debug)]
pub enum Form {
    /// It is written in the code.
    Literal,
    /// It came from something that is not followed, such as `random`.
    Unknown,
    Named(Named),
    Add(Id, Id),
    Subtract(Id, Id),
    Multiply(Id, Id),
    Divide(Id, Id),
    Negate(Id),
    Abs(Id),
    /// Rounded in any way.
    Round(Id),
    Square(Id),
    Root(Id),
    Hypot(Id, Id),
    Cos(Id),
    Sin(Id),
    /// An angle that was found or converted in degrees.
    Degrees,
}

struct Number {
    value: f64,
    form: Form,
    origin: Origin,
}

/// A named number that is part of a sum, and what it is multiplied by there.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub id: Id,
    pub factor: f64,
}

pub type Terms = SmallVec<[Term; 6]>;

#[derive(Default)]
pub struct Numbers(Vec<Number>);

impl Numbers {
    pub(super) fn add(&mut self, value: f64, form: Form, origin: Origin) -> Id {
        self.0.push(Number { value, form, origin });
        Id(self.0.len() as u32 - 1)
    }

    pub(super) fn with_capacity(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        (0..self.0.len() as u32).map(Id)
    }

    pub fn value(&self, id: Id) -> f64 {
        self.0[id.0 as usize].value
    }

    pub fn form(&self, id: Id) -> &Form {
        &self.0[id.0 as usize].form
    }

    pub fn origin(&self, id: Id) -> Origin {
        self.0[id.0 as usize].origin
    }

    pub fn named(&self, id: Id) -> Option<&Named> {
        if let Form::Named(named) = self.form(id) { Some(named) } else { None }
    }

    /// The calculation behind a number, past the names that it was kept under and any rounding.
    /// A position that has just moved is not looked into.
    pub fn bare(&self, mut id: Id) -> Id {
        for _ in 0..MAX_VISITS {
            match *self.form(id) {
                Form::Named(Named { from: Some(inner), old: None, .. }) | Form::Round(inner) => {
                    id = inner;
                }
                _ => break,
            }
        }
        id
    }

    /// The named numbers that `id` is a sum of, at every level, with the outermost first. Of a
    /// position that has just moved, only the old position counts, and not the move.
    pub fn terms(&self, id: Id) -> Terms {
        self.terms_down_to(id, &[])
    }

    /// The same, without what the numbers in some slots were worked out from.
    pub fn terms_down_to(&self, id: Id, last: &[Slot]) -> Terms {
        let mut terms = Terms::new();
        self.collect(id, 1.0, last, &mut terms, &mut { MAX_VISITS });
        terms.retain(|term| term.factor != 0.0);
        terms
    }

    fn collect(&self, id: Id, factor: f64, last: &[Slot], terms: &mut Terms, visits: &mut u32) {
        let Some(left) = visits.checked_sub(1) else { return };
        *visits = left;
        if let Form::Named(named) = self.form(id) {
            match terms.iter_mut().find(|term| term.id == id) {
                Some(term) => term.factor += factor,
                None => terms.push(Term { id, factor }),
            }
            if last.contains(&named.slot) {
                return;
            }
        }
        let mut add = |id, by: f64| self.collect(id, factor * by, last, terms, visits);
        match *self.form(id) {
            Form::Named(Named { old: Some(inner), .. } | Named { from: Some(inner), .. })
            | Form::Round(inner) => add(inner, 1.0),
            Form::Negate(inner) => add(inner, -1.0),
            Form::Add(a, b) => [a, b].into_iter().for_each(|each| add(each, 1.0)),
            Form::Subtract(a, b) => {
                add(a, 1.0);
                add(b, -1.0);
            }
            Form::Multiply(a, b) => {
                add(a, self.value(b));
                add(b, self.value(a));
            }
            Form::Divide(a, b) => add(a, 1.0 / self.value(b)),
            _ => {}
        }
    }

    /// The number that `is_wanted` among those that were added up to make `id`. In
    /// `x + (tx - x) / d`, only the first x is one.
    pub fn addend(&self, id: Id, is_wanted: &impl Fn(Id) -> bool, levels: u8) -> Option<Id> {
        let inside = |id| self.addend(id, is_wanted, levels.checked_sub(1)?);
        match *self.form(id) {
            _ if is_wanted(id) => Some(id),
            Form::Named(Named { old: Some(a), .. } | Named { from: Some(a), .. })
            | Form::Round(a)
            | Form::Subtract(a, _) => inside(a),
            Form::Add(a, b) => inside(a).or_else(|| inside(b)),
            _ => None,
        }
    }

    /// The first number that `is_wanted` among `id` and those that it was worked out from, by sums,
    /// products and names.
    pub fn find(&self, id: Id, is_wanted: impl Fn(Id) -> bool) -> Option<Id> {
        let mut waiting = SmallVec::<[Id; 16]>::from_slice(&[id]);
        for _ in 0..MAX_VISITS {
            let id = waiting.pop()?;
            if is_wanted(id) {
                return Some(id);
            }
            match *self.form(id) {
                Form::Named(Named { from: Some(a), .. }) | Form::Negate(a) | Form::Round(a) => {
                    waiting.push(a);
                }
                Form::Add(a, b)
                | Form::Subtract(a, b)
                | Form::Multiply(a, b)
                | Form::Divide(a, b) => {
                    waiting.extend([b, a]);
                }
                _ => {}
            }
        }
        None
    }
}
