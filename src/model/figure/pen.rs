//! The drawing methods that lessons call.

use super::{
    Bind, Button, Camera, CanvasLink, Figure, Follow, GameKey, Handle, Knob, Label, LinkTarget,
    PlayerImage, Primitive, Sprite, Style,
    label::Placement,
    mark::{Mark, Shape},
};
use crate::base::{
    math::{Rect, Vec2},
    picture::Bitmap,
    quantity::{Rich, Role, plain_text},
};
use std::rc::Rc;

/// Adds marks to a figure through one camera. Positions and radii are in the camera's world;
/// whatever is named `size`, `gap` or `rounding` is on the canvas, and does not zoom.
pub struct Pen<'a> {
    pub(super) figure: &'a mut Figure,
    pub camera: Camera,
}

impl Pen<'_> {
    pub(super) fn mark(&mut self, shape: Shape, style: Style) {
        self.figure.marks.push(Mark { shape, style, clip: self.camera.area });
    }

    fn on_canvas(&self, points: impl IntoIterator<Item = Vec2>) -> Vec<Vec2> {
        points.into_iter().map(|point| self.camera.to_canvas(point)).collect()
    }

    /// The world length that is `size` long on the canvas.
    pub fn world_length(&self, size: f64) -> f64 {
        size / self.camera.zoom
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, style: Style) {
        self.path([from, to], style);
    }

    pub fn path(&mut self, points: impl IntoIterator<Item = Vec2>, style: Style) {
        self.mark(Shape::Path(self.on_canvas(points)), style);
    }

    pub fn arrow(&mut self, from: Vec2, to: Vec2, style: Style) {
        self.bent_arrow([from, to], style);
    }

    pub fn bent_arrow(&mut self, points: impl IntoIterator<Item = Vec2>, style: Style) {
        self.mark(Shape::Arrow(self.on_canvas(points)), style);
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>, style: Style) {
        self.mark(Shape::Polygon(self.on_canvas(corners)), style);
    }

    pub fn rect(&mut self, rect: Rect, style: Style) {
        // The rectangle is cut down to just beyond the edges, as a stripe can be millions of pixels long.
        let rect = self.camera.rect_to_canvas(rect).within(self.camera.area.expanded(8.0));
        self.mark(Shape::Polygon(rect.corners().to_vec()), style);
    }

    pub fn rounded(&mut self, rect: Rect, rounding: f64, style: Style) {
        self.mark(
            Shape::Rounded { rect: self.camera.rect_to_canvas(rect), radius: rounding },
            style,
        );
    }

    pub fn circle(&mut self, centre: Vec2, radius: f64, style: Style) {
        let (centre, radius) = (self.camera.to_canvas(centre), radius * self.camera.zoom);
        self.mark(Shape::Circle { centre, radius }, style);
    }

    /// Draws an arc from +x, with the slice inside it filled if the style has a fill.
    pub fn angle(&mut self, centre: Vec2, sweep: f64, size: f64, style: Style) {
        let (centre, sweep) = (self.camera.to_canvas(centre), self.camera.turn_angle(sweep));
        self.mark(Shape::Sector { centre, radius: size, sweep }, style);
    }

    pub fn dots(&mut self, centres: impl IntoIterator<Item = Vec2>, size: f64, style: Style) {
        self.mark(Shape::Dots { centres: self.on_canvas(centres), radius: size }, style);
    }

    /// Fills rectangles so that they meet without seams.
    pub fn blocks(&mut self, blocks: impl IntoIterator<Item = Rect>, style: Style) {
        let on_canvas = |block| self.camera.rect_to_canvas(block).within(self.camera.area);
        self.mark(Shape::Blocks(blocks.into_iter().map(on_canvas).collect()), style);
    }

    /// Draws a character that fills `rect`. Only the style's opacity and dashes apply.
    pub fn sprite(&mut self, sprite: Sprite, rect: Rect, style: Style) {
        self.mark(Shape::Sprite { sprite, rect: self.camera.rect_to_canvas(rect) }, style);
    }

    /// Draws the arrow-shaped character, at the same size at any zoom.
    pub fn ship(&mut self, at: Vec2, heading: f64, style: Style) {
        let size = Vec2::splat(self.world_length(52.0));
        let sprite = Sprite::Ship(self.camera.turn_angle(heading));
        self.hero(sprite, Rect::around(at, size), self.world_length(1.0), style);
    }

    /// Draws the character, or the player image if there is one. `pixel` is the world length of one
    /// of that image's pixels.
    pub fn hero(&mut self, sprite: Sprite, rect: Rect, pixel: f64, style: Style) {
        let Some(PlayerImage { bitmap, side }) =
            self.figure.player_image.clone().filter(|_| !style.dashed)
        else {
            return self.sprite(sprite, rect, style);
        };
        let (body, size) =
            (self.camera.rect_to_canvas(rect), bitmap.fitted(side * pixel * self.camera.zoom));
        let (centre, turn) = match sprite {
            Sprite::Ship(heading) => (body.centre(), heading),
            // The image stands where the character does.
            _ => (body.point(0.5, 1.0) + Vec2::UP * (size.y / 2.0), 0.0),
        };
        self.mark(
            Shape::Ready(Primitive::Picture { rect: Rect::around(centre, size), turn, bitmap }),
            style,
        );
    }

    pub fn stencil(&mut self, rect: Rect, bitmap: &Rc<Bitmap>, style: Style) {
        self.mark(
            Shape::Ready(Primitive::Stencil {
                rect: self.camera.rect_to_canvas(rect),
                bitmap: Rc::clone(bitmap),
            }),
            style,
        );
    }

    /// Draws a card of paper that hides what is under it.
    pub fn card(&mut self, rect: Rect, rounding: f64, outline: Style) {
        self.rounded(rect, rounding, Style::role(Role::Paper).wash(1.0));
        self.rounded(rect, rounding, outline);
    }

    /// Keeps free labels out of `rect`.
    pub fn reserve(&mut self, rect: Rect) {
        self.figure.reserved.push(self.camera.rect_to_canvas(rect));
    }

    pub fn label(&mut self, label: Label) {
        let anchor = self.camera.to_canvas(label.anchor);
        let is_zoomed_past =
            self.camera.is_magnified && !self.camera.area.expanded(24.0).contains(anchor);
        if !self.figure.canvas.thumbnail && !is_zoomed_past {
            self.figure.labels.push(Label { anchor, clip: self.camera.area, ..label });
        }
    }

    /// A label for the segment between `ends`, preferably on the side away from `avoid`.
    pub fn beside(&self, text: Rich, style: Style, ends: [Vec2; 2], avoid: Vec2) -> Label {
        let [from, to] = ends;
        let along = self.camera.direction_to_canvas(to - from) * self.camera.zoom;
        let normal = along.perpendicular().unit().unwrap_or(Vec2::UP);
        let towards = normal.dot(self.camera.direction_to_canvas(avoid - from)) > 1e-9;
        let side = if towards { -normal } else { normal };
        let placement = Placement::Free { side, gap: 9.0, slide: along * 0.25 };
        Label { placement, ..Label::near(text, style, from.lerp(to, 0.5), side, 0.0) }
    }

    pub fn handle(&mut self, name: &'static str, at: Vec2, bind: Bind) -> &mut Handle {
        let (camera, at) = (self.camera, self.camera.to_canvas(at));
        let handle =
            Handle { name, at, body: None, knob: Knob::Large, goes_to_a_tap: false, bind, camera };
        self.figure.handles.push_mut(handle)
    }

    pub fn follow_pointer(&mut self, bind: Bind) {
        self.figure.follow = Some(Follow { bind, camera: self.camera });
    }

    /// Adds a link to another screen. Thumbnails and exports leave it out.
    pub fn canvas_link(&mut self, rect: Rect, words: &Rich, target: LinkTarget) {
        if !self.figure.canvas.thumbnail && !self.figure.canvas.exported {
            self.reserve(rect);
            self.figure.canvas_links.push(CanvasLink {
                rect: self.camera.rect_to_canvas(rect),
                words: plain_text(words),
                target,
            });
        }
    }

    pub fn button(&mut self, rect: Rect, action: GameKey) {
        self.reserve(rect);
        self.figure.buttons.push(Button { rect: self.camera.rect_to_canvas(rect), action });
    }
}
