//! The zoom factor of the whole interface.

use egui::{Context, Vec2, vec2};

const PERCENTS: [u8; 8] = [80, 90, 100, 110, 125, 150, 175, 200];

/// A window this large is usually a projector's, read from far away.
const LARGE_WINDOW: Vec2 = vec2(1800.0, 960.0);

/// Presenter mode is laid out for a screen this small, and then fills the real one.
const PRESENTER_LAYOUT: Vec2 = vec2(860.0, 560.0);

/// Text zoom stops where presenter mode would be laid out for less than this.
const MIN_PRESENTER_LAYOUT: Vec2 = vec2(640.0, 360.0);

/// The size of the text, and of everything with it.
pub struct Zoom {
    pub percent: u8,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { percent: 100 }
    }
}

impl Zoom {
    pub fn parse(saved: &str) -> Option<Self> {
        saved
            .parse()
            .ok()
            .filter(|percent| PERCENTS.contains(percent))
            .map(|percent| Self { percent })
    }

    pub fn shifted(&self, notches: isize) -> Self {
        let now = PERCENTS.partition_point(|percent| *percent < self.percent);
        Self { percent: PERCENTS[now.saturating_add_signed(notches).min(PERCENTS.len() - 1)] }
    }

    pub fn apply(&self, ctx: &Context, is_presenting: bool) {
        let window = ctx.content_rect().size() * ctx.zoom_factor();
        let boost = if (window - LARGE_WINDOW).min_elem() > -0.5 { 1.25 } else { 1.0 };
        // Zoomed any further, even the narrowest layout would not fit across the window.
        let factor = (f32::from(self.percent) / 100.0 * boost)
            .min((window.x / 16.0).round().max(16.0) / 20.0);
        // The factor moves in steps of 0.05, so that rounding in `window` cannot make it creep.
        let fitted = (window / PRESENTER_LAYOUT).min_elem() * f32::from(self.percent) / 100.0;
        let fitted = fitted.min((window / MIN_PRESENTER_LAYOUT).min_elem());
        let presenter_factor = (fitted * 20.0 + 0.3).floor().clamp(6.0, 80.0) / 20.0;
        let factor = if is_presenting { presenter_factor } else { factor };
        if factor != ctx.zoom_factor() {
            ctx.set_zoom_factor(factor);
        }
    }
}
