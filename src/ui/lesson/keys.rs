//! The keyboard.

use crate::{
    base::math::Vec2,
    lessons,
    model::{figure::Action, lesson::Input},
    ui::action::{Command, Cue, Dialog, Intent, Open, Tool},
};
use egui::{Context, Event, Key, Modifiers};

/// The list that `?` shows: keys, and the message that says what they do.
pub const LIST: [(&str, &str); 21] = [
    ("P", "key-play"),
    (", .", "key-frame"),
    ("[ ]", "key-speed"),
    ("R", "key-restart"),
    ("G Shift+G", "key-ghost"),
    ("Ctrl+Z Ctrl+Y", "key-undo"),
    ("← → ↑ ↓", "key-arrows"),
    ("Space", "key-space"),
    ("B N", "key-step"),
    ("Q", "key-light"),
    ("Tab Enter", "key-tab"),
    ("Esc", "key-escape"),
    ("H 1–9", "key-lessons"),
    ("F", "key-present"),
    ("O Ctrl+V", "key-open"),
    ("M", "key-sound"),
    ("L", "key-language"),
    ("T", "key-theme"),
    ("Ctrl+− Ctrl++ Ctrl+0", "key-zoom"),
    ("Ctrl", "key-lens"),
    ("?", "key-help"),
];

/// The same, for the keys that presenter mode adds or takes over.
pub const PRESENTING: [(&str, &str); 7] = [
    ("PageUp PageDown", "key-clicker"),
    ("M", "key-mask"),
    ("Shift+M", "key-sound"),
    ("D E", "key-pen"),
    ("S", "key-spotlight"),
    ("B .", "key-blank"),
    (", Shift+.", "key-frame"),
];

#[derive(Clone, Copy)]
struct Stroke {
    key: Key,
    modifiers: Modifiers,
    repeat: bool,
}

fn strokes(ctx: &Context) -> Vec<Stroke> {
    let stroke = |event: &Event| match *event {
        Event::Key { key, modifiers, repeat, pressed: true, .. } if !modifiers.alt => {
            Some(Stroke { key, modifiers, repeat })
        }
        _ => None,
    };
    ctx.input(|input| input.events.iter().filter_map(stroke).collect())
}

/// Keys that work on every screen. Plain letters are left alone unless `takes_keys`.
pub fn shell(ctx: &Context, takes_keys: bool, open: Open, is_presenting: bool) -> Vec<Intent> {
    let intent = |Stroke { key, modifiers, repeat }| match key {
        Key::Plus | Key::Equals if modifiers.command => Some(Intent::Zoom(1)),
        Key::Minus if modifiers.command => Some(Intent::Zoom(-1)),
        Key::Num0 if modifiers.command => Some(Intent::UsualZoom),
        _ if !takes_keys || modifiers.command || repeat => None,
        Key::Questionmark | Key::F1 => Some(Intent::Dialog(Some(Dialog::Keys))),
        Key::H if open != Open::Home => Some(Intent::Open(Open::Home)),
        Key::F => Some(Intent::Present(None)),
        Key::O => Some(Intent::Dialog(Some(Dialog::Open))),
        Key::L => Some(Intent::OtherLanguage),
        Key::M if !is_presenting || modifiers.shift => Some(Intent::Sound(None)),
        Key::T => Some(Intent::OtherTheme),
        _ => {
            let place = key.name().parse::<usize>().ok()?.checked_sub(1)?;
            (place < lessons::ALL.len()).then_some(Intent::Open(Open::Lesson(place)))
        }
    };
    let pasted = |event: &Event| match event {
        Event::Paste(text) if takes_keys => Some(Intent::Paste(text.clone())),
        _ => None,
    };
    let pasted = ctx.input(|input| input.events.iter().find_map(pasted));
    strokes(ctx).into_iter().filter_map(intent).chain(pasted).collect()
}

/// Takes its keys out of the input. A clicker's blank button sends B or a full stop.
pub fn presenter(ctx: &Context) -> Vec<Cue> {
    let mut cues = Vec::new();
    let is_left = |event: &Event| {
        let Event::Key { key, modifiers, repeat, pressed: true, .. } = *event else { return true };
        let cue = match key {
            _ if modifiers.any() => return true,
            Key::PageDown => Cue::Forward,
            Key::PageUp => Cue::Back,
            Key::M => Cue::Mask,
            Key::D => Cue::Use(Tool::Pen),
            Key::S => Cue::Use(Tool::Spotlight),
            Key::E => Cue::Erase,
            Key::B | Key::Period => Cue::Blank,
            Key::Escape => Cue::Escape,
            _ => return true,
        };
        cues.extend((!repeat).then_some(cue));
        false
    };
    ctx.input_mut(|input| input.events.retain(is_left));
    cues
}

/// What the keyboard asks of a lesson in one frame.
#[derive(Default)]
pub struct LessonKeys {
    pub commands: Vec<Command>,
    pub held: Input,
    /// In a lesson without a player, the arrows move the main handle.
    pub nudge: Vec2,
    pub light_next: bool,
    pub escape: bool,
}

/// Space and the arrows belong to a control that has the focus, and otherwise to the canvas.
pub fn lesson(ctx: &Context, step: usize, has_player: bool, canvas_has_keys: bool) -> LessonKeys {
    let mut keys = LessonKeys::default();
    for Stroke { key, modifiers, repeat } in strokes(ctx) {
        let press = |action| Command::Press(Input::default().with(action));
        let command = match key {
            Key::Z if modifiers.command => {
                if modifiers.shift {
                    Command::RedoLatest
                } else {
                    Command::UndoLatest
                }
            }
            Key::Y if modifiers.command => Command::RedoLatest,
            _ if modifiers.command => continue,
            Key::Comma => Command::StepBack,
            Key::Period => Command::StepForward,
            Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown
                if canvas_has_keys && !has_player =>
            {
                let along =
                    |less: Key, more: Key| f64::from(i8::from(key == more) - i8::from(key == less));
                let arrow = Vec2 {
                    x: along(Key::ArrowLeft, Key::ArrowRight),
                    y: along(Key::ArrowUp, Key::ArrowDown),
                };
                keys.nudge += arrow * if modifiers.shift { 1.0 } else { 10.0 };
                continue;
            }
            _ if repeat => continue,
            Key::ArrowLeft if canvas_has_keys => press(Action::Left),
            Key::ArrowRight if canvas_has_keys => press(Action::Right),
            Key::Space | Key::ArrowUp if canvas_has_keys && has_player => press(Action::Jump),
            Key::Space if canvas_has_keys => Command::TogglePlay,
            Key::P => Command::TogglePlay,
            Key::OpenBracket => Command::ShiftSpeed(-1),
            Key::CloseBracket => Command::ShiftSpeed(1),
            Key::R => Command::Restart,
            Key::G => {
                if modifiers.shift {
                    Command::Replay
                } else {
                    Command::ToggleGhost
                }
            }
            Key::N | Key::PageDown => Command::GoToStep(step + 1),
            Key::B | Key::PageUp => Command::GoToStep(step.saturating_sub(1)),
            _ => {
                keys.light_next |= key == Key::Q;
                keys.escape |= key == Key::Escape;
                continue;
            }
        };
        keys.commands.push(command);
    }
    if canvas_has_keys && has_player {
        let (left, right) =
            ctx.input(|input| (input.key_down(Key::ArrowLeft), input.key_down(Key::ArrowRight)));
        keys.held = Input { left, right, jump: false };
    }
    keys
}
