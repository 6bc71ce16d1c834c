//! The run that a clicker plays, since it has no Play button and no game keys.

use crate::{
    base::text::Lang,
    model::{
        figure::GameKey,
        lesson::{FRAMES_PER_SECOND, Frame, Input},
    },
    ui::state::session::Session,
};

/// A run that never comes to rest is shown for this long, unless its scene says where to stop.
const MAX_FRAMES: u32 = 6 * FRAMES_PER_SECOND;
const WALKING_FRAMES: u32 = 3 * FRAMES_PER_SECOND / 2;

/// Plays the step's run. Returns false if nothing in the step moves.
pub fn play(session: &mut Session) -> bool {
    let (info, scene) = (session.lesson.info, session.scene());
    let (opening, stop, is_example) = (scene.frame, scene.stop, !scene.timed_inputs.is_empty());
    let timeline = &mut session.timeline;
    // What the teacher has already played by hand is shown again, and not recorded over.
    let is_steered = !is_example && timeline.cursor() == opening;
    let walks = is_steered && info.map_support.is_some();
    let jumps = is_steered && !walks && info.actions.contains(&GameKey::Jump);
    timeline.seek(opening);
    for count in 0..stop.map_or(MAX_FRAMES, |stop| stop.saturating_sub(opening)) {
        let input = Input {
            left: false,
            right: walks && count < WALKING_FRAMES,
            jump: jumps && count == 0,
        };
        if !input.any() && timeline.frame().is_still() {
            break;
        }
        let before = timeline.frame().clone();
        timeline.perform(input, &[]);
        // A jumper whose clock always runs is at rest once it has landed.
        if info.actions.contains(&GameKey::Jump)
            && !input.any()
            && is_same(&before, timeline.frame())
        {
            break;
        }
    }
    // A worked example that has already ended is played from its start.
    let first = if is_example && timeline.cursor() <= opening + 1 { 0 } else { opening };
    let moves = timeline.cursor() > first;
    if moves {
        timeline.play_recording_from(first);
    }
    moves
}

fn is_same(one: &Frame, other: &Frame) -> bool {
    let [one, other] = [one, other].map(|frame| frame.values(Lang::En));
    one.readouts().map(|(_, value)| value).eq(other.readouts().map(|(_, value)| value))
}
