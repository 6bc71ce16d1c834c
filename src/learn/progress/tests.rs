use super::*;
use std::{cell::RefCell, collections::BTreeMap, io};

#[derive(Default)]
struct Drawer {
    files: RefCell<BTreeMap<String, Vec<u8>>>,
    is_full: bool,
}

impl Storage for Drawer {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        if self.is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.files.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.files.borrow_mut().remove(from).unwrap();
        assert!(self.files.borrow_mut().insert(to.into(), bytes).is_none(), "overwrote {to}");
        Ok(())
    }
}

fn choosing(settings: &[(&str, &str, Timestamp)]) -> Progress {
    let mut progress = Progress::default();
    for (name, value, moment) in settings {
        progress.settings.set(name, (*value).to_owned(), *moment);
    }
    progress
}

#[test]
fn two_windows_lose_nothing_of_each_other() {
    let drawer = Drawer::default();
    sync(&drawer, choosing(&[("theme", "dark", 10), ("lang", "ja", 30)]));
    sync(&drawer, choosing(&[("lang", "en", 20), ("zoom", "125", 40)]));
    let all = choosing(&[("theme", "dark", 10), ("lang", "ja", 30), ("zoom", "125", 40)]);
    assert_eq!(sync(&drawer, Progress::default()).progress, all);
}

#[test]
fn a_change_wins_though_the_clock_went_back() {
    let drawer = Drawer::default();
    let mut progress = sync(&drawer, choosing(&[("lang", "ja", 500)])).progress;
    progress.settings.set("lang", "en".into(), 7);
    assert_eq!(sync(&drawer, progress).progress.settings.get("lang").unwrap(), "en");
}

#[test]
fn damage_is_set_aside_each_time_and_the_last_good_copy_is_used() {
    let (drawer, saved) = (Drawer::default(), choosing(&[("lang", "ja", 1)]));
    sync(&drawer, saved.clone());
    let wrong_shape = r#"{"format": "ugoki-progress", "version": 1, "places": 3}"#;
    let wrong_date =
        r#"{"format": "ugoki-progress", "version": 1, "cleared": 18446744073709551615}"#;
    let (deep, huge) = ("[".repeat(100_000), " ".repeat(MAX_BYTES + 1));
    for (number, damage) in
        (1..).zip(["", &saved.write()[..40], "\0\0", "{}", wrong_shape, wrong_date, &deep, &huge])
    {
        drawer.write("progress.json", damage).unwrap();
        let Synced { progress, error } = sync(&drawer, Progress::default());
        let name = format!("progress.damaged-{number}.json");
        assert!(drawer.read(&name).unwrap().unwrap() == damage.as_bytes());
        assert_eq!(
            (&progress, error),
            (&saved, Some(SaveError::SetAside { name, had_backup: true }))
        );
        assert_eq!(sync(&drawer, Progress::default()).progress, saved);
    }
}

#[test]
fn a_newer_file_is_left_untouched() {
    let (drawer, newer) =
        (Drawer::default(), r#"{"format": "ugoki-progress", "version": 2, "places": 3}"#);
    drawer.write("progress.json", newer).unwrap();
    assert_eq!(sync(&drawer, choosing(&[("lang", "ja", 1)])).error, Some(SaveError::Newer));
    assert_eq!(*drawer.files.borrow(), [("progress.json".to_owned(), newer.into())].into());
}

#[test]
fn a_full_shelf_says_so_and_keeps_ours_in_hand() {
    let ours = choosing(&[("lang", "ja", 1)]);
    let Synced { progress, error } =
        sync(&Drawer { is_full: true, ..Drawer::default() }, ours.clone());
    assert_eq!((progress, error), (ours, Some(SaveError::CannotSave(io::ErrorKind::StorageFull))));
}

#[test]
fn a_file_saved_by_notepad_reads_like_a_clean_one() {
    let clean = choosing(&[("lang", "ja", 1)]);
    let notepad = format!("\u{feff}{}", clean.write().replace('\n', "\r\n"));
    assert_eq!(Progress::read(notepad.as_bytes()), Ok(clean));
}

fn with_answers(answers: &[(&str, Record)]) -> Progress {
    let mut progress = Progress::default();
    for (name, record) in answers {
        progress.answers.set(name, record.clone(), record.at);
    }
    progress
}

#[test]
fn an_import_joins_both_sides_and_can_be_repeated() {
    let missed =
        |at| Record { at, wrong: 1, mistakes: ["floor".to_owned()].into(), ..Record::default() };
    let solved = |at| Record { at, solved: true, ..Record::default() };
    let school = with_answers(&[("jump/landing/1", solved(10)), ("jump/rising/1", missed(20))]);
    let home = with_answers(&[
        ("jump/ceiling/2", missed(5)),
        ("jump/landing/1", missed(15)),
        ("jump/rising/2", solved(30)),
    ]);
    for (mut here, there) in [(school.clone(), home.clone()), (home, school)] {
        here.import(there.clone());
        let once = here.clone();
        here.import(there);
        assert_eq!(here, once);
        let summary = here.summary(&crate::lessons::ALL[4]);
        let statuses: Vec<_> = summary.tasks.iter().map(Tally::status).collect();
        assert_eq!(statuses, ["solved", "new", "corrected", "new", "missed", "new", "new", "new"]);
        assert_eq!(
            here.to_review().iter().map(|task| task.id.clone()).collect::<Vec<_>>(),
            ["ceiling", "landing"]
        );
    }
}

#[test]
fn a_fresh_start_holds_against_another_window_but_not_against_an_import() {
    let drawer = Drawer::default();
    let mut old =
        with_answers(&[("jump/landing/1", Record { at: 900, solved: true, ..Record::default() })]);
    old.settings.set("lang", "ja".into(), 5);
    let mut fresh = sync(&drawer, old.clone()).progress;
    // By a clock that is behind.
    fresh.start_fresh(100);
    sync(&drawer, fresh);
    let mut after = sync(&drawer, old.clone()).progress;
    assert_eq!(
        (after.answers.get("jump/landing/1"), after.settings.get("lang").unwrap().as_str()),
        (None, "ja")
    );

    after.import(old);
    assert!(sync(&drawer, after).progress.answers.get("jump/landing/1").unwrap().solved);
}
