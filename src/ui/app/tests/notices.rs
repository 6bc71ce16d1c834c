//! The notices that only the user can remove.

use super::rig::Rig;
use crate::{
    learn::progress::SaveError,
    ui::action::{AppAction, LessonSlot},
};
use egui::{RawInput, Shape};

/// Runs a frame at this time, and returns whether it warns that nothing is saved.
fn warns_at(rig: &mut Rig, seconds: u8) -> bool {
    let input = RawInput {
        screen_rect: Some(rig.screen()),
        time: Some(seconds.into()),
        ..Default::default()
    };
    let mut output = rig.ctx.run_ui(input, |ui| rig.app.show(ui));
    output.textures_delta.clear();
    output.shapes.iter().any(|clipped| {
        matches!(&clipped.shape, Shape::Text(text) if text.galley.text().starts_with("Your work cannot"))
    })
}

#[test]
fn a_warning_about_saving_outlasts_time_screens_and_other_notices() {
    let mut rig = Rig::new(None);
    rig.app.notices.post_save_error(&SaveError::CannotSave(std::io::ErrorKind::StorageFull));
    warns_at(&mut rig, 1);
    for number in 0..5 {
        rig.app.notices.post(|_| number.to_string());
    }
    rig.app.notices.clear();
    rig.app.apply(&rig.ctx, AppAction::OpenLesson(LessonSlot::Own(0)));
    assert!((2..60).all(|seconds| warns_at(&mut rig, seconds)));
}
