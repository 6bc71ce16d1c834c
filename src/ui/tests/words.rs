use crate::{
    base::{
        quantity::{Face, plain_text},
        style::typeface::files_of,
        text::{Catalog, INTERFACE, Lang},
    },
    learn::notes,
    lessons::{
        self,
        in_studio::{self, PAGE_FILES},
    },
    model::param::Param,
    ui::shell::dialogs::key_list,
};
use skrifa::{FontRef, MetadataProvider};
use std::collections::BTreeSet;

/// Each message's id, and `message.attribute` for each attribute.
fn ids(catalog: &Catalog, lang: Lang) -> BTreeSet<String> {
    let mut message = "";
    let definitions = catalog.sources[lang as usize]
        .lines()
        .filter_map(|line| line.split_once(" =").map(|(id, _)| id));
    let id = |written: &'static str| match written.trim_start().strip_prefix('.') {
        Some(attribute) => Some(format!("{message}.{attribute}")),
        None if written.starts_with(' ') => None,
        None => {
            message = written;
            Some(written.to_owned())
        }
    };
    definitions.filter_map(id).collect()
}

fn catalogs() -> impl Iterator<Item = &'static Catalog> {
    let of_lesson = |lesson: &crate::model::lesson::LessonEntry| {
        [&lesson.info.content.messages, &lesson.info.content.study_words]
    };
    lessons::ALL.iter().flat_map(of_lesson).chain([
        &INTERFACE,
        &crate::studio::xray::TEXT,
        &crate::classroom::TEXT,
    ])
}

/// The source of every page, note, plan and message in one language.
pub(super) fn own_texts(lang: Lang) -> impl Iterator<Item = &'static str> {
    let index = lang as usize;
    let contents = lessons::ALL.iter().map(|lesson| lesson.info.content);
    let in_studio = in_studio::ALL
        .iter()
        .flat_map(move |lesson| [lesson.text(PAGE_FILES[1 + index]).unwrap(), lesson.notes(lang)]);
    contents
        .flat_map(move |content| [content.pages[index], (content.notes)()[index]])
        .chain(in_studio)
        .chain(notes::UNITS.map(|(_, sources)| sources[index]))
        .chain(catalogs().map(move |catalog| catalog.sources[index]))
}

#[test]
fn every_message_exists_in_both_languages() {
    for catalog in catalogs() {
        assert!(ids(catalog, Lang::En).len() > 20);
        assert_eq!(ids(catalog, Lang::En), ids(catalog, Lang::Ja));
    }
    assert!(
        key_list::LIST.iter().chain(&key_list::PRESENTING).all(|(_, message)| ids(
            &INTERFACE,
            Lang::En
        )
        .contains(*message))
    );
}

#[test]
fn every_name_of_a_lesson_has_its_words() {
    for lesson in lessons::ALL {
        let info = lesson.info;
        let mut needed: Vec<String> = ["title", "topic", "summary"].map(String::from).into();
        for param in info.params {
            needed.push(format!("param-{}", param.key()));
            if let Param::Choice { key, names } = param
                && !names.contains(&"on")
            {
                needed.extend(names.iter().map(|name| format!("param-{key}.{name}")));
            }
        }
        needed.extend(
            lesson.vocabulary().readouts().map(|(quantity, _)| format!("readout-{}", quantity.key)),
        );
        needed.extend(info.layers.iter().map(|layer| format!("layer-{layer}")));
        needed.extend(info.plots.iter().map(|plot| format!("plot-{plot}")));
        let known = ids(&info.content.messages, Lang::En);
        needed.retain(|id| !known.contains(id));
        assert_eq!(needed, [""; 0], "{}", info.id);
    }
}

#[test]
fn every_name_in_a_message_resolves_and_a_caption_is_one_sentence() {
    for lesson in lessons::ALL {
        for lang in Lang::ALL {
            for id in ids(&lesson.info.content.messages, lang) {
                let text = plain_text(&lesson.vocabulary().fill(&lesson.text(lang, &id)));
                assert!(!text.contains(['[', ']']), "{id}: {text}");
                if id.starts_with("caption-") {
                    let body = text.strip_suffix(['.', '。']).expect(&id);
                    assert!(!body.contains(". ") && !body.contains('。'), "{id}: {text}");
                }
            }
        }
    }
}

/// Against the bundled files alone: a machine's own fonts would hide a gap.
#[test]
fn every_glyph_is_in_the_bundled_fonts() {
    let own = Lang::ALL.into_iter().flat_map(own_texts).chain(key_list::LIST.map(|(keys, _)| keys));
    let characters: BTreeSet<char> =
        own.chain(["θπ√²≈÷×·−●○→\u{2007}\u{2008}"]).flat_map(str::chars).collect();
    for face in [Face::Regular, Face::Bold, Face::Code] {
        let fonts: Vec<_> =
            files_of(face).map(|(_, bytes)| FontRef::new(bytes).unwrap().charmap()).collect();
        let typed = if face == Face::Regular { "０９．ー－あア亜腕" } else { "" };
        let is_missing =
            |c: &char| !c.is_control() && fonts.iter().all(|font| font.map(*c).is_none());
        let missing: String =
            characters.iter().copied().chain(typed.chars()).filter(is_missing).collect();
        assert_eq!(missing, "", "{face:?}: run scripts/subset_fonts.py");
    }
}
