//! A Python value in eight bytes.

use std::fmt;

/// The index of an object in the heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ref(pub(super) u32);

/// A string of which the heap holds only one copy, so that names compare as numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(pub(super) Ref);

/// A float, or another value in the bits of a NaN that arithmetic never makes.
///
/// `==` on two of these is Python's `is`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value(u64);

const PAYLOAD_BITS: u32 = 48;
const SPARE_BITS: u32 = 64 - PAYLOAD_BITS;
const INT: u64 = 0xFFF9;
const REF: u64 = 0xFFFA;
const CONSTANT: u64 = 0xFFFB;

impl Ref {
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Name {
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0.index()
    }
}

impl Value {
    pub const FALSE: Self = Self::tagged(CONSTANT, 0);
    pub const TRUE: Self = Self::tagged(CONSTANT, 1);
    pub const NONE: Self = Self::tagged(CONSTANT, 2);
    pub const NOT_IMPLEMENTED: Self = Self::tagged(CONSTANT, 3);
    pub const ELLIPSIS: Self = Self::tagged(CONSTANT, 4);
    /// A variable with no value yet, or an argument that was left out. Python never sees it.
    pub const UNSET: Self = Self::tagged(CONSTANT, 5);

    #[inline(always)]
    const fn tagged(tag: u64, payload: u64) -> Self {
        Self(tag << PAYLOAD_BITS | payload)
    }

    #[inline(always)]
    const fn tag(self) -> u64 {
        self.0 >> PAYLOAD_BITS
    }

    /// `None` if the integer needs more than 48 bits, and so belongs in the heap.
    #[inline(always)]
    pub const fn small(integer: i64) -> Option<Self> {
        let shifted = integer << SPARE_BITS;
        if shifted >> SPARE_BITS == integer {
            Some(Self::tagged(INT, shifted as u64 >> SPARE_BITS))
        } else {
            None
        }
    }

    /// An `int` of up to 48 bits. It is not a `bool`.
    #[inline(always)]
    pub const fn as_small(self) -> Option<i64> {
        if self.tag() == INT { Some((self.0 << SPARE_BITS) as i64 >> SPARE_BITS) } else { None }
    }

    #[inline(always)]
    pub const fn as_float(self) -> Option<f64> {
        if self.tag() < INT { Some(f64::from_bits(self.0)) } else { None }
    }

    /// A float or a small integer, as a float. The conversion is exact.
    #[inline(always)]
    pub const fn as_number(self) -> Option<f64> {
        match self.as_small() {
            Some(integer) => Some(integer as f64),
            None => self.as_float(),
        }
    }

    #[inline(always)]
    pub const fn as_bool(self) -> Option<bool> {
        if self.0 | 1 == Self::TRUE.0 { Some(self.0 & 1 == 1) } else { None }
    }

    #[inline(always)]
    pub const fn as_ref(self) -> Option<Ref> {
        if self.tag() == REF { Some(Ref(self.0 as u32)) } else { None }
    }

    /// `None` for [`Self::UNSET`].
    #[inline(always)]
    pub const fn if_set(self) -> Option<Self> {
        if self.0 == Self::UNSET.0 { None } else { Some(self) }
    }
}

impl From<f64> for Value {
    /// A float that was read from outside as raw bits must not be a NaN with a payload.
    #[inline(always)]
    fn from(float: f64) -> Self {
        Self(float.to_bits())
    }
}

impl From<bool> for Value {
    #[inline(always)]
    fn from(flag: bool) -> Self {
        Self::tagged(CONSTANT, flag.into())
    }
}

impl From<i32> for Value {
    #[inline(always)]
    fn from(integer: i32) -> Self {
        Self::tagged(INT, (i64::from(integer) << SPARE_BITS) as u64 >> SPARE_BITS)
    }
}

impl From<u32> for Value {
    #[inline(always)]
    fn from(integer: u32) -> Self {
        Self::tagged(INT, integer.into())
    }
}

impl From<u8> for Value {
    fn from(byte: u8) -> Self {
        u32::from(byte).into()
    }
}

impl From<usize> for Value {
    /// For lengths and indexes, which the memory limit keeps far below 32 bits.
    #[inline(always)]
    fn from(length: usize) -> Self {
        (length as u32).into()
    }
}

impl From<Ref> for Value {
    #[inline(always)]
    fn from(object: Ref) -> Self {
        Self::tagged(REF, object.0.into())
    }
}

impl From<Name> for Value {
    #[inline(always)]
    fn from(name: Name) -> Self {
        name.0.into()
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const CONSTANTS: [&str; 6] = ["False", "True", "None", "NotImplemented", "...", "unset"];
        match (self.as_small(), self.as_float(), self.as_ref()) {
            (Some(integer), ..) => integer.fmt(out),
            (_, Some(float), _) => float.fmt(out),
            (.., Some(object)) => object.fmt(out),
            _ => out.write_str(CONSTANTS[self.0 as u8 as usize]),
        }
    }
}
