//! The student's own map and picture, as they are saved among the drafts.

use super::autosave::Autosave;
use crate::{
    base::picture::Bitmap,
    learn::progress::Timestamp,
    model::{figure::PlayerImage, tilemap::TileMap},
    platform::PictureDecoder,
    share::link_code,
};
use std::{ops::RangeInclusive, rc::Rc};

const MAP: &str = "map";
const PREVIOUS_MAP: &str = "map/previous";
const PICTURE: &str = "picture";
pub const PICTURE_SIDE: &str = "picture-side";
pub const SIDES: RangeInclusive<f64> = 20.0..=300.0;
const DEFAULT_SIDE: f64 = 100.0;
/// A longer map is saved as a code, as a browser stores only a few megabytes.
const MAX_PLAIN_MAP_BYTES: usize = 20_000;

/// A draft that is read again only when it has changed, here or in another window.
struct Cached<T> {
    changed: Option<Timestamp>,
    value: Option<Rc<T>>,
}

impl<T> Default for Cached<T> {
    fn default() -> Self {
        Self { changed: None, value: None }
    }
}

impl<T> Cached<T> {
    fn refresh(&mut self, name: &str, autosave: &Autosave, read: fn(&str) -> Option<T>) {
        let drafts = &autosave.progress.drafts;
        if std::mem::replace(&mut self.changed, drafts.changed(name)) != self.changed {
            self.value = drafts.get(name).and_then(|text| read(text)).map(Rc::new);
        }
    }
}

fn read_map(saved: &str) -> Option<TileMap> {
    let text =
        if saved.starts_with("UGOKI") { link_code::unpack(saved)?.ok()? } else { saved.to_owned() };
    TileMap::read(&text).ok().map(|read| read.map)
}

/// The student's map and picture, decoded from the saved drafts.
#[derive(Default)]
pub struct UserAssets {
    map: Cached<TileMap>,
    picture: Cached<Bitmap>,
    pub decoder: PictureDecoder,
    /// The name of the file that is being decoded.
    pub decoding: String,
}

impl UserAssets {
    /// Decodes whichever draft has changed since the last call.
    pub fn refresh(&mut self, autosave: &Autosave) {
        self.map.refresh(MAP, autosave, read_map);
        self.picture.refresh(PICTURE, autosave, Bitmap::read);
    }

    pub fn map(&self) -> Option<&Rc<TileMap>> {
        self.map.value.as_ref()
    }

    pub fn has_previous_map(autosave: &Autosave) -> bool {
        autosave.progress.drafts.get(PREVIOUS_MAP).is_some()
    }

    pub fn previous_map(autosave: &Autosave) -> Option<TileMap> {
        read_map(autosave.progress.drafts.get(PREVIOUS_MAP)?)
    }

    /// Makes `map` the student's own. If it `replaces_saved_map` map, and not an edit of the saved one, the
    /// saved one is kept as the previous map.
    pub fn keep_map(
        &mut self,
        map: &Rc<TileMap>,
        replaces_saved_map: bool,
        autosave: &mut Autosave,
    ) {
        if self.map() == Some(map) {
            return;
        }
        if let Some(old) = autosave.progress.drafts.get(MAP).filter(|_| replaces_saved_map) {
            autosave.record_draft(PREVIOUS_MAP, old.clone());
        }
        let text = map.write();
        autosave.record_draft(
            MAP,
            if text.len() > MAX_PLAIN_MAP_BYTES { link_code::pack(&text) } else { text },
        );
        self.map =
            Cached { changed: autosave.progress.drafts.changed(MAP), value: Some(Rc::clone(map)) };
    }

    pub fn player_image(&self, autosave: &Autosave) -> Option<PlayerImage> {
        let side = autosave
            .setting(PICTURE_SIDE)
            .and_then(|side| side.parse().ok())
            .filter(|side| SIDES.contains(side));
        Some(PlayerImage {
            bitmap: Rc::clone(self.picture.value.as_ref()?),
            side: side.unwrap_or(DEFAULT_SIDE),
        })
    }

    pub fn keep_picture(picture: Option<&Bitmap>, autosave: &mut Autosave) {
        autosave.record_draft(PICTURE, picture.map(Bitmap::write).unwrap_or_default());
    }
}
