//! The inputs that a rule is tried on: the calls of seeded scenes, plainest first.

use super::sheet::{self, Section};
use crate::{
    base::math::Rng,
    model::{
        lesson::{Call, LessonEntry},
        page::Scene,
        param::{Edit, Params},
        timeline::TimedInput,
    },
};
use std::rc::Rc;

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

pub fn all(lesson: &LessonEntry, switches: &[Edit]) -> Vec<Case> {
    of_sections(lesson, switches, usize::MAX)
}

/// A few of the plainest calls.
pub fn trials(lesson: &LessonEntry) -> Vec<Call> {
    let cases = of_sections(lesson, &[], 1);
    let stride = cases.len().div_ceil(12);
    cases.into_iter().step_by(stride).map(|case| case.call).collect()
}

fn of_sections(lesson: &LessonEntry, switches: &[Edit], count: usize) -> Vec<Case> {
    let (mut cases, mut rng, stage) = (Vec::new(), Rng(0), sheet::base_scene(lesson));
    let defaults = Params::defaults(lesson.info.params);
    for section in Section::all(lesson, "cases").take(count) {
        let mut script = stage.clone();
        section.apply_directive(&mut script, &["at", "frame"], lesson);
        for edits in settings(section, &defaults, &mut rng) {
            let scene = Rc::new(Scene { edits: [switches, &edits].concat(), ..script.clone() });
            let start = lesson.start(&scene.setup(lesson, &[], None));
            for (frame, shown) in
                (0..=scene.frame).zip(TimedInput::play(&[], &scene.timed_inputs, start))
            {
                cases.extend(shown.calls().into_iter().map(|call| Case {
                    call,
                    scene: Rc::clone(&scene),
                    frame,
                }));
            }
        }
    }
    cases
}

/// Every combination of `key=a|b`, or else `draw` draws from `key=low..high/step`.
fn settings(section: Section, params: &Params, rng: &mut Rng) -> Vec<Vec<Edit>> {
    const VALID: &str = "built-in cases are valid";
    let words = section.lines("set").flat_map(str::split_whitespace);
    let words: Vec<_> = words.filter_map(|word| word.split_once('=')).collect();
    let edit = |key: &str, value: &str| params.parse(key, value).expect(VALID);
    let Some(count) = section.lines("draw").next() else {
        return words.iter().fold(vec![Vec::new()], |settings, (key, values)| {
            let with_each = |edits: &Vec<Edit>| {
                values
                    .split('|')
                    .map(|value| [edits, &[edit(key, value)][..]].concat())
                    .collect::<Vec<_>>()
            };
            settings.iter().flat_map(with_each).collect()
        });
    };
    let mut draw = |(key, range): &(&str, &str)| {
        let range: Vec<f64> =
            range.replace("..", "/").split('/').map(|part| part.parse().expect(VALID)).collect();
        edit(key, &rng.between(range[0], range[1], range[2]).to_string())
    };
    (0..count.parse().expect(VALID)).map(|_| words.iter().map(&mut draw).collect()).collect()
}
