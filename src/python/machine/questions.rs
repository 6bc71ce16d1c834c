//! How a native gets answers from Python code and from the host, and pays for its own work.

use super::{
    Answer, Machine, Return, Stream,
    errors::{Interrupt, Limit, Result, limit},
};
use crate::python::data::{Name, Ref, Value};

impl Machine {
    /// Does `action` only once in this instruction, however often the instruction is run again.
    /// Later runs get the same result. `action` may itself ask questions.
    #[inline]
    pub fn once(&mut self, action: impl FnOnce(&mut Self) -> Result<Value>) -> Result<Value> {
        let (index, depth) = (self.answer_index, self.question_depth);
        if let Some(&answer) = self.thread.answers.get(index).filter(|found| found.depth == depth) {
            self.answer_index += 1;
            self.fuel -= 1;
            return answer.result();
        }
        self.question_depth += 1;
        let result = action(self);
        self.question_depth = depth;
        self.record_answer(index, depth, result)
    }

    /// Puts a finished question's answer in place of those of the questions inside it.
    fn record_answer(&mut self, index: usize, depth: u32, result: Result<Value>) -> Result<Value> {
        let answer = match result {
            Ok(value) => Answer { depth, is_exception: false, value },
            Err(raised) => Answer { depth, is_exception: true, value: self.exception_of(raised)? },
        };
        self.thread.answers.truncate(index);
        self.thread.answers.push(answer);
        self.answer_index = self.thread.answers.len();
        answer.result()
    }

    /// Whether an earlier run of this instruction found an attribute missing at this point. One that
    /// is there leaves no answer, so it makes no difference whether the cache had it.
    pub(super) fn take_absence(&mut self, name: Name) -> bool {
        let is_noted = self.thread.answers.get(self.answer_index) == Some(&self.absence(name));
        self.answer_index += usize::from(is_noted);
        is_noted
    }

    pub(super) fn note_absence(&mut self, name: Name) {
        if !self.take_absence(name) {
            self.thread.answers.truncate(self.answer_index);
            self.thread.answers.push(self.absence(name));
            self.answer_index += 1;
        }
    }

    /// No real answer is like this, as a string is never an exception.
    fn absence(&self, name: Name) -> Answer {
        Answer { depth: self.question_depth, is_exception: true, value: name.into() }
    }

    /// Where the result goes of a frame that is entered directly inside [`Self::once`].
    pub(super) fn as_answer(&mut self) -> Return {
        // Answers beyond this point are from a run that took another path.
        self.thread.answers.truncate(self.answer_index);
        Return::Answer(self.question_depth - 1)
    }

    /// Whether a loop has asked so many questions since `answer_index` was `start` that it should
    /// leave the rest to the prelude. Each question runs all those before it again.
    pub(super) fn has_asked_much(&self, start: usize) -> bool {
        self.answer_index > start + 6
    }

    /// Calls anything that can be called.
    pub fn call(&mut self, callee: Value, arguments: &[Value]) -> Result<Value> {
        self.call_with_names(callee, arguments, &[])
    }

    pub fn call_with_names(
        &mut self,
        callee: Value,
        arguments: &[Value],
        keywords: &[(Name, Value)],
    ) -> Result<Value> {
        self.once(|machine| {
            machine.invoke(callee, arguments, keywords, None)?.ok_or(Interrupt::Entered)
        })
    }

    pub fn call_method(&mut self, of: Value, name: &str, arguments: &[Value]) -> Result<Value> {
        let name = self.heap.intern(name);
        let method = self.attribute(of, name)?;
        self.call(method, arguments)
    }

    /// Calls a function that the prelude has given to the module `_machine`.
    pub fn call_prelude(&mut self, name: &str, arguments: &[Value]) -> Result<Value> {
        self.call_method(self.natives.machine_module.into(), name, arguments)
    }

    /// Turns an exception of `class` into `None`, as `try` and `except` would.
    pub fn catch<T>(&self, result: Result<T>, class: Ref) -> Result<Option<T>> {
        match result {
            Err(Interrupt::Error(error)) if self.heap.is_subclass(error.0, class) => Ok(None),
            Err(Interrupt::Raised(raised)) if self.heap.is_instance(raised, class) => Ok(None),
            other => other.map(Some),
        }
    }

    /// Makes [`Self::run`] come back with `request`. When the machine is run again, this gives the
    /// value of [`Self::reply`], or `None`.
    pub fn pause(&mut self, request: Value) -> Result<Value> {
        let mut is_new = false;
        let reply = self.once(|_| {
            is_new = true;
            Ok(Value::NONE)
        });
        if is_new { Err(Interrupt::Paused(request)) } else { reply }
    }

    /// Answers the native that paused the machine.
    pub fn reply(&mut self, value: Value) {
        if let Some(answer) = self.thread.answers.last_mut() {
            answer.value = value;
        }
    }

    /// Pays for work that is about to be done. A unit is one instruction, or a few nanoseconds.
    #[inline]
    pub fn spend(&mut self, units: usize) -> Result<()> {
        self.work = self.work.saturating_add(units as u64);
        if self.work > self.limits.step {
            return Err(limit(Limit::Work));
        }
        self.fuel -= units as i64;
        Ok(())
    }

    /// Checks that there is room for `count` things of `size` bytes, and pays for filling them. The
    /// heap counts a new object by itself. For an existing one that grows, call `Heap::grow` too.
    #[inline]
    pub fn reserve(&mut self, count: usize, size: usize) -> Result<()> {
        let bytes = count.saturating_mul(size);
        if bytes > 4096 && self.heap.live_bytes().saturating_add(bytes) > self.limits.memory {
            return Err(limit(Limit::Memory));
        }
        self.spend(bytes / 4)
    }

    /// Prints. It is a change like any other, so it comes after a native's last question.
    pub fn write(&mut self, stream: Stream, text: &str) -> Result<()> {
        self.reserve(text.len() + 64, 1)?;
        match self.output.last_mut() {
            Some((last, printed)) if *last == stream => printed.push_str(text),
            _ => self.output.push((stream, text.to_owned())),
        }
        Ok(())
    }

    /// What has been printed since this was last called. A checkpoint does not hold it.
    pub fn take_output(&mut self) -> Vec<(Stream, String)> {
        std::mem::take(&mut self.output)
    }
}

impl Answer {
    fn result(self) -> Result<Value> {
        if self.is_exception { Err(Interrupt::Raised(self.value)) } else { Ok(self.value) }
    }
}
