use super::*;
use crate::learn::progress::{Progress, Slot};

const PICTURE: &[u8] = b"\x89PNG\0\x01\x02";

fn game() -> SavedProgram {
    let files = [("main.py", &b"print('\xE9\x9D\xA2')\n"[..]), ("images/ship.png", PICTURE)];
    SavedProgram {
        main: "main.py".into(),
        files: files.map(|(path, bytes)| (path.to_owned(), bytes.into())).into(),
        written: [("best.txt".into(), b"12"[..].into())].into(),
        deleted: vec![("beep.wav".into(), b"RIFF\0\xFF"[..].into())],
    }
}

fn keep(program: &SavedProgram, works: &mut Works, packs: &mut Packs) -> String {
    let content = program.write("Game", works, packs, 1);
    works.add_named(&Slot::of(Kind::Program), "Game", content, 1)
}

fn read_only_program(works: &Works) -> (SavedProgram, Vec<String>) {
    let slot = Slot::of(Kind::Program);
    SavedProgram::read(&works.of(&slot).next().unwrap().content, works, &mut Packs::default())
        .unwrap()
}

fn pack_count(works: &Works) -> usize {
    works.all().filter(|work| work.is_pack()).count()
}

#[test]
fn the_frozen_sample_opens_whole() {
    let sample = include_bytes!("../../../../tests/samples/program-1.json");
    assert_eq!(read_only_program(&Progress::read(sample).unwrap().works), (game(), vec![]));
}

#[test]
fn a_program_survives_an_export_and_an_import_which_renames_its_works() {
    let (mut here, mut there) = (Progress::default(), Progress::default());
    keep(&game(), &mut here.works, &mut Packs::default());
    there.import(Progress::read(here.write().as_bytes()).unwrap(), 9);
    assert_eq!(read_only_program(&there.works), (game(), vec![]));
}

#[test]
fn an_edit_writes_no_picture_and_a_new_picture_only_itself() {
    let (mut works, mut packs, mut program) = (Works::default(), Packs::default(), game());
    program.files.insert("large.png".into(), vec![0; 300_000].into());
    keep(&program, &mut works, &mut packs);
    let before = works.clone();
    program.files.insert("main.py".into(), b"pass"[..].into());
    assert!(program.write("Game", &mut works, &mut packs, 2).len() < 1_000);
    assert_eq!(works, before);

    program.files.insert("small.png".into(), vec![0; 30].into());
    program.write("Game", &mut works, &mut packs, 3);
    let added: Vec<_> = works.all().filter(|work| before.get(&work.id).is_none()).collect();
    assert!(added.len() == 1 && added[0].content.len() < 200);
}

#[test]
fn a_pack_goes_only_with_the_last_program_that_uses_it() {
    let mut works = Works::default();
    let [first, second] = [(); 2].map(|()| keep(&game(), &mut works, &mut Packs::default()));
    assert_eq!(pack_count(&works), 1);
    // An earlier release lists the pack, and its user may have moved it to the bin.
    let pack = works.all().find(|work| work.is_pack()).unwrap().id.clone();
    works.move_to_bin(&pack);
    works.move_to_bin(&first);
    works.empty_bin(2);
    assert_eq!(read_only_program(&works), (game(), vec![]));
    works.move_to_bin(&second);
    works.empty_bin(3);
    assert_eq!(works.all().count(), 0);
}

#[test]
fn a_program_from_a_later_release_is_refused_and_keeps_every_pack() {
    let mut works = Works::default();
    let later = game().write("Game", &mut works, &mut Packs::default(), 1);
    let later = later.replace("\"version\": 1", "\"version\": 2");
    let read = SavedProgram::read(&later, &works, &mut Packs::default());
    assert_eq!(read, Err(ProgressError::Newer));
    works.add_named(&Slot::of(Kind::Program), "Game", later.into(), 1);
    works.empty_bin(2);
    assert_eq!(pack_count(&works), 1);
}

#[test]
fn a_lost_pack_is_named_and_an_open_program_writes_it_again() {
    let (mut works, mut packs) = (Works::default(), Packs::default());
    keep(&game(), &mut works, &mut packs);
    works.erase(Work::is_pack, 2);
    assert_eq!(read_only_program(&works).1, ["images/ship.png"]);
    game().write("Game", &mut works, &mut packs, 3);
    assert_eq!(read_only_program(&works), (game(), vec![]));
}
