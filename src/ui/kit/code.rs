//! What the code lab's editor and the studio's have in common.

use super::{fonts::font, theme::Palette};
use crate::base::quantity::{Face, Rich, Role, Span};
use egui::{Align2, Event, ImeEvent, Key, Modifiers, Pos2, Rect, Ui, pos2, vec2};

/// A move through an editor's history.
#[derive(Clone, Copy)]
pub enum HistoryStep {
    Undo,
    Redo,
}

impl HistoryStep {
    /// The step that a press of `key` asks for.
    pub fn of_key(key: Key, modifiers: Modifiers) -> Option<Self> {
        match key {
            _ if !modifiers.command || modifiers.alt => None,
            Key::Z if !modifiers.shift => Some(Self::Undo),
            Key::Z | Key::Y => Some(Self::Redo),
            _ => None,
        }
    }
}

/// Groups keystrokes that follow each other closely, so that they are undone together.
#[derive(Default)]
pub struct Typing {
    latest: Option<f64>,
}

impl Typing {
    /// Notes a keystroke, and returns whether it belongs with the one before.
    pub fn continues(&mut self, ui: &Ui) -> bool {
        const PAUSE_SECONDS: f64 = 0.8;
        let now = ui.input(|input| input.time);
        self.latest.replace(now).is_some_and(|latest| now - latest < PAUSE_SECONDS)
    }
}

/// Whether an input method has sent text in this frame that is not final yet.
pub fn is_composing(ui: &Ui) -> bool {
    let is_preedit = |event: &Event| matches!(event, Event::Ime(ImeEvent::Preedit { text, .. }) if !text.is_empty());
    ui.input(|input| input.events.iter().any(is_preedit))
}

/// Turns `words` into rich text, with whatever stands between backquotes in the code face.
pub fn with_code(words: &str) -> Rich {
    let piece = |(index, piece)| Span {
        face: if index % 2 == 1 { Face::Code } else { Face::Regular },
        ..Span::plain(piece)
    };
    words.split('`').enumerate().map(piece).collect()
}

pub fn line_height(size: f32) -> f32 {
    (size * 1.45).round()
}

/// Paints the number of `line`, which counts from 0, so that it ends at `right`.
pub fn paint_line_number(ui: &Ui, right: Pos2, line: usize, color: egui::Color32) {
    ui.painter().text(right, Align2::RIGHT_CENTER, line + 1, font(Face::Code, 11.0), color);
}

/// Tints `rect` and draws a wavy line under it.
pub fn mark_error(ui: &Ui, palette: &Palette, rect: Rect) {
    let rect = rect.intersect(ui.clip_rect().expand(4.0));
    if rect.is_positive() {
        ui.painter().rect_filled(rect.shrink2(vec2(-1.0, 1.0)), 3.0, palette.glow(Role::Hit));
        let zigzag_point = |index: usize| {
            pos2(rect.left() + 3.0 * index as f32, rect.bottom() - 1.0 - 2.5 * (index % 2) as f32)
        };
        let zigzag = (0..=(rect.width() / 3.0).ceil() as usize).map(zigzag_point);
        ui.painter().line(zigzag.collect(), (1.5, palette.role(Role::Hit)));
    }
}
