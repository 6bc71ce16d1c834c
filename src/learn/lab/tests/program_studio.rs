//! Runs the standalone pygame and tkinter programs in the studio, unchanged, with real input.

use super::runs::Playthrough;
use crate::{
    base::text::Lang,
    learn::lab::Program,
    lessons,
    studio::{
        project::Project,
        run::{Input, Run, Status},
    },
};

/// The events that lead from one row of [`Playthrough::inputs`] to the next.
fn events(before: [i32; 7], row: [i32; 7]) -> Vec<Input> {
    let [x, y, ..] = row;
    let presses = [Input::ButtonDown { button: 1, x, y }].into_iter();
    let presses = presses.chain(["left", "right", "space", "r"].map(Input::key_down));
    let changes = presses.zip(2..).filter(|(_, column)| before[*column] != row[*column]);
    let changes = changes
        .filter_map(|(press, column)| if row[column] == 1 { Some(press) } else { press.release() });
    [Input::Pointer { x, y }].into_iter().chain(changes).collect()
}

fn play(program: Program, playthrough: &Playthrough, lang: Lang) -> Vec<String> {
    // The compared variables are local to `play_frame`, so that prints them as its last line.
    let report = format!("print({})", playthrough.names());
    let source =
        super::programs::ending_frames_with(&report, &playthrough.source(program, lang), "\n\n");
    let mut run = Run::new(&Project::new("game", "game.py", source.as_bytes()).unwrap(), 0, None);
    let mut before = [0; 7];
    loop {
        // Input is given for the next call of `play_frame`, as tkinter's first frame holds two.
        let lines: Vec<_> = run.output().text().lines().map(String::from).collect();
        let Some(&row) = playthrough.inputs.get(lines.len()) else {
            assert!(run.picture().is_some());
            return lines[..playthrough.inputs.len()].to_vec();
        };
        run.begin_frame(&events(before, row));
        before = row;
        while matches!(run.status(), Status::Running) {
            run.work(&mut 1_000_000, None);
        }
        assert!(
            matches!(run.status(), Status::FrameEnded) && run.frame() < 100,
            "{:?}",
            run.status()
        );
    }
}

fn assert_agrees_with_the_lessons(program: Program) {
    for (lesson, lang) in lessons::ALL.iter().zip(Lang::ALL.into_iter().cycle()) {
        let playthrough = Playthrough::new(lesson, super::runs::runs(lesson.info.id)[0]);
        let difference = playthrough.first_difference(&play(program, &playthrough, lang), 1e-12);
        assert_eq!(difference, None, "{}", lesson.info.id);
    }
}

#[test]
fn the_pygame_programs_get_the_lessons_numbers_in_the_studio() {
    assert_agrees_with_the_lessons(Program::Pygame);
}

#[test]
fn the_tkinter_programs_get_the_lessons_numbers_in_the_studio() {
    assert_agrees_with_the_lessons(Program::Tkinter);
}
