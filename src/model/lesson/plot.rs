//! A plot as data.

use crate::base::{
    math::{Vec2, scale, vec2},
    quantity::{Quantity, Rich, Role, Span, Unit, Values, plain_text},
    text::{Lang, number},
};
use std::f64::consts::PI;

/// One axis of a plot.
#[derive(Clone, Debug)]
pub struct Axis {
    pub range: (f64, f64),
    /// An axis of frames follows the timeline, and can be dragged to scrub.
    pub unit: Unit,
    /// The axis title, as a pattern for `Values::fill`.
    pub name: &'static str,
}

impl Axis {
    pub const DEGREES: Self =
        Self { range: (-180.0, 180.0), unit: Unit::Degrees, name: "[degrees]" };

    pub fn pixels(low: f64, high: f64) -> Self {
        Self { range: (low, high), unit: Unit::Pixels, name: "" }
    }

    pub fn title(&self, values: &Values, lang: Lang) -> String {
        match self.unit {
            Unit::Frames => lang.text("frame").into_owned(),
            _ => plain_text(&values.fill(self.name)),
        }
    }

    /// The distance between ticks, on an axis with room for `max_ticks` of them.
    pub fn tick_step(&self, max_ticks: f64) -> f64 {
        match self.unit {
            Unit::Degrees if max_ticks < 4.0 => 180.0,
            Unit::Degrees => 90.0,
            Unit::Radians => PI,
            _ => scale::round_step((self.range.1 - self.range.0) / max_ticks),
        }
    }

    pub fn tick_label(&self, value: f64) -> String {
        match self.unit {
            Unit::Degrees => number::show(value, 0) + "°",
            Unit::Radians if value != 0.0 => if value > 0.0 { "π" } else { "−π" }.to_owned(),
            _ => number::show(value, 2),
        }
    }
}

/// The line of one quantity in a plot.
#[derive(Clone, Debug)]
pub struct Series {
    pub quantity: Quantity,
    /// The line, as its unbroken stretches.
    pub lines: Vec<Vec<Vec2>>,
    pub dashed: bool,
    /// Whether it comes from a pinned run, or shows what might have been. It is then drawn in grey.
    pub ghost: bool,
    /// The point for the shown frame. Only a series that has one is in the legend.
    pub now: Option<Vec2>,
    /// The presenter has masked it, so it is only in the legend.
    pub is_masked: bool,
}

impl Series {
    pub fn new(quantity: Quantity, points: impl IntoIterator<Item = Vec2>) -> Self {
        let lines = vec![points.into_iter().collect()];
        Self { quantity, lines, dashed: false, ghost: false, now: None, is_masked: false }
    }

    /// A dashed horizontal line across the plot.
    pub fn level(quantity: Quantity, x: &Axis, y: f64) -> Self {
        Self::new(quantity, [vec2(x.range.0, y), vec2(x.range.1, y)]).dashed()
    }

    /// The point that is drawn for the shown frame.
    pub fn marker(&self) -> Option<Vec2> {
        self.now.filter(|_| !self.is_masked)
    }

    pub fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    pub fn ghost(self) -> Self {
        Self { ghost: true, ..self }
    }

    pub fn at(self, now: Vec2) -> Self {
        Self { now: Some(now), ..self }
    }

    /// Breaks the line wherever y changes by more than `leap` between two points.
    pub fn broken_at(self, leap: f64) -> Self {
        let stretches =
            self.lines.iter().flat_map(|line| line.chunk_by(|a, b| (a.y - b.y).abs() <= leap));
        Self { lines: stretches.map(<[Vec2]>::to_vec).collect(), ..self }
    }
}

/// A shaded stretch of the x axis.
#[derive(Clone, Debug)]
pub struct Band {
    pub range: (f64, f64),
    pub role: Role,
    pub name: String,
}

/// Everything that is needed to draw a plot.
#[derive(Clone, Debug)]
pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
    pub bands: Vec<Band>,
}

impl Plot {
    /// The y axis is widened to hold every point.
    pub fn new(x: Axis, mut y: Axis, series: Vec<Series>) -> Self {
        for point in series.iter().flat_map(|series| &series.lines).flatten() {
            y.range = (y.range.0.min(point.y), y.range.1.max(point.y));
        }
        Self { x, y, series, bands: Vec::new() }
    }

    pub fn shaded(self, bands: Vec<Band>) -> Self {
        Self { bands, ..self }
    }

    /// Whether it is a plot over time, with nothing in it yet.
    pub fn is_waiting(&self, cursor: u32) -> bool {
        let mut lines = self.series.iter().flat_map(|series| &series.lines);
        self.x.unit == Unit::Frames && cursor == 0 && lines.all(|line| line.len() <= 2)
    }

    /// Lists each line's marker, name and current value. The marker is a dot, because a dash would
    /// read as a minus sign.
    pub fn legend(&self, values: &Values) -> Rich {
        let mut spans = Vec::new();
        for series in self.series.iter().filter(|series| series.now.is_some()) {
            let Some(mut value) = values.show(series.quantity.key) else { continue };
            let sample = if series.dashed { "○" } else { "●" };
            value.text.insert_str(0, &format!("{sample} {} = ", series.quantity.symbol));
            spans.extend([value, Span::plain("   ")]);
        }
        spans
    }
}
