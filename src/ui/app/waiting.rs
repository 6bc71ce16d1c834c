//! What the user asks for before the second part of a browser's download has arrived.

use super::App;
use crate::{
    base::deferred,
    lessons::in_studio,
    model::page::LinkTo,
    ui::action::{AppAction, Dialog},
};
use egui::{Context, Event};

/// Whether `App::apply` does this with the first part alone.
fn is_in_first_part(action: &AppAction) -> bool {
    match action {
        AppAction::ShowDialog(dialog) => {
            matches!(dialog, Dialog::Settings | Dialog::Keys | Dialog::Term(_))
        }
        AppAction::FollowPageLink(LinkTo::Lesson(address)) => {
            in_studio::parse_address(address).is_none()
        }
        _ => matches!(
            action,
            AppAction::GoHome
                | AppAction::OpenLesson(_)
                | AppAction::GoTo(_)
                | AppAction::Review
                | AppAction::CloseDialog
                | AppAction::SetPresenting(_)
                | AppAction::TogglePresenting
                | AppAction::SetArrowsTurnPage(_)
                | AppAction::VisitLesson(..)
                | AppAction::EndVisit
                | AppAction::SetLanguage(_)
                | AppAction::ToggleLanguage
                | AppAction::SetTheme(_)
                | AppAction::ToggleTheme
                | AppAction::ShiftZoom(_)
                | AppAction::ResetZoom
                | AppAction::SetSound(_)
                | AppAction::ToggleSound
                | AppAction::SetSchool(_)
                | AppAction::SetStudent(..)
                | AppAction::SetField(..)
        ),
    }
}

impl App {
    /// Returns the action if it can be applied now. One that cannot is held, until the user does something else.
    pub(super) fn hold_until_loaded(&mut self, action: AppAction) -> Option<AppAction> {
        self.held = None;
        if deferred::is_loaded() || is_in_first_part(&action) {
            return Some(action);
        }
        self.held = Some(action);
        None
    }

    pub(super) fn release_held(&mut self, ctx: &Context) {
        // A dialog or another screen must not arrive in the middle of what the user has gone on to.
        let is_press = |event: &Event| {
            matches!(
                event,
                Event::Key { pressed: true, repeat: false, .. }
                    | Event::PointerButton { pressed: true, .. }
            )
        };
        self.held.take_if(|_| ctx.input(|input| input.events.iter().any(is_press)));
        if let Some(action) = self.held.take_if(|_| deferred::request()) {
            self.apply(ctx, action);
        }
    }
}
