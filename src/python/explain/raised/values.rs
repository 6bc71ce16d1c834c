//! Explains a value of the wrong type or size.

use super::{
    Found,
    case::{Case, is_function, last_name, resembling, span},
};
use crate::python::error::{ErrorKind, PythonError};
use ruff_python_ast::{Expr, Stmt};

/// The first part of what failed that has one of these types.
fn part_of_type<'a>(case: &Case<'a>, is_wanted: impl Fn(&str) -> bool) -> Option<&'a Expr> {
    let callees: Vec<_> = case.calls_in(case.at.clone()).map(|call| span(&*call.func)).collect();
    let parts = case.expressions_in(case.at.clone()).filter(|part| !callees.contains(&span(*part)));
    parts.take(30).find(|part| case.type_of(part).is_some_and(|kind| is_wanted(&kind)))
}

fn about(case: &Case, kind: ErrorKind, part: &Expr) -> Found {
    Some(case.error(kind).with("name", case.text(part)).with("value", case.shown(part)))
}

pub fn type_error(case: &Case) -> Found {
    if case.message.split(['\'', ' ']).any(is_function)
        && let Some(function) = part_of_type(case, is_function)
    {
        let kind = if case.says("subscriptable") {
            ErrorKind::SquareForRound
        } else {
            ErrorKind::NotCalled
        };
        return Some(case.error(kind).with("function", case.text(function)));
    }
    let argument = || case.argument(0);
    match () {
        () if case.says("operand type(s)")
            || case.says("concatenate")
            || case.says("not supported between") =>
        {
            operands(case)
        }
        () if case.says("indices must be") => {
            let index = &*case.subscript()?.slice;
            match () {
                () if case.says("float") => about(case, ErrorKind::FloatIndex, index),
                () if case.says("tuple") && index.is_tuple_expr() => {
                    about(case, ErrorKind::CommaInIndex, &case.subscript()?.value)
                }
                () => about(case, ErrorKind::ItemAsIndex, index),
            }
        }
        () if case.says("as an integer")
            || case.says("non-int")
            || case.says("integer argument") =>
        {
            not_whole(case)
        }
        () if case.says("real number") || case.says("for abs()") || case.says("for unary") => {
            about(
                case,
                ErrorKind::NotANumber,
                part_of_type(case, |kind| case.says(kind) && kind != "module").or_else(argument)?,
            )
        }
        () if case.says("cannot unpack") => unpacking(case),
        () if case.says("'int' object is not iterable")
            && case.around().next()?.is_for_stmt()
            && case.call().is_none_or(|call| last_name(&call.func) == Some("len")) =>
        {
            about(case, ErrorKind::LoopOverNumber, &case.around().next()?.as_for_stmt()?.iter)
        }
        () if case.says("not iterable") || case.says("has no len") => about(
            case,
            ErrorKind::NotACollection,
            part_of_type(case, |kind| Some(kind) == case.quoted(0))?,
        ),
        () if case.says("not subscriptable") => {
            about(case, ErrorKind::NotACollection, &case.subscript()?.value)
        }
        () if case.says("item assignment") && matches!(case.quoted(0)?, "tuple" | "str") => {
            let kind =
                if case.says("tuple") { ErrorKind::TupleChanged } else { ErrorKind::StringChanged };
            about(case, kind, &case.subscript()?.value)
        }
        () if case.says("unhashable") => Some(case.error(ErrorKind::Unhashable)),
        () if case.says("expected str instance") => Some(case.error(ErrorKind::JoinNumbers)),
        () => None,
    }
}

fn not_whole(case: &Case) -> Found {
    let is_wrong = |kind: &str| {
        if case.says("'") {
            Some(kind)
                == case
                    .quoted(0)
                    .filter(|_| !case.says("can't"))
                    .or(case.message.rsplit('\'').nth(1))
        } else {
            kind == "float"
        }
    };
    let part = part_of_type(case, is_wrong).or_else(|| case.call()?.arguments.args.last())?;
    let is_count_of_list = case.says("'list'") && last_name(&case.call()?.func) == Some("range");
    match () {
        () if is_count_of_list => about(case, ErrorKind::RangeOfList, part),
        // `int(…)` is no help to anything else, which is more likely in the wrong place.
        () if ["float", "'str'", "argument expected"].iter().any(|words| case.says(words)) => {
            about(case, ErrorKind::NotAnInteger, part)
        }
        () => None,
    }
}

fn operands(case: &Case) -> Found {
    let [left, right] = case.operands()?;
    let between = &case.source[span(left).end..span(right).start];
    let sign = between.trim_matches(|c: char| c.is_whitespace() || c == '(' || c == ')');
    let start = span(left).end + between.find(sign)?;
    let sign_at = start..start + sign.len();
    let has_number = case.says("int") || case.says("float");
    let is_text_left =
        case.says("concatenate str") || case.says(": 'str'") || case.says("of 'str'");
    let (text, number) = if is_text_left { (left, right) } else { (right, left) };
    match sign {
        "^" => Some(PythonError::new(ErrorKind::CaretAsPower).at(&sign_at)),
        "&" | "|" => Some(
            PythonError::instead(
                ErrorKind::ForeignSpelling,
                sign,
                if sign == "&" { "and" } else { "or" },
            )
            .at(&sign_at),
        ),
        "+" | "+="
            if has_number
                && case.says("str")
                && case.shown(text).trim_matches(['\'', '"']).parse::<f64>().is_err() =>
        {
            about(case, ErrorKind::TextPlusNumber, number)
        }
        _ if has_number && (case.says("'str'") || case.says("concatenate str")) => {
            about(case, ErrorKind::TextAsNumber, text)
        }
        _ => Some(
            case.error(ErrorKind::OperandMismatch)
                .with("sign", sign)
                .with("a", case.shown(left))
                .with("b", case.shown(right)),
        ),
    }
}

fn unpacking(case: &Case) -> Found {
    let (target, value) = match case.around().next()? {
        Stmt::Assign(assign)
            if case.type_of(&assign.value).is_some_and(|kind| is_function(&kind)) =>
        {
            return Some(
                case.error(ErrorKind::NotCalled).with("function", case.text(&*assign.value)),
            );
        }
        Stmt::Assign(assign) => (assign.targets.first()?, case.shown(&assign.value)),
        Stmt::For(each) => {
            let count = each.target.as_tuple_expr()?.len();
            return Some(
                case.error(ErrorKind::UnpackInLoop)
                    .with("count", count)
                    .with("name", case.text(&*each.iter)),
            );
        }
        _ => return None,
    };
    Some(
        case.error(ErrorKind::UnpackMismatch)
            .with("count", target.as_tuple_expr()?.len())
            .with("value", value),
    )
}

pub fn value_error(case: &Case) -> Found {
    let holder = || Some(&*case.call()?.func.as_attribute_expr()?.value);
    match () {
        () if case.says("invalid literal") || case.says("could not convert string") => {
            Some(case.error(ErrorKind::NotANumeral).with("value", case.message.split_once(": ")?.1))
        }
        () if case.says("math domain") => {
            let arguments: Vec<_> =
                case.call()?.arguments.args.iter().map(|argument| case.shown(argument)).collect();
            Some(
                case.error(ErrorKind::OutOfDomain)
                    .with("name", last_name(&case.call()?.func)?)
                    .with("value", arguments.join(", ")),
            )
        }
        () if case.says("to unpack") => unpacking(case),
        () if case.says("not in list") => {
            let kind =
                if case.says("remove") { ErrorKind::RemovedTwice } else { ErrorKind::NotInList };
            Some(
                case.error(kind)
                    .with("name", case.text(holder()?))
                    .with("item", case.text(case.argument(0)?)),
            )
        }
        () if case.says("empty range") => Some(case.error(ErrorKind::EmptyRange)),
        () if case.says("non-integer") => {
            about(case, ErrorKind::NotAnInteger, part_of_type(case, |kind| kind == "float")?)
        }
        () if case.says("empty sequence") => about(case, ErrorKind::EmptyList, case.argument(0)?),
        () if case.says("length zero") || case.says("length Zero") || case.says("zero length") => {
            Some(case.error(ErrorKind::ZeroVector))
        }
        () => None,
    }
}

/// Whether a loop around the failure takes items out of the list `name`.
fn shrinks_in_loop(case: &Case, name: &str) -> bool {
    case.around()
        .filter_map(Stmt::as_for_stmt)
        .filter(|each| case.text(&*each.iter).contains(&format!("len({name})")))
        .any(|each| {
            let body = case.text(each);
            [format!("{name}.pop("), format!("{name}.remove("), format!("del {name}[")]
                .iter()
                .any(|removal| body.contains(removal))
        })
}

pub fn index_error(case: &Case) -> Found {
    if case.says("empty") {
        let call = case.call()?;
        let list = if case.says("pop") {
            &call.func.as_attribute_expr()?.value
        } else {
            case.argument(0)?
        };
        return about(case, ErrorKind::EmptyList, list);
    }
    let subscript = case.subscript()?;
    let (name, index) = (case.text(&*subscript.value), case.shown(&subscript.slice));
    let error =
        match case.ask("len({})", &subscript.value).and_then(|count| count.parse::<usize>().ok()) {
            _ if shrinks_in_loop(case, name) => case.error(ErrorKind::ShrunkInLoop),
            Some(0) => case.error(ErrorKind::EmptyList),
            Some(count) => {
                case.error(ErrorKind::IndexTooFar).with("count", count).with("last", count - 1)
            }
            None => case.error(ErrorKind::InvalidIndex).with("whole", name),
        };
    Some(error.with("name", name).with("index", index))
}

pub fn key_error(case: &Case) -> Found {
    let holder = &*case.subscript()?.value;
    let keys = case
        .ask("'\\n'.join([key for key in {} if isinstance(key, str)][:500])", holder)
        .unwrap_or_default();
    let error = match case.quoted(0).and_then(|key| resembling(key, keys.lines())) {
        Some(near) => case.error(ErrorKind::MisspeltKey).with("near", format!("'{near}'")),
        None => case.error(ErrorKind::MissingKey),
    };
    Some(error.with("name", case.text(holder)).with("key", case.message))
}

pub fn zero_division(case: &Case) -> Found {
    Some(match case.operands() {
        Some([_, divisor]) if !divisor.is_number_literal_expr() && !case.says("power") => {
            case.error(ErrorKind::ZeroDivisor).with("name", case.text(divisor))
        }
        _ => case.error(ErrorKind::DivisionByZero),
    })
}
