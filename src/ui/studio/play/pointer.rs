//! The mouse, or a finger on the picture, as a program sees it.

use crate::{studio::run::Input, ui::kit::touch};
use egui::{Event, MouseWheelUnit, PointerButton, Pos2, Rect, Ui, Vec2};

/// A touchpad scrolls by this many points for one notch of a wheel.
const POINTS_PER_NOTCH: f32 = 50.0;

/// Where the program's picture is on the screen.
#[derive(Clone, Copy)]
pub struct Placement {
    pub rect: Rect,
    /// In the program's pixels.
    pub size: Vec2,
}

impl Placement {
    fn to_program(self, at: Pos2) -> (i32, i32) {
        let inside = ((at - self.rect.min) / self.rect.size() * self.size).floor();
        let inside = inside.min(self.size - Vec2::splat(1.0)).max(Vec2::ZERO);
        (inside.x as i32, inside.y as i32)
    }
}

/// Turns egui's pointer and touches into a program's mouse.
#[derive(Default)]
pub struct Pointer {
    at: Option<(i32, i32)>,
    buttons: Vec<u8>,
    /// The contact that acts as the mouse. Any finger may, as another may be on a key.
    finger: Option<u64>,
    /// What is left of a scroll after its whole notches.
    scroll: Vec2,
}

impl Pointer {
    /// `is_open` says whether a point of the picture has no control or menu in front of it.
    pub fn read(
        &mut self,
        ui: &Ui,
        picture: Placement,
        is_open: impl Fn(Pos2) -> bool,
    ) -> Vec<Input> {
        let is_on = |at| picture.rect.contains(at) && is_open(at);
        let mut inputs = Vec::new();
        let fingers: Vec<_> =
            touch::contacts(ui).into_iter().filter(touch::Contact::is_finger).collect();
        if self.finger.is_some_and(|id| fingers.iter().all(|finger| finger.id != id)) {
            inputs = self.release_all();
        }
        for finger in fingers {
            if finger.is_new && self.finger.is_none() && is_on(finger.origin) {
                self.finger = Some(finger.id);
                self.move_to(picture.to_program(finger.origin), &mut inputs);
                self.press(1, &mut inputs);
            }
            if self.finger == Some(finger.id) {
                self.move_to(picture.to_program(finger.at), &mut inputs);
                if !finger.is_down {
                    inputs.extend(self.release_all());
                }
            }
        }
        if touch::is_in_use(ui) {
            return inputs;
        }
        let (events, hover) = ui.input(|input| (input.events.clone(), input.pointer.hover_pos()));
        for event in events {
            match event {
                Event::PointerMoved(at) if is_on(at) || !self.buttons.is_empty() => {
                    self.move_to(picture.to_program(at), &mut inputs);
                }
                Event::PointerButton { pos, button, pressed, .. } => {
                    let button = match button {
                        PointerButton::Primary => 1,
                        PointerButton::Middle => 2,
                        PointerButton::Secondary => 3,
                        PointerButton::Extra1 | PointerButton::Extra2 => continue,
                    };
                    if pressed && is_on(pos) {
                        self.move_to(picture.to_program(pos), &mut inputs);
                        self.press(button, &mut inputs);
                    } else if !pressed {
                        self.release(button, &mut inputs);
                    }
                }
                Event::MouseWheel { unit, delta, .. } if hover.is_some_and(is_on) => {
                    let per_notch =
                        if unit == MouseWheelUnit::Point { POINTS_PER_NOTCH } else { 1.0 };
                    self.scroll += delta / per_notch;
                    let (dx, dy) = (self.scroll.x as i32, self.scroll.y as i32);
                    self.scroll -= Vec2::new(dx as f32, dy as f32);
                    inputs.extend((dx != 0 || dy != 0).then_some(Input::Wheel { dx: -dx, dy }));
                }
                _ => {}
            }
        }
        inputs
    }

    fn move_to(&mut self, at @ (x, y): (i32, i32), inputs: &mut Vec<Input>) {
        if self.at.replace(at) != Some(at) {
            inputs.push(Input::Pointer { x, y });
        }
    }

    fn press(&mut self, button: u8, inputs: &mut Vec<Input>) {
        let (x, y) = self.at.unwrap_or_default();
        if !self.buttons.contains(&button) {
            self.buttons.push(button);
            inputs.push(Input::ButtonDown { button, x, y });
        }
    }

    fn release(&mut self, button: u8, inputs: &mut Vec<Input>) {
        let (x, y) = self.at.unwrap_or_default();
        if let Some(index) = self.buttons.iter().position(|held| *held == button) {
            self.buttons.remove(index);
            inputs.push(Input::ButtonUp { button, x, y });
        }
    }

    pub fn release_all(&mut self) -> Vec<Input> {
        let (x, y) = self.at.unwrap_or_default();
        self.finger = None;
        self.buttons.drain(..).map(|button| Input::ButtonUp { button, x, y }).collect()
    }
}
