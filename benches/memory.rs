//! Resident memory against a bare eframe window's. Needs Linux and a display; `xvfb-run` will do.

mod common;

use common::{Bare, LESSONS, MINUTE, WINDOW, busy_hands, frame, free_play, tap};
use egui::{Context, Key, Ui};
use std::{error::Error, process::Command};
use ugoki::App;

const SUBJECTS: [&str; 3] =
    ["bare window", "Ugoki, just opened", "Ugoki, ten minutes in every lesson"];

/// Shows some frames, prints its resident kilobytes and closes.
struct Measured(Box<dyn FnMut(&mut Ui)>);

impl eframe::App for Measured {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        (self.0)(ui);
        ui.request_repaint();
        if ui.cumulative_frame_nr() == 60 {
            let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
            let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
            println!("{}", line.unwrap_or_default().trim_end_matches("kB").trim());
            std::process::exit(0);
        }
    }
}

/// Plays every lesson for ten minutes off screen, which is far quicker than painting each frame.
fn well_used() -> Result<App, String> {
    let ctx = Context::default();
    let mut app = App::from_args(&ctx, &["--lang", "en"])?;
    for (place, lesson) in LESSONS.into_iter().enumerate() {
        let mut show = |events| frame(&ctx, events, |ui| app.show(ui));
        let number = Key::from_name(&(place + 1).to_string()).ok_or("no key for the lesson")?;
        show(tap(number).into());
        for number in 0..10 * MINUTE {
            let mut events = busy_hands(lesson, number);
            if !matches!(lesson, "jump" | "scroll") {
                // An edit in every frame is the most that history can be asked to hold.
                events.extend(tap(if number % 2 == 0 { Key::ArrowLeft } else { Key::ArrowRight }));
            }
            show(events);
        }
    }
    Ok(app)
}

fn open(subject: usize) -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size(WINDOW);
    let create: eframe::AppCreator = Box::new(|creation| {
        let ctx = &creation.egui_ctx;
        if subject == 0 {
            Bare::install_font(ctx);
            let mut bare = Bare::default();
            return Ok(Box::new(Measured(Box::new(move |ui| bare.show(ui)))));
        }
        let fresh = App::from_args(ctx, &free_play("scroll"))?;
        let mut app = if subject == 1 { fresh } else { well_used()? };
        Ok(Box::new(Measured(Box::new(move |ui| app.show(ui)))))
    });
    eframe::run_native("memory", eframe::NativeOptions { viewport, ..Default::default() }, create)
}

fn main() -> Result<(), Box<dyn Error>> {
    if let Some(subject) = std::env::args().nth(1).and_then(|arg| arg.parse().ok()) {
        return Ok(open(subject)?);
    }
    let mut bare = None;
    println!("{:<36} {:>8} {:>28}", "", "MB", "above bare (goal ≤ 50)");
    for (subject, name) in SUBJECTS.into_iter().enumerate() {
        let output = Command::new(std::env::current_exe()?).arg(subject.to_string()).output()?;
        let Ok(kilobytes) = String::from_utf8(output.stdout)?.trim().parse::<f64>() else {
            println!("Not measured: this needs Linux and a display.");
            return Ok(());
        };
        let megabytes = kilobytes * 1024.0 / 1e6;
        println!("{name:<36} {megabytes:8.1} {:28.1}", megabytes - *bare.get_or_insert(megabytes));
    }
    Ok(())
}
