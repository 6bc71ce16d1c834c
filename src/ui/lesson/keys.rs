//! The keyboard.

use crate::{
    base::math::Vec2,
    lessons,
    model::{figure::Action, lesson::Input},
    ui::action::{AppAction, Dialog, LessonAction, PresenterAction, PresenterTool, Route},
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
pub fn shell(ctx: &Context, takes_keys: bool, open: Route, is_presenting: bool) -> Vec<AppAction> {
    let action = |Stroke { key, modifiers, repeat }| match key {
        Key::Plus | Key::Equals if modifiers.command => Some(AppAction::ShiftZoom(1)),
        Key::Minus if modifiers.command => Some(AppAction::ShiftZoom(-1)),
        Key::Num0 if modifiers.command => Some(AppAction::ResetZoom),
        _ if !takes_keys || modifiers.command || repeat => None,
        Key::Questionmark | Key::F1 => Some(AppAction::Dialog(Some(Dialog::Keys))),
        Key::H if open != Route::Home => Some(AppAction::Navigate(Route::Home)),
        Key::F => Some(AppAction::Present(None)),
        Key::O => Some(AppAction::Dialog(Some(Dialog::Open))),
        Key::L => Some(AppAction::ToggleLanguage),
        Key::M if !is_presenting || modifiers.shift => Some(AppAction::Sound(None)),
        Key::T => Some(AppAction::ToggleTheme),
        _ => {
            let place = key.name().parse::<usize>().ok()?.checked_sub(1)?;
            (place < lessons::ALL.len()).then_some(AppAction::Navigate(Route::Lesson(place)))
        }
    };
    let pasted = |event: &Event| match event {
        Event::Paste(text) if takes_keys => Some(AppAction::Paste(text.clone())),
        _ => None,
    };
    let pasted = ctx.input(|input| input.events.iter().find_map(pasted));
    strokes(ctx).into_iter().filter_map(action).chain(pasted).collect()
}

/// Takes its keys out of the input. A clicker's blank button sends B or a full stop.
pub fn presenter(ctx: &Context) -> Vec<PresenterAction> {
    let mut cues = Vec::new();
    let is_left = |event: &Event| {
        let Event::Key { key, modifiers, repeat, pressed: true, .. } = *event else { return true };
        let cue = match key {
            _ if modifiers.any() => return true,
            Key::PageDown => PresenterAction::Forward,
            Key::PageUp => PresenterAction::Back,
            Key::M => PresenterAction::ToggleMask,
            Key::D => PresenterAction::ToggleTool(PresenterTool::Pen),
            Key::S => PresenterAction::ToggleTool(PresenterTool::Spotlight),
            Key::E => PresenterAction::Erase,
            Key::B | Key::Period => PresenterAction::Blank,
            Key::Escape => PresenterAction::Escape,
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
    pub actions: Vec<LessonAction>,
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
        let press = |action| LessonAction::Press(Input::default().with(action));
        let action = match key {
            Key::Z if modifiers.command => {
                if modifiers.shift {
                    LessonAction::RedoLatest
                } else {
                    LessonAction::UndoLatest
                }
            }
            Key::Y if modifiers.command => LessonAction::RedoLatest,
            _ if modifiers.command => continue,
            Key::Comma => LessonAction::StepBack,
            Key::Period => LessonAction::StepForward,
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
            Key::Space if canvas_has_keys => LessonAction::TogglePlay,
            Key::P => LessonAction::TogglePlay,
            Key::OpenBracket => LessonAction::ShiftSpeed(-1),
            Key::CloseBracket => LessonAction::ShiftSpeed(1),
            Key::R => LessonAction::Restart,
            Key::G => {
                if modifiers.shift {
                    LessonAction::Replay
                } else {
                    LessonAction::ToggleGhost
                }
            }
            Key::N | Key::PageDown => LessonAction::GoToStep(step + 1),
            Key::B | Key::PageUp => LessonAction::GoToStep(step.saturating_sub(1)),
            _ => {
                keys.light_next |= key == Key::Q;
                keys.escape |= key == Key::Escape;
                continue;
            }
        };
        keys.actions.push(action);
    }
    if canvas_has_keys && has_player {
        let (left, right) =
            ctx.input(|input| (input.key_down(Key::ArrowLeft), input.key_down(Key::ArrowRight)));
        keys.held = Input { left, right, jump: false };
    }
    keys
}
