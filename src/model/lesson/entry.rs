//! A lesson's entry in the registry, through which the rest of the app starts it.

use super::{DemoInput, Frame, Info, Lesson, Setup, context::AnyViews};
use crate::{
    base::{quantity::Values, text::Lang},
    model::{
        param::{Edit, Params},
        tilemap::TileMap,
    },
};
use std::{borrow::Cow, fmt, rc::Rc};

/// A lesson as the registry lists it.
pub struct LessonEntry {
    pub info: &'static Info,
    start: fn(&Setup) -> Frame,
    pub views: &'static dyn AnyViews,
    pub demo: fn(u32) -> DemoInput,
}

impl PartialEq for LessonEntry {
    fn eq(&self, other: &Self) -> bool {
        self.info.id == other.info.id
    }
}

impl fmt::Debug for LessonEntry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.info.id)
    }
}

impl LessonEntry {
    pub const fn of<L: Lesson>() -> Self {
        Self { info: L::INFO, start: Frame::start::<L>, views: &L::VIEWS, demo: L::demo }
    }

    /// Starts from the defaults, then applies a page's `scene` and what the user has `chosen`. On
    /// the user's own map the player starts at its `P`, unless they chose otherwise, and never in a
    /// wall.
    pub fn setup(&self, scene: &[Edit], chosen: &[Edit], map: Option<Rc<TileMap>>) -> Setup {
        let mut params = Params::defaults(self.info.params);
        scene.iter().chain(chosen).for_each(|edit| params.apply(*edit));
        let warning =
            map.as_ref().zip(self.info.map_support.as_ref()).and_then(|(map, map_support)| {
                if let Some(cell) = map.start() {
                    map_support.set_start(map_support.standing_in(cell, &params), &mut params);
                }
                for edit in chosen {
                    params.apply(*edit);
                }
                let was_chosen = chosen.iter().any(|edit| {
                    [map_support.start.0.key(), map_support.start.1.key()].contains(&edit.key())
                });
                map_support.move_start_to_free_ground(map, &mut params, was_chosen)
            });
        Setup { params, map, warning }
    }

    pub fn start(&self, setup: &Setup) -> Frame {
        (self.start)(setup)
    }

    /// The values of the default frame 0, which include every name that the lesson has.
    pub fn vocabulary(&self) -> Values {
        self.start(&self.setup(&[], &[], None)).values(Lang::En)
    }

    pub fn text(&self, lang: Lang, id: &str) -> Cow<'static, str> {
        self.info.content.messages.text(lang, id)
    }
}
