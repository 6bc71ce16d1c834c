//! Which keys are the presenter's, and which are the game's.

use crate::ui::{
    action::{AppAction, PresenterAction, StudioAction},
    lesson::{keys::presenter_action, presenter::Presenter},
    studio::{
        StudioScreen, editor,
        play::{Player, pygame_name, stage_id},
    },
};
use egui::{Context, Event, FocusDirection, Key};

impl StudioScreen {
    /// Takes presenter mode's keys out of the input. A game that is playing, and code that is being
    /// typed, keep all but a clicker's. A game that reads even those keeps them too.
    pub fn presenter_keys(&self, ctx: &Context, presenter: &Presenter) -> Vec<AppAction> {
        let playing = self.player.as_ref().filter(|player| player.is_playing());
        let is_read_by_game = |key| {
            playing
                .zip(pygame_name(key))
                .is_some_and(|(player, name)| player.run().keys().contains(&name))
        };
        let is_typing = editor::has_keyboard(ctx);
        let is_on_control =
            ctx.memory(|memory| memory.focused()).is_some_and(|id| id != stage_id());
        let can_play = self.player.as_ref().is_none_or(Player::can_go_on);
        let action_of = |key| match presenter_action(key, presenter.arrows_turn_page && !is_typing)
        {
            _ if is_read_by_game(key) => None,
            Some(action @ (PresenterAction::Forward | PresenterAction::Back)) => {
                Some(AppAction::PresentProgram(action))
            }
            // A clicker's third button starts a slide show.
            _ if key == Key::F5 => Some(StudioAction::TogglePlay.into()),
            _ if is_typing || playing.is_some() => None,
            Some(action) => Some(AppAction::PresentProgram(action)),
            None => match key {
                Key::Space if can_play && !is_on_control => Some(StudioAction::TogglePlay.into()),
                Key::T => Some(AppAction::ToggleTheme),
                _ => None,
            },
        };
        let mut actions = Vec::new();
        let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        events.retain(|event| {
            let Event::Key { key, modifiers, repeat, pressed: true, .. } = *event else {
                return true;
            };
            let Some(action) = action_of(key).filter(|_| !modifiers.any()) else { return true };
            // Holding a clicker's button steps on. Any other key may still be held from the game.
            if !repeat || matches!(key, Key::PageDown | Key::PageUp) && self.question().is_none() {
                actions.push(action);
            }
            false
        });
        ctx.input_mut(|input| input.events = events);
        if !actions.is_empty() {
            // An arrow would also move the focus on from a button.
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        actions
    }
}
