mod memory;
mod nothing_lost;

use super::*;
use crate::learn::{
    practice::Record,
    progress::{Kind, MAX_BYTES, Slot, Tally, Timestamp},
};
use memory::Memory;

const MAIN: &str = "progress-2.json";
const BACKUP: &str = "progress-2.backup.json";
const VERSION_1: &str = include_str!("../../../../../tests/samples/progress-1-making.json");

/// The first save of a window that has just opened.
fn sync(storage: &Memory, ours: Progress) -> Synced {
    Saver::default().sync(storage, ours)
}

fn full() -> Memory {
    Memory { writes_left: Some(0).into(), ..Memory::default() }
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
        storage.write(MAIN, damage).unwrap();
        let Synced { progress, errors, .. } = sync(&storage, Progress::default());
        let name = format!("progress.damaged-{number}.json");
        assert!(storage.read(&name).unwrap().unwrap() == damage.as_bytes());
        assert_eq!(
            (&progress, errors),
            (&saved, vec![SaveError::SetAside { name, had_backup: true }])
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
        storage.write(BACKUP, backup).unwrap();
        (sync(&storage, choosing(&[("zoom", "90", 2)])), storage.files.into_inner())
    };

    let (synced, files) = after_a_change(&saved.write());
    assert_eq!((&synced.progress, synced.errors), (&both, vec![SaveError::Missing]));
    assert_eq!(Progress::read(&files[MAIN]), Ok(both));

    let newer = r#"{"format": "ugoki-progress", "version": 3}"#;
    let (synced, files) = after_a_change(newer);
    assert_eq!(synced.errors, [SaveError::Newer]);
    assert_eq!(files, [(BACKUP.to_owned(), newer.into())].into());

    let (_, files) = after_a_change("{\"form");
    assert_eq!(files["progress.damaged-1.json"], b"{\"form");
}

#[test]
fn damage_on_a_full_disk_loses_nothing_once_there_is_room() {
    let (storage, saved) = (Memory::default(), choosing(&[("lang", "ja", 1)]));
    sync(&storage, saved.clone());
    storage.write(MAIN, "").unwrap();
    storage.writes_left.set(Some(0));
    sync(&storage, Progress::default());
    storage.writes_left.set(None);
    assert_eq!(sync(&storage, Progress::default()).progress, saved);
}

#[test]
fn a_newer_file_is_left_untouched() {
    let (storage, newer) =
        (Memory::default(), r#"{"format": "ugoki-progress", "version": 3, "places": 3}"#);
    storage.write(MAIN, newer).unwrap();
    assert_eq!(sync(&storage, choosing(&[("lang", "ja", 1)])).errors, [SaveError::Newer]);
    assert_eq!(*storage.files.borrow(), [(MAIN.to_owned(), newer.into())].into());
}

#[test]
fn a_full_disk_is_reported_and_the_changes_are_kept_for_the_next_save() {
    let ours = choosing(&[("lang", "ja", 1)]);
    let Synced { progress, errors, .. } = sync(&full(), ours.clone());
    assert_eq!((progress, errors), (ours, vec![SaveError::CannotSave(io::ErrorKind::StorageFull)]));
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
        here.import(there.clone(), 40);
        let once = here.clone();
        here.import(there, 50);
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

    after.import(old, 100);
    assert!(sync(&storage, after).progress.answers.get("jump/landing/1").unwrap().solved);
}

fn maps(progress: &Progress) -> Vec<String> {
    let mut maps: Vec<_> =
        progress.works.of(&Slot::of(Kind::Map)).map(|work| work.content.to_string()).collect();
    maps.sort();
    maps
}

#[test]
fn version_1_is_taken_over_once_and_an_older_window_destroys_nothing() {
    const FIRST: &str = ".........\n.P.C.C.G.\nBBBBBBBBB\n";
    let (storage, slot) = (Memory::default(), Slot::of(Kind::Map));
    storage.write("progress.json", VERSION_1).unwrap();
    let mut progress = sync(&storage, Progress::default()).progress;
    assert_eq!((progress.works.all().count(), maps(&progress)), (3, vec![FIRST.to_owned()]));
    progress.works.write(&slot, Some(&FIRST.to_owned().into()), "new".to_owned().into(), 5);
    sync(&storage, progress);
    assert_eq!(maps(&sync(&storage, Progress::default()).progress), ["new"]);
    assert_eq!(storage.read("progress.json").unwrap().unwrap(), VERSION_1.as_bytes());

    // The older window starts fresh, and then draws a map.
    let older = r#"{"format": "ugoki-progress", "version": 1, "cleared": 1799000000000,
        "drafts": {"map": {"changed": 1799000000001, "value": "older"}}}"#;
    storage.write("progress.json", older).unwrap();
    let mut progress = sync(&storage, Progress::default()).progress;
    assert_eq!(
        (progress.works.all().count(), maps(&progress)),
        (4, vec!["new".into(), "older".into()])
    );

    progress.start_fresh(6);
    sync(&storage, progress);
    assert_eq!(sync(&storage, Progress::default()).progress.works.all().count(), 0);
    let is_left = |bytes: &Vec<u8>| String::from_utf8_lossy(bytes).contains("older");
    assert!(!storage.files.borrow().values().any(is_left));
}

#[test]
fn the_backup_of_version_1_is_used_when_its_main_file_is_missing_or_damaged() {
    let damaged = SaveError::SetAside { name: "progress.json".into(), had_backup: true };
    for (main, error) in [(None, SaveError::Missing), (Some(&VERSION_1[..90]), damaged)] {
        let storage = Memory::default();
        storage.write("progress.backup.json", VERSION_1).unwrap();
        main.inspect(|main| storage.write("progress.json", main).unwrap());
        let Synced { progress, errors, .. } = sync(&storage, Progress::default());
        assert_eq!((progress.works.all().count(), errors), (3, vec![error]));
        assert_eq!(sync(&storage, Progress::default()).errors, []);
    }
}

#[test]
fn a_change_to_any_one_byte_of_a_work_is_found_and_repaired() {
    let (storage, mut progress) = (Memory::default(), Progress::default());
    let id = progress.works.write(&Slot::of(Kind::Map), None, "P.G".to_owned().into(), 1);
    sync(&storage, progress);
    let name = format!("works/{id}.json");
    let whole = storage.read(&name).unwrap().unwrap();
    for at in 0..whole.len() - 1 {
        let damaged = storage.clone();
        damaged.files.borrow_mut().get_mut(&name).unwrap()[at] ^= 2;
        assert_eq!(maps(&sync(&damaged, Progress::default()).progress), ["P.G"], "byte {at}");
        assert_eq!(damaged.read(&name).unwrap().unwrap(), whole, "byte {at}");
    }
}

#[test]
fn a_small_change_neither_reads_nor_writes_a_large_work() {
    let (storage, mut saver, mut progress) =
        (Memory::default(), Saver::default(), Progress::default());
    progress.works.write(&Slot::of(Kind::Map), None, "B".repeat(1_000_000).into(), 1);
    for _ in 0..2 {
        progress = saver.sync(&storage, progress).progress;
    }
    storage.bytes_moved.set(0);
    progress.works.write(&Slot::of(Kind::Page), None, "# Mine".to_owned().into(), 2);
    assert_eq!(saver.sync(&storage, progress).errors, []);
    assert!(storage.bytes_moved.get() < 10_000);
}
