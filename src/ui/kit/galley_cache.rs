//! Laid-out pieces of text. egui forgets one as soon as a frame goes without it, and so would shape
//! a changing number afresh each time that it came round again.

use egui::{Color32, Context, FontId, Galley, epaint::text::FontsView, util::hash};
use rustc_hash::FxHashMap;
use std::{cell::RefCell, sync::Arc};

/// The cache is emptied beyond this size, which takes a few megabytes.
const MAX_GALLEYS: usize = 4_000;

#[derive(Default)]
struct Cache {
    /// A galley that egui keeps for as long as its fonts, their texture and the zoom stay the same.
    marker: Option<Arc<Galley>>,
    /// Each galley holds its marker, so that no later marker can have the same address.
    galleys: FxHashMap<u64, [Arc<Galley>; 2]>,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

/// Uses the cache for all that `draw` lays out in `ctx`.
pub fn with_galley_cache<T>(ctx: &Context, draw: impl FnOnce() -> T) -> T {
    let lay_out = |fonts: &mut FontsView| {
        fonts.layout_no_wrap("0".to_owned(), FontId::default(), Color32::PLACEHOLDER)
    };
    let marker = ctx.fonts_mut(lay_out);
    CACHE.with_borrow_mut(|cache| cache.marker = Some(marker));
    let drawn = draw();
    CACHE.with_borrow_mut(|cache| cache.marker = None);
    drawn
}

/// One line of text, whose colour is given when it is painted.
pub fn galley(fonts: &mut FontsView, text: &str, font: FontId) -> Arc<Galley> {
    CACHE.with_borrow_mut(|Cache { marker, galleys }| {
        let key = hash((marker.as_ref().map(Arc::as_ptr), text, &font));
        let lay_out = || fonts.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER);
        let Some(marker) = marker else { return lay_out() };
        if galleys.len() > MAX_GALLEYS {
            galleys.clear();
        }
        Arc::clone(&galleys.entry(key).or_insert_with(|| [lay_out(), Arc::clone(marker)])[0])
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::kit::fonts;

    #[test]
    fn a_galley_outlasts_frames_without_it_but_not_a_change_of_zoom() {
        let ctx = Context::default();
        ctx.set_fonts(fonts::definitions());
        let frame = |text: &str| {
            let mut found = None;
            let mut output = ctx.run_ui(Default::default(), |ui| {
                let lay_out = || ui.fonts_mut(|fonts| galley(fonts, text, FontId::default()));
                found = Some(with_galley_cache(ui, lay_out));
            });
            output.textures_delta.clear();
            found.unwrap()
        };
        let first = frame("320");
        frame("321");
        frame("322");
        assert!(Arc::ptr_eq(&first, &frame("320")));
        ctx.set_zoom_factor(2.0);
        frame("321");
        assert_eq!(frame("320").pixels_per_point, 2.0);
    }
}
