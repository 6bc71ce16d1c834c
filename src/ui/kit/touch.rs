//! Fingers. The first to land is egui's pointer, and the canvas also sees the others.
//!
//! The pointer events that come with touches are thrown away and made again here, as in a browser
//! every finger presses the pointer and any finger releases it.

use egui::{
    Context, Event, InputOptions, Modifiers, Plugin, PointerButton, Pos2, RawInput, TouchId,
    TouchPhase, Vec2,
};

/// A finger that has moved less than this may still be a tap.
const SLOP: f32 = 6.0;
/// How far off a control a press may land: by mouse, and by finger.
const REACH: [f32; 2] = [5.0, 11.0];

/// A finger, or the mouse's main button, from its press until the frame of its release.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub id: u64,
    finger: Option<TouchId>,
    is_pointer: bool,
    pub origin: Pos2,
    pub at: Pos2,
    pub is_new: bool,
    pub is_down: bool,
    /// The way it first set off, once it has.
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
        if (at - self.origin).length() > if self.is_finger() { SLOP } else { 0.0 } {
            self.heading.get_or_insert(at - self.origin);
        }
    }
}

#[derive(Default)]
pub struct Touch {
    contacts: Vec<Contact>,
    presses: u64,
    /// The last thing to point was a finger.
    is_in_use: bool,
}

pub fn contacts(ctx: &Context) -> Vec<Contact> {
    ctx.plugin::<Touch>().lock().contacts.clone()
}

/// The finger that is egui's pointer, if one is.
pub fn pointing_finger(ctx: &Context) -> Option<Contact> {
    contacts(ctx).into_iter().rfind(|contact| contact.is_pointer && contact.is_finger())
}

pub fn is_in_use(ctx: &Context) -> bool {
    ctx.plugin::<Touch>().lock().is_in_use
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

/// egui times a press by the frames that see it start and end, so one slow frame would turn a tap
/// into a hold. A press is a hold only once a frame has seen it last that long.
fn forgive_a_slow_frame(ctx: &Context, is_released: bool) {
    let is_tap = is_released && ctx.input(|input| input.pointer.could_any_button_be_click());
    let longest = if is_tap { f64::INFINITY } else { InputOptions::default().max_click_duration };
    ctx.options_mut(|options| options.input_options.max_click_duration = longest);
}

impl Touch {
    fn down(&mut self, finger: Option<TouchId>) -> Option<&mut Contact> {
        self.contacts.iter_mut().find(|contact| contact.is_down && contact.finger == finger)
    }

    /// Returns whether it becomes the pointer.
    fn press(&mut self, finger: Option<TouchId>, at: Pos2) -> bool {
        // A pen arrives first as a mouse and then as a finger, and a release can go missing.
        self.contacts.retain(|old| !old.is_down || (old.is_finger() && old.finger != finger));
        let is_pointer = !self.contacts.iter().any(|other| other.is_down && other.is_pointer);
        self.presses += 1;
        let id = self.presses;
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
        if let Some(mouse) = self.down(None) {
            mouse.move_to(at);
            mouse.is_down = is_down;
        }
    }

    /// Returns what the pointer does.
    fn follow_finger(&mut self, id: TouchId, phase: TouchPhase, at: Pos2) -> Vec<Event> {
        self.is_in_use = true;
        if phase == TouchPhase::Start {
            let is_pointer = self.press(Some(id), at);
            return if is_pointer {
                vec![Event::PointerMoved(at), button(at, true)]
            } else {
                Vec::new()
            };
        }
        let Some(finger) = self.down(Some(id)) else { return Vec::new() };
        if phase != TouchPhase::Cancel {
            finger.move_to(at);
        }
        finger.is_down = phase == TouchPhase::Move;
        match phase {
            _ if !finger.is_pointer => Vec::new(),
            TouchPhase::End => vec![button(at, false), Event::PointerGone],
            // The system took the finger, so this must not count as a tap.
            TouchPhase::Cancel => {
                let aside = finger.at + Vec2::splat(100.0);
                let away_and_back = [aside, finger.at].map(Event::PointerMoved);
                [&away_and_back[..], &[button(finger.at, false), Event::PointerGone]].concat()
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
            input.events.iter().for_each(|event| self.follow_mouse(event));
        }
        let is_released = self.contacts.iter().any(|old| old.is_pointer && !old.is_down);
        forgive_a_slow_frame(ctx, is_released);
        if self.is_in_use != was_in_use {
            let reach = REACH[usize::from(self.is_in_use)];
            ctx.all_styles_mut(|style| style.interaction.interact_radius = reach);
        }
    }
}
