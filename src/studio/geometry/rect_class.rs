//! The classes `Rect` and `FRect`. `pygame/rect.py` adds their rarer methods.

use super::{
    arguments::{
        iterate, new_like, pick, position, positions, read_any_rect, read_coordinate, read_pair,
        read_rect_arguments, read_short,
    },
    rect::{Coordinate, Rect},
};
use crate::python::{
    data::Value,
    machine::{Args, ClassBuilder, Interrupt, Machine, Result, type_error},
};
use std::cmp::Ordering;

const BAD_INDEX: &str = "Invalid rect Index";

/// Something along one axis that an attribute reads and sets.
#[derive(Clone, Copy)]
enum Measure {
    Start,
    Middle,
    End,
    Length,
    HalfLength,
}

impl Measure {
    #[inline]
    fn of<T: Coordinate>(self, rect: &Rect<T>, axis: usize) -> Value {
        let span = rect.span(axis);
        match self {
            Self::Start => span.start,
            Self::Middle => span.middle(),
            Self::End => span.end(),
            Self::Length => span.length,
            Self::HalfLength => span.length.half(),
        }
        .value()
    }

    /// Alone, and not as half of a point.
    #[inline]
    fn alone<T: Coordinate>(self, rect: &Rect<T>, axis: usize) -> Value {
        let span = rect.span(axis);
        match self {
            Self::Middle => span.start.sum_value(span.length.half()),
            Self::End => span.start.sum_value(span.length),
            _ => self.of(rect, axis),
        }
    }

    /// As half of a point, a middle is reached by a move, which rounds an `FRect` differently.
    #[inline]
    fn set_in_point<T: Coordinate>(self, rect: &mut Rect<T>, axis: usize, number: T) {
        let span = rect.span(axis);
        match self {
            Self::Middle => {
                Self::Start.set(rect, axis, span.start.plus(number.minus(span.middle())));
            }
            _ => self.set(rect, axis, number),
        }
    }

    #[inline]
    fn set<T: Coordinate>(self, rect: &mut Rect<T>, axis: usize, number: T) {
        let (start, length) =
            if axis == 0 { (&mut rect.x, &mut rect.w) } else { (&mut rect.y, &mut rect.h) };
        match self {
            Self::Start => *start = number,
            Self::Middle => *start = number.minus(length.half()),
            Self::End => *start = number.minus(*length),
            Self::Length => *length = number,
            Self::HalfLength => *length = number.plus(number),
        }
    }
}

fn add_attributes<T: Coordinate>(class: &mut ClassBuilder) {
    use Measure::{End, HalfLength, Length, Middle, Start};
    let bad_number = || type_error("invalid rect assignment");
    for (names, measure) in [
        (["x", "y"], Start),
        (["left", "top"], Start),
        (["centerx", "centery"], Middle),
        (["right", "bottom"], End),
        (["w", "h"], Length),
        (["width", "height"], Length),
    ] {
        for (axis, name) in names.into_iter().enumerate() {
            class.property(
                name,
                move |machine, this| Ok(measure.alone(machine.native::<Rect<T>>(this)?, axis)),
                move |machine, this, value| {
                    let number: T = read_coordinate(machine, value).ok_or_else(bad_number)?;
                    measure.set(machine.native_mut(this)?, axis, number);
                    Ok(())
                },
            );
        }
    }
    for (name, across, down) in [
        ("topleft", Start, Start),
        ("midtop", Middle, Start),
        ("topright", End, Start),
        ("midleft", Start, Middle),
        ("center", Middle, Middle),
        ("midright", End, Middle),
        ("bottomleft", Start, End),
        ("midbottom", Middle, End),
        ("bottomright", End, End),
        ("size", Length, Length),
        ("relcenter", HalfLength, HalfLength),
    ] {
        class.property(
            name,
            move |machine, this| {
                let rect = machine.native::<Rect<T>>(this)?;
                let pair = [across.of(rect, 0), down.of(rect, 1)];
                Ok(machine.heap.new_tuple(&pair))
            },
            move |machine, this, value| {
                let [x, y] = read_pair::<T>(machine, value)?.ok_or_else(bad_number)?;
                let rect = machine.native_mut(this)?;
                across.set_in_point(rect, 0, x);
                down.set_in_point(rect, 1, y);
                Ok(())
            },
        );
    }
}

#[inline]
fn this<T: Coordinate>(machine: &Machine, args: &Args) -> Result<Rect<T>> {
    machine.native(args[0]).copied()
}

#[inline]
fn other<T: Coordinate>(machine: &mut Machine, args: &Args) -> Result<Rect<T>> {
    read_rect_arguments(machine, args.rest)?
        .ok_or_else(|| type_error("Argument must be rect style object"))
}

fn others<T: Coordinate>(machine: &mut Machine, sequence: Value) -> Result<Vec<Rect<T>>> {
    let mut rects = Vec::new();
    visit(machine, sequence, |rect| {
        rects.push(rect);
        false
    })?;
    Ok(rects)
}

/// Goes through a sequence of rectangles, and returns the index at which `stops` is true.
fn visit<T: Coordinate>(
    machine: &mut Machine,
    sequence: Value,
    mut stops: impl FnMut(Rect<T>) -> bool,
) -> Result<Option<usize>> {
    let wrong = || type_error("Argument must be a sequence of rectstyle objects.");
    let length = read_short(machine, sequence)?.ok_or_else(wrong)?.length;
    for index in 0..length.min(u32::MAX.into()) as usize {
        machine.spend(4)?;
        let item = match machine.as_sequence(sequence).and_then(|items| items.get(index)) {
            Some(item) => *item,
            None => machine.item(sequence, index.into())?,
        };
        if stops(read_any_rect(machine, item)?.ok_or_else(wrong)?) {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

/// Two numbers, or one pair of them.
#[inline]
fn pair<T: Coordinate>(machine: &mut Machine, args: &Args) -> Result<[T; 2]> {
    let found = match *args.rest {
        [x, y] => read_coordinate(machine, x).zip(read_coordinate(machine, y)).map(Into::into),
        [only] => read_pair(machine, only)?,
        _ => None,
    };
    found.ok_or_else(|| why_not_a_pair(machine, args.rest).unwrap_or_else(|stop| stop))
}

#[cold]
fn why_not_a_pair(machine: &mut Machine, given: &[Value]) -> Result<Interrupt> {
    let short = given.first().map(|first| read_short(machine, *first)).transpose()?.flatten();
    let kind = |value| machine.heap.type_name(value);
    Ok(type_error(match (given, short) {
        (&[only], None) => {
            format!("Invalid argument. Expected a sequence but got: '{}'", kind(only))
        }
        ([_], Some(short)) if short.length != 2 => {
            format!("Invalid sequence size. Expected size 2 but got: {}", short.length)
        }
        ([_], Some(short)) => format!(
            "Invalid sequence values. Expected two numeric values but got: '{}', '{}'",
            kind(short.items[0]),
            kind(short.items[1])
        ),
        (&[x, _], _) if read_coordinate::<f32>(machine, x).is_none() => {
            format!("The first argument must be numeric (got: '{}')", kind(x))
        }
        (&[_, y], _) => format!("The second argument must be numeric (got: '{}')", kind(y)),
        _ => format!("Function takes at most 2 arguments ({} given)", given.len()),
    }))
}

type Change<T> = fn(&mut Machine, &Args) -> Result<Rect<T>>;

fn add_in_place<T: Coordinate>(class: &mut ClassBuilder, signature: &str, change: Change<T>) {
    class.method(signature, move |machine, args| {
        *machine.native_mut(args[0])? = change(machine, args)?;
        Ok(Value::NONE)
    });
}

fn add_copying<T: Coordinate>(class: &mut ClassBuilder, signature: &str, change: Change<T>) {
    class.method(signature, move |machine, args| {
        let changed = change(machine, args)?;
        Ok(new_like(machine, args[0], changed))
    });
}

fn add_changes<T: Coordinate>(class: &mut ClassBuilder) {
    let changes: [(&str, Change<T>); 6] = [
        ("move(self, *offset)", |machine, args| {
            Ok(this(machine, args)?.moved(pair(machine, args)?))
        }),
        ("inflate(self, *growth)", |machine, args| {
            Ok(this(machine, args)?.inflated(pair(machine, args)?))
        }),
        ("clamp(self, *room)", |machine, args| {
            Ok(this(machine, args)?.clamped(other(machine, args)?))
        }),
        ("union(self, *other)", |machine, args| {
            Ok(this(machine, args)?.union(&[other(machine, args)?]))
        }),
        ("unionall(self, rects, /)", |machine, args| {
            Ok(this(machine, args)?.union(&others(machine, args[1])?))
        }),
        ("_scale(self, *factors)", |machine, args| {
            Ok(this(machine, args)?.scaled(pair(machine, args)?))
        }),
    ];
    for (signature, change) in changes {
        add_copying(class, signature, change);
        add_in_place(class, &signature.replace('(', "_ip("), change);
    }
    for signature in ["copy(self)", "__copy__(self)"] {
        add_copying::<T>(class, signature, |machine, args| this(machine, args));
    }
    add_copying::<T>(class, "clip(self, *other)", |machine, args| {
        Ok(this(machine, args)?.clipped(other(machine, args)?))
    });
    add_copying::<T>(class, "fit(self, *room)", |machine, args| {
        Ok(this(machine, args)?.fitted(other(machine, args)?))
    });
    add_in_place::<T>(class, "normalize(self)", |machine, args| {
        Ok(this(machine, args)?.normalized())
    });
    add_in_place(class, "update(self, *other)", other::<T>);
    add_in_place::<T>(class, "__init__(self, *other, **ignored)", |machine, args| {
        if args.rest.is_empty() { this(machine, args) } else { other(machine, args) }
    });
}

fn add_tests<T: Coordinate>(class: &mut ClassBuilder) {
    class
        .method("colliderect(self, *other)", |machine, args| {
            Ok(this::<T>(machine, args)?.overlaps(other(machine, args)?).into())
        })
        .method("contains(self, *other)", |machine, args| {
            Ok(this::<T>(machine, args)?.contains(other(machine, args)?).into())
        })
        .method("collidepoint(self, *point)", |machine, args| {
            Ok(this::<T>(machine, args)?.holds(pair(machine, args)?).into())
        })
        .method("collidelist(self, rects, /)", |machine, args| {
            let rect = this::<T>(machine, args)?;
            Ok(visit(machine, args[1], |other| rect.overlaps(other))?
                .map_or((-1).into(), Value::from))
        })
        .method("collidelistall(self, rects, /)", |machine, args| {
            let (rect, others) = (this::<T>(machine, args)?, others(machine, args[1])?);
            let hits = (0..others.len()).filter(|index| rect.overlaps(others[*index]));
            Ok(machine.heap.new_list(hits.map(Value::from).collect()))
        })
        .method("clipline(self, *line)", |machine, args| {
            // Two ends are written in the same ways as a corner and a size.
            let Some(Rect { x, y, w, h }) = read_rect_arguments::<T>(machine, args.rest)? else {
                return Err(type_error(match args.rest.len() {
                    1 | 2 | 4 => "number pair expected for each end of the line",
                    _ => "clipline() takes 1, 2, or 4 arguments",
                }));
            };
            let ends = this(machine, args)?.clip_line([[x, y], [w, h]]).into_iter().flatten();
            let ends: Vec<_> = ends.map(|end| machine.heap.new_tuple(&end.map(T::value))).collect();
            Ok(machine.heap.new_tuple(&ends))
        });
    type Test = fn(Ordering) -> bool;
    let comparisons: [(&str, Test); 6] = [
        ("eq", Ordering::is_eq),
        ("ne", Ordering::is_ne),
        ("lt", Ordering::is_lt),
        ("le", Ordering::is_le),
        ("gt", Ordering::is_gt),
        ("ge", Ordering::is_ge),
    ];
    for (name, holds) in comparisons {
        class.method(&format!("__{name}__(self, other)"), move |machine, args| {
            let own = this::<T>(machine, args)?.numbers();
            Ok(read_any_rect(machine, args[1])?.map_or(Value::NOT_IMPLEMENTED, |other| {
                holds(own.partial_cmp(&other.numbers()).unwrap_or(Ordering::Greater)).into()
            }))
        });
    }
}

fn set_item<T: Coordinate>(machine: &mut Machine, args: &Args) -> Result<Rect<T>> {
    let (mut numbers, single) =
        (this::<T>(machine, args)?.numbers(), read_coordinate(machine, args[2]));
    let all = (args[1] == Value::ELLIPSIS).then(|| vec![0, 1, 2, 3]);
    let Some(indexes) = positions(machine, 4, args[1])?.or(all) else {
        let index = position(machine, 4, args[1], BAD_INDEX)?;
        numbers[index] = single.ok_or_else(|| type_error("Must assign numeric values"))?;
        return Ok(Rect::of(numbers));
    };
    let given = read_short(machine, args[2])?;
    if given.as_ref().is_some_and(|given| given.length != indexes.len() as u64) {
        return Err(type_error(format!("Expected a length {} sequence", indexes.len())));
    }
    for (at, index) in indexes.into_iter().enumerate() {
        let number = single.or_else(|| read_coordinate(machine, given.as_ref()?.items[at]));
        numbers[index] = number.ok_or_else(|| type_error("Expected an integer or sequence"))?;
    }
    Ok(Rect::of(numbers))
}

pub fn add_methods<T: Coordinate>(class: &mut ClassBuilder) {
    let items =
        |machine: &Machine, args: &Args| Ok(this::<T>(machine, args)?.numbers().map(T::value));
    class
        .method("__new__(cls, *other, **ignored)", |machine, _| {
            Ok(machine.new_native(Rect::<T>::default()))
        })
        .constant("__hash__", Value::NONE)
        .method("__len__(self)", |_, _| Ok(4.into()))
        .method("__bool__(self)", |machine, args| {
            let Rect { w, h, .. } = this::<T>(machine, args)?;
            Ok((w != T::default() && h != T::default()).into())
        })
        .method("__iter__(self)", move |machine, args| iterate(machine, &items(machine, args)?))
        .method("__getitem__(self, key)", move |machine, args| match items(machine, args)? {
            all if args[1] == Value::ELLIPSIS => Ok(machine.heap.new_list(all.to_vec())),
            all => pick(machine, &all, args[1], BAD_INDEX),
        });
    add_in_place(class, "__setitem__(self, key, value)", set_item::<T>);
    add_attributes::<T>(class);
    add_changes::<T>(class);
    add_tests::<T>(class);
}
