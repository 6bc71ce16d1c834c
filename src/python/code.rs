//! A student's program, ready to stand in for a lesson's rule.

use super::{
    Kind, Signature,
    error::{ErrorKind, PythonError, Result},
    lower::lower,
    machine::{BUDGET, Machine, Memory},
    quick::Quick,
    record::Record,
    tree::{Function, Tree},
    value::{Heap, Value},
};
use crate::base::quantity;
use std::{
    cell::{Cell, RefCell},
    fmt,
};

/// Far beyond any stage, and small enough that whatever a lesson makes of it stays finite.
const MAX_RESULT: f64 = 1e12;
/// A picture may call a rule thousands of times. Each call has this much work for nothing, which is
/// many times what a lesson's rule takes, and the rest comes out of one tank.
const ALLOWANCE: usize = 500;
const TANK: usize = 30 * BUDGET;

pub struct Code {
    pub source: String,
    pub signature: &'static Signature,
    /// What the lines outside its functions printed.
    pub printed: Vec<String>,
    pub(super) tree: Tree,
    /// The rule's place among the functions.
    pub(super) entry: usize,
    memory: RefCell<Memory>,
    pub(super) quick: Option<Quick>,
    fuel: Cell<usize>,
    error: Cell<Option<Box<PythonError>>>,
}

impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.source.fmt(out)
    }
}

/// The place of the function that has this signature.
fn find(tree: &Tree, signature: &Signature) -> Result<usize> {
    let error_of = |kind| PythonError::new(kind).with_unabridged("heading", signature.heading());
    let first = tree.functions.first().map_or(0..0, |function| function.at.clone());
    let entry = tree.functions.iter().position(|function| function.name == signature.name);
    let entry = entry.ok_or_else(|| error_of(ErrorKind::MissingFunction).at(&first))?;
    let Function { inputs, at, .. } = &tree.functions[entry];
    if *inputs == signature.inputs.len() {
        Ok(entry)
    } else {
        Err(error_of(ErrorKind::WrongInputCount).with("count", signature.inputs.len()).at(at))
    }
}

impl Code {
    /// Reads it, and runs the lines outside its functions.
    pub fn new(source: &str, signature: &'static Signature) -> Result<Self> {
        let tree = lower(source, false)?;
        let entry = find(&tree, signature)?;
        let (mut memory, mut record) = (Memory::default(), Record::default());
        Machine::new(&tree, &mut memory, Some(&mut record)).run_module()?;
        let quick = Quick::compile(&tree.functions[entry], signature, &memory.stack);
        let (source, memory, fuel, error) =
            (source.to_owned(), memory.into(), TANK.into(), None.into());
        Ok(Self {
            source,
            signature,
            printed: record.printed,
            tree,
            entry,
            memory,
            quick,
            fuel,
            error,
        })
    }

    /// What the student has called each input.
    pub fn input_names(&self) -> impl Iterator<Item = &str> {
        let function = &self.tree.functions[self.entry];
        function.variables[..function.inputs].iter().map(|variable| variable.name.as_str())
    }

    /// Nothing if it fails, and [`Self::take_error`] then says why.
    #[inline]
    pub fn call<const N: usize>(&self, inputs: &[quantity::Value]) -> Option<[quantity::Value; N]> {
        let mut results = [false.into(); N];
        if self.run_quickly(inputs, &mut results).is_some() {
            return Some(results);
        }
        self.run(inputs, &mut results, None).map_err(|error| self.error.set(Some(error))).ok()?;
        Some(results)
    }

    #[inline]
    fn run_quickly(
        &self,
        inputs: &[quantity::Value],
        results: &mut [quantity::Value],
    ) -> Option<()> {
        let number = |input: &quantity::Value| {
            if let quantity::Value::Number(number) = input { *number } else { f64::NAN }
        };
        let numbers = self.quick.as_ref()?.run(inputs.iter().map(number))?;
        for ((result, number), (_, kind)) in
            results.iter_mut().zip(numbers).zip(self.signature.results)
        {
            *result = match kind {
                Kind::Flag => (number != 0.0).into(),
                _ => (number.abs() <= MAX_RESULT).then_some(number)?.into(),
            };
        }
        Some(())
    }

    /// As [`Self::call`], but always by the machine, and with the fault.
    pub fn results(&self, inputs: &[quantity::Value]) -> Result<Vec<quantity::Value>> {
        let mut results = vec![false.into(); self.signature.results.len()];
        self.run(inputs, &mut results, None).map(|()| results)
    }

    pub fn take_error(&self) -> Option<PythonError> {
        self.error.take().map(|error| *error)
    }

    /// Call once for each frame that is shown or printed.
    pub fn refill_budget(&self) {
        self.fuel.set(TANK);
    }

    /// Whether what is only nice to have should stop calling it.
    pub fn is_low_on_budget(&self) -> bool {
        self.fuel.get() < TANK / 2
    }

    pub fn record(&self, inputs: &[quantity::Value]) -> Record {
        let (mut record, mut results) =
            (Record::default(), vec![false.into(); self.signature.results.len()]);
        record.error = self.run(inputs, &mut results, Some(&mut record)).err().map(|error| *error);
        record
    }

    fn run(
        &self,
        inputs: &[quantity::Value],
        results: &mut [quantity::Value],
        record: Option<&mut Record>,
    ) -> Result<()> {
        let memory = &mut *self.memory.borrow_mut();
        let kept = (memory.stack.len(), memory.heap.texts.len(), memory.heap.tuples.len());
        memory.stack.extend(inputs.iter().map(|input| match *input {
            quantity::Value::Number(number) => Value::Float(number),
            quantity::Value::Flag(flag) => Value::Bool(flag),
            quantity::Value::Word(word) => {
                memory.heap.texts.push(word.into());
                Value::Text(memory.heap.texts.len() - 1)
            }
        }));
        let function = &self.tree.functions[self.entry];
        let mut machine = Machine::new(&self.tree, memory, record);
        machine.budget = BUDGET.min(ALLOWANCE + self.fuel.get());
        let returned = machine.enter(function);
        let excess = (machine.spent + function.variables.len()).saturating_sub(ALLOWANCE);
        self.fuel.set(self.fuel.get().saturating_sub(excess));
        let at = machine.returned_at.unwrap_or(&function.at).clone();
        let done = returned.and_then(|value| {
            self.unpack(value, &memory.heap, results).map_err(|error| error.at(&at))
        });
        memory.stack.truncate(kept.0);
        memory.heap.texts.truncate(kept.1);
        memory.heap.tuples.truncate(kept.2);
        memory.heap.work = 0;
        done
    }

    fn unpack(&self, returned: Value, heap: &Heap, results: &mut [quantity::Value]) -> Result<()> {
        let wanted = self.signature.results;
        let values = match returned {
            Value::None => {
                return Err(
                    PythonError::new(ErrorKind::MissingReturn).with("name", self.signature.name)
                );
            }
            Value::Tuple(tuple) if wanted.len() > 1 => heap.items(tuple),
            _ => std::slice::from_ref(&returned),
        };
        if values.len() != wanted.len() {
            let names: Vec<_> = wanted.iter().map(|(name, _)| *name).collect();
            return Err(PythonError::new(ErrorKind::WrongResultCount)
                .with("names", names.join(", "))
                .with("value", heap.repr(returned)));
        }
        for ((result, value), (_, kind)) in results.iter_mut().zip(values).zip(wanted) {
            let error_of = |kind| PythonError::new(kind).with("value", heap.repr(*value));
            *result = match (kind, *value) {
                (Kind::Flag, Value::Bool(flag)) => flag.into(),
                (Kind::Flag, Value::Int(bit @ 0..=1)) => (bit == 1).into(),
                (Kind::Flag, _) => return Err(error_of(ErrorKind::ResultNotAFlag)),
                (Kind::Number, Value::Bool(_)) => {
                    return Err(error_of(ErrorKind::ResultNotANumber));
                }
                (Kind::Number, _) => value
                    .real()
                    .filter(|real| real.abs() <= MAX_RESULT)
                    .ok_or_else(|| error_of(ErrorKind::ResultNotANumber))?
                    .into(),
                (Kind::OneOf(words), _) => {
                    let word = words.iter().find(
                        |word| matches!(value, Value::Text(text) if heap.texts[*text] == **word),
                    );
                    let error = || {
                        error_of(ErrorKind::ResultNotAWord)
                            .with("words", format!("\"{}\"", words.join("\", \"")))
                    };
                    quantity::Value::Word(word.ok_or_else(error)?)
                }
            };
        }
        Ok(())
    }
}
