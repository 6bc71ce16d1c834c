//! Tests that scenes and pages survive being shared, and that damaged ones are rejected.

use super::{link_code::LinkError, *};
use crate::{
    base::text::Lang,
    model::{
        figure::GameKey,
        lesson::Input,
        page::{
            BlockKind, Control, Scene,
            draft::{Draft, DraftStep},
        },
        param::Param,
        tilemap::TileMap,
        timeline::SavedRun,
    },
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use std::rc::Rc;

const AWKWARD: &str = r"([a-z1.あ円 |#<>&*_`\\\[\]()!~:+-]|-->|end|\n|## |UGOKI1-){0,30}";

fn scene_of(text: &str) -> SceneFile {
    match Shared::read(text) {
        Ok(Shared::Scene(file)) => *file,
        other => panic!("{other:?}"),
    }
}

fn page_of(text: &str) -> Page {
    Page::parse(text, lessons::ALL).unwrap()
}

/// Plays a lesson with random values and input, and returns its scene and its final readouts.
fn played(index: usize, randoms: &[f64], note: String) -> (SceneFile, String) {
    let lesson = &lessons::ALL[index];
    let mut randoms = randoms.iter().copied().cycle();
    let (info, mut random) = (lesson.info, || randoms.next().unwrap());
    let defaults = lesson.setup(&[], &[], None).params;
    let edit = |param: &Param, share: f64| match param {
        Param::Number(number) => {
            let (low, high) = if share < 0.2 { number.accepted } else { number.slider };
            defaults.nearest(number, low + (high - low) * (share * 7.0).fract())
        }
        Param::Choice { key, names } => {
            defaults.parse(key, names[(share * names.len() as f64) as usize]).unwrap()
        }
    };
    let edits: Vec<_> = info.params.iter().map(|param| edit(param, random())).collect();
    let map = info.map_support.as_ref().map(|_| Rc::new(TileMap::built_in("   \n B \nBBB")));
    let mut timeline = Scene::default().timeline(lesson, &lesson.setup(&[], &edits, map.clone()));
    for _ in 0..(random() * 20.0) as u32 {
        let pressed =
            info.actions.iter().filter(|_| random() < 0.4).copied().collect::<Vec<GameKey>>();
        let param = &info.params[(random() * info.params.len() as f64) as usize];
        timeline.perform(
            pressed.into_iter().fold(Input::default(), Input::with),
            &[edit(param, random())],
        );
    }
    let SavedRun { edits, timed_inputs, frame } = timeline.saved_run();
    let scene = Scene {
        layers: info.layers.iter().copied().filter(|_| random() < 0.5).collect(),
        controls: Control::all(info).filter(|_| random() < 0.5).collect(),
        locked: info.params.iter().map(Param::key).filter(|_| random() < 0.3).collect(),
        plot: (random() * info.plots.len() as f64) as usize,
        folds_plot: random() < 0.5,
        stop: (random() < 0.5).then_some(300),
        edits,
        timed_inputs,
        frame,
        code: if random() < 0.5 {
            crate::python::normalise_source(&format!(
                "\n# {note}\n| -->\n\t{}",
                info.rule.file("rule.py")
            ))
        } else {
            String::new()
        },
        borrowed: info
            .borrows
            .iter()
            .filter(|_| random() < 0.3)
            .map(|info| (info.id, info.rule.file("rule.py").to_owned()))
            .collect(),
        note,
        map,
    };
    let readouts =
        format!("{:?}", timeline.frame().values(Lang::En).readouts().collect::<Vec<_>>());
    (SceneFile { lesson, step: (random() * 6.0) as usize, scene, question: None }, readouts)
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_lessons_scenes_come_back_from_a_file_a_link_and_a_page(
        randoms in prop::collection::vec(0.0..1.0, 97),
        note in AWKWARD,
    ) {
        for index in 0..lessons::ALL.len() {
            let (file, readouts) = played(index, &randoms, note.clone());
            let (lesson, text) = (file.lesson, file.write());
            prop_assert_eq!(&scene_of(&text), &file);
            prop_assert_eq!(&scene_of(&link(&text, Some("https://ugoki2.example/a b/")).unwrap()), &file);
            let shown = file.scene.inspect(lesson, Lang::En, |context| format!("{:?}", context.values.readouts().collect::<Vec<_>>()));
            prop_assert_eq!(shown, readouts);

            let step = DraftStep { lesson: lesson.info.id.into(), scene: file.scene.directives(lesson.info), ..DraftStep::default() };
            let draft = Draft::read(&Draft { title: "A".into(), steps: vec![step] }.write());
            let step = &page_of(&draft.write()).steps[0];
            prop_assert_eq!((step.lesson, &step.scene), (lesson, &file.scene));
        }
    }

    #[test]
    fn what_a_teacher_types_into_a_page_stays_text(words in [AWKWARD, AWKWARD, AWKWARD, AWKWARD]) {
        let [name, title, text, task] = words.map(|words| format!("{}x", words.replace('\n', " ").trim()));
        prop_assume!(!text.contains("**") && !task.contains("**"));
        let step = DraftStep { title: title.clone(), lesson: "jump".into(), text: text.clone(), task: task.clone(), ..DraftStep::default() };
        let draft = Draft { title: name.clone(), steps: vec![step] };
        prop_assert_eq!(&Draft::read(&draft.write()), &draft);
        let page = page_of(&draft.write());
        let blocks: Vec<_> = page.steps[0].blocks.iter().map(|block| (block.kind, block.written())).collect();
        prop_assert_eq!((&page.title, &page.steps[0].title), (&name, &title));
        prop_assert_eq!(blocks, [(BlockKind::Paragraph, text), (BlockKind::Task, task)]);
    }
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let text = played(2, &[0.3, 0.6, 0.9], "note".into()).0.write();
    let whole = link_code::pack(&text);
    for end in 1..whole.len() {
        let cut = format!("https://school.example/ugoki/#{}", &whole[..end]);
        assert_eq!(link_code::unpack(&cut), Some(Err(LinkError::CutShort)), "{cut}");
        let other = if whole[end..].starts_with('2') { '3' } else { '2' };
        let changed = format!("{}{other}{}", &whole[..end], &whole[end + 1..]);
        assert!(Shared::read(&changed).is_err(), "{changed}");
    }
    assert_eq!(link_code::unpack(&whole.replacen('1', "2", 1)), Some(Err(LinkError::Newer)));
}

#[test]
fn what_pasting_picks_up_is_forgiven() {
    let whole = link_code::pack("text");
    let (start, end) = whole.split_at(14);
    for pasted in [
        format!("  {start}\r\n{end}\n"),
        format!("> {start}\n> {end}"),
        format!("Open https://a.example/#{start}%0A%20{end}. See you"),
        format!("「{}\u{3000}{end}」を開く", start.to_lowercase()),
        format!("{start}\u{200B}{end}"),
    ] {
        assert_eq!(link_code::unpack(&pasted), Some(Ok("text".to_owned())), "{pasted}");
    }
    assert_eq!(link_code::unpack("https://ugoki2.example/#jump/3"), None);
}

#[test]
fn limits_hold_after_unpacking() {
    let error = |text: String| Shared::read(&link_code::pack(&text)).unwrap_err().message(Lang::En);
    assert!(error(format!("ugoki-scene: 1{}", " ".repeat(16_000_000))).contains("16 MB"));
    assert!(error(format!("## A{}", " ".repeat(1_000_000))).contains("1 MB"));
}

#[test]
fn a_scene_that_is_cut_short_or_wrong_says_so() {
    let error = |text: &str| Shared::read(text).unwrap_err().message(Lang::En);
    let start = "ugoki-scene: 1\nlesson: circles\n";
    assert!(error(&format!("{start}set: r1=15")).contains("cut short"));
    assert!(error(&format!("{start}\nset: r1=-1\nend")).starts_with("Line 4: r1 cannot be"));
    assert!(
        error(&format!("{start}step: 99\nend"))
            .starts_with("Line 3: The lesson circles has no step")
    );
    assert!(error(&format!("{start}frame: 3601\nend")).contains("0 to 3600"));
    assert!(error(&format!("{start}map:\n| B\nend")).contains("has no map"));
    assert!(error("ugoki-scene: 4\nshape: new").contains("newer"));
}

#[test]
fn a_page_changes_lesson_and_shows_html_and_other_markdown_as_text() {
    let page = page_of(
        "# Mine\n\nHello.\n\n## A\n<!--\nset: r1=5\nlesson: circles\n-->\n<!-- a remark -->\n\
         <script>alert(1)</script>\n\n### Small\n\n3. x**2 <b>b</b>\n4. [site](https://a.example)\n\n\
         ## B\n\n[5](#=r1)\n\n## C\n<!-- lesson：jump -->\n",
    );
    let ids: Vec<_> = page.steps.iter().map(|step| step.lesson.info.id).collect();
    assert_eq!((page.title.as_str(), ids), ("Mine", vec!["circles", "circles", "jump"]));
    let blocks: Vec<_> = page.steps[0].blocks.iter().map(|block| block.written()).collect();
    let expected = [
        "Hello.",
        "<script>alert(1)</script>",
        "Small",
        "x**2 <b>b</b>",
        "site (https://a.example)",
    ];
    assert_eq!(blocks, expected);
    assert_eq!(page.steps[0].blocks[4].kind, BlockKind::Item(Some(4)));

    let error = |text: &str| Page::parse(text, lessons::ALL).unwrap_err().message(Lang::En);
    assert!(error("\n## A\ntext\n").starts_with("Line 2: No lesson"));
    assert!(error("## A\n\n<!--\nlesson: jump\n").starts_with("Line 3: This <!--"));
    assert!(error(&"## A\n<!-- lesson: jump -->\n".repeat(201)).starts_with("Line 401:"));
    assert!(error(&format!("\n## A\n{}", "a\n\n".repeat(600))).starts_with("Line 2: This step"));
}

#[test]
fn the_schools_address_is_taken_as_people_paste_it() {
    for typed in ["https://a.example/u/", " a.example/u/ ", "HTTPS://a.example/u/?lang=ja#jump/3"] {
        assert_eq!(app_address(typed).as_deref(), Some("https://a.example/u/"));
    }
    for typed in ["", "our school", "javascript:alert(1)", "javascript://a.example", "https://"] {
        assert_eq!(app_address(typed), None, "{typed}");
    }
}

#[test]
fn an_address_that_only_this_device_can_open_is_known() {
    for local in [
        "http://LocalHost:8000/",
        "http://a.localhost/u",
        "http://127.0.0.1/",
        "http://[::1]/",
        "http://[::1]:80/",
        "http://0.0.0.0:8000/",
        "file:///C:/ugoki.html",
    ] {
        assert!(is_local(local), "{local}");
    }
    for shared in [
        "https://school.example/localhost/",
        "http://192.168.1.9:8000/",
        "http://localhost.example/",
    ] {
        assert!(!is_local(shared), "{shared}");
    }
}
