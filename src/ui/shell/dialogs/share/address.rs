//! The address of the copy of Ugoki that links lead to, and the field for a school's own.

use crate::{
    base::quantity::Role,
    learn::progress::Progress,
    platform,
    share::{self, SCHOOL},
    ui::{
        action::AppAction,
        kit::{context::UiContext, widgets::label},
        shell::dialogs::form::{NOTE, field},
    },
};
use egui::Ui;

/// The site that was published with this build, which the release workflow names.
const PUBLISHED_SITE: Option<&str> = option_env!("UGOKI_SITE");

/// This copy's address, if other devices can open it.
fn public_address() -> Option<String> {
    platform::own_address().filter(|address| !share::is_local(address))
}

/// The address of the copy of Ugoki that links lead to.
pub fn app_address(progress: &Progress) -> Option<String> {
    public_address()
        .or_else(|| share::app_address(progress.settings.get(SCHOOL)?))
        .or_else(|| share::app_address(PUBLISHED_SITE?))
        .or_else(platform::own_address)
}

/// Shows the field for the school's address, unless students can open this copy.
pub fn school_field(
    ui: &mut Ui,
    cx: &mut UiContext,
    progress: &Progress,
    actions: &mut Vec<AppAction>,
) {
    if public_address().is_some() {
        return;
    }
    let mut typed = progress.settings.get(SCHOOL).cloned().unwrap_or_default();
    label(ui, cx, &cx.lang.text("school"), NOTE.bold(), cx.palette.guide);
    let response = field(ui, cx, "school-example", &mut typed, 1, 2_000);
    let response = response.accessible_name(cx.lang.text("school"));
    if !response.has_focus() && !typed.trim().is_empty() && share::app_address(&typed).is_none() {
        label(ui, cx, &cx.lang.text("school-refused"), NOTE, cx.palette.role(Role::Hit));
    }
    if let Some(site) = PUBLISHED_SITE.and_then(share::app_address).filter(|_| typed.is_empty()) {
        label(
            ui,
            cx,
            &cx.lang.format("school-default", &[("site", &site)]),
            NOTE,
            cx.palette.guide,
        );
    }
    if response.changed() {
        actions.push(AppAction::SetSchool(typed));
    }
    ui.add_space(8.0);
}
