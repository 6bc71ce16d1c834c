//! Each reader refuses with a short message, or gives something that the window can show and play.

use super::{fuzz_inputs, rig::Rig};
use crate::{
    base::{
        quantity::Unit,
        text::{Lang, number},
    },
    classroom::{Assignment, Class, Gradebook},
    learn::{
        practice,
        progress::{Progress, Work},
    },
    lessons::{self, address::Address},
    model::{
        param::{Param, Params},
        timeline::TimedInput,
    },
    share::{
        self, Shared,
        class::Inbox,
        export::{class::Table, results},
    },
    testing::fuzz,
    ui::{
        action::{AppAction, ClassroomAction, LessonAction, LessonSlot, StudioAction, WorkAction},
        app::screens::Route,
    },
};
use egui::{Event, Key, Modifiers};

fn assert_is_fit_to_show(message: &str) {
    assert!(!message.is_empty() && message.len() < 3_000 && !message.contains("{$"), "{message}");
}

/// Pastes it into the window. Returns whether it was a scene or a page.
fn opens(rig: &mut Rig, text: &str) -> bool {
    let read =
        Shared::read(text).inspect_err(|error| assert_is_fit_to_show(&error.message(Lang::Ja)));
    if let Ok(Shared::Scene(file)) = &read {
        let Ok(Shared::Scene(again)) = Shared::read(&file.write()) else {
            panic!("what is written does not read back: {}", file.write());
        };
        assert_eq!(again.write(), file.write());
    }
    rig.frame(Some(Event::Paste(text.to_owned())));
    if let Some(screen) = rig.app.screens.lesson_mut().filter(|_| read.is_ok()) {
        if matches!(read, Ok(Shared::Page(..))) {
            screen.go_to(text.len() % screen.session.step_count());
        }
        screen.session.apply(LessonAction::StepForward, Default::default());
        rig.frame(None);
    }
    read.is_ok()
}

#[test]
fn fuzzed_scenes() {
    let rig = &mut Rig::new(None);
    fuzz("scenes", 200, fuzz_inputs::scene, |text| opens(rig, text));
}

#[test]
fn fuzzed_pages() {
    let rig = &mut Rig::new(None);
    fuzz("pages", 60, fuzz_inputs::page, |text| opens(rig, text));
}

#[test]
fn fuzzed_assignments() {
    let rig = &mut Rig::new(None);
    fuzz("assignments", 40, fuzz_inputs::assignment, |text| {
        let is_read = opens(rig, text);
        let count = rig.app.screens.lesson().map_or(0, |screen| screen.session.step_count());
        for _ in (0..count.min(12)).filter(|_| is_read) {
            for pressed in [true, false] {
                rig.frame(Some(Event::Key {
                    key: Key::N,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers: Modifiers::NONE,
                }));
            }
        }
        rig.app.apply(&rig.ctx, ClassroomAction::EditShared.into());
        rig.frame(None);
        rig.app.apply(&rig.ctx, AppAction::GoHome);
        is_read
    });
}

#[test]
fn fuzzed_classes() {
    let rig = &mut Rig::new(None);
    fuzz("classes", 40, fuzz_inputs::class, |text| {
        rig.frame(Some(Event::Paste(text.clone())));
        let class =
            rig.app.screens.class.as_ref().filter(|screen| !screen.class.entries.is_empty());
        for item in 0..class.map_or(0, |screen| screen.gradebook.assignment.items.len().min(12)) {
            rig.app.apply(&rig.ctx, ClassroomAction::OpenAnswer { entry: 0, item }.into());
            rig.frame(None);
        }
        rig.app.apply(&rig.ctx, ClassroomAction::DeleteClass.into());
        Class::read(text).is_ok()
    });
}

#[test]
fn fuzzed_hand_ins() {
    fuzz("hand-ins", 100, fuzz_inputs::hand_ins, |(name, bytes)| {
        let (mut inbox, mut class) = (Inbox::default(), Class::default());
        class.set_assignment(&Assignment::read(fuzz_inputs::ASSIGNMENT).unwrap());
        inbox.add_file(name, bytes);
        inbox.empty_into(&mut class);
        for refusal in &class.refusals {
            assert_is_fit_to_show(&refusal.cause.message(Lang::Ja));
        }
        let gradebook = Gradebook::marked(&class);
        let rows = Vec::from_iter(0..gradebook.rows.len());
        let table = Table::of_students(&class, &gradebook, &rows, Lang::Ja).to_csv();
        assert_eq!(
            csv::Reader::from_reader(table.as_bytes()).records().flatten().count(),
            rows.len()
        );
        assert!(!rows.is_empty() || !class.refusals.is_empty());
        !rows.is_empty()
    });
}

#[test]
fn fuzzed_class_lists() {
    let mut class = Class::read(fuzz_inputs::CLASS).unwrap();
    let gradebook = Gradebook::marked(&class);
    fuzz("class lists", 300, fuzz_inputs::class_list, |list| {
        class.roster.clone_from(list);
        let missing = gradebook.missing(&class).len();
        assert!(missing <= list.lines().count());
        missing == 3
    });
}

#[test]
fn fuzzed_shared_programs() {
    let rig = &mut Rig::new(None);
    fuzz("shared programs", 40, fuzz_inputs::shared_program, |text| {
        let read =
            share::program::in_file(text.as_bytes()).or_else(|| share::program::in_text(text));
        let Some(Ok(project)) = read else {
            read.and_then(Result::err)
                .inspect(|error| assert_is_fit_to_show(&error.message(Lang::Ja)));
            return false;
        };
        rig.app.open_shared_program(&rig.ctx, project, None);
        rig.frame(None);
        for action in [
            StudioAction::SetFullWindow(false),
            StudioAction::GoToStep(text.len() % 2),
            StudioAction::Run,
        ] {
            rig.app.apply(&rig.ctx, action.into());
            rig.frame(None);
        }
        true
    });
}

#[test]
fn fuzzed_works() {
    let rig = &mut Rig::new(None);
    fuzz("programs and homework in the store", 40, fuzz_inputs::works, |text| {
        rig.app.apply(&rig.ctx, AppAction::GoHome);
        rig.app.screens.close_studio();
        rig.app.screens.close_lessons();
        rig.app.autosave.progress = Progress::read(text.as_bytes()).unwrap();
        let ids: Vec<_> = rig.app.autosave.works().listed().map(|work| work.id.clone()).collect();
        for id in ids {
            rig.app.apply(&rig.ctx, AppAction::Work(WorkAction::Open(id)));
            rig.frame(None);
        }
        matches!(rig.app.screens.route(), Route::Studio | Route::Lesson(_))
    });
}

#[test]
fn fuzzed_links() {
    let rig = &mut Rig::new(None);
    fuzz("links", 150, fuzz_inputs::link, |text| {
        let address = Address::parse(text.split_once('#').unwrap_or_default().1);
        address.iter().flatten().for_each(|address| assert!(address.lesson < lessons::ALL.len()));
        opens(rig, text) || matches!(address, Ok(Some(_)))
    });
}

/// The sheet has the student's name as text, and the same tags as if the name were plain.
fn assert_result_sheet_holds_no_markup_of(progress: &Progress) {
    const MARKUP: &str = "<b>\"&";
    let sheet_named = |name: &str| {
        let mut progress = progress.clone();
        progress.student.set("name", name.to_owned(), 0);
        results::as_page(&progress, "", Lang::Ja)
    };
    let tags = |sheet: &str| sheet.matches('<').count();
    let (plain, marked) = (sheet_named("A"), sheet_named(MARKUP));
    assert!(marked.contains("&lt;b&gt;&quot;&amp;") && !marked.contains(MARKUP));
    assert_eq!(tags(&marked), tags(&plain));
    if !progress.name().is_empty() {
        assert_eq!(tags(&results::as_page(progress, "", Lang::Ja)), tags(&plain));
    }
    // Every element that is opened is closed, whatever the fuzzer put in the answers.
    for element in ["table", "tr", "td", "section"] {
        let count = |start: &str| plain.matches(start).count();
        assert_eq!(
            count(&format!("<{element}>")) + count(&format!("<{element} ")),
            count(&format!("</{element}>")),
            "{element}"
        );
    }
    for lesson in lessons::ALL.iter().filter(|lesson| progress.summary(lesson).is_begun()) {
        assert!(plain.contains(&*lesson.text(Lang::Ja, "topic")), "{lesson:?}");
    }
}

#[test]
fn fuzzed_progress() {
    let rig = &mut Rig::new(None);
    fuzz("progress", 40, fuzz_inputs::progress, |text| {
        let Ok(progress) = Progress::read(text.as_bytes()) else { return false };
        assert_eq!(Progress::read(progress.write().as_bytes()).as_ref(), Ok(&progress));
        assert_result_sheet_holds_no_markup_of(&progress);
        assert!(results::as_csv(&progress, Lang::En).lines().count() > lessons::ALL.len());

        let has_place = |id: &&str| progress.places.get(id).is_some() || *id == "game";
        let opened: Vec<_> =
            lessons::ids().into_iter().filter(has_place).filter_map(lessons::find).collect();
        rig.app.screens.close_lessons();
        let open = |work: &Work| AppAction::Work(WorkAction::Open(work.id.clone()));
        let works: Vec<_> = progress.works.all().map(open).collect();
        rig.app.autosave.progress = progress;
        let lessons = opened.into_iter().map(|place| AppAction::OpenLesson(LessonSlot::Own(place)));
        let lists = [AppAction::GoHome, AppAction::ShowWorks(None), AppAction::CloseDialog];
        for action in lists.into_iter().chain(lessons).chain([AppAction::Review]).chain(works) {
            rig.app.apply(&rig.ctx, action);
            rig.frame(None);
        }
        true
    });
}

#[test]
fn fuzzed_numbers() {
    let info = lessons::ALL[lessons::find("jump").unwrap()].info;
    let params = Params::defaults(info.params);
    fuzz("numbers", 5_000, fuzz_inputs::number, |typed| {
        for param in info.params {
            match (params.parse(param.key(), typed), param) {
                (Ok(edit), Param::Number(number)) => {
                    assert!((number.accepted.0..=number.accepted.1).contains(&edit.value()));
                    assert_eq!(params.parse_assignment(&edit.to_string()).ok(), Some(edit));
                }
                (Ok(_), Param::Choice { .. }) => {}
                (Err(error), _) => assert_is_fit_to_show(&error.message(Lang::Ja)),
            }
        }
        if let Ok(timed_input) = TimedInput::parse(&format!("{typed}:jump"), info) {
            assert_eq!(TimedInput::parse(&timed_input.to_string(), info).ok(), Some(timed_input));
        }
        let answers = [Unit::None, Unit::Degrees, Unit::Frames]
            .map(|unit| practice::read_answer(typed, unit));
        assert!(
            answers.iter().flatten().chain(&number::parse(typed)).all(|value| value.is_finite())
        );
        answers.iter().any(Result::is_ok)
    });
}
