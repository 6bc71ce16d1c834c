//! What each finger, or the mouse, is doing on the canvas: a key, a drag, a pinch or a pan.

use super::knobs::handle_at;
use crate::{
    base::math::{Rect, Vec2},
    model::{
        figure::{Camera, Drawing, GameKey, Handle, Lens},
        lesson::Input,
        param::{Edit, Params},
    },
    ui::kit::{painter::FigurePainter, touch::Contact},
};
use egui::Pos2;

enum Job {
    Key,
    Drag {
        handle: Box<Handle>,
        /// From the finger to the handle, so that it does not leap when caught off centre.
        offset: Vec2,
    },
    /// Moves the view.
    Free,
}

struct Hold {
    contact: Contact,
    before: Pos2,
    job: Job,
    figure_painter: FigurePainter,
    /// The cameras as they were at the press, and the one that it landed on.
    cameras: Vec<Camera>,
    stage: usize,
}

impl Hold {
    fn handle(&self) -> Option<&Handle> {
        if let Job::Drag { handle, .. } = &self.job { Some(handle) } else { None }
    }

    fn path(&self) -> [Vec2; 2] {
        [self.before, self.contact.at].map(|point| self.figure_painter.to_canvas(point))
    }
}

#[derive(Default)]
pub struct Gestures {
    holds: Vec<Hold>,
    pub lenses: Vec<Lens>,
    /// One finger on nothing belongs to whatever follows the pointer.
    is_followed: bool,
    /// How far a finger with nothing else to do has moved down in this frame.
    pub swipe: f32,
}

pub fn stage_at(cameras: &[Camera], point: Vec2) -> usize {
    cameras.iter().rposition(|camera| camera.area.contains(point)).unwrap_or(0)
}

impl Gestures {
    /// Gives a new contact its job, and returns the game's key that it presses.
    pub fn begin(
        &mut self,
        contact: Contact,
        drawing: &Drawing,
        figure_painter: FigurePainter,
    ) -> Option<GameKey> {
        let at = figure_painter.to_canvas(contact.origin);
        let key = key_at(drawing, at);
        let is_taken = |handle: &Handle| self.dragged().any(|other| other.name == handle.name);
        let is_pinching = self.holds.iter().any(|hold| matches!(hold.job, Job::Free));
        let fetched = drawing
            .handles
            .iter()
            .find(|handle| handle.goes_to_a_tap && handle.camera.area.contains(at));
        let job = match handle_at(drawing, figure_painter, contact.origin).or(fetched) {
            _ if key.is_some() => Job::Key,
            Some(handle) if !is_taken(handle) && !is_pinching => {
                let offset = if handle.goes_to_a_tap { Vec2::ZERO } else { handle.at - at };
                Job::Drag { handle: Box::new(handle.clone()), offset }
            }
            _ => Job::Free,
        };
        if let (Job::Free, [first]) = (&job, &mut self.holds[..])
            && first.handle().is_some()
            && first.contact.heading.is_none()
        {
            // The first finger of a pinch often lands on a shape.
            first.job = Job::Free;
        }
        let (cameras, stage) = (drawing.cameras.clone(), stage_at(&drawing.cameras, at));
        self.holds.push(Hold {
            contact,
            before: contact.origin,
            job,
            figure_painter,
            cameras,
            stage,
        });
        self.is_followed = drawing.follow.is_some();
        key.or(drawing.tap)
    }

    /// Moves with the contacts, and returns what the drags ask for.
    pub fn follow(&mut self, contacts: &[Contact], params: &Params) -> Vec<Edit> {
        // A key may have just turned the page, or revealed an answer, under a finger.
        let is_there = |handle: &Handle| handle.bind.keys().into_iter().all(|key| params.has(key));
        self.holds.retain(|hold| hold.handle().is_none_or(is_there));
        let mut edits = Vec::new();
        for hold in &mut self.holds {
            let now = contacts.iter().find(|contact| contact.id == hold.contact.id);
            hold.contact = now.copied().unwrap_or_else(|| hold.contact.lifted());
            if let Job::Drag { handle, offset } = &hold.job
                && (hold.contact.heading.is_some()
                    || (handle.goes_to_a_tap && !hold.contact.is_down))
            {
                edits.extend(handle.edits(hold.path()[1] + *offset, params));
            }
        }
        self.move_view();
        self.holds.retain_mut(|hold| {
            hold.before = hold.contact.at;
            hold.contact.is_down
        });
        edits
    }

    fn move_view(&mut self) {
        self.swipe = 0.0;
        let mut free = self.holds.iter().filter(|hold| matches!(hold.job, Job::Free));
        let Some(first) = free.next() else { return };
        let Some(&Camera { area, .. }) = first.cameras.get(first.stage) else { return };
        let [from, to] = first.path();
        if let Some([other_from, other_to]) = free.next().map(Hold::path) {
            let factor = (other_to - to).length().max(1.0) / (other_from - from).length().max(1.0);
            self.zoom(
                first.stage,
                area,
                factor,
                [from.lerp(other_from, 0.5), to.lerp(other_to, 0.5)],
            );
        } else if !self.is_followed && self.is_zoomed() {
            self.zoom(first.stage, area, 1.0, [from, to]);
        } else if !self.is_followed && first.contact.is_finger() && self.holds.len() == 1 {
            self.swipe = first.contact.at.y - first.before.y;
        }
    }

    pub fn zoom(&mut self, stage: usize, area: Rect, factor: f64, [from, to]: [Vec2; 2]) {
        self.lenses.resize(self.lenses.len().max(stage + 1), Lens::NONE);
        self.lenses[stage] = self.lenses[stage].moved(area, factor, from, to);
    }

    pub fn release(&mut self) {
        self.holds.retain(|hold| hold.handle().is_none());
    }

    pub fn is_zoomed(&self) -> bool {
        self.lenses.iter().any(|lens| *lens != Lens::NONE)
    }

    pub fn dragged(&self) -> impl Iterator<Item = &Handle> {
        self.holds.iter().filter_map(Hold::handle)
    }

    /// Whether the pointer is free to light things and to be followed.
    pub fn is_only_pointing(&self) -> bool {
        match &self.holds[..] {
            [] => true,
            [hold] => {
                !matches!(hold.job, Job::Key)
                    && (hold.handle().is_none() || hold.contact.heading.is_none())
            }
            _ => false,
        }
    }

    pub fn is_idle(&self) -> bool {
        self.holds.is_empty()
    }

    /// The cameras to use again, so that the world holds still under a drag.
    pub fn held_cameras(&self) -> Vec<Camera> {
        let drag = self.holds.iter().find(|hold| hold.handle().is_some());
        drag.map(|hold| hold.cameras.clone()).unwrap_or_default()
    }

    /// A thumb may slide from one key to the other.
    pub fn held_keys(&self, drawing: &Drawing) -> Input {
        let down =
            self.holds.iter().filter(|hold| matches!(hold.job, Job::Key) && hold.contact.is_down);
        let keys = down.filter_map(|hold| key_at(drawing, hold.path()[1]));
        keys.filter(|key| *key != GameKey::Jump).fold(Input::default(), Input::with)
    }
}

/// A little beyond the button counts too.
fn key_at(drawing: &Drawing, point: Vec2) -> Option<GameKey> {
    let away = |rect: Rect| (rect.nearest(point) - point).length();
    let near = drawing.buttons.iter().filter(|button| away(button.rect) < 10.0);
    near.min_by(|a, b| away(a.rect).total_cmp(&away(b.rect))).map(|button| button.action)
}
