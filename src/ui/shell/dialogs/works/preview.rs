//! The small picture of a work in the list.

use crate::{
    base::picture::Bitmap,
    learn::progress::{Content, Kind, Work},
    ui::{
        kit::{
            textures::{WHOLE_TEXTURE, texture},
            theme::Palette,
            widgets::Icon,
        },
        state::user_assets::read_map,
    },
};
use egui::{Color32, Rect, TextureFilter, Ui, vec2};
use std::{collections::HashMap, rc::Rc};

/// A longer map would hold up the list while it was read, so it has only an icon.
const MAX_MAP_BYTES: usize = 20_000;

/// The pictures that have been made, by the work's id, each with the content that it shows.
#[derive(Default)]
pub struct Previews(HashMap<String, (Content, Option<Rc<Bitmap>>)>);

fn bitmap_of(work: &Work) -> Option<Rc<Bitmap>> {
    match work.slot.kind()? {
        Kind::Picture => Bitmap::read(&work.content).map(Rc::new),
        Kind::Map if work.content.len() <= MAX_MAP_BYTES && !work.content.starts_with("UGOKI") => {
            read_map(&work.content).map(|map| Rc::clone(map.overview()))
        }
        _ => None,
    }
}

impl Previews {
    pub fn paint(&mut self, ui: &Ui, rect: Rect, palette: &Palette, work: &Work) {
        if !ui.is_rect_visible(rect) {
            return;
        }
        if self.0.get(&work.id).is_none_or(|(content, _)| *content != work.content) {
            self.0.insert(work.id.clone(), (work.content.clone(), bitmap_of(work)));
        }
        ui.painter().rect_filled(rect, 6.0, palette.background);
        let kind = work.slot.kind();
        let Some(bitmap) = &self.0[&work.id].1 else {
            let icon = match kind {
                Some(Kind::Code | Kind::Program) => Icon::Code,
                Some(Kind::Page) => Icon::Present,
                Some(Kind::Assignment | Kind::Homework) => Icon::Pen,
                Some(Kind::Map) => Icon::Lessons,
                _ => Icon::Play,
            };
            return icon.paint(ui.painter(), rect.center(), 22.0, palette.guide);
        };
        let size = vec2(bitmap.width as f32, bitmap.height as f32);
        let fitted = size * ((rect.size() - vec2(6.0, 6.0)) / size).min_elem();
        ui.painter().image(
            texture(ui.ctx(), bitmap, TextureFilter::Nearest),
            Rect::from_center_size(rect.center(), fitted),
            WHOLE_TEXTURE,
            if kind == Some(Kind::Map) { palette.guide } else { Color32::WHITE },
        );
    }
}
