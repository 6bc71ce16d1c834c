//! Making, converting and copying surfaces, for the methods that are written in Python.

use super::{
    arguments::{area, check_picture, color, color_value, int, ints, numbers, pay, pixel},
    object::{Storage, Surface, View, fill, surface},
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
        pixel::{OPAQUE, Pixel, alpha, with_alpha},
        transform::Transform,
    },
};

pub fn register(module: &mut Registry) {
    module
        .function("new_surface(width, height, depth, has_alpha)", |machine, args| {
            let (size, format) = (ints(machine, args, 0)?, format(machine, args[2], args[3])?);
            check_picture(machine, size)?;
            Ok(Surface::blank(size, format).into_value(machine))
        })
        .function("blank_like(surface, width, height)", |machine, args| {
            let size = ints(machine, args, 1)?;
            check_picture(machine, size)?;
            Ok(Surface::blank(size, surface(machine, args[0])?.format.clone()).into_value(machine))
        })
        .function("become(surface, other)", |machine, args| {
            let other = machine.native_mut::<Surface>(args[1])?;
            let state = std::mem::replace(other, Surface::blank([0, 0], Format::new(32, false)));
            *machine.native_mut(args[0])? = state;
            Ok(Value::NONE)
        })
        .function("copy(surface)", |machine, args| {
            let view = View::of(machine, args[0])?;
            copy(machine, &view, view.format.clone())
        })
        .function("convert(surface, depth, has_alpha)", convert)
        .function("subsurface(parent, rect)", subsurface)
        .function("has_alpha(surface)", |machine, args| {
            Ok(surface(machine, args[0])?.format.has_alpha.into())
        })
        .function("set_alpha(surface, alpha, is_blended)", |machine, args| {
            let (alpha, is_blended) = (int(machine, args[1])? as u8, machine.is_true(args[2])?);
            let format = &mut machine.native_mut::<Surface>(args[0])?.format;
            (format.alpha, format.is_blended) = (alpha, is_blended);
            Ok(Value::NONE)
        })
        .function("set_clip(surface, rect)", |machine, args| {
            let asked = area(machine, args[1])?;
            let target = machine.native_mut::<Surface>(args[0])?;
            let nothing = Area::point(asked.corner().map(|place| place.max(0)));
            target.clip = asked.intersection(target.whole()).unwrap_or(nothing);
            Ok(Value::NONE)
        })
        .function("get_palette(surface)", |machine, args| {
            let Some(palette) = surface(machine, args[0])?.format.palette.clone() else {
                return Ok(Value::NONE);
            };
            machine.spend(4 * palette.len())?;
            let colors = palette.iter().map(|entry| color_value(machine, entry | OPAQUE)).collect();
            Ok(machine.heap.new_list(colors))
        })
        .function("set_palette(surface, colors)", set_palette)
        .function("place(target, source, x, y, area=)", |machine, args| {
            let to = ints(machine, args, 2)?;
            let part = args.some(4).map(|part| area(machine, part)).transpose()?;
            View::of(machine, args[1])?.place(machine, args[0], part, to)?;
            Ok(Value::NONE)
        })
        .function("put(surface, color, rect)", |machine, args| {
            let format = surface(machine, args[0])?.format.clone();
            let (color, area) = (pixel(machine, args[1], &format)?, area(machine, args[2])?);
            fill(machine, args[0], area, surface(machine, args[0])?.whole(), color)?;
            Ok(Value::NONE)
        })
        .function("gather(surface, grid, width, height)", gather)
        .function("scatter(surface, grid, source)", scatter);
}

fn format(machine: &mut Machine, depth: Value, has_alpha: Value) -> Result<Format> {
    let depth = int(machine, depth)? as u8;
    Ok(Format::new(depth, machine.is_true(has_alpha)? && depth != 8))
}

fn copy(machine: &mut Machine, view: &View, format: Format) -> Result<Value> {
    check_picture(machine, view.size())?;
    pay(machine, Area::of_size(view.size()).pixel_count())?;
    Ok(Surface::of(view.copy(), format).into_value(machine))
}

fn convert(machine: &mut Machine, args: &Args) -> Result<Value> {
    let mut new = format(machine, args[1], args[2])?;
    let view = View::of(machine, args[0])?;
    let old = &view.format;
    if old.palette.is_some() && new.palette.is_some() {
        return copy(machine, &view, old.clone());
    }
    (new.alpha, new.is_blended) = (old.alpha, new.has_alpha || old.alpha < 255);
    let filter = if new.has_alpha {
        let is_same = old.key.is_none() && (old.has_alpha || view.is_opaque());
        (!is_same).then(|| Filter::KeyToAlpha(old.own_mode()))
    } else {
        new.key = old.key.map(|key| key | OPAQUE);
        (!view.is_opaque()).then_some(Filter::Opaque)
    };
    match filter {
        Some(filter) => view.transformed(machine, Transform::Filter(filter), view.size(), new),
        None => copy(machine, &view, new),
    }
}

fn subsurface(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (part, parent) = (area(machine, args[1])?, args[0]);
    let whole = surface(machine, parent)?;
    let fits =
        |place: i32, length: i32, side: i32| place >= 0 && (0..=side - place).contains(&length);
    if !fits(part.x, part.width, whole.area.width) || !fits(part.y, part.height, whole.area.height)
    {
        return Err(value_error("subsurface rectangle outside surface area"));
    }
    let root = if let Storage::Shared { root, .. } = whole.storage { root } else { parent };
    let format = Format { is_blended: whole.format.has_alpha, ..whole.format.clone() };
    let made =
        Surface::new(Storage::Shared { parent, root }, part.moved(whole.area.corner()), format);
    Ok(made.into_value(machine))
}

/// Pixels hold colours and not indices, so they are repainted.
fn set_palette(machine: &mut Machine, args: &Args) -> Result<Value> {
    let Some(old) = surface(machine, args[0])?.format.palette.clone() else {
        return Ok(Value::NONE);
    };
    let mut new = old.to_vec();
    for (entry, item) in new.iter_mut().zip(machine.items(args[1])?) {
        *entry = with_alpha(color(machine, item)?, alpha(*entry));
    }
    let mut pairs: Vec<(Pixel, Pixel)> = old.iter().copied().zip(new.iter().copied()).collect();
    pairs.sort_by_key(|pair| pair.0);
    pairs.dedup_by_key(|pair| pair.0);
    let view = View::of(machine, args[0])?;
    let key = view.format.key.map(|key| new[view.format.mapped(key) as usize]);
    let format = Format { palette: Some(new.into()), key, ..view.format.clone() };
    let recolor = Transform::Filter(Filter::Recolor(pairs));
    let made = view.transformed(machine, recolor, view.size(), format.clone())?;
    View::of(machine, made)?.place(machine, args[0], None, [0, 0])?;
    machine.native_mut::<Surface>(args[0])?.format = format;
    Ok(Value::NONE)
}

/// A grid of pixels within a surface: its first point, its step across and its step down.
struct Grid([i64; 6]);

impl Grid {
    /// Reads a grid with `size` points, all of which must be inside a surface of size `room`.
    fn read(machine: &mut Machine, value: Value, size: [i32; 2], room: [i32; 2]) -> Result<Self> {
        let grid = Self(numbers(machine, value)?.map(|number| (number as i32).into()));
        let [right, bottom] = size.map(|side| side - 1);
        let corners = [[0, 0], [right, 0], [0, bottom], [right, bottom]];
        let is_inside =
            corners.iter().all(|&[x, y]| Area::of_size(room).contains(grid.point(x, y)));
        if !is_inside && !Area::of_size(size).is_empty() {
            return Err(value_error("the array is outside its surface"));
        }
        pay(machine, 8 * Area::of_size(size).pixel_count())?;
        Ok(grid)
    }

    fn point(&self, x: i32, y: i32) -> [i32; 2] {
        let along = |axis: usize| {
            self.0[axis] + self.0[2 + axis] * i64::from(x) + self.0[4 + axis] * i64::from(y)
        };
        [0, 1].map(|axis| along(axis).clamp(-1, i32::MAX.into()) as i32)
    }
}

fn gather(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (size, view) = (ints(machine, args, 2)?, View::of(machine, args[0])?);
    check_picture(machine, size)?;
    let (grid, source) =
        (Grid::read(machine, args[1], size, view.size())?, view.pixels(machine, 0)?);
    let bitmap = Bitmap::from_fn(size, |x, y| {
        let [x, y] = grid.point(x, y);
        source.at(x, y)
    });
    let format = Format { key: None, alpha: 255, is_blended: view.format.has_alpha, ..view.format };
    Ok(Surface::of(Picture::of_bitmap(bitmap), format).into_value(machine))
}

fn scatter(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (target, source) = (View::of(machine, args[0])?, View::of(machine, args[2])?);
    let [width, height] = source.size();
    let grid = Grid::read(machine, args[1], source.size(), target.size())?;
    if Area::of_size(source.size()).is_empty() {
        return Ok(Value::NONE);
    }
    let ends = [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)];
    let bounds = Area::around(ends.map(|(x, y)| grid.point(x, y)));
    let (mut changed, new) = (target.crop(machine, bounds)?, source.pixels(machine, 0)?);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let [to_x, to_y] = grid.point(x, y);
        changed.row_mut(to_x - bounds.x, to_y - bounds.y, 1)[0] = new.at(x, y);
    }
    drop(target);
    View::of_bitmap(changed, source.format).place(machine, args[0], None, bounds.corner())?;
    Ok(Value::NONE)
}
