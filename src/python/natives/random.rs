//! The module `_random`: the Mersenne Twister, drawn from as CPython's `random` does.

use crate::python::{
    data::{NativeData, Value},
    machine::{Args, Machine, Result, type_error, value_error},
};
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{FromPrimitive, One, Signed};
use rand_mt::Mt;

#[derive(Clone, PartialEq)]
struct Generator(Mt);

impl NativeData for Generator {}

impl Generator {
    /// A float in [0, 1) with 53 random bits.
    fn fraction(&mut self) -> f64 {
        let (high, low) = (self.0.next_u32() >> 5, self.0.next_u32() >> 6);
        (f64::from(high) * f64::from(1 << 26) + f64::from(low)) / (1_u64 << 53) as f64
    }

    /// The low words are drawn first, and the last word gives its high bits.
    fn bits(&mut self, count: u64) -> BigInt {
        let unused = |word: u64| (32 * (word + 1)).saturating_sub(count);
        let words = (0..count.div_ceil(32)).map(|word| self.0.next_u32() >> unused(word));
        BigUint::new(words.collect()).into()
    }

    /// Draws as many bits as `end` has, until they are below it. `end` must be positive.
    fn below(&mut self, end: &BigInt) -> BigInt {
        loop {
            let drawn = self.bits(end.bits());
            if drawn < *end {
                return drawn;
            }
        }
    }
}

/// The usual case of [`between`], which needs no big integers. `None` leaves a case to that.
#[inline]
fn small_between(machine: &mut Machine, of: Value, start: i64, stop: i64) -> Option<Value> {
    let width = u32::try_from(stop - start).ok().filter(|width| *width > 0)?;
    let Generator(twister) = machine.native_mut(of).ok()?;
    let mut draws = std::iter::repeat_with(|| twister.next_u32() >> width.leading_zeros());
    Value::small(start + i64::from(draws.find(|drawn| *drawn < width)?))
}

/// Python 3.11 still takes a float that is whole, as in `randint(0, WIDTH / 2)`.
fn whole(machine: &mut Machine, value: Value, role: &str) -> Result<BigInt> {
    let Some(real) = value.as_float() else { return machine.big_int(value) };
    let exact = BigInt::from_f64(real).filter(|_| real.fract() == 0.0);
    exact.ok_or_else(|| value_error(format!("non-integer {role} for randrange()")))
}

/// An item of `range(start, stop, step)`.
fn between(machine: &mut Machine, of: Value, [start, stop, step]: [BigInt; 3]) -> Result<Value> {
    let width = &stop - &start;
    if step == BigInt::ZERO {
        return Err(value_error("zero step for randrange()"));
    }
    let words = (start.bits().max(stop.bits()).max(step.bits()) / 64 + 1) as usize;
    machine.spend(words.saturating_mul(words))?;
    let count = width.div_ceil(&step);
    if !count.is_positive() {
        let is_detailed = step.is_one() && words < 10;
        let bounds =
            if is_detailed { format!(" ({start}, {stop}, {width})") } else { String::new() };
        return Err(value_error(format!("empty range for randrange(){bounds}")));
    }
    let index = machine.native_mut::<Generator>(of)?.below(&count);
    Ok(machine.heap.new_big_int(start + step * index))
}

fn below(machine: &mut Machine, args: &Args) -> Result<Value> {
    if let Some(drawn) = args[1].as_small().and_then(|end| small_between(machine, args[0], 0, end))
    {
        return Ok(drawn);
    }
    let end = whole(machine, args[1], "arg 1")?;
    if !end.is_positive() {
        return Err(value_error("empty range for randrange()"));
    }
    between(machine, args[0], [BigInt::ZERO, end, BigInt::one()])
}

/// `randrange` if `past` is 0, and `randint` if it is 1, as that includes its second argument.
fn range(machine: &mut Machine, args: &Args, past: i64, step: Option<Value>) -> Result<Value> {
    if let (Some(start), Some(stop), None) = (args[1].as_small(), args[2].as_small(), step)
        && let Some(drawn) = small_between(machine, args[0], start, stop + past)
    {
        return Ok(drawn);
    }
    let start = whole(machine, args[1], "arg 1")?;
    let stop = whole(machine, args[2], "stop")? + past;
    let step = step.map_or(Ok(BigInt::one()), |step| whole(machine, step, "step"))?;
    between(machine, args[0], [start, stop, step])
}

fn randrange(machine: &mut Machine, args: &Args) -> Result<Value> {
    match (args.some(2), args.get(3).filter(|step| step.as_small() != Some(1))) {
        (None, None) => below(machine, args),
        (None, Some(_)) => Err(type_error("Missing a non-None stop argument")),
        (Some(_), step) => range(machine, args, 0, step),
    }
}

fn getrandbits(machine: &mut Machine, args: &Args) -> Result<Value> {
    let count = u64::try_from(machine.int(args[1])?)
        .map_err(|_| value_error("number of bits must be non-negative"))?;
    machine.reserve(usize::try_from(count / 8).unwrap_or(usize::MAX), 2)?;
    let bits = machine.native_mut::<Generator>(args[0])?.bits(count);
    Ok(machine.heap.new_big_int(bits))
}

fn seed(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (_, mut key) = machine.big_int(args[1])?.to_u32_digits();
    key.resize(key.len().max(1), 0);
    machine.spend(2_000 + key.len())?;
    machine.native_mut::<Generator>(args[0])?.0.reseed_with_key(key);
    Ok(Value::NONE)
}

pub fn register(machine: &mut Machine) {
    machine
        .native_module("_random")
        .class::<Generator>("_random.Random")
        .method("__new__(cls, *arguments, **keywords)", |machine, _| {
            machine.spend(1_000)?;
            Ok(machine.new_native(Generator(Mt::new_unseeded())))
        })
        .method("_seed(self, seed)", seed)
        .method("_assign(self, other)", |machine, args| {
            *machine.native_mut(args[0])? = machine.native::<Generator>(args[1])?.clone();
            Ok(Value::NONE)
        })
        .method("_randbelow(self, n)", below)
        .method("random(self)", |machine, args| {
            Ok(machine.native_mut::<Generator>(args[0])?.fraction().into())
        })
        .method("getrandbits(self, k)", getrandbits)
        .method("randrange(self, start, stop=, step=)", randrange)
        .method("randint(self, a, b)", |machine, args| range(machine, args, 1, None));
}
