//! Sets the monkey loose in each part of the app.

use super::{
    fuzz_inputs::{self, ASSIGNMENT, CLASS},
    monkey::Monkey,
    rig::Rig,
};
use crate::{
    base::deferred,
    lessons,
    platform::Store,
    studio::starters::Starter,
    testing::{asked_for, pick},
    ui::{
        action::{AppAction, ClassroomAction, InspectAction, LessonSlot, NewProgram, WorkAction},
        app::screens::Route,
    },
};
use std::collections::BTreeMap;

/// It has no window, asks for input, and ends in an error.
const CONSOLE_PROGRAM: &str = "import _host\nSTEP, x = 2, 0.5\nwhile x < 300:\n    x += 9 / STEP\n    \
                               print(x)\n    _host.end_frame()\nprint(input(), 1 / 0)\n";
/// What the monkey makes stays in memory, as anybody's work does, and would hide a leak.
const MAX_WORKS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Lessons,
    Studio,
    Homework,
    Builder,
    Class,
}

impl Monkey {
    fn apply(&mut self, action: impl Into<AppAction>) {
        self.rig.app.apply(&self.rig.ctx, action.into());
    }

    /// `None` on the screens between the parts.
    fn part(&self) -> Option<Part> {
        let screens = &self.rig.app.screens;
        let is_homework = screens.lesson().is_some_and(|screen| screen.practice.homework.is_some());
        match screens.route() {
            Route::Lesson(_) if is_homework => Some(Part::Homework),
            Route::Lesson(_) | Route::MapEditor(_) => Some(Part::Lessons),
            Route::Studio => Some(Part::Studio),
            Route::Builder => Some(Part::Builder),
            Route::Class => Some(Part::Class),
            Route::Home | Route::Programs | Route::Teachers => None,
        }
    }

    fn enter(&mut self, part: Part) {
        self.apply(AppAction::CloseDialog);
        self.apply(AppAction::SetPresenting(false));
        self.apply(AppAction::GoHome);
        if matches!(part, Part::Builder | Part::Class) {
            self.apply(ClassroomAction::ShowTeachers);
        }
        let action = match part {
            Part::Lessons => {
                AppAction::OpenLesson(LessonSlot::Own(self.rng.below(lessons::ALL.len())))
            }
            Part::Studio => match self.rng.below(8) {
                0 => AppAction::Paste(CONSOLE_PROGRAM.to_owned()),
                1 => AppAction::OpenStudioLesson(pick(&mut self.rng, &["python", "many"]), None),
                _ => AppAction::NewProgram(NewProgram::From(pick(
                    &mut self.rng,
                    &Vec::from_iter(Starter::all()),
                ))),
            },
            Part::Homework | Part::Builder => AppAction::Paste(ASSIGNMENT.to_owned()),
            Part::Class => AppAction::Paste(CLASS.to_owned()),
        };
        self.apply(action);
        assert_eq!(self.part(), Some(part));
        if part == Part::Studio && self.rng.below(3) == 0 {
            self.apply(InspectAction::ToggleXray);
        }
    }

    fn clear_out_works(&mut self) {
        let ids: Vec<_> =
            self.rig.app.autosave.works().listed().map(|work| work.id.clone()).collect();
        if ids.len() > MAX_WORKS {
            for id in ids {
                self.apply(AppAction::Work(WorkAction::Delete(id)));
            }
            self.apply(AppAction::Work(WorkAction::EmptyBin));
        }
    }
}

/// Takes the monkey to each part in turn. It calls `after_visit` with the count of events so far.
fn tour(parts: &[Part], events: u64, mut after_visit: impl FnMut(u64)) {
    let folder = tempfile::tempdir().unwrap();
    let store = || Some(Store::at(folder.path().to_owned()));
    let (mut monkey, mut spent) = (Monkey::new(store()), BTreeMap::new());
    for part in parts.iter().cycle() {
        monkey.clear_out_works();
        monkey.enter(*part);
        // It may wander off for a little, so that the ways between the parts are tried too.
        let mut away = 0;
        for _ in 0..(events / 100).min(300) {
            let (part_before, before) = (monkey.part(), monkey.events);
            monkey.antic();
            *spent.entry(part_before).or_insert(0) += monkey.events - before;
            away += usize::from(part_before != Some(*part));
            if away > 8 {
                break;
            }
        }
        if monkey.events >= events {
            break;
        }
        after_visit(monkey.events);
    }
    println!("monkey: {spent:?}, through {} steps", monkey.visited.len());
    assert!(parts.iter().all(|part| spent[&Some(*part)] > events / 30), "{spent:?}");
    monkey.rig.app.save_now();
    assert_eq!(Rig::new(store()).app.autosave.progress, monkey.rig.app.autosave.progress);
}

#[test]
fn the_monkey_breaks_nothing_in_the_lessons() {
    tour(&[Part::Lessons], 4_000, drop);
}

#[test]
fn the_monkey_breaks_nothing_in_the_studio() {
    tour(&[Part::Studio], 1_000, drop);
}

#[test]
fn the_monkey_breaks_nothing_in_the_classroom() {
    tour(&[Part::Homework, Part::Builder, Part::Class], 2_000, drop);
}

#[test]
fn the_monkey_reaches_nothing_that_a_browser_has_yet_to_download() {
    deferred::set_loaded(false);
    let mut monkey = Monkey::new(None);
    while monkey.events < asked_for("UGOKI_MONKEY_EVENTS").unwrap_or(2_000) {
        let lesson = LessonSlot::Own(lessons::index_of(fuzz_inputs::lesson(&mut monkey.rng)));
        monkey.apply(AppAction::OpenLesson(lesson));
        (0..30).for_each(|_| monkey.antic());
    }
    assert!(monkey.visited.len() > 10);
}

/// The megabytes of the heap that are in use, and those of the process that are resident.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "only the allocator knows what is in use")]
fn megabytes() -> [f64; 2] {
    // SAFETY: It takes no arguments, and only reads the allocator's counts.
    let heap = unsafe { libc::mallinfo() };
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    let resident: f64 = resident.trim_end_matches("kB").trim().parse().unwrap();
    [f64::from(heap.uordblks + heap.hblkhd) / 1e6, resident * 1.024e-3]
}

/// It measures the whole process, and so must run alone.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
#[ignore = "run by scripts/stress.sh"]
fn the_monkeys_long_tour_levels_off_in_memory() {
    let Some(events) = asked_for("UGOKI_MONKEY_EVENTS") else { return };
    let parts =
        [Part::Studio, Part::Builder, Part::Lessons, Part::Class, Part::Studio, Part::Homework];
    // One reading says more about the screen that shows than about a leak, so each tenth has many.
    let mut tenths = vec![Vec::new(); 10];
    tour(&parts, events, |sent| tenths[(sent * 10 / events) as usize].push(megabytes()));
    for (column, name) in ["heap in use", "resident"].into_iter().enumerate() {
        let mean = |readings: &Vec<[f64; 2]>| {
            readings.iter().map(|reading| reading[column]).sum::<f64>() / readings.len() as f64
        };
        let means: Vec<_> = tenths.iter().map(mean).collect();
        println!("monkey: mean MB in each tenth, {name}: {means:.0?}");
        // The first half fills the caches.
        let (first, second) = means.split_at(5);
        let peak = |half: &[f64]| half.iter().copied().fold(0.0, f64::max);
        assert!(peak(second) <= 1.2 * peak(first), "{name}");
    }
}
