//! Explains a call with the wrong arguments, or of something that is no function.

use super::{
    Found,
    attributes::misspelt_init,
    case::{Case, last_name, resembling, span},
};
use crate::python::error::ErrorKind;
use ruff_python_ast::{self as ast, Expr};

pub fn explain(case: &Case) -> Found {
    if case.says("is not callable") {
        return not_callable(case);
    }
    let (path, problem) = case.message.split_once("() ")?;
    let mut parts = path.rsplit('.');
    let (name, class) = (parts.next()?, parts.next().and_then(|class| case.class_named(class)));
    let mut definitions = case.functions().filter(|function| function.name.as_str() == name);
    let definition = definitions
        .find(|function| class.is_none_or(|class| span(class).contains(&span(*function).start)));
    // The name that was written is the one to know it by, not `__init__` or the library's own.
    let written =
        case.call().and_then(|call| last_name(&call.func)).filter(|_| !is_callback(case, name));
    let shown = written.unwrap_or(name);
    let error = match problem {
        "takes no arguments" => {
            let class = case.class_named(name)?;
            misspelt_init(case, class).unwrap_or_else(|| case.error(ErrorKind::MissingInit))
        }
        _ if problem.contains("unexpected keyword") => {
            let (typed, known) = (
                case.quoted(0)?,
                definition.into_iter().flat_map(|function| &*function.parameters),
            );
            match resembling(typed, known.map(|parameter| parameter.name().as_str())) {
                Some(near) => {
                    return Some(
                        case.error(ErrorKind::MisspeltName).with("name", typed).with("near", near),
                    );
                }
                None => case.error(ErrorKind::UnknownArgument).with("typed", typed),
            }
        }
        _ if problem.contains("multiple values") => {
            case.error(ErrorKind::ArgumentGivenTwice).with("typed", case.quoted(0)?)
        }
        _ if problem.starts_with("missing") => too_few(case, name)?,
        _ if problem.starts_with("takes") => {
            too_many(case, name, problem, definition.filter(|_| class.is_some()))?
        }
        _ => return None,
    };
    Some(error.with("name", shown))
}

/// Whether the library, and not the line that failed, called the function.
fn is_callback(case: &Case, name: &str) -> bool {
    let called = case.call().and_then(|call| last_name(&call.func));
    called != Some(name)
        && called.is_none_or(|called| matches!(called, "mainloop" | "update" | "go"))
}

/// Where the function is handed to the library, if it is.
fn handed_over<'a>(case: &Case<'a>, name: &str) -> Option<&'a ast::ExprCall> {
    let is_argument = |call: &&ast::ExprCall| {
        call.arguments
            .args
            .iter()
            .chain(call.arguments.keywords.iter().map(|keyword| &keyword.value))
            .any(|value| last_name(value) == Some(name))
    };
    case.calls_in(0..case.source.len()).find(is_argument)
}

fn too_few(case: &Case, name: &str) -> Found {
    let missing: Vec<_> = (0..8).map_while(|index| case.quoted(index)).collect();
    if let Some(class) = case.class_called_on() {
        return Some(case.error(ErrorKind::ClassNotInstance).with("class", class));
    }
    Some(match handed_over(case, name).filter(|_| is_callback(case, name)) {
        Some(call) => case
            .error(ErrorKind::CallbackGetsNothing)
            .with("missing", missing.first()?)
            .at(&span(call)),
        None => case
            .error(ErrorKind::MissingArguments)
            .with("missing", Some(missing.join(", ")).filter(|names| !names.is_empty())?),
    })
}

fn too_many(
    case: &Case,
    name: &str,
    problem: &str,
    method: Option<&ast::StmtFunctionDef>,
) -> Found {
    let numbers: Vec<usize> = problem
        .replace(" no ", " 0 ")
        .replace(" one ", " 1 ")
        .split([' ', '('])
        .filter_map(|word| word.parse().ok())
        .collect();
    let [.., wanted, given] = numbers[..] else { return None };
    if let Some(method) =
        method.filter(|method| given == wanted + 1 && !method.parameters.includes("self"))
    {
        return Some(
            case.error(ErrorKind::MissingSelfParameter)
                .with("function", name)
                .with("line", case.line_of(&method.name)),
        );
    }
    if is_callback(case, name)
        && let Some(call) = handed_over(case, name)
            .filter(|call| last_name(&call.func).is_some_and(|called| called.contains("bind")))
    {
        let function = case.functions().find(|function| function.name.as_str() == name);
        return Some(
            case.error(ErrorKind::HandlerNeedsEvent)
                .at(&function.map_or(span(call), |function| span(&function.name))),
        );
    }
    // Python counts `self`, which nobody writes in a call.
    let written = case.call().map_or(given, |call| call.arguments.len());
    let hidden = usize::from(given == written + 1);
    let is_drawing = [
        "blit",
        "fill",
        "text",
        "line",
        "circle",
        "filled_circle",
        "rect",
        "filled_rect",
        "scale",
        "get_at",
    ]
    .contains(&name)
        && case.functions().all(|function| function.name.as_str() != name);
    let kind = match () {
        () if given > wanted && name == "append" => ErrorKind::AppendMany,
        () if given > wanted && is_drawing => ErrorKind::LoosePoint,
        () => ErrorKind::WrongArgumentCount,
    };
    Some(
        case.error(kind)
            .with("wanted", wanted.saturating_sub(hidden))
            .with("given", given - hidden),
    )
}

fn not_callable(case: &Case) -> Found {
    let callee = &*case.call()?.func;
    let (name, kind) = (case.text(callee), case.quoted(0)?);
    let store = case.store_in(0..case.source.len(), name);
    let was_function = last_name(callee).is_some_and(|last| {
        case.functions().any(|function| function.name.as_str() == last)
            || (callee.is_name_expr()
                && case.holds(&format!("hasattr(__import__('builtins'), '{last}')")))
    });
    let error = match (callee, store) {
        (Expr::Tuple(_) | Expr::List(_), _) => {
            return Some(
                case.error(ErrorKind::MissingComma)
                    .with("a", name)
                    .with("b", case.text(&case.call()?.arguments)),
            );
        }
        (Expr::NumberLiteral(_) | Expr::BinOp(_), _) => case.error(ErrorKind::MissingTimesSign),
        (_, Some(store)) if was_function => {
            case.error(ErrorKind::FunctionReplaced).with("line", case.line_of(store))
        }
        _ if kind == "module" => case.error(ErrorKind::ModuleCalled),
        _ if matches!(kind, "list" | "dict" | "tuple" | "ScancodeWrapper")
            && !case.call()?.arguments.is_empty() =>
        {
            case.error(ErrorKind::RoundForSquare)
        }
        _ if case.call()?.arguments.is_empty() => case.error(ErrorKind::ValueCalled),
        _ => case.error(ErrorKind::NotAFunction),
    };
    Some(error.with("name", name))
}

/// Explains a function that calls itself without end.
pub fn recursion(case: &Case) -> Found {
    let function = case.function()?;
    let name = function.name.as_str();
    // `root.after(20, tick())` calls `tick` at once, where it was meant to be handed over.
    let is_timer = |call: &&ast::ExprCall| {
        last_name(&call.func)
            .is_some_and(|called| called == "after" || called.starts_with("schedule"))
    };
    let arguments =
        case.calls_in(span(function)).filter(is_timer).flat_map(|call| &call.arguments.args);
    let error = match arguments
        .filter_map(Expr::as_call_expr)
        .find(|call| last_name(&call.func) == Some(name))
    {
        Some(call) => case.error(ErrorKind::CalledNotHanded).at(&span(call)),
        None => case.error(ErrorKind::RecursionTooDeep),
    };
    Some(error.with("name", name))
}
