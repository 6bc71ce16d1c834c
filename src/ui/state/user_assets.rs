//! The student's own map and picture, as they are saved among the works.

use super::autosave::Autosave;
use crate::{
    base::picture::Bitmap,
    learn::progress::{Content, Kind, Slot},
    model::{figure::PlayerImage, tilemap::TileMap},
    platform::PictureDecoder,
    share::link_code,
};
use std::{ops::RangeInclusive, rc::Rc};

pub const PICTURE_SIDE: &str = "picture-side";
pub const SIDES: RangeInclusive<f64> = 20.0..=300.0;
const DEFAULT_SIDE: f64 = 100.0;
/// A longer map is saved as a code, which is far smaller.
const MAX_PLAIN_MAP_BYTES: usize = 20_000;

/// A work that is read again only when it has changed, here or in another window.
struct Cached<T> {
    content: Option<Content>,
    value: Option<Rc<T>>,
}

impl<T> Default for Cached<T> {
    fn default() -> Self {
        Self { content: None, value: None }
    }
}

impl<T> Cached<T> {
    fn refresh(&mut self, kind: Kind, autosave: &Autosave, read: fn(&str) -> Option<T>) {
        let content = autosave.works().content(&Slot::of(kind));
        if std::mem::replace(&mut self.content, content.cloned()).as_ref() != content {
            self.value = content.and_then(|text| read(text)).map(Rc::new);
        }
    }
}

pub fn read_map(saved: &str) -> Option<TileMap> {
    let text =
        if saved.starts_with("UGOKI") { link_code::unpack(saved)?.ok()? } else { saved.to_owned() };
    TileMap::read(&text).ok().map(|read| read.map)
}

/// The student's map and picture, decoded from the works that are in use.
#[derive(Default)]
pub struct UserAssets {
    map: Cached<TileMap>,
    picture: Cached<Bitmap>,
    pub decoder: PictureDecoder,
    /// The name of the file that is being decoded.
    pub decoding: String,
}

impl UserAssets {
    /// Decodes whichever work has changed since the last call.
    pub fn refresh(&mut self, autosave: &Autosave) {
        self.map.refresh(Kind::Map, autosave, read_map);
        self.picture.refresh(Kind::Picture, autosave, Bitmap::read);
    }

    pub fn map(&self) -> Option<&Rc<TileMap>> {
        self.map.value.as_ref()
    }

    /// What [`Self::map`] was read from.
    pub fn map_content(&self) -> Option<&Content> {
        self.map.content.as_ref()
    }

    /// Makes `map` the one in use. It is a new work, unless it is an edit of `before`.
    pub fn keep_map(
        &mut self,
        map: &Rc<TileMap>,
        before: Option<&Content>,
        autosave: &mut Autosave,
    ) {
        let text = map.write();
        let content = Content::from(if text.len() > MAX_PLAIN_MAP_BYTES {
            link_code::pack(&text)
        } else {
            text
        });
        autosave.write_work(&Slot::of(Kind::Map), before, content.clone());
        self.map = Cached { content: Some(content), value: Some(Rc::clone(map)) };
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

    /// The picture that was in use stays among the works.
    pub fn keep_picture(picture: &Bitmap, autosave: &mut Autosave) {
        autosave.write_work(&Slot::of(Kind::Picture), None, picture.write().into());
    }
}
