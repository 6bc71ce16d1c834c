//! Small programs whose findings and mistakes are known from their own numbers.

mod advice;
mod kinds;
mod placing;

use super::{Advice, Finding, Kind, Report, Xray};
use crate::{
    base::math::Vec2,
    studio::run::{Run, Script, Status, tests::start},
};

/// A pygame program of 640 by 480. `setup` runs once, and `body` in each frame, on a cleared screen.
pub fn game(setup: &str, body: &str) -> String {
    let body: String = body.lines().map(|line| format!("    {line}\n")).collect();
    format!(
        "import math, random, pygame\nfrom pygame import Rect, Vector2\npygame.init()\n\
         screen = pygame.display.set_mode((640, 480))\n\
         def box(*place): pygame.draw.rect(screen, 'red', place[0] if len(place) == 1 else place)\n\
         def disc(x, y, r): pygame.draw.circle(screen, 'blue', (x, y), r)\n\
         {setup}\nwhile True:\n    pygame.event.pump()\n    keys = pygame.key.get_pressed()\n    \
         screen.fill('black')\n{body}    pygame.display.flip()\n"
    )
}

/// A run with the report on each of its frames.
pub struct Seen {
    pub source: String,
    pub run: Run,
    pub reports: Vec<Report>,
    pub advice: Vec<Advice>,
}

/// Runs for this many frames or to the end, with input as for `--at`.
pub fn see(source: &str, frames: u32, input: &[&str]) -> Seen {
    watch(start(source), frames, input)
}

pub fn watch(mut run: Run, frames: u32, input: &[&str]) -> Seen {
    let (mut xray, mut reports) = (Xray::default(), Vec::new());
    let script = Script::parse(input.iter().copied()).unwrap();
    while run.frame() < frames && matches!(run.status(), Status::FrameEnded) {
        let events = script.events(run.frame() + 1);
        run.begin_frame(&events);
        while matches!(run.status(), Status::Running) {
            run.work(&mut 50_000, Some(&mut xray.recorder));
        }
        reports.push(xray.end_frame(&run, &events));
    }
    let source = run.project().source("main.py").unwrap().to_owned();
    let advice = Advice::of_warnings(&run).chain(xray.advice().iter().cloned()).collect();
    Seen { source, run, reports, advice }
}

impl Seen {
    /// The number of the line that ends in `# here`.
    fn marked_line(&self) -> u32 {
        self.source.lines().position(|line| line.ends_with("# here")).unwrap() as u32 + 1
    }

    fn all(&self, kind: Kind) -> Vec<&Finding> {
        assert!(matches!(self.run.status(), Status::FrameEnded), "{:?}", self.run.status());
        let last = self.reports.iter().rfind(|report| report.has_drawn).unwrap();
        last.findings.iter().filter(|finding| finding.kind() == kind).collect()
    }

    /// The last picture's one finding of a kind, which must be on the marked line and have these points.
    fn only(&self, kind: Kind, points: &[[f64; 2]]) -> &Finding {
        let [finding] = self.all(kind)[..] else { panic!("{}{:?}", self.source, self.all(kind)) };
        assert_eq!(finding.origin.line.number, self.marked_line(), "{}", self.source);
        let found = finding.points();
        let is_near =
            |(point, [x, y]): (&Vec2, &[f64; 2])| (point.x - x).abs() + (point.y - y).abs() < 1e-6;
        assert!(
            found.len() == points.len() && found.iter().zip(points).all(is_near),
            "{}{found:?}",
            self.source
        );
        finding
    }
}
