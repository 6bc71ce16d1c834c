//! Calls: matching arguments to parameters, entering functions, and making instances.

use super::{
    Args, Frame, Machine, Native, Return,
    cache::{Found, Lookup},
    errors::{Interrupt, Result, error, type_error},
};
use crate::python::data::{
    Bytecode, Generator, GeneratorState, Instance, Name, Object, Parameters, Ref, Register, Table,
    Value, class, name,
};
use smallvec::{SmallVec, smallvec};
use std::rc::Rc;

/// The stack reaches this far past the start of the innermost call, so that no register number
/// needs a bounds check.
pub(super) const WINDOW: usize = 1 << Register::BITS;
/// How deep natives may call each other, which they do on Rust's stack.
const MAX_QUESTION_DEPTH: u32 = 40;

type Named = SmallVec<[Value; 8]>;
type Keywords = [(Name, Value)];

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

fn too_deep() -> Interrupt {
    error(class::RECURSION_ERROR, "maximum recursion depth exceeded")
}

/// Like `copy_from_slice`. Most functions have so few registers that calling that would cost more
/// than copying them, so their two ends are copied, which may overlap.
#[inline(always)]
pub(super) fn copy_registers(to: &mut [Value], from: &[Value]) {
    #[inline(always)]
    fn copy_ends<const N: usize>(to: &mut [Value], from: &[Value]) {
        let last = from.len() - N;
        to[..N].copy_from_slice(&from[..N]);
        to[last..][..N].copy_from_slice(&from[last..][..N]);
    }
    match from.len() {
        2..4 => copy_ends::<2>(to, from),
        4..8 => copy_ends::<4>(to, from),
        8..16 => copy_ends::<8>(to, from),
        16..=32 => copy_ends::<16>(to, from),
        _ => to.copy_from_slice(from),
    }
}

impl Machine {
    /// Calls `callee`. It returns the result if that took no Python code, and `None` if a frame was
    /// entered whose result will go to `out`, or will answer the question that is being asked.
    pub(super) fn invoke(
        &mut self,
        callee: Value,
        arguments: &[Value],
        keywords: &Keywords,
        out: Option<Register>,
    ) -> Result<Option<Value>> {
        if self.question_depth > MAX_QUESTION_DEPTH {
            return Err(too_deep());
        }
        match callee.as_ref().map(|object| (object, &self.heap[object])) {
            Some((_, &Object::Native(index, _))) => {
                self.call_native(index, arguments, keywords).map(Some)
            }
            Some((function, Object::Function(_))) => {
                let returns = out.map_or_else(|| self.as_answer(), Return::Register);
                self.call_function(function, arguments, keywords, returns)
            }
            Some((_, &Object::Method { function, receiver })) => {
                let mut all = Named::from_slice(&[receiver]);
                all.extend_from_slice(arguments);
                if let Some(Object::Method { .. }) = self.heap.get(function) {
                    return self.call_with_names(function, &all, keywords).map(Some);
                }
                self.invoke(function, &all, keywords, out)
            }
            Some((_, &Object::StaticMethod(function))) => {
                self.call_with_names(function, arguments, keywords).map(Some)
            }
            _ => match (self.special(callee, name::CALL), self.heap.as_class(callee)) {
                (Some(method), _) => self.call_on(method, callee, arguments, keywords).map(Some),
                (None, Some(class)) => self.construct(class, arguments, keywords).map(Some),
                (None, None) => Err(type_error(format!(
                    "'{}' object is not callable",
                    self.heap.type_name(callee)
                ))),
            },
        }
    }

    pub fn callable_name(&self, callable: Value) -> &str {
        match self.heap.get(callable) {
            Some(Object::Function(function)) => &function.code.qualified_name,
            Some(Object::Native(index, _)) => {
                self.heap.name_text(self.natives.functions[*index as usize].name)
            }
            _ => self.heap.type_name(callable),
        }
    }

    /// Calls a class, whatever `__call__` its metaclass has.
    pub fn construct(
        &mut self,
        class: Ref,
        arguments: &[Value],
        keywords: &Keywords,
    ) -> Result<Value> {
        if let (class::TYPE, [value]) = (class, arguments) {
            return Ok(self.heap.class_of(*value).into());
        }
        let [new, init] = [name::NEW, name::INIT].map(|name| self.own_method(class, name));
        let has_arguments = arguments.len() + keywords.len() > 0;
        if new.is_none()
            && (class::is_core(class) && class != class::OBJECT || init.is_none() && has_arguments)
        {
            let name = self.heap.name_text(self.heap.class(class).name);
            return Err(type_error(format!("{name}() takes no arguments")));
        }
        if let (None, Some(init), None) = (new, init, self.special(class.into(), name::CALL)) {
            self.cache.put(Lookup::Construct, class, name::INIT, Found::Method(init));
        }
        let mut all = Named::from_slice(&[class.into()]);
        all.extend_from_slice(arguments);
        let instance = match new {
            Some(new) => self.call_with_names(new, &all, keywords)?,
            None => self.once(|machine| Ok(machine.new_instance(class, Value::UNSET).into()))?,
        };
        if let Some(init) =
            init.filter(|_| class != class::SUPER && self.heap.is_instance(instance, class))
        {
            let result = self.call_on(init, instance, arguments, keywords)?;
            self.check_init_result(result)?;
        }
        Ok(instance)
    }

    pub(super) fn check_init_result(&self, result: Value) -> Result<()> {
        if result == Value::NONE {
            return Ok(());
        }
        let found = self.heap.type_name(result);
        Err(type_error(format!("__init__() should return None, not '{found}'")))
    }

    /// A method that a class has other than from `object`.
    pub(super) fn own_method(&self, class: Ref, name: Name) -> Option<Value> {
        let order = &self.heap.class(class).order;
        let mut bases = order[..order.len() - 1].iter();
        bases.find_map(|base| self.heap.class(*base).attributes.get(&name).copied())
    }

    /// An instance with no attributes. `inner` is the built-in value that it extends, or is unset.
    pub fn new_instance(&mut self, class: Ref, inner: Value) -> Ref {
        let fields = vec![Value::UNSET; self.heap.class(class).fields.len().min(64)];
        self.heap.add(Object::Instance(Instance { class, inner, fields }))
    }

    #[inline]
    pub(super) fn call_native(
        &mut self,
        index: u32,
        arguments: &[Value],
        keywords: &Keywords,
    ) -> Result<Value> {
        let natives = self.natives.clone();
        let native = &natives.functions[index as usize];
        let args = self.native_arguments(native, arguments, keywords)?;
        self.fuel -= 4;
        let result = (native.run)(self, &args)?;
        let Some(base) = native.makes else { return Ok(result) };
        match self.heap.as_class(arguments.first().copied().unwrap_or(Value::NONE)) {
            // An instance that the native made is already of the class that was asked for.
            Some(class) if class == base || self.heap.class_of(result) == class => Ok(result),
            Some(class) if self.heap.is_subclass(class, base) && !class::is_core(class) => {
                Ok(self.new_instance(class, self.heap.inner(result)).into())
            }
            _ => Err(type_error("__new__() needs a subclass of its own class")),
        }
    }

    #[inline(always)]
    fn native_arguments<'a>(
        &self,
        native: &Native,
        arguments: &'a [Value],
        keywords: &Keywords,
    ) -> Result<Args<'a>> {
        let parameters = &native.parameters;
        let (given, rest) = arguments.split_at(arguments.len().min(parameters.positional));
        let count = parameters.names.len();
        let named = if count <= 8 {
            let given = |index| given.get(index).copied().unwrap_or(Value::UNSET);
            Named::from_buf_and_len(std::array::from_fn(given), count)
        } else {
            given.iter().copied().chain(std::iter::repeat(Value::UNSET)).take(count).collect()
        };
        let args = Args { named, rest, keywords: Vec::new() };
        let fits = given.len() >= native.required && (rest.is_empty() || parameters.has_rest);
        if keywords.is_empty() && fits {
            return Ok(args);
        }
        self.checked_arguments(native, args, arguments, keywords)
    }

    #[inline(never)]
    fn checked_arguments<'a>(
        &self,
        native: &Native,
        mut args: Args<'a>,
        arguments: &[Value],
        keywords: &Keywords,
    ) -> Result<Args<'a>> {
        let (parameters, rest) = (&native.parameters, args.rest);
        let is_constructor = [name::NEW, name::INIT].contains(&native.name);
        let name = match arguments.first() {
            Some(&first) if is_constructor => {
                let class = self.heap.as_class(first).unwrap_or(self.heap.class_of(first));
                self.heap.name_text(self.heap.class(class).name)
            }
            _ => self.heap.name_text(native.name),
        };
        let path = || match native.class.filter(|_| !is_constructor) {
            Some(class) => format!("{}.{name}", self.heap.name_text(self.heap.class(class).name)),
            None => name.to_owned(),
        };
        let is_by_position = parameters.positional_only == parameters.names.len();
        if is_by_position && !keywords.is_empty() && !parameters.has_keywords {
            return Err(type_error(format!("{}() takes no keyword arguments", path())));
        }
        args.keywords = self.place_keywords(name, parameters, keywords, &mut args.named)?;
        if args.named[..native.required].contains(&Value::UNSET)
            || !rest.is_empty() && !parameters.has_rest
        {
            let hidden = usize::from(native.is_method || is_constructor);
            let (bound, count) = match rest {
                _ if native.required == parameters.positional => ("exactly", native.required),
                [] => ("at least", native.required),
                _ => ("at most", parameters.positional),
            };
            let (count, given) =
                (count.saturating_sub(hidden), arguments.len().saturating_sub(hidden));
            let arguments = format!("{count} argument{}", plural(count));
            return Err(type_error(match (bound, count) {
                (_, 0) => format!("{}() takes no arguments ({given} given)", path()),
                ("exactly", 1) => {
                    format!("{}() takes exactly one argument ({given} given)", path())
                }
                ("exactly", _) if is_by_position => {
                    format!("{name} expected {arguments}, got {given}")
                }
                _ if is_by_position => format!("{name} expected {bound} {arguments}, got {given}"),
                _ => format!("{name}() takes {bound} {arguments} ({given} given)"),
            }));
        }
        Ok(args)
    }

    /// Puts keyword arguments in their parameters' places, and returns those for `**keywords`.
    fn place_keywords(
        &self,
        function: &str,
        parameters: &Parameters,
        keywords: &Keywords,
        named: &mut [Value],
    ) -> Result<Vec<(Name, Value)>> {
        let mut others = Vec::new();
        for &(name, value) in keywords {
            let position = parameters.names.iter().position(|each| *each == name);
            let problem = match position.filter(|position| *position >= parameters.positional_only)
            {
                Some(position) if named[position] == Value::UNSET => {
                    named[position] = value;
                    continue;
                }
                Some(_) => "multiple values for argument",
                None if parameters.has_keywords => {
                    others.push((name, value));
                    continue;
                }
                None if position.is_some() => {
                    "some positional-only arguments passed as keyword arguments:"
                }
                None => "an unexpected keyword argument",
            };
            let name = self.heap.name_text(name);
            return Err(type_error(format!("{function}() got {problem} '{name}'")));
        }
        Ok(others)
    }

    /// Enters a Python function, or returns the generator that it makes.
    pub(super) fn call_function(
        &mut self,
        function: Ref,
        arguments: &[Value],
        keywords: &Keywords,
        returns: Return,
    ) -> Result<Option<Value>> {
        let Object::Function(data) = &self.heap[function] else { unreachable!() };
        let code = data.code.clone();
        let parameters = &code.parameters;
        let (given, rest) = arguments.split_at(arguments.len().min(parameters.positional));
        let mut named: Named = smallvec![Value::UNSET; parameters.names.len()];
        named[..given.len()].copy_from_slice(given);
        let others = self.place_keywords(&code.qualified_name, parameters, keywords, &mut named)?;
        if !rest.is_empty() && !parameters.has_rest {
            return Err(too_many_arguments(&code, data.defaults.len(), arguments.len()));
        }
        for (value, default) in named.iter_mut().rev().zip(data.defaults.iter().rev()) {
            *value = value.if_set().unwrap_or(*default);
        }
        if named.contains(&Value::UNSET) {
            return Err(self.missing_arguments(&code, &named));
        }
        if parameters.has_rest {
            named.push(self.heap.new_tuple(rest));
        }
        if parameters.has_keywords {
            named.push(self.keywords_dict(&others)?);
        }
        let base = self.room_for_frame()?;
        let registers = &mut self.stack[base..][..code.registers.len()];
        registers.copy_from_slice(&code.registers);
        registers[..named.len()].copy_from_slice(&named);
        let Object::Function(data) = &self.heap[function] else { unreachable!() };
        for (register, cell) in code.shared_cells.iter().zip(&data.cells) {
            registers[usize::from(*register)] = *cell;
        }
        if code.is_generator {
            let (state, registers) = (GeneratorState::New, registers.to_vec());
            let generator = Generator { code, state, pc: 0, registers, result: Value::NONE };
            return Ok(Some(self.heap.add(Object::Generator(Box::new(generator))).into()));
        }
        let answers = self.thread.answers.len();
        self.thread.frames.push(Frame { code, pc: 0, base, answers, returns, owner: Value::UNSET });
        Ok(None)
    }

    pub fn keywords_dict(&mut self, keywords: &Keywords) -> Result<Value> {
        let dict = self.heap.new_dict(Table::default());
        for &(name, value) in keywords {
            self.insert(dict, name.into(), value)?;
        }
        Ok(dict)
    }

    /// Where the registers of one more call would start.
    pub(super) fn room_for_frame(&mut self) -> Result<usize> {
        /// In values. Only a huge function that recurses comes near it.
        const MAX_STACK: usize = 4 << 20;
        let base = self.stack_top();
        if self.thread.frames.len() >= self.limits.depth || base > MAX_STACK {
            return Err(too_deep());
        }
        if self.stack.len() < base + 2 * WINDOW {
            self.stack.resize(base + 2 * WINDOW, Value::UNSET);
        }
        Ok(base)
    }

    /// Gives back the stack's megabytes, unless a call is under way. The next call takes them again.
    pub fn release_stack(&mut self) {
        if self.thread.frames.is_empty() {
            self.stack = Vec::new();
        }
    }

    pub(super) fn stack_top(&self) -> usize {
        self.thread.frames.last().map_or(0, |frame| frame.base + frame.code.registers.len())
    }

    fn missing_arguments(&self, code: &Rc<Bytecode>, named: &[Value]) -> Interrupt {
        let parameters = &code.parameters;
        let (kind, range) = if named[..parameters.positional].contains(&Value::UNSET) {
            ("positional", 0..parameters.positional)
        } else {
            ("keyword-only", parameters.positional..named.len())
        };
        let names: Vec<_> = (range.filter(|index| named[*index] == Value::UNSET))
            .map(|index| format!("'{}'", self.heap.name_text(parameters.names[index])))
            .collect();
        let list = match names.as_slice() {
            [first @ .., last] if first.len() > 1 => format!("{}, and {last}", first.join(", ")),
            _ => names.join(" and "),
        };
        let (function, count) = (&code.qualified_name, names.len());
        type_error(format!(
            "{function}() missing {count} required {kind} argument{}: {list}",
            plural(count)
        ))
    }
}

fn too_many_arguments(code: &Bytecode, defaults: usize, given: usize) -> Interrupt {
    let most = code.parameters.positional;
    let least = most.min(code.parameters.names.len() - defaults);
    let takes = if least == most {
        format!("{most} positional argument{}", plural(most))
    } else {
        format!("from {least} to {most} positional arguments")
    };
    let verb = if given == 1 { "was" } else { "were" };
    type_error(format!("{}() takes {takes} but {given} {verb} given", code.qualified_name))
}
