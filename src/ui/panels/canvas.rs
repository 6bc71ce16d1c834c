//! The figure, and what the pointer does on it.

use super::Shown;
use crate::{
    figure::{Action, Camera, Drawing, Handle, Knob},
    lesson::Input,
    math::{self, Vec2},
    quantity::{Face, Span, plain_text},
    ui::{
        Look,
        fonts::font,
        paint::Easel,
        session::{Command, Session},
        widgets::{Button, Icon, describe, show_focus},
    },
};
use egui::{CursorIcon, EventFilter, Id, Pos2, Rect, Role, Sense, Ui, WidgetInfo};

/// The side of the square in which a finger catches a handle.
const TOUCH: f32 = 44.0;

/// A pointer that has been still for this long has stopped.
const SETTLING_SECONDS: f32 = 0.6;

/// A drag in progress.
struct Grab {
    handle: Handle,
    /// From the pointer to the handle, so that it does not leap when caught off centre.
    offset: Vec2,
    pressed_at: Pos2,
    has_moved: bool,
    easel: Easel,
    cameras: Vec<Camera>,
}

#[derive(Default)]
pub struct Canvas {
    grab: Option<Grab>,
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

    /// The edit that a drag in progress asks for.
    pub fn drag(&mut self, ui: &Ui, session: &Session) -> Option<Command> {
        let (pointer, is_down) =
            ui.input(|input| (input.pointer.interact_pos(), input.pointer.primary_down()));
        let grab = self.grab.as_mut()?;
        grab.has_moved |= pointer.is_some_and(|pointer| pointer != grab.pressed_at);
        let to = pointer
            .filter(|_| grab.has_moved)
            .map(|pointer| grab.easel.to_canvas(pointer) + grab.offset);
        let edit =
            to.map(|to| Command::Edit(grab.handle.edits(to, session.timeline.frame().params())));
        if !is_down {
            self.grab = None;
        }
        edit
    }

    /// `caption` describes the picture to a screen reader, and `nudge` is the arrow keys' push.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        look: &mut Look,
        shown: Shown,
        (caption, nudge): (&[Span], Vec2),
        commands: &mut Vec<Command>,
    ) {
        let easel = Easel::new(rect);
        let held = self.grab.as_ref().map(|grab| grab.cameras.clone()).unwrap_or_default();
        let drawing = ui.fonts_mut(|fonts| easel.lower(fonts, shown.context, held));
        easel.paint(ui.painter(), &drawing, look.palette, look.light);

        let response = ui.interact(rect, id(), Sense::click_and_drag());
        response.widget_info(|| {
            let name = look.lang.format(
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
        show_focus(ui, &response, rect.shrink(1.0), 10.0, look.palette);

        let on_button = self.buttons(ui, easel, &drawing, look, shown, commands);
        let pointer =
            ui.pointer_interact_pos().filter(|_| response.contains_pointer() && !on_button);
        let is_elsewhere = self.grab.is_none()
            && ui.input(|input| input.pointer.any_down() && !input.pointer.any_pressed());
        let pointer = pointer.filter(|_| !is_elsewhere || response.dragged());
        let under = pointer.and_then(|pointer| handle_at(&drawing, easel, pointer));
        if let Some(pointer) = pointer {
            self.point(ui, look, &drawing, easel, (pointer, under), commands);
        }
        self.is_following = false;
        if let (Some(pointer), Some(follow), None) = (pointer, drawing.follow, &self.grab) {
            let at = easel.to_canvas(pointer);
            let is_over = follow.camera.area.contains(at);
            let rested = ui.input(|input| input.pointer.time_since_last_movement());
            self.is_following = is_over && rested < SETTLING_SECONDS;
            if self.is_following {
                ui.request_repaint_after_secs(SETTLING_SECONDS);
            }
            if is_over
                && ui.input(|input| {
                    input.pointer.delta() != egui::Vec2::ZERO || input.pointer.any_pressed()
                })
            {
                let world = follow.camera.reachable().nearest(follow.camera.to_world(at));
                commands.push(Command::Follow(
                    follow.bind.edits(world, shown.session.timeline.frame().params()),
                ));
            }
        }
        if let Some(handle) = drawing.handles.first().filter(|_| nudge != Vec2::ZERO) {
            commands
                .push(Command::Edit(handle.nudged(nudge, shown.session.timeline.frame().params())));
        }

        let timeline = &shown.session.timeline;
        if timeline.latched().any() && !timeline.is_running() {
            waiting_note(ui, rect, look);
        }
        let active =
            self.grab.as_ref().map(|grab| &grab.handle).or(under).map(|handle| handle.name);
        for (place, handle) in drawing.handles.iter().enumerate().rev() {
            knob(ui, easel, handle, active == Some(handle.name), look, shown, place);
        }
    }

    fn point(
        &mut self,
        ui: &Ui,
        look: &mut Look,
        drawing: &Drawing,
        easel: Easel,
        (pointer, under): (Pos2, Option<&Handle>),
        commands: &mut Vec<Command>,
    ) {
        let (pressed, clicked) =
            ui.input(|input| (input.pointer.primary_pressed(), input.pointer.primary_clicked()));
        let at = easel.to_canvas(pointer);
        if pressed {
            ui.memory_mut(|memory| memory.stop_text_input());
            commands
                .extend(drawing.tap.map(|action| Command::Press(Input::default().with(action))));
            // The pointer may have moved on since the press, within this same frame.
            let pressed_at = ui.input(|input| input.pointer.press_origin()).unwrap_or(pointer);
            self.grab = handle_at(drawing, easel, pressed_at).map(|handle| {
                let (offset, cameras) =
                    (handle.at - easel.to_canvas(pressed_at), drawing.cameras.clone());
                Grab {
                    handle: handle.clone(),
                    offset,
                    pressed_at,
                    has_moved: false,
                    easel,
                    cameras,
                }
            });
            ui.request_repaint();
        }
        if self.grab.as_ref().is_some_and(|grab| grab.has_moved) {
            return ui.set_cursor_icon(CursorIcon::Grabbing);
        }
        if under.is_some() {
            ui.set_cursor_icon(CursorIcon::Grab);
        }
        let on_knob =
            under.is_some_and(|handle| easel.to_screen(handle.at).distance(pointer) < TOUCH / 2.0);
        match drawing.link_at(at).filter(|_| !on_knob) {
            Some(link) => look.light.point(ui, link),
            None if clicked => look.light.unpin(),
            None => {}
        }
    }

    /// Returns whether the pointer is on one of them.
    fn buttons(
        &mut self,
        ui: &Ui,
        easel: Easel,
        drawing: &Drawing,
        look: &Look,
        shown: Shown,
        commands: &mut Vec<Command>,
    ) -> bool {
        self.held = Input::default();
        let mut is_on_one = false;
        for button in &drawing.buttons {
            let (action, key) = (button.action, Input::default().with(button.action));
            let look_of = Button::new(look.lang.text(&format!("action-{}", action.name())));
            let look_of = match action {
                Action::Left => look_of.icon_only(Icon::Previous),
                Action::Right => look_of.icon_only(Icon::Next),
                Action::Jump => look_of.filled(true),
            };
            let rect = easel.rect_to_screen(button.rect);
            let response = look_of.put(ui, action, rect, look.palette);
            let (pressed, released, down) = ui.input(|input| {
                (
                    input.pointer.primary_pressed(),
                    input.pointer.primary_released(),
                    input.pointer.primary_down(),
                )
            });
            let by_keyboard = response.clicked() && !released;
            if (pressed && response.contains_pointer()) || by_keyboard {
                commands.push(Command::Press(key));
            }
            let began_here = ui
                .input(|input| input.pointer.press_origin())
                .is_some_and(|origin| rect.contains(origin));
            if down && began_here && response.contains_pointer() && action != Action::Jump {
                self.held = self.held.or(key);
            }
            if self.held.or(shown.session.timeline.latched()).has(action) {
                let ring = egui::Stroke::new(3.0, look.palette.role(crate::quantity::Role::Hero));
                ui.painter().rect_stroke(rect, 8.0, ring, egui::StrokeKind::Outside);
            }
            is_on_one |= response.contains_pointer();
        }
        is_on_one
    }
}

/// The nearest knob within a finger's reach, or else the first body under the pointer.
fn handle_at(drawing: &Drawing, easel: Easel, pointer: Pos2) -> Option<&Handle> {
    let away = |handle: &Handle| (easel.to_screen(handle.at) - pointer).abs().max_elem();
    // Where knobs coincide, as when a size is 0, the one that moves wins over the one that resizes.
    let rank = |handle: &Handle| away(handle) + if handle.knob == Knob::Small { 4.0 } else { 0.0 };
    let reach = |handle: &Handle| match handle.knob {
        Knob::Ring(radius) => (radius as f32 * easel.scale).max(TOUCH / 2.0),
        _ => TOUCH / 2.0,
    };
    let near = drawing.handles.iter().filter(|handle| away(handle) <= reach(handle));
    let holds = |body: math::Rect| body.contains(easel.to_canvas(pointer));
    near.min_by(|a, b| rank(a).total_cmp(&rank(b)))
        .or_else(|| drawing.handles.iter().find(|handle| handle.body.is_some_and(holds)))
}

fn knob(
    ui: &Ui,
    easel: Easel,
    handle: &Handle,
    is_active: bool,
    look: &Look,
    shown: Shown,
    place: usize,
) {
    if !handle.camera.area.contains(handle.at) {
        return;
    }
    let (centre, palette) = (easel.to_screen(handle.at), look.palette);
    let reach = Rect::from_center_size(centre, egui::Vec2::splat(TOUCH));
    describe(ui, id().with(place), reach, Role::GraphicsSymbol, || {
        shown.text(&format!("handle-{}", handle.name)).into()
    });

    let painter = ui.painter_at(easel.rect);
    let is_lit = handle.bind.keys().into_iter().any(|key| look.light.is_on(Some(key)));
    let strength = if is_active || is_lit { 0.22 } else { 0.1 };
    let shade = palette.ink.gamma_multiply(strength);
    let (halo, radius) = match handle.knob {
        Knob::Large => (20.0, 7.5),
        Knob::Small => (13.0, 5.0),
        Knob::Hidden => return,
        Knob::Ring(radius) => {
            painter.circle_stroke(centre, radius as f32 * easel.scale, (5.0, shade));
            return;
        }
    };
    painter.circle_filled(centre, halo, shade);
    painter.circle_filled(centre, radius + 2.5, palette.ink);
    painter.circle_filled(centre, radius - 0.3, palette.paper);
}

/// Without this, a press while paused would seem to have been lost.
fn waiting_note(ui: &Ui, canvas: Rect, look: &Look) {
    let (painter, palette) = (ui.painter(), look.palette);
    let words = look.lang.text("press-waiting").into_owned();
    let words = painter.layout(words, font(Face::Bold, 15.0), palette.ink, canvas.width() - 48.0);
    let note = Rect::from_center_size(canvas.center(), words.size() + egui::vec2(28.0, 20.0));
    painter.rect(note, 10.0, palette.task, (1.5, palette.guide), egui::StrokeKind::Inside);
    describe(ui, id().with("note"), note, Role::Label, || words.text().to_owned());
    painter.galley(note.center() - words.size() / 2.0, words, palette.ink);
}
