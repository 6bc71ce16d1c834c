//! Reads arguments as pygame does, and pays for work and memory.

use crate::{
    python::{
        data::{NativeData, Value, class},
        machine::{
            Args, Interrupt, Limit, Machine, Result, error, limit, overflow_error, type_error,
            value_error,
        },
    },
    studio::{
        geometry::{Rect, new_color, new_rect, read_color, read_point, read_rect},
        graphics::{area::Area, format::Format, pixel::Pixel},
    },
};

/// An instruction takes about as long as copying this many pixels.
const PIXELS_PER_INSTRUCTION: u64 = 16;
/// The longest side of a surface or a mask. Sums of coordinates within it cannot overflow.
const MAX_SIDE: i32 = 1 << 26;

/// Pays for `work`, which is in units of one copied pixel.
#[inline]
pub fn pay(machine: &mut Machine, work: u64) -> Result<()> {
    machine.spend((work / PIXELS_PER_INSTRUCTION).min(i32::MAX as u64) as usize)
}

/// Refuses memory that would pass the limit. Unlike `Machine::reserve`, it does not pay for filling
/// it, which may never happen.
pub fn check_room(machine: &Machine, bytes: u64) -> Result<()> {
    let total = bytes.saturating_add(machine.heap.live_bytes() as u64);
    if total > machine.limits.memory as u64 { Err(limit(Limit::Memory)) } else { Ok(()) }
}

/// Checks that there is room for a picture or a mask of `size`, which takes `bytes`.
pub fn check_size(machine: &Machine, size: [i32; 2], bytes: u64) -> Result<()> {
    if size.iter().any(|&side| side < 0) {
        return Err(value_error("a size must not be negative"));
    }
    check_room(machine, if size.iter().any(|&side| side > MAX_SIDE) { u64::MAX } else { bytes })
}

pub fn check_picture(machine: &Machine, size: [i32; 2]) -> Result<()> {
    check_size(machine, size, 4 * Area::of_size(size).pixel_count())
}

pub fn pygame_error(machine: &mut Machine, message: &str) -> Interrupt {
    let found =
        machine.global("pygame.base", "error").and_then(|class| machine.heap.as_class(class));
    error(found.unwrap_or(class::RUNTIME_ERROR), message)
}

/// The native object that is argument number `position`, counting from 1.
#[inline]
pub fn native_at<'a, T: NativeData>(
    machine: &'a Machine,
    value: Value,
    position: usize,
    class: &str,
) -> Result<&'a T> {
    machine.as_native(value).ok_or_else(|| {
        let found = if value == Value::NONE { "None" } else { machine.heap.type_name(value) };
        type_error(format!("argument {position} must be {class}, not {found}"))
    })
}

#[inline]
pub fn int(machine: &mut Machine, value: Value) -> Result<i32> {
    let integer = machine.int(value)?;
    i32::try_from(integer).map_err(|_| {
        let side = if integer > 0 { "greater than maximum" } else { "less than minimum" };
        overflow_error(format!("signed integer is {side}"))
    })
}

#[inline]
pub fn int_or(machine: &mut Machine, value: Option<Value>, default: i32) -> Result<i32> {
    value.map_or(Ok(default), |value| int(machine, value))
}

/// The integers that are the arguments from `first` on.
pub fn ints<const N: usize>(machine: &mut Machine, args: &Args, first: usize) -> Result<[i32; N]> {
    let mut all = [0; N];
    for (index, slot) in all.iter_mut().enumerate() {
        *slot = int(machine, args[first + index])?;
    }
    Ok(all)
}

/// The first `N` numbers of a sequence.
pub fn numbers<const N: usize>(machine: &mut Machine, value: Value) -> Result<[f64; N]> {
    let (items, mut all) = (machine.items(value)?, [0.0; N]);
    for (index, slot) in all.iter_mut().enumerate() {
        *slot = machine.float(*items.get(index).ok_or_else(|| value_error("too few numbers"))?)?;
    }
    Ok(all)
}

#[inline]
pub fn point(machine: &mut Machine, value: Value, complaint: &str) -> Result<[i32; 2]> {
    read_point(machine, value)?.ok_or_else(|| type_error(complaint))
}

#[inline]
pub fn optional_area(machine: &mut Machine, value: Value) -> Result<Option<Area>> {
    Ok(read_rect(machine, value)?.map(|Rect { x, y, w, h }| Area::new(x, y, w, h)))
}

#[inline]
pub fn area(machine: &mut Machine, value: Value) -> Result<Area> {
    optional_area(machine, value)?.ok_or_else(|| type_error("rect argument is invalid"))
}

pub fn color(machine: &mut Machine, value: Value) -> Result<Pixel> {
    read_color(machine, value).map(Pixel::from_le_bytes)
}

/// A colour as a pixel of `format`. An integer is one that `Surface.map_rgb` might have given.
#[inline]
pub fn pixel(machine: &mut Machine, value: Value, format: &Format) -> Result<Pixel> {
    match value.as_small().or(value.as_bool().map(i64::from)) {
        Some(mapped @ -0x8000_0000..=0xffff_ffff) => Ok(format.unmapped(mapped as u32)),
        _ => {
            machine.spend(format.palette.as_ref().map_or(0, |palette| palette.len()))?;
            Ok(format.pixel_of(color(machine, value)?))
        }
    }
}

#[inline]
pub fn rect_value(machine: &mut Machine, area: Area) -> Value {
    new_rect(machine, Rect { x: area.x, y: area.y, w: area.width, h: area.height })
}

pub fn color_value(machine: &mut Machine, color: Pixel) -> Value {
    new_color(machine, color.to_le_bytes())
}

pub fn tuple<T: Into<Value>, const N: usize>(machine: &mut Machine, items: [T; N]) -> Value {
    machine.heap.new_tuple(&items.map(Into::into)[..])
}
