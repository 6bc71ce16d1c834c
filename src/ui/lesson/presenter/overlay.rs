//! The pen and the spotlight.

use super::{
    Presenter,
    stroke::{Backdrop, Stroke, Surface},
};
use crate::{
    base::quantity::Role,
    ui::{
        action::{PresenterAction, PresenterTool},
        kit::{
            context::UiContext,
            widgets::{Button, Icon},
        },
    },
};
use egui::{
    Align2, Area, Color32, CursorIcon, Id, LayerId, Mesh, Order, Pos2, Rect, Sense, Shape, Ui,
    Vec2, vec2,
};

const SPOTLIGHT_RADIUS: f32 = 84.0;
/// The oldest strokes are dropped beyond this many points, which is about a board full of writing.
const MAX_POINTS: usize = 20_000;

impl Presenter {
    pub fn overlay(
        &mut self,
        ui: &Ui,
        rect: Rect,
        backdrop: Backdrop,
        cx: &UiContext,
    ) -> Option<PresenterAction> {
        let surface = Surface { rect, backdrop };
        let id = Id::unique("overlay");
        let is_erase_clicked = (self.tool == Some(PresenterTool::Pen)).then(|| {
            let area = Area::new(id).order(Order::Middle).fixed_pos(rect.min).fade_in(false);
            let response = area.constrain(false).show(ui, |ui| {
                self.record_stroke(ui, surface);
                self.erase_button(ui, rect, cx)
            });
            response.inner
        });
        let is_erase_clicked = is_erase_clicked.unwrap_or_else(|| self.erase_button(ui, rect, cx));

        let painter =
            ui.layer_painter(LayerId::new(Order::Middle, id.with("ink"))).with_clip_rect(rect);
        let lines: Vec<_> = self.strokes.iter().map(|stroke| stroke.on_screen(surface)).collect();
        for (width, color) in [(7.0, cx.palette.paper), (4.0, cx.palette.role(Role::Hit))] {
            for (points, clip) in &lines {
                let painter = painter.with_clip_rect(*clip);
                painter.add(Shape::line(points.clone(), (width, color)));
                for end in points.first().into_iter().chain(points.last()) {
                    painter.circle_filled(*end, width / 2.0, color);
                }
            }
        }
        if self.tool == Some(PresenterTool::Spotlight) {
            // The spotlight stays where it was when a finger lifts.
            self.spotlight =
                ui.pointer_latest_pos().filter(|at| rect.contains(*at)).or(self.spotlight);
            painter.add(shade_around(self.spotlight.unwrap_or(rect.center()), rect));
        }
        is_erase_clicked.then_some(PresenterAction::Erase)
    }

    fn record_stroke(&mut self, ui: &mut Ui, surface: Surface) {
        let response =
            ui.allocate_rect(surface.rect, Sense::DRAG).on_hover_cursor(CursorIcon::Crosshair);
        if response.drag_started() {
            let origin = ui.input(|input| input.pointer.press_origin());
            let origin = origin.or(response.interact_pointer_pos());
            self.strokes.extend(origin.map(|at| Stroke::new(at, surface)));
        }
        if let Some((at, stroke)) = response.interact_pointer_pos().zip(self.strokes.last_mut()) {
            stroke.extend_to(at, surface);
        }
        if self.strokes.iter().map(Stroke::point_count).sum::<usize>() > MAX_POINTS {
            self.strokes.remove(0);
        }
    }

    /// Shows the Erase button if anything is drawn, and returns whether it was clicked.
    fn erase_button(&self, ui: &Ui, rect: Rect, cx: &UiContext) -> bool {
        let button = Button::new(cx.lang.text("erase-drawing")).icon(Icon::Erase).small();
        let button_rect = Align2::RIGHT_TOP
            .align_size_within_rect(vec2(button.width(ui), 34.0), rect.shrink(12.0));
        !self.strokes.is_empty() && button.put(ui, "erase", button_rect, cx.palette).clicked()
    }
}

/// Returns a mesh that darkens all of `rect` except a circle around `centre`.
fn shade_around(centre: Pos2, rect: Rect) -> Shape {
    const SIDES: u32 = 64;
    let shade = Color32::from_black_alpha(175);
    let rings = [
        (SPOTLIGHT_RADIUS, Color32::TRANSPARENT),
        (SPOTLIGHT_RADIUS + 5.0, shade),
        (2.0 * rect.size().length(), shade),
    ];
    let mut mesh = Mesh::default();
    for side in 0..SIDES {
        let outward = Vec2::angled(side as f32 / SIDES as f32 * std::f32::consts::TAU);
        for (radius, color) in rings {
            mesh.colored_vertex(centre + outward * radius, color);
        }
        for ring in 0..2 {
            let (here, next) = (3 * side + ring, 3 * ((side + 1) % SIDES) + ring);
            mesh.add_triangle(here, here + 1, next);
            mesh.add_triangle(next, here + 1, next + 1);
        }
    }
    Shape::mesh(mesh)
}
