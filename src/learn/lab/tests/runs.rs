//! The input that each lesson and its standalone program are played with, and the values that are compared.

use crate::{
    base::{quantity::Value, text::Lang},
    learn::lab::Program,
    model::{
        figure::GameKey,
        lesson::{Frame, Input, LessonEntry, Setup},
        param::Params,
        timeline::{TimedInput, Timeline},
    },
    python::Code,
};
use std::rc::Rc;

const FRAMES: u32 = 60;
/// After a run, the program is started again with R and plays this many of the same frames.
const FRAMES_AFTER_RESTART: usize = 15;

/// One way to play a lesson and its take-away program for [`FRAMES`] frames.
#[derive(Clone, Copy, Debug, Default)]
pub struct Run {
    /// The starting parameters, spelt as for `--set`.
    pub set: &'static str,
    /// The keys that are pressed, spelt as for `--at`.
    pub keys: &'static str,
    pub drags: &'static [Drag],
    /// The two parameters that a drag sets.
    pub dragged: [&'static str; 2],
    /// Where the lesson's origin is in the program's window.
    pub origin: [i32; 2],
    /// The variables that are compared at the end of every `play_frame`. Each is `name`, or
    /// `name:key` if the lesson has another name for it.
    pub compared: &'static str,
}

/// The pointer is held down from frame `first` to frame `last`, and moves at a steady speed.
#[derive(Debug)]
pub struct Drag {
    first: u32,
    last: u32,
    from: [i32; 2],
    per_frame: [i32; 2],
}

impl Drag {
    const fn click(frame: u32, at: [i32; 2]) -> Self {
        Self { first: frame, last: frame, from: at, per_frame: [0, 0] }
    }
}

/// Crosses the window from left to right and then from top to bottom, so that a dragged shape
/// enters and leaves a shape in the middle on all four sides.
const CROSS: &[Drag] = &[
    Drag { first: 4, last: 31, from: [61, 183], per_frame: [16, 1] },
    Drag { first: 33, last: 58, from: [263, 11], per_frame: [1, 15] },
];

/// Between them, a lesson's runs make every argument of its rule matter.
pub fn runs(id: &str) -> Vec<Run> {
    let plain = |set, compared| Run { set, compared, ..Run::default() };
    let with_keys = |set, keys, compared| Run { keys, ..plain(set, compared) };
    let with_drag = |set, dragged, compared| Run { drags: CROSS, dragged, ..plain(set, compared) };
    let target = ["target_x", "target_y"];
    match id {
        "direction" => vec![with_drag("x=210 y=130", target, "target_x target_y theta:radians")],
        "step" => vec![
            plain("speed=2.5 arrive=snap", "x y"),
            Run { drags: const { &[Drag::click(20, [130, 70])] }, ..with_drag("", target, "x y") },
        ],
        "circles" => vec![with_drag("x2=0 vx2=1.5", ["x2", "y2"], "x2 y2 is_hit:hit")],
        "boxes" => {
            vec![with_drag("px=10 vx=2 pw=90 ph=45 ey=170 eh=60", ["px", "py"], "px py is_hit:hit")]
        }
        "jump" => {
            // The second press is in mid-air. The first run turns at `max_height`, and the second at
            // the ceiling. Only the third takes that press.
            let (keys, compared) =
                ("3:jump 6:jump 10-20:left 30-35:right 40:jump", "phase height x");
            vec![
                with_keys("max_height=50 up_speed=12 down_speed=7 tilt=0.0625", keys, compared),
                with_keys("ceiling=55 up_speed=12 down_speed=7 wait=3", keys, compared),
                with_keys("max_height=50 up_speed=12 down_speed=7 air_jumps=1", keys, compared),
            ]
        }
        // The walk and the jump take the view in and out of the clamp on both axes.
        "scroll" => vec![with_keys(
            "player_x=900 view_h=700 anchor=centre",
            "3-40:right 20:jump 50-60:left",
            "player_x player_y offset_x offset_y screen_x screen_y",
        )],
        "game" => {
            let compared = "player_x player_y phase stomps hurts offset_x offset_y";
            vec![
                plain("player_y=100", compared),
                // The player stomps on an enemy.
                with_keys(
                    "player_x=452 player_y=200 enemy_speed=0",
                    "50:jump 52-60:right",
                    compared,
                ),
                // The player falls against an enemy's side and restarts.
                with_keys("player_x=500 player_y=210 enemy_speed=0", "2-9:left", compared),
                // The player jumps just after leaving a ledge, and again just before landing.
                with_keys(
                    "player_x=300 player_y=260 run_speed=4 coyote=on buffer=on homing=on smooth_camera=on",
                    "1-12:right 8:jump 52:jump",
                    compared,
                ),
            ]
        }
        "turning" => vec![with_drag("speed=2 rate=7.5", target, "x y heading")],
        "circle-box" => vec![
            plain("cx=130 cy=30 r=20 vx=3 vy=3 response=bounce", "cx cy"),
            with_drag("r=30", ["cx", "cy"], "cx cy is_hit:hit"),
        ],
        "polygons" => vec![Run {
            origin: [300, 200],
            ..with_drag("spin=6.5", ["x", "y"], "beam low high gap is_hit:hit")
        }],
        // The low threshold of the second run falls within the pictures' faint glow.
        "pixels" => vec![
            plain("x1=1 y1=5 vx=0.25", "left:x1 tested shared"),
            plain("x1=1 y1=5 vx=0.25 threshold=30", "left:x1 tested shared"),
        ],
        // The mover hits the wall's left side and its top, and then just misses two of its corners.
        "sweep" => vec![Run {
            drags: const {
                &[
                    Drag::click(15, [271, 110]),
                    Drag::click(30, [311, 115]),
                    Drag::click(45, [231, 270]),
                ]
            },
            ..with_drag("method=swept x=225 h=30 vx=4 vy=2", ["x", "y"], "x y")
        }],
        // The player slides off the end of the wall's top, and then off the end of its left side.
        "walls" => vec![
            plain("x=120 y=20 vx=2.5 vy=2 size=30 bx=130 by=80 bw=70 bh=50", "x y"),
            plain("x=70 y=60 vx=2.5 vy=2 size=30 bx=130 by=80 bw=70 bh=50", "x y"),
        ],
        "gravity" => vec![
            plain("x=120 gap=100 fps=30", "height speed x"),
            with_keys("fps=30 air_jumps=1", "3:jump 20:jump", "height speed x"),
        ],
        "camera" => vec![with_keys(
            "run=keys player=400 smooth=0.05 fps=30",
            "5-20:right 30-60:left",
            "player camera",
        )],
        _ => panic!("the lesson `{id}` needs a run"),
    }
}

impl Run {
    /// The pointer's position in the window, or `None` while it is not held down.
    pub fn pointer(&self, frame: u32) -> Option<[i32; 2]> {
        let drag = self.drags.iter().find(|drag| (drag.first..=drag.last).contains(&frame))?;
        let elapsed = (frame - drag.first) as i32;
        Some([0, 1].map(|axis| drag.from[axis] + drag.per_frame[axis] * elapsed))
    }

    /// Pairs each compared variable of the program with its key in the lesson.
    pub fn variables(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.compared.split(' ').map(|word| word.split_once(':').unwrap_or((word, word)))
    }
}

/// A run that the lesson has played, ready for a program to play too.
pub struct Playthrough {
    pub lesson: &'static LessonEntry,
    pub run: Run,
    setup: Setup,
    /// The student's code for the lesson's rule, or else its listing.
    pub code: Rc<Code>,
    /// The lesson's frame for each row of `inputs`.
    pub frames: Vec<Frame>,
    /// One row for each frame that a program plays: the pointer's x and y, and then 0 or 1 for the
    /// mouse button, left, right, the space bar and R.
    pub inputs: Vec<[i32; 7]>,
}

impl Playthrough {
    pub fn all(lesson: &'static LessonEntry) -> Vec<Self> {
        runs(lesson.info.id).into_iter().map(|run| Self::new(lesson, run)).collect()
    }

    pub fn new(lesson: &'static LessonEntry, run: Run) -> Self {
        let mut params = Params::defaults(lesson.info.params);
        for word in run.set.split_whitespace() {
            params.apply(params.parse_assignment(word).unwrap());
        }
        let parse = |word| TimedInput::parse(word, lesson.info).unwrap();
        let keys = run.keys.split_whitespace().map(parse).collect();
        Self::from_setup(lesson, run, Setup { params, map: None, warning: None }, keys, FRAMES)
    }

    /// Like [`Self::new`], with these in place of the settings and keys of `run`.
    pub fn from_setup(
        lesson: &'static LessonEntry,
        run: Run,
        setup: Setup,
        mut timed_inputs: Vec<TimedInput>,
        frame_count: u32,
    ) -> Self {
        let parse = |word: &str| TimedInput::parse(word, lesson.info).unwrap();
        let mut inputs = Vec::new();
        for frame in 1..=frame_count {
            let pointer = run.pointer(frame);
            if let Some(at) = pointer {
                timed_inputs.extend([0, 1].map(|axis| {
                    parse(&format!("{frame}:{}={}", run.dragged[axis], at[axis] - run.origin[axis]))
                }));
            }
            let [x, y] = pointer.unwrap_or_default();
            let input = TimedInput::input(&timed_inputs, frame);
            let [left, right, space] = [GameKey::Left, GameKey::Right, GameKey::Jump]
                .map(|action| input.has(action).into());
            inputs.push([x, y, pointer.is_some().into(), left, right, space, 0]);
        }
        let played = TimedInput::play(&timed_inputs, &[], lesson.start(&setup));
        let mut frames: Vec<_> = played.skip(1).take(inputs.len()).collect();
        frames.extend_from_within(..FRAMES_AFTER_RESTART);
        inputs.extend_from_within(..FRAMES_AFTER_RESTART);
        inputs[frame_count as usize][6] = 1;
        let rule = lesson.info.rule;
        let code = rule.compile(&rule.listing(&setup.params)).unwrap();
        Self { lesson, run, setup, code, frames, inputs }
    }

    /// Writes the program as it is handed to a student who has let the run go on for a while.
    pub fn source(&self, program: Program, lang: Lang) -> String {
        let mut timeline = Timeline::new(self.lesson, &self.setup, None);
        for _ in 0..FRAMES {
            timeline.perform(Input { left: false, right: true, jump: true }, &[]);
        }
        program.write(self.lesson, &self.code, &timeline, lang).unwrap()
    }

    /// The compared variables, as the arguments of a call.
    pub fn names(&self) -> String {
        self.run.variables().map(|(name, _)| name).collect::<Vec<_>>().join(", ")
    }

    /// Describes the first of a program's lines, one for each frame, that the lesson disagrees with.
    pub fn first_difference(&self, lines: &[String], within: f64) -> Option<String> {
        assert_eq!(lines.len(), self.frames.len(), "{:?}", self.run);
        (1..).zip(lines).zip(&self.frames).find_map(|((number, line), frame)| {
            frame.params().refill_budget();
            let values = frame.values(Lang::En);
            let expected: Vec<_> =
                self.run.variables().map(|(_, key)| values.get(key).unwrap().1).collect();
            let words: Vec<_> = line.split_whitespace().collect();
            let agrees = words.len() == expected.len()
                && words.iter().zip(&expected).all(|(word, value)| is_close(word, *value, within));
            (!agrees).then(|| format!("frame {number}: {line} for {expected:?} in {:?}", self.run))
        })
    }
}

/// Whether a printed word is `value`. A number may be off by the fraction `within`.
pub fn is_close(word: &str, value: Value, within: f64) -> bool {
    match value {
        Value::Number(number) => word
            .parse::<f64>()
            .is_ok_and(|printed| (printed - number).abs() <= within * number.abs().max(20.0)),
        _ => word.eq_ignore_ascii_case(&value.to_csv_field()),
    }
}
