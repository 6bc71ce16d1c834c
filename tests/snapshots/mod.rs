//! Pictures of the whole window, compared with the PNG files in this folder. After a change of
//! the look, `UPDATE_SNAPSHOTS=1 cargo test snapshots` takes them again.

mod rasteriser;

use egui::Theme;
use egui_kittest::{Harness, SnapshotOptions, SnapshotResult, SnapshotResults};
use rasteriser::Rasteriser;
use ugoki::App;

const DESKTOP: [f32; 2] = [1366.0, 768.0];
const TABLET: [f32; 2] = [1024.0, 768.0];
const PHONE: [f32; 2] = [390.0, 844.0];

/// Platforms round `sin` and `cos` differently in the last bit, which can tip a few edge pixels.
const MAX_CHANGED_PIXELS: usize = 4;

fn compare(name: &str, args: &str, size: [f32; 2], theme: Theme) -> SnapshotResult {
    let args: Vec<_> = args.split(' ').collect();
    let mut harness = Harness::builder()
        .with_size(size)
        .with_theme(theme)
        .renderer(Rasteriser::default())
        .build_eframe(|creation| App::from_args(&creation.egui_ctx, &args).unwrap());
    harness.run_steps(4);
    let options = SnapshotOptions::new()
        .output_path(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots"))
        .max_failed_pixels(MAX_CHANGED_PIXELS);
    harness.try_snapshot_options(name, &options)
}

#[test]
fn the_home_screen_looks_as_before() {
    let mut results = SnapshotResults::new();
    results.add(compare("home-en-tablet", "--lang en", TABLET, Theme::Light));
    results.add(compare("home-ja-phone", "--lang ja", PHONE, Theme::Dark));
    results.unwrap();
}

/// Each of the six pairs of a language and a size goes to one lesson.
#[test]
fn the_core_lessons_look_as_before() {
    let mut results = SnapshotResults::new();
    for (lesson, step, lang, size_name, size) in [
        ("direction", 4, "en", "desktop", DESKTOP),
        ("step", 3, "ja", "desktop", DESKTOP),
        ("circles", 4, "en", "tablet", TABLET),
        ("boxes", 4, "ja", "tablet", TABLET),
        ("jump", 4, "en", "phone", PHONE),
        ("scroll", 4, "ja", "phone", PHONE),
    ] {
        let args = format!("open {lesson} --step {step} --lang {lang}");
        results.add(compare(&format!("{lesson}-{lang}-{size_name}"), &args, size, Theme::Light));
    }
    results.unwrap();
}
