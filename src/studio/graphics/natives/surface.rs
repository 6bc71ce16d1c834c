//! The native methods of `Surface`.

use super::{
    arguments::{
        color_value, int, int_or, optional_area, pixel, point, pygame_error, rect_value, tuple,
    },
    object::{Storage, Surface, View, draw, fill, surface},
};
use crate::{
    python::{
        data::Value,
        machine::{Args, Machine, Registry, Result, index_error, type_error, value_error},
    },
    studio::{
        geometry::read_point,
        graphics::{
            area::{Area, Bounds},
            format::{Format, blend_of},
            picture::Action,
            pixel::{Blend, Mode, Pixel, alpha},
        },
    },
};

const NOT_A_POSITION: &str = "position must be a sequence of two numbers";

pub fn register(module: &mut Registry) {
    let mut class = module.class::<Surface>("pygame.surface.Surface");
    class
        .method("__new__(cls, *args, **keywords)", |machine, _| {
            Ok(Surface::blank([0, 0], Format::new(32, false)).into_value(machine))
        })
        .method("blit(self, source, dest=, area=, special_flags=)", blit)
        .method("fill(self, color, rect=, special_flags=)", fill_method)
        .method("get_at(self, x_y, /)", |machine, args| {
            let (pixel, format) = pixel_at(machine, args)?;
            Ok(color_value(machine, format.color_of(pixel)))
        })
        .method("get_at_mapped(self, x_y, /)", |machine, args| {
            let (pixel, format) = pixel_at(machine, args)?;
            Ok((format.mapped(pixel) as i32).into())
        })
        .method("set_at(self, x_y, color, /)", |machine, args| {
            let [x, y] = point(machine, args[1], NOT_A_POSITION)?;
            let Surface { format, clip, .. } = surface(machine, args[0])?;
            let (format, clip) = (format.clone(), *clip);
            if clip.contains([x, y]) {
                let color = pixel(machine, args[2], &format)?;
                fill(machine, args[0], Area::new(x, y, 1, 1), clip, color)?;
            }
            Ok(Value::NONE)
        })
        .method("map_rgb(self, *color)", |machine, args| {
            let format = surface(machine, args[0])?.format.clone();
            let color =
                if let [only] = args.rest { *only } else { machine.heap.new_tuple(args.rest) };
            Ok((format.mapped(pixel(machine, color, &format)?) as i32).into())
        })
        .method("unmap_rgb(self, mapped_int, /)", |machine, args| {
            let mapped = machine.int(args[1])? as u32;
            let format = &surface(machine, args[0])?.format;
            Ok(color_value(machine, format.color_of(format.unmapped(mapped))))
        })
        .method("get_clip(self)", |machine, args| {
            Ok(rect_value(machine, surface(machine, args[0])?.clip))
        })
        .method("get_colorkey(self)", |machine, args| {
            let format = &surface(machine, args[0])?.format;
            let key = format.key.map(|key| format.color_of(key).to_le_bytes());
            Ok(key.map_or(Value::NONE, |key| tuple(machine, key)))
        })
        .method("set_colorkey(self, color=, flags=, /)", |machine, args| {
            let format = surface(machine, args[0])?.format.clone();
            let key = args.some(1).map(|color| pixel(machine, color, &format)).transpose()?;
            int_or(machine, args.get(2), 0)?;
            machine.native_mut::<Surface>(args[0])?.format.key = key;
            Ok(Value::NONE)
        })
        .method("get_alpha(self)", |machine, args| {
            let format = &surface(machine, args[0])?.format;
            Ok(if format.is_blended { format.alpha.into() } else { Value::NONE })
        })
        .method("get_bitsize(self)", |machine, args| {
            Ok(surface(machine, args[0])?.format.depth.into())
        })
        .method("get_bounding_rect(self, min_alpha=)", bounding_rect)
        .method("get_parent(self)", |machine, args| match surface(machine, args[0])?.storage {
            Storage::Shared { parent, .. } => Ok(parent),
            Storage::Own(_) => Ok(Value::NONE),
        })
        .method("get_abs_offset(self)", |machine, args| {
            Ok(tuple(machine, surface(machine, args[0])?.area.corner()))
        })
        .method("get_locked(self)", |machine, args| {
            Ok((surface(machine, args[0])?.locks > 0).into())
        });
    for (signature, change) in [("lock(self)", 1), ("unlock(self)", -1)] {
        class.method(signature, move |machine, args| {
            let locks = &mut machine.native_mut::<Surface>(args[0])?.locks;
            *locks = locks.saturating_add_signed(change);
            Ok(Value::NONE)
        });
    }
    let size = |machine: &mut Machine, of| Ok(tuple(machine, surface(machine, of)?.area.size()));
    class
        .getter("size", size)
        .method("get_size(self)", move |machine, args| size(machine, args[0]));
    for (axis, name) in ["width", "height"].into_iter().enumerate() {
        let side =
            move |machine: &mut Machine, of| Ok(surface(machine, of)?.area.size()[axis].into());
        class.getter(name, side);
        class.method(&format!("get_{name}(self)"), move |machine, args| side(machine, args[0]));
    }
}

fn blit(machine: &mut Machine, args: &Args) -> Result<Value> {
    let is_locked = surface(machine, args[1])?.locks > 0;
    let to = match args.get(2) {
        None => [0, 0],
        Some(dest) => match read_point(machine, dest)? {
            Some(point) => point,
            None => optional_area(machine, dest)?
                .ok_or_else(|| type_error("invalid destination position for blit"))?
                .corner(),
        },
    };
    let part = match args.some(3) {
        Some(part) => Some(
            optional_area(machine, part)?
                .ok_or_else(|| type_error("Invalid rectstyle argument"))?,
        ),
        None => None,
    };
    let Some(blend) = blend_of(int_or(machine, args.get(4), 0)?) else {
        return Err(pygame_error(machine, "Invalid argument passed to blit."));
    };
    let &Surface { clip, locks, .. } = surface(machine, args[0])?;
    if is_locked || locks > 0 {
        return Err(pygame_error(machine, "Surfaces must not be locked during blit"));
    }
    let changed = View::of(machine, args[1])?.blit(machine, args[0], (part, to), clip, blend)?;
    Ok(rect_value(machine, changed))
}

fn fill_method(machine: &mut Machine, args: &Args) -> Result<Value> {
    let format = surface(machine, args[0])?.format.clone();
    let (flags, color) = (int_or(machine, args.get(3), 0)?, pixel(machine, args[1], &format)?);
    let asked = match args.some(2) {
        Some(rect) => Some(
            optional_area(machine, rect)?.ok_or_else(|| value_error("invalid rectstyle object"))?,
        ),
        None => None,
    };
    let target = surface(machine, args[0])?;
    let (whole, clip) = (target.whole(), target.clip);
    let Some(mut area) = asked.unwrap_or(whole).intersection(whole) else {
        return Ok(rect_value(machine, Area::default()));
    };
    match blend_of(flags) {
        _ if flags == 0 => fill(machine, args[0], area, clip, color)?,
        Some(blend @ (Blend::Rgb(_) | Blend::Rgba(_))) => {
            if let Some(shown) = area.intersection(clip) {
                let mode = Mode { blend, target_has_alpha: format.has_alpha, ..Mode::RAW };
                draw(machine, args[0], shown, Action::Fill { color, mode })?;
                area = shown;
            }
        }
        _ => return Err(pygame_error(machine, "invalid blend flag for this operation")),
    }
    Ok(rect_value(machine, area))
}

fn pixel_at(machine: &mut Machine, args: &Args) -> Result<(Pixel, Format)> {
    let at = point(machine, args[1], NOT_A_POSITION)?;
    let view = View::of(machine, args[0])?;
    if !Area::of_size(view.size()).contains(at) {
        return Err(index_error("pixel index out of range"));
    }
    Ok((view.at(at), view.format))
}

fn bounding_rect(machine: &mut Machine, args: &Args) -> Result<Value> {
    let least = args.get(1).map_or(Ok(1), |least| int(machine, least))?;
    let view = View::of(machine, args[0])?;
    let (bitmap, format, mut bounds) = (view.pixels(machine, 2)?, &view.format, Bounds::default());
    let is_visible = |&pixel: &Pixel| match format.key {
        Some(key) => (pixel ^ key) << 8 != 0,
        None => alpha(format.color_of(pixel)) as i32 >= least,
    };
    for (y, row) in (0..).zip(bitmap.pixels().chunks(view.size()[0].max(1) as usize)) {
        if let Some((first, last)) =
            row.iter().position(is_visible).zip(row.iter().rposition(is_visible))
        {
            bounds.add(y, first as i32, last as i32);
        }
    }
    Ok(rect_value(machine, bounds.area().unwrap_or_default()))
}
