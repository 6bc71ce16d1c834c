//! Files from other programs, and files as people really save them, in the window and on the command line.

use crate::{
    program::{error_message, output, trace, ugoki},
    window::Window,
};
use std::{fs, path::PathBuf};
use tempfile::TempDir;

const TMX: &str = r#"<map width="3" height="2">
 <layer name="plants" width="3" height="2"><data encoding="csv">0,4,0,0,0,0</data></layer>
 <layer name="壁" width="3" height="2"><data encoding="csv">0,0,0,1,1,1</data></layer>
</map>"#;
const TMJ: &str =
    r#"{"layers": [{"type": "tilelayer", "width": 2, "height": 2, "data": [0, 3, 3, 3]}]}"#;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> String {
        let path = self.0.path().join(name);
        fs::write(&path, bytes).unwrap();
        path.display().to_string()
    }
}

#[test]
fn a_tiled_map_opens_in_the_editor_where_its_layer_can_be_changed() {
    let (folder, mut window) = (Folder::new(), Window::open("open jump"));
    window.drop_file(folder.file("level.tmx", TMX).into());
    assert_eq!(window.code(), "...\nBBB");
    window.assert_says("left out: plants");
    window.click("plants");
    assert_eq!(window.code(), ".B.\n...");
    window.click("Undo");
    assert_eq!(window.code(), "...\nBBB");

    // Tiled also saves JSON as .json, which is the extension of progress.
    window.drop_file(folder.file("level.json", TMJ).into());
    assert_eq!(window.code(), ".B\nBB");
    window.drop_file(folder.file("level.ldtk", r#"{"levels": [{"layerInstances": []}]}"#).into());
    window.assert_says("LDtk");
    window.paste("See you in class on Friday.");
    window.assert_says("reads as sentences");
    assert_eq!(window.code(), ".B\nBB");
}

#[test]
fn trying_each_layer_does_not_displace_the_students_own_map() {
    let (folder, mut window) = (Folder::new(), Window::open("open game"));
    window.paste("P..G\nBBBB");
    window.click("Play");
    window.drop_file(folder.file("level.tmx", TMX).into());
    // Leaving the editor saves its map.
    window.click("All lessons");
    window.paste("#game");
    window.click("Edit the map");
    window.click("plants");
    window.click("Play");
    window.click("Edit the map");
    assert!(window.painted("My map (3)").is_empty());
    window.click("My map");
    assert_eq!(window.code(), "P..G\nBBBB");
}

#[test]
fn maps_that_look_like_something_else_still_open_as_maps() {
    let folder = Folder::new();
    for (text, rows) in [
        ("## P ##\n#######\n", "BB.P.BB\nBBBBBBB"),
        ("~~~~~\n~~P~~\n~BBB~", ".....\n..P..\n.BBB."),
        ("[[0, 1], [1, 1]]", ".B\nBB"),
    ] {
        let mut window = Window::open("");
        window.drop_file(folder.file("level.txt", text).into());
        assert_eq!(window.code(), rows);
    }
}

#[test]
fn the_command_line_chooses_a_layer() {
    let file = Folder::new();
    let map = file.file("level.tmx", TMX);
    assert_eq!(trace("scroll", "", &["--map", &map]).at(0, "solid"), 3.0);
    assert_eq!(trace("scroll", "", &["--map", &map, "--layer", "plants"]).at(0, "solid"), 1.0);
    assert!(
        error_message(&["trace", "scroll", "--map", &map, "--layer", "9"]).contains("plants, 壁")
    );
    assert!(error_message(&["trace", "scroll", "--layer", "1"]).contains("--map"));
}

#[test]
fn a_page_opens_as_a_word_processor_or_japanese_input_leaves_it() {
    for (page, words) in [
        ("## One\n\n<!—\nlesson: jump\n—>\n\nFirst".as_bytes(), "First"),
        ("## One\n\n<!– Lesson: jump →\n\nFirst".as_bytes(), "First"),
        (
            "##\u{3000}はじめに\n\n<!--\nｌｅｓｓｏｎ：jump\nnote: 右へ →\n-->\n\n本文".as_bytes(),
            "右へ →",
        ),
        (
            b"## One\n\n<!--\nlesson: jump\n-->\n\nDon\x92t move. It\x92s 90\xB0.",
            "Don’t move. It’s 90°.",
        ),
    ] {
        let (folder, mut window) = (Folder::new(), Window::open(""));
        window.drop_file(PathBuf::from(folder.file("page.txt", page)));
        window.assert_says(words);
        window.assert_says("height = 0");
        assert!(!window.texts().concat().contains("<!"), "{words}");
    }
}

#[test]
fn a_scene_in_capitals_and_a_link_from_a_mail_are_the_clean_ones() {
    let (folder, link) =
        (Folder::new(), output(&["link", "circles", "--set", "r1=77", "--app", "school.example"]));
    let mailed = format!("{}... <{}>", &link[..60], link.trim());
    for text in ["Ugoki-Scene: 1\nLesson: Circles\nSet: r1=77\nEnd\n", &mailed] {
        let run = trace(&folder.file("sent.txt", text), "r2=3", &[]);
        assert_eq!(run.at(0, "reach"), 80.0, "{text}");
    }
}

#[cfg(unix)]
#[test]
fn a_save_keeps_a_private_file_private_and_leaves_a_read_only_one_alone() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new();
    let save_over = |mode| {
        let path = folder.file(&format!("{mode:o}.svg"), "old");
        fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
        let done = ugoki().args(["figure", "jump", "-o", &path]).output().unwrap();
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, mode);
        (
            done.status.code(),
            fs::read_to_string(&path).unwrap(),
            String::from_utf8(done.stderr).unwrap(),
        )
    };
    let (code, text, _) = save_over(0o600);
    assert!(code == Some(0) && text.contains("<svg"));
    let (code, text, said) = save_over(0o444);
    assert_eq!((code, text.as_str()), (Some(1), "old"));
    assert!(said.contains("444.svg") && said.contains("read-only"), "{said}");
}
