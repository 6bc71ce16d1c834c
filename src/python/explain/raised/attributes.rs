//! Explains an attribute that is not there.

use super::{
    Found,
    case::{Case, is_function, last_name, resembling, span},
};
use crate::python::{
    error::{ErrorKind, PythonError},
    names::Index,
};
use ruff_python_ast::{self as ast, Expr};

/// What other languages call things, with Python's way.
const FOREIGN: [(&str, &str, &str); 7] = [
    ("list", "push", "append"),
    ("list", "add", "append"),
    ("list", "indexOf", "index"),
    ("list", "delete", "remove"),
    ("set", "append", "add"),
    ("Group", "append", "add"),
    ("str", "toUpperCase", "upper"),
];

pub fn missing(case: &Case) -> Found {
    let (owner, name) =
        (case.quoted(0)?, case.quoted(1).filter(|_| case.says("has no attribute"))?);
    let is_it = |expression: &&ast::ExprAttribute| expression.attr.as_str() == name;
    let holder = case
        .expressions_in(case.at.clone())
        .filter_map(Expr::as_attribute_expr)
        .find(is_it)
        .map(|attribute| &*attribute.value);
    let kind = owner.rsplit('.').next()?;
    if let Some(class) = case.class_called_on().filter(|_| holder.is_none()) {
        return Some(case.error(ErrorKind::ClassNotInstance).with("class", class));
    }
    let error = if case.says("module '") {
        in_module(case, owner, name)
    } else {
        case.class_named(kind)
            .and_then(|class| in_own_class(case, class, name))
            .or_else(|| in_value(case, holder?, kind, name))
    };
    let set_elsewhere = || {
        let target = format!("{}.{name}", case.text(holder?));
        let store = case
            .store_in(0..case.source.len(), &target)
            .filter(|store| span(*store).start != case.at.start)?;
        Some(case.error(ErrorKind::SetLater).with("name", target).with("line", case.line_of(store)))
    };
    let error = error.or_else(set_elsewhere).unwrap_or_else(|| case.error(ErrorKind::NoAttribute));
    Some(
        error
            .with("name", name)
            .with("holder", holder.map_or(kind, |holder| case.text(holder)))
            .with("type", kind),
    )
}

/// Finds a file of the project that is imported in place of the library's module.
pub fn hidden_module(case: &Case, module: &str) -> Found {
    let file = format!("{module}.py");
    (case.files.contains(&&*file) && Index::default().has_module(module))
        .then(|| case.error(ErrorKind::HiddenModule).with("file", file).with("module", module))
}

fn in_module(case: &Case, module: &str, name: &str) -> Found {
    if let Some(error) = hidden_module(case, module) {
        return Some(error);
    }
    if case.says("partially initialized") {
        return Some(case.error(ErrorKind::CircularImport));
    }
    let mut known = Index::default().members_of(module);
    if known.iter().any(|member| member == name) {
        return Some(
            case.error(ErrorKind::NotImported)
                .with_unabridged("line", format!("import {module}.{name}")),
        );
    }
    let own = case
        .run(&format!("' '.join(dir(__import__('sys').modules['{module}']))"))
        .unwrap_or_default();
    known.extend(own.split(' ').filter(|member| !member.starts_with('_')).map(str::to_owned));
    Some(match resembling(name, known.iter().map(String::as_str)) {
        Some(near) => case.error(ErrorKind::MisspeltName).with("near", near),
        None => case.error(ErrorKind::NotInModule).with("module", module),
    })
}

/// Finds a method that was meant to be `__init__`.
pub fn misspelt_init(case: &Case, class: &ast::StmtClassDef) -> Found {
    let methods = || class.body.iter().filter_map(|statement| statement.as_function_def_stmt());
    let is_near = |name: &str| {
        name.contains('_')
            && strsim::osa_distance(&name.trim_matches('_').to_lowercase(), "init") <= 1
    };
    let method = methods()
        .find(|method| is_near(&method.name))
        .filter(|_| methods().all(|method| method.name.as_str() != "__init__"))?;
    Some(
        case.error(ErrorKind::MisspeltInit)
            .with("typed", &method.name)
            .with("line", case.line_of(&method.name)),
    )
}

fn in_own_class(case: &Case, class: &ast::StmtClassDef, name: &str) -> Found {
    if let Some(error) = misspelt_init(case, class) {
        return Some(error);
    }
    let init = class
        .body
        .iter()
        .filter_map(|statement| statement.as_function_def_stmt())
        .find(|method| method.name.as_str() == "__init__");
    if let Some(local) = init.and_then(|init| case.store_in(span(init), name)) {
        return Some(case.error(ErrorKind::StoredWithoutSelf).with("line", case.line_of(local)));
    }
    let own = format!("self.{name}");
    if let Some(store) =
        case.store_in(span(class), &own).filter(|store| span(*store).start != case.at.start)
    {
        let is_assigned = case
            .statements_in(span(class))
            .filter_map(|statement| statement.as_aug_assign_stmt())
            .all(|update| span(&*update.target) != span(store));
        if is_assigned && !case.says("type object") {
            return Some(
                case.error(ErrorKind::AttributeSetLater).with("line", case.line_of(store)),
            );
        }
    }
    let init = init?;
    let base = class.bases().first().filter(|base| case.text(*base) != "object")?;
    let calls_base =
        case.calls_in(span(init)).any(|call| last_name(&call.func) == Some("__init__"));
    let is_in_base = name.starts_with('_')
        || !case.text(&case.node()?).ends_with(name)
        || case
            .class_named(case.text(base))
            .is_some_and(|base| case.store_in(span(base), &own).is_some());
    (!calls_base && is_in_base)
        .then(|| case.error(ErrorKind::MissingSuperInit).with("line", case.line_of(&init.name)))
}

fn in_value(case: &Case, holder: &Expr, kind: &str, name: &str) -> Found {
    let instead = |meant: &str| {
        Some(PythonError::instead(ErrorKind::ForeignSpelling, name, meant).at(&case.at))
    };
    if let Some((.., meant)) = FOREIGN.iter().find(|(of, typed, _)| (*of, *typed) == (kind, name)) {
        return instead(meant);
    }
    let known = case.ask("' '.join(dir({}))", holder).unwrap_or_default();
    let near = resembling(
        name,
        known.split(' ').filter(|member| name.starts_with('_') || !member.starts_with('_')),
    );
    let has = |form: &str| case.ask(form, holder).as_deref() == Some("True");
    Some(match (kind, name) {
        ("list" | "str" | "tuple" | "dict", "length" | "size" | "len") => {
            return instead(&format!("len({})", case.text(holder)));
        }
        ("Event", "key" | "unicode" | "mod") => {
            case.error(ErrorKind::WrongEventType).with("event", "KEYDOWN")
        }
        ("Event", "pos" | "button") => {
            case.error(ErrorKind::WrongEventType).with("event", "MOUSEBUTTONDOWN")
        }
        (
            "Surface",
            "x" | "y" | "rect" | "center" | "left" | "right" | "top" | "bottom" | "colliderect",
        ) => case.error(ErrorKind::SurfaceHasNoPlace),
        _ if is_function(kind) => {
            case.error(ErrorKind::NotCalled).with("function", case.text(holder))
        }
        ("list", _) if has(&format!("hasattr({{}}[0], '{name}')")) => {
            case.error(ErrorKind::AttributeOfItems)
        }
        ("dict", _) if has(&format!("'{name}' in {{}}")) => {
            return instead(&format!("{}[\"{name}\"]", case.text(holder)));
        }
        _ if near.is_none() && case.says("type object") => {
            case.error(ErrorKind::ClassNotInstance).with("class", kind)
        }
        _ => case.error(ErrorKind::MisspeltAttribute).with("near", near?),
    })
}
