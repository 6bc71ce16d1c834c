//! The keyboard shortcuts of a lesson and of presenter mode. `shell/dialogs/key_list.rs` lists them
//! for the user.

use crate::{
    base::math::Vec2,
    model::{figure::GameKey, lesson::Input},
    ui::{
        action::{LessonAction, PresenterAction, PresenterTool},
        kit::keys::{KeyPress, key_presses},
    },
};
use egui::{Context, Event, Key};

/// What a key does in presenter mode. A clicker's blank button sends B or a full stop.
pub fn presenter_action(key: Key, arrows_turn_page: bool) -> Option<PresenterAction> {
    Some(match key {
        Key::PageDown => PresenterAction::Forward,
        Key::PageUp => PresenterAction::Back,
        Key::ArrowRight | Key::ArrowDown if arrows_turn_page => PresenterAction::Forward,
        Key::ArrowLeft | Key::ArrowUp if arrows_turn_page => PresenterAction::Back,
        Key::A => PresenterAction::ToggleArrows,
        Key::M => PresenterAction::ToggleMask,
        Key::D => PresenterAction::ToggleTool(PresenterTool::Pen),
        Key::S => PresenterAction::ToggleTool(PresenterTool::Spotlight),
        Key::E => PresenterAction::Erase,
        Key::B | Key::Period => PresenterAction::Blank,
        Key::Escape => PresenterAction::Escape,
        _ => return None,
    })
}

/// Takes presenter mode's keys out of the input, so that the lesson does not act on them too.
pub fn presenter(ctx: &Context, arrows_turn_page: bool) -> Vec<PresenterAction> {
    let mut actions = Vec::new();
    let keep_event = |event: &Event| {
        let Event::Key { key, modifiers, repeat, pressed: true, .. } = *event else { return true };
        let action = presenter_action(key, arrows_turn_page).filter(|_| !modifiers.any());
        let Some(action) = action else { return true };
        if !repeat {
            actions.push(action);
        }
        false
    };
    ctx.input_mut(|input| input.events.retain(keep_event));
    if arrows_turn_page && !actions.is_empty() {
        // An arrow would also move the focus on from a button that was reached with Tab.
        ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    actions
}

/// What the keyboard asks of a lesson in one frame.
#[derive(Default)]
pub struct LessonKeys {
    pub actions: Vec<LessonAction>,
    /// The game's keys that are held down.
    pub held: Input,
    /// How far the arrows move the main handle, in a lesson without a player.
    pub nudge: Vec2,
    pub highlight_next: bool,
    pub escape: bool,
}

/// Reads a lesson's keys. Space and the arrows count only if `canvas_has_keys`; otherwise they
/// belong to the control that has the focus.
pub fn lesson(ctx: &Context, step: usize, has_player: bool, canvas_has_keys: bool) -> LessonKeys {
    let mut keys = LessonKeys::default();
    for KeyPress { key, modifiers, repeat } in key_presses(ctx) {
        let press = |game_key| LessonAction::Press(Input::default().with(game_key));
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
            Key::ArrowLeft if canvas_has_keys => press(GameKey::Left),
            Key::ArrowRight if canvas_has_keys => press(GameKey::Right),
            Key::Space | Key::ArrowUp if canvas_has_keys && has_player => press(GameKey::Jump),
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
                keys.highlight_next |= key == Key::Q;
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
