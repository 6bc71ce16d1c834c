use super::*;
use crate::learn::progress::{Progress, ProgressError};

fn window(name: &str) -> Progress {
    let mut progress = Progress::default();
    progress.works.name_window(name.into());
    progress
}

fn map() -> Slot {
    Slot::of(Kind::Map)
}

fn edit(progress: &mut Progress, text: &str, now: Timestamp) {
    let before = progress.works.content(&map()).cloned();
    progress.works.write(&map(), before.as_ref(), text.to_owned().into(), now);
}

/// The maps in order, with `*` after the one in use and brackets around those in the bin.
fn listed(progress: &Progress) -> Vec<String> {
    let works = &progress.works;
    let line = |work: &Work| match (work.is_in_bin, works.in_use(&work.slot) == Some(work)) {
        (true, _) => format!("({})", &*work.content),
        (_, true) => format!("{}*", &*work.content),
        _ => work.content.to_string(),
    };
    let mut all: Vec<_> = works.all().filter(|work| work.slot == map()).collect();
    all.sort_by_key(|work| work.content.to_string());
    all.into_iter().map(line).collect()
}

fn exported(progress: &Progress) -> Progress {
    Progress::read(progress.write().as_bytes()).unwrap()
}

#[test]
fn an_edit_of_something_else_is_a_new_work() {
    let mut progress = window("a");
    edit(&mut progress, "mine", 1);
    edit(&mut progress, "mine, better", 2);
    progress.works.write(&map(), None, "sample".to_owned().into(), 3);
    let out_of_date = "mine".to_owned().into();
    progress.works.write(&map(), Some(&out_of_date), "stale".to_owned().into(), 4);
    assert_eq!(listed(&progress), ["mine, better", "sample", "stale*"]);
}

#[test]
fn two_windows_that_edit_one_work_each_go_on_with_their_own() {
    let (mut first, mut second) = (window("a"), window("b"));
    edit(&mut first, "start", 1);
    second.catch_up(exported(&first));
    for round in 2..6 {
        edit(&mut first, &format!("first {round}"), round);
        edit(&mut second, &format!("second {round}"), round);
        assert_eq!(second.catch_up(exported(&first)), round == 2);
        assert!(!first.catch_up(exported(&second)));
    }
    assert_eq!(listed(&first), ["first 5*", "second 5"]);
    assert_eq!(listed(&second), ["first 5", "second 5*"]);
}

#[test]
fn work_carried_home_and_back_goes_on_and_its_earlier_version_is_in_the_bin() {
    let (mut school, mut home) = (window("school"), window("home"));
    edit(&mut school, "monday", 500);
    assert_eq!(home.import(exported(&school), 10), 0);
    // The clock at home is behind.
    edit(&mut home, "monday night", 20);
    assert_eq!(school.import(exported(&home), 600), 0);
    assert_eq!(listed(&school), ["(monday)", "monday night*"]);

    edit(&mut school, "tuesday", 700);
    for _ in 0..2 {
        home.import(exported(&school), 30);
        assert_eq!(listed(&home), ["(monday)", "(monday night)", "tuesday*"]);
    }
}

#[test]
fn an_import_keeps_both_sides_and_uses_the_later() {
    let (mut school, mut home) = (window("school"), window("home"));
    edit(&mut school, "start", 1);
    let before = exported(&school);
    home.import(before.clone(), 2);
    edit(&mut school, "at school", 3);
    edit(&mut home, "at home", 4);
    let from_school = exported(&school);
    assert_eq!(school.import(exported(&home), 5), 1);
    assert_eq!(listed(&school), ["at home*", "at school"]);
    assert_eq!(home.import(from_school, 5), 1);
    assert_eq!(listed(&home), ["at home*", "at school"]);

    // An old export is how a student gets back what they have since spoilt.
    school.import(before, 6);
    assert_eq!(listed(&school), ["at home*", "at school", "start"]);
}

#[test]
fn what_was_deleted_elsewhere_is_not_deleted_by_an_import() {
    let (mut school, mut home) = (window("school"), window("home"));
    edit(&mut school, "level", 1);
    home.import(exported(&school), 2);
    let id = home.works.in_use(&map()).unwrap().id.clone();
    home.works.move_to_bin(&id);
    school.import(exported(&home), 3);
    home.start_fresh(4);
    school.import(exported(&home), 5);
    assert_eq!(listed(&school), ["level*"]);
}

#[test]
fn an_erased_work_stays_erased_unless_another_window_has_edited_it() {
    let (mut first, mut idle, mut busy) = (window("a"), window("b"), window("c"));
    edit(&mut first, "level", 1);
    idle.catch_up(exported(&first));
    busy.catch_up(exported(&first));
    first.works.erase(|_| true, 2);
    edit(&mut busy, "level, edited", 3);
    idle.catch_up(exported(&first));
    busy.catch_up(exported(&first));
    assert_eq!((listed(&idle).len(), listed(&busy)), (0, vec!["level, edited*".to_owned()]));
}

#[test]
fn an_id_that_could_name_another_file_is_refused() {
    let mut progress = window("a");
    edit(&mut progress, "level", 1);
    let id = &progress.works.in_use(&map()).unwrap().id;
    let file = progress.write().replace(id, "../progress");
    assert_eq!(Progress::read(file.as_bytes()), Err(ProgressError::Damaged));
}

#[test]
fn a_file_with_ten_times_too_many_works_is_refused_in_either_version() {
    let with = |start: &str, each: fn(u32) -> String, end: &str| {
        let all: Vec<_> = (0..50_000).map(each).collect();
        let file = format!(r#"{{"format": "ugoki-progress", {start}{}{end}}}"#, all.join(","));
        Progress::read(file.as_bytes()).err()
    };
    let draft = |number| format!(r#""code/{number}": {{"changed": 1, "value": "x"}}"#);
    let work = |number| {
        format!(
            r#"{{"id": "{number}", "slot": "map", "name": "", "created": 1, "changed": 1,
            "is_in_bin": false, "history": [], "content": ""}}"#
        )
    };
    let refused = Some(ProgressError::TooManyWorks);
    assert_eq!(with(r#""version": 1, "drafts": {"#, draft, "}"), refused);
    assert_eq!(with(r#""version": 2, "works": {"items": ["#, work, "]}"), refused);
}
