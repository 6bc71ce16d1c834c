//! Touch input. The first finger to land is egui's pointer, and the canvas also sees the others.
//!
//! The pointer events that come with touches are thrown away and made again here, because in a
//! browser every finger presses the pointer and any finger releases it.

use egui::{
    Context, Event, InputOptions, Modifiers, Plugin, PointerButton, Pos2, RawInput, TouchId,
    TouchPhase, Vec2,
};

/// A finger that has moved less than this may still be a tap.
const TAP_SLOP: f32 = 6.0;
/// How far outside a control a press of the mouse may land and still hit it.
const MOUSE_REACH: f32 = 5.0;
/// How far outside a control a finger may land and still hit it.
const FINGER_REACH: f32 = 11.0;

/// A finger, or the mouse's main button, from its press until the frame of its release.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub id: u64,
    /// None if the contact is the mouse.
    finger: Option<TouchId>,
    is_pointer: bool,
    pub origin: Pos2,
    pub at: Pos2,
    /// Whether the press happened in this frame.
    pub is_new: bool,
    pub is_down: bool,
    /// The direction of the contact's first movement. None while it could still be a tap.
    pub heading: Option<Vec2>,
}

impl Contact {
    pub fn is_finger(&self) -> bool {
        self.finger.is_some()
    }

    pub fn lifted(self) -> Self {
        Self { is_down: false, ..self }
    }

    fn move_to(&mut self, at: Pos2) {
        self.at = at;
        if (at - self.origin).length() > if self.is_finger() { TAP_SLOP } else { 0.0 } {
            self.heading.get_or_insert(at - self.origin);
        }
    }
}

/// The egui plugin that tracks every contact.
#[derive(Default)]
pub struct Touch {
    contacts: Vec<Contact>,
    press_count: u64,
    /// Whether the latest pointer input came from a finger.
    is_in_use: bool,
}

pub fn contacts(ctx: &Context) -> Vec<Contact> {
    ctx.plugin::<Touch>().lock().contacts.clone()
}

/// The finger that is egui's pointer, if one is.
pub fn pointing_finger(ctx: &Context) -> Option<Contact> {
    contacts(ctx).into_iter().rfind(|contact| contact.is_pointer && contact.is_finger())
}

/// Whether the latest pointer input came from a finger.
pub fn is_in_use(ctx: &Context) -> bool {
    ctx.plugin::<Touch>().lock().is_in_use
}

fn button_event(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

/// egui times a press by the frames that see it start and end, so one slow frame would turn a tap
/// into a hold. A press is a hold only once a frame has seen it last that long.
fn keep_tap_in_slow_frame(ctx: &Context, is_released: bool) {
    let is_tap = is_released && ctx.input(|input| input.pointer.could_any_button_be_click());
    let max_duration =
        if is_tap { f64::INFINITY } else { InputOptions::default().max_click_duration };
    ctx.options_mut(|options| options.input_options.max_click_duration = max_duration);
}

impl Touch {
    fn held_contact(&mut self, finger: Option<TouchId>) -> Option<&mut Contact> {
        self.contacts.iter_mut().find(|contact| contact.is_down && contact.finger == finger)
    }

    /// Adds a contact, and returns whether it becomes egui's pointer.
    fn press(&mut self, finger: Option<TouchId>, at: Pos2) -> bool {
        // Stale contacts are dropped: a pen arrives first as a mouse and then as a finger, and a
        // release can go missing.
        self.contacts.retain(|old| !old.is_down || (old.is_finger() && old.finger != finger));
        let is_pointer = !self.contacts.iter().any(|other| other.is_down && other.is_pointer);
        self.press_count += 1;
        let id = self.press_count;
        self.contacts.push(Contact {
            id,
            finger,
            is_pointer,
            origin: at,
            at,
            is_new: true,
            is_down: true,
            heading: None,
        });
        is_pointer
    }

    fn follow_mouse(&mut self, event: &Event) {
        let (at, is_down) = match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                if pressed {
                    self.press(None, pos);
                }
                (pos, pressed)
            }
            Event::PointerMoved(pos) => (pos, true),
            _ => return,
        };
        self.is_in_use = false;
        if let Some(mouse) = self.held_contact(None) {
            mouse.move_to(at);
            mouse.is_down = is_down;
        }
    }

    /// Updates a finger's contact, and returns the pointer events that egui should see for it.
    fn follow_finger(&mut self, id: TouchId, phase: TouchPhase, at: Pos2) -> Vec<Event> {
        self.is_in_use = true;
        if phase == TouchPhase::Start {
            let is_pointer = self.press(Some(id), at);
            return if is_pointer {
                vec![Event::PointerMoved(at), button_event(at, true)]
            } else {
                Vec::new()
            };
        }
        let Some(finger) = self.held_contact(Some(id)) else { return Vec::new() };
        if phase != TouchPhase::Cancel {
            finger.move_to(at);
        }
        finger.is_down = phase == TouchPhase::Move;
        match phase {
            _ if !finger.is_pointer => Vec::new(),
            TouchPhase::End => vec![button_event(at, false), Event::PointerGone],
            // The system cancelled the touch. Moving the pointer away and back keeps egui from
            // counting it as a tap.
            TouchPhase::Cancel => {
                let aside = finger.at + Vec2::splat(100.0);
                let away_and_back = [aside, finger.at].map(Event::PointerMoved);
                [&away_and_back[..], &[button_event(finger.at, false), Event::PointerGone]].concat()
            }
            _ => vec![Event::PointerMoved(at)],
        }
    }
}

impl Plugin for Touch {
    fn debug_name(&self) -> &'static str {
        "touch"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.contacts.retain_mut(|contact| {
            contact.is_new = false;
            contact.is_down
        });
        let was_in_use = self.is_in_use;
        let has_fingers = self.contacts.iter().any(Contact::is_finger)
            || input.events.iter().any(|event| matches!(event, Event::Touch { .. }));
        if has_fingers {
            for event in std::mem::take(&mut input.events) {
                match event {
                    Event::PointerButton { .. } | Event::PointerMoved(_) | Event::PointerGone => {
                        continue;
                    }
                    Event::Touch { id, phase, pos, .. } => {
                        input.events.extend(self.follow_finger(id, phase, pos));
                    }
                    _ => {}
                }
                input.events.push(event);
            }
        } else {
            for event in &input.events {
                self.follow_mouse(event);
            }
        }
        let is_released = self.contacts.iter().any(|old| old.is_pointer && !old.is_down);
        keep_tap_in_slow_frame(ctx, is_released);
        if self.is_in_use != was_in_use {
            let reach = if self.is_in_use { FINGER_REACH } else { MOUSE_REACH };
            ctx.all_styles_mut(|style| style.interaction.interact_radius = reach);
        }
    }
}
