//! Finds one offset that is taken from many drawn positions.

use super::{
    Finding, Shape,
    scene::{Scene, Use},
};
use crate::{
    base::math::{Rect, Vec2, vec2},
    studio::trace::{Form, Id, Origin, Slot, Term, Terms, Trace, View},
};
use rustc_hash::FxHashMap;

/// The values that are remembered, beyond which they are all forgotten.
const MAX_REMEMBERED: usize = 10_000;
const MAX_CAMERAS: usize = 16;

/// What tells a camera from other shared numbers, over several frames.
#[derive(Default)]
pub struct Cameras {
    /// Where the cameras that have been found are kept.
    slots: Vec<Slot>,
    /// For each number that many positions share, its last value and whether that has ever changed.
    values: FxHashMap<Slot, (f64, bool)>,
    /// Where a whole scene, drawn on a surface or a canvas of its own, was last put, and how often
    /// that has changed by a little. One change may be only a new layout.
    scene_shift: Option<(Vec2, u32)>,
}

impl Cameras {
    /// The scene of a frame, with the camera's terms marked in it.
    pub fn scene<'a>(&mut self, trace: &'a Trace, window: Vec2) -> Scene<'a> {
        let mut scene = Scene::new(trace, window, &self.slots);
        let cameras = self.moving_offsets(&scene);
        let camera_in =
            |terms: &Terms| terms.iter().find(|term| cameras.contains(&term.id)).copied();
        let known = self.slots.len();
        for camera in scene.terms.iter().flatten().filter_map(camera_in) {
            let slot = trace.numbers.named(camera.id).map(|named| named.slot);
            self.slots.extend(
                slot.filter(|slot| self.slots.len() < MAX_CAMERAS && !self.slots.contains(slot)),
            );
        }
        if self.slots.len() > known {
            scene = Scene::new(trace, window, &self.slots);
        }
        scene.cameras = scene.terms.iter().map(|both| both.each_ref().map(camera_in)).collect();
        scene
    }

    pub fn find(&mut self, scene: &Scene) -> Option<Finding> {
        of_terms(scene).or_else(|| self.of_scene(scene))
    }

    fn moving_offsets(&mut self, scene: &Scene) -> Vec<Id> {
        let shared = scene.uses.iter().filter_map(|(id, used)| {
            let named = scene.numbers.named(*id).filter(|_| scene.drawn_axis(*id).is_some())?;
            let is_named = named.label.as_ref().is_some_and(|label| label.is_camera);
            (used.drawn.len() >= 2 || is_named).then_some((*id, used, named.slot, is_named))
        });
        let shared: Vec<_> = shared.collect();
        // A loop's variable has several values in one frame. A camera has at most an old and a new one.
        let mut counts = FxHashMap::<Slot, (usize, f64)>::default();
        for (id, _, slot, _) in shared
            .iter()
            .filter(|(id, ..)| scene.numbers.named(*id).is_some_and(|named| named.old.is_none()))
        {
            *counts.entry(*slot).or_default() =
                (counts.get(slot).map_or(1, |(count, _)| count + 1), scene.numbers.value(*id));
        }
        if self.values.len() > MAX_REMEMBERED {
            self.values.clear();
        }
        for (slot, (_, value)) in &counts {
            let (last, has_changed) = self.values.entry(*slot).or_insert((*value, false));
            (*last, *has_changed) = (*value, *has_changed || last != value);
        }
        let is_camera = |&(id, used, slot, is_named): &(Id, &Use, Slot, bool)| {
            let bounds = || used.drawn.iter().map(|(index, _)| scene.drawn[*index].bounds);
            let whole = bounds().reduce(Rect::union).unwrap_or_default();
            let is_spread = used.drawn.len() >= 3
                && (whole.width() > scene.window.x / 3.0 || whole.height() > scene.window.y / 3.0);
            let is_taken = used.drawn.iter().any(|(_, factor)| *factor == -1.0);
            let is_added_to_most = used.drawn.iter().filter(|(_, factor)| *factor == 1.0).count()
                * 5
                >= scene.drawn.len() * 4;
            let is_backdrop = bounds().all(|bounds| scene.is_background(bounds));
            let has_moved = scene.numbers.named(id).is_some_and(|named| {
                named.old.is_some_and(|old| scene.numbers.value(old) != scene.numbers.value(id))
            });
            let changes = (has_moved
                || self.values.get(&slot).is_some_and(|(_, has_changed)| *has_changed))
                && counts.get(&slot).is_none_or(|(count, _)| *count == 1);
            is_named || changes && (is_backdrop || is_spread && (is_taken || is_added_to_most))
        };
        shared.iter().filter(|each| is_camera(each)).map(|(id, ..)| *id).collect()
    }

    fn of_scene(&mut self, scene: &Scene) -> Option<Finding> {
        let shifted: Vec<_> =
            scene.drawn.iter().filter(|drawn| drawn.view.shift != Vec2::ZERO).collect();
        let first = shifted.first().filter(|_| shifted.len() >= 3)?;
        let (last, changes) = self.scene_shift.get_or_insert((first.view.shift, 0));
        let change = (std::mem::replace(last, first.view.shift) - first.view.shift).length();
        *changes = if change > 100.0 { 0 } else { changes.saturating_add(u32::from(change > 0.0)) };
        // The surface itself is drawn just before what it brings along.
        let holder = scene
            .drawn
            .iter()
            .take_while(|drawn| drawn.view.shift == Vec2::ZERO)
            .last()
            .unwrap_or(first);
        let shape = Shape::Scroll {
            offset: -first.view.shift,
            count: shifted.len(),
            example: example(scene, shifted.iter().map(|drawn| drawn.bounds.centre())),
        };
        (*changes >= 2).then_some(Finding {
            origin: holder.origin,
            shape,
            view: Some(View::PLAIN),
            things: [None; 2],
        })
    }
}

/// Of the centres of things, the one nearest the middle of the window.
fn example(scene: &Scene, centres: impl Iterator<Item = Vec2>) -> Vec2 {
    let distance = |centre: &Vec2| (*centre - scene.window / 2.0).length();
    centres.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_default()
}

fn of_terms(scene: &Scene) -> Option<Finding> {
    // A distant layer moves by a part of the offset, and so does not show it.
    let is_whole = |term: &Term| term.factor.abs() == 1.0;
    let scrolled: Vec<_> = (0..scene.drawn.len())
        .filter(|index| scene.cameras[*index].iter().flatten().any(is_whole))
        .collect();
    let is_ahead = |index: &&usize| !scene.is_background(scene.drawn[**index].bounds);
    let index =
        *scrolled.iter().find(is_ahead).or(scrolled.first()).filter(|_| scrolled.len() >= 2)?;
    let scroll = scene.scroll_of(index, &Default::default());
    let origin = line_of_subtraction(scene, index).unwrap_or(scene.drawn[index].origin);
    let example = example(scene, scrolled.iter().map(|index| scene.drawn[*index].bounds.centre()));
    let shape = Shape::Scroll {
        offset: vec2(0.0 - scroll.x, 0.0 - scroll.y),
        count: scrolled.len(),
        example,
    };
    Some(Finding { origin, shape, view: Some(View::PLAIN), things: [None; 2] })
}

/// Where the camera went into a drawn position.
fn line_of_subtraction(scene: &Scene, index: usize) -> Option<Origin> {
    let (numbers, axis) = (scene.numbers, scene.cameras[index].iter().position(Option::is_some)?);
    let camera = scene.cameras[index][axis]?.id;
    let is_camera = |id| {
        numbers.terms(id).iter().any(|term| term.id == camera)
            && numbers.value(id).abs() == numbers.value(camera).abs()
    };
    let has_camera = |id| matches!(*numbers.form(id), Form::Add(a, b) | Form::Subtract(a, b) if is_camera(a) || is_camera(b));
    Some(numbers.origin(numbers.find(scene.drawn[index].anchor?[axis], has_camera)?))
}
