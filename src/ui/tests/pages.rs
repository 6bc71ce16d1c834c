use super::{every_step, name, with_context};
use crate::{
    base::{
        quantity::{Face, plain_text},
        text::Lang,
    },
    learn::notes,
    lessons::{self, in_studio},
    model::{
        lesson::StepId,
        page::{BlockKind, Control, Inline, LinkTo, Page},
    },
    studio::starters::Starter,
};

#[test]
fn both_languages_have_the_same_scenes_and_end_in_free_play() {
    for lesson in lessons::ALL {
        let [en, ja] = Lang::ALL.map(|lang| Page::built_in(lesson, lang));
        assert!((6..=15).contains(&en.steps.len()), "{}", lesson.info.id);
        // The Japanese file alone has words for every step, and no scene of its own.
        let words =
            Page::parse(lesson.info.content.pages[Lang::Ja as usize], lessons::ALL).unwrap();
        assert_eq!(words.steps.len(), en.steps.len());
        assert!(words.steps.iter().all(|step| step.scene == Default::default()));
        assert_eq!(lesson.info.content.step_count(), en.steps.len());
        assert_eq!(en.cover, ja.cover);
        assert!(
            en.steps.iter().map(|step| &step.scene).eq(ja.steps.iter().map(|step| &step.scene))
        );
        let last = &en.steps.last().unwrap().scene;
        // A game is to be played, with its X-rays off.
        assert!(last.layers == lesson.info.layers || !lesson.info.borrows.is_empty());
        assert!(last.controls.iter().copied().eq(Control::all(lesson.info)));
    }
}

#[test]
fn every_step_has_a_title_a_linked_quantity_and_a_task() {
    for session in every_step() {
        for lang in Lang::ALL {
            let step = &session.steps(lang)[session.step];
            let mut inlines = step.blocks.iter().flat_map(|block| &block.inlines);
            assert!(
                !step.title.is_empty() && (session.step < 2 || !step.scene.controls.is_empty()),
                "{}",
                name(&session)
            );
            assert!(
                inlines.any(|inline| matches!(inline, Inline::Name { .. } | Inline::Live { .. })),
                "{}",
                name(&session)
            );
            assert!(
                step.blocks.iter().any(|block| block.kind == BlockKind::Task),
                "{}",
                name(&session)
            );
        }
    }
}

/// The numbers in the file are what a reader of the plain Markdown sees.
#[test]
fn each_written_number_is_the_live_one_when_its_step_opens() {
    let mut stale = Vec::new();
    for session in every_step() {
        for lang in Lang::ALL {
            for block in &session.steps(lang)[session.step].blocks {
                let written = block.written();
                let live =
                    with_context(&session, lang, |context| plain_text(&block.fill(context.values)));
                stale.extend(
                    (written != live).then(|| format!("{}: {written} → {live}", name(&session))),
                );
                assert!(!live.contains("**") && !live.contains("]("), "{live}");
            }
        }
    }
    assert!(stale.is_empty(), "{}", stale.join("\n"));
}

#[test]
fn bold_next_to_japanese_brackets_is_bold() {
    let page =
        Page::parse("## 題\n<!-- lesson: jump -->\nまず**「再生」**を押します。", lessons::ALL)
            .unwrap();
    let text = |words: &str, face| Inline::Text(words.into(), face);
    let expected = [
        text("まず", Face::Regular),
        text("「再生」", Face::Bold),
        text("を押します。", Face::Regular),
    ];
    assert_eq!(page.steps[0].blocks[0].inlines, expected);
}

#[test]
fn a_mistake_in_a_page_names_its_line() {
    let parse = |source| Page::parse(source, lessons::ALL).unwrap_err().message(Lang::En);
    let layer = parse("## A\n\n<!-- lesson: direction\nset: x=1\nshow: leggs\n-->\n");
    assert!(layer.starts_with("Line 5:") && layer.contains("Did you mean legs?"), "{layer}");
    assert!(parse("## A\n<!-- lesson: jump -->\ntext\n[1](#=nope)").starts_with("Line 4:"));
}

#[test]
fn every_lesson_has_notes_whose_plan_fills_fifty_minutes() {
    for (id, lang) in notes::lesson_ids().flat_map(|id| Lang::ALL.map(|lang| (id, lang))) {
        let notes = notes::page(id, lang).unwrap();
        assert_eq!(notes.steps.len(), 9, "{id}");
        let exit = ["Exit question", "確認問題と宿題"][lang as usize];
        assert_eq!((&*notes.steps[4].title, notes.steps[6].blocks.len()), (exit, 3), "{id}");
        let mut minute = 0;
        for part in &notes.steps[1].blocks {
            let written = part.written();
            let mut times =
                written.split(['–', '〜', ' ']).map(|time| time.parse::<u32>().unwrap());
            assert_eq!(times.next(), Some(minute), "{written}");
            minute = times.next().unwrap();
        }
        assert_eq!(minute, 50);
        assert!(
            notes
                .steps
                .iter()
                .flat_map(|step| &step.blocks)
                .all(|block| !block.written().contains("**"))
        );
    }
}

#[test]
fn a_bare_number_keeps_the_step_that_it_was_released_with() {
    for line in include_str!("../../../tests/samples/numbered-steps.txt").lines() {
        let mut words = line.split(' ');
        let info = lessons::ALL[lessons::find(words.next().unwrap()).unwrap()].info;
        let steps: Vec<_> =
            (1..).map_while(|number| info.find_step(&StepId::Number(number))).collect();
        assert!(steps.iter().map(|index| info.step_name(*index)).eq(words), "{line}");
        assert_eq!(steps.last(), Some(&(info.content.step_count() - 1)), "{line}");
    }
}

#[test]
fn a_lesson_needs_only_lessons_that_come_before_it() {
    let order: Vec<_> = lessons::ALL.iter().map(|lesson| lesson.info.id).collect();
    for (index, lesson) in lessons::ALL.iter().enumerate() {
        assert!(lesson.info.needs.iter().all(|id| order[..index].contains(id)), "{}", order[index]);
    }
}

#[test]
fn every_button_in_a_page_leads_somewhere_and_each_lesson_ends_in_the_studio() {
    let is_lesson = |id: &str| notes::lesson_ids().any(|known| known == id);
    for lang in Lang::ALL {
        let lessons: Vec<_> = (lessons::ALL.iter().map(|lesson| Page::built_in(lesson, lang)))
            .chain(in_studio::ALL.iter().map(|lesson| lesson.page(lang)))
            .collect();
        for page in &lessons {
            let mut links = page.steps.last().unwrap().blocks.iter().flat_map(|block| &block.link);
            assert!(
                links.any(|link| matches!(link.target, LinkTo::OwnProgram | LinkTo::Starter(_))),
                "{}",
                page.title
            );
        }
        let for_teachers = notes::lesson_ids().chain(notes::UNITS.map(|(id, _)| id));
        let pages = for_teachers.map(|id| notes::page(id, lang).unwrap()).chain(lessons);
        for link in pages
            .flat_map(|page| page.steps)
            .flat_map(|step| step.blocks)
            .flat_map(|block| block.link)
        {
            let exists = match &link.target {
                LinkTo::OwnProgram => true,
                LinkTo::Starter(name) => Starter::all().any(|starter| starter.0 == name),
                LinkTo::Lesson(id) | LinkTo::Homework(id) | LinkTo::Notes(id) => is_lesson(id),
            };
            assert!(exists, "{link:?}");
        }
    }
}
