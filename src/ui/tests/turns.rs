//! "Your turn" answers back: a task ticks itself, or has an answer, or both.

use super::every_step;
use crate::{
    base::text::Lang,
    lessons::in_studio,
    model::{
        lesson::Input,
        page::{BlockKind, Step},
    },
    ui::{action::LessonAction, state::session::Session},
};

fn address(session: &Session) -> String {
    format!("{}/{}", session.lesson.info.id, session.step_id())
}

/// Does what one word of `turns.txt` says.
fn act(session: &mut Session, word: &str) {
    let mut apply = |action, held| {
        session.apply(action, held);
        session.try_goal();
    };
    if let Some((key, frames)) = word.split_once(['+', '*']) {
        let held = Input { left: key == "left", right: key == "right", jump: false };
        return (0..frames.parse().unwrap()).for_each(|_| apply(LessonAction::StepForward, held));
    }
    let action = match (word, word.strip_prefix('@')) {
        ("jump", _) => LessonAction::Press(Input { jump: true, ..Input::default() }),
        ("ghost", _) => LessonAction::ToggleGhost,
        ("restart", _) => LessonAction::Restart,
        (_, Some(layer)) => LessonAction::ToggleLayer(
            session.lesson.info.layers.iter().find(|known| **known == layer).expect(layer),
        ),
        _ => {
            let params = session.timeline.frame().params();
            let edits = word.split(',').map(|edit| params.parse_assignment(edit).expect(edit));
            LessonAction::Edit(edits.collect())
        }
    };
    session.apply(action, Input::default());
    session.try_goal();
}

#[test]
fn a_task_ticks_itself_when_it_is_done_and_not_before() {
    let mut faults = Vec::new();
    for mut session in every_step().filter(|session| session.is_goal_met().is_some()) {
        let address = address(&session);
        if session.try_goal() {
            faults.push(format!("{address} is done as it opens"));
        }
        let way = include_str!("turns.txt")
            .lines()
            .find_map(|line| line.strip_prefix(&format!("{address} ")));
        way.expect(&address).split(' ').for_each(|word| act(&mut session, word));
        if session.is_goal_met() != Some(true) {
            faults.push(format!("{address} is not done"));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_question_has_an_answer_and_any_other_task_ticks_itself() {
    let mut faults = Vec::new();
    let mut check = |step: &Step| {
        let written =
            |kind| step.blocks.iter().find(|block| block.kind == kind).map(|block| block.written());
        let task = written(BlockKind::Task).expect(&step.title);
        let asks = task.contains('?') || task.contains("か。");
        let ticks = !step.settings.goal.is_empty() || !step.settings.python_goal.is_empty();
        if written(BlockKind::Answer).is_none() && (asks || !ticks) {
            faults.push(task);
        }
    };
    for lang in Lang::ALL {
        every_step().for_each(|session| check(&session.steps(lang)[session.step]));
        in_studio::ALL
            .iter()
            .flat_map(|lesson| lesson.page(lang).steps)
            .for_each(|step| check(&step));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_step_shows_the_buttons_that_its_text_names() {
    for session in every_step() {
        let blocks = &session.steps(Lang::En)[session.step].blocks;
        let text: String = blocks.iter().map(|block| block.written()).collect();
        let names_time = ["+1", "Play", "Pause", "0.25×"]
            .iter()
            .any(|name| text.match_indices(name).any(|(at, _)| !text[at..].starts_with("Player")));
        let tools = session.tools();
        assert!(tools.timeline || !names_time, "{}", address(&session));
        assert!(tools.ghost || !text.contains("Ghost"), "{}", address(&session));
    }
}
