//! The app as it is in a browser before the second part of the download has come. `deferred!` panics if it is reached.

use super::rig::Rig;
use crate::{
    base::deferred,
    learn::{
        practice::{Form, Location},
        progress::{Kind, Slot},
        study::Study,
    },
    lessons::{self, address::Address},
    platform::Store,
    share::{Shared, link_code},
    ui::{
        action::{AppAction, Dialog, LessonSlot},
        app::screens::Route,
    },
};
use egui::{Event, Modifiers, PointerButton, Pos2};

fn in_first_part(store: Option<Store>) -> Rig {
    deferred::set_loaded(false);
    Rig::new(store)
}

/// Whether the next frame tells the page that the user is waiting.
fn waits(rig: &mut Rig) -> bool {
    deferred::take_refusal();
    rig.frame(None);
    deferred::take_refusal()
}

#[test]
fn every_step_and_question_works_and_only_a_code_task_waits() {
    let folder = tempfile::tempdir().unwrap();
    let store = || Some(Store::at(folder.path().to_owned()));
    let mut rig = in_first_part(store());
    for (lesson, entry) in lessons::ALL.iter().enumerate() {
        for step in 0..entry.info.content.step_count() {
            for at in [Location::Prediction, Location::Step] {
                rig.app.open_location(at(Address { lesson, step }));
                assert!(!waits(&mut rig), "{entry:?}, step {step}");
            }
        }
        for (index, task) in Study::of(entry).tasks.iter().enumerate() {
            rig.app.open_location(Location::Task { lesson, index });
            assert_eq!(waits(&mut rig), task.code.is_some(), "{entry:?}, {}", task.id);
        }
    }

    rig.app.save_now();
    let mut rig = in_first_part(store());
    for lesson in 0..lessons::ALL.len() {
        rig.app.apply(&rig.ctx, AppAction::OpenLesson(LessonSlot::Own(lesson)));
        rig.frame(None);
    }
}

#[test]
fn a_code_task_runs_its_code_once_the_second_part_has_come() {
    let mut rig = in_first_part(None);
    let with_no_blank = |(lesson, entry)| {
        let mut tasks = Study::of(entry).tasks.iter().map(|task| task.code.as_ref());
        let index =
            tasks.position(|code| code.is_some_and(|code| !code.first_text.contains('?')))?;
        Some(Location::Task { lesson, index })
    };
    rig.app.open_location(lessons::ALL.iter().enumerate().find_map(with_no_blank).unwrap());
    assert!(waits(&mut rig));
    deferred::set_loaded(true);
    assert!(!waits(&mut rig));
    let quiz = rig.app.screens.lesson().unwrap().practice.quiz().unwrap();
    assert!(quiz.attempt.question.form() == Form::Code);
    let running = quiz.session.timeline.frame().params().code.as_ref().unwrap();
    assert_eq!(running.source, quiz.attempt.question.scene.code);
}

#[test]
fn the_game_waits_for_the_students_own_rule_and_then_runs_it() {
    let mut rig = in_first_part(None);
    let code = include_str!("../../../../lessons/circles/rule.py").replace('<', "<=");
    rig.app.autosave.write_work(&Slot::in_lesson(Kind::Code, "circles"), None, code.clone().into());
    let game = LessonSlot::Own(lessons::find("game").unwrap());
    rig.app.apply(&rig.ctx, AppAction::OpenLesson(game));
    assert!(waits(&mut rig));
    deferred::set_loaded(true);
    assert!(!waits(&mut rig));
    let params = rig.app.screens.lesson().unwrap().session.timeline.frame().params();
    assert_eq!(params.borrowed_from("circles").unwrap().source, code);
}

#[test]
fn what_was_asked_for_happens_on_arrival_unless_the_user_has_moved_on() {
    let mut rig = in_first_part(None);
    rig.app.apply(&rig.ctx, AppAction::ShowPrograms);
    assert!(waits(&mut rig));
    assert_eq!(rig.app.screens.route(), Route::Home);
    deferred::set_loaded(true);
    assert!(!waits(&mut rig));
    assert_eq!(rig.app.screens.route(), Route::Programs);

    let mut rig = in_first_part(None);
    rig.app.apply(&rig.ctx, AppAction::ShowDialog(Dialog::Works));
    rig.app.apply(&rig.ctx, AppAction::OpenLesson(LessonSlot::Own(1)));
    assert!(!waits(&mut rig));
    deferred::set_loaded(true);
    rig.frame(None);
    assert_eq!(rig.app.dialogs.shown, None);

    let mut rig = in_first_part(None);
    rig.app.apply(&rig.ctx, AppAction::ShowPrograms);
    let (pos, button, modifiers) = (Pos2::ZERO, PointerButton::Primary, Modifiers::NONE);
    rig.frame(Some(Event::PointerButton { pos, button, pressed: true, modifiers }));
    assert!(!waits(&mut rig));
}

#[test]
fn a_link_opens_at_once_unless_it_holds_code_or_an_assignment() {
    for (text, opens) in [
        (include_str!("../../../../tests/samples/scene-1.txt"), true),
        (include_str!("../../../../tests/samples/page-1.md"), true),
        (include_str!("../../../../tests/samples/scene-1-code.txt"), false),
        (include_str!("../../../../tests/samples/assignment-1.toml"), false),
        (include_str!("../../../../tests/samples/project-1.json"), false),
    ] {
        let mut rig = in_first_part(None);
        let shared = Shared::without_code(&link_code::pack(text));
        assert_eq!(shared.is_some(), opens, "{text}");
        if let Some(shared) = shared {
            rig.app.open_shared_lesson(&rig.ctx, shared, None);
            assert!(!waits(&mut rig));
        }
    }
}
