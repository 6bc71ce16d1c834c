//! A frame's trace, indexed by which numbers went into which drawn positions.

use super::Thing;
use crate::{
    base::math::{Rect, Vec2},
    studio::trace::{Axis, Drawn, Id, Numbers, Slot, Term, Terms, Trace, View},
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::{cell::OnceCell, rc::Rc};

/// A number that is in the position of more things than this is not one thing's own.
const MAX_PARTS: usize = 12;
/// The side of the squares by which things are looked up.
const CELL: f64 = 64.0;

/// Where a number went into drawn positions.
#[derive(Default)]
pub struct Use {
    /// `None` if it went into both, as a radius does.
    pub axis: Option<Axis>,
    /// The index of each drawn thing, and what the number was multiplied by there.
    pub drawn: SmallVec<[(usize, f64); 2]>,
}

pub struct Scene<'a> {
    pub trace: &'a Trace,
    pub numbers: &'a Numbers,
    pub window: Vec2,
    pub pointer: Option<Vec2>,
    /// Whether a key for down has been pressed.
    pub is_steered_down: bool,
    /// What this frame drew, and for each the terms of its x and its y.
    pub drawn: &'a [Drawn],
    pub terms: Vec<[Terms; 2]>,
    pub uses: FxHashMap<Id, Use>,
    /// For each, the terms of its x and its y that are a camera's.
    pub cameras: Vec<[Option<Term>; 2]>,
    /// One for each of `drawn`, or those of the last picture if this frame drew none.
    pub things: Rc<[Thing]>,
    cells: OnceCell<FxHashMap<[i32; 2], SmallVec<[u32; 4]>>>,
    views: OnceCell<Vec<View>>,
}

fn cell_of(point: Vec2) -> [i32; 2] {
    [point.x, point.y].map(|place| (place / CELL).floor().clamp(-1e6, 1e6) as i32)
}

impl<'a> Scene<'a> {
    /// A camera that follows the player is made of the player's position, which must not count as part
    /// of every other. So the numbers in `camera_slots` are not looked into.
    pub fn new(trace: &'a Trace, window: Vec2, camera_slots: &[Slot]) -> Self {
        let (numbers, drawn) = (&trace.numbers, trace.drawn.as_deref().unwrap_or_default());
        let terms_of = |drawn: &Drawn| {
            drawn
                .anchor
                .map(|ids| ids.map(|id| numbers.terms_down_to(id, camera_slots)))
                .unwrap_or_default()
        };
        let terms: Vec<[Terms; 2]> = drawn.iter().map(terms_of).collect();
        let mut uses = FxHashMap::<Id, Use>::default();
        uses.reserve(2 * drawn.len());
        for (index, both) in terms.iter().enumerate() {
            for (axis, terms) in Axis::BOTH.into_iter().zip(both) {
                for term in terms {
                    let used = uses
                        .entry(term.id)
                        .or_insert_with(|| Use { axis: Some(axis), ..Use::default() });
                    used.axis = used.axis.filter(|known| *known == axis);
                    used.drawn.push((index, term.factor));
                }
            }
        }
        let (cameras, things) = (vec![[None; 2]; drawn.len()], Rc::default());
        let (cells, views, pointer, is_steered_down) = Default::default();
        Self {
            trace,
            numbers,
            window,
            pointer,
            is_steered_down,
            drawn,
            terms,
            uses,
            cameras,
            things,
            cells,
            views,
        }
    }

    /// The axis on which a number was drawn, unless it is a size.
    pub fn drawn_axis(&self, id: Id) -> Option<Axis> {
        self.uses
            .get(&id)?
            .axis
            .filter(|_| self.numbers.named(id).is_some_and(|named| !named.is_size()))
    }

    /// The things whose own position a number is part of.
    pub fn drawn_with(&self, id: Id) -> &[(usize, f64)] {
        let used = self
            .uses
            .get(&id)
            .filter(|used| used.drawn.len() <= MAX_PARTS && self.drawn_axis(id).is_some());
        let is_camera = |(index, _): &(usize, f64)| {
            self.cameras[*index].iter().flatten().any(|term| term.id == id)
        };
        used.map(|used| &used.drawn[..])
            .filter(|drawn| !drawn.iter().any(is_camera))
            .unwrap_or_default()
    }

    /// What the camera adds to a drawn thing's position. A sum that has the camera in it already is
    /// on the screen, so the terms of `except` do not count.
    pub fn scroll_of(&self, index: usize, except: &[Terms; 2]) -> Vec2 {
        let [x, y] = [0, 1].map(|axis| {
            let camera = self.cameras[index][axis]
                .filter(|camera| except[axis].iter().all(|term| term.id != camera.id));
            camera.map_or(0.0, |term| term.factor * self.numbers.value(term.id))
        });
        Vec2 { x, y }
    }

    pub fn is_background(&self, bounds: Rect) -> bool {
        bounds.width() >= 0.75 * self.window.x && bounds.height() >= 0.75 * self.window.y
    }

    /// The things whose centre or top left corner may be near a point of the screen.
    pub fn things_near(&self, point: Vec2) -> impl Iterator<Item = usize> {
        let cells = self.cells.get_or_init(|| {
            let mut cells = FxHashMap::<_, SmallVec<_>>::default();
            for (index, thing) in self
                .things
                .iter()
                .enumerate()
                .filter(|(_, thing)| !self.is_background(thing.bounds))
            {
                let [centre, corner] = [thing.bounds.centre(), thing.bounds.min].map(cell_of);
                for cell in [centre].into_iter().chain((corner != centre).then_some(corner)) {
                    cells.entry(cell).or_default().push(index as u32);
                }
            }
            cells
        });
        let [x, y] = cell_of(point - Vec2::splat(CELL / 2.0));
        let around = [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]];
        around
            .into_iter()
            .filter_map(|cell| cells.get(&cell))
            .flat_map(|all| all.iter().take(64))
            .map(|index| *index as usize)
    }

    /// The first few different views that things were drawn through.
    pub fn views(&self) -> &[View] {
        self.views.get_or_init(|| {
            let mut views = Vec::new();
            for thing in self.things.iter() {
                views.extend(
                    (views.len() < 4 && !views.contains(&thing.view)).then_some(thing.view),
                );
            }
            views.extend(views.is_empty().then_some(View::PLAIN));
            // A view that scrolls is the less likely to fit by chance, so it is tried first.
            views.sort_by_key(|view| *view == View::PLAIN);
            views
        })
    }
}
