//! Real scenes, pages and saved progress, each with a few things wrong.

use crate::{
    base::math::Dice,
    learn::lab::Mistake,
    lessons,
    model::{lesson::Registered, page::Scene, param::Param},
    share::{SceneFile, code},
    testing::pick,
    ui::state::session::Session,
};
use serde_json::{Value, json};

const NUMBERS: &str = "0|-0|1|-1|2|0.5|60|100|3600|3601|1e-9|1e-300|5e-324|10000|100000|-100000|1e308|1e999|nan|\
    4294967295|4294967296|9007199254740991|18446744073709551615|１２．５|ー3|on|off|all";
const PIECES: &str = "\n|\r\n|\n\n| |\t|　|:|=|＝|-|#|\n## |\n# |\n### |\n> |\n- |\n1. |\n```|`|*|**|_|[|]|(|)|](#|](#=|![|\
    <!--|-->|--&gt;|<b>|&|\\|\nset: |\nat: 1-3600:|\nframe: |\nstop: |\nshow: all|\ncontrols: all|\nlock: all|\nplot: |\
    \nlesson: game|\nnote:\n|\nmap:\n|\ncode:\n|\nborrow: jump\n|\nend\n|jump|right|距|「|😀|\u{301}|\u{202E}|\u{FEFF}|\0|UGOKI1-|%20";
const ANSWERS: &str = "1|2|0|.|,|e|9999999999|１|ー|-|+|*|/|^|**|²|√|sqrt|π|pi|(|)|=| |°|度|rad|px|秒|分の|frames|x|½|％|😀";

const SCENES: [&str; 2] = [
    include_str!("../../../../tests/samples/scene-1.txt"),
    include_str!("../../../../tests/samples/scene-1-code.txt"),
];
const PAGE: &str = include_str!("../../../../tests/samples/page-1.md");
const MAP: &str = include_str!("../../../../tests/samples/room.map");
const PROGRESS: [&str; 3] = [
    include_str!("../../../../tests/samples/progress-1.json"),
    include_str!("../../../../tests/samples/progress-1-page.json"),
    include_str!("../../../../tests/samples/progress-1-making.json"),
];

pub fn lesson(dice: &mut Dice) -> &'static Registered {
    &lessons::ALL[dice.below(lessons::ALL.len())]
}

fn one_of(dice: &mut Dice, list: &'static str) -> &'static str {
    pick(dice, &list.split('|').collect::<Vec<_>>())
}

/// Words are cut, swapped for odd numbers, copied, or given odd neighbours.
fn text(dice: &mut Dice, whole: &str) -> String {
    let mut words: Vec<String> =
        whole.split_inclusive([' ', '\n', '=', ':', '/']).map(String::from).collect();
    words.push(String::new());
    for _ in 0..dice.below(4) {
        let (at, other) = (dice.below(words.len()), dice.below(words.len()));
        let ending = words[at].chars().last().map(String::from).unwrap_or_default();
        words[at] = match dice.below(8) {
            0 => String::new(),
            1 => words[other].clone(),
            2 => [one_of(dice, PIECES), one_of(dice, PIECES)].concat().repeat(1 << dice.below(13)),
            3 | 4 => [one_of(dice, NUMBERS), &ending].concat(),
            _ => [one_of(dice, PIECES), &words[at]].concat(),
        };
    }
    words.concat()
}

/// Any step of any lesson, with values at the ends of what is accepted, and perhaps wrong code.
fn extreme_scene(dice: &mut Dice) -> String {
    let lesson = lesson(dice);
    let session = Session::new(lesson, dice.below(14), &[], None);
    let mut scene = Scene { frame: dice.below(4).pow(4) as u32, ..session.snapshot() };
    for _ in 0..dice.below(8) {
        let params = &session.setup.params;
        scene.edits.push(match &lesson.info.params[dice.below(lesson.info.params.len())] {
            Param::Number(number) => {
                let (low, high) = (number.slider.0, number.slider.1);
                params.nearest(number, pick(dice, &[f64::MIN, low, 0.0, 1e-300, high, f64::MAX]))
            }
            Param::Choice { key, names } => params.parse(key, pick(dice, names)).unwrap(),
        });
    }
    if dice.below(4) == 0 {
        let mistakes: Vec<_> = Mistake::all(lesson).collect();
        scene.code = pick(dice, &mistakes).scene().code;
    }
    SceneFile { lesson, step: session.step, scene }.write()
}

pub fn scene(dice: &mut Dice) -> String {
    let whole =
        if dice.below(6) == 0 { pick(dice, &SCENES).to_owned() } else { extreme_scene(dice) };
    text(dice, &whole)
}

pub fn page(dice: &mut Dice) -> String {
    let pages = lesson(dice).info.content.pages;
    let whole = pick(dice, &[PAGE, PAGE, pages[0], pages[1]]);
    text(dice, whole)
}

/// Damaged on the way, or with a right check sum over damaged bytes, which gets further in.
pub fn link(dice: &mut Dice) -> String {
    let (mut whole, at) = (code::pack(pick(dice, &[SCENES[0], SCENES[1], PAGE])), dice.below(200));
    match dice.below(4) {
        0 => whole.truncate(at),
        1 => whole.insert_str(at, one_of(dice, PIECES)),
        2 => {
            let mut deflated = miniz_oxide::deflate::compress_to_vec(SCENES[0].as_bytes(), 1);
            let at = at % deflated.len();
            deflated[at] ^= 1 << dice.below(8);
            let summed = [&crc32fast::hash(&deflated).to_be_bytes(), &deflated[..]].concat();
            let letters = data_encoding::BASE32_NOPAD.encode(&summed);
            whole = format!("UGOKI1-{}-{letters}", letters.len());
        }
        _ => whole = format!("{}/{}", lesson(dice).info.id, dice.below(12)),
    }
    text(dice, &format!("See https://school.example/ugoki/#{whole} ."))
}

/// Still JSON, most of the time, so that the values inside are reached.
pub fn progress(dice: &mut Dice) -> String {
    let mut file: Value = serde_json::from_str(pick(dice, &PROGRESS)).unwrap();
    for _ in 0..=dice.below(4) {
        spoil(dice, &mut file);
    }
    if dice.below(10) == 0 { text(dice, &format!("{file:#}")) } else { file.to_string() }
}

fn spoil(dice: &mut Dice, value: &mut Value) {
    match value {
        _ if dice.below(40) == 0 => {
            *value = pick(dice, &[json!(null), json!([]), json!({}), json!(true)])
        }
        Value::Object(fields) if !fields.is_empty() => {
            let name = fields.keys().nth(dice.below(fields.len())).unwrap().clone();
            if dice.below(10) == 0 {
                let other_lesson = lesson(dice).info.id.to_owned();
                let renamed = if dice.below(2) == 0 { text(dice, &name) } else { other_lesson };
                fields.insert(renamed, fields[&name].clone());
            }
            spoil(dice, &mut fields[&name]);
        }
        Value::Array(items) if !items.is_empty() => {
            let at = dice.below(items.len());
            items.extend(vec![items[at].clone(); dice.below(3).pow(6)]);
            spoil(dice, &mut items[at]);
        }
        Value::String(words) => *words = text(dice, words),
        _ => *value = serde_json::from_str(one_of(dice, NUMBERS)).unwrap_or(json!(255)),
    }
}

pub fn number(dice: &mut Dice) -> String {
    let list = if dice.below(3) == 0 { NUMBERS } else { ANSWERS };
    let mut piece =
        || one_of(dice, list).repeat(if dice.below(30) == 0 { 1 << dice.below(10) } else { 1 });
    let pieces = [(); 6].map(|()| piece());
    pieces[dice.below(6)..].concat()
}

/// What might be on the clipboard.
pub fn anything(dice: &mut Dice) -> String {
    let map = |dice: &mut Dice| text(dice, MAP);
    pick(dice, &[scene, scene, page, link, number, map])(dice)
}
