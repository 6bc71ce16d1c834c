//! pygame's rectangles: `Rect` in whole numbers, and `FRect` in single precision.

use crate::python::data::{NativeData, Value};
use std::fmt::Debug;

/// A number of a rectangle. Whole ones wrap round and halve toward zero, as they do in pygame.
pub trait Coordinate: Copy + Debug + Default + PartialOrd + Into<f64> + 'static {
    /// Drops what the type cannot hold.
    fn of(number: f64) -> Self;
    fn of_integer(integer: i64) -> Self;
    fn value(self) -> Value;
    /// The sum as Python's number, which for an `FRect` is not rounded to single precision.
    fn sum_value(self, other: Self) -> Value;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn half(self) -> Self;
    /// `self + rise * part / whole`, worked out in a wider type, as SDL does.
    fn along(self, rise: Self, part: Self, whole: Self) -> Self;

    fn single(self) -> f32 {
        self.into() as f32
    }
}

impl Coordinate for i32 {
    fn of(number: f64) -> Self {
        // Out of range, this is what the processors of most desktops give.
        if number.abs() < 2_147_483_648.0 { number as Self } else { Self::MIN }
    }

    fn of_integer(integer: i64) -> Self {
        integer as Self
    }

    fn value(self) -> Value {
        self.into()
    }

    fn sum_value(self, other: Self) -> Value {
        self.plus(other).into()
    }

    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    fn half(self) -> Self {
        self / 2
    }

    fn along(self, rise: Self, part: Self, whole: Self) -> Self {
        let step = (i64::from(rise) * i64::from(part)).checked_div(whole.into());
        self.plus(step.unwrap_or(0) as Self)
    }
}

impl Coordinate for f32 {
    fn of(number: f64) -> Self {
        number as Self
    }

    fn of_integer(integer: i64) -> Self {
        integer as Self
    }

    fn value(self) -> Value {
        f64::from(self).into()
    }

    fn sum_value(self, other: Self) -> Value {
        (f64::from(self) + f64::from(other)).into()
    }

    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn minus(self, other: Self) -> Self {
        self - other
    }

    fn half(self) -> Self {
        self / 2.0
    }

    fn along(self, rise: Self, part: Self, whole: Self) -> Self {
        let [start, rise, part, whole] = [self, rise, part, whole].map(f64::from);
        if whole == 0.0 { self } else { (start + rise * part / whole) as Self }
    }
}

fn min<T: PartialOrd>(a: T, b: T) -> T {
    if a < b { a } else { b }
}

fn max<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}

/// A rectangle along one axis.
#[derive(Clone, Copy)]
pub struct Span<T> {
    pub start: T,
    pub length: T,
}

impl<T: Coordinate> Span<T> {
    fn between(start: T, end: T) -> Self {
        Self { start, length: end.minus(start) }
    }

    pub fn end(self) -> T {
        self.start.plus(self.length)
    }

    pub fn middle(self) -> T {
        self.start.plus(self.length.half())
    }

    fn holds(self, place: T) -> bool {
        self.start <= place && place < self.end()
    }

    #[inline]
    fn overlaps(self, other: Self) -> bool {
        self.length != T::default()
            && other.length != T::default()
            && min(self.start, self.end()) < max(other.start, other.end())
            && min(other.start, other.end()) < max(self.start, self.end())
    }
}

/// A rectangle by its top left corner and its size, which may be negative.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rect<T = i32> {
    pub x: T,
    pub y: T,
    pub w: T,
    pub h: T,
}

/// By bits, so that a checkpoint tells -0.0 from 0.0.
impl<T: Coordinate> PartialEq for Rect<T> {
    fn eq(&self, other: &Self) -> bool {
        let bits = |rect: &Self| rect.numbers().map(|number| f64::to_bits(number.into()));
        bits(self) == bits(other)
    }
}

impl<T: Coordinate> NativeData for Rect<T> {}

impl<T: Coordinate> Rect<T> {
    pub fn of([x, y, w, h]: [T; 4]) -> Self {
        Self { x, y, w, h }
    }

    pub fn numbers(self) -> [T; 4] {
        [self.x, self.y, self.w, self.h]
    }

    pub fn cast<U: Coordinate>(self) -> Rect<U> {
        Rect::of(self.numbers().map(|number| U::of(number.into())))
    }

    /// Across for axis 0, and down for axis 1.
    #[inline]
    pub fn span(self, axis: usize) -> Span<T> {
        let numbers = self.numbers();
        Span { start: numbers[axis], length: numbers[axis + 2] }
    }

    fn by_axis(span: impl FnMut(usize) -> Span<T>) -> Self {
        let [across, down] = std::array::from_fn(span);
        Self { x: across.start, y: down.start, w: across.length, h: down.length }
    }

    pub fn moved(self, [dx, dy]: [T; 2]) -> Self {
        Self { x: self.x.plus(dx), y: self.y.plus(dy), ..self }
    }

    pub fn inflated(self, growth: [T; 2]) -> Self {
        Self::by_axis(|axis| {
            let Span { start, length } = self.span(axis);
            Span { start: start.minus(growth[axis].half()), length: length.plus(growth[axis]) }
        })
    }

    /// Scaled about its centre.
    pub fn scaled(self, factors: [f32; 2]) -> Self {
        Self::by_axis(|axis| {
            let span = self.span(axis);
            let length = span.length.single() * factors[axis];
            let start = span.middle().single() - length / 2.0;
            Span { start: T::of(start.into()), length: T::of(length.into()) }
        })
    }

    /// The same area, with a size that is not negative.
    pub fn normalized(self) -> Self {
        Self::by_axis(|axis| match self.span(axis) {
            span if span.length < T::default() => {
                Span { start: span.end(), length: T::default().minus(span.length) }
            }
            span => span,
        })
    }

    /// Moved inside `room`, or centred on it along an axis where it is too large.
    pub fn clamped(self, room: Self) -> Self {
        Self::by_axis(|axis| {
            let (own, room) = (self.span(axis), room.span(axis));
            let start = if own.length >= room.length {
                room.middle().minus(own.length.half())
            } else if own.start < room.start {
                room.start
            } else if own.end() > room.end() {
                room.end().minus(own.length)
            } else {
                own.start
            };
            Span { start, ..own }
        })
    }

    /// The part in both, or else its own corner with no size.
    pub fn clipped(self, other: Self) -> Self {
        let shared = Self::by_axis(|axis| {
            let (a, b) = (self.span(axis), other.span(axis));
            Span::between(max(a.start, b.start), min(a.end(), b.end()))
        });
        let zero = T::default();
        if shared.w <= zero || shared.h <= zero {
            Self { w: zero, h: zero, ..self }
        } else {
            shared
        }
    }

    /// The smallest rectangle round it and all the others.
    pub fn union(self, others: &[Self]) -> Self {
        Self::by_axis(|axis| {
            let spans = others.iter().map(|other| other.span(axis));
            let own = (self.span(axis).start, self.span(axis).end());
            let (start, end) = spans
                .fold(own, |(start, end), span| (min(start, span.start), max(end, span.end())));
            Span::between(start, end)
        })
    }

    /// As large as fits in the middle of `room`, in the same proportions.
    pub fn fitted(self, room: Self) -> Self {
        let excess = max(self.w.single() / room.w.single(), self.h.single() / room.h.single());
        Self::by_axis(|axis| {
            let (length, room) = (self.span(axis).length.single() / excess, room.span(axis));
            let length = T::of(length.into());
            Span { start: room.start.plus(room.length.minus(length).half()), length }
        })
    }

    pub fn contains(self, other: Self) -> bool {
        (0..2).all(|axis| {
            let (own, other) = (self.span(axis), other.span(axis));
            own.holds(other.start) && other.end() <= own.end()
        })
    }

    /// The top and left edges are inside, and the others are not.
    pub fn holds(self, [x, y]: [T; 2]) -> bool {
        self.span(0).holds(x) && self.span(1).holds(y)
    }

    /// Touching is not overlapping.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.span(0).overlaps(other.span(0)) && self.span(1).overlaps(other.span(1))
    }

    /// The part of a line on the rectangle's pixels, by the method of Cohen and Sutherland.
    pub fn clip_line(self, mut ends: [[T; 2]; 2]) -> Option<[[T; 2]; 2]> {
        let area = self.normalized();
        if area.w <= T::default() || area.h <= T::default() {
            return None;
        }
        let last = |axis| area.span(axis).end().minus(T::of(1.0));
        // The edge that a point is beyond along an axis, and whether that is the far one.
        let edge = |point: [T; 2], axis: usize| match area.span(axis) {
            span if point[axis] < span.start => Some((span.start, false)),
            span if point[axis] >= span.end() => Some((last(axis), true)),
            _ => None,
        };
        if (0..2).any(|axis| ends.iter().all(|end| end[axis] > last(axis))) {
            return None;
        }
        // Each end crosses at most two edges. More rounds than that come only from overflow.
        for _ in 0..16 {
            let [a, b] = ends;
            if (0..2).any(|axis| edge(a, axis).is_some() && edge(a, axis) == edge(b, axis)) {
                return None;
            }
            let mut beyond = [(0, 1), (0, 0), (1, 1), (1, 0)].into_iter();
            let Some((end, axis, place)) =
                beyond.find_map(|(end, axis)| Some((end, axis, edge(ends[end], axis)?.0)))
            else {
                return Some(ends);
            };
            let other = 1 - axis;
            let (rise, whole) = (b[other].minus(a[other]), b[axis].minus(a[axis]));
            let crossing = a[other].along(rise, place.minus(a[axis]), whole);
            (ends[end][axis], ends[end][other]) = (place, crossing);
        }
        None
    }
}
