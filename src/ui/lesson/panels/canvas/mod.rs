//! The figure, and what the pointer does on it.

mod gestures;
mod knobs;

use super::ShownFrame;
use crate::{
    base::{
        math::Vec2,
        quantity::{Face, Span, plain_text},
    },
    model::{
        figure::{CanvasLink, Drawing, Follow, GameKey, Handle, LinkTarget},
        lesson::Input,
        param::Params,
    },
    ui::{
        action::LessonAction,
        kit::{
            context::UiContext,
            fonts::font,
            painter::FigurePainter,
            touch::{self, Contact},
            widgets::{Button, Icon, describe, show_focus},
        },
        state::quiz::Quiz,
    },
};
use egui::{
    Align2, CursorIcon, EventFilter, Id, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo,
};
use gestures::{Gestures, stage_at};
use knobs::{TOUCH, handle_at, knob};

/// A pointer that has been still for this long has stopped.
const SETTLING_SECONDS: f32 = 0.6;

#[derive(Default)]
pub struct Canvas {
    contacts: Vec<Contact>,
    gestures: Gestures,
    /// The on-screen buttons that are down.
    pub held: Input,
    /// Something is following a pointer that is on the move.
    pub is_following: bool,
}

fn id() -> Id {
    Id::unique("canvas")
}

impl Canvas {
    pub fn has_keys(ui: &Ui) -> bool {
        ui.memory(|memory| memory.focused()).is_none_or(|focused| focused == id())
    }

    /// Call before [`Self::show`]. Returns the edit that the drags in progress ask for.
    pub fn drag(&mut self, ui: &Ui, params: &Params) -> Option<LessonAction> {
        self.contacts = touch::contacts(ui);
        let edits = self.gestures.follow(&self.contacts, params);
        (!edits.is_empty()).then_some(LessonAction::Edit(edits))
    }

    pub fn is_touched(&self) -> bool {
        !self.gestures.is_idle()
    }

    /// How far a finger on the canvas has asked the screen around it to scroll.
    pub fn swipe(&self) -> f32 {
        self.gestures.swipe
    }

    pub fn release(&mut self) {
        self.gestures.release();
    }

    pub fn zoom_out(&mut self) {
        self.gestures.lenses.clear();
    }

    /// `caption` describes the picture to a screen reader, and `nudge` is the arrow keys' push.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        figure_painter: FigurePainter,
        cx: &mut UiContext,
        shown: ShownFrame,
        (caption, nudge): (&[Span], Vec2),
        actions: &mut Vec<LessonAction>,
    ) {
        let rect = figure_painter.rect;
        let (held, lenses) = (self.gestures.held_cameras(), self.gestures.lenses.clone());
        let drawing = ui.fonts_mut(|fonts| {
            figure_painter.lower(fonts, held, lenses, |figure| {
                figure.set_player_image(cx.player_image);
                shown.draw(figure);
            })
        });
        figure_painter.paint(ui.painter(), &drawing, cx.palette, cx.highlight);

        let response = ui.interact(rect, id(), Sense::click_and_drag());
        response.widget_info(|| {
            let name = cx.lang.format(
                "canvas-name",
                &[("topic", &shown.text("topic")), ("caption", &plain_text(caption))],
            );
            WidgetInfo::labeled(Role::Canvas, true, name)
        });
        if response.has_focus() {
            let arrows = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..Default::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), arrows));
        }
        show_focus(ui, &response, rect.shrink(1.0), 10.0, cx.palette);

        let fit = self.fit_button(ui, figure_painter, &drawing, cx);
        let canvas_links = drawing
            .canvas_links
            .iter()
            .map(|canvas_link| figure_painter.rect_to_screen(canvas_link.rect));
        self.take_presses(
            ui,
            &response,
            &canvas_links.chain([fit]).collect::<Vec<_>>(),
            figure_painter,
            &drawing,
            actions,
        );
        self.held = self.gestures.held_keys(&drawing);
        let on_button = self.buttons(ui, figure_painter, &drawing, cx, shown, actions)
            | doors_of(ui, figure_painter, &drawing, cx, actions);
        let is_elsewhere = self.gestures.is_idle() && ui.input(|input| input.pointer.any_down());
        let is_free = response.contains_pointer() && !on_button && !is_elsewhere;
        let pointer =
            ui.pointer_interact_pos().filter(|_| is_free && self.gestures.is_only_pointing());
        let under = pointer.and_then(|pointer| handle_at(&drawing, figure_painter, pointer));
        self.is_following = false;
        if let Some(pointer) = pointer {
            point(ui, cx, &drawing, figure_painter, pointer, under);
            self.zoom_by_wheel(ui, &drawing, figure_painter.to_canvas(pointer));
            actions.extend(self.lead(ui, &drawing, figure_painter.to_canvas(pointer), shown));
        } else if self.gestures.dragged().next().is_some() {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
        if let Some(handle) = drawing.handles.first().filter(|_| nudge != Vec2::ZERO) {
            let params = shown.practice.quiz().map_or_else(
                || shown.session.timeline.frame().params().clone(),
                Quiz::dragged_params,
            );
            actions.push(LessonAction::Edit(handle.nudged(nudge, &params)));
        }

        let timeline = &shown.session.timeline;
        if timeline.latched().any() && !timeline.is_running() {
            waiting_note(ui, rect, cx);
        }
        for (place, handle) in drawing.handles.iter().enumerate().rev() {
            let is_active =
                self.gestures.dragged().chain(under).any(|held| held.name == handle.name);
            knob(ui, figure_painter, handle, is_active, cx, shown, place);
        }
    }

    fn take_presses(
        &mut self,
        ui: &Ui,
        canvas: &Response,
        covered: &[Rect],
        figure_painter: FigurePainter,
        drawing: &Drawing,
        actions: &mut Vec<LessonAction>,
    ) {
        for contact in self.contacts.iter().filter(|contact| contact.is_new) {
            let is_uncovered =
                ui.layer_id_at(contact.origin).is_none_or(|layer| layer == ui.layer_id())
                    && ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
            if is_uncovered
                && canvas.interact_rect.contains(contact.origin)
                && !covered.iter().any(|rect| rect.contains(contact.origin))
            {
                ui.memory_mut(|memory| memory.stop_text_input());
                let key = self.gestures.begin(*contact, drawing, figure_painter);
                actions.extend(key.map(|key| LessonAction::Press(Input::default().with(key))));
                ui.request_repaint();
            }
        }
    }

    /// Ctrl with the wheel, or a pinch on a touchpad.
    fn zoom_by_wheel(&mut self, ui: &Ui, drawing: &Drawing, at: Vec2) {
        let factor = ui.input(|input| if input.any_touches() { 1.0 } else { input.zoom_delta() });
        let stage = stage_at(&drawing.cameras, at);
        if let Some(camera) = drawing.cameras.get(stage).filter(|_| factor != 1.0) {
            self.gestures.zoom(stage, camera.area, factor.into(), [at, at]);
            ui.request_repaint();
        }
    }

    /// The edit for whatever follows the pointer.
    fn lead(
        &mut self,
        ui: &Ui,
        drawing: &Drawing,
        at: Vec2,
        shown: ShownFrame,
    ) -> Option<LessonAction> {
        let is_led = |follow: &Follow| {
            follow.camera.area.contains(at) && self.gestures.dragged().next().is_none()
        };
        let follow = drawing.follow.filter(is_led)?;
        let (rested, has_moved) = ui.input(|input| {
            let pointer = &input.pointer;
            (
                pointer.time_since_last_movement(),
                pointer.delta() != egui::Vec2::ZERO || pointer.any_pressed(),
            )
        });
        self.is_following = rested < SETTLING_SECONDS;
        if self.is_following {
            ui.request_repaint_after_secs(SETTLING_SECONDS);
        }
        let world = follow.camera.reachable().nearest(follow.camera.to_world(at));
        has_moved.then(|| {
            LessonAction::Follow(follow.bind.edits(world, shown.session.timeline.frame().params()))
        })
    }

    /// Shown only while zoomed in. Returns where it is.
    fn fit_button(
        &mut self,
        ui: &Ui,
        figure_painter: FigurePainter,
        drawing: &Drawing,
        cx: &UiContext,
    ) -> Rect {
        let Some(camera) = drawing.cameras.iter().find(|camera| camera.is_magnified) else {
            return Rect::NOTHING;
        };
        let button = Button::new(cx.lang.text("fit")).icon(Icon::Fit);
        let within = figure_painter.rect_to_screen(camera.area).shrink(8.0);
        let rect =
            Align2::RIGHT_TOP.align_size_within_rect(egui::vec2(button.width(ui), 40.0), within);
        if button.put(ui, "fit", rect, cx.palette).clicked() {
            self.zoom_out();
            ui.request_repaint();
        }
        rect
    }

    /// Fingers and the mouse press them through [`Gestures`]. Returns whether the pointer is on one.
    fn buttons(
        &self,
        ui: &Ui,
        figure_painter: FigurePainter,
        drawing: &Drawing,
        cx: &UiContext,
        shown: ShownFrame,
        actions: &mut Vec<LessonAction>,
    ) -> bool {
        let mut is_on_one = false;
        for button in &drawing.buttons {
            let action = button.action;
            let look_of = Button::new(cx.lang.text(&format!("action-{}", action.name())));
            let look_of = match action {
                GameKey::Left => look_of.icon_only(Icon::Previous),
                GameKey::Right => look_of.icon_only(Icon::Next),
                GameKey::Jump => look_of.filled(true),
            };
            let rect = figure_painter.rect_to_screen(button.rect);
            let response = look_of.without_tip().put(ui, action, rect, cx.palette);
            if response.clicked() && !ui.input(|input| input.pointer.primary_released()) {
                actions.push(LessonAction::Press(Input::default().with(action)));
            }
            if self.held.or(shown.session.timeline.latched()).has(action) {
                let ring =
                    egui::Stroke::new(3.0, cx.palette.role(crate::base::quantity::Role::Hero));
                ui.painter().rect_stroke(rect, 8.0, ring, egui::StrokeKind::Outside);
            }
            is_on_one |= response.contains_pointer();
        }
        is_on_one
    }
}

/// Returns whether the pointer is on one.
fn doors_of(
    ui: &Ui,
    figure_painter: FigurePainter,
    drawing: &Drawing,
    cx: &UiContext,
    actions: &mut Vec<LessonAction>,
) -> bool {
    let mut is_on_one = false;
    for (place, CanvasLink { rect, words, target }) in drawing.canvas_links.iter().enumerate() {
        let (button, rect) = (Button::new(words).small(), figure_painter.rect_to_screen(*rect));
        let button = match target {
            LinkTarget::Editor => button.icon(Icon::Pen),
            LinkTarget::Start => button.icon(Icon::Again).filled(true),
            LinkTarget::Lesson(..) => button.icon(Icon::Next).hint(cx.lang.text("visit-hint")),
        };
        let is_named = button.width(ui) - 12.0 <= rect.width() || *target != LinkTarget::Editor;
        let response = button.named(is_named).put(ui, ("door", place), rect, cx.palette);
        if response.clicked() {
            actions.push(if *target == LinkTarget::Start {
                LessonAction::Restart
            } else {
                LessonAction::FollowLink(target.clone())
            });
        }
        is_on_one |= response.contains_pointer();
    }
    is_on_one
}

/// Lights the quantity under the pointer.
fn point(
    ui: &Ui,
    cx: &mut UiContext,
    drawing: &Drawing,
    figure_painter: FigurePainter,
    pointer: Pos2,
    under: Option<&Handle>,
) {
    if under.is_some() {
        ui.set_cursor_icon(CursorIcon::Grab);
    }
    let on_knob = under
        .is_some_and(|handle| figure_painter.to_screen(handle.at).distance(pointer) < TOUCH / 2.0);
    match drawing.link_at(figure_painter.to_canvas(pointer)).filter(|_| !on_knob) {
        Some(link) => cx.highlight.point(ui, link),
        None if ui.input(|input| input.pointer.primary_clicked()) => cx.highlight.unpin(),
        None => {}
    }
}

/// Without this, a press while paused would seem to have been lost.
fn waiting_note(ui: &Ui, canvas: Rect, cx: &UiContext) {
    let (painter, palette) = (ui.painter(), cx.palette);
    let words = cx.lang.text("press-waiting").into_owned();
    let words = painter.layout(words, font(Face::Bold, 15.0), palette.ink, canvas.width() - 48.0);
    let note = Rect::from_center_size(canvas.center(), words.size() + egui::vec2(28.0, 20.0));
    painter.rect(note, 10.0, palette.task, (1.5, palette.guide), egui::StrokeKind::Inside);
    describe(ui, id().with("note"), note, Role::Label, || words.text().to_owned());
    painter.galley(note.center() - words.size() / 2.0, words, palette.ink);
}
