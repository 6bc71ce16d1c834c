//! An exception that nothing handled, as data for whoever reports it.

use super::{
    Machine,
    errors::{Interrupt, Limit},
};
use crate::python::data::{NativeData, Object, SourceFile, Span, Traceback, Value, class, name};
use std::rc::Rc;

/// The fuel for an exception's `__str__`.
const MESSAGE_FUEL: u64 = 1_000_000;

/// A place in the student's code.
#[derive(Clone, Debug, PartialEq)]
pub struct Location {
    pub file: Rc<SourceFile>,
    pub span: Span,
    /// The function's name, or `<module>`.
    pub function: String,
}

impl Location {
    /// The number of its line, counting from 1.
    pub fn line(&self) -> usize {
        self.file.line_at(self.span.start)
    }

    /// The text of its line, without the indent.
    pub fn line_text(&self) -> &str {
        self.file.text.split('\n').nth(self.line() - 1).unwrap_or_default().trim()
    }
}

/// An exception from the compiler keeps its place in one of these.
impl NativeData for Location {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FailureKind {
    Exception,
    /// A source does not compile. The last location is the place in it.
    Syntax,
    /// The message names what Ugoki does not run.
    Unsupported,
    Limit(Limit),
    /// `sys.exit` and the like, with the status that CPython would end with.
    Exit(i32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub kind: FailureKind,
    /// As CPython prints it, such as `TypeError` or `pygame.error`.
    pub class: String,
    /// In CPython's English.
    pub message: String,
    /// The student's calls, outermost first.
    pub traceback: Vec<Location>,
    /// It stays valid until the machine runs on, and [`Machine::evaluate_at_failure`] takes it.
    pub exception: Value,
}

impl std::fmt::Display for Failure {
    /// As CPython prints a traceback, without the marks under each line.
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        const REPEATS_SHOWN: usize = 3;
        if !self.traceback.is_empty() {
            writeln!(out, "Traceback (most recent call last):")?;
        }
        for same in self.traceback.chunk_by(|a, b| a.span == b.span && Rc::ptr_eq(&a.file, &b.file))
        {
            for place in same.iter().take(REPEATS_SHOWN) {
                let (path, line) = (&place.file.path, place.line());
                let text: String = place.line_text().chars().take(200).collect();
                writeln!(out, "  File \"{path}\", line {line}, in {}\n    {text}", place.function)?;
            }
            if let Some(more @ 1..) = same.len().checked_sub(REPEATS_SHOWN) {
                writeln!(out, "  [Previous line repeated {more} more times]")?;
            }
        }
        let colon = if self.message.is_empty() { "" } else { ": " };
        write!(out, "{}{colon}{}", self.class, self.message)
    }
}

impl Machine {
    /// Raises an exception that is about a place in a source which has not run.
    pub(super) fn raised_in_source(
        &mut self,
        exception: Value,
        file: &Rc<SourceFile>,
        span: Span,
    ) -> Interrupt {
        let place =
            self.new_native(Location { file: file.clone(), span, function: "<module>".into() });
        if let Some(object) = exception.as_ref() {
            self.set_field(object, name::SOURCE_PLACE, place);
        }
        Interrupt::Raised(exception)
    }

    pub(super) fn locations(&self, traceback: &Traceback) -> Vec<Location> {
        let locations = traceback.calls.iter().map(|(code, pc)| Location {
            file: code.file.clone(),
            span: code.places[*pc].span(),
            function: self.heap.name_text(code.name).to_owned(),
        });
        locations.collect()
    }

    pub(super) fn traceback_of(&self, exception: Value) -> Option<&Traceback> {
        match self.heap.get(self.field(exception, name::TRACEBACK)?)? {
            Object::Traceback(traceback) => Some(traceback),
            _ => None,
        }
    }

    /// The student's calls at the time when an exception was raised.
    pub fn exception_locations(&self, exception: Value) -> Vec<Location> {
        let mut locations =
            self.traceback_of(exception).map_or(Vec::new(), |found| self.locations(found));
        let in_source = self.field(exception, name::SOURCE_PLACE);
        locations.extend(in_source.and_then(|place| self.as_native::<Location>(place)).cloned());
        locations
    }

    pub(super) fn failure_of(&mut self, interrupt: Interrupt) -> Box<Failure> {
        let exception = self.exception_of(interrupt).unwrap_or(Value::NONE);
        self.failure(exception)
    }

    /// Describes an exception. It may run Python, so a native must not call it.
    pub fn failure(&mut self, exception: Value) -> Box<Failure> {
        // An operation that was refused for its work must not count against what the host does next.
        self.work = 0;
        let arguments = self.field(exception, name::ARGS).and_then(|all| self.as_sequence(all));
        let first = arguments.and_then(<[Value]>::first).copied().unwrap_or(Value::NONE);
        let is = |class| self.heap.is_instance(exception, class);
        let kind = if is(class::LIMIT_REACHED) {
            let is_memory = self.text(first).is_ok_and(|word| word == Limit::Memory.word());
            FailureKind::Limit(if is_memory { Limit::Memory } else { Limit::Work })
        } else if is(class::UNSUPPORTED) {
            FailureKind::Unsupported
        } else if is(class::SYSTEM_EXIT) {
            let status = first.as_small().or(first.as_bool().map(i64::from));
            FailureKind::Exit(status.map_or((first != Value::NONE).into(), |status| status as i32))
        } else if self.field(exception, name::SOURCE_PLACE).is_some() {
            FailureKind::Syntax
        } else {
            FailureKind::Exception
        };
        let message = if matches!(kind, FailureKind::Exception | FailureKind::Exit(_)) {
            self.message_of(exception)
        } else {
            self.text(first).unwrap_or_default().to_owned()
        };
        let path = self.class_path(self.heap.class_of(exception));
        let class = path.strip_prefix("__main__.").unwrap_or(&path).to_owned();
        Box::new(Failure {
            kind,
            class,
            message,
            traceback: self.exception_locations(exception),
            exception,
        })
    }

    fn message_of(&mut self, exception: Value) -> String {
        self.thread.kept.push(exception);
        let text = self.try_call(class::STR.into(), &[exception], MESSAGE_FUEL);
        if let Some(position) = self.thread.kept.iter().rposition(|kept| *kept == exception) {
            self.thread.kept.remove(position);
        }
        let text = text.ok().and_then(|text| self.text(text).ok());
        text.unwrap_or("<exception str() failed>").chars().take(10_000).collect()
    }
}
