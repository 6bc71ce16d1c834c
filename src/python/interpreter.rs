//! The tree-walking interpreter. It runs within a budget of work and a limit on stack depth.

use super::{
    arithmetic,
    builtins::{Builtin, Implementation},
    error::{ErrorKind, PythonError, Result, Span},
    operator::{Comparison, Operator},
    record::{Effect, Record, shown},
    tree::{Branch, Expr, ExprKind, Function, Slot, Statement, StatementKind, Target, Tree},
    value::{Heap, Value},
};

/// The work that one call may do. A unit is about one name, number or operator.
pub const CALL_BUDGET: usize = 50_000;
/// The limit on the total nesting of all calls in progress. It fits a 1 MB stack, even unoptimised.
const MAX_DEPTH: usize = 400;

/// What outlives a call: the globals at the bottom of the stack, and what they refer to.
#[derive(Default)]
pub struct Memory {
    pub stack: Vec<Value>,
    pub heap: Heap,
    /// How many `def`s have been reached.
    pub defined: usize,
}

/// The state of one run: of the module's lines, or of one call from a lesson.
pub struct Interpreter<'a> {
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

/// Where control goes after a statement.
#[derive(Clone, Copy, PartialEq)]
enum Flow {
    Next,
    Break,
    Continue,
    Return,
}

impl<'a> Interpreter<'a> {
    pub fn new(tree: &'a Tree, memory: &'a mut Memory, record: Option<&'a mut Record>) -> Self {
        Self {
            tree,
            function: &tree.module,
            memory,
            record,
            base: 0,
            depth: 0,
            spent: 0,
            budget: CALL_BUDGET,
            returned: Value::None,
            returned_at: None,
        }
    }

    pub fn run_module(&mut self) -> Result<()> {
        self.memory.heap.texts = self.tree.texts.iter().map(|text| text.clone().into()).collect();
        self.memory.stack = vec![Value::Unset; self.function.variables.len()];
        self.depth = self.function.depth;
        self.block(&self.tree.module.body).map(drop)
    }

    /// Calls `function`, whose arguments must be on top of the stack.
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

    /// Adds an event to the record, if this run is being recorded.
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
            Slot::Local(index) => &mut self.memory.stack[self.base + index],
            Slot::Global(index) => &mut self.memory.stack[index],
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
        match &statement.kind {
            StatementKind::Assign(targets, expr) => {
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
            StatementKind::Return(expr) => {
                self.returned = expr.as_ref().map_or(Ok(Value::None), |expr| self.operand(expr))?;
                self.returned_at = Some(at);
                self.note(|| at.clone(), Effect::Returns, Some(self.returned));
                return Ok(Flow::Return);
            }
            StatementKind::If(branches) => return self.branch(branches),
            _ => return self.uncommon_statement(statement),
        }
        Ok(Flow::Next)
    }

    /// Runs the less common statements. It is kept apart so that the common ones can be inlined.
    #[inline(never)]
    fn uncommon_statement(&mut self, statement: &'a Statement) -> Result<Flow> {
        let at = &statement.at;
        match &statement.kind {
            StatementKind::AugmentedAssign(slot, operator, expr) => {
                let (old, change) = (self.read(*slot, at)?, self.operand(expr)?);
                let value = self.binary(*operator, old, change, at)?;
                *self.cell(*slot) = value;
                if self.record.is_some() {
                    self.note_set(at.clone(), Some(*slot), value);
                }
                return Ok(Flow::Next);
            }
            StatementKind::While(test, body) => return self.while_loop(statement, test, body),
            StatementKind::For(slot, range, body) => {
                return self.for_loop(statement, *slot, range, body);
            }
            StatementKind::Evaluate(expr) => drop(self.evaluate(expr)?),
            StatementKind::Define(_) => self.memory.defined += 1,
            _ => {}
        }
        self.note(|| at.clone(), Effect::Other, None);
        Ok(match statement.kind {
            StatementKind::Break => Flow::Break,
            StatementKind::Continue => Flow::Continue,
            _ => Flow::Next,
        })
    }

    fn assign(&mut self, target: &Target, value: Value) -> Result<()> {
        match (target, value) {
            (Target::Variable(slot), _) => *self.cell(*slot) = value,
            (Target::Unpack(targets), Value::Tuple(tuple))
                if self.memory.heap.items(tuple).len() == targets.len() =>
            {
                for (index, target) in targets.iter().enumerate() {
                    self.assign(target, self.memory.heap.items(tuple)[index])?;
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

    /// Runs a loop's body once, and returns `Some` if the loop is over. A budget that runs out in
    /// the body is blamed on the loop's heading.
    fn iteration(
        &mut self,
        heading: &Span,
        cost: u32,
        body: &'a [Statement],
    ) -> Result<Option<Flow>> {
        self.spend(cost as usize, heading)?;
        match self.block(body) {
            Ok(Flow::Break) => Ok(Some(Flow::Next)),
            Ok(Flow::Return) => Ok(Some(Flow::Return)),
            Ok(_) => Ok(None),
            Err(error) if error.kind == ErrorKind::OutOfBudget => Err(error.at(heading)),
            Err(error) => Err(error),
        }
    }

    fn while_loop(
        &mut self,
        statement: &Statement,
        test: &'a Expr,
        body: &'a [Statement],
    ) -> Result<Flow> {
        let heading = statement.at.start..test.at.end;
        while self.test(test, heading.start)? {
            if let Some(flow) = self.iteration(&heading, statement.cost, body)? {
                return Ok(flow);
            }
        }
        Ok(Flow::Next)
    }

    fn for_loop(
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
            (*bound, heading.end) = (value.as_int().ok_or_else(not_whole)?, expr.at.end);
        }
        let [mut counter, end, step] = bounds;
        if step == 0 {
            return Err(PythonError::new(ErrorKind::OutOfDomain)
                .with("name", "range")
                .with("value", 0)
                .at(&heading));
        }
        while if step > 0 { counter < end } else { counter > end } {
            *self.cell(slot) = Value::Int(counter);
            if self.record.is_some() {
                self.note_set(heading.clone(), Some(slot), Value::Int(counter));
            }
            if let Some(flow) = self.iteration(&heading, 1, body)? {
                return Ok(flow);
            }
            counter = counter.saturating_add(step);
        }
        Ok(Flow::Next)
    }

    /// Like [`Self::evaluate`], but reads a variable without a function call, as most operands are
    /// variables.
    #[inline]
    fn operand(&mut self, expr: &'a Expr) -> Result<Value> {
        match expr.kind {
            ExprKind::Variable(slot) => self.read(slot, &expr.at),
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
        match &expr.kind {
            ExprKind::Constant(value) => Ok(*value),
            ExprKind::Binary(operator, parts) => {
                let (a, b) = (self.operand(&parts[0])?, self.operand(&parts[1])?);
                self.binary(*operator, a, b, &expr.at)
            }
            ExprKind::Compare(comparisons, parts) => self.compare(comparisons, parts, &expr.at),
            ExprKind::Builtin(builtin, parts) => self.call_builtin(builtin, parts, &expr.at),
            _ => self.evaluate_uncommon(expr),
        }
    }

    /// Evaluates the less common expressions. It is kept apart so that [`Self::evaluate`] stays
    /// small.
    #[inline(never)]
    fn evaluate_uncommon(&mut self, expr: &'a Expr) -> Result<Value> {
        let with_span = |error: Box<PythonError>| error.at(&expr.at);
        match &expr.kind {
            ExprKind::MathConstant(_, value) => Ok(Value::Float(*value)),
            ExprKind::Variable(slot) => self.read(*slot, &expr.at),
            ExprKind::Not(part) => {
                self.operand(part).map(|value| Value::Bool(!self.memory.heap.is_true(value)))
            }
            ExprKind::Signed(sign, part) => {
                arithmetic::signed(*sign, self.operand(part)?, &self.memory.heap).map_err(with_span)
            }
            ExprKind::Logic(operator, parts) => {
                let mut value = Value::None;
                for part in parts {
                    value = self.operand(part)?;
                    if self.memory.heap.is_true(value) == operator.short_circuits_on() {
                        break;
                    }
                }
                Ok(value)
            }
            ExprKind::Conditional(parts) => {
                let test = self.operand(&parts[0])?;
                self.operand(&parts[if self.memory.heap.is_true(test) { 1 } else { 2 }])
            }
            ExprKind::Tuple(parts) => {
                let base = self.push(parts)?;
                let items = self.memory.stack.split_off(base);
                self.memory.heap.new_tuple(items).map_err(with_span)
            }
            ExprKind::Index(parts) => {
                let (sequence, index) = (self.operand(&parts[0])?, self.operand(&parts[1])?);
                self.memory.heap.index(sequence, index).map_err(with_span)
            }
            ExprKind::Call(index, parts) => self.call(*index, parts, &expr.at),
            _ => self.evaluate(expr),
        }
    }

    /// Evaluates `parts` onto the stack, and returns the index of the first.
    fn push(&mut self, parts: &'a [Expr]) -> Result<usize> {
        let base = self.memory.stack.len();
        for part in parts {
            let value = self.operand(part)?;
            self.memory.stack.push(value);
        }
        Ok(base)
    }

    fn call(&mut self, index: usize, parts: &'a [Expr], at: &Span) -> Result<Value> {
        let function = &self.tree.functions[index];
        if index >= self.memory.defined {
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

    fn call_builtin(&mut self, builtin: &Builtin, parts: &'a [Expr], at: &Span) -> Result<Value> {
        let base = self.push(parts)?;
        let Memory { stack, heap, .. } = &mut *self.memory;
        let values = &stack[base..];
        if let Implementation::Intrinsic = builtin.implementation {
            heap.work += values.iter().map(|value| 10 * heap.size(*value)).sum::<usize>();
            if let Some(record) = &mut self.record {
                record.print(heap, values);
            }
        }
        let result = builtin.call(heap, values).map_err(|error| error.at(at));
        stack.truncate(base);
        result
    }
}
