//! The functions behind `pygame.transform`.

use super::{
    arguments::{area, check_picture, check_room, int, ints, pixel, pygame_error, tuple},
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
        filter::Filter,
        format::Format,
        picture::Picture,
        pixel::{OPAQUE, Pixel, alpha},
        transform::{Transform, rotated_size},
    },
};

/// `rotozoom` treats a smaller angle as none, and a smaller scale as this.
const LEAST: f64 = 0.001;

pub fn register(module: &mut Registry) {
    module
        .function("flip(surface, flip_x, flip_y)", |machine, args| {
            let (view, [x, y]) = (View::of(machine, args[0])?, ints(machine, args, 1)?);
            let flip = Transform::Flip { x: x != 0, y: y != 0 };
            same_format(
                machine,
                &view,
                if x == 0 && y == 0 { Transform::Crop([0, 0]) } else { flip },
                view.size(),
            )
        })
        .function("rotate(surface, angle)", rotate)
        .function("rotozoom(surface, angle, scale)", rotozoom)
        .function("scale(surface, width, height, is_smooth)", |machine, args| {
            let (view, size) = (View::of(machine, args[0])?, ints(machine, args, 1)?);
            let transform = match machine.is_true(args[3])? {
                _ if size == view.size() => Transform::Crop([0, 0]),
                is_smooth if is_smooth => Transform::SmoothScale,
                _ => Transform::Scale,
            };
            same_format(machine, &view, transform, size)
        })
        .function("scale2x(surface)", |machine, args| {
            let view = View::of(machine, args[0])?;
            same_format(machine, &view, Transform::Scale2x, view.size().map(|side| 2 * side))
        })
        .function("average_color(surface, rect, is_weighted)", average_color)
        .function("average_surfaces(surfaces)", average_surfaces);
    let mut add = |signature: &str, read: fn(&mut Machine, &Args, &View) -> Result<Filter>| {
        module.function(signature, move |machine, args| {
            let view = View::of(machine, args[0])?;
            let filter = read(machine, args, &view)?;
            same_format(machine, &view, Transform::Filter(filter), view.size())
        });
    };
    add("recolor(surface, how)", |machine, args, view| match machine.text(args[1])? {
        "premultiply" => Ok(Filter::Premultiply),
        "grayscale" => Ok(Filter::Grayscale),
        "invert" => Ok(Filter::Invert),
        _ => Ok(Filter::Laplacian { has_alpha: view.format.has_alpha }),
    });
    add("overlay(surface, color, keeps_alpha)", |machine, args, view| {
        let color = pixel(machine, args[1], &view.format)?;
        Ok(Filter::Overlay { color, keeps_alpha: machine.is_true(args[2])? })
    });
    add("shift_hsl(surface, turns, saturation, lightness)", |machine, args, _| {
        let change = [machine.float(args[1])?, machine.float(args[2])?, machine.float(args[3])?];
        Ok(Filter::Hsl(change.map(|amount| amount as f32)))
    });
    add("blur(surface, radius, is_gaussian, repeats_edges)", |machine, args, view| {
        let radius = int(machine, args[1])?.clamp(0, view.size()[0].min(view.size()[1]));
        let (is_gaussian, repeats_edges) = (machine.is_true(args[2])?, machine.is_true(args[3])?);
        Ok(Filter::Blur { radius, is_gaussian, repeats_edges, has_alpha: view.format.has_alpha })
    });
}

fn same_format(
    machine: &mut Machine,
    view: &View,
    transform: Transform,
    size: [i32; 2],
) -> Result<Value> {
    view.transformed(machine, transform, size, view.format.clone())
}

/// A number as pygame takes it, in 32 bits.
fn finite(machine: &mut Machine, value: Value) -> Result<f64> {
    let number = machine.float(value)? as f32;
    if number.is_finite() {
        Ok(number.into())
    } else {
        Err(pygame_error(machine, "Parameter 'width' is invalid"))
    }
}

fn rotate(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (view, degrees) = (View::of(machine, args[0])?, finite(machine, args[1])?);
    let [width, height] = view.size();
    if width == 0 || height == 0 {
        return Ok(args[0]);
    }
    let (transform, size) = if degrees % 90.0 == 0.0 {
        let quarters = (degrees / 90.0).rem_euclid(4.0) as u8;
        let size = if quarters.is_multiple_of(2) { [width, height] } else { [height, width] };
        (if quarters == 0 { Transform::Crop([0, 0]) } else { Transform::Turn(quarters) }, size)
    } else {
        let (radians, Format { key, has_alpha, .. }) = (degrees.to_radians(), &view.format);
        let size = rotated_size(view.size().map(f64::from), radians).map(|side| side as i32);
        (Transform::Rotate { radians, key: *key, has_alpha: *has_alpha }, size)
    };
    same_format(machine, &view, transform, size)
}

fn rotozoom(machine: &mut Machine, args: &Args) -> Result<Value> {
    let mut view = View::of(machine, args[0])?;
    let (degrees, zoom) = (finite(machine, args[1])?, finite(machine, args[2])?);
    if zoom == 0.0 || view.size().contains(&0) {
        return same_format(machine, &view, Transform::Scale, [0, 0]);
    }
    if view.format.depth != 32 {
        let to_alpha = Transform::Filter(Filter::KeyToAlpha(view.format.own_mode()));
        let converted = view.transformed(machine, to_alpha, view.size(), Format::new(32, true))?;
        view = View::of(machine, converted)?;
    }
    let format = Format { key: view.format.key, ..Format::new(32, view.format.has_alpha) };
    let (radians, zoom) = (degrees.to_radians(), zoom.max(LEAST));
    if degrees.abs() <= LEAST {
        let size = view.size().map(|side| ((f64::from(side) * zoom) as i32).max(1));
        return view.transformed(machine, Transform::Interpolate, size, format);
    }
    let halves = rotated_size(view.size().map(|side| f64::from(side / 2) * zoom), radians);
    let size = halves.map(|half| (2.0 * half.ceil().max(1.0)) as i32);
    let corners = if format.has_alpha { 0 } else { OPAQUE };
    view.transformed(machine, Transform::Rotozoom { radians, zoom, corners }, size, format)
}

fn average_color(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (part, is_weighted) = (area(machine, args[1])?, machine.is_true(args[2])?);
    let view = View::of(machine, args[0])?;
    let Some(part) = part.intersection(Area::of_size(view.size())) else {
        return Ok(tuple(machine, [0; 4]));
    };
    let is_weighted = is_weighted && view.format.has_alpha;
    let (mut sums, mut weights, mut alphas) = ([0; 3], 0, 0);
    for &pixel in view.crop(machine, part)?.pixels() {
        let weight = if is_weighted { u64::from(alpha(pixel)) } else { 1 };
        for (sum, channel) in sums.iter_mut().zip(pixel.to_le_bytes()) {
            *sum += weight * u64::from(channel);
        }
        (weights, alphas) = (weights + weight, alphas + u64::from(alpha(pixel)));
    }
    let [red, green, blue] = sums.map(|sum: u64| sum / weights.max(1));
    let opacity = if view.format.has_alpha { alphas / part.pixel_count() } else { 0 };
    Ok(tuple(machine, [red, green, blue, opacity].map(|channel| channel as u8)))
}

fn average_surfaces(machine: &mut Machine, args: &Args) -> Result<Value> {
    let surfaces = machine.items(args[0])?;
    let first = View::of(machine, *surfaces.first().ok_or_else(|| value_error("no surfaces"))?)?;
    let pixel_count = Area::of_size(first.size()).pixel_count();
    check_picture(machine, first.size())?;
    check_room(machine, 16 * pixel_count)?;
    let mut sums = vec![[0_u32; 3]; pixel_count as usize];
    for &surface in &surfaces {
        let view = View::of(machine, surface)?;
        if view.size() != first.size() {
            return Err(value_error("Surfaces must be the same size."));
        }
        for (sums, pixel) in sums.iter_mut().zip(view.pixels(machine, 8)?.pixels()) {
            *sums = [0, 1, 2].map(|n| sums[n].saturating_add(pixel.to_le_bytes()[n].into()));
        }
    }
    let mean = |sum: u32| (sum as f32 * (1.0 / surfaces.len() as f32) + 0.5) as u8;
    let pixels =
        sums.into_iter().map(|[r, g, b]| Pixel::from_le_bytes([mean(r), mean(g), mean(b), 255]));
    let picture = Picture::of_bitmap(Bitmap::new(first.size(), pixels.collect()));
    Ok(Surface::of(picture, first.format).into_value(machine))
}
