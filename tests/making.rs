//! The map editor, the game and the student's picture, through the interface.

use crate::{
    saving::{leave, visit},
    window::Window,
};
use egui::{Key, Modifiers, Pos2, Role, Shape, vec2};
use egui_kittest::kittest::Queryable;
use image::{ImageEncoder, Rgb, RgbImage, codecs::jpeg::JpegEncoder};
use std::{fs, io::Cursor};

const ROOM: &str = "........\n........\n.P......\nBBBBBBBB";

impl Window {
    fn map(&self) -> String {
        self.code().replace('\n', " ")
    }

    /// The middle of a cell of an 8 × 4 map, which is shown whole at 48 points a cell.
    fn cell(&self, column: u8, row: u8) -> Pos2 {
        self.0.get_by_role(Role::Canvas).rect().center()
            + vec2(f32::from(column) - 3.5, f32::from(row) - 1.5) * 48.0
    }

    fn keys(&mut self, keys: &[Key]) {
        for key in keys {
            self.press(*key);
        }
    }
}

fn editing(mut window: Window) -> Window {
    window.click("Edit the map");
    window.paste(ROOM);
    window
}

#[test]
fn the_grid_and_its_text_follow_each_other_and_each_stroke_is_one_undo() {
    let mut window = editing(Window::open("open game"));
    window.drag(window.cell(3, 0), vec2(144.0, 0.0));
    window.click("Coin");
    window.click("Rectangle");
    window.drag(window.cell(3, 1), vec2(48.0, 48.0));
    window.click("Start");
    window.drag(window.cell(0, 2), vec2(0.0, 0.0));
    assert_eq!(window.map(), "...BBBB. ...CC... P..CC... BBBBBBBB");
    window.click("Enemy");
    window.click("Fill");
    window.tap_at(window.cell(6, 2));
    assert_eq!(window.map(), "...BBBBE ...CCEEE P..CCEEE BBBBBBBB");
    (0..4).for_each(|_| window.click("Undo"));
    assert_eq!(window.code(), ROOM);
    window.click("Redo");
    window.click("Rows: one more");
    assert_eq!(window.map(), "........ ...BBBB. ........ .P...... BBBBBBBB");

    window.write_code("Level 1\n#p?\n###");
    window.assert_says("“Level 1”");
    window.write_code(",,,");
    window.assert_says("It has no tiles");
    window.click("Columns: one fewer");
    assert_eq!(window.map(), "BP BB");
}

#[test]
fn a_pinch_paints_nothing() {
    let mut window = editing(Window::open("open game"));
    window.swipe(&[[window.cell(3, 1), window.cell(2, 1)], [window.cell(4, 1), window.cell(6, 1)]]);
    assert_eq!(window.code(), ROOM);
}

#[test]
fn my_level_is_offered_once_there_is_one() {
    let mut window = Window::open("open game --step 8");
    window.click("Maths");
    assert!(window.painted("Mine").is_empty() && !window.painted("Meadow").is_empty());
    window.click("Edit the map");
    window.press(Key::Enter);
    window.button("Mine");
}

#[test]
fn a_level_drawn_by_the_keys_is_played_kept_and_not_lost_to_another() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = editing(visit("open scroll --step 9", folder.path()));
    window.keys(&[
        Key::C,
        Key::ArrowRight,
        Key::Space,
        Key::G,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::Space,
    ]);
    window.keys(&[
        Key::B,
        Key::R,
        Key::ArrowRight,
        Key::Space,
        Key::ArrowUp,
        Key::ArrowRight,
        Key::Space,
    ]);
    let drawn = "........ .....BB. .PC.GBB. BBBBBBBB";
    assert_eq!(window.map(), drawn);
    window.click("Play as a game");
    window.0.key_down(Key::ArrowRight);
    window.0.run_steps(40);
    window.assert_says("You reached the flag with 1");
    leave(window);

    let mut window = visit("", folder.path());
    window.click("Continue: All six, in one game");
    window.click("Edit the map");
    assert_eq!(window.map(), drawn);
    window.click("Burrow");
    window.press(Key::Enter);
    leave(window);
    let mut window = visit("open game", folder.path());
    window.click("Edit the map");
    window.click("My map");
    assert_eq!(window.map(), drawn);
}

#[test]
fn an_x_ray_leads_to_its_lesson_with_the_same_numbers_and_back() {
    let mut window = Window::open("open game --step 5");
    window.click("atan2");
    window.assert_says("143.13°");
    assert_eq!(window.value("target_x") - window.value("x"), -88.0);
    window.click("Back to the game");
    window.assert_says("Enemies aim, then step");
}

#[test]
fn a_draft_from_another_lesson_runs_in_the_game_and_says_so() {
    let mut window = Window::open("open direction");
    window.click("Code");
    window.write_code("def direction(a, b, c, d):\n    return 0");
    window.keys(&[Key::Escape, Key::Num7]);
    window.assert_says("Your own code is running for “Which way? atan2”.");
}

#[test]
fn m_mutes_and_the_choice_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = visit("open jump", folder.path());
    window.press(Key::M);
    leave(window);
    let mut window = visit("open game", folder.path());
    window.click("Turn the sound on");
    window.0.key_press_modifiers(Modifiers::NONE, Key::M);
    window.settle();
    assert!(window.0.query_by_label("Turn the sound off").is_none());
}

#[test]
fn the_frozen_sample_opens_with_its_map_its_code_and_its_picture() {
    let folder = tempfile::tempdir().unwrap();
    let sample = include_str!("samples/progress-1-making.json");
    fs::write(folder.path().join("progress.json"), sample).unwrap();
    let mut window = visit("open game --step 8", folder.path());
    window.assert_says("Your own code is running for “Circle hits, by distance”.");
    assert_eq!(pictures(&window).len(), 1);
    window.click("Edit the map");
    assert_eq!(window.map(), "......... .P.C.C.G. BBBBBBBBB");
    window.click("Share");
    window.click("Export");
    window.assert_says("Your own picture is left out");
}

#[test]
fn the_lesson_on_pixels_tests_the_students_own_picture() {
    let folder = tempfile::tempdir().unwrap();
    let sample = include_str!("samples/progress-1-making.json");
    fs::write(folder.path().join("progress.json"), sample).unwrap();
    // The sample's disc is wholly opaque at a pixel where the built-in ball is fading.
    Window::open("open pixels --step 2").assert_says("alpha is 189");
    visit("open pixels --step 2", folder.path()).assert_says("alpha is 255");
}

/// The size of each picture that is drawn, upright, to the nearest point.
fn pictures(window: &Window) -> Vec<[f32; 2]> {
    let size = |shape: &Shape| match shape {
        Shape::Mesh(mesh) if mesh.texture_id != Default::default() => {
            let side = |to: usize| mesh.vertices[0].pos.distance(mesh.vertices[to].pos).round();
            Some([side(1), side(2)])
        }
        _ => None,
    };
    window.0.output().shapes.iter().filter_map(|clipped| size(&clipped.shape)).collect()
}

fn drop_picture(window: &mut Window, name: &str, bytes: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    window.drop_file(folder.path().join(name));
    let is_done = |window: &Window| {
        window.texts().iter().any(|text| text.contains(name) || text.contains("Size of the square"))
    };
    for _ in 0..2_000 {
        if is_done(window) {
            return window.settle();
        }
        std::thread::sleep(std::time::Duration::from_millis(5));
        window.0.step();
    }
}

#[test]
fn a_picture_of_each_kind_is_fitted_upright_and_kept() {
    let (folder, wide) =
        (tempfile::tempdir().unwrap(), RgbImage::from_pixel(400, 200, Rgb([200, 30, 30])));
    let mut window = visit("open direction --step 1", folder.path());
    for ending in ["png", "gif", "webp", "jpg"] {
        let mut bytes = Cursor::new(Vec::new());
        wide.write_to(&mut bytes, image::ImageFormat::from_extension(ending).unwrap()).unwrap();
        drop_picture(&mut window, &format!("me.{ending}"), bytes.get_ref());
        assert_eq!(pictures(&window), [[100.0, 50.0]; 2], "{ending}");
        window.click("Use no picture");
        window.press(Key::Escape);
        assert!(pictures(&window).is_empty());
    }

    // One tag: orientation 6, a quarter turn.
    let (mut photo, exif) =
        (Vec::new(), b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0");
    let mut encoder = JpegEncoder::new(&mut photo);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    wide.write_with_encoder(encoder).unwrap();
    drop_picture(&mut window, "photo.jpg", &photo);
    leave(window);
    assert_eq!(pictures(&visit("open direction --step 1", folder.path())), [[50.0, 100.0]]);
}

/// The start of a PNG file of this size.
pub fn png_heading(width: u32, height: u32) -> Vec<u8> {
    [
        &b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..],
        &width.to_be_bytes(),
        &height.to_be_bytes(),
        &[8, 2, 0, 0, 0],
    ]
    .concat()
}

#[test]
fn a_picture_that_cannot_be_used_is_refused_with_its_cause() {
    let mut window = Window::open("open jump");
    for (name, bytes, cause) in [
        ("huge.png", png_heading(10_001, 10_000), "100 megapixels"),
        ("heavy.png", [png_heading(9, 9), vec![0; 50_000_000]].concat(), "50 MB"),
        ("cut.png", png_heading(9, 9), "damaged"),
        ("phone.jpg", b"\0\0\0\x18ftypheic".to_vec(), "HEIC"),
        ("old.bmp", b"BM".to_vec(), "BMP"),
        ("essay.txt", b"Words, and nothing but words.".to_vec(), "not a scene"),
    ] {
        drop_picture(&mut window, name, &bytes);
        window.assert_says(cause);
    }
}

#[test]
fn the_layers_under_more_are_switched_apart_from_the_steps_own() {
    let mut window = Window::sized("open game --step 5", [1366.0, 1600.0], 60.0);
    window.click("More");
    // egui paints this beside two controls that answer to one click.
    assert_eq!(window.painted("🔥"), []);
    assert_eq!(window.painted("Show").len(), 2 + window.painted("Show the").len());
}
