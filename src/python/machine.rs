//! Runs a tree, within a budget of work and of stack.

use super::{
    arithmetic,
    error::{ErrorKind, PythonError, Result, Span},
    library::{Builtin, Does},
    operator::{Comparison, Operator},
    record::{Effect, Record, shown},
    tree::{Action, Branch, Expr, Function, Slot, Statement, Target, Term, Tree},
    value::{Heap, Value},
};

/// For one call. A unit is about one name, number or operator.
pub const BUDGET: usize = 50_000;
/// The nesting of all the calls in progress. It fits a 1 MB stack, even unoptimised.
const MAX_DEPTH: usize = 400;

/// What outlives a call: the globals at the bottom of the stack, and what they refer to.
#[derive(Default)]
pub struct Memory {
    pub stack: Vec<Value>,
    pub heap: Heap,
    /// How many `def`s have been reached.
    pub defined: usize,
}

pub struct Machine<'a> {
    tree: &'a Tree,
    function: &'a Function,
    memory: &'a mut Memory,
    record: Option<&'a mut Record>,
    /// Where the running function's variables start on the stack.
    base: usize,
    depth: usize,
    pub spent: usize,
    pub budget: usize,
    returned: Value,
    /// The last `return` that ran.
    pub returned_at: Option<&'a Span>,
}

#[derive(Clone, Copy, PartialEq)]
enum Flow {
    Next,
    Break,
    Continue,
    Return,
}

impl<'a> Machine<'a> {
    pub fn new(tree: &'a Tree, memory: &'a mut Memory, record: Option<&'a mut Record>) -> Self {
        let (function, returned) = (&tree.module, Value::None);
        Self {
            tree,
            function,
            memory,
            record,
            base: 0,
            depth: 0,
            spent: 0,
            budget: BUDGET,
            returned,
            returned_at: None,
        }
    }

    pub fn run_module(&mut self) -> Result<()> {
        self.memory.heap.texts = self.tree.texts.iter().map(|text| text.clone().into()).collect();
        self.memory.stack = vec![Value::Unset; self.function.variables.len()];
        self.depth = self.function.depth;
        self.block(&self.tree.module.body).map(drop)
    }

    /// Its arguments are on the top of the stack.
    pub fn enter(&mut self, function: &'a Function) -> Result<Value> {
        let base = self.memory.stack.len() - function.inputs;
        self.memory.stack.resize(base + function.variables.len(), Value::Unset);
        let caller = (
            std::mem::replace(&mut self.base, base),
            std::mem::replace(&mut self.function, function),
        );
        self.note(|| function.at.clone(), Effect::Enters, None);
        self.depth += function.depth;
        let flow = self.block(&function.body)?;
        self.depth -= function.depth;
        (self.base, self.function) = caller;
        self.memory.stack.truncate(base);
        if flow != Flow::Return {
            (self.returned, self.returned_at) = (Value::None, None);
        }
        Ok(self.returned)
    }

    #[inline]
    fn note(&mut self, at: impl FnOnce() -> Span, effect: Effect, value: Option<Value>) {
        if let Some(record) = &mut self.record {
            record.note(at(), effect, || {
                value.map(|value| shown(&self.memory.heap, value)).unwrap_or_default()
            });
        }
    }

    #[cold]
    fn note_set(&mut self, at: Span, slot: Option<Slot>, value: Value) {
        let name = slot.map(|slot| self.tree.variable(self.function, slot).name.clone());
        self.note(|| at, Effect::Sets(name.unwrap_or_default()), Some(value));
    }

    #[inline]
    fn spend(&mut self, cost: usize, at: &Span) -> Result<()> {
        self.spent += cost + std::mem::take(&mut self.memory.heap.work);
        if self.spent > self.budget {
            Err(PythonError::new(ErrorKind::OutOfBudget).at(at))
        } else {
            Ok(())
        }
    }

    #[inline]
    fn cell(&mut self, slot: Slot) -> &mut Value {
        match slot {
            Slot::Local(place) => &mut self.memory.stack[self.base + place],
            Slot::Global(place) => &mut self.memory.stack[place],
        }
    }

    #[inline]
    fn read(&mut self, slot: Slot, at: &Span) -> Result<Value> {
        match *self.cell(slot) {
            Value::Unset => Err(self.unset(slot, at)),
            value => Ok(value),
        }
    }

    #[cold]
    fn unset(&self, slot: Slot, at: &Span) -> Box<PythonError> {
        PythonError::new(ErrorKind::UnsetVariable)
            .with("name", &self.tree.variable(self.function, slot).name)
            .at(at)
    }

    fn block(&mut self, body: &'a [Statement]) -> Result<Flow> {
        for statement in body {
            self.spend(statement.cost as usize, &statement.at)?;
            match self.statement(statement)? {
                Flow::Next => {}
                flow => return Ok(flow),
            }
        }
        Ok(Flow::Next)
    }

    #[inline]
    fn statement(&mut self, statement: &'a Statement) -> Result<Flow> {
        let at = &statement.at;
        match &statement.action {
            Action::Assign(targets, expr) => {
                let value = self.operand(expr)?;
                match targets[..] {
                    [Target::Variable(slot)] => *self.cell(slot) = value,
                    _ => targets.iter().try_for_each(|target| {
                        self.assign(target, value).map_err(|error| error.at(at))
                    })?,
                }
                if self.record.is_some() {
                    self.note_set(at.clone(), statement.sets().first().copied(), value);
                }
            }
            Action::Return(expr) => {
                self.returned = expr.as_ref().map_or(Ok(Value::None), |expr| self.operand(expr))?;
                self.returned_at = Some(at);
                self.note(|| at.clone(), Effect::Returns, Some(self.returned));
                return Ok(Flow::Return);
            }
            Action::If(branches) => return self.branch(branches),
            _ => return self.rarer_statement(statement),
        }
        Ok(Flow::Next)
    }

    #[inline(never)]
    fn rarer_statement(&mut self, statement: &'a Statement) -> Result<Flow> {
        let at = &statement.at;
        match &statement.action {
            Action::Update(slot, operator, expr) => {
                let (old, change) = (self.read(*slot, at)?, self.operand(expr)?);
                let value = self.binary(*operator, old, change, at)?;
                *self.cell(*slot) = value;
                if self.record.is_some() {
                    self.note_set(at.clone(), Some(*slot), value);
                }
                return Ok(Flow::Next);
            }
            Action::While(test, body) => return self.repeat(statement, test, body),
            Action::For(slot, range, body) => return self.count(statement, *slot, range, body),
            Action::Evaluate(expr) => drop(self.evaluate(expr)?),
            Action::Define(_) => self.memory.defined += 1,
            _ => {}
        }
        self.note(|| at.clone(), Effect::Other, None);
        Ok(match statement.action {
            Action::Break => Flow::Break,
            Action::Continue => Flow::Continue,
            _ => Flow::Next,
        })
    }

    fn assign(&mut self, target: &Target, value: Value) -> Result<()> {
        match (target, value) {
            (Target::Variable(slot), _) => *self.cell(*slot) = value,
            (Target::Unpack(targets), Value::Tuple(tuple))
                if self.memory.heap.items(tuple).len() == targets.len() =>
            {
                for (place, target) in targets.iter().enumerate() {
                    self.assign(target, self.memory.heap.items(tuple)[place])?;
                }
            }
            (Target::Unpack(targets), _) => {
                return Err(PythonError::new(ErrorKind::UnpackMismatch)
                    .with("count", targets.len())
                    .with("value", self.memory.heap.repr(value)));
            }
        }
        Ok(())
    }

    fn test(&mut self, test: &'a Expr, start: usize) -> Result<bool> {
        let value = self.operand(test)?;
        let holds = self.memory.heap.is_true(value);
        self.note(|| start..test.at.end, Effect::Tests(holds), Some(Value::Bool(holds)));
        Ok(holds)
    }

    fn branch(&mut self, branches: &'a [Branch]) -> Result<Flow> {
        for Branch { at, test, body } in branches {
            match test {
                Some(test) if !self.test(test, at.start)? => continue,
                Some(_) => {}
                None => self.note(|| at.clone(), Effect::Enters, None),
            }
            return self.block(body);
        }
        Ok(Flow::Next)
    }

    /// One round of a loop. A budget that runs out inside it is blamed on the loop's heading.
    fn round(&mut self, heading: &Span, cost: u32, body: &'a [Statement]) -> Result<Option<Flow>> {
        self.spend(cost as usize, heading)?;
        match self.block(body) {
            Ok(Flow::Break) => Ok(Some(Flow::Next)),
            Ok(Flow::Return) => Ok(Some(Flow::Return)),
            Ok(_) => Ok(None),
            Err(error) if error.kind == ErrorKind::OutOfBudget => Err(error.at(heading)),
            Err(error) => Err(error),
        }
    }

    fn repeat(
        &mut self,
        statement: &Statement,
        test: &'a Expr,
        body: &'a [Statement],
    ) -> Result<Flow> {
        let heading = statement.at.start..test.at.end;
        while self.test(test, heading.start)? {
            if let Some(flow) = self.round(&heading, statement.cost, body)? {
                return Ok(flow);
            }
        }
        Ok(Flow::Next)
    }

    fn count(
        &mut self,
        statement: &Statement,
        slot: Slot,
        range: &'a [Expr],
        body: &'a [Statement],
    ) -> Result<Flow> {
        let (mut bounds, mut heading) = ([0, 0, 1], statement.at.clone());
        for (bound, expr) in bounds[usize::from(range.len() == 1)..].iter_mut().zip(range) {
            let value = self.operand(expr)?;
            let not_whole = || {
                PythonError::new(ErrorKind::NotAnInteger)
                    .with("value", self.memory.heap.repr(value))
                    .at(&expr.at)
            };
            (*bound, heading.end) = (value.whole().ok_or_else(not_whole)?, expr.at.end);
        }
        let [mut now, end, step] = bounds;
        if step == 0 {
            return Err(PythonError::new(ErrorKind::OutOfDomain)
                .with("name", "range")
                .with("value", 0)
                .at(&heading));
        }
        while if step > 0 { now < end } else { now > end } {
            *self.cell(slot) = Value::Int(now);
            if self.record.is_some() {
                self.note_set(heading.clone(), Some(slot), Value::Int(now));
            }
            if let Some(flow) = self.round(&heading, 1, body)? {
                return Ok(flow);
            }
            now = now.saturating_add(step);
        }
        Ok(Flow::Next)
    }

    /// Most operands are variables, which need no call.
    #[inline]
    fn operand(&mut self, expr: &'a Expr) -> Result<Value> {
        match expr.term {
            Term::Variable(slot) => self.read(slot, &expr.at),
            _ => self.evaluate(expr),
        }
    }

    #[inline]
    fn binary(&mut self, operator: Operator, a: Value, b: Value, at: &Span) -> Result<Value> {
        match (operator, a, b) {
            (Operator::Add, Value::Float(a), Value::Float(b)) => Ok(Value::Float(a + b)),
            (Operator::Subtract, Value::Float(a), Value::Float(b)) => Ok(Value::Float(a - b)),
            (Operator::Multiply, Value::Float(a), Value::Float(b)) => Ok(Value::Float(a * b)),
            _ => self.memory.heap.binary(operator, a, b).map_err(|error| error.at(at)),
        }
    }

    fn evaluate(&mut self, expr: &'a Expr) -> Result<Value> {
        match &expr.term {
            Term::Constant(value) => Ok(*value),
            Term::Binary(operator, parts) => {
                let (a, b) = (self.operand(&parts[0])?, self.operand(&parts[1])?);
                self.binary(*operator, a, b, &expr.at)
            }
            Term::Compare(comparisons, parts) => self.compare(comparisons, parts, &expr.at),
            Term::Library(builtin, parts) => self.library(builtin, parts, &expr.at),
            _ => self.rarer_term(expr),
        }
    }

    #[inline(never)]
    fn rarer_term(&mut self, expr: &'a Expr) -> Result<Value> {
        let here = |error: Box<PythonError>| error.at(&expr.at);
        match &expr.term {
            Term::Known(_, value) => Ok(Value::Float(*value)),
            Term::Variable(slot) => self.read(*slot, &expr.at),
            Term::Not(part) => {
                self.operand(part).map(|value| Value::Bool(!self.memory.heap.is_true(value)))
            }
            Term::Signed(is_minus, part) => {
                arithmetic::signed(*is_minus, self.operand(part)?, &self.memory.heap).map_err(here)
            }
            Term::Logic(is_and, parts) => {
                let mut value = Value::None;
                for part in parts {
                    value = self.operand(part)?;
                    if self.memory.heap.is_true(value) != *is_and {
                        break;
                    }
                }
                Ok(value)
            }
            Term::Choose(parts) => {
                let test = self.operand(&parts[0])?;
                self.operand(&parts[if self.memory.heap.is_true(test) { 1 } else { 2 }])
            }
            Term::Tuple(parts) => {
                let base = self.push(parts)?;
                let items = self.memory.stack.split_off(base);
                self.memory.heap.new_tuple(items).map_err(here)
            }
            Term::Index(parts) => {
                let (whole, index) = (self.operand(&parts[0])?, self.operand(&parts[1])?);
                self.memory.heap.index(whole, index).map_err(here)
            }
            Term::Call(number, parts) => self.call(*number, parts, &expr.at),
            _ => self.evaluate(expr),
        }
    }

    /// Returns where the values start on the stack.
    fn push(&mut self, parts: &'a [Expr]) -> Result<usize> {
        let base = self.memory.stack.len();
        for part in parts {
            let value = self.operand(part)?;
            self.memory.stack.push(value);
        }
        Ok(base)
    }

    fn call(&mut self, number: usize, parts: &'a [Expr], at: &Span) -> Result<Value> {
        let function = &self.tree.functions[number];
        if number >= self.memory.defined {
            return Err(PythonError::new(ErrorKind::CalledBeforeDef)
                .with("name", &function.name)
                .at(at));
        }
        if self.depth + function.depth > MAX_DEPTH {
            return Err(PythonError::new(ErrorKind::RecursionTooDeep)
                .with("name", &function.name)
                .at(at));
        }
        self.spend(function.variables.len(), at)?;
        self.push(parts)?;
        self.enter(function)
    }

    fn compare(
        &mut self,
        comparisons: &[Comparison],
        parts: &'a [Expr],
        at: &Span,
    ) -> Result<Value> {
        let mut a = self.operand(&parts[0])?;
        for (comparison, part) in comparisons.iter().zip(&parts[1..]) {
            let b = self.operand(part)?;
            if let Some(record) = &mut self.record {
                record.compared(&self.memory.heap, *comparison, a, b);
            }
            let holds = match (a, b) {
                (Value::Float(a), Value::Float(b)) => comparison.holds(a.partial_cmp(&b)),
                _ => self.memory.heap.compare(*comparison, a, b).map_err(|error| error.at(at))?,
            };
            if !holds {
                return Ok(Value::Bool(false));
            }
            a = b;
        }
        Ok(Value::Bool(true))
    }

    fn library(&mut self, builtin: &Builtin, parts: &'a [Expr], at: &Span) -> Result<Value> {
        let base = self.push(parts)?;
        let Memory { stack, heap, .. } = &mut *self.memory;
        let values = &stack[base..];
        if let Does::Special = builtin.does {
            heap.work += values.iter().map(|value| 10 * heap.size(*value)).sum::<usize>();
            self.record.iter_mut().for_each(|record| record.print(heap, values));
        }
        let result = builtin.call(heap, values).map_err(|error| error.at(at));
        stack.truncate(base);
        result
    }
}
