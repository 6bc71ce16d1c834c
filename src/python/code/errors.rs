//! Why a rule stopped.

use crate::python::{
    error::{ErrorKind, PythonError, Span},
    explain,
    machine::{Failure, FailureKind, Limit, Machine},
};

/// An error with no place and no details, which is enough to tell failures apart.
pub fn rough(failure: &Failure) -> Box<PythonError> {
    PythonError::new(match (failure.kind, &*failure.class) {
        (FailureKind::Limit(Limit::Work), _) => ErrorKind::OutOfBudget,
        (_, "ZeroDivisionError") => ErrorKind::DivisionByZero,
        (_, "ValueError") => ErrorKind::OutOfDomain,
        _ => ErrorKind::Unexplained,
    })
}

/// The cause in plain words. `loops` holds each loop and its heading, outer ones first.
pub fn explained(
    machine: &mut Machine,
    failure: &Failure,
    loops: &[[Span; 2]],
) -> Box<PythonError> {
    match (failure.kind, failure.traceback.last()) {
        (FailureKind::Syntax, Some(place)) => {
            explain::syntax(&place.file.text, &failure.message, place.span.clone())
        }
        // Where the fuel ran out is chance, so the blame goes to the outermost loop that was running.
        (FailureKind::Limit(Limit::Work), Some(place)) => {
            let mut around = failure.traceback.iter().flat_map(|call| {
                loops.iter().filter(|[whole, _]| whole.contains(&call.span.start))
            });
            rough(failure).at(around.next().map_or(&place.span, |[_, heading]| heading))
        }
        _ => Box::new(explain::failure(machine, failure, &[]).error),
    }
}
