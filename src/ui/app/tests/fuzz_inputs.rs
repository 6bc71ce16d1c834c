//! Real scenes, pages and saved progress, each with a few things wrong.

use crate::{
    base::math::Rng,
    learn::lab::Mistake,
    lessons,
    model::{lesson::LessonEntry, page::Scene, param::Param},
    share::{SceneFile, export::game, link_code},
    studio::project::Project,
    testing::{damaged, pick},
    ui::state::session::Session,
};
use serde_json::{Value, json};
use std::io::{Cursor, Write};
use zip::{ZipWriter, write::SimpleFileOptions};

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
pub const ASSIGNMENT: &str = include_str!("../../../../tests/samples/assignment-1.toml");
pub const CLASS: &str = include_str!("../../../../tests/samples/class-1.json");
const MAP: &str = include_str!("../../../../tests/samples/room.map");
const HAND_IN: &str = include_str!("../../../../tests/samples/hand-in-1.txt");
const HOMEWORK: &str = include_str!("../../../../tests/samples/homework-1.json");
const PROGRAM: &str = include_str!("../../../../tests/samples/program-1.json");
const PROJECT: &str = include_str!("../../../../tests/samples/project-1.json");
const STUDIO_LESSON: &str = include_str!("../../../../tests/samples/studio-lesson-2.md");
const PROGRESS: [&str; 4] = [
    include_str!("../../../../tests/samples/progress-2.json"),
    include_str!("../../../../tests/samples/progress-1.json"),
    include_str!("../../../../tests/samples/progress-1-page.json"),
    include_str!("../../../../tests/samples/progress-1-making.json"),
];

pub fn lesson(rng: &mut Rng) -> &'static LessonEntry {
    &lessons::ALL[rng.below(lessons::ALL.len())]
}

fn one_of(rng: &mut Rng, list: &'static str) -> &'static str {
    pick(rng, &list.split('|').collect::<Vec<_>>())
}

/// Words are cut, swapped for odd numbers, copied, or given odd neighbours.
fn text(rng: &mut Rng, whole: &str) -> String {
    let mut words: Vec<String> =
        whole.split_inclusive([' ', '\n', '=', ':', '/']).map(String::from).collect();
    words.push(String::new());
    for _ in 0..rng.below(4) {
        let (at, other) = (rng.below(words.len()), rng.below(words.len()));
        let ending = words[at].chars().last().map(String::from).unwrap_or_default();
        words[at] = match rng.below(8) {
            0 => String::new(),
            1 => words[other].clone(),
            2 => [one_of(rng, PIECES), one_of(rng, PIECES)].concat().repeat(1 << rng.below(13)),
            3 | 4 => [one_of(rng, NUMBERS), &ending].concat(),
            _ => [one_of(rng, PIECES), &words[at]].concat(),
        };
    }
    words.concat()
}

/// Any step of any lesson, with values at the ends of what is accepted, and perhaps wrong code.
fn extreme_scene(rng: &mut Rng) -> String {
    let lesson = lesson(rng);
    let session = Session::new(lesson, rng.below(14), &[], None);
    let mut scene = Scene { frame: rng.below(4).pow(4) as u32, ..session.snapshot() };
    for _ in 0..rng.below(8) {
        let params = &session.setup.params;
        scene.edits.push(match &lesson.info.params[rng.below(lesson.info.params.len())] {
            Param::Number(number) => {
                let (low, high) = (number.slider.0, number.slider.1);
                params.nearest(number, pick(rng, &[f64::MIN, low, 0.0, 1e-300, high, f64::MAX]))
            }
            Param::Choice { key, names } => params.parse(key, pick(rng, names)).unwrap(),
        });
    }
    if rng.below(4) == 0 {
        let mistakes: Vec<_> = Mistake::all(lesson).collect();
        scene.code = pick(rng, &mistakes).scene().code;
    }
    SceneFile { lesson, step: session.step, scene, question: None }.write()
}

pub fn scene(rng: &mut Rng) -> String {
    let whole = if rng.below(6) == 0 { pick(rng, &SCENES).to_owned() } else { extreme_scene(rng) };
    text(rng, &whole)
}

pub fn page(rng: &mut Rng) -> String {
    let pages = lesson(rng).info.content.pages;
    let whole = pick(rng, &[PAGE, PAGE, pages[0], pages[1]]);
    text(rng, whole)
}

/// Damaged on the way, or with a right check sum over damaged bytes, which gets further in.
pub fn link(rng: &mut Rng) -> String {
    let (mut whole, at) =
        (link_code::pack(pick(rng, &[SCENES[0], SCENES[1], PAGE])), rng.below(200));
    match rng.below(4) {
        0 => whole.truncate(at),
        1 => whole.insert_str(at, one_of(rng, PIECES)),
        2 => {
            let mut deflated = miniz_oxide::deflate::compress_to_vec(SCENES[0].as_bytes(), 1);
            let at = at % deflated.len();
            deflated[at] ^= 1 << rng.below(8);
            let summed = [&crc32fast::hash(&deflated).to_be_bytes(), &deflated[..]].concat();
            let letters = data_encoding::BASE32_NOPAD.encode(&summed);
            whole = format!("UGOKI1-{}-{letters}", letters.len());
        }
        _ => whole = format!("{}/{}", lesson(rng).info.id, rng.below(12)),
    }
    text(rng, &format!("See https://school.example/ugoki/#{whole} ."))
}

/// Still JSON, most of the time, so that the values inside are reached.
pub fn progress(rng: &mut Rng) -> String {
    let mut file: Value = serde_json::from_str(pick(rng, &PROGRESS)).unwrap();
    for _ in 0..=rng.below(4) {
        spoil(rng, &mut file);
    }
    if rng.below(10) == 0 { text(rng, &format!("{file:#}")) } else { file.to_string() }
}

/// Still TOML, most of the time.
pub fn assignment(rng: &mut Rng) -> String {
    let mut file: Value = toml::from_str(ASSIGNMENT).unwrap();
    spoil(rng, &mut file["item"]);
    let items = toml::to_string(&json!({ "item": file["item"] })).unwrap_or_default();
    let whole = [ASSIGNMENT.split("[[").next().unwrap(), &items].concat();
    if rng.below(4) == 0 { text(rng, &whole) } else { whole }
}

/// A saved class, which holds a hand-in.
pub fn class(rng: &mut Rng) -> String {
    let mut file: Value = serde_json::from_str(CLASS).unwrap();
    let part = pick(rng, &["", "/entries/0/hand_in", "/entries/0/hand_in/answers"]);
    spoil(rng, file.pointer_mut(part).unwrap());
    let Value::Object(fields) = &mut file else { return file.to_string() };
    fields.retain(|name, _| name != "format");
    format!("{{\"format\":\"ugoki-class\",{}", &file.to_string()[1..])
}

/// The JSON of one of our formats with one value spoilt.
fn spoilt(rng: &mut Rng, json: &str) -> String {
    let mut file: Value = serde_json::from_str(json).unwrap();
    spoil(rng, &mut file);
    file.to_string()
}

/// Progress whose works are whole, but for the inside of a program, its pack or some homework.
pub fn works(rng: &mut Rng) -> String {
    let mut file: Value = serde_json::from_str(PROGRAM).unwrap();
    let work = &mut file["works"]["items"][rng.below(2)];
    if rng.below(2) == 0 {
        (work["slot"], work["content"]) = (json!("homework/sample-1"), json!(HOMEWORK));
    }
    work["content"] = json!(spoilt(rng, work["content"].as_str().unwrap()));
    file.to_string()
}

/// A form's table, a mail, a workbook or a zip, with its name.
pub fn hand_ins(rng: &mut Rng) -> (&'static str, Vec<u8>) {
    let hand_in = link_code::unpack(HAND_IN).unwrap().unwrap();
    let [first, second] = [(); 2].map(|()| link_code::pack(&spoilt(rng, &hand_in)));
    let table = text(
        rng,
        &format!(
            "時刻, 名前, コード\r\n9:00, 青木, {first}\r\n9:01,\"Bell, B\",\"{second}\n\"\r\n"
        ),
    );
    let name = pick(rng, &["form.csv", "mail.txt", "book.xlsx", "all.zip"]);
    let bytes = if matches!(name, "form.csv" | "mail.txt") {
        table.into_bytes()
    } else {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("青木/a.csv", SimpleFileOptions::default()).unwrap();
        zip.write_all(table.as_bytes()).unwrap();
        zip.finish().unwrap().into_inner()
    };
    (name, if rng.below(3) == 0 { damaged(rng, &bytes) } else { bytes })
}

pub fn class_list(rng: &mut Rng) -> String {
    text(
        rng,
        "組 番号 氏名\n2-A 14 青木 あき\n２年Ａ組,１５番,\"Bell, B\"\nChen 3 c@school.example\n",
    )
}

/// A program as a link or as an HTML file. It may be a lesson too.
pub fn shared_program(rng: &mut Rng) -> String {
    let stored = if rng.below(2) == 0 {
        spoilt(rng, PROJECT)
    } else {
        let files = [
            ("lesson.md", text(rng, STUDIO_LESSON)),
            ("lives.py", "lives = 3\nprint(lives)\n".into()),
        ];
        Project::from_files("Lives", files).map(|project| project.write()).unwrap_or_default()
    };
    if rng.below(2) == 0 {
        return link_code::pack(&stored);
    }
    const PAYLOAD: &str = "<script type=\"text/plain\" id=\"payload\">AAAA</script>";
    let page = game::page(
        &include_str!("../../../../web/page.html").replace("@payload@", PAYLOAD),
        "Game",
        &stored,
    )
    .unwrap();
    text(rng, &page)
}

fn spoil(rng: &mut Rng, value: &mut Value) {
    match value {
        _ if rng.below(40) == 0 => {
            *value = pick(rng, &[json!(null), json!([]), json!({}), json!(true)]);
        }
        Value::Object(fields) if !fields.is_empty() => {
            let name = fields.keys().nth(rng.below(fields.len())).unwrap().clone();
            if rng.below(10) == 0 {
                let other_lesson = lesson(rng).info.id.to_owned();
                let renamed = if rng.below(2) == 0 { text(rng, &name) } else { other_lesson };
                fields.insert(renamed, fields[&name].clone());
            }
            spoil(rng, &mut fields[&name]);
        }
        Value::Array(items) if !items.is_empty() => {
            let at = rng.below(items.len());
            items.extend(vec![items[at].clone(); rng.below(3).pow(6)]);
            spoil(rng, &mut items[at]);
        }
        Value::String(words) => *words = text(rng, words),
        _ => *value = serde_json::from_str(one_of(rng, NUMBERS)).unwrap_or(json!(255)),
    }
}

pub fn number(rng: &mut Rng) -> String {
    let list = if rng.below(3) == 0 { NUMBERS } else { ANSWERS };
    let mut piece =
        || one_of(rng, list).repeat(if rng.below(30) == 0 { 1 << rng.below(10) } else { 1 });
    let pieces = [(); 6].map(|()| piece());
    pieces[rng.below(6)..].concat()
}

/// What might be on the clipboard.
pub fn anything(rng: &mut Rng) -> String {
    let map = |rng: &mut Rng| text(rng, MAP);
    pick(rng, &[scene, scene, page, link, number, map])(rng)
}
