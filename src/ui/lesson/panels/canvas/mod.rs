//! The canvas panel, which draws the figure and handles the pointer on it.

mod gestures;
mod handles;

use super::ShownFrame;
use crate::{
    base::{
        math::Vec2,
        quantity::{Face, Span, plain_text},
    },
    model::{
        figure::{Camera, CanvasLink, Drawing, Follow, GameKey, Handle, Lens, LinkTarget},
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
use gestures::{Gestures, camera_index_at};
use handles::{TOUCH_SIZE, handle_at, show_knob};

/// A pointer that has been still for this long counts as having stopped.
const SETTLING_SECONDS: f32 = 0.6;

/// The state of the canvas panel.
#[derive(Default)]
pub struct Canvas {
    contacts: Vec<Contact>,
    gestures: Gestures,
    /// The on-screen buttons that are down.
    pub held: Input,
    /// Whether something in the figure is following a moving pointer.
    pub is_following: bool,
    /// The size that the figure was last drawn at, in its own units.
    size: Vec2,
    /// How the figure was last drawn.
    pub view: Option<CanvasView>,
}

/// Where a figure is on the screen, and the cameras that it was drawn through.
pub struct CanvasView {
    pub figure_painter: FigurePainter,
    pub cameras: Vec<Camera>,
}

/// What the layout gives the canvas in each frame.
#[derive(Clone, Copy)]
pub struct CanvasOptions<'a> {
    pub figure_painter: FigurePainter,
    /// The sentence that describes the figure to a screen reader.
    pub caption: &'a [Span],
    /// How far the arrow keys move the first handle in this frame.
    pub nudge: Vec2,
}

fn id() -> Id {
    Id::unique("canvas")
}

impl Canvas {
    /// Whether Space and the arrows go to the canvas, because no other control has the focus.
    pub fn has_keys(ui: &Ui) -> bool {
        ui.memory(|memory| memory.focused()).is_none_or(|focused| focused == id())
    }

    /// Where the canvas is, if it is on the screen.
    pub fn rect(ui: &Ui) -> Option<Rect> {
        ui.read_response(id()).map(|response| response.rect)
    }

    /// Call before [`Self::show`]. Returns the edit that the drags in progress ask for.
    pub fn drag(&mut self, ui: &Ui, params: &Params) -> Option<LessonAction> {
        self.contacts = touch::contacts(ui);
        let edits = self.gestures.update(&self.contacts, params);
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

    /// The canvas's size and zoom, if it is zoomed in. What a zoom shows depends on the size.
    pub fn zoom(&self) -> Option<(Vec2, Vec<Lens>)> {
        self.gestures.is_zoomed().then(|| (self.size, self.gestures.lenses.clone()))
    }

    pub fn zoom_out(&mut self) {
        self.gestures.lenses.clear();
    }

    /// Draws the figure with its buttons and handles, and starts a gesture for each new press.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        options: CanvasOptions,
        cx: &mut UiContext,
        shown: ShownFrame,
        actions: &mut Vec<LessonAction>,
    ) {
        let CanvasOptions { figure_painter, caption, nudge } = options;
        let rect = figure_painter.rect;
        self.size = figure_painter.to_canvas(rect.max);
        let (held, lenses) = (self.gestures.held_cameras(), self.gestures.lenses.clone());
        let drawing = ui.fonts_mut(|fonts| {
            figure_painter.lower(fonts, held, lenses, |figure| {
                figure.set_player_image(cx.player_image);
                shown.draw(figure);
            })
        });
        figure_painter.paint(ui.painter(), &drawing, cx.palette, cx.highlight);

        self.view = Some(CanvasView { figure_painter, cameras: drawing.cameras.clone() });

        let response = ui.interact(rect, id(), Sense::click_and_drag());
        response.widget_info(|| {
            let name = cx.lang.format(
                "canvas-name",
                &[("topic", &shown.text("topic")), ("caption", &plain_text(caption))],
            );
            WidgetInfo::labeled(Role::Canvas, true, name)
        });
        if response.has_focus() {
            ui.accesskit_node_builder(id(), |node| {
                // While it plays, the labels would be read out in every frame.
                if !shown.session.timeline.is_running() {
                    node.set_description(drawing.quantity_labels().collect::<Vec<_>>().join(", "));
                }
            });
            let arrows = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..Default::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), arrows));
        }
        show_focus(ui, &response, rect.shrink(1.0), 10.0, cx.palette);

        let fit = self.fit_button(ui, figure_painter, &drawing, cx);
        let link_rects =
            drawing.canvas_links.iter().map(|link| figure_painter.rect_to_screen(link.rect));
        self.begin_gestures(
            ui,
            &response,
            &link_rects.chain([fit]).collect::<Vec<_>>(),
            figure_painter,
            &drawing,
            actions,
        );
        self.held = self.gestures.held_keys(&drawing);
        let on_button = self.key_buttons(ui, figure_painter, &drawing, cx, shown, actions)
            | link_buttons(ui, figure_painter, &drawing, cx, actions);
        let is_pressed_elsewhere =
            self.gestures.is_idle() && ui.input(|input| input.pointer.any_down());
        let is_free = response.contains_pointer() && !on_button && !is_pressed_elsewhere;
        let pointer =
            ui.pointer_interact_pos().filter(|_| is_free && self.gestures.is_only_pointing());
        let hovered_handle =
            pointer.and_then(|pointer| handle_at(&drawing, figure_painter, pointer));
        self.is_following = false;
        if let Some(pointer) = pointer {
            highlight_at(ui, cx, &drawing, figure_painter, pointer, hovered_handle);
            self.zoom_by_wheel(ui, &drawing, figure_painter.to_canvas(pointer));
            actions.extend(self.follow_pointer(
                ui,
                &drawing,
                figure_painter.to_canvas(pointer),
                shown,
            ));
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
        for (index, handle) in drawing.handles.iter().enumerate().rev() {
            let is_active =
                self.gestures.dragged().chain(hovered_handle).any(|held| held.name == handle.name);
            show_knob(ui, figure_painter, handle, is_active, cx, shown, index);
        }
    }

    /// Starts a gesture for each new contact on the canvas that is outside the `covered`
    /// rectangles.
    fn begin_gestures(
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

    /// Zooms on Ctrl with the wheel, or on a pinch on a touchpad.
    fn zoom_by_wheel(&mut self, ui: &Ui, drawing: &Drawing, at: Vec2) {
        let factor = ui.input(|input| if input.any_touches() { 1.0 } else { input.zoom_delta() });
        let camera_index = camera_index_at(&drawing.cameras, at);
        if let Some(camera) = drawing.cameras.get(camera_index).filter(|_| factor != 1.0) {
            self.gestures.zoom(camera_index, camera.area, factor.into(), at, at);
            ui.request_repaint();
        }
    }

    /// Returns the edit that moves whatever follows the pointer to `at`, if the pointer has moved.
    fn follow_pointer(
        &mut self,
        ui: &Ui,
        drawing: &Drawing,
        at: Vec2,
        shown: ShownFrame,
    ) -> Option<LessonAction> {
        let is_followed = |follow: &Follow| {
            follow.camera.area.contains(at) && self.gestures.dragged().next().is_none()
        };
        let follow = drawing.follow.filter(is_followed)?;
        let (seconds_still, has_moved) = ui.input(|input| {
            let pointer = &input.pointer;
            (
                pointer.time_since_last_movement(),
                pointer.delta() != egui::Vec2::ZERO || pointer.any_pressed(),
            )
        });
        self.is_following = seconds_still < SETTLING_SECONDS;
        if self.is_following {
            ui.request_repaint_after_secs(SETTLING_SECONDS);
        }
        let world = follow.camera.reachable().nearest(follow.camera.to_world(at));
        has_moved.then(|| {
            LessonAction::Follow(follow.bind.edits(world, shown.session.timeline.frame().params()))
        })
    }

    /// Shows the button that resets the zoom, while zoomed in. Returns its rectangle.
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

    /// Shows the game's on-screen keys, and returns whether the pointer is on one. Fingers and the
    /// mouse press them through [`Gestures`], so only other clicks are handled here.
    fn key_buttons(
        &self,
        ui: &Ui,
        figure_painter: FigurePainter,
        drawing: &Drawing,
        cx: &UiContext,
        shown: ShownFrame,
        actions: &mut Vec<LessonAction>,
    ) -> bool {
        let mut is_hovered = false;
        for button in &drawing.buttons {
            let key = button.action;
            let widget = Button::new(cx.lang.text(&format!("action-{}", key.name())));
            let widget = match key {
                GameKey::Left => widget.icon_only(Icon::Previous),
                GameKey::Right => widget.icon_only(Icon::Next),
                GameKey::Jump => widget.filled(true),
            };
            let rect = figure_painter.rect_to_screen(button.rect);
            let response = widget.without_tip().put(ui, key, rect, cx.palette);
            if response.clicked() && !ui.input(|input| input.pointer.primary_released()) {
                actions.push(LessonAction::Press(Input::default().with(key)));
            }
            if self.held.or(shown.session.timeline.latched()).has(key) {
                let ring =
                    egui::Stroke::new(3.0, cx.palette.role(crate::base::quantity::Role::Hero));
                ui.painter().rect_stroke(rect, 8.0, ring, egui::StrokeKind::Outside);
            }
            is_hovered |= response.contains_pointer();
        }
        is_hovered
    }
}

/// Shows a button for each canvas link, and returns whether the pointer is on one.
fn link_buttons(
    ui: &Ui,
    figure_painter: FigurePainter,
    drawing: &Drawing,
    cx: &UiContext,
    actions: &mut Vec<LessonAction>,
) -> bool {
    let mut is_hovered = false;
    for (index, CanvasLink { rect, words, target }) in drawing.canvas_links.iter().enumerate() {
        let (button, rect) = (Button::new(words).small(), figure_painter.rect_to_screen(*rect));
        let button = match target {
            LinkTarget::Editor => button.icon(Icon::Pen),
            LinkTarget::Start => button.icon(Icon::Again).filled(true),
            LinkTarget::Lesson(..) => button.icon(Icon::Next).hint(cx.lang.text("visit-hint")),
        };
        let is_named = button.width(ui) - 12.0 <= rect.width() || *target != LinkTarget::Editor;
        let response = button.named(is_named).put(ui, ("door", index), rect, cx.palette);
        if response.clicked() {
            actions.push(if *target == LinkTarget::Start {
                LessonAction::Restart
            } else {
                LessonAction::FollowLink(target.clone())
            });
        }
        is_hovered |= response.contains_pointer();
    }
    is_hovered
}

/// Highlights the quantity under the pointer. A click on nothing unpins the highlight.
fn highlight_at(
    ui: &Ui,
    cx: &mut UiContext,
    drawing: &Drawing,
    figure_painter: FigurePainter,
    pointer: Pos2,
    hovered_handle: Option<&Handle>,
) {
    if hovered_handle.is_some() {
        ui.set_cursor_icon(CursorIcon::Grab);
    }
    let on_knob = hovered_handle.is_some_and(|handle| {
        figure_painter.to_screen(handle.at).distance(pointer) < TOUCH_SIZE / 2.0
    });
    match drawing.link_at(figure_painter.to_canvas(pointer)).filter(|_| !on_knob) {
        Some(link) => cx.highlight.point(ui, link),
        None if ui.input(|input| input.pointer.primary_clicked()) => cx.highlight.unpin(),
        None => {}
    }
}

/// Says that a press is waiting for the next frame. Without this note, a press while paused would
/// seem to have been lost.
fn waiting_note(ui: &Ui, canvas: Rect, cx: &UiContext) {
    let (painter, palette) = (ui.painter(), cx.palette);
    let words = cx.lang.text("press-waiting").into_owned();
    let words = painter.layout(words, font(Face::Bold, 15.0), palette.ink, canvas.width() - 48.0);
    let note = Rect::from_center_size(canvas.center(), words.size() + egui::vec2(28.0, 20.0));
    painter.rect(note, 10.0, palette.task, (1.5, palette.guide), egui::StrokeKind::Inside);
    describe(ui, id().with("note"), note, Role::Label, || words.text().to_owned());
    painter.galley(note.center() - words.size() / 2.0, words, palette.ink);
}
