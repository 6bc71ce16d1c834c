//! Reads numbers, points, rectangles and colours in all the forms that pygame takes.

use super::{
    color::{self, Color, Rgba},
    rect::{Coordinate, Rect},
    vector::Vector,
};
use crate::python::{
    data::{NativeData, Object, Value, class, name},
    machine::{Machine, Number, Result, index_error, type_error, value_error},
};
use smallvec::SmallVec;

/// How far one rectangle may be inside others' `rect` attributes, which could go round for ever.
const MAX_NESTING: u32 = 16;

/// The length of a sequence, with its items if there are at most four.
pub struct Short {
    pub length: u64,
    pub items: SmallVec<[Value; 4]>,
}

impl Short {
    fn of(items: &[Value]) -> Self {
        let kept = if items.len() <= 4 { items } else { &[] };
        Self { length: items.len() as u64, items: SmallVec::from_slice(kept) }
    }
}

/// `None` for what is not a sequence.
pub fn read_short(machine: &mut Machine, value: Value) -> Result<Option<Short>> {
    if let Some(items) = machine.as_sequence(value) {
        return Ok(Some(Short::of(items)));
    }
    if let Some(vector) = machine.as_native::<Vector<2>>(value) {
        return Ok(Some(Short::of(&vector.parts.map(Value::from))));
    }
    let is_sequence = match machine.object(value) {
        Some(Object::Str(_) | Object::Bytes(_) | Object::Range(_)) => true,
        Some(Object::Dict(_)) | None => false,
        _ => [name::GETITEM, name::LEN].iter().all(|name| machine.special(value, *name).is_some()),
    };
    if !is_sequence {
        return Ok(None);
    }
    let length = machine.length(value)?;
    let indexes = 0..if length <= 4 { length as u32 } else { 0 };
    let items = indexes.map(|index| machine.item(value, index.into())).collect::<Result<_>>()?;
    Ok(Some(Short { length, items }))
}

/// What a tuple of one item holds, which pygame takes in place of the tuple.
fn unwrapped(machine: &Machine, mut value: Value) -> Value {
    for _ in 0..MAX_NESTING {
        match machine.as_sequence(value) {
            Some(&[only]) if machine.heap.is_instance(value, class::TUPLE) => value = only,
            _ => break,
        }
    }
    value
}

#[inline]
pub fn read_coordinate<T: Coordinate>(machine: &Machine, value: Value) -> Option<T> {
    match machine.as_number(value)? {
        Number::Int(integer) => Some(T::of_integer(integer)),
        Number::Float(float) => Some(T::of(float)),
        Number::Big(integer) => i64::try_from(integer).ok().map(T::of_integer),
    }
}

/// An `int`, or a `float` without its fraction.
pub fn read_int(machine: &Machine, value: Value) -> Option<i32> {
    read_coordinate(machine, value)
}

#[inline]
fn read_two<T>(
    machine: &mut Machine,
    value: Value,
    read: impl Fn(&Machine, Value) -> Option<T>,
) -> Result<Option<[T; 2]>> {
    let [a, b] = match machine.as_sequence(value) {
        Some(&[a, b]) => [a, b],
        _ => match read_short(machine, unwrapped(machine, value))? {
            Some(Short { length: 2, items }) => [items[0], items[1]],
            _ => return Ok(None),
        },
    };
    Ok(read(machine, a).zip(read(machine, b)).map(Into::into))
}

pub fn read_pair<T: Coordinate>(machine: &mut Machine, value: Value) -> Result<Option<[T; 2]>> {
    read_two(machine, value, read_coordinate)
}

/// Two numbers, without their fractions.
pub fn read_point(machine: &mut Machine, value: Value) -> Result<Option<[i32; 2]>> {
    read_pair(machine, value)
}

pub fn read_float_point(machine: &mut Machine, value: Value) -> Result<Option<[f64; 2]>> {
    read_two(machine, value, |machine, value| machine.as_number(value)?.to_float().ok())
}

/// Four numbers, two pairs, or one thing that is like a rectangle.
#[inline]
pub fn read_rect_arguments<T: Coordinate>(
    machine: &mut Machine,
    arguments: &[Value],
) -> Result<Option<Rect<T>>> {
    match *arguments {
        [only] => read_any_rect(machine, only),
        [corner, size] => {
            let pairs = read_pair(machine, corner)?.zip(read_pair(machine, size)?);
            Ok(pairs.map(|([x, y], [w, h])| Rect { x, y, w, h }))
        }
        [x, y, w, h] => Ok(match [x, y, w, h].map(|number| read_coordinate(machine, number)) {
            [Some(x), Some(y), Some(w), Some(h)] => Some(Rect { x, y, w, h }),
            _ => None,
        }),
        _ => Ok(None),
    }
}

pub fn read_any_rect<T: Coordinate>(
    machine: &mut Machine,
    value: Value,
) -> Result<Option<Rect<T>>> {
    let mut value = value;
    for _ in 0..MAX_NESTING {
        if let Some(rect) = machine.as_native::<Rect<T>>(value) {
            return Ok(Some(*rect));
        }
        value = unwrapped(machine, value);
        let whole = machine.as_native::<Rect>(value).map(|rect| rect.cast());
        if let Some(rect) = whole.or_else(|| Some(machine.as_native::<Rect<f32>>(value)?.cast())) {
            return Ok(Some(rect));
        }
        if let Some(Short { length: 2 | 4, items }) = read_short(machine, value)? {
            return read_rect_arguments(machine, &items);
        }
        let name = machine.heap.intern("rect");
        let Some(held) = machine.optional_attribute(value, name)? else { break };
        let is_method =
            matches!(machine.heap.get(held), Some(Object::Method { .. } | Object::Function(_)));
        value = if is_method { machine.call(held, &[])? } else { held };
    }
    Ok(None)
}

/// A `Rect`, an `FRect`, four numbers, two pairs, or an object whose `rect` is one of these.
pub fn read_rect(machine: &mut Machine, value: Value) -> Result<Option<Rect>> {
    read_any_rect(machine, value)
}

/// A vector, or a sequence of as many numbers.
#[inline]
pub fn read_vector<const N: usize>(
    machine: &mut Machine,
    value: Value,
) -> Result<Option<[f64; N]>> {
    if let Some(vector) = machine.as_native::<Vector<N>>(value) {
        return Ok(Some(vector.parts));
    }
    let Some(short) = read_short(machine, value)?.filter(|short| short.items.len() == N) else {
        return Ok(None);
    };
    let mut parts = [0.0; N];
    for (part, item) in parts.iter_mut().zip(short.items) {
        let Some(number) = read_real(machine, item)? else { return Ok(None) };
        *part = number;
    }
    Ok(Some(parts))
}

#[inline]
pub fn read_real(machine: &mut Machine, value: Value) -> Result<Option<f64>> {
    let number = machine.float(value);
    machine.catch(number, class::TYPE_ERROR)
}

/// Three or four numbers from 0 to 255.
pub fn read_color_parts(machine: &Machine, items: &[Value]) -> Result<Rgba> {
    let part = |value| u8::try_from(read_int(machine, value)?).ok();
    let parts = match *items {
        [r, g, b] => [part(r), part(g), part(b), Some(255)],
        [r, g, b, a] => [r, g, b, a].map(part),
        _ => [None; 4],
    };
    let [Some(r), Some(g), Some(b), Some(a)] = parts else {
        return Err(value_error(
            "invalid color (color sequence must have size 3 or 4, and each element must be an \
             integer in the range [0, 255])",
        ));
    };
    Ok([r, g, b, a])
}

/// A `Color`, a name, hexadecimal digits, three or four numbers, or the integer 0xRRGGBBAA.
pub fn read_color(machine: &mut Machine, value: Value) -> Result<Rgba> {
    if let Some(items @ [_, _, ..]) = machine.as_sequence(value) {
        return read_color_parts(machine, items);
    }
    if let Some(color) = machine.as_native::<Color>(value) {
        return Ok(color.parts);
    }
    if let Some(text) = machine.as_str(value) {
        let parsed = (text.text.len() <= 256).then(|| color::parse(&text.text)).flatten();
        return parsed.ok_or_else(|| value_error("invalid color name"));
    }
    let packed = match machine.as_number(value) {
        Some(Number::Int(integer)) => u32::try_from(integer).ok(),
        Some(Number::Big(_)) => None,
        _ => {
            let Some(short) = read_short(machine, unwrapped(machine, value))? else {
                let found = machine.heap.type_name(value);
                return Err(type_error(format!(
                    "unable to interpret object of type '{found}' as a color"
                )));
            };
            return read_color_parts(machine, &short.items);
        }
    };
    let complaint = "invalid color argument (integer out of acceptable range)";
    packed.map(u32::to_be_bytes).ok_or_else(|| value_error(complaint))
}

pub fn new_rect(machine: &mut Machine, rect: Rect) -> Value {
    machine.new_native(rect)
}

pub fn new_color(machine: &mut Machine, parts: Rgba) -> Value {
    machine.new_native(Color { parts, length: 4 })
}

/// A new object of the same class as `model`. As in pygame, a subclass's `__init__` is not called.
#[inline]
pub fn new_like<T: NativeData>(machine: &mut Machine, model: Value, data: T) -> Value {
    let made = machine.new_native(data);
    match machine.heap.get(model) {
        Some(Object::Instance(instance)) => machine.new_instance(instance.class, made).into(),
        _ => made,
    }
}

/// The item or the list of items that an index or a slice picks.
pub fn pick(machine: &mut Machine, items: &[Value], key: Value, complaint: &str) -> Result<Value> {
    if let Some(Object::Slice(_)) = machine.heap.get(key) {
        let list = machine.heap.new_list(items.to_vec());
        return machine.item(list, key);
    }
    Ok(items[position(machine, items.len(), key, complaint)?])
}

/// Where an index, which may count from the end, is in a sequence of this length.
pub fn position(
    machine: &mut Machine,
    length: usize,
    key: Value,
    complaint: &str,
) -> Result<usize> {
    let (index, length) = (machine.int(key)?, length as i64);
    let found = (-length..length).contains(&index).then(|| index.rem_euclid(length) as usize);
    found.ok_or_else(|| index_error(complaint))
}

/// The indexes that a slice names, or `None` if the key is not a slice.
pub fn positions(machine: &mut Machine, length: usize, key: Value) -> Result<Option<Vec<usize>>> {
    let Some(&Object::Slice(parts)) = machine.heap.get(key) else { return Ok(None) };
    let indexes = machine.slice_indexes(parts, length as u64)?;
    Ok(Some((0..indexes.length()).map(|index| indexes.at(index) as usize).collect()))
}

/// An iterator over a copy of the items.
pub fn iterate(machine: &mut Machine, items: &[Value]) -> Result<Value> {
    let items = machine.heap.new_tuple(items);
    machine.iterate(items)
}
