//! Warnings that come before work would be lost: to a closed window, or to a browser that clears it.

use super::App;
use crate::{
    learn::progress::{Kind, Timestamp, Work},
    platform,
    ui::action::AppAction,
};
use egui::{Context, ViewportCommand};

/// The setting that holds when the user last exported, or was reminded to.
pub const EXPORTED: &str = "exported";
/// Safari clears a site's storage after seven days without a visit.
const MILLISECONDS_BETWEEN_REMINDERS: Timestamp = 3 * 86_400_000;

fn is_reminder_due(
    changed: Option<Timestamp>,
    exported: Option<Timestamp>,
    now: Timestamp,
) -> bool {
    let is_long_ago = |time| now.saturating_sub(time) >= MILLISECONDS_BETWEEN_REMINDERS;
    changed > exported && exported.is_none_or(is_long_ago)
}

impl App {
    /// Reminds the user to export, if the browser may clear work that is in no file.
    pub(super) fn remind_to_export(&mut self, ctx: &Context) {
        let exported = self.autosave.setting(EXPORTED).and_then(|time| time.parse().ok());
        let is_own = |work: &&Work| {
            !work.is_in_bin && !work.slot.is_class() && work.slot.kind() != Some(Kind::Received)
        };
        let changed = self.autosave.works().all().filter(is_own).map(|work| work.changed).max();
        if platform::may_be_evicted() && is_reminder_due(changed, exported, platform::now()) {
            self.notices.post_text("export-reminder");
            self.autosave.set_setting(ctx, EXPORTED, &platform::now().to_string());
        }
    }

    /// The first try to close the window with unsaved work shows that work instead.
    pub(super) fn warn_before_closing(&mut self, ctx: &Context) {
        if !ctx.input(|input| input.viewport().close_requested()) || self.has_warned_before_closing
        {
            return;
        }
        self.save_now();
        if self.autosave.has_work_at_risk() {
            self.has_warned_before_closing = true;
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.apply(ctx, AppAction::ShowWorks(None));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reminder_needs_new_work_and_three_days_since_the_last() {
        const DAY: Timestamp = 86_400_000;
        assert!(!is_reminder_due(None, None, 9 * DAY));
        assert!(is_reminder_due(Some(DAY), None, DAY));
        assert!(!is_reminder_due(Some(DAY), Some(2 * DAY), 9 * DAY));
        assert!(!is_reminder_due(Some(3 * DAY), Some(2 * DAY), 4 * DAY));
        assert!(is_reminder_due(Some(3 * DAY), Some(2 * DAY), 5 * DAY));
    }
}
