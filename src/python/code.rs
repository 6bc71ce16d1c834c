//! A student's program, ready to stand in for a lesson's rule.

use super::{
    Kind, Signature,
    bytecode::Bytecode,
    error::{ErrorKind, PythonError, Result},
    explain,
    interpreter::{CALL_BUDGET, Interpreter, Memory},
    lower::{GlobalStatement, lower},
    record::Record,
    tree::{Function, Tree},
    value::{Heap, Value},
};
use crate::base::quantity;
use std::{
    cell::{Cell, RefCell},
    fmt,
};

/// The largest result that a rule may return. It is far beyond any stage, and small enough that
/// whatever a lesson computes from it stays finite.
const MAX_RESULT: f64 = 1e12;
/// The work that each call may do for free, which is many times what a lesson's rule takes. A
/// figure may call a rule thousands of times, so any more comes out of [`FRAME_BUDGET`].
const CALL_ALLOWANCE: usize = 500;
/// The work that all the calls of one frame share.
const FRAME_BUDGET: usize = 30 * CALL_BUDGET;

/// A program that has been parsed, and has the function that a lesson calls.
pub struct Code {
    pub source: String,
    pub signature: &'static Signature,
    /// What the lines outside its functions printed.
    pub printed: Vec<String>,
    pub(super) tree: Tree,
    /// The rule's index in `tree.functions`.
    pub(super) entry: usize,
    memory: RefCell<Memory>,
    /// `None` if the rule does more than bytecode can express.
    pub(super) bytecode: Option<Bytecode>,
    /// What remains of [`FRAME_BUDGET`] in this frame.
    budget_left: Cell<usize>,
    /// Why the last failed [`Self::call`] failed.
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

/// Returns the index of the function that has this signature.
fn find_entry(tree: &Tree, signature: &Signature) -> Result<usize> {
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
    /// Parses `source`, and runs the lines outside its functions.
    pub fn new(source: &str, signature: &'static Signature) -> Result<Self> {
        let tree = lower(source, GlobalStatement::Forbidden)
            .map_err(|error| explain::keyword(&error, source).unwrap_or(error))?;
        let entry = find_entry(&tree, signature)?;
        let (mut memory, mut record) = (Memory::default(), Record::default());
        Interpreter::new(&tree, &mut memory, Some(&mut record)).run_module()?;
        let bytecode = Bytecode::compile(&tree.functions[entry], signature, &memory.stack);
        Ok(Self {
            source: source.to_owned(),
            signature,
            printed: record.printed,
            tree,
            entry,
            memory: RefCell::new(memory),
            bytecode,
            budget_left: Cell::new(FRAME_BUDGET),
            error: Cell::new(None),
        })
    }

    /// What the student has called each input.
    pub fn input_names(&self) -> impl Iterator<Item = &str> {
        let function = &self.tree.functions[self.entry];
        function.variables[..function.inputs].iter().map(|variable| variable.name.as_str())
    }

    /// Calls the rule. Returns `None` if it fails, and [`Self::take_error`] then says why.
    #[inline]
    pub fn call<const N: usize>(&self, inputs: &[quantity::Value]) -> Option<[quantity::Value; N]> {
        let mut results = [false.into(); N];
        if self.run_bytecode(inputs, &mut results).is_some() {
            return Some(results);
        }
        self.run(inputs, &mut results, None).map_err(|error| self.error.set(Some(error))).ok()?;
        Some(results)
    }

    /// Returns `None` if there is no bytecode or it gives up, and the interpreter must run instead.
    #[inline]
    fn run_bytecode(
        &self,
        inputs: &[quantity::Value],
        results: &mut [quantity::Value],
    ) -> Option<()> {
        let number = |input: &quantity::Value| {
            if let quantity::Value::Number(number) = input { *number } else { f64::NAN }
        };
        let numbers = self.bytecode.as_ref()?.run(inputs.iter().map(number))?;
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

    /// Like [`Self::call`], but always uses the interpreter, and returns the error.
    pub fn results(&self, inputs: &[quantity::Value]) -> Result<Vec<quantity::Value>> {
        let mut results = vec![false.into(); self.signature.results.len()];
        self.run(inputs, &mut results, None).map(|()| results)
    }

    pub fn take_error(&self) -> Option<PythonError> {
        self.error.take().map(|error| *error)
    }

    /// Restores the frame's budget. Call it once for each frame that is shown or printed.
    pub fn refill_budget(&self) {
        self.budget_left.set(FRAME_BUDGET);
    }

    /// Whether half of the frame's budget is gone, so that optional drawing should stop calling the
    /// rule.
    pub fn is_low_on_budget(&self) -> bool {
        self.budget_left.get() < FRAME_BUDGET / 2
    }

    /// Calls the rule, and records what each line does.
    pub fn record(&self, inputs: &[quantity::Value]) -> Record {
        let mut record = Record::default();
        let mut results = vec![false.into(); self.signature.results.len()];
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
        // Whatever the call adds to the memory is dropped afterwards.
        let stack_len = memory.stack.len();
        let texts_len = memory.heap.texts.len();
        let tuples_len = memory.heap.tuples.len();
        memory.stack.extend(inputs.iter().map(|input| match *input {
            quantity::Value::Number(number) => Value::Float(number),
            quantity::Value::Flag(flag) => Value::Bool(flag),
            quantity::Value::Word(word) => {
                memory.heap.texts.push(word.into());
                Value::Text(memory.heap.texts.len() - 1)
            }
        }));
        let function = &self.tree.functions[self.entry];
        let mut interpreter = Interpreter::new(&self.tree, memory, record);
        interpreter.budget = CALL_BUDGET.min(CALL_ALLOWANCE + self.budget_left.get());
        let returned = interpreter.enter(function);
        let excess = (interpreter.spent + function.variables.len()).saturating_sub(CALL_ALLOWANCE);
        self.budget_left.set(self.budget_left.get().saturating_sub(excess));
        let at = interpreter.returned_at.unwrap_or(&function.at).clone();
        let done = returned.and_then(|value| {
            self.unpack(value, &memory.heap, results).map_err(|error| error.at(&at))
        });
        memory.stack.truncate(stack_len);
        memory.heap.texts.truncate(texts_len);
        memory.heap.tuples.truncate(tuples_len);
        memory.heap.work = 0;
        done
    }

    /// Checks the returned value against the signature, and converts it into `results`.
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
        let names = || wanted.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        if values.len() != wanted.len() {
            return Err(PythonError::new(ErrorKind::WrongResultCount)
                .with("names", names())
                .with("value", heap.repr(returned)));
        }
        let fits_reversed = || {
            let mut pairs = values.iter().rev().zip(wanted);
            pairs.all(|(value, (_, kind))| result_of(*value, *kind, heap).is_ok())
        };
        for ((result, value), (_, kind)) in results.iter_mut().zip(values).zip(wanted) {
            *result = result_of(*value, *kind, heap).map_err(|error| {
                if fits_reversed() {
                    PythonError::new(ErrorKind::SwappedResults).with("names", names())
                } else {
                    error
                }
            })?;
        }
        Ok(())
    }
}

/// Converts one returned value, if it is of the `kind` that the lesson needs.
fn result_of(value: Value, kind: Kind, heap: &Heap) -> Result<quantity::Value> {
    let error_of = |kind| PythonError::new(kind).with("value", heap.repr(value));
    match (kind, value) {
        (Kind::Flag, Value::Bool(flag)) => Ok(flag.into()),
        (Kind::Flag, Value::Int(bit @ 0..=1)) => Ok((bit == 1).into()),
        (Kind::Flag, _) => Err(error_of(ErrorKind::ResultNotAFlag)),
        (Kind::Number, Value::Bool(_)) => Err(error_of(ErrorKind::ResultNotANumber)),
        (Kind::Number, _) => value
            .as_float()
            .filter(|real| real.abs() <= MAX_RESULT)
            .map(quantity::Value::from)
            .ok_or_else(|| error_of(ErrorKind::ResultNotANumber)),
        (Kind::OneOf(words), _) => words
            .iter()
            .find(|word| matches!(value, Value::Text(text) if heap.texts[text] == **word))
            .map(|word| quantity::Value::Word(word))
            .ok_or_else(|| {
                error_of(ErrorKind::ResultNotAWord)
                    .with("words", format!("\"{}\"", words.join("\", \"")))
            }),
    }
}
