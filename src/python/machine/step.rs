//! What each instruction does in general. `fast` does the usual cases of the common ones.

use super::{
    Machine, Return, Stop,
    cache::{Found, Lookup},
    errors::{Interrupt, Result, error, type_error, unsupported},
    generators::Sent,
};
use crate::python::data::{
    Bytecode, Function, Name, Object, Op, Operands, Operator, Register, Table, Value, class, name,
};
use smallvec::SmallVec;

type Values = SmallVec<[Value; 8]>;

/// What comes after an instruction.
enum Then {
    Next,
    Store(Register, Value),
    Jump(u32),
    /// It has entered or left a frame, and has seen to the program counters.
    OtherFrame,
    Stop(Stop),
}

fn jump_if(is_taken: bool, to: u32) -> Then {
    if is_taken { Then::Jump(to) } else { Then::Next }
}

/// The instruction that is running.
#[derive(Clone, Copy)]
struct Running<'a> {
    code: &'a Bytecode,
    base: usize,
}

impl Machine {
    /// Runs the innermost frame's current instruction, with the answers that it has had so far.
    pub(super) fn step(&mut self) -> Result<Option<Stop>> {
        let level = self.thread.frames.len() - 1;
        let frame = &self.thread.frames[level];
        let (code, pc, base, answers) = (frame.code.clone(), frame.pc, frame.base, frame.answers);
        (self.answer_index, self.question_depth, self.work) = (answers, 0, 0);
        self.thread.is_resuming = false;
        self.fuel -= 4;
        let (next, stop) = match self.execute(code.ops[pc], Running { code: &code, base })? {
            Then::Next => (pc + 1, None),
            Then::Store(out, value) => {
                self.stack[base + usize::from(out)] = value;
                (pc + 1, None)
            }
            Then::Jump(to) => (to as usize, None),
            Then::OtherFrame => return Ok(None),
            Then::Stop(stop @ Stop::Marked(..)) => (pc + 1, Some(stop)),
            Then::Stop(stop) => return Ok(Some(stop)),
        };
        self.thread.frames[level].pc = next;
        self.thread.answers.truncate(answers);
        Ok(stop)
    }

    #[inline(always)]
    fn execute(&mut self, op: Op, running: Running) -> Result<Then> {
        let Running { code, base } = running;
        macro_rules! get {
            ($register:expr) => {
                self.stack[base + usize::from($register)]
            };
        }
        macro_rules! binary {
            ($operator:expr, $out:expr, $a:expr, $b:expr, $in_place:expr) => {
                Then::Store($out, self.binary($operator, get!($a), get!($b), $in_place)?)
            };
        }
        Ok(match op {
            Op::Call { out, callee, arguments } => {
                let arguments = self.values(running, None, arguments);
                called(out, self.invoke(get!(callee), &arguments, &[], Some(out))?)
            }
            Op::CallMethod { out, of, name, arguments } => {
                let all = self.values(running, Some(get!(of)), arguments);
                let known = self.cache.get(Lookup::Load, self.heap.class_of(all[0]), name);
                let (callee, arguments) = match known {
                    Found::Method(method) => (method, &all[..]),
                    _ => (self.attribute(all[0], name)?, &all[1..]),
                };
                called(out, self.invoke(callee, arguments, &[], Some(out))?)
            }
            Op::CallWithNames { out, callee, arguments, names } => {
                let (values, names) =
                    (self.values(running, None, arguments), &code.keywords[names as usize]);
                let (arguments, named) = values.split_at(values.len() - names.len());
                let keywords: SmallVec<[_; 6]> =
                    names.iter().copied().zip(named.iter().copied()).collect();
                called(out, self.invoke(get!(callee), arguments, &keywords, Some(out))?)
            }
            Op::CallUnpacked { out, callee, arguments, keywords } => {
                let (arguments, keywords) =
                    (self.items(get!(arguments))?, self.keywords(get!(keywords))?);
                called(out, self.invoke(get!(callee), &arguments, &keywords, Some(out))?)
            }
            Op::Return { value } | Op::Yield { value, .. } => {
                match self.leave(get!(value), matches!(op, Op::Yield { .. }))? {
                    Some(result) => Then::Stop(Stop::Finished(result)),
                    None => Then::OtherFrame,
                }
            }
            Op::Raise { exception } => {
                return Err(Interrupt::Raised(self.as_exception(get!(exception))?));
            }

            Op::LoadAttribute { out, of, name } => {
                Then::Store(out, self.load_attribute(get!(of), name)?)
            }
            Op::StoreAttribute { of, name, from } => {
                let (of, value) = (get!(of), get!(from));
                match self.cache.get(Lookup::Store, self.heap.class_of(of), name) {
                    Found::Accessor(set) => drop(self.call(set, &[of, value])?),
                    _ => self.set_attribute(of, name, Some(value))?,
                }
                Then::Next
            }
            Op::LoadItem { out, of, key } => Then::Store(out, self.item(get!(of), get!(key))?),
            Op::StoreItem { of, key, from } => {
                self.set_item(get!(of), get!(key), Some(get!(from))).map(|()| Then::Next)?
            }
            Op::DeleteItem { of, key } => {
                self.set_item(get!(of), get!(key), None).map(|()| Then::Next)?
            }
            Op::LoadClassName { out, names, name, to } => {
                match self.lookup(get!(names), name.into())? {
                    Some(value) => {
                        get!(out) = value;
                        Then::Jump(to)
                    }
                    None => Then::Next,
                }
            }

            Op::Add { out, a, b, in_place } => binary!(Operator::Add, out, a, b, in_place),
            Op::Subtract { out, a, b, in_place } => {
                binary!(Operator::Subtract, out, a, b, in_place)
            }
            Op::Multiply { out, a, b, in_place } => {
                binary!(Operator::Multiply, out, a, b, in_place)
            }
            Op::Divide { out, a, b, in_place } => binary!(Operator::Divide, out, a, b, in_place),
            Op::Binary { operator, out, a, b, in_place } => binary!(operator, out, a, b, in_place),
            Op::Unary { operator, out, of } => Then::Store(out, self.unary(operator, get!(of))?),
            Op::Compare { comparison, out, a, b } => {
                Then::Store(out, self.compare(comparison, get!(a), get!(b))?)
            }
            Op::In { out, item, of, negated } => {
                Then::Store(out, (self.contains(get!(of), get!(item))? != negated).into())
            }
            Op::JumpIf { test, when, to } => jump_if(self.is_true(get!(test))? == when, to),
            Op::JumpIfCompare { comparison, a, b, when, to } => {
                jump_if(self.holds(comparison, get!(a), get!(b))? == when, to)
            }

            Op::Iterate { out, of } => Then::Store(out, self.iterate(get!(of))?),
            Op::Next { out, iterator, to } => {
                let iterator = get!(iterator);
                if let Some(Object::Generator(_)) = self.heap.get(iterator) {
                    let sent = Sent::Value(Value::NONE);
                    let is_entered = self.resume(iterator, sent, Return::Loop { out, to })?;
                    return Ok(if is_entered { Then::OtherFrame } else { Then::Next });
                }
                let Some(item) = self.next(iterator)? else { return Ok(Then::Next) };
                get!(out) = item;
                Then::Jump(to)
            }
            Op::Delegate { value, iterator, to } => {
                let (item, result) = self.delegate(get!(iterator), get!(value))?;
                get!(value) = item.unwrap_or(result);
                jump_if(item.is_none(), to)
            }
            Op::Unpack { of, targets, star } => {
                let (targets, star) =
                    (code.operands(targets), (star != u16::MAX).then_some(star.into()));
                for (target, item) in
                    targets.iter().zip(self.unpack(get!(of), targets.len(), star)?)
                {
                    get!(*target) = item;
                }
                Then::Next
            }

            Op::MakeCell { variable } => {
                Then::Store(variable, self.heap.add(Object::Cell(get!(variable))).into())
            }
            Op::MakeSet { out } => Then::Store(out, self.heap.new_set(Table::default())),
            Op::MakeDict { out } => Then::Store(out, self.heap.new_dict(Table::default())),
            Op::MakeSlice { out, start, stop, step } => {
                let slice = Object::Slice([get!(start), get!(stop), get!(step)]);
                Then::Store(out, self.heap.add(slice).into())
            }
            Op::MakeFunction { out, code, parts } => {
                let Object::Code(code) = &self.heap[code] else { unreachable!() };
                let mut defaults = self.values(running, None, parts).into_vec();
                let cells = defaults.split_off(defaults.len() - code.shared_cells.len());
                let function =
                    Function { code: code.clone(), defaults, cells, attributes: Vec::new() };
                Then::Store(out, self.heap.add(Object::Function(Box::new(function))).into())
            }
            Op::Append { to_collection, item } => {
                self.add_to(get!(to_collection), &[get!(item)]).map(|()| Then::Next)?
            }
            Op::Extend { to_collection, items } => {
                if !self.is_iterable(get!(items)) {
                    let found = self.heap.type_name(get!(items));
                    return Err(type_error(format!(
                        "Value after * must be an iterable, not {found}"
                    )));
                }
                let items = self.items(get!(items))?;
                self.add_to(get!(to_collection), &items).map(|()| Then::Next)?
            }
            Op::Format { out, of } => {
                let formatted = self.call_special(get!(of), name::FORMAT, &[name::EMPTY.into()])?;
                Then::Store(out, self.str_value(formatted.unwrap_or(get!(of)))?)
            }
            Op::Join { out, parts } => {
                Then::Store(out, self.join(&self.values(running, None, parts))?)
            }
            Op::Mark { site, a, b } => {
                Then::Stop(Stop::Marked(code.sites[site as usize].clone(), [get!(a), get!(b)]))
            }

            Op::CheckSet { variable } => match get!(variable) {
                Value::UNSET => return Err(self.unset_local(code, variable)),
                _ => Then::Next,
            },
            Op::LoadCell { out, cell } => match self.heap.get(get!(cell)) {
                Some(&Object::Cell(value)) if value != Value::UNSET => Then::Store(out, value),
                _ => return Err(self.unset_local(code, cell)),
            },
            Op::LoadGlobal { out, slot, builtin } => {
                let [own, builtin] = [slot, builtin].map(|at| self.heap.globals[at as usize]);
                let value = own.if_set().or(builtin.if_set());
                Then::Store(out, value.ok_or_else(|| self.unset_global(code, slot))?)
            }

            // Only an observed run comes here for these, as the fast path does all of their cases.
            Op::Move { out, from } => Then::Store(out, get!(from)),
            Op::Constant { out, value } => Then::Store(out, value),
            Op::StoreGlobal { slot, from } => {
                self.heap.globals[slot as usize] = get!(from);
                Then::Next
            }
            Op::StoreCell { cell, from } => {
                if let Some(Object::Cell(value)) = self.heap.get_mut(get!(cell)) {
                    *value = get!(from);
                }
                Then::Next
            }
            Op::Is { out, a, b, negated } => {
                Then::Store(out, ((get!(a) == get!(b)) != negated).into())
            }
            Op::Jump { to } => Then::Jump(to),
            Op::JumpIfIs { a, b, when, to } => jump_if((get!(a) == get!(b)) == when, to),
            Op::EnterFinally { link, to } => {
                get!(link) = (self.activation(self.depth() - 1).pc + 1).into();
                Then::Jump(to)
            }
            Op::LeaveFinally { link } => Then::Jump(get!(link).as_small().unwrap_or(0) as u32),
            Op::MakeTuple { out, items } => {
                Then::Store(out, self.heap.new_tuple(&self.values(running, None, items)))
            }
            Op::MakeList { out, items } => {
                Then::Store(out, self.heap.new_list(self.values(running, None, items).into_vec()))
            }
        })
    }

    #[inline(always)]
    fn values(&self, running: Running, first: Option<Value>, operands: Operands) -> Values {
        let mut values = Values::new();
        values.extend(first);
        for register in running.code.operands(operands) {
            values.push(self.stack[running.base + usize::from(*register)]);
        }
        values
    }

    /// The keyword arguments in a dict, or none for `None`.
    fn keywords(&mut self, dict: Value) -> Result<Vec<(Name, Value)>> {
        let entries: Vec<_> = self.table(dict).iter().flat_map(|table| table.entries()).collect();
        self.spend(8 * entries.len())?;
        let named = |(key, value)| match self.as_str(key) {
            Some(_) => Ok((self.name(key)?, value)),
            None => Err(type_error("keywords must be strings")),
        };
        entries.into_iter().map(named).collect()
    }

    fn load_attribute(&mut self, of: Value, name: Name) -> Result<Value> {
        match self.cache.get(Lookup::Load, self.heap.class_of(of), name) {
            Found::Accessor(get) => self.call(get, &[of]),
            _ => self.attribute(of, name),
        }
    }

    /// The next item of a `yield from`, and its result for when there is none.
    fn delegate(&mut self, iterator: Value, sent: Value) -> Result<(Option<Value>, Value)> {
        if self.generator_mut(iterator).is_err() {
            let item = match sent {
                Value::NONE => self.next(iterator)?,
                _ => Some(self.call_method(iterator, "send", &[sent])?),
            };
            return Ok((item, Value::NONE));
        }
        let item = self.send(iterator, Sent::Value(sent))?;
        Ok((item, self.generator_mut(iterator)?.result))
    }

    fn add_to(&mut self, collection: Value, items: &[Value]) -> Result<()> {
        if self.table(collection).is_err() {
            return self.extend_list(collection, items);
        }
        for item in items {
            self.once(|machine| machine.insert(collection, *item, Value::NONE).map(|()| *item))?;
        }
        Ok(())
    }

    fn join(&mut self, parts: &[Value]) -> Result<Value> {
        let mut length = 0;
        for part in parts {
            length = self.text(*part)?.len().saturating_add(length);
        }
        self.reserve(length, 1)?;
        let mut text = compact_str::CompactString::with_capacity(length);
        for part in parts {
            text.push_str(self.text(*part)?);
        }
        Ok(self.heap.new_str(text))
    }

    fn unset_local(&self, code: &Bytecode, register: Register) -> Interrupt {
        let variable = code.variables.iter().find(|variable| variable.register == register);
        let name = variable.map_or("", |variable| self.heap.name_text(variable.name));
        let problem = "where it is not associated with a value";
        if code.shared_cells.contains(&register) {
            let message =
                format!("cannot access free variable '{name}' {problem} in enclosing scope");
            return error(class::NAME_ERROR, message);
        }
        error(
            class::UNBOUND_LOCAL_ERROR,
            format!("cannot access local variable '{name}' {problem}"),
        )
    }

    fn unset_global(&self, code: &Bytecode, slot: u32) -> Interrupt {
        let mut slots = [code.module, self.natives.builtins, self.natives.machine_module]
            .into_iter()
            .flat_map(|module| &self.heap.module(module).slots);
        let found = slots.find(|(_, each)| **each == slot);
        let name = found.map_or("", |(name, _)| self.heap.name_text(*name));
        // The name may be from `import *` of a module that Ugoki lacks.
        match self.heap.global(code.module, name::MISSING_STAR).map(|module| self.text(module)) {
            Some(Ok(module)) => unsupported(module),
            _ => error(class::NAME_ERROR, format!("name '{name}' is not defined")),
        }
    }
}

fn called(out: Register, result: Option<Value>) -> Then {
    result.map_or(Then::OtherFrame, |value| Then::Store(out, value))
}
