//! Finds the way from the coordinates of a calculation to the screen.
//!
//! Both bodies of a finding are in the same coordinates, so one that lands on its own picture places
//! the other too. That is what lets a hit box show where it really is, beside its picture.

use super::{Finding, Thing, ThingId, scene::Scene, sides::Side};
use crate::{
    base::math::{Rect, Vec2, vec2},
    studio::trace::{Line, Terms, View},
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// A guess at a view must fit better than the plain one by this many pixels.
const GUESS_PENALTY: f64 = 6.0;
/// Positions in a grid are all about here, so a point here matches a picture only by chance.
const NEAR_ORIGIN: f64 = 32.0;

/// A box or a point that took part in a calculation, and the terms of its x and its y.
#[derive(Clone)]
pub struct Body {
    pub rect: Rect,
    pub terms: [Terms; 2],
}

impl Body {
    pub fn at(x: &Side, y: &Side) -> Self {
        Self {
            rect: Rect::at(vec2(x.value, y.value), Vec2::ZERO),
            terms: [x.terms.clone(), y.terms.clone()],
        }
    }

    fn is_point(&self) -> bool {
        self.rect.size() == Vec2::ZERO
    }
}

/// Where two bodies are on the screen.
#[derive(Clone, Copy, Default)]
pub struct Placed {
    pub view: Option<View>,
    /// The index of the thing that each was drawn as.
    pub things: [Option<usize>; 2],
    /// Whether one was drawn at a multiple of its position, as a square of a grid is.
    pub is_scaled: bool,
}

impl Thing {
    /// How far it may be from where a calculation had it, since it moves between the two.
    pub(super) fn slack(&self) -> f64 {
        3.0 + self.motion.length().min(60.0) * self.view.zoom
    }

    /// Roughly so. A point or an edge has no size to tell by.
    fn is_as_large_as(&self, rect: Rect) -> bool {
        let ratios = [rect.width() / self.bounds.width(), rect.height() / self.bounds.height()];
        ratios.iter().all(|ratio| *ratio == 0.0 || (0.6..=1.7).contains(ratio))
    }
}

impl Scene<'_> {
    /// The thing that was drawn from a body's own numbers, and whether that was at another scale.
    pub fn thing_of(&self, body: &Body) -> Option<(usize, bool)> {
        let mut found = SmallVec::<[(usize, [bool; 2], bool); 8]>::new();
        for (axis, terms) in body.terms.iter().enumerate() {
            for term in terms {
                for &(index, factor) in self.drawn_with(term.id) {
                    let at =
                        found.iter().position(|(each, ..)| *each == index).unwrap_or_else(|| {
                            found.push((index, [false; 2], false));
                            found.len() - 1
                        });
                    found[at].1[axis] = true;
                    // Something that is also multiplied by a size, such as a speed, says nothing.
                    found[at].2 |= (factor - term.factor).abs() < 1e-9;
                }
            }
        }
        // A character's parts, its health bar and both halves of a pipe all come from the same numbers.
        let rank = |(index, axes, is_plain): &(usize, [bool; 2], bool)| {
            let Thing { bounds, view, .. } = self.things[*index];
            let rect = view.rect(body.rect);
            let unlikeness = if body.is_point() {
                10.0 * (bounds.nearest(rect.min) - rect.min).length() - bounds.size().length()
            } else {
                (bounds.min - rect.min).length() + (bounds.max - rect.max).length()
            };
            (*axes == [true; 2], *is_plain, -unlikeness)
        };
        found.retain(|(index, ..)| !self.is_background(self.things[*index].bounds));
        let best = found
            .iter()
            .max_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal))?;
        Some((best.0, !best.2))
    }

    /// How far a body is from a thing, or `None` if it does not even touch it.
    fn misfit(&self, body: &Body, view: View, index: usize) -> Option<f64> {
        let (rect, thing) = (view.rect(body.rect), &self.things[index]);
        let distance = (rect.centre() - thing.bounds.centre()).length();
        let distance = if body.is_point() {
            distance.min((rect.min - thing.bounds.min).length())
        } else {
            distance
        };
        rect.expanded(0.5)
            .overlaps(thing.bounds.expanded(thing.slack()))
            .then(|| (distance - thing.slack()).max(0.0))
    }

    /// All that the drawing of a thing added to the position that it shares with a body.
    fn added_by_drawing(&self, body: &Body, index: usize) -> Option<Vec2> {
        let (anchor, scroll) = (self.drawn[index].anchor?, self.scroll_of(index, &body.terms));
        let [x, y] = [0, 1].map(|axis| {
            let is_shared = |id| self.drawn_with(id).iter().any(|(each, _)| *each == index);
            let own = body.terms[axis].iter().find(|term| is_shared(term.id))?;
            Some(self.numbers.value(anchor[axis]) - own.factor * self.numbers.value(own.id))
        });
        Some(vec2(x.unwrap_or(scroll.x), y.unwrap_or(scroll.y)))
    }

    /// The view that the numbers behind the bodies' own pictures give.
    fn view_by_numbers(&self, bodies: &[Body], things: [Option<usize>; 2]) -> Option<View> {
        let linked = || bodies.iter().zip(things).filter_map(|(body, index)| Some((body, index?)));
        let misfits = |view| linked().map(move |(body, index)| self.misfit(body, view, index));
        let cost = |view| misfits(view).map(|each| each.unwrap_or(1e4)).sum::<f64>();
        let plain = |(body, index): (&Body, usize)| {
            let scroll = self.scroll_of(index, &body.terms);
            let view = self.drawn[index].view.after(scroll);
            // Where a thing is drawn at its very position, the view is sure though nothing lands.
            let is_likely = misfits(view).any(|each| each.is_some())
                || bodies.iter().all(|body| self.is_within_a_thing(body, view))
                || self.added_by_drawing(body, index) == Some(scroll);
            is_likely.then(|| (cost(view), view))
        };
        let plain = linked().filter_map(plain).min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((_, view)) =
            plain.filter(|(cost, _)| *cost <= GUESS_PENALTY || bodies.len() == 1)
        {
            return Some(view);
        }
        // The drawing may add a margin too, and perhaps go from a centre to a corner.
        let guesses = |(body, index): (&Body, usize)| {
            let (drawn, added) = (&self.drawn[index], self.added_by_drawing(body, index));
            let half = drawn.bounds.size() / (2.0 * drawn.view.zoom);
            added
                .into_iter()
                .flat_map(move |added| [added, added + half])
                .map(|added| drawn.view.after(added))
        };
        // By such a guess a body always lands, even on its health bar. So it is believed only under
        // a camera, or if the other body leads to the same and each has the size of its picture.
        let has_camera = linked().any(|(_, index)| self.cameras[index].iter().any(Option::is_some));
        let is_shared = |view: &View| {
            let agrees =
                |each| guesses(each).any(|other| (other.shift - view.shift).length() <= 1.0);
            let is_alike = |(body, index): &(&Body, usize)| {
                self.things[*index].is_as_large_as(view.rect(body.rect))
            };
            has_camera
                || linked().filter(is_alike).filter(|each| agrees(*each)).count() == bodies.len()
        };
        let guessed = linked()
            .flat_map(guesses)
            .filter(|view| is_shared(view) && misfits(*view).all(|each| each.is_some()));
        let all = plain.into_iter().chain(guessed.map(|view| (cost(view) + GUESS_PENALTY, view)));
        all.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, view)| view)
    }

    /// A thing that is just where a body is, though no number ties the two.
    pub fn thing_at(&self, body: &Body, view: View) -> Option<usize> {
        let rect = view.rect(body.rect);
        let distance = |index: usize| {
            let thing = self.things.get(index).filter(|thing| thing.view == view)?;
            let mut distance = (rect.centre() - thing.bounds.centre()).length();
            if rect.width() * rect.height() == 0.0 {
                distance = distance.min((rect.min - thing.bounds.min).length());
            }
            (thing.is_as_large_as(rect) && distance <= thing.slack()).then_some((distance, index))
        };
        let near = self.things_near(rect.centre()).filter(|_| body.rect.max.length() > NEAR_ORIGIN);
        near.filter_map(distance).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| index)
    }

    /// Whether a box is inside some picture, as a hit box with a margin cut off is.
    fn is_within_a_thing(&self, body: &Body, view: View) -> bool {
        let rect = view.rect(body.rect);
        let holds = |thing: &Thing| {
            let bounds = thing.bounds.expanded(thing.slack());
            thing.view == view && bounds.contains(rect.min) && bounds.contains(rect.max)
        };
        !body.is_point() && self.things_near(rect.centre()).any(|index| holds(&self.things[index]))
    }

    fn view_by_place(&self, bodies: &[Body]) -> Option<View> {
        let is_pointer = |body: &Body, view: View| {
            body.is_point() && Some(view.point(body.rect.min)) == self.pointer
        };
        let count = |view: View| {
            bodies
                .iter()
                .filter(|body| is_pointer(body, view) || self.thing_at(body, view).is_some())
                .count()
        };
        let counted = self.views().iter().rev().map(|view| (count(*view), *view));
        counted
            .filter(|(count, _)| *count > 0)
            .max_by_key(|(count, _)| *count)
            .map(|(_, view)| view)
    }

    /// Places one body or two.
    pub fn place(&self, bodies: &[Body]) -> Placed {
        let linked = [0, 1].map(|at| {
            let body = bodies.get(at)?;
            let (index, is_scaled) = self.thing_of(body)?;
            // The middle of two edges has only half of each, and yet is where the thing is.
            let is_there = || self.thing_at(body, self.things[index].view) == Some(index);
            Some((index, is_scaled && !is_there()))
        });
        let mut things =
            linked.map(|link| link.filter(|(_, is_scaled)| !is_scaled).map(|(index, _)| index));
        if things == [None; 2] && linked != [None; 2] {
            return Placed { is_scaled: true, ..Placed::default() };
        }
        let view = self.view_by_numbers(bodies, things).or_else(|| self.view_by_place(bodies));
        for (thing, body) in things.iter_mut().zip(bodies).filter(|(thing, _)| thing.is_none()) {
            *thing = view.and_then(|view| self.thing_at(body, view));
        }
        Placed { view, things, is_scaled: false }
    }

    pub fn ids(&self, placed: Placed) -> [Option<ThingId>; 2] {
        placed.things.map(|index| Some(self.things[index?].id))
    }

    /// Makes two bodies of two x and two y, by pairing those that belong together.
    pub fn pair_up(
        &self,
        xs: [&Side; 2],
        ys: [&Side; 2],
        make: impl Fn(usize, usize) -> Body,
    ) -> ([Body; 2], bool) {
        let both =
            |is_crossed: bool| [0, 1].map(|index| make(index, index ^ usize::from(is_crossed)));
        let matches = |is_crossed| {
            let bodies = both(is_crossed);
            let count = |view: &View| {
                bodies.iter().filter(|body| self.thing_at(body, *view).is_some()).count()
            };
            self.views().iter().map(count).max()
        };
        let is_crossed = self.is_crossed(xs, ys).unwrap_or_else(|| matches(true) > matches(false));
        (both(is_crossed), is_crossed)
    }
}

/// A finding about things that were not drawn, such as those off the screen, takes the view on which
/// all others of its line agree.
pub fn share_views(findings: &mut [Finding]) {
    let mut views = FxHashMap::<Line, Option<View>>::default();
    for (line, view) in
        findings.iter().filter_map(|finding| Some((finding.origin.line, finding.view?)))
    {
        views.entry(line).or_insert(Some(view)).take_if(|known| *known != view);
    }
    for finding in findings {
        finding.view = finding.view.or_else(|| *views.get(&finding.origin.line)?);
    }
}
