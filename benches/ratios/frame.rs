//! The cost of a frame's layout and tessellation.

use crate::{
    bare::Bare,
    heading,
    student::{self, Student, frame},
    timing::median_micros,
};
use egui::Context;

/// Measures the `wanted` lessons, or every lesson if that list is empty.
pub fn measure(wanted: &[&str]) {
    let (ctx, mut bare) = (Context::default(), Bare::default());
    Bare::install_font(&ctx);
    let mut bare_frame = || frame(&ctx, Vec::new(), |ui| bare.show(ui));
    heading(&["Lesson", "Bare, µs", "Ugoki, µs", "÷ bare (goal: 4)", "10 min ÷ 1 min (goal: 1.2)"]);
    let is_wanted = |id: &String| wanted.is_empty() || wanted.contains(&id.as_str());
    for lesson in student::lessons().into_iter().filter(is_wanted) {
        let [mut early, mut late] = [1, 10].map(|minutes| {
            let mut student = Student::in_free_play(&lesson, &[]);
            student.fast_forward(minutes);
            student
        });
        let [bare, early, late] =
            median_micros([&mut bare_frame, &mut || early.play(), &mut || late.play()]);
        let slower = early.max(late);
        println!(
            "| `{lesson}` | {bare:.0} | {slower:.0} | {:.2} | {:.2} |",
            slower / bare,
            late / early
        );
    }
}
