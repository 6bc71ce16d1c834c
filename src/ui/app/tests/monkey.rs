//! Clicks, drags, types, touches, resizes, rewinds, and switches lesson and language.

use super::{fuzz_inputs, rig::Rig};
use crate::{
    base::math::Rng,
    platform::Store,
    testing::{asked_for, pick},
};
use egui::{
    Event, ImeEvent, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, Rect, TouchDeviceId,
    TouchId, TouchPhase, vec2,
};
use std::collections::BTreeSet;

const KEYS: &str = "H F M D S E O PageDown PageDown PageUp N N N N B P P G R L T Q Z Y A C X Tab Tab \
    Enter Enter Escape Escape Space Left Right Up Down Comma Comma Period Home End Backspace Delete \
    OpenBracket CloseBracket Plus Minus 0 1 5 7";
const TYPED: &str = "0|1|-100000|100000|10000|1e-300|1e308|100|nan|ー１|１２．５|π/6|1/0|(|x|\"|return |速さ|😀| |\t|<b>|B|-";
const SIZES: [[f32; 2]; 8] = [
    [1366.0, 768.0],
    [1366.0, 768.0],
    [1024.0, 768.0],
    [768.0, 1024.0],
    [1920.0, 1080.0],
    [390.0, 844.0],
    [844.0, 390.0],
    [320.0, 320.0],
];

pub struct Monkey {
    pub rig: Rig,
    pub rng: Rng,
    pub events: u64,
    /// The lessons and steps that it has been in.
    pub visited: BTreeSet<(&'static str, usize)>,
}

impl Monkey {
    pub fn new(store: Option<Store>) -> Self {
        let rng = Rng(asked_for("UGOKI_SEED").unwrap_or(1));
        Self { rig: Rig::new(store), rng, events: 0, visited: BTreeSet::new() }
    }

    fn send(&mut self, event: Event) {
        self.rig.frame(Some(event));
        self.events += 1;
    }

    fn word(&mut self, list: &'static str, separator: char) -> &'static str {
        pick(&mut self.rng, &list.split(separator).collect::<Vec<_>>())
    }

    fn share(&mut self) -> f32 {
        self.rng.between(0.0, 1.0, 0.001) as f32
    }

    fn inside(&mut self, rect: Rect) -> Pos2 {
        rect.lerp_inside(vec2(self.share(), self.share()))
    }

    /// On the screen, or a little off it.
    fn anywhere(&mut self) -> Pos2 {
        self.inside(self.rig.screen().expand(20.0))
    }

    /// Mostly on something that answers, which a blind aim would seldom hit.
    fn aim(&mut self) -> Pos2 {
        let controls = self.rig.ctx.interactive_rects_last_pass();
        if controls.is_empty() || self.rng.below(5) == 0 {
            return self.anywhere();
        }
        let control = pick(&mut self.rng, &controls);
        self.inside(control)
    }

    /// With no moves, it is a click.
    fn drag(&mut self, moves: usize) {
        let button =
            if self.rng.below(20) == 0 { PointerButton::Secondary } else { PointerButton::Primary };
        let press = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let mut at = self.aim();
        self.send(Event::PointerMoved(at));
        self.send(press(at, true));
        for _ in 0..moves {
            at = self.anywhere();
            self.send(Event::PointerMoved(at));
            if self.rng.below(12) == 0 {
                let key = pick(&mut self.rng, &[Key::N, Key::B, Key::Enter, Key::PageDown]);
                self.hold(key, Modifiers::NONE, 0);
            }
        }
        self.send(press(at, false));
    }

    fn hold(&mut self, key: Key, modifiers: Modifiers, frames: usize) {
        let stroke =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.send(stroke(true));
        self.wait(frames);
        self.send(stroke(false));
    }

    fn wait(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.rig.frame(None));
    }

    fn finger(&mut self, id: u64, phase: TouchPhase, pos: Pos2) {
        self.send(Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(id),
            phase,
            pos,
            force: None,
        });
    }

    fn touch(&mut self) {
        let mut fingers: Vec<_> = (0..=self.rng.below(3)).map(|_| self.aim()).collect();
        (0..).zip(fingers.clone()).for_each(|(id, at)| self.finger(id, TouchPhase::Start, at));
        for _ in 0..self.rng.below(4) {
            let which = self.rng.below(fingers.len());
            fingers[which] = self.anywhere();
            self.finger(which as u64, TouchPhase::Move, fingers[which]);
        }
        let lift = if self.rng.below(6) == 0 { TouchPhase::Cancel } else { TouchPhase::End };
        (0..).zip(fingers).for_each(|(id, at)| self.finger(id, lift, at));
    }

    fn type_something(&mut self) {
        let text = self.word(TYPED, '|').to_owned();
        if self.rng.below(5) == 0 {
            self.send(Event::Ime(ImeEvent::Preedit {
                text: "はや".into(),
                active_range_chars: None,
            }));
            self.send(Event::Ime(ImeEvent::Commit(text)));
        } else {
            self.send(Event::Text(text));
        }
        let key = pick(&mut self.rng, &[Key::Tab, Key::Enter, Key::Escape]);
        self.hold(key, Modifiers::NONE, 0);
    }

    pub fn antic(&mut self) {
        match self.rng.below(100) {
            0..30 => self.drag(0),
            30..45 => self.drag(3),
            45..52 => self.touch(),
            52..76 => {
                let key = Key::from_name(self.word(KEYS, ' ')).unwrap();
                let held = [
                    Modifiers::NONE,
                    Modifiers::NONE,
                    Modifiers::NONE,
                    Modifiers::SHIFT,
                    Modifiers::COMMAND,
                ];
                let modifiers = pick(&mut self.rng, &held);
                self.hold(key, modifiers, 0);
            }
            76..86 => {
                self.drag(0);
                self.type_something();
            }
            86..88 => {
                let key = pick(&mut self.rng, &[Key::ArrowLeft, Key::ArrowRight, Key::Space]);
                self.hold(key, Modifiers::NONE, 20);
            }
            88..92 => {
                let delta = vec2(0.0, 800.0 * self.share() - 400.0);
                let (unit, phase, modifiers) =
                    (MouseWheelUnit::Point, TouchPhase::Move, Modifiers::NONE);
                let source = egui::MouseWheelSource::Wheel;
                self.send(Event::MouseWheel { unit, delta, phase, modifiers, source });
            }
            92 => {
                let factor = 0.3 + 3.0 * self.share();
                self.send(Event::Zoom(factor));
            }
            93..95 => {
                let uneven = [320.0 + 1600.0 * self.share(), 320.0 + 900.0 * self.share()];
                let usual = pick(&mut self.rng, &SIZES);
                self.rig.size = if self.rng.below(4) == 0 { uneven } else { usual }.into();
                self.send(Event::WindowFocused(true));
            }
            95..98 => {
                let lesson = fuzz_inputs::lesson(&mut self.rng).info.id;
                let link = format!("#{lesson}/{}", 1 + self.rng.below(10));
                self.send(Event::Paste(link));
            }
            98 => {
                let pasted = fuzz_inputs::anything(&mut self.rng);
                self.send(Event::Paste(pasted));
            }
            _ => self.wait(20),
        }
        let place = self
            .rig
            .app
            .screens
            .lesson()
            .map(|screen| (screen.session.lesson.info.id, screen.session.step));
        self.visited.extend(place);
    }
}
