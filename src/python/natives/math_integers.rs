//! The functions of `math` on integers.

use super::integers::whole;
use crate::python::{
    data::Value,
    machine::{Args, Machine, Result, value_error},
};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

pub fn register(machine: &mut Machine) {
    (machine.native_module("math"))
        .function("gcd(*integers)", |machine, args| fold(machine, args, 0, BigInt::gcd))
        .function("lcm(*integers)", |machine, args| fold(machine, args, 1, BigInt::lcm))
        .function("isqrt(n, /)", |machine, args| {
            let n = natural(machine, args[0], "isqrt() argument must be nonnegative")?;
            machine.spend(words(&n).saturating_pow(2).saturating_mul(8))?;
            Ok(machine.heap.new_big_int(n.sqrt()))
        })
        .function("factorial(n, /)", factorial)
        .function("perm(n, k=, /)", |machine, args| match args.some(1) {
            None => factorial(machine, args),
            Some(_) => {
                let (n, k) = choice(machine, args)?;
                falling_product(machine, &n, &k).map(|count| machine.heap.new_big_int(count))
            }
        })
        .function("comb(n, k, /)", |machine, args| {
            let (n, k) = choice(machine, args)?;
            if k > n {
                return Ok(0.into());
            }
            let k = (&n - &k).min(k);
            let count = falling_product(machine, &n, &k)? / falling_product(machine, &k, &k)?;
            Ok(machine.heap.new_big_int(count))
        });
}

fn words(integer: &BigInt) -> usize {
    integer.bits() as usize / 64 + 1
}

fn natural(machine: &mut Machine, value: Value, message: &str) -> Result<BigInt> {
    Some(whole(machine, value)?)
        .filter(|integer| !integer.is_negative())
        .ok_or_else(|| value_error(message))
}

fn choice(machine: &mut Machine, args: &Args) -> Result<(BigInt, BigInt)> {
    let n = natural(machine, args[0], "n must be a non-negative integer")?;
    Ok((n, natural(machine, args[1], "k must be a non-negative integer")?))
}

fn fold(
    machine: &mut Machine,
    args: &Args,
    start: u8,
    combine: fn(&BigInt, &BigInt) -> BigInt,
) -> Result<Value> {
    let mut result = BigInt::from(start);
    for value in args.rest {
        let next = whole(machine, *value)?;
        machine.spend((words(&result) + words(&next)).saturating_pow(2).saturating_mul(32))?;
        result = combine(&result, &next);
    }
    Ok(machine.heap.new_big_int(result))
}

/// The product of `count` integers, from `top` down.
fn falling_product(machine: &mut Machine, top: &BigInt, count: &BigInt) -> Result<BigInt> {
    if count > top {
        return Ok(BigInt::zero());
    }
    let (mut product, mut factor, last) = (BigInt::one(), top.clone(), top - count);
    while factor > last {
        machine.spend(words(&product).saturating_mul(words(&factor)).saturating_add(8))?;
        product *= &factor;
        factor -= 1;
    }
    Ok(product)
}

fn factorial(machine: &mut Machine, args: &Args) -> Result<Value> {
    let n = natural(machine, args[0], "factorial() not defined for negative values")?;
    falling_product(machine, &n, &n).map(|product| machine.heap.new_big_int(product))
}
