//! The map that is being edited: its undo, and its text, each following the other.

use crate::{
    base::text::Lang,
    model::tilemap::{MapWarning, ParsedMap, TileMap},
};
use std::{collections::VecDeque, rc::Rc};

const MAX_STEPS: usize = 200;
/// In all the steps of undo; the last step is always kept.
const MAX_TILES: usize = 24_000_000;
/// A larger map is too slow to lay out as text while it is painted.
pub const MAX_SHOWN: usize = 20_000;

pub struct MapDraft {
    pub map: Rc<TileMap>,
    past: VecDeque<Rc<TileMap>>,
    future: Vec<Rc<TileMap>>,
    /// As the student typed it, if that was the last change. Nothing if the map is too large.
    pub text: Option<String>,
    pub warnings: Vec<MapWarning>,
    /// Why the text is no map, in each language.
    pub problem: Option<[String; 2]>,
    pub is_unsaved: bool,
    /// It did not grow out of the map that is saved.
    pub is_another: bool,
}

impl MapDraft {
    pub fn new(map: Rc<TileMap>, is_another: bool) -> Self {
        let (past, future, warnings) = Default::default();
        let mut draft = Self {
            map,
            past,
            future,
            text: None,
            warnings,
            problem: None,
            is_unsaved: false,
            is_another,
        };
        draft.rewrite();
        draft.is_unsaved = false;
        draft
    }

    fn rewrite(&mut self) {
        self.text = (self.map.all().count() <= MAX_SHOWN).then(|| self.map.write());
        (self.warnings, self.problem, self.is_unsaved) = (Vec::new(), None, true);
    }

    /// Call before the changes that are undone together.
    pub fn remember(&mut self) {
        self.future.clear();
        self.past.push_back(Rc::clone(&self.map));
        let tiles =
            |past: &VecDeque<Rc<TileMap>>| past.iter().map(|map| map.all().count()).sum::<usize>();
        while self.past.len() > MAX_STEPS || (self.past.len() > 1 && tiles(&self.past) > MAX_TILES)
        {
            self.past.pop_front();
        }
    }

    /// Call after them, so that undo has no step that does nothing.
    pub fn settle(&mut self) {
        self.past.pop_back_if(|before| *before == self.map);
    }

    /// Drops the changes since [`Self::remember`].
    pub fn take_back(&mut self) {
        self.undo();
        self.future.clear();
    }

    pub fn change(&mut self, change: impl FnOnce(&mut TileMap)) {
        change(Rc::make_mut(&mut self.map));
        self.rewrite();
    }

    pub fn replace(&mut self, ParsedMap { map, warnings }: ParsedMap) {
        self.remember();
        self.map = Rc::new(map);
        self.rewrite();
        self.warnings = warnings;
    }

    /// The map follows the text, or stays as it was while that is no map.
    pub fn read_text(&mut self) {
        match TileMap::read(self.text.as_deref().unwrap_or_default()) {
            Ok(ParsedMap { map, warnings }) => {
                (self.map, self.warnings, self.problem, self.is_unsaved) =
                    (Rc::new(map), warnings, None, true);
                self.text.take_if(|_| self.map.all().count() > MAX_SHOWN);
            }
            Err(error) => self.problem = Some(Lang::ALL.map(|lang| error.message(lang))),
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(map) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.map, map));
            self.rewrite();
        }
    }

    pub fn redo(&mut self) {
        if let Some(map) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.map, map));
            self.rewrite();
        }
    }
}
