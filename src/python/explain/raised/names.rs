//! Explains a name that has no value.

use super::{
    Found,
    case::{Case, covers, resembling, span},
};
use crate::{
    base::text::number,
    python::{
        error::{ErrorKind, PythonError},
        names::Index,
        token::line_number,
    },
};
use ruff_python_ast::{Expr, Stmt};

const PYGAME_ZERO: [&str; 6] = ["Actor", "keyboard", "sounds", "music", "animate", "keys"];
/// The short names under which books import modules.
const ALIASES: [(&str, &str); 2] = [("pg", "pygame"), ("tk", "tkinter")];

pub fn unknown(case: &Case) -> Found {
    let name = case.quoted(0)?;
    let mut index = Index::default();
    index.read(case.source, case.sources);
    let error = misspelt_word(case, name)
        .or_else(|| needs_self(case, name))
        .or_else(|| not_yet_set(case, name))
        .or_else(|| not_imported(case, name, &index))
        .or_else(|| in_another_file(case, name))
        .or_else(|| in_another_function(case, name))
        .or_else(|| misspelt(case, name, &index))
        .unwrap_or_else(|| case.error(ErrorKind::UnknownName));
    Some(error.with("name", name))
}

/// Explains a local variable that is read before it is set.
pub fn unbound(case: &Case) -> Found {
    let name = case.quoted(0)?;
    let function = case.function()?;
    let outer = case.around().filter_map(Stmt::as_function_def_stmt).nth(1);
    let is_in_outer = outer.is_some_and(|outer| {
        outer.parameters.includes(name)
            || case.store_in(span(outer).start..span(function).start, name).is_some()
    });
    let is_global = case.holds(&format!("'{name}' in globals()"));
    let error = if is_in_outer || is_global {
        let word = if is_in_outer { "nonlocal" } else { "global" };
        case.error(ErrorKind::MissingGlobal)
            .with("word", word)
            .with("function", &function.name)
            .with("line", case.line_of(&function.name))
    } else {
        needs_self(case, name).unwrap_or_else(|| case.error(ErrorKind::UnsetVariable))
    };
    Some(error.with("name", name))
}

fn misspelt_word(case: &Case, name: &str) -> Found {
    let instead = |kind, meant| Some(PythonError::instead(kind, name, meant).at(&case.at));
    match name {
        "true" | "TRUE" => Some(case.error(ErrorKind::MisspeltName).with("near", "True")),
        "false" | "FALSE" => Some(case.error(ErrorKind::MisspeltName).with("near", "False")),
        "null" | "NULL" | "nil" | "undefined" => instead(ErrorKind::ForeignSpelling, "None"),
        "this" => instead(ErrorKind::ForeignSpelling, "self"),
        "Math" => instead(ErrorKind::CapitalisedKeyword, "math"),
        // Python reads `xー1` as one name.
        _ if name.contains('ー') && number::to_ascii(name).is_ascii() => {
            Some(PythonError::instead(ErrorKind::FullWidthSign, "ー", "-").at(&case.at))
        }
        _ => None,
    }
}

fn needs_self(case: &Case, name: &str) -> Found {
    let class = case.around().find_map(Stmt::as_class_def_stmt);
    if name == "self" {
        return Some(match case.function().filter(|_| class.is_some()) {
            Some(method) => case
                .error(ErrorKind::MissingSelfParameter)
                .with("function", &method.name)
                .with("line", case.line_of(&method.name)),
            None => case.error(ErrorKind::SelfOutsideMethod),
        });
    }
    case.function().and(class)?;
    case.holds(&format!("hasattr(self, '{name}')")).then(|| case.error(ErrorKind::MissingSelf))
}

/// Finds a definition at the top level of the file that has not run.
fn not_yet_set(case: &Case, name: &str) -> Found {
    let is_top_level = |node: &Expr| {
        let holder =
            case.functions().filter(|function| covers(&span(*function), &span(node))).last();
        holder.is_none_or(|function| {
            let mut declared = case.statements_in(span(function)).filter_map(Stmt::as_global_stmt);
            declared.any(|global| global.names.iter().any(|declared| declared.as_str() == name))
        })
    };
    let in_class = |at| {
        case.nodes
            .statements
            .iter()
            .any(|outer| outer.is_class_def_stmt() && covers(&span(*outer), &at))
    };
    if let Some(function) = case.functions().find(|function| {
        function.name.as_str() == name
            && span(*function).start > case.at.start
            && !in_class(span(*function))
    }) {
        return Some(
            case.error(ErrorKind::CalledBeforeDef).with("line", case.line_of(&function.name)),
        );
    }
    let class = case.class_named(name).map(|class| case.line_of(&class.name));
    let stores = case.nodes.expressions.iter().filter(|node| {
        node.as_name_expr().is_some_and(|found| found.id == name && found.ctx.is_store())
    });
    let store = stores.take(50).find(|node| {
        !covers(&span(**node), &case.at) && !in_class(span(**node)) && is_top_level(node)
    });
    let line = class.or(store.map(|node| case.line_of(*node)))?;
    // `score += 1` as the first mention is a name that was never given a value.
    (line != line_number(case.source, case.at.start))
        .then(|| case.error(ErrorKind::SetLater).with("line", line))
}

fn not_imported(case: &Case, name: &str, index: &Index) -> Found {
    let imports: Vec<_> = case
        .nodes
        .statements
        .iter()
        .filter_map(|statement| statement.as_import_stmt())
        .flat_map(|import| &import.names)
        .collect();
    let is_used_as_module = case.source[case.at.end..].starts_with('.');
    if let Some(alias) = imports
        .iter()
        .find(|import| import.name.as_str() == name)
        .and_then(|import| import.asname.as_ref())
    {
        return Some(case.error(ErrorKind::ImportedAs).with("meant", alias));
    }
    let missing =
        |line: String| Some(case.error(ErrorKind::NotImported).with_unabridged("line", line));
    match ALIASES.iter().find(|(alias, _)| *alias == name) {
        _ if name == "math" => return Some(case.error(ErrorKind::MathNotImported)),
        Some((_, module)) if is_used_as_module => {
            return missing(format!("import {module} as {name}"));
        }
        _ if name == "messagebox" => return missing("from tkinter import messagebox".to_owned()),
        _ if is_used_as_module
            && (index.has_module(name) || case.files.contains(&&*format!("{name}.py"))) =>
        {
            return missing(format!("import {name}"));
        }
        _ => {}
    }
    let is_in = |module: &str| {
        name.len() > 1 && index.members_of(module).iter().any(|member| member == name)
    };
    if is_in("math") {
        return Some(case.error(ErrorKind::MissingMathPrefix));
    }
    let is_called =
        case.source[case.at.end..].starts_with(['(', '.']) || name.starts_with(char::is_uppercase);
    if let Some(import) = imports.iter().find(|import| is_called && is_in(&import.name)) {
        return Some(
            case.error(ErrorKind::MissingModulePrefix)
                .with("module", import.asname.as_ref().unwrap_or(&import.name)),
        );
    }
    let is_zero = || case.holds("'pgzero.runner' in __import__('sys').modules");

    match () {
        () if is_called && is_in("random") => missing(format!("from random import {name}")),
        // Pygame Zero gives its names only to the main file.
        () if PYGAME_ZERO.contains(&name) && is_zero() => {
            missing(format!("from pgzero.builtins import {name}"))
        }
        () if !case.uses_pygame_or_tk()
            && !case.source.contains("pgzrun")
            && PYGAME_ZERO.contains(&name) =>
        {
            missing("import pgzrun".to_owned())
        }
        () if case.source.contains("def setup(")
            && matches!(name, "size" | "background" | "ellipse" | "rect" | "fill") =>
        {
            Some(case.error(ErrorKind::OtherLibrary).with("name", "Processing"))
        }
        () => None,
    }
}

fn in_another_file(case: &Case, name: &str) -> Found {
    let defines = |path: &&&str| {
        (case.sources)(path)
            .filter(|source| source.contains(name) && source != case.source)
            .is_some_and(|source| {
                let mut index = Index::default();
                index.read(&source, &|_| None);
                index.defines(name)
            })
    };
    // A plain variable's name is too likely to be in another program of the same folder.
    let is_shared =
        name.starts_with(char::is_uppercase) || case.source[case.at.end..].starts_with('(');
    let path = case
        .files
        .iter()
        .filter(|path| is_shared && path.ends_with(".py"))
        .take(50)
        .find(defines)?;
    let line = format!("from {} import {name}", path.trim_end_matches(".py").replace('/', "."));
    Some(case.error(ErrorKind::NotImported).with_unabridged("line", line))
}

fn in_another_function(case: &Case, name: &str) -> Found {
    let function = case.functions().find(|function| {
        !covers(&span(*function), &case.at) && case.store_in(span(*function), name).is_some()
    })?;
    Some(case.error(ErrorKind::LocalElsewhere).with("function", &function.name))
}

fn misspelt(case: &Case, name: &str, index: &Index) -> Found {
    let known = index.names_at(line_number(case.source, case.at.start) - 1);
    let near = resembling(
        name,
        known
            .iter()
            .map(String::as_str)
            .chain(["True", "False", "None", "math", "break", "continue", "return", "pass"]),
    )?;
    Some(case.error(ErrorKind::MisspeltName).with("near", near))
}
