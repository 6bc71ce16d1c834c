//! The cost of a frame's layout and tessellation, as ratios. `docs/performance.md` has the method.

mod common;
#[path = "common/timing.rs"]
mod timing;

use common::{Bare, LESSONS, MINUTE, busy_hands, frame, free_play};
use egui::Context;
use timing::median_micros;
use ugoki::App;

struct Student {
    lesson: &'static str,
    ctx: Context,
    app: App,
    frames: u32,
}

impl Student {
    fn after(minutes: u32, lesson: &'static str) -> Self {
        let ctx = Context::default();
        let app = App::from_args(&ctx, &free_play(lesson)).expect("the lesson opens");
        let mut student = Self { lesson, ctx, app, frames: 0 };
        (0..minutes * MINUTE).for_each(|_| student.play());
        student
    }

    fn play(&mut self) {
        frame(&self.ctx, busy_hands(self.lesson, self.frames), |ui| self.app.show(ui));
        self.frames += 1;
    }
}

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let (ctx, mut bare) = (Context::default(), Bare::default());
    Bare::install_font(&ctx);
    let mut bare_frame = || frame(&ctx, Vec::new(), |ui| bare.show(ui));
    println!(
        "lesson      bare µs  1 min µs  10 min µs  ÷ bare (goal ≤ 5)  10 ÷ 1 min (goal < 1.2)"
    );
    for lesson in
        LESSONS.into_iter().filter(|id| wanted.is_empty() || wanted.iter().any(|w| w == id))
    {
        let (mut early, mut late) = (Student::after(1, lesson), Student::after(10, lesson));
        let [bare, early, late] =
            median_micros([&mut bare_frame, &mut || early.play(), &mut || late.play()]);
        let (against_bare, growth) = (early.max(late) / bare, late / early);
        println!(
            "{lesson:<10} {bare:8.0} {early:9.0} {late:10.0} {against_bare:18.2} {growth:24.2}"
        );
    }
}
