//! The native part of `pygame.mask`.

use super::{
    arguments::{
        check_room, check_size, int_or, ints, native_at, numbers, pay, pixel, point, rect_value,
        tuple,
    },
    object::{Surface, View, surface},
};
use crate::{
    python::{
        data::{NativeData, Seen, Value},
        machine::{Args, ClassBuilder, Machine, Registry, Result, index_error, value_error},
    },
    studio::graphics::{
        area::Area,
        bitmap::Bitmap,
        mask::Mask,
        pixel::{Pixel, alpha},
    },
};
use std::{f64::consts::PI, rc::Rc};

/// Looking at one bit costs about as much as copying this many pixels.
const BIT_WORK: u64 = 16;

#[derive(Clone)]
struct Shared(Rc<Mask>);

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// The width and the height of a `Mask`.
pub fn mask_size(machine: &Machine, value: Value) -> Option<[i32; 2]> {
    Some(machine.as_native::<Shared>(value)?.0.size())
}

impl NativeData for Shared {
    fn extra_bytes(&self, seen: &mut Seen) -> usize {
        if seen.is_new(&self.0) { Mask::bytes_for(self.0.size()) as usize } else { 0 }
    }
}

pub fn register(module: &mut Registry) {
    add_methods(&mut module.class::<Shared>("pygame.mask.Mask"));
    module
        .function("reset_mask(mask, size)", |machine, args| {
            let size = new_size(machine, args[1], "size", "cannot create mask with negative size")?;
            machine.heap.grow(Mask::bytes_for(size) as usize);
            *machine.native_mut(args[0])? = Shared(Rc::new(Mask::empty(size)));
            Ok(Value::NONE)
        })
        .function("visible_pixels(surface, threshold=)", |machine, args| {
            let (view, threshold) =
                (View::of(machine, args[0])?, int_or(machine, args.get(1), 127)?);
            let (bitmap, format) = (view.pixels(machine, 4)?, &view.format);
            let is_visible = |pixel| match format.key {
                Some(key) => pixel != key,
                None => alpha(format.color_of(pixel)) as i32 > threshold,
            };
            new_mask(machine, Mask::from_fn(view.size(), |x, y| is_visible(bitmap.at(x, y))))
        })
        .function("near_pixels(surface, other, limits)", |machine, args| {
            let limits = numbers::<3>(machine, args[2])?;
            matching(machine, args, &|gaps| {
                gaps.iter().zip(limits).all(|(&gap, limit)| gap < limit)
            })
        })
        .function("close_pixels(surface, other, distance, weights)", |machine, args| {
            let (reach, weights) =
                (255.0 * machine.float(args[2])?, numbers::<3>(machine, args[3])?);
            let square =
                |gaps: [f64; 3]| (0..3).map(|n| weights[n] * gaps[n] * gaps[n]).sum::<f64>();
            matching(machine, args, &|gaps| square(gaps).sqrt() <= reach + 1e-9)
        })
        .function("flooded_pixels(surface, x, y)", |machine, args| {
            let (start, view) = (ints(machine, args, 1)?, View::of(machine, args[0])?);
            let (clip, bitmap) =
                (surface(machine, args[0])?.clip, view.pixels(machine, 2 * BIT_WORK)?);
            let color = clip.contains(start).then(|| bitmap.at(start[0], start[1]));
            let is_same = |x, y| Some(bitmap.at(x, y)) == color && clip.contains([x, y]);
            new_mask(machine, Mask::from_fn(view.size(), is_same).region(start, false))
        })
        .function("paint_mask(surface, mask, x, y, paint)", paint_mask)
        .function("mask_shapes(mask)", |machine, args| {
            let mut shapes = Vec::new();
            for (start, bounds, count) in scanned(machine, args[0])?.shapes() {
                check_room(machine, 256 * shapes.len() as u64)?;
                let parts = [
                    tuple(machine, start),
                    rect_value(machine, bounds),
                    machine.heap.new_int(count as i64),
                ];
                shapes.push(tuple(machine, parts));
            }
            Ok(machine.heap.new_list(shapes))
        })
        .function("mask_region(mask, x, y)", |machine, args| {
            let (start, mask) = (ints(machine, args, 1)?, scanned(machine, args[0])?);
            new_mask(machine, mask.region(start, true))
        })
        .function("convolve(mask, other, output, x, y)", convolve);
}

fn add_methods(class: &mut ClassBuilder) {
    class
        .method("__new__(cls, *args, **keywords)", |machine, _| {
            new_mask(machine, Mask::empty([0, 0]))
        })
        .method("get_size(self)", |machine, args| {
            Ok(tuple(machine, mask(machine, args[0])?.size()))
        })
        .method("get_at(self, pos)", |machine, args| {
            let at = position(machine, args)?;
            Ok(u8::from(mask(machine, args[0])?.get(at)).into())
        })
        .method("set_at(self, pos, value=)", |machine, args| {
            let (at, value) = (position(machine, args)?, int_or(machine, args.get(2), 1)?);
            mask_mut(machine, args[0])?.set(at, value != 0);
            Ok(Value::NONE)
        })
        .method("overlap(self, other, offset)", |machine, args| {
            let (other, offset) = placed(machine, args)?;
            let found = mask(machine, args[0])?.overlap(&other, offset);
            Ok(found.map_or(Value::NONE, |point| tuple(machine, point)))
        })
        .method("overlap_area(self, other, offset)", |machine, args| {
            let (other, offset) = placed(machine, args)?;
            let count = mask(machine, args[0])?.overlap_area(&other, offset);
            Ok(machine.heap.new_int(count as i64))
        })
        .method("overlap_mask(self, other, offset)", |machine, args| {
            let ((other, offset), own) = (placed(machine, args)?, mask(machine, args[0])?);
            make_room(machine, own.size())?;
            new_mask(machine, own.overlap_mask(&other, offset))
        })
        .method("count(self)", |machine, args| {
            let own = mask(machine, args[0])?;
            pay(machine, Mask::bytes_for(own.size()))?;
            Ok(machine.heap.new_int(own.count() as i64))
        })
        .method("scale(self, scale)", |machine, args| {
            let size = new_size(machine, args[1], "scale", "cannot scale mask to negative size")?;
            pay(machine, 2 * BIT_WORK * Area::of_size(size).pixel_count())?;
            new_mask(machine, mask(machine, args[0])?.scaled(size))
        })
        .method("centroid(self)", |machine, args| {
            let [x, y, ..] = scanned(machine, args[0])?.means().unwrap_or_default();
            Ok(tuple(machine, [x as i32, y as i32]))
        })
        .method("angle(self)", |machine, args| {
            let degrees = |[x, y, xx, xy, yy]: [i64; 5]| {
                -90.0 * libm::atan2(2.0 * (xy - x * y) as f64, ((xx - x * x) - (yy - y * y)) as f64)
                    / PI
            };
            Ok(scanned(machine, args[0])?.means().map_or(0.0, degrees).into())
        })
        .method("outline(self, every=)", |machine, args| {
            let every =
                usize::try_from(int_or(machine, args.get(1), 1)?).ok().filter(|&every| every > 0);
            let (own, mut points) = (scanned(machine, args[0])?, Vec::new());
            for point in own.outline().step_by(every.unwrap_or(usize::MAX)) {
                check_room(machine, 64 * points.len() as u64)?;
                points.push(tuple(machine, point));
            }
            Ok(machine.heap.new_list(points))
        });
    type Change = fn(u64) -> u64;
    let changes: [(_, Change); 3] = [("fill", |_| !0), ("clear", |_| 0), ("invert", |word| !word)];
    for (name, change) in changes {
        class.method(&format!("{name}(self)"), move |machine, args| {
            pay(machine, 2 * Mask::bytes_for(mask(machine, args[0])?.size()))?;
            mask_mut(machine, args[0])?.change_all(change);
            Ok(Value::NONE)
        });
    }
    type Combine = fn(u64, u64) -> u64;
    let combinations: [(_, Combine); 2] = [("draw", |a, b| a | b), ("erase", |a, b| a & !b)];
    for (name, combine) in combinations {
        class.method(&format!("{name}(self, other, offset)"), move |machine, args| {
            let (other, offset) = placed(machine, args)?;
            mask_mut(machine, args[0])?.combine(&other, offset, combine);
            Ok(Value::NONE)
        });
    }
}

fn mask(machine: &Machine, value: Value) -> Result<Rc<Mask>> {
    Ok(Rc::clone(&native_at::<Shared>(machine, value, 1, "pygame.mask.Mask")?.0))
}

fn mask_mut(machine: &mut Machine, value: Value) -> Result<&mut Mask> {
    Ok(Rc::make_mut(&mut machine.native_mut::<Shared>(value)?.0))
}

/// A mask, after paying to look at each of its bits and checking that there is room for a copy.
fn scanned(machine: &mut Machine, value: Value) -> Result<Rc<Mask>> {
    let mask = mask(machine, value)?;
    make_room(machine, mask.size())?;
    pay(machine, BIT_WORK * Area::of_size(mask.size()).pixel_count())?;
    Ok(mask)
}

fn make_room(machine: &mut Machine, size: [i32; 2]) -> Result<()> {
    check_size(machine, size, Mask::bytes_for(size))?;
    pay(machine, Mask::bytes_for(size))
}

fn new_mask(machine: &mut Machine, mask: Mask) -> Result<Value> {
    check_room(machine, Mask::bytes_for(mask.size()))?;
    machine.heap.grow(Mask::bytes_for(mask.size()) as usize);
    Ok(machine.new_native(Shared(Rc::new(mask))))
}

fn new_size(
    machine: &mut Machine,
    value: Value,
    name: &str,
    if_negative: &str,
) -> Result<[i32; 2]> {
    let size = point(machine, value, &format!("{name} must be two numbers"))?;
    if size.iter().any(|&side| side < 0) {
        return Err(value_error(if_negative));
    }
    make_room(machine, size)?;
    Ok(size)
}

fn position(machine: &mut Machine, args: &Args) -> Result<[i32; 2]> {
    let [x, y] = point(machine, args[1], "pos must be two numbers")?;
    let is_inside = Area::of_size(mask(machine, args[0])?.size()).contains([x, y]);
    if is_inside { Ok([x, y]) } else { Err(index_error(format!("{x}, {y} is out of bounds"))) }
}

/// The other mask and its offset, after paying to go through where the two overlap.
fn placed(machine: &mut Machine, args: &Args) -> Result<(Rc<Mask>, [i32; 2])> {
    let (other, offset) =
        (mask(machine, args[1])?, point(machine, args[2], "offset must be two numbers")?);
    let own = Area::of_size(mask(machine, args[0])?.size());
    let shared = own.intersection(Area::of_size(other.size()).moved(offset)).unwrap_or_default();
    pay(machine, 4 * Mask::bytes_for(shared.size()))?;
    Ok((other, offset))
}

/// Where the gaps in red, green and blue between a surface and a colour, or another surface, pass.
fn matching(
    machine: &mut Machine,
    args: &Args,
    passes: &dyn Fn([f64; 3]) -> bool,
) -> Result<Value> {
    let view = View::of(machine, args[0])?;
    let other = Paint::read(machine, args[1], &view)?;
    let bitmap = view.pixels(machine, 2 * BIT_WORK)?;
    let is_near = |x, y| {
        let [a, b] = [bitmap.at(x, y), other.at(x, y)].map(Pixel::to_le_bytes);
        passes([0, 1, 2].map(|n| a[n].abs_diff(b[n]).into()))
    };
    new_mask(machine, Mask::from_fn(view.size(), is_near))
}

/// A colour, or a surface that repeats in both directions.
struct Paint(Rc<Bitmap>);

impl Paint {
    fn read(machine: &mut Machine, value: Value, target: &View) -> Result<Self> {
        if machine.as_native::<Surface>(value).is_none() {
            return Ok(Self(Rc::new(Bitmap::filled(
                [1, 1],
                pixel(machine, value, &target.format)?,
            ))));
        }
        let bitmap = View::of(machine, value)?.pixels(machine, 1)?;
        Ok(Self(if bitmap.pixels().is_empty() {
            Rc::new(Bitmap::filled([1, 1], 0))
        } else {
            bitmap
        }))
    }

    fn at(&self, x: i32, y: i32) -> Pixel {
        self.0.at(x % self.0.size()[0], y % self.0.size()[1])
    }
}

fn paint_mask(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (corner, view) = (ints(machine, args, 2)?, View::of(machine, args[0])?);
    let (paint, mask) = (Paint::read(machine, args[4], &view)?, scanned(machine, args[1])?);
    let placed = Area::of_size(mask.size()).moved(corner);
    let Some(area) = placed.intersection(Area::of_size(view.size())) else {
        return Ok(Value::NONE);
    };
    let mut changed = view.crop(machine, area)?;
    for [x, y] in mask.points() {
        let (to_x, to_y) = (x + corner[0], y + corner[1]);
        if area.contains([to_x, to_y]) {
            changed.row_mut(to_x - area.x, to_y - area.y, 1)[0] = paint.at(x, y);
        }
    }
    View::of_bitmap(changed, view.format).place(machine, args[0], None, area.corner())?;
    Ok(Value::NONE)
}

/// Sets each point of `output` at which `other`, with its last corner there, would overlap `mask`.
fn convolve(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (offset, own, other) =
        (ints(machine, args, 3)?, mask(machine, args[0])?, scanned(machine, args[1])?);
    pay(machine, other.count().saturating_mul(4 * Mask::bytes_for(own.size())))?;
    let ([width, height], output) = (other.size(), mask_mut(machine, args[2])?);
    for [x, y] in other.points() {
        let corner = Area::point(offset).moved([width - 1 - x, height - 1 - y]).corner();
        output.combine(&own, corner, |a, b| a | b);
    }
    Ok(Value::NONE)
}
