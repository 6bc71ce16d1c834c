//! Truth, equality and order.

use super::{
    Machine,
    errors::{Result, error, type_error},
};
use crate::python::data::{Comparison, Heap, Name, Object, Part, Range, Value, class, name};
use std::cmp::Ordering;

/// How deep containers may nest when they are compared, hashed or printed. These recurse in Rust, on
/// a stack that may be as small as 1 MB.
pub(super) const MAX_NESTING: usize = 100;

pub(super) fn check_nesting(depth: usize, doing: &str) -> Result<()> {
    if depth > MAX_NESTING {
        let message = format!("maximum recursion depth exceeded {doing}");
        return Err(error(class::RECURSION_ERROR, message));
    }
    Ok(())
}

fn method_name(comparison: Comparison) -> Name {
    match comparison {
        Comparison::Less => name::LT,
        Comparison::LessOrEqual => name::LE,
        Comparison::Equal => name::EQ,
        Comparison::NotEqual => name::NE,
        Comparison::Greater => name::GT,
        Comparison::GreaterOrEqual => name::GE,
    }
}

/// The truth of a value, if finding it takes no special method.
#[inline(always)]
pub fn plain_truth(heap: &Heap, value: Value) -> Option<bool> {
    if let Some(flag) = value.as_bool() {
        return Some(flag);
    }
    Some(match heap.get(value) {
        None => value.as_number().map_or(value != Value::NONE, |number| number != 0.0),
        Some(Object::List(items)) => !items.is_empty(),
        Some(Object::Tuple(items)) => !items.is_empty(),
        Some(Object::Str(text)) => !text.text.is_empty(),
        Some(Object::Dict(table) | Object::Set(table)) => !table.is_empty(),
        Some(_) => return None,
    })
}

/// Whether two values are equal, if they are numbers, short strings or `None`.
#[inline(always)]
pub(super) fn plain_equality(heap: &Heap, a: Value, b: Value) -> Option<bool> {
    const SHORT: usize = 64;
    if let Some((a, b)) = a.as_number().zip(b.as_number()) {
        return Some(a == b);
    }
    let is_simple = |value: Value| value == Value::NONE || value.as_number().is_some();
    match (heap.get(a), heap.get(b)) {
        (Some(Object::Str(first)), Some(Object::Str(second))) if first.text.len() < SHORT => {
            Some(a == b || first.has_text_of(second))
        }
        (Some(Object::Str(_)), None) | (None, Some(Object::Str(_))) => Some(false),
        (None, None) if is_simple(a) && is_simple(b) => Some(a == b),
        (None, None) => a.as_bool().zip(b.as_bool()).map(|(a, b)| a == b),
        _ => None,
    }
}

impl Machine {
    #[inline]
    pub fn is_true(&mut self, value: Value) -> Result<bool> {
        match plain_truth(&self.heap, value) {
            Some(truth) => Ok(truth),
            None => self.object_truth(value),
        }
    }

    fn object_truth(&mut self, value: Value) -> Result<bool> {
        if let Some(truth) = self.call_special(value, name::BOOL, &[])? {
            return truth.as_bool().ok_or_else(|| {
                let found = self.heap.type_name(truth);
                type_error(format!("__bool__ should return bool, returned {found}"))
            });
        }
        if self.as_number(value).is_some() {
            return Ok(plain_truth(&self.heap, self.heap.inner(value)).unwrap_or(true));
        }
        match self.length_if_any(value)? {
            Some(length) => Ok(length > 0),
            None => Ok(plain_truth(&self.heap, self.heap.inner(value)).unwrap_or(true)),
        }
    }

    /// Equality as containers use it, by which an object is always equal to itself.
    #[inline]
    pub fn equal(&mut self, a: Value, b: Value) -> Result<bool> {
        self.equal_within(a, b, 0)
    }

    #[inline]
    fn equal_within(&mut self, a: Value, b: Value, depth: usize) -> Result<bool> {
        if a == b {
            return Ok(true);
        }
        if let Some(is_equal) = plain_equality(&self.heap, a, b) {
            return Ok(is_equal);
        }
        let result = self.compare_within(Comparison::Equal, a, b, depth)?;
        self.is_true(result)
    }

    /// Whether `a < b` or the like is true.
    pub fn holds(&mut self, comparison: Comparison, a: Value, b: Value) -> Result<bool> {
        let result = self.compare(comparison, a, b)?;
        self.is_true(result)
    }

    /// The value of `a < b` or the like, which a special method can make anything.
    pub fn compare(&mut self, comparison: Comparison, a: Value, b: Value) -> Result<Value> {
        self.compare_within(comparison, a, b, 0)
    }

    fn compare_within(
        &mut self,
        comparison: Comparison,
        a: Value,
        b: Value,
        depth: usize,
    ) -> Result<Value> {
        check_nesting(depth + self.nesting, "in comparison")?;
        self.spend(4)?;
        let (first, second) = (self.heap.class_of(a), self.heap.class_of(b));
        if !class::is_core(first) || !class::is_core(second) {
            let mut tries = [(a, comparison, b), (b, comparison.mirrored(), a)];
            if first != second && self.heap.is_subclass(second, first) {
                tries.reverse();
            }
            for (receiver, comparison, other) in tries {
                if let Some(result) = self.special_comparison(comparison, receiver, other)? {
                    return Ok(result);
                }
                // A method that is inherited from a built-in class comes before the other's own.
                let bases = [a, b].map(|each| self.heap.class_of(self.heap.inner(each)));
                if bases[0] == bases[1]
                    && class::is_core(bases[0])
                    && self.special(receiver, method_name(comparison)).is_none()
                {
                    break;
                }
            }
        }
        // A subclass's methods hide the built-in ones, even if they return `NotImplemented`.
        let is_hidden = self.special(a, method_name(comparison)).is_some()
            && self.special(b, method_name(comparison.mirrored())).is_some();
        match if is_hidden { None } else { self.built_in_comparison(comparison, a, b, depth)? } {
            Some(holds) => Ok(holds.into()),
            None if comparison.is_equality() => {
                Ok(comparison.holds((a == b).then_some(Ordering::Equal)).into())
            }
            None => Err(type_error(format!(
                "'{}' not supported between instances of '{}' and '{}'",
                comparison.sign(),
                self.heap.type_name(a),
                self.heap.type_name(b)
            ))),
        }
    }

    fn special_comparison(
        &mut self,
        comparison: Comparison,
        a: Value,
        b: Value,
    ) -> Result<Option<Value>> {
        let result = self.try_special(a, method_name(comparison), b)?;
        if comparison == Comparison::NotEqual
            && self.special(a, name::NE).is_none()
            && let Some(is_equal) = self.try_special(a, name::EQ, b)?
        {
            return Ok(Some((!self.is_true(is_equal)?).into()));
        }
        Ok(result)
    }

    /// What built-in values give, with no special method of a subclass. `None` if they have no order.
    pub fn built_in_comparison(
        &mut self,
        comparison: Comparison,
        a: Value,
        b: Value,
        depth: usize,
    ) -> Result<Option<bool>> {
        if let Some((a, b)) = self.as_number(a).zip(self.as_number(b)) {
            return Ok(Some(comparison.holds(a.order(b))));
        }
        let is_set = |object: &Object| {
            matches!(
                object,
                Object::Set(_) | Object::FrozenSet(_) | Object::View(_, Part::Keys | Part::Items)
            )
        };
        let Some((first, second)) = self.object(a).zip(self.object(b)) else { return Ok(None) };
        let (order, work) = match (first, second) {
            (Object::Str(a), Object::Str(b)) => (Some(a.text.cmp(&b.text)), a.text.len() / 16),
            (Object::Bytes(a), Object::Bytes(b)) => (Some(a.cmp(b)), a.len() / 16),
            (Object::List(_), Object::List(_)) | (Object::Tuple(_), Object::Tuple(_)) => {
                return self.compare_sequences(comparison, a, b, depth).map(Some);
            }
            (&Object::Slice(a), &Object::Slice(b)) => {
                let [a, b] = [a, b].map(|parts| self.heap.new_tuple(&parts));
                return self.compare_sequences(comparison, a, b, depth).map(Some);
            }
            _ if is_set(first) && is_set(second) => {
                (self.among_keys(depth, |machine| machine.set_order(a, b))?, 0)
            }
            _ if !comparison.is_equality() => return Ok(None),
            (Object::Dict(_), Object::Dict(_)) => {
                let is_equal = self.among_keys(depth, |machine| machine.are_dicts_equal(a, b))?;
                (is_equal.then_some(Ordering::Equal), 0)
            }
            (Object::Range(a), Object::Range(b)) => {
                let normalised = |range: &Range| match range.length() {
                    0 => (0, 0, 0),
                    1 => (1, range.start, 0),
                    length => (length, range.start, range.step),
                };
                ((normalised(a) == normalised(b)).then_some(Ordering::Equal), 0)
            }
            (Object::Method { .. }, Object::Method { .. }) => {
                ((first == second).then_some(Ordering::Equal), 0)
            }
            _ => return Ok(None),
        };
        self.spend(work)?;
        Ok(Some(comparison.holds(order)))
    }

    /// The first items that differ decide the comparison, or else the lengths do.
    fn compare_sequences(
        &mut self,
        comparison: Comparison,
        a: Value,
        b: Value,
        depth: usize,
    ) -> Result<bool> {
        let lengths = [a, b].map(|each| self.as_sequence(each).map_or(0, <[Value]>::len));
        if comparison.is_equality() && lengths[0] != lengths[1] {
            return Ok(comparison.holds(None));
        }
        let asked = self.answer_index;
        for index in 0.. {
            if self.has_asked_much(asked) {
                let (sign, rest) = (self.heap.new_str(comparison.sign()), index.into());
                let (a, b) = (self.heap.inner(a), self.heap.inner(b));
                let result = self.call_prelude("compare_from", &[a, sign, b, rest])?;
                return self.is_true(result);
            }
            let item = |sequence| self.as_sequence(sequence)?.get(index).copied();
            let Some((first, second)) = item(a).zip(item(b)) else { break };
            self.spend(1)?;
            if !self.equal_within(first, second, depth + 1)? {
                if comparison.is_equality() {
                    return Ok(comparison.holds(None));
                }
                let result = self.compare_within(comparison, first, second, depth + 1)?;
                return self.is_true(result);
            }
        }
        Ok(comparison.holds(Some(lengths[0].cmp(&lengths[1]))))
    }

    /// Looking up a key starts a comparison of its own, which must count the depth so far.
    fn among_keys<T>(
        &mut self,
        depth: usize,
        compare: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.nesting += depth + 2;
        let result = compare(self);
        self.nesting -= depth + 2;
        result
    }

    /// A subset is less than its superset. Other sets that differ have no order.
    fn set_order(&mut self, a: Value, b: Value) -> Result<Option<Ordering>> {
        let order = self.length(a)?.cmp(&self.length(b)?);
        let (smaller, larger) = if order == Ordering::Greater { (b, a) } else { (a, b) };
        for item in self.items(self.heap.inner(smaller))? {
            self.spend(40)?;
            if !self.contains(self.heap.inner(larger), item)? {
                return Ok(None);
            }
        }
        Ok(Some(order))
    }

    fn are_dicts_equal(&mut self, a: Value, b: Value) -> Result<bool> {
        if self.table(a)?.len() != self.table(b)?.len() {
            return Ok(false);
        }
        let entries: Vec<_> = self.table(a)?.entries().collect();
        self.spend(20 * entries.len())?;
        for (key, value) in entries {
            match self.lookup(b, key)? {
                Some(other) if self.equal(value, other)? => {}
                _ => return Ok(false),
            }
        }
        Ok(true)
    }
}
