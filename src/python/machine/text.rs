//! `str` and `repr`.

use super::{
    Machine,
    compare::check_nesting,
    errors::{Result, type_error, value_error},
    numbers::Number,
};
use crate::python::data::{MAX_DIGITS, Name, Object, Ref, Value, name};

/// Formats a float as Python's `repr` does.
pub fn float_repr(float: f64) -> String {
    if (1e-4..1e16).contains(&float.abs()) || float == 0.0 {
        return if float.fract() == 0.0 { format!("{float}.0") } else { float.to_string() };
    }
    let scientific = format!("{float:e}");
    match scientific.split_once('e').map(|(digits, power)| (digits, power.parse::<i32>())) {
        Some((digits, Ok(power))) => format!("{digits}e{power:+03}"),
        _ => scientific.to_lowercase(),
    }
}

fn quoted(characters: impl Iterator<Item = char> + Clone, is_bytes: bool) -> String {
    let has = |mark| characters.clone().any(|character| character == mark);
    let mark = if has('\'') && !has('"') { '"' } else { '\'' };
    let mut text = String::from(mark);
    for character in characters {
        let is_hidden = character.is_control()
            || (character.is_whitespace() && character != ' ')
            || matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{FEFF}')
            || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{E000}'..='\u{F8FF}')
            || (is_bytes && !character.is_ascii());
        match character {
            '\\' | '\n' | '\t' | '\r' => text.extend(character.escape_default()),
            _ if character == mark => text.extend(['\\', mark]),
            ..='\u{FF}' if is_hidden => text += &format!("\\x{:02x}", u32::from(character)),
            _ if is_hidden => text += &format!("\\u{:04x}", u32::from(character)),
            _ => text.push(character),
        }
    }
    text.push(mark);
    text
}

pub fn str_repr(text: &str) -> String {
    quoted(text.chars(), false)
}

pub fn bytes_repr(bytes: &[u8]) -> String {
    format!("b{}", quoted(bytes.iter().map(|byte| char::from(*byte)), true))
}

/// A text that is being written, and the containers that it is inside.
#[derive(Default)]
struct Writing {
    text: String,
    inside: Vec<Value>,
}

impl Machine {
    /// `str(value)`, as a Python string.
    pub fn str_value(&mut self, value: Value) -> Result<Value> {
        if let Some(Object::Str(_)) = self.heap.get(value) {
            return Ok(value);
        }
        if let Some(integer) = value.as_small() {
            return Ok(self
                .heap
                .new_str(compact_str::ToCompactString::to_compact_string(&integer)));
        }
        if let Some(text) = self.special_text(value, name::STR)? {
            return Ok(text);
        }
        if self.as_str(value).is_some() {
            return Ok(self.heap.inner(value));
        }
        let text = self.repr(value)?;
        Ok(self.heap.new_str(text))
    }

    pub fn str(&mut self, value: Value) -> Result<String> {
        let text = self.str_value(value)?;
        self.spend(self.text(text)?.len() / 8)?;
        Ok(self.text(text)?.to_owned())
    }

    pub fn repr(&mut self, value: Value) -> Result<String> {
        let mut writing = Writing::default();
        self.write_repr(value, &mut writing).map(|()| writing.text)
    }

    /// `repr(value)`, whatever `__repr__` a subclass has.
    pub fn built_in_repr(&mut self, value: Value) -> Result<String> {
        let mut writing = Writing::default();
        self.write_built_in(value, &mut writing).map(|()| writing.text)
    }

    fn special_text(&mut self, value: Value, method: Name) -> Result<Option<Value>> {
        match self.call_special(value, method, &[])? {
            Some(text) if self.as_str(text).is_none() => Err(type_error(format!(
                "{} returned non-string (type {})",
                self.heap.name_text(method),
                self.heap.type_name(text)
            ))),
            text => Ok(text.map(|text| self.heap.inner(text))),
        }
    }

    fn write_repr(&mut self, value: Value, writing: &mut Writing) -> Result<()> {
        match self.special_text(value, name::REPR)? {
            Some(text) => self.write_piece(self.text(text)?.to_owned(), writing),
            None => self.write_built_in(value, writing),
        }
    }

    fn write_piece(&mut self, piece: String, writing: &mut Writing) -> Result<()> {
        self.spend(80 + 4 * piece.len())?;
        writing.text += &piece;
        Ok(())
    }

    fn write_built_in(&mut self, value: Value, writing: &mut Writing) -> Result<()> {
        let kind = self.heap.type_name(value).to_owned();
        let is_exact = self.heap.inner(value) == value;
        let (open, close) = match self.object(value) {
            Some(Object::List(_)) => ("[".to_owned(), "]"),
            Some(Object::Tuple(items)) => {
                ("(".to_owned(), if items.len() == 1 { ",)" } else { ")" })
            }
            Some(Object::Dict(_)) => ("{".to_owned(), "}"),
            Some(Object::Set(table) | Object::FrozenSet(table)) if table.is_empty() => {
                (kind + "(", ")")
            }
            Some(Object::Set(_)) if is_exact => ("{".to_owned(), "}"),
            Some(Object::Set(_) | Object::FrozenSet(_)) => (kind + "({", "})"),
            Some(Object::View(..)) => (kind + "([", "])"),
            Some(Object::Slice(_)) => (kind + "(", ")"),
            _ => {
                let piece = self.simple_repr(value)?;
                return self.write_piece(piece, writing);
            }
        };
        let value = self.heap.inner(value);
        self.write_piece(open, writing)?;
        if writing.inside.contains(&value) {
            writing.text += "...";
        } else {
            check_nesting(writing.inside.len(), "while getting the repr of an object")?;
            writing.inside.push(value);
            self.write_contents(value, writing)?;
            writing.inside.pop();
        }
        writing.text += close;
        Ok(())
    }

    fn write_contents(&mut self, container: Value, writing: &mut Writing) -> Result<()> {
        let entries: Vec<_> = match self.heap.get(container) {
            Some(Object::Dict(table)) => table.entries().collect(),
            Some(Object::Slice(parts)) => parts.map(|part| (part, Value::UNSET)).into(),
            _ => self.items(container)?.into_iter().map(|item| (item, Value::UNSET)).collect(),
        };
        let mut texts = self.many_reprs(&entries)?.into_iter();
        for (index, (key, value)) in entries.into_iter().enumerate() {
            for (mark, item) in [(if index == 0 { "" } else { ", " }, key), (": ", value)] {
                if item != Value::UNSET {
                    writing.text += mark;
                    match self.special(item, name::REPR).and_then(|_| texts.next()) {
                        Some(text) => self.write_piece(self.text(text)?.to_owned(), writing)?,
                        None => self.write_repr(item, writing)?,
                    }
                }
            }
        }
        Ok(())
    }

    /// The text of each item that has a `__repr__`, if there are too many to ask for one by one.
    fn many_reprs(&mut self, entries: &[(Value, Value)]) -> Result<Vec<Value>> {
        let items = entries.iter().flat_map(|(key, value)| [*key, *value]);
        let items: Vec<_> =
            items.filter(|item| self.special(*item, name::REPR).is_some()).collect();
        if items.len() <= 6 {
            return Ok(Vec::new());
        }
        let items = self.heap.new_list(items);
        let texts = self.call_prelude("reprs", &[items])?;
        self.items(texts)
    }

    /// A class's name with its module's, as in `__main__.Ball`.
    pub fn class_path(&self, class: Ref) -> String {
        let data = self.heap.class(class);
        let own = |name| self.text(*data.attributes.get(&name)?).ok();
        let name = own(name::QUALNAME).unwrap_or(self.heap.name_text(data.name));
        match own(name::MODULE) {
            None | Some("builtins") => name.to_owned(),
            Some(module) => format!("{module}.{name}"),
        }
    }

    fn simple_repr(&mut self, value: Value) -> Result<String> {
        match self.as_number(value) {
            _ if value.as_bool().is_some() => return Ok(format!("{value:?}")),
            Some(Number::Int(integer)) => return Ok(integer.to_string()),
            Some(Number::Float(float)) => return Ok(float_repr(float)),
            Some(Number::Big(integer)) => {
                let text = (integer.bits() < 4 * MAX_DIGITS as u64).then(|| integer.to_string());
                let fits = |text: &String| text.trim_start_matches('-').len() <= MAX_DIGITS;
                return text.filter(fits).ok_or_else(|| {
                    value_error(format!(
                        "Exceeds the limit ({MAX_DIGITS} digits) for integer string conversion; \
                         use sys.set_int_max_str_digits() to increase the limit"
                    ))
                });
            }
            None => {}
        }
        let Some(object) = value.as_ref() else {
            return Ok(format!("{value:?}").replace("...", "Ellipsis"));
        };
        let text = match self.object(value).unwrap_or(&Object::Free) {
            Object::Str(text) => return Ok(str_repr(&text.text)),
            Object::Bytes(bytes) => return Ok(bytes_repr(bytes)),
            Object::Range(range) => {
                let step =
                    if range.step == 1 { String::new() } else { format!(", {}", range.step) };
                return Ok(format!("range({}, {}{step})", range.start, range.stop));
            }
            Object::Class(_) => return Ok(format!("<class '{}'>", self.class_path(object))),
            Object::Module(module) => {
                return Ok(format!("<module '{}'>", self.heap.name_text(module.name)));
            }
            Object::Native(..) => {
                return Ok(format!("<built-in function {}>", self.callable_name(value)));
            }
            &Object::Method { function, receiver } => {
                let owner = self.class_path(self.heap.class_of(receiver));
                format!("<bound method {} of {owner} object", self.callable_name(function))
            }
            Object::Function(function) => format!("<function {}", function.code.qualified_name),
            Object::Generator(generator) => {
                format!("<generator object {}", generator.code.qualified_name)
            }
            _ => {
                format!("<{} object", self.class_path(self.heap.class_of(value)))
            }
        };
        Ok(format!("{text} at {:#x}>", self.heap.id(object)))
    }
}
