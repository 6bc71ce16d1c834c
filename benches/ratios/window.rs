//! Compares start-up time and memory with a bare eframe window's. It needs Linux and X11;
//! `xvfb-run` will do.

use crate::{
    bare::Bare,
    heading, resident_megabytes,
    student::{self, InputPattern, Student, UGOKI, WINDOW},
    timing::median,
};
use egui::Ui;
use std::{error::Error, process::Command, time::Instant};
use ugoki::App;
use x11rb::{
    connection::Connection,
    protocol::{
        Event,
        xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask},
    },
};

/// The argument by which this program starts itself as one window.
pub const CHILD: &str = "window";
const ROUNDS: usize = 21;

fn child(subject: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().expect("this program has a path"));
    command.args([CHILD, subject]);
    command
}

/// A window that shows 60 frames, prints its resident megabytes and closes.
struct Measured(Box<dyn FnMut(&mut Ui)>);

impl eframe::App for Measured {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        (self.0)(ui);
        ui.request_repaint();
        if ui.cumulative_frame_nr() == 60 {
            println!("{}", resident_megabytes());
            std::process::exit(0);
        }
    }
}

/// The app after ten minutes in each core lesson. It plays off screen, which is far quicker than
/// painting each frame.
fn well_used() -> App {
    let mut student = Student::opening(&["direction"], InputPattern::Nudging);
    for lesson in student::lessons().into_iter().take(6) {
        student.switch_to(&lesson);
        student.play_for(10);
    }
    student.app
}

pub fn open(subject: &str) {
    let viewport = egui::ViewportBuilder::default().with_inner_size(WINDOW);
    let create: eframe::AppCreator = Box::new(|creation| {
        let ctx = &creation.egui_ctx;
        if subject == "bare" {
            Bare::install_font(ctx);
            let mut bare = Bare::default();
            return Ok(Box::new(Measured(Box::new(move |ui| bare.show(ui)))));
        }
        let fresh = App::from_args(ctx, &["open", "scroll", "--set", "clamp=on", "--lang", "en"])?;
        let mut app = if subject == "fresh" { fresh } else { well_used() };
        Ok(Box::new(Measured(Box::new(move |ui| app.show(ui)))))
    });
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native("Measured", options, create).expect("a window opens");
}

pub fn measure_memory() {
    let mut bare = None;
    heading(&["", "Resident, MB", "Above bare (goal: 50)"]);
    for (subject, name) in [
        ("bare", "Bare window"),
        ("fresh", "Ugoki, just opened"),
        ("used", "After ten minutes in each core lesson"),
    ] {
        let printed = child(subject).output().expect("this program runs").stdout;
        let Ok(megabytes) = String::from_utf8_lossy(&printed).trim().parse::<f64>() else {
            return println!("Not measured: this needs Linux and a display.");
        };
        println!("| {name} | {megabytes:.1} | {:.1} |", megabytes - *bare.get_or_insert(megabytes));
    }
}

/// The time until the X server shows the command's window, which eframe asks for once the first
/// frame is painted.
fn millis_to_show(command: &mut Command) -> Result<f64, Box<dyn Error>> {
    let (display, screen) = x11rb::connect(None)?;
    let listening = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
    display.change_window_attributes(display.setup().roots[screen].root, &listening)?.check()?;
    let start = Instant::now();
    let mut program = command.env_remove("WAYLAND_DISPLAY").spawn()?;
    while !matches!(display.poll_for_event()?, Some(Event::MapNotify(_))) {
        if program.try_wait()?.is_some() {
            return Err("no window opened".into());
        }
        std::thread::sleep(std::time::Duration::from_micros(500));
    }
    let millis = start.elapsed().as_secs_f64() * 1e3;
    program.kill()?;
    program.wait()?;
    Ok(millis)
}

pub fn measure_start() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    heading(&["", "Ugoki, ms", "Bare, ms", "Ratio (goal: 1.3)"]);
    for (name, args) in [("Home screen", &[][..]), ("A lesson", &["open", "direction"])] {
        let mut ugoki = Command::new(UGOKI);
        ugoki.args(args).args(["--lang", "ja", "--data"]).arg(folder.path());
        let round = |_| Ok((millis_to_show(&mut ugoki)?, millis_to_show(&mut child("bare"))?));
        match (0..ROUNDS).map(round).collect::<Result<(Vec<_>, Vec<_>), Box<dyn Error>>>() {
            Ok((ours, bare)) => {
                let (ours, bare) = (median(ours), median(bare));
                println!("| {name} | {ours:.0} | {bare:.0} | {:.2} |", ours / bare);
            }
            Err(error) => return println!("Not measured: {error}."),
        }
    }
}
