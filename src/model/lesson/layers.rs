//! The parts of a figure that can be shown or hidden, and the animation between the two.

/// A part of a figure that a page step can reveal. Its label is the message `layer-<name>`.
pub type Layer = &'static str;

/// How long an animated layer takes to appear or disappear.
const REVEAL_SECONDS: f64 = 0.9;

/// The state of one layer.
#[derive(Clone, Debug, PartialEq)]
struct Reveal {
    layer: Layer,
    on: bool,
    /// This runs from 0, when the layer is hidden, to 1, when it is fully shown.
    progress: f64,
}

/// Which of a lesson's layers are showing.
#[derive(Clone, Debug, PartialEq)]
pub struct Layers(Vec<Reveal>);

impl Layers {
    pub fn new(all: &[Layer], shown: &[Layer]) -> Self {
        let reveal = |&layer| {
            let on = shown.contains(&layer);
            Reveal { layer, on, progress: f64::from(u8::from(on)) }
        };
        Self(all.iter().map(reveal).collect())
    }

    pub fn shows(&self, layer: Layer) -> bool {
        self.0.iter().any(|reveal| reveal.on && reveal.layer == layer)
    }

    /// How far a layer has come in, eased, from 0 to 1.
    pub fn amount(&self, layer: Layer) -> f64 {
        let t = self.0.iter().find(|reveal| reveal.layer == layer).map_or(0.0, |r| r.progress);
        t * t * (3.0 - 2.0 * t)
    }

    pub fn toggle(&mut self, layer: Layer) {
        self.0.iter_mut().filter(|reveal| reveal.layer == layer).for_each(|r| r.on = !r.on);
    }

    pub fn show_only(&mut self, shown: &[Layer]) {
        self.0.iter_mut().for_each(|reveal| reveal.on = shown.contains(&reveal.layer));
    }

    /// Advances the animations, and returns whether any is unfinished.
    pub fn animate(&mut self, seconds: f64) -> bool {
        let mut moving = false;
        for Reveal { on, progress, .. } in &mut self.0 {
            let change = if *on { seconds } else { -seconds } / REVEAL_SECONDS;
            *progress = (*progress + change).clamp(0.0, 1.0);
            moving |= *progress != f64::from(u8::from(*on));
        }
        moving
    }
}
