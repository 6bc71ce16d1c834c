//! Traces a `None` back to where it came from.

use super::{
    Found,
    case::{Case, last_name, span},
};
use crate::python::error::ErrorKind;
use ruff_python_ast::{self as ast, Expr, Stmt};

/// Library functions that change something and give nothing back, though they seem to.
const GIVE_NONE: [&str; 12] = [
    "append",
    "extend",
    "insert",
    "remove",
    "sort",
    "reverse",
    "shuffle",
    "print",
    "pack",
    "grid",
    "place",
    "set_colorkey",
];

pub fn explain(case: &Case) -> Found {
    let whole = match case.around().next()? {
        statement @ (Stmt::Assign(_) | Stmt::AugAssign(_))
            if case.says("unpack") || case.node().is_none() =>
        {
            span(statement)
        }
        _ => case.at.clone(),
    };
    let mut inside = case
        .expressions_in(whole.clone())
        .take(30)
        .filter(|expression| span(*expression) != case.at || case.says("iterable"));
    let variable = inside.find(|expression| {
        !expression.is_none_literal_expr() && case.value(expression).as_deref() == Some("None")
    });
    let Some(variable) = variable else {
        return case
            .calls_in(whole)
            .find_map(|call| from_call(case, call))
            .map(|error| error.with("name", "None"));
    };
    let name = case.text(variable);
    let assignments =
        case.nodes.statements.iter().filter_map(|statement| statement.as_assign_stmt());
    let mut origins = assignments.filter(|assign| {
        assign
            .targets
            .iter()
            .any(|target| last_name(target).is_some() && last_name(target) == last_name(variable))
    });
    let error = origins.find_map(|assign| from_call(case, assign.value.as_call_expr()?));
    Some(error.unwrap_or_else(|| case.error(ErrorKind::IsNone)).with("name", name))
}

fn from_call(case: &Case, call: &ast::ExprCall) -> Found {
    let name = last_name(&call.func)?;
    let error = match case.functions().find(|function| function.name.as_str() == name) {
        Some(function) => {
            let mut returns = case.statements_in(span(function)).filter_map(Stmt::as_return_stmt);
            let has_answer = returns.any(|given| {
                given.value.as_deref().is_some_and(|value| !matches!(value, Expr::NoneLiteral(_)))
            });
            let kind = match () {
                () if !has_answer => ErrorKind::NoneFromNoReturn,
                () if function.body.last()?.is_return_stmt() => return None,
                () => ErrorKind::MissingReturn,
            };
            case.error(kind).with("line", case.line_of(&function.name)).with("name", name)
        }
        None if GIVE_NONE.contains(&name) || name.ends_with("_ip") => {
            case.error(ErrorKind::NoneFromMethod).with("line", case.line_of(call))
        }
        None => return None,
    };
    Some(error.with("function", name))
}
