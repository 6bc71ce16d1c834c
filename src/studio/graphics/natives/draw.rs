//! The functions of `pygame.draw`, and the one behind `pygame.gfxdraw`.

use super::{
    arguments::{area, color, int, int_or, pay, pixel, point, rect_value},
    object::{draw, fill, surface},
};
use crate::{
    python::{
        data::{Value, name},
        machine::{Args, Machine, Registry, Result, type_error, value_error},
    },
    studio::{
        geometry::{read_float_point, read_int},
        graphics::{
            area::Area,
            picture::Action,
            pixel::Pixel,
            shape::{Corners, Ink, Point, Shape},
        },
    },
};
use std::rc::Rc;

const QUARTERS: &str = "draw_top_right=, draw_top_left=, draw_bottom_left=, draw_bottom_right=";
const RADII: &str = "border_radius=, border_top_left_radius=, border_top_right_radius=, \
                     border_bottom_left_radius=, border_bottom_right_radius=";
const TOO_FEW_POINTS: &str = "points argument must contain 2 or more points";

/// A shape, or none if the arguments draw nothing, and the point to return if nothing is drawn.
type Request = (Option<Shape>, Point);

pub fn register(module: &mut Registry) {
    module.function(&format!("rect(surface, color, rect, width=, {RADII})"), rect);
    let mut add = |name: &str, rest: &str, read: fn(&mut Machine, &Args) -> Result<Request>| {
        module.function(&format!("{name}(surface, color, {rest})"), move |machine, args| {
            let color = first_arguments(machine, args)?;
            let (shape, start) = read(machine, args)?;
            finish(machine, args[0], color, shape, start)
        });
    };
    let circle_arguments = format!("center, radius, width=, {QUARTERS}");
    add("circle", &circle_arguments, |machine, args| circle(machine, args, false));
    add("aacircle", &circle_arguments, |machine, args| circle(machine, args, true));
    add("ellipse", "rect, width=", |machine, args| {
        let (area, width) = (area(machine, args[2])?, int_or(machine, args.get(3), 0)?);
        Ok(((width >= 0).then_some(Shape::Ellipse { area, width }), area.corner()))
    });
    add("arc", "rect, start_angle, stop_angle, width=", |machine, args| {
        let (area, width) = (area(machine, args[2])?, int_or(machine, args.get(5), 1)?);
        let (start, stop) = (machine.float(args[3])?, machine.float(args[4])?);
        Ok((Some(Shape::Arc { area, start, stop, width }), area.corner()))
    });
    add("line", "start_pos, end_pos, width=", |machine, args| {
        let (ends, width) = (ends(machine, args)?, int_or(machine, args.get(4), 1)?);
        Ok(lines(&ends, false, width))
    });
    add("aaline", "start_pos, end_pos, width=, *, blend=", |machine, args| {
        let (ends, width) = (ends(machine, args)?, int_or(machine, args.get(4), 1)?);
        Ok(smooth_lines(&ends, false, width))
    });
    add("lines", "closed, points, width=", |machine, args| {
        let (is_closed, width) = (machine.is_true(args[2])?, int_or(machine, args.get(4), 1)?);
        Ok(lines(&points(machine, args[3], 2, TOO_FEW_POINTS)?, is_closed, width))
    });
    add("aalines", "closed, points, blend=", |machine, args| {
        let is_closed = machine.is_true(args[2])?;
        Ok(smooth_lines(&points(machine, args[3], 2, TOO_FEW_POINTS)?, is_closed, 1))
    });
    add("polygon", "points, width=", |machine, args| match int_or(machine, args.get(3), 0)? {
        0 => Ok(polygon(&points(
            machine,
            args[2],
            3,
            "points argument must contain more than 2 points",
        )?)),
        width => Ok(lines(&points(machine, args[2], 2, TOO_FEW_POINTS)?, true, width)),
    });
    module.function("blend_shape(surface, color, kind, place, width)", blend_shape);
}

/// Checks the surface, and returns the colour.
fn first_arguments(machine: &mut Machine, args: &Args) -> Result<Pixel> {
    let format = surface(machine, args[0])?.format.clone();
    pixel(machine, args[1], &format)
}

fn finish(
    machine: &mut Machine,
    target: Value,
    color: Pixel,
    shape: Option<Shape>,
    start: Point,
) -> Result<Value> {
    let ink = Ink { color, is_blended: false };
    let drawn = shape.map(|shape| draw_shape(machine, target, shape, ink)).transpose()?.flatten();
    Ok(rect_value(machine, drawn.unwrap_or(Area::point(start))))
}

/// Returns the area that changed.
fn draw_shape(
    machine: &mut Machine,
    target: Value,
    shape: Shape,
    ink: Ink,
) -> Result<Option<Area>> {
    let clip = surface(machine, target)?.clip;
    pay(machine, shape.measuring_work(clip))?;
    let (drawn, work) = shape.measure(clip);
    match drawn {
        Some(area) => {
            let action = Action::Shape { shape: Rc::new(shape), origin: [0, 0], ink, work };
            draw(machine, target, area, action)?;
        }
        None => pay(machine, work)?,
    }
    Ok(drawn)
}

fn rect(machine: &mut Machine, args: &Args) -> Result<Value> {
    let color = first_arguments(machine, args)?;
    let (mut area, mut width) = (area(machine, args[2])?, int_or(machine, args.get(3), 0)?);
    let mut radii: Corners<i32> = [int_or(machine, args.get(4), 0)?; 4];
    let mut is_rounded = radii[0] > 0;
    for (index, radius) in radii.iter_mut().enumerate() {
        let own = int_or(machine, args.get(5 + index), -1)?;
        (*radius, is_rounded) = (if own < 0 { *radius } else { own }, is_rounded || own > 0);
    }
    if width < 0 {
        return Ok(rect_value(machine, Area::point(area.corner())));
    }
    if is_rounded && area.size().iter().all(|side| side.unsigned_abs() >= 2) {
        let [across, down] = area.size().map(i32::saturating_abs);
        area =
            Area { width: across, height: down, ..area.moved(area.size().map(|side| side.min(0))) };
        width = if width > across.min(down) / 2 { across.max(down) / 2 } else { width };
        return finish(
            machine,
            args[0],
            color,
            Some(Shape::Rect { area, width, radii }),
            area.corner(),
        );
    }
    let clip = surface(machine, args[0])?.clip;
    let Some(shown) = area.intersection(clip) else {
        return Ok(rect_value(machine, Area::point(area.corner())));
    };
    // Like pygame, this fills a frame of which only a sliver is inside the clip.
    if width > 0 && width < (shown.width.min(shown.height) + 1) / 2 {
        let frame = Shape::Rect { area, width, radii: [0; 4] };
        draw_shape(machine, args[0], frame, Ink { color, is_blended: false })?;
    } else {
        fill(machine, args[0], shown, clip, color)?;
    }
    Ok(rect_value(machine, shown))
}

fn circle(machine: &mut Machine, args: &Args, is_smooth: bool) -> Result<Request> {
    let width = int_or(machine, args.get(4), 0)?;
    let mut quarters = [false; 4];
    for (quarter, index) in quarters.iter_mut().zip([6, 5, 7, 8]) {
        *quarter = int_or(machine, args.get(index), 0)? > 0;
    }
    let center = point(machine, args[2], "center argument must be a pair of numbers")?;
    let radius =
        read_int(machine, args[3]).ok_or_else(|| type_error("radius argument must be a number"))?;
    let shape = if is_smooth {
        Shape::SmoothEllipse { center, radii: [radius; 2], width, quarters }
    } else {
        Shape::Circle { center, radius, width, quarters }
    };
    Ok(((radius >= 1 && width >= 0).then_some(shape), center))
}

fn ends(machine: &mut Machine, args: &Args) -> Result<[[f64; 2]; 2]> {
    let mut end = |index: usize, name: &str| {
        read_float_point(machine, args[index])?
            .ok_or_else(|| type_error(format!("invalid {name} argument")))
    };
    Ok([end(2, "start_pos")?, end(3, "end_pos")?])
}

fn points(
    machine: &mut Machine,
    value: Value,
    least: usize,
    too_few: &str,
) -> Result<Vec<[f64; 2]>> {
    if machine.as_sequence(value).is_none() && machine.special(value, name::GETITEM).is_none() {
        return Err(type_error("points argument must be a sequence of number pairs"));
    }
    let items = machine.items(value)?;
    if items.len() < least {
        return Err(value_error(too_few));
    }
    machine.reserve(items.len(), 64)?;
    let read = |item| {
        read_float_point(machine, item)?.ok_or_else(|| type_error("points must be number pairs"))
    };
    items.into_iter().map(read).collect()
}

fn whole(points: &[[f64; 2]]) -> Vec<Point> {
    points.iter().map(|point| point.map(|number| number as i32)).collect()
}

fn lines(points: &[[f64; 2]], is_closed: bool, width: i32) -> Request {
    let points = whole(points);
    let start = points[0];
    ((width >= 1).then_some(Shape::Lines { points, is_closed, width }), start)
}

fn smooth_lines(points: &[[f64; 2]], is_closed: bool, width: i32) -> Request {
    let start = whole(&points[..1])[0];
    let points = points.iter().map(|point| point.map(|number| number as f32)).collect();
    (Some(Shape::SmoothLines { points, is_closed, width }), start)
}

fn polygon(points: &[[f64; 2]]) -> Request {
    let points = whole(points);
    let start = points[0];
    (Some(Shape::Polygon(points)), start)
}

fn blend_shape(machine: &mut Machine, args: &Args) -> Result<Value> {
    let ink = Ink { color: color(machine, args[1])?, is_blended: true };
    let (kind, width) = (machine.text(args[2])?.to_owned(), int(machine, args[4])?.clamp(0, 1));
    let shape = if matches!(&*kind, "rect" | "ellipse" | "aaellipse") {
        let area = area(machine, args[3])?;
        let radii = area.size().map(|side| side / 2);
        let (center, quarters) = (area.moved(radii).corner(), [true; 4]);
        (!area.is_empty()).then_some(match &*kind {
            "rect" => Shape::Rect { area, width: 0, radii: [0; 4] },
            "ellipse" => Shape::Ellipse { area, width },
            _ => Shape::SmoothEllipse { center, radii, width, quarters },
        })
    } else {
        let points = points(machine, args[3], 2, TOO_FEW_POINTS)?;
        match &*kind {
            "aapolygon" => smooth_lines(&points, true, 1).0,
            _ if width == 0 => polygon(&points).0,
            _ => lines(&points, kind == "polygon", 1).0,
        }
    };
    shape.map(|shape| draw_shape(machine, args[0], shape, ink)).transpose()?;
    Ok(Value::NONE)
}
