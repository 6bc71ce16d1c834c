//! Scenes, pages and links, through the command line and the interface.

use crate::{
    program::{error_message, output, sample, trace},
    window::Window,
};
use egui::{Key, Role, vec2};
use egui_kittest::kittest::Queryable;
use std::{fs, thread, time::Duration};

fn open(args: &[&str]) -> Window {
    Window::with_args(&[&["--lang", "en"], args].concat(), [1366.0, 1100.0], 60.0)
}

fn offered(window: &Window) -> String {
    window.texts().into_iter().find(|text| text.contains("UGOKI1-")).unwrap()
}

#[test]
fn the_frozen_samples_open_whole() {
    // Five frames at 4 a frame, and the offset is that less half of the view.
    let scene = trace(&sample("scene-1.txt"), "", &[]);
    assert_eq!((scene.pair(5, "player"), scene.at(5, "offset_x")), ((84.0, 32.0), 36.0));
    assert_eq!(
        [scene.at(0, "columns"), scene.at(0, "rows"), scene.at(0, "solid")],
        [9.0, 3.0, 13.0]
    );
    let window = open(&["open", &sample("scene-1.txt")]);
    window.assert_says("右へ歩くと、<b>offset</b> は？\n\nend");
    window.assert_says("Locked in this scene");
    assert_eq!((window.value("player_x"), window.value("frame")), (84.0, 5.0));

    // Packed by Python's zlib and base64.
    let link = fs::read_to_string(sample("link-1.txt")).unwrap();
    assert_eq!(trace(&link, "", &[]).at(0, "distance"), 50.0);
    assert_eq!(trace(&sample("link-1.txt"), "x=-20", &[]).at(0, "degrees"), 90.0);

    let mut window = open(&["open", &sample("page-1.md")]);
    window.assert_says("距離は d = 150 です。<script>alert(1)</script>");
    window.click("Next");
    window.assert_says("It is at height = 70.");

    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample("progress-1-page.json"), folder.path().join("progress.json")).unwrap();
    let data = folder.path().to_str().unwrap();
    assert!(
        output(&["link", "jump", "--data", data])
            .starts_with("https://school.example/ugoki/#UGOKI1-")
    );
    let mut window = open(&["open", "circles", "--data", data]);
    for name in ["Share", "My page", "Open in the builder", "Try as a student"] {
        window.click(name);
    }
    window.assert_says("First *things*");
    assert_eq!(window.value("up_speed"), 7.0);
}

#[test]
fn a_link_traces_as_its_lesson_does_and_is_refused_when_cut() {
    for lesson in output(&["list"]).lines().map(|line| line.split(' ').next().unwrap()) {
        assert_eq!(output(&["trace", &output(&["link", lesson])]), output(&["trace", lesson]));
    }
    let link = output(&["link", "step", "--set", "speed=0.1", "--app", "a.example/u/"]);
    assert!(link.starts_with("https://a.example/u/#UGOKI1-"));
    assert_eq!(trace(&link, "", &[]).0, trace("step", "speed=0.1", &[]).0);
    assert!(error_message(&["trace", &link[..link.len() - 9]]).contains("cut short"));
    assert!(error_message(&["link", "step", "--lock", "sped"]).contains("Did you mean speed?"));
    assert!(error_message(&["trace", &sample("page-1.md")]).contains("That is a page"));
    assert!(error_message(&["open", "missing.md"]).contains("no such file"));
}

#[test]
fn a_file_opens_in_each_form_that_editors_save() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("授業 #1.txt");
    let clean = fs::read_to_string(sample("scene-1.txt")).unwrap();
    let windows = clean.replace('\n', "\r\n");
    let utf16: Vec<u8> =
        format!("\u{FEFF}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let link = |bytes: &[u8]| {
        fs::write(&path, bytes).map(|()| output(&["link", path.to_str().unwrap()])).unwrap()
    };
    for bytes in [
        format!("\u{FEFF}{windows}").into_bytes(),
        encoding_rs::SHIFT_JIS.encode(&windows).0.into(),
        utf16,
    ] {
        assert_eq!(link(&bytes), link(clean.as_bytes()));
    }
    fs::write(&path, b"\x89PNG\0\0").unwrap();
    assert!(error_message(&["open", path.to_str().unwrap()]).contains("not text"));
}

#[test]
fn a_scene_too_large_for_a_link_is_offered_as_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let [map, scene] =
        ["a.map", "a.txt"].map(|name| folder.path().join(name).display().to_string());
    let row = |row: u64| {
        (0..300)
            .map(|column| if (row * 300 + column).pow(3) % 90_001 < 45_000 { 'B' } else { '.' })
            .collect::<String>()
    };
    fs::write(&map, (0..300).map(row).collect::<Vec<_>>().join("\n")).unwrap();
    assert!(error_message(&["link", "scroll", "--map", &map]).contains("-o FILE"));
    output(&["link", "scroll", "--map", &map, "-o", &scene]);
    assert_eq!(output(&["trace", &scene]), output(&["trace", "scroll", "--map", &map]));
    let mut window = open(&["open", &scene]);
    window.click("Share");
    window.assert_says("Hand out the file");
}

#[test]
fn a_teacher_prepares_a_scene_and_a_students_own_work_survives_it() {
    let mut teacher = open(&["open", "circles", "--step", "4"]);
    teacher.type_into("r2", "77", Key::Enter);
    teacher.click("Share");
    teacher.write_in("A note to go with it", "Only r2 today");
    for name in ["r1: Lock", "x2: Lock", "y2: Lock", "vx2: Show"] {
        teacher.click(name);
    }
    let code = offered(&teacher);

    let folder = tempfile::tempdir().unwrap();
    let args = ["--data", folder.path().to_str().unwrap()];
    let mut student = open(&args);
    student.paste("https://school.example/#circles/1");
    student.type_into("r2", "11", Key::Enter);
    student.paste(&code);
    student.assert_says("Only r2 today");
    assert_eq!((student.value("r2"), student.value("vx2")), (77.0, 0.0));
    let first = student.handle("The blue circle's centre");
    // The second circle cannot be caught, nor can the first one's rim.
    assert_eq!(student.0.get_all_by_role(Role::GraphicsSymbol).count(), 2);
    student.drag(first, vec2(30.0, 0.0));
    student.type_into("r2", "99", Key::Enter);
    student.click("My own work");
    assert_eq!(student.value("r2"), 11.0);
    student.0.run_steps(60);
    drop(student);

    let mut student = open(&args);
    student.click("Open");
    student.write_in("Paste it here", &code[..40]);
    student.click("Open it");
    student.assert_says("cut short");
    student.press(Key::Escape);
    student.press(Key::Num3);
    assert_eq!(student.value("r2"), 11.0);
}

#[test]
fn a_page_is_built_from_scenes_of_two_lessons() {
    let mut window = open(&["open", "boxes", "--step", "1"]);
    for name in ["Share", "My page"] {
        window.click(name);
    }
    window.write_in("Explanation", "1. <b>Look</b>");
    for name in ["Add this scene as a step", "Close"] {
        window.click(name);
    }
    window.paste("https://school.example/#step/1");
    window.type_into("speed", "8", Key::Enter);
    for name in [
        "Share",
        "Add this scene as a step",
        "Open in the builder",
        "Move up",
        "Remove",
        "Put back what was removed",
        "Try as a student",
    ] {
        window.click(name);
    }
    assert_eq!(window.value("speed"), 8.0);
    window.click("Next");
    window.assert_says("1. <b>Look</b>");
    assert_eq!(window.value("px"), 270.0);
}

#[test]
fn a_page_follows_its_file_and_outlives_a_mistake_in_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.md");
    let save = |value: &str| {
        fs::write(
            &path,
            format!("## A\n<!--\nlesson: jump\nset: wait={value}\n-->\nRest [0](#=wait)."),
        )
        .unwrap();
    };
    save("1");
    let mut window = open(&["open", path.to_str().unwrap()]);
    for (value, words) in [("22", "Rest 22."), ("nope", "Line 4: wait cannot be")] {
        save(value);
        let has_come = |_: &u32| {
            thread::sleep(Duration::from_millis(50));
            window.settle();
            window.texts().iter().any(|text| text.contains(words))
        };
        assert!((0..600).find(has_come).is_some(), "{words}");
        window.assert_says("Rest 22.");
    }
}

#[test]
fn a_link_that_students_could_not_open_is_pointed_out() {
    let says = |window: &Window, words: &str| window.texts().concat().contains(words);
    let sharing_at = |address: &str, note: &str| {
        let mut window = open(&["open", output(&["link", "jump", "--note", note]).trim()]);
        window.click("Settings");
        let name = "The address of your school’s Ugoki";
        window.0.get_by_role_and_label(Role::TextInput, name).focus();
        window.settle();
        window.paste(address);
        window.click("Close");
        window.click("Share");
        window
    };
    assert!(says(&sharing_at("http://localhost:8000/", ""), "only on this device"));
    let short = sharing_at("school.example", "");
    assert!(!says(&short, "only on this device") && !says(&short, "Google Classroom"));

    // These digits hardly compress.
    let note: String = (1..400_u64).map(|n| (n.pow(5) % 999_983).to_string()).collect();
    let long = sharing_at("school.example", &note);
    assert!(offered(&long).len() > 2_024);
    long.assert_says(&format!("this one has {}", offered(&long).len()));
}
