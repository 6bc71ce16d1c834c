//! The classes `Vector2` and `Vector3`. `pygame/math.py` adds their rarer methods.

use super::{
    arguments::{iterate, new_like, pick, position, positions, read_real, read_short, read_vector},
    vector::{Vector, difference, dot, length, moved_towards, scaled, sum},
};
use crate::python::{
    data::{Value, class},
    machine::{Args, ClassBuilder, Machine, Result, error, type_error, value_error},
};
use std::f64::consts::PI;

const BAD_INDEX: &str = "subscript out of range.";
const DEGREE: f64 = PI / 180.0;
const RADIAN: f64 = 180.0 / PI;

#[inline]
fn this<const N: usize>(machine: &Machine, args: &Args) -> Result<Vector<N>> {
    machine.native(args[0]).copied()
}

fn parts<const N: usize>(machine: &Machine, args: &Args) -> Result<[f64; N]> {
    Ok(this(machine, args)?.parts)
}

fn other<const N: usize>(machine: &mut Machine, args: &Args, complaint: &str) -> Result<[f64; N]> {
    read_vector(machine, args[1])?.ok_or_else(|| type_error(complaint))
}

#[inline]
fn result<const N: usize>(machine: &mut Machine, args: &Args, parts: [f64; N]) -> Value {
    new_like(machine, args[0], Vector::of(parts))
}

type Change<const N: usize> = fn(&mut Machine, &Args) -> Result<[f64; N]>;

fn add_in_place<const N: usize>(class: &mut ClassBuilder, signature: &str, change: Change<N>) {
    class.method(signature, move |machine, args| {
        machine.native_mut::<Vector<N>>(args[0])?.parts = change(machine, args)?;
        Ok(Value::NONE)
    });
}

fn add_copying<const N: usize>(class: &mut ClassBuilder, signature: &str, change: Change<N>) {
    class.method(signature, move |machine, args| {
        change(machine, args).map(|parts| result(machine, args, parts))
    });
}

/// Adds a method that returns a new vector, and its twin with `_ip` that changes this one.
fn add_both<const N: usize>(class: &mut ClassBuilder, signature: &str, change: Change<N>) {
    add_copying(class, signature, change);
    add_in_place(class, &signature.replace('(', "_ip("), change);
}

/// Nothing, one number for every part, a sequence, the text of a `repr`, or each part.
fn given_parts<const N: usize>(machine: &mut Machine, args: &Args) -> Result<[f64; N]> {
    let wrong = || {
        value_error(format!(
            "Vector{N} must be set with {N} real numbers, a sequence of {N} real numbers, or \
             another Vector{N} instance"
        ))
    };
    let first = args.get(1).unwrap_or(Value::from(0));
    let Some(x) = read_real(machine, first)? else {
        let parsed = machine.as_str(first).and_then(|text| {
            let inside = text.text.strip_prefix(&format!("Vector{N}("))?.strip_suffix(')')?;
            let numbers = inside.splitn(N, ", ").map(|part| part.parse().ok());
            numbers.collect::<Option<Vec<f64>>>()?.try_into().ok()
        });
        return read_vector(machine, first)?.or(parsed).ok_or_else(wrong);
    };
    let mut parts = [x; N];
    if (2..=N).any(|index| args.get(index).is_some()) {
        for (index, part) in parts.iter_mut().enumerate().skip(1) {
            *part =
                read_real(machine, args.get(index + 1).ok_or_else(wrong)?)?.ok_or_else(wrong)?;
        }
    }
    Ok(parts)
}

/// An operator's result, or `None` if it does not take this operand.
type Operation<const N: usize> = fn(&mut Machine, [f64; N], Value) -> Result<Option<[f64; N]>>;

fn divided<const N: usize>(
    machine: &mut Machine,
    own: [f64; N],
    by: Value,
) -> Result<Option<[f64; N]>> {
    match read_real(machine, by)? {
        Some(0.0) => Err(error(class::ZERO_DIVISION_ERROR, "division by zero")),
        divisor => Ok(divisor.map(|divisor| scaled(own, 1.0 / divisor))),
    }
}

fn add_operators<const N: usize>(class: &mut ClassBuilder) {
    // Each has the prefixes of its methods: none, "r" for reflected and "i" for in place.
    let operations: [(&str, &[&str], Operation<N>); 6] = [
        ("add", &["", "r", "i"], |machine, own, other| {
            Ok(read_vector(machine, other)?.map(|other| sum(own, other)))
        }),
        ("sub", &["", "i"], |machine, own, other| {
            Ok(read_vector(machine, other)?.map(|other| difference(own, other)))
        }),
        ("sub", &["r"], |machine, own, other| {
            Ok(read_vector(machine, other)?.map(|other| difference(other, own)))
        }),
        ("mul", &["i"], |machine, own, factor| {
            Ok(read_real(machine, factor)?.map(|factor| scaled(own, factor)))
        }),
        ("truediv", &["", "i"], divided),
        ("floordiv", &["", "i"], |machine, own, by| {
            Ok(divided(machine, own, by)?.map(|parts| parts.map(f64::floor)))
        }),
    ];
    for (name, prefixes, operation) in operations {
        for prefix in prefixes {
            let is_in_place = *prefix == "i";
            class.method(&format!("__{prefix}{name}__(self, other)"), move |machine, args| {
                Ok(match operation(machine, parts(machine, args)?, args[1])? {
                    None => Value::NOT_IMPLEMENTED,
                    Some(parts) if is_in_place => {
                        machine.native_mut::<Vector<N>>(args[0])?.parts = parts;
                        args[0]
                    }
                    Some(parts) => result(machine, args, parts),
                })
            });
        }
    }
    for signature in ["__mul__(self, other)", "__rmul__(self, other)"] {
        class.method(signature, |machine, args| {
            let own = parts::<N>(machine, args)?;
            if let Some(other) = read_vector(machine, args[1])? {
                return Ok(dot(own, other).into());
            }
            let factor = read_real(machine, args[1])?;
            Ok(factor.map_or(Value::NOT_IMPLEMENTED, |by| result(machine, args, scaled(own, by))))
        });
    }
    for (signature, is_wanted) in [("__eq__(self, other)", true), ("__ne__(self, other)", false)] {
        class.method(signature, move |machine, args| {
            let own = this::<N>(machine, args)?;
            let is_equal = read_vector(machine, args[1])?.is_some_and(|other| own.is_near(other));
            Ok((is_equal == is_wanted).into())
        });
    }
    add_copying::<N>(class, "__neg__(self)", |machine, args| {
        Ok(scaled(parts(machine, args)?, -1.0))
    });
    for signature in ["__pos__(self)", "copy(self)", "__copy__(self)"] {
        add_copying::<N>(class, signature, |machine, args| parts(machine, args));
    }
}

fn distance_squared<const N: usize>(machine: &mut Machine, args: &Args) -> Result<f64> {
    let Some(other) = read_vector::<N>(machine, args[1])? else {
        let short =
            read_short(machine, args[1])?.ok_or_else(|| type_error("A sequence was expected"))?;
        for item in short.items {
            machine.float(item)?;
        }
        return Err(value_error("Vector and sequence must be the same size"));
    };
    let gap = difference(other, parts(machine, args)?);
    Ok(dot(gap, gap))
}

fn add_geometry<const N: usize>(class: &mut ClassBuilder) {
    for name in ["length", "magnitude"] {
        class.method(&format!("{name}(self)"), |machine, args| {
            Ok(length(parts::<N>(machine, args)?).into())
        });
        class.method(&format!("{name}_squared(self)"), |machine, args| {
            parts::<N>(machine, args).map(|own| dot(own, own).into())
        });
    }
    class
        .method("dot(self, other, /)", |machine, args| {
            let other = other::<N>(machine, args, "Cannot perform dot product with this type.")?;
            Ok(dot(parts(machine, args)?, other).into())
        })
        .method("distance_to(self, other, /)", |machine, args| {
            Ok(distance_squared::<N>(machine, args)?.sqrt().into())
        })
        .method("distance_squared_to(self, other, /)", |machine, args| {
            Ok(distance_squared::<N>(machine, args)?.into())
        });
    add_both::<N>(class, "normalize(self)", |machine, args| {
        let own = parts(machine, args)?;
        match length(own) {
            0.0 => Err(value_error("Can't normalize Vector of length zero")),
            length => Ok(own.map(|part| part / length)),
        }
    });
    add_in_place::<N>(class, "scale_to_length(self, length, /)", |machine, args| {
        let (own, wanted) = (this(machine, args)?, machine.float(args[1])?);
        if length(own.parts) < own.epsilon {
            return Err(value_error("Cannot scale a vector with zero length"));
        }
        Ok(scaled(own.parts, wanted / length(own.parts)))
    });
    add_both::<N>(class, "move_towards(self, target, distance, /)", |machine, args| {
        let target = other(machine, args, "Incompatible vector argument")?;
        Ok(moved_towards(parts(machine, args)?, target, machine.float(args[2])?))
    });
    add_copying::<N>(class, "lerp(self, other, share, /)", |machine, args| {
        let other = other(machine, args, "Expected Vector as argument 1")?;
        let share = machine.float(args[2])?;
        if !(0.0..=1.0).contains(&share) {
            return Err(value_error("Argument 2 must be in range [0, 1]"));
        }
        Ok(sum(scaled(parts(machine, args)?, 1.0 - share), scaled(other, share)))
    });
}

fn set_item<const N: usize>(machine: &mut Machine, args: &Args) -> Result<[f64; N]> {
    let mut parts = parts(machine, args)?;
    let Some(indexes) = positions(machine, N, args[1])? else {
        parts[position(machine, N, args[1], BAD_INDEX)?] = machine.float(args[2])?;
        return Ok(parts);
    };
    let given = read_short(machine, args[2])?.filter(|given| given.length == indexes.len() as u64);
    let given = given.ok_or_else(|| value_error("Sequence has the wrong length."))?;
    for (index, item) in indexes.into_iter().zip(given.items) {
        parts[index] = machine.float(item)?;
    }
    Ok(parts)
}

pub fn add_methods<const N: usize>(class: &mut ClassBuilder) {
    let items = |machine: &Machine, args: &Args| Ok(parts::<N>(machine, args)?.map(Value::from));
    class
        .method("__new__(cls, *parts, **named)", |machine, _| {
            Ok(machine.new_native(Vector::of([0.0; N])))
        })
        .constant("__hash__", Value::NONE)
        .method("__len__(self)", |_, _| Ok(N.into()))
        .method("__bool__(self)", |machine, args| Ok((parts(machine, args)? != [0.0; N]).into()))
        .method("__iter__(self)", move |machine, args| iterate(machine, &items(machine, args)?))
        .method("__getitem__(self, key)", move |machine, args| {
            pick(machine, &items(machine, args)?, args[1], BAD_INDEX)
        })
        .property(
            "epsilon",
            |machine, this| Ok(machine.native::<Vector<N>>(this)?.epsilon.into()),
            |machine, this, value| {
                machine.native_mut::<Vector<N>>(this)?.epsilon = machine.float(value)?;
                Ok(())
            },
        );
    let names = &["x", "y", "z"][..N];
    for (axis, name) in names.iter().enumerate() {
        class.property(
            name,
            move |machine, this| Ok(machine.native::<Vector<N>>(this)?.parts[axis].into()),
            move |machine, this, value| {
                machine.native_mut::<Vector<N>>(this)?.parts[axis] = machine.float(value)?;
                Ok(())
            },
        );
    }
    for name in ["__init__", "update"] {
        add_in_place(class, &format!("{name}(self, {}=)", names.join("=, ")), given_parts::<N>);
    }
    add_in_place(class, "__setitem__(self, key, value)", set_item::<N>);
    add_operators::<N>(class);
    add_geometry::<N>(class);
}

fn direction([x, y]: [f64; 2]) -> f64 {
    libm::atan2(y, x)
}

/// The methods that only `Vector2` has.
pub fn add_plane_methods(class: &mut ClassBuilder) {
    add_both(class, "rotate(self, degrees, /)", |machine, args| {
        Ok(this(machine, args)?.turned(machine.float(args[1])? * DEGREE))
    });
    add_both(class, "rotate_rad(self, radians, /)", |machine, args| {
        Ok(this(machine, args)?.turned(machine.float(args[1])?))
    });
    add_in_place(class, "from_polar(self, polar, /)", |machine, args| {
        let [radius, degrees] = other(machine, args, "argument 1 must be 2-item sequence")?;
        Ok([radius * libm::cos(degrees * DEGREE), radius * libm::sin(degrees * DEGREE)])
    });
    for (name, unit) in [("angle", RADIAN), ("angle_rad", 1.0)] {
        class.getter(name, move |machine, this| {
            Ok((direction(machine.native::<Vector<2>>(this)?.parts) * unit).into())
        });
    }
    class
        .method("as_polar(self)", |machine, args| {
            let own = parts(machine, args)?;
            Ok(machine.heap.new_tuple(&[length(own).into(), (direction(own) * RADIAN).into()]))
        })
        .method("angle_to(self, other, /)", |machine, args| {
            let to =
                other(machine, args, "Incompatible vector argument: cannot calculate angle to")?;
            Ok(((direction(to) - direction(parts(machine, args)?)) * RADIAN).into())
        })
        .method("cross(self, other, /)", |machine, args| {
            let complaint = "Incompatible vector argument: cannot calculate cross product";
            let ([x, y], [other_x, other_y]) =
                (parts(machine, args)?, other(machine, args, complaint)?);
            Ok((x * other_y - y * other_x).into())
        });
}
