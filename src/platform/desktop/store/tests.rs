//! A real process is killed in the middle of its saves.

use super::*;
use crate::{
    learn::progress::{Bytes, Kind, Packs, SavedProgram, Slot},
    platform::now,
    testing::asked_for,
};
use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

const CHILDS_FOLDER: &str = "UGOKI_KEEP_SAVING";

/// Starts the test called `child`, and kills it when `share` of a save has passed since its second. Returns its last count.
fn kill_while_saving(child: &str, folder: &Path, share: f64) -> u8 {
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args([child, "--ignored", "--nocapture"])
        .env(CHILDS_FOLDER, folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut counts = lines.filter_map(|line| line.unwrap().split_once("saved ")?.1.parse().ok());
    counts.next().unwrap();
    let began = Instant::now();
    let second = counts.next().unwrap();
    thread::sleep(began.elapsed().mul_f64(share));
    child.kill().unwrap();
    child.wait().unwrap();
    counts.last().unwrap_or(second)
}

#[test]
#[ignore = "another test starts it, and kills it"]
fn keep_saving_a_name() {
    let Some(folder) = std::env::var_os(CHILDS_FOLDER) else { return };
    let (folder, mut progress) = (Folder(folder.into()), Progress::default());
    for count in 1..=u8::MAX {
        // Long enough that most of the time is spent in the middle of a write.
        progress.student.set("name", format!("{count} {}", "x".repeat(200_000)), now());
        progress = folder.sync(&mut Saver::default(), progress).progress;
        println!("saved {count}");
    }
}

#[test]
fn a_process_killed_while_saving_never_leaves_unreadable_progress() {
    let folder = tempfile::tempdir().unwrap();
    for round in 0..50 {
        kill_while_saving("keep_saving_a_name", folder.path(), f64::from(round) / 50.0);
        for name in ["progress-2.json", "progress-2.backup.json"] {
            let read = Progress::read(&fs::read(folder.path().join(name)).unwrap());
            assert!(read.unwrap().student.get("name").unwrap().len() > 200_000);
        }
        assert!(!folder.path().join("progress.damaged-1.json").exists());
    }
}

/// Each version has a source and a picture of its own, so that its save writes two works.
fn program(version: u8) -> SavedProgram {
    let size = asked_for("UGOKI_PICTURE_BYTES").unwrap_or(200_000) as usize;
    let picture: Bytes = [vec![0], vec![version; size]].concat().into();
    let files =
        [("main.py".into(), version.to_string().into_bytes().into()), ("a.png".into(), picture)];
    SavedProgram { main: "main.py".into(), files: files.into(), ..SavedProgram::default() }
}

#[test]
#[ignore = "another test starts it, and kills it"]
fn keep_saving_a_program() {
    let Some(folder) = std::env::var_os(CHILDS_FOLDER) else { return };
    let (folder, slot) = (Folder(folder.into()), Slot::of(Kind::Program));
    let (mut saver, mut packs, mut progress) =
        (Saver::default(), Packs::default(), Progress::default());
    for count in 1..=u8::MAX {
        let works = &mut progress.works;
        let (before, content) =
            (works.content(&slot).cloned(), program(count).write("Game", works, &mut packs, now()));
        works.write(&slot, before.as_ref(), content, now());
        progress = folder.sync(&mut saver, progress).progress;
        println!("saved {count}");
    }
}

#[test]
fn a_process_killed_while_saving_leaves_a_whole_program_and_no_stray_file() {
    let rounds = asked_for("UGOKI_KILLS").unwrap_or(30);
    for round in 0..rounds {
        let folder = tempfile::tempdir().unwrap();
        let saved = kill_while_saving(
            "keep_saving_a_program",
            folder.path(),
            1.2 * round as f64 / rounds as f64,
        );
        let Synced { progress, errors, .. } =
            Folder(folder.path().into()).sync(&mut Saver::default(), Progress::default());
        assert_eq!(errors, []);

        let content = progress.works.content(&Slot::of(Kind::Program)).unwrap();
        let (read, lost) =
            SavedProgram::read(content, &progress.works, &mut Packs::default()).unwrap();
        assert!(
            lost.is_empty() && [saved, saved + 1].map(program).contains(&read),
            "{round}: {lost:?}"
        );
        for entry in fs::read_dir(folder.path().join(WORKS_FOLDER)).unwrap() {
            assert_eq!(entry.unwrap().path().extension().unwrap(), "json");
        }
    }
}
