//! `format`, `str.format` and `str.format_map`.

use super::{
    characters::escaped,
    format_spec::{built_in_format, format},
};
use crate::python::{
    data::{Name, Value, class, name},
    machine::{Machine, Result, index_error, type_error, value_error},
};
use compact_str::CompactString;
use rustpython_format::{FieldName, FieldNamePart, FieldType, FormatParseError};

pub fn register(machine: &mut Machine) {
    let mut builtins = machine.native_module("builtins");
    builtins.function("format(value, format_spec=, /)", |machine, args| {
        let spec = spec_of(machine, args.get(1))?;
        let text = format(machine, args[0], &spec)?;
        Ok(machine.heap.new_str(text))
    });
    for class in [class::STR, class::INT, class::FLOAT] {
        builtins.extend(class).method("__format__(self, format_spec, /)", |machine, args| {
            let spec = spec_of(machine, args.get(1))?;
            let text = built_in_format(machine, args[0], &spec)?;
            Ok(machine.heap.new_str(text))
        });
    }
    (builtins.extend(class::STR))
        .method("format(self, /, *values, **names)", |machine, args| {
            Fields { values: args.rest, names: &args.keywords, ..Fields::default() }
                .fill(machine, args[0])
        })
        .method("format_map(self, mapping, /)", |machine, args| {
            Fields { mapping: args.get(1), ..Fields::default() }.fill(machine, args[0])
        });
}

fn spec_of(machine: &mut Machine, spec: Option<Value>) -> Result<CompactString> {
    let Some(spec) = spec else { return Ok(CompactString::default()) };
    let text = machine.as_str(spec).map(|spec| spec.text.clone()).ok_or_else(|| {
        type_error(format!("format() argument 2 must be str, not {}", machine.heap.type_name(spec)))
    })?;
    machine.spend(text.len()).map(|()| text)
}

/// What the fields of a template are filled from.
#[derive(Default)]
struct Fields<'a> {
    values: &'a [Value],
    names: &'a [(Name, Value)],
    mapping: Option<Value>,
    /// The index that the next `{}` takes, and whether a field has given its own.
    next: usize,
    is_numbered: bool,
}

/// The end of a field's name. A `:` or a `!` within square brackets is part of a key.
fn name_end(field: &str) -> usize {
    let mut is_in_key = false;
    let end = field.bytes().position(|byte| {
        is_in_key = (is_in_key || byte == b'[') && byte != b']';
        !is_in_key && matches!(byte, b':' | b'!')
    });
    end.unwrap_or(field.len())
}

impl Fields<'_> {
    fn fill(&mut self, machine: &mut Machine, template: Value) -> Result<Value> {
        let template = CompactString::from(machine.text(template)?);
        machine.spend(template.len())?;
        let text = self.filled(machine, &template, 0)?;
        Ok(machine.heap.new_str(text))
    }

    fn filled(&mut self, machine: &mut Machine, mut rest: &str, depth: usize) -> Result<String> {
        let mut text = String::with_capacity(rest.len() + 16);
        while let Some(start) = rest.bytes().position(|byte| matches!(byte, b'{' | b'}')) {
            let (brace, after) = rest[start..].split_at(1);
            text += &rest[..start];
            if after.starts_with(brace) {
                text += brace;
                rest = &after[1..];
                continue;
            }
            if brace == "}" || after.is_empty() {
                return Err(value_error(format!("Single '{brace}' encountered in format string")));
            }
            if depth > 1 {
                return Err(value_error("Max string recursion exceeded"));
            }
            let mut open = 1;
            let end = after.bytes().position(|byte| {
                open += i32::from(byte == b'{') - i32::from(byte == b'}');
                open == 0
            });
            let Some(end) = end else {
                let has_spec = name_end(after) < after.len();
                return Err(value_error(if has_spec {
                    "unmatched '{' in format spec"
                } else {
                    "expected '}' before end of string"
                }));
            };
            let before = text.len();
            self.write_field(machine, &after[..end], depth, &mut text)?;
            machine.spend(20 + 2 * (text.len() - before))?;
            rest = &after[end + 1..];
        }
        Ok(text + rest)
    }

    fn write_field(
        &mut self,
        machine: &mut Machine,
        field: &str,
        depth: usize,
        text: &mut String,
    ) -> Result<()> {
        let (name, rest) = field.split_at(name_end(field));
        let (conversion, spec) = rest.split_once(':').unwrap_or((rest, ""));
        let mut value = self.value(machine, name)?;
        if !conversion.is_empty() {
            let text = match conversion[1..].parse::<char>() {
                Ok('s') => machine.str(value)?,
                Ok('r') => machine.repr(value)?,
                Ok('a') => escaped(&machine.repr(value)?),
                Ok(other) => {
                    return Err(value_error(format!("Unknown conversion specifier {other}")));
                }
                Err(_) => return Err(value_error("expected ':' after conversion specifier")),
            };
            value = machine.heap.new_str(text);
        }
        if spec.is_empty() && machine.special(value, name::FORMAT).is_none() {
            let piece = machine.str_value(value)?;
            *text += machine.text(piece)?;
        } else if spec.contains('{') {
            let spec = self.filled(machine, spec, depth + 1)?;
            *text += &format(machine, value, &spec)?;
        } else {
            *text += &format(machine, value, spec)?;
        }
        Ok(())
    }

    fn value(&mut self, machine: &mut Machine, name: &str) -> Result<Value> {
        if name.is_empty() && !self.is_numbered {
            self.next += 1;
            return self.numbered(self.next - 1);
        }
        let name = FieldName::parse(name).map_err(|problem| {
            value_error(match problem {
                FormatParseError::EmptyAttribute => "Empty attribute in format string",
                FormatParseError::MissingRightBracket => "expected '}' before end of string",
                _ => "Only '.' or '[' may follow ']' in format field specifier",
            })
        })?;
        let mut value = match name.field_type {
            FieldType::Keyword(key) => self.named(machine, &key)?,
            FieldType::Auto if self.is_numbered => {
                return Err(value_error(
                    "cannot switch from manual field specification to automatic field numbering",
                ));
            }
            FieldType::Index(_) if self.next > 0 => {
                return Err(value_error(
                    "cannot switch from automatic field numbering to manual field specification",
                ));
            }
            FieldType::Auto => {
                self.next += 1;
                self.numbered(self.next - 1)?
            }
            FieldType::Index(index) => {
                self.is_numbered = true;
                self.numbered(index)?
            }
        };
        for part in name.parts {
            value = match part {
                FieldNamePart::Attribute(name) => {
                    let name = machine.heap.intern(&name);
                    machine.attribute(value, name)?
                }
                FieldNamePart::Index(index) => machine.item(value, index.into())?,
                FieldNamePart::StringIndex(key) => {
                    let key = machine.heap.new_str(key);
                    machine.item(value, key)?
                }
            };
        }
        Ok(value)
    }

    fn numbered(&self, index: usize) -> Result<Value> {
        if self.mapping.is_some() {
            return Err(value_error("Format string contains positional fields"));
        }
        self.values.get(index).copied().ok_or_else(|| {
            index_error(format!("Replacement index {index} out of range for positional args tuple"))
        })
    }

    fn named(&self, machine: &mut Machine, key: &str) -> Result<Value> {
        machine.spend(self.names.len())?;
        if let Some((_, value)) =
            self.names.iter().find(|(name, _)| machine.heap.name_text(*name) == key)
        {
            return Ok(*value);
        }
        let key = machine.heap.new_str(key);
        match self.mapping {
            Some(mapping) => machine.item(mapping, key),
            None => Err(machine.key_error(key)),
        }
    }
}
