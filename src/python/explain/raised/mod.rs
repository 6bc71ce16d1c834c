//! Explains an exception, from its message, the code where it was raised, and the values there.

mod attributes;
mod calls;
mod case;
mod library;
mod names;
mod none;
mod values;

use super::{Explanation, Found, keywords, python2};
use crate::{
    base::text::quote,
    python::{
        compile,
        error::{ErrorKind, PythonError},
        machine::{Failure, FailureKind, Limit, Machine},
    },
};
use case::{Case, Nodes};
use ruff_python_ast::{ExprCall, Mod};
use ruff_python_parser::Mode;
use std::cell::RefCell;

/// The fuel for looking at one value.
const FUEL: u64 = 200_000;

pub fn explain(machine: &mut Machine, failure: &Failure, files: &[&str]) -> Explanation {
    let (source, at) = failure
        .traceback
        .last()
        .map_or(("", 0..0), |place| (&*place.file.text, place.span.clone()));
    let parsed = compile::parse(source, Mode::Module).ok();
    let nodes =
        Nodes::of(parsed.as_ref().and_then(Mod::as_module).map_or(&[], |module| &module.body));
    let memory = machine.limits.memory >> 20;
    let project = machine.sources.clone();
    let sources =
        |path: &str| Some(files.contains(&path).then(|| project.read(path))??.text.to_string());
    let mut evaluate = |python: &str| {
        let value = machine
            .evaluate_at_failure(failure.exception, &format!("'%s' % (({python}),)"), FUEL)
            .ok()?;
        Some(machine.text(value).ok()?.to_owned())
    };
    let class = failure.class.rsplit('.').next().unwrap_or_default();
    let case = Case {
        class,
        message: &failure.message,
        source,
        at,
        files,
        sources: &sources,
        nodes,
        evaluate: RefCell::new(&mut evaluate),
    };
    let limit = match failure.kind {
        FailureKind::Unsupported => library::unsupported(&case),
        FailureKind::Limit(Limit::Memory) => {
            Some(case.error(ErrorKind::OutOfMemory).with("limit", memory))
        }
        FailureKind::Limit(Limit::Work) => Some(case.error(ErrorKind::TooMuchWork)),
        _ => None,
    };
    if let Some(error) = limit {
        return Explanation::new(*error, String::new());
    }
    let colon = if failure.message.is_empty() { "" } else { ": " };
    let python = format!(
        "{}{colon}{}",
        failure.class,
        failure.message.chars().take(400).collect::<String>()
    );
    if matches!(class, "NameError" | "AttributeError" | "ModuleNotFoundError")
        && let Some((error, changes)) = python2::explain(source, case.at.start)
            .filter(|(error, _)| error.arg("typed").is_some_and(|old| case.says(old)))
    {
        return Explanation { changes, ..Explanation::new(*error, python) };
    }
    let error = cause(&case).unwrap_or_else(|| unexplained(&case));
    let tidy = |text: &str| quote(text).replace('`', "'");
    // The cause may be on another line than the one that failed, whose values these are.
    let between = error.at.start.min(case.at.start)..error.at.start.max(case.at.start);
    let is_same_line = source.get(between).is_some_and(|text| !text.contains('\n'));
    let values = case
        .values()
        .iter()
        .filter(|_| is_same_line)
        // The outer variable's value would seem to contradict the message.
        .filter(|(name, _)| class != "UnboundLocalError" || case.quoted(0) != Some(name.as_str()))
        .map(|(name, value)| (tidy(name), tidy(&without_addresses(value))))
        .collect();
    Explanation { values, ..Explanation::new(*error, python) }
}

/// Shortens each `<pgzero.actor.Actor object at 0x7f00>` in a value to `<Actor>`.
fn without_addresses(value: &str) -> String {
    let shorten = |piece: &str| {
        let (inside, rest) = piece.split_once('>')?;
        let class = inside.split_once(" object ")?.0.rsplit('.').next()?;
        Some(format!("{class}>{rest}"))
    };
    let pieces: Vec<_> =
        value.split('<').map(|piece| shorten(piece).unwrap_or_else(|| piece.to_owned())).collect();
    pieces.join("<")
}

fn cause(case: &Case) -> Found {
    if case
        .around()
        .next()
        .is_some_and(|statement| statement.is_raise_stmt() && case::span(statement) == case.at)
    {
        return Some(case.error(ErrorKind::RaisedOnPurpose));
    }
    let is_dist = |call: &ExprCall| matches!(case.text(&*call.func), "dist" | "math.dist");
    if matches!(case.class, "TypeError" | "ValueError") && case.call().is_some_and(is_dist) {
        return Some(case.error(ErrorKind::NotTwoPoints));
    }
    let from_none =
        || if case.says("NoneType") || case.says("not None") { none::explain(case) } else { None };
    from_none().or_else(|| library::explain(case)).or_else(|| match case.class {
        "NameError" => names::unknown(case)
            .map(|error| keywords::keyword(&error, case.source).unwrap_or(error)),
        "UnboundLocalError" => names::unbound(case),
        "AttributeError" => attributes::missing(case),
        "TypeError" => calls::explain(case).or_else(|| values::type_error(case)),
        "ValueError" => values::value_error(case),
        "IndexError" => values::index_error(case),
        "KeyError" => values::key_error(case),
        "ZeroDivisionError" => values::zero_division(case),
        "ImportError" | "ModuleNotFoundError" => library::import(case),
        "RecursionError" => calls::recursion(case),
        "OverflowError" => Some(case.error(ErrorKind::Overflow)),
        "AssertionError" => Some(case.error(ErrorKind::FailedAssertion)),
        "EOFError" => Some(case.error(ErrorKind::NoMoreInput)),
        "RuntimeError" if case.says("during iteration") => {
            Some(case.error(ErrorKind::ChangedInLoop))
        }
        _ => None,
    })
}

/// What can be said from the exception's class alone.
fn unexplained(case: &Case) -> Box<PythonError> {
    let called = case.call().map(|call| case.text(&*call.func));
    match (case.class, called) {
        ("TypeError" | "ValueError" | "TclError" | "error", Some(name)) => {
            case.error(ErrorKind::BadArguments).with("name", name)
        }
        ("TypeError", None) => case.error(ErrorKind::WrongType),
        _ => case.error(ErrorKind::Unexplained),
    }
}
