//! The methods of strings and bytes that test or change each character.

use super::{
    characters::{decimal, is_alpha, is_cased, is_digit, is_numeric, is_space},
    string_kind::Kind,
};
use crate::python::{
    data::{Object, Table, Value, class},
    machine::{Args, Machine, Result, str_repr, type_error, value_error},
};

type Test = fn(&str) -> bool;
type Change = fn(&str) -> String;

const TESTS: [(&str, Test); 12] = [
    ("isalpha", |text| is_all(text, is_alpha)),
    ("isalnum", |text| is_all(text, char::is_alphanumeric)),
    ("isdigit", |text| is_all(text, is_digit)),
    ("isspace", |text| is_all(text, is_space)),
    ("isascii", str::is_ascii),
    ("islower", |text| text.contains(char::is_lowercase) && !text.contains(char::is_uppercase)),
    ("isupper", |text| text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)),
    ("istitle", |text| text.contains(is_cased) && title(text) == text),
    // Bytes have none of the rest.
    ("isdecimal", |text| is_all(text, |each| decimal(each).is_some())),
    ("isnumeric", |text| is_all(text, is_numeric)),
    ("isidentifier", |text| {
        let is_start = |each: char| each == '_' || each.is_alphabetic();
        text.starts_with(is_start)
            && text.chars().all(|each| is_start(each) || decimal(each).is_some())
    }),
    ("isprintable", |text| {
        let shown = text.replace(['\\', '\'', '"'], "");
        str_repr(&shown).len() == shown.len() + 2
    }),
];

const CHANGES: [(&str, Change); 6] = [
    ("lower", str::to_lowercase),
    ("upper", str::to_uppercase),
    ("title", title),
    ("capitalize", |text| {
        let (first, rest) = text.split_at(text.ceil_char_boundary(1));
        title(first) + &rest.to_lowercase()
    }),
    ("swapcase", |text| recased(text, |each| !each.is_uppercase())),
    // Bytes do not have this one.
    ("casefold", |text| recased(&text.to_uppercase(), |_| false)),
];

pub fn register(machine: &mut Machine) {
    for kind in [Kind::Str, Kind::Bytes, Kind::ByteArray] {
        let (tests, changes) = if kind == Kind::Str { (12, 6) } else { (8, 5) };
        for (name, test) in TESTS.into_iter().take(tests) {
            kind.method(machine, &format!("{name}(self, /)"), move |kind, machine, args| {
                kind.scan(machine, args[0], 8)?;
                Ok(test(&kind.read(machine, args[0])?).into())
            });
        }
        for (name, change) in CHANGES.into_iter().take(changes) {
            kind.method(machine, &format!("{name}(self, /)"), move |kind, machine, args| {
                kind.scan(machine, args[0], 24)?;
                let changed = change(&kind.read(machine, args[0])?);
                Ok(kind.make(machine, &changed))
            });
        }
    }
    (machine.native_module("builtins").extend(class::STR))
        .method("translate(self, table, /)", translate)
        .class_method("maketrans(cls, x, y=, z=, /)", make_table);
}

fn is_all(text: &str, test: fn(char) -> bool) -> bool {
    !text.is_empty() && text.chars().all(test)
}

fn recased(text: &str, mut is_raised: impl FnMut(char) -> bool) -> String {
    let mut result = String::with_capacity(text.len());
    for character in text.chars() {
        if is_raised(character) {
            result.extend(character.to_uppercase());
        } else {
            result.extend(character.to_lowercase());
        }
    }
    result
}

fn title(text: &str) -> String {
    let mut is_in_word = false;
    // The capital of `ß` is two letters, of which only the first is a capital in a title.
    let text = recased(text, |each| !std::mem::replace(&mut is_in_word, is_cased(each)));
    is_in_word = false;
    recased(&text, |each| !std::mem::replace(&mut is_in_word, is_cased(each)))
}

fn translate(machine: &mut Machine, args: &Args) -> Result<Value> {
    Kind::Str.scan(machine, args[0], 16)?;
    if !matches!(machine.heap.get(args[1]), Some(Object::Dict(_))) {
        return machine.call_prelude("translate_by_index", &[args[0], args[1]]);
    }
    let (text, mut result) = (machine.text(args[0])?.to_owned(), String::new());
    for character in text.chars() {
        match machine.lookup(args[1], u32::from(character).into())? {
            None => result.push(character),
            Some(Value::NONE) => {}
            Some(code) if let Some(code) = code.as_small() => {
                let character = u32::try_from(code).ok().and_then(char::from_u32);
                result.push(
                    character.ok_or_else(|| {
                        value_error("character mapping must be in range(0x110000)")
                    })?,
                );
            }
            Some(piece) if machine.as_str(piece).is_some() => {
                Kind::Str.scan(machine, piece, 4)?;
                result += machine.text(piece)?;
            }
            Some(_) => {
                return Err(type_error("character mapping must return integer, None or str"));
            }
        }
    }
    Ok(machine.heap.new_str(result))
}

fn make_table(machine: &mut Machine, args: &Args) -> Result<Value> {
    let mut codes = |text| -> Result<Vec<Value>> {
        Kind::Str.scan(machine, text, 16)?;
        Ok(machine.text(text)?.chars().map(|each| u32::from(each).into()).collect())
    };
    let entries: Vec<_> = if let Some(to) = args.get(2) {
        let (from, to, dropped) =
            (codes(args[1])?, codes(to)?, args.get(3).map(codes).transpose()?);
        if from.len() != to.len() {
            return Err(value_error("the first two maketrans arguments must have equal length"));
        }
        from.into_iter()
            .zip(to)
            .chain(dropped.into_iter().flatten().map(|code| (code, Value::NONE)))
            .collect()
    } else if let Some(Object::Dict(table)) = machine.object(args[1]) {
        table.entries().collect()
    } else {
        return Err(type_error("if you give only one argument to maketrans it must be a dict"));
    };
    let table = machine.heap.new_dict(Table::default());
    for (key, value) in entries {
        let key = match machine.as_str(key).map(|key| key.text.parse::<char>()) {
            Some(Ok(character)) => u32::from(character).into(),
            Some(Err(_)) => {
                return Err(value_error("string keys in translate table must be of length 1"));
            }
            None if key.as_small().is_some() => key,
            None => return Err(type_error("keys in translate table must be strings or integers")),
        };
        machine.insert(table, key, value)?;
    }
    Ok(table)
}
