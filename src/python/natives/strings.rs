//! Searching, splitting, joining and padding strings and bytes.

use super::{
    arguments::{bounds, flag, most, size},
    characters::{is_line_end, is_space},
    string_kind::Kind,
};
use crate::python::{
    data::{Object, Value, class},
    machine::{Args, Limit, Machine, Result, limit, type_error, value_error},
};
use std::borrow::Cow;

pub fn register(machine: &mut Machine) {
    let mut builtins = machine.native_module("builtins");
    builtins.extend(class::STR).method("__new__(cls, /, object=, encoding=, errors=)", new);
    for kind in [Kind::Str, Kind::Bytes, Kind::ByteArray] {
        for (prefix, from_end) in [("", false), ("r", true)] {
            kind.method(
                machine,
                &format!("{prefix}find(self, sub, start=, end=, /)"),
                move |kind, machine, args| {
                    Ok(find(kind, machine, args, from_end)?.map_or((-1).into(), Value::from))
                },
            );
            kind.method(
                machine,
                &format!("{prefix}index(self, sub, start=, end=, /)"),
                move |kind, machine, args| {
                    let what = if kind == Kind::Str { "substring" } else { "subsection" };
                    let position = find(kind, machine, args, from_end)?;
                    position
                        .map(Value::from)
                        .ok_or_else(|| value_error(format!("{what} not found")))
                },
            );
            kind.method(
                machine,
                &format!("{prefix}split(self, /, sep=, maxsplit=)"),
                move |kind, machine, args| split(kind, machine, args, from_end),
            );
            kind.method(
                machine,
                &format!("{prefix}partition(self, sep, /)"),
                move |kind, machine, args| partition(kind, machine, args, from_end),
            );
        }
        for name in ["startswith", "endswith"] {
            let signature = format!("{name}(self, prefix, start=, end=, /)");
            kind.method(machine, &signature, move |kind, machine, args| {
                has_end(kind, machine, args, name)
            });
        }
        for name in ["strip", "lstrip", "rstrip"] {
            let signature = format!("{name}(self, chars=, /)");
            kind.method(machine, &signature, move |kind, machine, args| {
                strip(kind, machine, args, name)
            });
        }
        for name in ["ljust", "rjust", "center"] {
            let signature = format!("{name}(self, width, fillchar=, /)");
            kind.method(machine, &signature, move |kind, machine, args| {
                pad(kind, machine, args, name)
            });
        }
        for (name, from_end) in [("removeprefix", false), ("removesuffix", true)] {
            kind.method(machine, &format!("{name}(self, part, /)"), move |kind, machine, args| {
                kind.scan(machine, args[0], 0)?;
                let (text, part) = (kind.read(machine, args[0])?, kind.read(machine, args[1])?);
                let rest =
                    if from_end { text.strip_suffix(&*part) } else { text.strip_prefix(&*part) };
                let rest = rest.unwrap_or(&text).to_owned();
                Ok(kind.make(machine, &rest))
            });
        }
        kind.method(machine, "count(self, sub, start=, end=, /)", count);
        kind.method(machine, "replace(self, old, new, count=, /)", replace);
        kind.method(machine, "splitlines(self, /, keepends=)", split_lines);
        kind.method(machine, "join(self, iterable, /)", join);
        kind.method(machine, "zfill(self, width, /)", fill_with_zeros);
        kind.method(machine, "expandtabs(self, /, tabsize=)", expand_tabs);
    }
}

fn new(machine: &mut Machine, args: &Args) -> Result<Value> {
    let Some(object) = args.get(1) else { return Ok(machine.heap.new_str("")) };
    if args.get(2).or(args.get(3)).is_none() {
        return machine.str_value(object);
    }
    if machine.bytes(object).is_err() {
        return Err(type_error(match machine.heap.type_name(object) {
            "str" => "decoding str is not supported".to_owned(),
            found => format!("decoding to str: need a bytes-like object, {found} found"),
        }));
    }
    super::encodings::decode(machine, object, args.get(2), args.get(3))
}

/// The characters from `start` to `end` of a text that has `length` of them.
fn between(text: &str, length: usize, (start, end): (usize, usize)) -> Option<&str> {
    let offset = |position: usize| match position {
        _ if text.len() == length => position,
        _ if position >= length => text.len(),
        0 => 0,
        _ => {
            let mut characters = text.chars();
            characters.nth(position - 1);
            text.len() - characters.as_str().len()
        }
    };
    (start <= end).then(|| &text[offset(start)..offset(end)])
}

/// What to search for. Bytes can also be searched for a number.
fn sought(kind: Kind, machine: &mut Machine, value: Value) -> Result<Value> {
    if kind != Kind::Str && machine.as_index(value)?.is_some() {
        let byte = super::bytes::byte(machine, value)?;
        return Ok(machine.heap.new_bytes(vec![byte]));
    }
    kind.scan(machine, value, 0).map(|_| value)
}

/// The length of `self`, and the part of it that the arguments `start` and `end` give. A parser
/// searches a long text from many places, so this pays only for finding those places.
fn searched_part(
    kind: Kind,
    machine: &mut Machine,
    args: &Args,
) -> Result<(usize, (usize, usize))> {
    let (length, is_ascii) = match machine.as_str(args[0]) {
        Some(text) if kind == Kind::Str => (text.length(), text.is_ascii()),
        _ => (kind.scan(machine, args[0], 0)?, true),
    };
    let (start, end) = bounds(machine, args.some(2), args.some(3), length)?;
    machine.spend(if is_ascii { 0 } else { (start + end % length) / 8 })?;
    Ok((length, (start, end)))
}

fn find(kind: Kind, machine: &mut Machine, args: &Args, from_end: bool) -> Result<Option<usize>> {
    let part = sought(kind, machine, args[1])?;
    let (length, (start, end)) = searched_part(kind, machine, args)?;
    let (text, part) = (kind.read(machine, args[0])?, kind.read(machine, part)?);
    let Some(text) = between(&text, length, (start, end)) else { return Ok(None) };
    let offset = if from_end { text.rfind(&*part) } else { text.find(&*part) };
    let position = offset.map(|offset| start + text[..offset].chars().count());
    machine.spend(offset.filter(|_| !from_end).unwrap_or(text.len()) / 4).map(|()| position)
}

fn count(kind: Kind, machine: &mut Machine, args: &Args) -> Result<Value> {
    let part = sought(kind, machine, args[1])?;
    let (length, (start, end)) = searched_part(kind, machine, args)?;
    machine.spend(end.saturating_sub(start))?;
    let (text, part) = (kind.read(machine, args[0])?, kind.read(machine, part)?);
    Ok(between(&text, length, (start, end)).map_or(0, |text| text.matches(&*part).count()).into())
}

fn has_end(kind: Kind, machine: &mut Machine, args: &Args, name: &str) -> Result<Value> {
    let (length, range) = searched_part(kind, machine, args)?;
    let parts = match machine.object(args[1]) {
        Some(Object::Tuple(parts)) => parts.clone(),
        _ if kind.read(machine, args[1]).is_ok() => smallvec::smallvec![args[1]],
        _ => {
            let wanted = if kind == Kind::Str { "str" } else { "bytes" };
            let found = machine.heap.type_name(args[1]);
            return Err(type_error(format!(
                "{name} first arg must be {wanted} or a tuple of {wanted}, not {found}"
            )));
        }
    };
    for part in &parts {
        kind.scan(machine, *part, 0)?;
    }
    let text = kind.read(machine, args[0])?;
    let Some(text) = between(&text, length, range) else { return Ok(Value::FALSE) };
    for part in parts {
        let part = kind.read(machine, part)?;
        if if name == "endswith" { text.ends_with(&*part) } else { text.starts_with(&*part) } {
            return Ok(Value::TRUE);
        }
    }
    Ok(Value::FALSE)
}

fn strip(kind: Kind, machine: &mut Machine, args: &Args, name: &str) -> Result<Value> {
    if kind == Kind::Str && args.some(1).is_some_and(|chars| machine.as_str(chars).is_none()) {
        return Err(type_error(format!("{name} arg must be None or str")));
    }
    let count = args.some(1).map_or(Ok(0), |chars| kind.scan(machine, chars, 0))?;
    kind.scan(machine, args[0], 1 + count / 32)?;
    let chars = args.some(1).map(|chars| kind.read(machine, chars)).transpose()?;
    let is_stripped =
        |each| chars.as_ref().map_or_else(|| is_space(each), |chars| chars.contains(each));
    let text = kind.read(machine, args[0])?;
    let rest = compact_str::CompactString::from(match name {
        "lstrip" => text.trim_start_matches(is_stripped),
        "rstrip" => text.trim_end_matches(is_stripped),
        _ => text.trim_matches(is_stripped),
    });
    Ok(kind.make(machine, &rest))
}

fn list_of<'a>(
    kind: Kind,
    machine: &mut Machine,
    pieces: impl Iterator<Item = &'a str>,
) -> Result<Vec<Value>> {
    let mut items = Vec::with_capacity(8);
    for piece in pieces {
        if items.len() % 4096 == 4095 {
            machine.spend(4096 * 40)?;
        }
        items.push(kind.make(machine, piece));
    }
    Ok(items)
}

fn words(text: &str, mut splits: usize, from_end: bool) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = if from_end {
            rest.trim_end_matches(is_space)
        } else {
            rest.trim_start_matches(is_space)
        };
        let parts = match splits {
            0 => None,
            _ if from_end => rest.rsplit_once(is_space).map(|(before, word)| (word, before)),
            _ => rest.split_once(is_space),
        };
        splits = splits.saturating_sub(1);
        let word;
        (word, rest) = parts.unwrap_or((rest, ""));
        (!word.is_empty()).then_some(word)
    })
}

fn separator(kind: Kind, machine: &mut Machine, value: Value) -> Result<String> {
    match kind.scan(machine, value, 0)? {
        0 => Err(value_error("empty separator")),
        _ => kind.read(machine, value).map(Cow::into_owned),
    }
}

fn split(kind: Kind, machine: &mut Machine, args: &Args, from_end: bool) -> Result<Value> {
    let splits = most(machine, args.get(2))?;
    if kind == Kind::Str && args.some(1).is_some_and(|sep| machine.as_str(sep).is_none()) {
        return Err(machine.wrong_type("str or None", args[1]));
    }
    let sep = args.some(1).map(|sep| separator(kind, machine, sep)).transpose()?;
    kind.scan(machine, args[0], 1)?;
    let (text, count) = (kind.read(machine, args[0])?.into_owned(), splits.saturating_add(1));
    let mut items = match sep.as_deref() {
        None => list_of(kind, machine, words(&text, splits, from_end)),
        Some(sep) if from_end => list_of(kind, machine, text.rsplitn(count, sep)),
        Some(sep) if let &[byte] = sep.as_bytes() => {
            list_of(kind, machine, text.splitn(count, char::from(byte)))
        }
        Some(sep) => list_of(kind, machine, text.splitn(count, sep)),
    }?;
    if from_end {
        items.reverse();
    }
    Ok(machine.heap.new_list(items))
}

fn partition(kind: Kind, machine: &mut Machine, args: &Args, from_end: bool) -> Result<Value> {
    let sep = separator(kind, machine, args[1])?;
    kind.scan(machine, args[0], 0)?;
    let text = kind.read(machine, args[0])?.into_owned();
    let parts = match if from_end { text.rsplit_once(&sep) } else { text.split_once(&sep) } {
        Some((before, after)) => [before, &sep, after],
        None if from_end => ["", "", &text],
        None => [&text, "", ""],
    };
    let parts = parts.map(|part| kind.make(machine, part));
    Ok(machine.heap.new_tuple(&parts))
}

fn split_lines(kind: Kind, machine: &mut Machine, args: &Args) -> Result<Value> {
    let keeps_ends = flag(machine, args.get(1))?;
    kind.scan(machine, args[0], 1)?;
    let text = kind.read(machine, args[0])?.into_owned();
    let is_end =
        |each| if kind == Kind::Str { is_line_end(each) } else { matches!(each, '\n' | '\r') };
    let mut rest = text.as_str();
    let lines = std::iter::from_fn(|| {
        let (end, mark) = rest.match_indices(is_end).next().unwrap_or((rest.len(), ""));
        let next = end + if rest[end..].starts_with("\r\n") { 2 } else { mark.len() };
        let line = &rest[..if keeps_ends { next } else { end }];
        rest = &rest[next..];
        (next > 0).then_some(line)
    });
    let items = list_of(kind, machine, lines)?;
    Ok(machine.heap.new_list(items))
}

fn replace(kind: Kind, machine: &mut Machine, args: &Args) -> Result<Value> {
    let most = most(machine, args.get(3))?;
    for index in 0..3 {
        if kind == Kind::Str && index > 0 && machine.as_str(args[index]).is_none() {
            let found = machine.heap.type_name(args[index]);
            return Err(type_error(format!("replace() argument {index} must be str, not {found}")));
        }
        kind.scan(machine, args[index], 1)?;
    }
    let (text, old) = (kind.read(machine, args[0])?, kind.read(machine, args[1])?);
    let count = text.matches(&*old).take(most).count();
    let growth = kind.read(machine, args[2])?.len();
    machine.reserve(count, growth + 8)?;
    let (text, old) = (kind.read(machine, args[0])?, kind.read(machine, args[1])?);
    let replaced = text.replacen(&*old, &kind.read(machine, args[2])?, count);
    Ok(kind.make(machine, &replaced))
}

fn join(kind: Kind, machine: &mut Machine, args: &Args) -> Result<Value> {
    if !machine.is_iterable(args[1]) {
        return Err(type_error("can only join an iterable"));
    }
    let items = machine.items(args[1])?;
    let (mut joined, sep) = (String::with_capacity(4 * items.len()), kind.read(machine, args[0])?);
    for (index, item) in items.iter().enumerate() {
        match sep.as_bytes() {
            _ if index == 0 => {}
            &[byte] => joined.push(byte.into()),
            _ => joined += &sep,
        }
        match machine.heap.get(*item) {
            Some(Object::Str(text)) if kind == Kind::Str => joined += &text.text,
            _ if let Ok(text) = kind.read(machine, *item) => joined += &text,
            _ => {
                let wanted = if kind == Kind::Str { "str instance" } else { "a bytes-like object" };
                let found = machine.heap.type_name(*item);
                return Err(type_error(format!(
                    "sequence item {index}: expected {wanted}, {found} found"
                )));
            }
        }
        if joined.len() > machine.limits.memory / 4 {
            return Err(limit(Limit::Memory));
        }
    }
    machine.reserve(joined.len() + 8 * items.len(), 1)?;
    Ok(kind.make(machine, &joined))
}

fn pad(kind: Kind, machine: &mut Machine, args: &Args, name: &str) -> Result<Value> {
    let width = size(machine, args[1])?;
    if let Some(fill) = args.get(2)
        && kind.scan(machine, fill, 0)? != 1
    {
        return Err(type_error("The fill character must be exactly one character long"));
    }
    let room = width.saturating_sub(kind.scan(machine, args[0], 0)?);
    machine.reserve(room, 4)?;
    let fill = args.get(2).map_or(Ok(" ".into()), |fill| kind.read(machine, fill))?;
    let left = match name {
        "ljust" => 0,
        "rjust" => room,
        _ => room / 2 + (room & width & 1),
    };
    let padded = fill.repeat(left) + &kind.read(machine, args[0])? + &fill.repeat(room - left);
    Ok(kind.make(machine, &padded))
}

fn fill_with_zeros(kind: Kind, machine: &mut Machine, args: &Args) -> Result<Value> {
    let room = size(machine, args[1])?.saturating_sub(kind.scan(machine, args[0], 0)?);
    machine.reserve(room, 2)?;
    let mut text = kind.read(machine, args[0])?.into_owned();
    text.insert_str(text.starts_with(['+', '-']).into(), &"0".repeat(room));
    Ok(kind.make(machine, &text))
}

fn expand_tabs(kind: Kind, machine: &mut Machine, args: &Args) -> Result<Value> {
    let tab = args.get(1).map_or(Ok(8), |tab| size(machine, tab))?;
    kind.scan(machine, args[0], 2)?;
    let tabs = kind.read(machine, args[0])?.matches('\t').count();
    machine.reserve(tabs, tab.saturating_mul(4))?;
    let (mut expanded, mut column) = (String::new(), 0_usize);
    for character in kind.read(machine, args[0])?.chars() {
        if character == '\t' {
            let spaces = column.checked_rem(tab).map_or(0, |used| tab - used);
            expanded.extend(std::iter::repeat_n(' ', spaces));
            column += spaces;
        } else {
            expanded.push(character);
            column = if matches!(character, '\n' | '\r') { 0 } else { column + 1 };
        }
    }
    Ok(kind.make(machine, &expanded))
}
