//! Checks what a rule returned against its signature.

use crate::{
    base::quantity,
    python::{
        Kind, Signature,
        data::Value,
        error::{ErrorKind, PythonError},
        machine::Machine,
        record::written,
    },
};

/// The largest result that a rule may return. It is far beyond any stage, and small enough that
/// whatever a lesson computes from it stays finite.
const MAX_RESULT: f64 = 1e12;

/// The values that stand for the results. A list does as well as a tuple.
#[inline]
fn items<'a>(machine: &'a Machine, returned: &'a Value, signature: &Signature) -> &'a [Value] {
    let several = (signature.results.len() > 1).then(|| machine.as_sequence(*returned));
    several.flatten().unwrap_or(std::slice::from_ref(returned))
}

/// Converts one returned value, if it is of the `kind` that the lesson needs.
#[inline]
fn result_of(machine: &Machine, value: Value, kind: Kind) -> Option<quantity::Value> {
    match kind {
        Kind::Flag => {
            let bit = || value.as_small().filter(|bit| matches!(bit, 0 | 1)).map(|bit| bit == 1);
            value.as_bool().or_else(bit).map(Into::into)
        }
        Kind::Number => value.as_number().filter(|real| real.abs() <= MAX_RESULT).map(Into::into),
        Kind::OneOf(words) => {
            let text = &machine.as_str(value)?.text;
            words.iter().find(|word| text == *word).map(|word| quantity::Value::Word(word))
        }
    }
}

/// Converts the returned value into `results`. If it does not fit, [`wrong_result`] says why.
#[inline]
pub fn unpack(
    machine: &Machine,
    returned: Value,
    signature: &Signature,
    results: &mut [quantity::Value],
) -> Option<()> {
    let values = items(machine, &returned, signature);
    for ((result, value), (_, kind)) in results.iter_mut().zip(values).zip(signature.results) {
        *result = result_of(machine, *value, *kind)?;
    }
    (values.len() == signature.results.len()).then_some(())
}

/// The error for a value that [`unpack`] refuses. It has no place yet.
pub fn wrong_result(
    machine: &mut Machine,
    returned: Value,
    signature: &Signature,
) -> Box<PythonError> {
    if returned == Value::NONE {
        return PythonError::new(ErrorKind::MissingReturn).with("name", signature.name);
    }
    let (values, wanted) = (items(machine, &returned, signature).to_vec(), signature.results);
    let names = wanted.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    let first_wrong = |values: &mut dyn Iterator<Item = &Value>| {
        let mut pairs = values.copied().zip(wanted.iter().map(|(_, kind)| *kind));
        pairs.find(|(value, kind)| result_of(machine, *value, *kind).is_none())
    };
    let wrong = first_wrong(&mut values.iter()).filter(|_| values.len() == wanted.len());
    let (error, value) = match wrong {
        None => (PythonError::new(ErrorKind::WrongResultCount).with("names", names), returned),
        Some(_) if first_wrong(&mut values.iter().rev()).is_none() => {
            return PythonError::new(ErrorKind::SwappedResults).with("names", names);
        }
        Some((value, Kind::Flag)) => (PythonError::new(ErrorKind::ResultNotAFlag), value),
        Some((value, Kind::Number)) => (PythonError::new(ErrorKind::ResultNotANumber), value),
        Some((value, Kind::OneOf(words))) => {
            let words = format!("\"{}\"", words.join("\", \""));
            (PythonError::new(ErrorKind::ResultNotAWord).with("words", words), value)
        }
    };
    error.with("value", written(machine, value))
}
