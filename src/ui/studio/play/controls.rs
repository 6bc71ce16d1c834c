//! Gathers the input that is meant for the program, by where things were last drawn.

use super::{
    keys::Keyboard,
    pad::Pad,
    pointer::{Placement, Pointer},
};
use crate::{studio::run::Input, ui::kit::context::UiContext};
use egui::{Id, Key, Order, Rect, Ui};

/// The id of the picture, which has the keyboard while it has the focus.
pub fn stage_id() -> Id {
    Id::unique("studio-stage")
}

/// The keyboard, the mouse and the buttons for fingers.
#[derive(Default)]
pub struct Controls {
    keyboard: Keyboard,
    pointer: Pointer,
    pad: Pad,
    pub picture: Option<Placement>,
    /// The buttons for fingers, each with its key's name.
    pub buttons: Vec<(String, Rect)>,
    /// Other controls that are in front of the picture.
    pub covers: Vec<Rect>,
}

impl Controls {
    pub fn begin_drawing(&mut self) {
        self.picture = None;
        self.buttons.clear();
        self.covers.clear();
    }

    pub fn paint_pad(&self, ui: &Ui, cx: &UiContext, opacity: f32) {
        self.pad.paint(ui, cx, &self.buttons, opacity);
    }

    /// Unless `is_live`, everything is let go: its release may never be seen.
    pub fn read(&mut self, ui: &Ui, is_live: bool) -> Vec<Input> {
        let has_keys = is_live
            && ui.input(|input| input.focused)
            && ui.memory(|memory| memory.has_focus(stage_id()));
        let mut inputs = if has_keys {
            ui.input(|input| self.keyboard.read(&input.events, |key| key != Key::Tab))
        } else {
            self.keyboard.release_all()
        };
        inputs.extend(self.pad.read(ui, if is_live { &self.buttons } else { &[] }));
        let is_open = |at| {
            let mut covers = self.buttons.iter().map(|(_, rect)| rect).chain(&self.covers);
            covers.all(|rect| !rect.expand(4.0).contains(at))
                && ui.layer_id_at(at).is_none_or(|layer| layer.order == Order::Background)
        };
        inputs.extend(match self.picture.filter(|_| is_live) {
            Some(picture) => self.pointer.read(ui, picture, is_open),
            None => self.pointer.release_all(),
        });
        inputs
    }
}
