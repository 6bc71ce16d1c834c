//! What recording a game costs, and what the X-ray costs on top of that.

use crate::{
    base::text::Lang,
    game::Game,
    heading,
    programs::{GAMES, programs, project},
    student::{self, WINDOW},
    studio::{
        graphics::Painter,
        project::Project,
        run::{Run, Status},
        starters::Starter,
    },
    timing::mean_micros,
};
use egui::{Context, Event, PointerButton, Shape, pos2};
use std::{fs, hint::black_box};
use ugoki::App;

/// A run with no history, which is painted in each frame.
fn plain(project: &Project) -> impl FnMut() + use<> {
    let (mut run, mut painter) = (Run::new(project, 0, None), Painter::default());
    move || {
        run.begin_frame(&[]);
        while matches!(run.status(), Status::Running) {
            run.work(&mut 1_000_000, None);
        }
        black_box(painter.paint(run.picture().expect("the game has a window")));
    }
}

fn recorded(project: &Project, is_inspected: bool) -> impl FnMut() + use<> {
    let mut game = Game::new(project);
    game.history.inspect(is_inspected);
    move || game.play(1)
}

/// The whole app as it plays the program, without the graphics card's part.
fn in_window(project: &Project, has_xray: bool) -> impl FnMut() + use<> {
    let (ctx, folder) =
        (Context::default(), tempfile::tempdir().expect("there is a temporary folder"));
    for (path, bytes) in project.files().iter() {
        let path = folder.path().join(path);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(&path, bytes)).expect("the folder can be written to");
    }
    let args = ["open", "--lang", "en", folder.path().to_str().expect("the path is text")];
    let mut app = App::from_args(&ctx, &args).expect("the program opens");
    let screen_rect = Some(egui::Rect::from_min_size(pos2(0.0, 0.0), WINDOW.into()));
    let mut output =
        ctx.run_ui(egui::RawInput { screen_rect, ..Default::default() }, |ui| app.show(ui));
    output.textures_delta.clear();
    let button = output.shapes.iter().find_map(|clipped| match &clipped.shape {
        Shape::Text(text) if text.galley.text() == "X-ray" => Some(text.pos),
        _ => None,
    });
    let (pos, button, modifiers) =
        (button.expect("the X-ray has a button"), PointerButton::Primary, Default::default());
    for pressed in [true, false].into_iter().filter(|_| has_xray) {
        student::frame(
            &ctx,
            vec![Event::PointerButton { pos, button, pressed, modifiers }],
            |ui| app.show(ui),
        );
    }
    move || {
        black_box(&folder);
        student::frame(&ctx, Vec::new(), |ui| app.show(ui));
    }
}

pub fn measure() {
    heading(&[
        "A frame of",
        "Run and painted, µs",
        "Recorded ÷ that (goal: 1.15)",
        "With the X-ray ÷ recorded",
        "In the window, µs",
        "With the X-ray ÷ that (goal: 3)",
    ]);
    let games = GAMES.map(|(name, file)| (name.to_owned(), project(&programs().join(file))));
    let starters =
        Starter::GAMES.map(|starter| (format!("`{}`", starter.0), starter.project(Lang::En)));
    for (name, project) in games.into_iter().chain(starters) {
        let [plain, recorded, inspected, window, xray] = mean_micros([
            &mut plain(&project),
            &mut recorded(&project, false),
            &mut recorded(&project, true),
            &mut in_window(&project, false),
            &mut in_window(&project, true),
        ]);
        let [recording, inspecting, showing] =
            [recorded / plain, inspected / recorded, xray / window];
        println!(
            "| {name} | {plain:.0} | {recording:.2} | {inspecting:.1} | {window:.0} | {showing:.1} |"
        );
    }
}
