//! The map that is being edited, with its undo history and a text form that is kept in step with
//! it.

use crate::{
    base::{text::Lang, undo::UndoStack},
    learn::progress::Content,
    model::tilemap::{LayerChoice, MAX_SIDE, MapError, MapWarning, ParsedMap, TileMap},
};
use std::rc::Rc;

const MAX_UNDO_STEPS: usize = 200;
/// The most tiles that all the steps of undo may hold together.
const MAX_UNDO_TILES: usize = 24_000_000;
/// A larger map is not shown as text, which would be too slow to lay out during painting.
pub const MAX_TILES_AS_TEXT: usize = 20_000;

/// Why the student's typing did not change the map.
pub enum DraftError {
    Text(MapError),
    /// The size that was typed is not allowed.
    Size,
}

impl DraftError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Text(error) => error.message(lang),
            Self::Size => lang.format("map-bad-size", &[("limit", &MAX_SIDE.to_string())]),
        }
    }
}

/// The map in the editor, with its undo and its text.
pub struct MapDraft {
    pub map: Rc<TileMap>,
    /// Counts the other maps that have been opened, so that undo knows when it goes back to one.
    opened: u32,
    undo: UndoStack<(Rc<TileMap>, u32)>,
    /// The text as the student typed it, if typing was the last change. `None` if the map is too large to show.
    pub text: Option<String>,
    pub warnings: Vec<MapWarning>,
    /// The layers of the Tiled file that the map came from, until the map is changed.
    pub layers: Option<LayerChoice>,
    pub error: Option<DraftError>,
    pub is_unsaved: bool,
    /// The work that the map is an edit of. With `None`, saving it adds a new one.
    pub saved: Option<Content>,
}

impl MapDraft {
    pub fn new(map: Rc<TileMap>, saved: Option<Content>) -> Self {
        let tiles = |(map, _): &(Rc<TileMap>, u32)| map.all().count();
        Self {
            text: text_of(&map),
            map,
            undo: UndoStack::new(MAX_UNDO_STEPS).with_max_size(MAX_UNDO_TILES, tiles),
            warnings: Vec::new(),
            layers: None,
            error: None,
            is_unsaved: false,
            saved,
            opened: 0,
        }
    }

    fn set_map(&mut self, map: Rc<TileMap>) {
        self.map = map;
        self.rewrite_text();
    }

    fn state(&self) -> (Rc<TileMap>, u32) {
        (Rc::clone(&self.map), self.opened)
    }

    fn return_to(&mut self, (map, opened): (Rc<TileMap>, u32)) {
        if std::mem::replace(&mut self.opened, opened) != opened {
            self.saved = None;
        }
        self.set_map(map);
    }

    /// From here on, changes are to another map than the saved one.
    pub fn begin_other_map(&mut self) {
        self.opened += 1;
        self.saved = None;
    }

    fn rewrite_text(&mut self) {
        self.text = text_of(&self.map);
        self.warnings.clear();
        self.layers = None;
        self.error = None;
        self.is_unsaved = true;
    }

    /// Call before the changes that are undone together.
    pub fn begin_edit(&mut self) {
        self.undo.push(self.state());
    }

    /// Call after those changes, so that undo has no step that does nothing.
    pub fn end_edit(&mut self) {
        self.undo.pop_if(|(map, opened)| *map == self.map && *opened == self.opened);
    }

    /// Drops the changes since [`Self::begin_edit`].
    pub fn cancel_edit(&mut self) {
        if let Some(before) = self.undo.pop_if(|_| true) {
            self.return_to(before);
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut TileMap)) {
        change(Rc::make_mut(&mut self.map));
        self.rewrite_text();
    }

    pub fn replace(&mut self, ParsedMap { map, warnings, layers }: ParsedMap) {
        self.begin_edit();
        self.set_map(Rc::new(map));
        self.warnings = warnings;
        self.layers = layers;
    }

    /// Updates the map from the text. While the text is not a valid map, the map stays as it was.
    pub fn read_text(&mut self) {
        match TileMap::read(self.text.as_deref().unwrap_or_default()) {
            Ok(ParsedMap { map, warnings, layers }) => {
                self.map = Rc::new(map);
                self.warnings = warnings;
                self.layers = layers;
                self.error = None;
                self.is_unsaved = true;
                self.text.take_if(|_| self.map.all().count() > MAX_TILES_AS_TEXT);
            }
            Err(error) => self.error = Some(DraftError::Text(error)),
        }
    }

    pub fn can_undo(&self) -> bool {
        self.undo.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.undo.can_redo()
    }

    pub fn undo(&mut self) {
        if let Some(state) = self.undo.undo(self.state()) {
            self.return_to(state);
        }
    }

    pub fn redo(&mut self) {
        if let Some(state) = self.undo.redo(self.state()) {
            self.return_to(state);
        }
    }
}

fn text_of(map: &TileMap) -> Option<String> {
    (map.all().count() <= MAX_TILES_AS_TEXT).then(|| map.write())
}
