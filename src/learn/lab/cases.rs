//! The inputs that a rule is tried on: the calls of seeded scenes, plainest first.

use crate::{
    base::math::Rng,
    learn::study::{Cases, Settings, Study},
    model::{
        lesson::{Call, LessonEntry},
        page::Scene,
        param::{Edit, Params},
        timeline::TimedInput,
    },
};
use std::rc::Rc;

/// One call of the rule, with the scene and the frame that it happens in.
pub struct Case {
    pub call: Call,
    scene: Rc<Scene>,
    frame: u32,
}

impl Case {
    /// The scene that opens on this call.
    pub fn scene(&self) -> Scene {
        Scene { frame: self.frame, ..Scene::clone(&self.scene) }
    }
}

/// The values in `params` that change what is right.
pub fn switches(lesson: &LessonEntry, params: &Params) -> Vec<Edit> {
    lesson.info.rule.switches.iter().map(|key| params.current(key)).collect()
}

pub fn all(lesson: &'static LessonEntry, switches: &[Edit]) -> Vec<Case> {
    calls_of(lesson, switches, &Study::of(lesson).code.cases)
}

/// A few of the plainest calls.
pub fn trials(lesson: &'static LessonEntry) -> Vec<Call> {
    let cases = calls_of(lesson, &[], &Study::of(lesson).code.cases[..1]);
    let stride = cases.len().div_ceil(12);
    cases.into_iter().step_by(stride).map(|case| case.call).collect()
}

/// The layers and sliders with which a rule is best seen at work.
pub fn base_scene(lesson: &'static LessonEntry) -> Scene {
    Study::of(lesson).code.scene.on(Scene::default(), lesson.info, &[])
}

fn calls_of(lesson: &'static LessonEntry, switches: &[Edit], tables: &[Cases]) -> Vec<Case> {
    let (mut cases, mut rng) = (Vec::new(), Rng(0));
    let defaults = Params::defaults(lesson.info.params);
    for table in tables {
        let run = table.scene.on(base_scene(lesson), lesson.info, &[]);
        for edits in each_setting(&table.settings, &defaults, &mut rng) {
            let scene =
                Rc::new(Scene { edits: [&run.edits, switches, &edits].concat(), ..run.clone() });
            let start = lesson.start(&scene.setup(lesson, &[], None));
            for (frame, shown) in
                (0..=scene.frame).zip(TimedInput::play(&[], &scene.timed_inputs, start))
            {
                let case = |call| Case { call, scene: Rc::clone(&scene), frame };
                cases.extend(shown.calls().into_iter().map(case));
            }
        }
    }
    cases
}

fn each_setting(settings: &Settings, params: &Params, rng: &mut Rng) -> Vec<Vec<Edit>> {
    match settings {
        Settings::Each(lists) => lists.iter().fold(vec![Vec::new()], |so_far, list| {
            let with_each = |edits: &Vec<Edit>| {
                list.iter().map(|edit| [edits, &[*edit][..]].concat()).collect::<Vec<_>>()
            };
            so_far.iter().flat_map(with_each).collect()
        }),
        Settings::Random { count, ranges } => {
            let mut draw = || {
                let edits = ranges.iter().map(|(key, range)| {
                    params.parse(key, &rng.between(range.from, range.to, range.by).to_string())
                });
                edits.flatten().collect()
            };
            (0..*count).map(|_| draw()).collect()
        }
    }
}
