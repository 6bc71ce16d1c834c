//! What each finger, or the mouse, is doing on the canvas: a key, a drag, a pinch or a pan.

use super::handles::handle_at;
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

/// What a contact does, which depends on where it was pressed.
enum GestureKind {
    /// The contact holds one of the game's on-screen keys.
    Key,
    /// The contact drags a handle.
    Drag {
        handle: Box<Handle>,
        /// The offset from the contact to the handle, so that a handle grabbed off centre does not
        /// jump.
        offset: Vec2,
    },
    /// The contact pans or pinches the view, or scrolls the screen.
    MoveView,
}

/// One contact on the canvas, from its press to its release.
struct Gesture {
    contact: Contact,
    /// The contact's position in the previous frame.
    previous: Pos2,
    kind: GestureKind,
    figure_painter: FigurePainter,
    /// The cameras as they were at the press.
    cameras: Vec<Camera>,
    /// The index of the camera that the press landed on.
    camera_index: usize,
}

impl Gesture {
    fn handle(&self) -> Option<&Handle> {
        if let GestureKind::Drag { handle, .. } = &self.kind { Some(handle) } else { None }
    }

    /// Returns the contact's previous and current positions on the canvas.
    fn movement(&self) -> [Vec2; 2] {
        [self.previous, self.contact.at].map(|point| self.figure_painter.to_canvas(point))
    }
}

/// The gestures in progress on the canvas, and the zoom that gestures have set.
#[derive(Default)]
pub struct Gestures {
    active: Vec<Gesture>,
    pub lenses: Vec<Lens>,
    /// Whether something in the figure follows the pointer. If so, one finger does not pan or
    /// scroll.
    has_follower: bool,
    /// How far a lone finger that drags nothing has moved down in this frame.
    pub swipe: f32,
}

/// Returns the index of the topmost camera whose area contains `point`, or 0 if none does.
pub fn camera_index_at(cameras: &[Camera], point: Vec2) -> usize {
    cameras.iter().rposition(|camera| camera.area.contains(point)).unwrap_or(0)
}

impl Gestures {
    /// Starts a gesture for a new contact, and returns the game's key that it presses, if any.
    pub fn begin(
        &mut self,
        contact: Contact,
        drawing: &Drawing,
        figure_painter: FigurePainter,
    ) -> Option<GameKey> {
        let at = figure_painter.to_canvas(contact.origin);
        let key = key_at(drawing, at);
        let is_taken = |handle: &Handle| self.dragged().any(|other| other.name == handle.name);
        let is_pinching =
            self.active.iter().any(|gesture| matches!(gesture.kind, GestureKind::MoveView));
        let tap_handle = drawing
            .handles
            .iter()
            .find(|handle| handle.goes_to_a_tap && handle.camera.area.contains(at));
        let kind = match handle_at(drawing, figure_painter, contact.origin).or(tap_handle) {
            _ if key.is_some() => GestureKind::Key,
            Some(handle) if !is_taken(handle) && !is_pinching => {
                let offset = if handle.goes_to_a_tap { Vec2::ZERO } else { handle.at - at };
                GestureKind::Drag { handle: Box::new(handle.clone()), offset }
            }
            _ => GestureKind::MoveView,
        };
        if let (GestureKind::MoveView, [first]) = (&kind, &mut self.active[..])
            && first.handle().is_some()
            && first.contact.heading.is_none()
        {
            // The first finger of a pinch often lands on a handle, so it stops dragging.
            first.kind = GestureKind::MoveView;
        }
        let (cameras, camera_index) =
            (drawing.cameras.clone(), camera_index_at(&drawing.cameras, at));
        self.active.push(Gesture {
            contact,
            previous: contact.origin,
            kind,
            figure_painter,
            cameras,
            camera_index,
        });
        self.has_follower = drawing.follow.is_some();
        key.or(drawing.tap)
    }

    /// Moves each gesture to its contact's new position, and returns the edits that the drags make.
    pub fn update(&mut self, contacts: &[Contact], params: &Params) -> Vec<Edit> {
        // A key press may have just changed the step or revealed an answer, and so removed the
        // parameters of a handle that is being dragged.
        let is_bound = |handle: &Handle| handle.bind.keys().into_iter().all(|key| params.has(key));
        self.active.retain(|gesture| gesture.handle().is_none_or(is_bound));
        let mut edits = Vec::new();
        for gesture in &mut self.active {
            let now = contacts.iter().find(|contact| contact.id == gesture.contact.id);
            gesture.contact = now.copied().unwrap_or_else(|| gesture.contact.lifted());
            if let GestureKind::Drag { handle, offset } = &gesture.kind
                && (gesture.contact.heading.is_some()
                    || (handle.goes_to_a_tap && !gesture.contact.is_down))
            {
                edits.extend(handle.edits(gesture.movement()[1] + *offset, params));
            }
        }
        self.move_view();
        self.active.retain_mut(|gesture| {
            gesture.previous = gesture.contact.at;
            gesture.contact.is_down
        });
        edits
    }

    fn move_view(&mut self) {
        self.swipe = 0.0;
        let mut view_gestures =
            self.active.iter().filter(|gesture| matches!(gesture.kind, GestureKind::MoveView));
        let Some(first) = view_gestures.next() else { return };
        let Some(&Camera { area, .. }) = first.cameras.get(first.camera_index) else { return };
        let [from, to] = first.movement();
        if let Some([other_from, other_to]) = view_gestures.next().map(Gesture::movement) {
            let factor = (other_to - to).length().max(1.0) / (other_from - from).length().max(1.0);
            self.zoom(
                first.camera_index,
                area,
                factor,
                from.lerp(other_from, 0.5),
                to.lerp(other_to, 0.5),
            );
        } else if !self.has_follower && self.is_zoomed() {
            self.zoom(first.camera_index, area, 1.0, from, to);
        } else if !self.has_follower && first.contact.is_finger() && self.active.len() == 1 {
            self.swipe = first.contact.at.y - first.previous.y;
        }
    }

    pub fn zoom(&mut self, camera_index: usize, area: Rect, factor: f64, from: Vec2, to: Vec2) {
        self.lenses.resize(self.lenses.len().max(camera_index + 1), Lens::NONE);
        self.lenses[camera_index] = self.lenses[camera_index].moved(area, factor, from, to);
    }

    /// Ends every drag of a handle.
    pub fn release(&mut self) {
        self.active.retain(|gesture| gesture.handle().is_none());
    }

    pub fn is_zoomed(&self) -> bool {
        self.lenses.iter().any(|lens| *lens != Lens::NONE)
    }

    pub fn dragged(&self) -> impl Iterator<Item = &Handle> {
        self.active.iter().filter_map(Gesture::handle)
    }

    /// Whether the pointer is only pointing, so that it may highlight quantities and be followed.
    pub fn is_only_pointing(&self) -> bool {
        match &self.active[..] {
            [] => true,
            [gesture] => {
                !matches!(gesture.kind, GestureKind::Key)
                    && (gesture.handle().is_none() || gesture.contact.heading.is_none())
            }
            _ => false,
        }
    }

    pub fn is_idle(&self) -> bool {
        self.active.is_empty()
    }

    /// The cameras to use again, so that the world holds still under a drag.
    pub fn held_cameras(&self) -> Vec<Camera> {
        let drag = self.active.iter().find(|gesture| gesture.handle().is_some());
        drag.map(|gesture| gesture.cameras.clone()).unwrap_or_default()
    }

    /// Returns the on-screen keys that are held, except Jump. A thumb may slide from one key to
    /// another.
    pub fn held_keys(&self, drawing: &Drawing) -> Input {
        let down = self
            .active
            .iter()
            .filter(|gesture| matches!(gesture.kind, GestureKind::Key) && gesture.contact.is_down);
        let keys = down.filter_map(|gesture| key_at(drawing, gesture.movement()[1]));
        keys.filter(|key| *key != GameKey::Jump).fold(Input::default(), Input::with)
    }
}

/// Returns the on-screen key at `point`. A point just outside a button counts too.
fn key_at(drawing: &Drawing, point: Vec2) -> Option<GameKey> {
    let distance = |rect: Rect| (rect.nearest(point) - point).length();
    let near = drawing.buttons.iter().filter(|button| distance(button.rect) < 10.0);
    near.min_by(|a, b| distance(a.rect).total_cmp(&distance(b.rect))).map(|button| button.action)
}
