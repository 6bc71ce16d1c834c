//! Surfaces from files and bytes, and back.

use super::{
    arguments::{check_picture, check_room, int, ints, pay},
    object::{Surface, View},
};
use crate::{
    python::{
        data::Value,
        machine::{Args, Machine, Registry, Result, value_error},
    },
    studio::graphics::{
        area::Area,
        bitmap::Bitmap,
        decode::{DecodeError, Decoded, PictureFile, encode_png},
        format::Format,
        picture::Picture,
        pixel::{OPAQUE, Pixel},
    },
};

/// Decoding or encoding a pixel costs about as much as copying this many.
const CODING_WORK: u64 = 40;

pub fn register(module: &mut Registry) {
    module
        .function("decode(content)", decode)
        .function("encode_png(surface)", |machine, args| {
            let view = View::of(machine, args[0])?;
            check_picture(machine, view.size())?;
            let bitmap = view.pixels(machine, CODING_WORK)?;
            let file = encode_png(&bitmap, view.format.has_alpha);
            Ok(file.map_or(Value::NONE, |file| machine.heap.new_bytes(file)))
        })
        .function("to_bytes(surface, order)", to_bytes)
        .function("from_bytes(content, width, height, order, pitch)", from_bytes);
}

fn decode(machine: &mut Machine, args: &Args) -> Result<Value> {
    let content = machine.bytes(args[0])?.clone();
    machine.spend(content.len())?;
    let file = PictureFile::open(&content);
    if let Ok(file) = &file {
        check_room(machine, file.bytes_needed())?;
        check_picture(machine, file.size())?;
        pay(machine, CODING_WORK * Area::of_size(file.size()).pixel_count())?;
    }
    match file.and_then(PictureFile::decode) {
        Ok(Decoded { bitmap, has_alpha, key, palette }) => {
            let depth = if palette.is_some() { 8 } else { 24 + 8 * u8::from(has_alpha) };
            let format =
                Format { key, palette: palette.map(Into::into), ..Format::new(depth, has_alpha) };
            Ok(Surface::of(Picture::of_bitmap(bitmap), format).into_value(machine))
        }
        Err(DecodeError::Unknown) => Ok(machine.heap.new_str("")),
        Err(DecodeError::Unsupported(kind) | DecodeError::Damaged(kind)) => {
            Ok(machine.heap.new_str(kind))
        }
    }
}

/// For each letter of an order such as "BGRA", the channel that it stands for, if any.
fn channels(machine: &Machine, order: Value) -> Result<Vec<Option<usize>>> {
    let order = machine.text(order)?;
    if !(1..=4).contains(&order.len()) {
        return Err(value_error("Unrecognized type of format"));
    }
    Ok(order.chars().map(|letter| "RGBA".find(letter)).collect())
}

fn to_bytes(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (view, channels) = (View::of(machine, args[0])?, channels(machine, args[1])?);
    check_picture(machine, view.size())?;
    let is_indexed = channels.len() == 1;
    let bitmap = view.pixels(machine, if is_indexed { 256 } else { 16 })?;
    let mut bytes = Vec::with_capacity(bitmap.pixels().len() * channels.len());
    for &pixel in bitmap.pixels() {
        let parts =
            if is_indexed { view.format.mapped(pixel) << 24 } else { view.format.color_of(pixel) };
        bytes.extend(channels.iter().map(|channel| parts.to_le_bytes()[channel.unwrap_or(3)]));
    }
    Ok(machine.heap.new_bytes(bytes))
}

fn from_bytes(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (size, pitch) = (ints(machine, args, 1)?, int(machine, args[4])?.max(0) as u64);
    let (content, channels) = (machine.bytes(args[0])?.clone(), channels(machine, args[3])?);
    check_picture(machine, size)?;
    if pitch < size[0] as u64 * channels.len() as u64
        || pitch * size[1] as u64 != content.len() as u64
    {
        return Err(value_error("Bytes length does not equal format and resolution size"));
    }
    pay(machine, 16 * Area::of_size(size).pixel_count())?;
    let mut format = Format::new(8 * channels.len() as u8, channels.contains(&Some(3)));
    if format.palette.is_some() {
        // Each index needs a colour of its own until the program sets the palette.
        format.palette = Some((0..256).map(|gray| OPAQUE | (gray * 0x01_0101)).collect());
    }
    let bitmap = Bitmap::from_fn(size, |x, y| {
        let samples = &content[y as usize * pitch as usize + x as usize * channels.len()..];
        let mut parts = [samples[0], samples[0], samples[0], 255];
        for (channel, &sample) in channels.iter().zip(samples) {
            if let Some(channel) = channel {
                parts[*channel] = sample;
            }
        }
        Pixel::from_le_bytes(parts)
    });
    Ok(Surface::of(Picture::of_bitmap(bitmap), format).into_value(machine))
}
