use super::*;
use std::{cell::RefCell, collections::BTreeMap, io};

#[derive(Default)]
struct Memory {
    files: RefCell<BTreeMap<String, Vec<u8>>>,
    is_full: bool,
}

impl Storage for Memory {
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
    let storage = Memory::default();
    sync(&storage, choosing(&[("theme", "dark", 10), ("lang", "ja", 30)]));
    sync(&storage, choosing(&[("lang", "en", 20), ("zoom", "125", 40)]));
    let all = choosing(&[("theme", "dark", 10), ("lang", "ja", 30), ("zoom", "125", 40)]);
    assert_eq!(sync(&storage, Progress::default()).progress, all);
}

#[test]
fn a_change_wins_though_the_clock_went_back() {
    let storage = Memory::default();
    let mut progress = sync(&storage, choosing(&[("lang", "ja", 500)])).progress;
    progress.settings.set("lang", "en".into(), 7);
    assert_eq!(sync(&storage, progress).progress.settings.get("lang").unwrap(), "en");
}

#[test]
fn damage_is_set_aside_each_time_and_the_last_good_copy_is_used() {
    let (storage, saved) = (Memory::default(), choosing(&[("lang", "ja", 1)]));
    sync(&storage, saved.clone());
    let wrong_shape = r#"{"format": "ugoki-progress", "version": 1, "places": 3}"#;
    let wrong_date =
        r#"{"format": "ugoki-progress", "version": 1, "cleared": 18446744073709551615}"#;
    let (deep, huge) = ("[".repeat(100_000), " ".repeat(MAX_BYTES + 1));
    for (number, damage) in
        (1..).zip(["", &saved.write()[..40], "\0\0", "{}", wrong_shape, wrong_date, &deep, &huge])
    {
        storage.write("progress.json", damage).unwrap();
        let Synced { progress, error } = sync(&storage, Progress::default());
        let name = format!("progress.damaged-{number}.json");
        assert!(storage.read(&name).unwrap().unwrap() == damage.as_bytes());
        assert_eq!(
            (&progress, error),
            (&saved, Some(SaveError::SetAside { name, had_backup: true }))
        );
        assert_eq!(sync(&storage, Progress::default()).progress, saved);
    }
}

#[test]
fn the_backup_is_used_when_the_main_file_is_missing() {
    let saved = choosing(&[("lang", "ja", 1)]);
    let both = choosing(&[("lang", "ja", 1), ("zoom", "90", 2)]);
    let after_a_change = |backup: &str| {
        let storage = Memory::default();
        storage.write("progress.backup.json", backup).unwrap();
        (sync(&storage, choosing(&[("zoom", "90", 2)])), storage.files.into_inner())
    };

    let (synced, files) = after_a_change(&saved.write());
    assert_eq!((&synced.progress, synced.error), (&both, Some(SaveError::Missing)));
    assert_eq!(Progress::read(&files["progress.json"]), Ok(both));

    let newer = r#"{"format": "ugoki-progress", "version": 2}"#;
    let (synced, files) = after_a_change(newer);
    assert_eq!(synced.error, Some(SaveError::Newer));
    assert_eq!(files, [("progress.backup.json".to_owned(), newer.into())].into());

    let (_, files) = after_a_change("{\"form");
    assert_eq!(files["progress.damaged-1.json"], b"{\"form");
}

#[test]
fn damage_on_a_full_disk_loses_nothing_once_there_is_room() {
    let (mut storage, saved) = (Memory::default(), choosing(&[("lang", "ja", 1)]));
    sync(&storage, saved.clone());
    storage.write("progress.json", "").unwrap();
    storage.is_full = true;
    sync(&storage, Progress::default());
    storage.is_full = false;
    assert_eq!(sync(&storage, Progress::default()).progress, saved);
}

#[test]
fn a_newer_file_is_left_untouched() {
    let (storage, newer) =
        (Memory::default(), r#"{"format": "ugoki-progress", "version": 2, "places": 3}"#);
    storage.write("progress.json", newer).unwrap();
    assert_eq!(sync(&storage, choosing(&[("lang", "ja", 1)])).error, Some(SaveError::Newer));
    assert_eq!(*storage.files.borrow(), [("progress.json".to_owned(), newer.into())].into());
}

#[test]
fn a_full_disk_is_reported_and_the_changes_are_kept_for_the_next_save() {
    let ours = choosing(&[("lang", "ja", 1)]);
    let Synced { progress, error } =
        sync(&Memory { is_full: true, ..Memory::default() }, ours.clone());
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
    let storage = Memory::default();
    let mut old =
        with_answers(&[("jump/landing/1", Record { at: 900, solved: true, ..Record::default() })]);
    old.settings.set("lang", "ja".into(), 5);
    let mut fresh = sync(&storage, old.clone()).progress;
    // By a clock that is behind.
    fresh.start_fresh(100);
    sync(&storage, fresh);
    let mut after = sync(&storage, old.clone()).progress;
    assert_eq!(
        (after.answers.get("jump/landing/1"), after.settings.get("lang").unwrap().as_str()),
        (None, "ja")
    );

    after.import(old);
    assert!(sync(&storage, after).progress.answers.get("jump/landing/1").unwrap().solved);
}
