//! `ugoki book`.

use crate::program::{error_message, output};
use std::{fs, path::Path};

fn write_book(more: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    output(&[&["book", "-o", folder.path().join("new/book").to_str().unwrap()], more].concat());
    folder
}

fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).map(move |rest| rest.split(end).next().unwrap())
}

#[test]
fn every_step_has_its_text_a_named_figure_and_a_live_link_in_both_languages() {
    let folder = write_book(&[]);
    for id in output(&["list"]).lines().map(|line| line.split(' ').next().unwrap()) {
        for lang in ["en", "ja"] {
            let source =
                Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("lessons/{id}/{lang}.md"));
            let markdown = fs::read_to_string(&source).unwrap();
            let titles: Vec<_> = between(&markdown, "\n## ", "\n").collect();
            let english = fs::read_to_string(source.with_file_name("en.md")).unwrap();
            let names: Vec<_> = between(&english, "\nname: ", "\n").collect();
            let pages = folder.path().join("new/book").join(lang);
            let page = fs::read_to_string(pages.join(format!("{id}.html"))).unwrap();
            assert!(page.contains(&format!("<html lang=\"{lang}\">")) && !page.contains("<script"));

            let sections: Vec<_> = between(&page, "<section ", "</section>").collect();
            assert_eq!(sections.len(), titles.len());
            for ((name, section), title) in names.iter().zip(sections).zip(titles) {
                // It is well-formed, so every `<` in a formula was escaped.
                let xml = format!("<section {section}</section>");
                let tree = roxmltree::Document::parse(&xml).unwrap();
                let first =
                    |tag| tree.descendants().find(|node| node.tag_name().name() == tag).unwrap();
                let step = if *name == names[0] { String::new() } else { format!("/{name}") };
                let live = format!("../../index.html?lang={lang}#{id}{step}");
                assert_eq!(
                    (first("h2").text(), first("a").attribute("href")),
                    (Some(title), Some(&*live))
                );
                assert!(first("svg").attribute("aria-label").unwrap().chars().count() > 15);
                assert!(first("svg").descendants().count() > 10 && !section.contains("NaN"));
            }
            for link in between(&page, "href=\"", "\"").filter(|link| !link.contains(['#', ':'])) {
                assert!(pages.join(link).is_file(), "{link}");
            }
        }
    }
}

#[test]
fn the_figure_has_the_shape_that_its_numbers_say() {
    let page =
        fs::read_to_string(write_book(&[]).path().join("new/book/en/direction.html")).unwrap();
    let step = between(&page, "<section id=\"direction-4\"", "</section>").next().unwrap();
    assert!(step.contains(">θ = 36.87°</b>") && step.contains(">dx = 320</text>"));
    let tree = roxmltree::Document::parse(between(step, "</div>\n<div>", "</div>").next().unwrap())
        .unwrap();
    let is_triangle = |node: &roxmltree::Node| {
        node.attribute("class") == Some("x") && node.has_attribute("opacity")
    };
    let corners = tree.descendants().find(is_triangle).unwrap().attribute("d").unwrap();
    let corners: Vec<f64> =
        corners.trim_matches(['M', 'z']).split(' ').map(|number| number.parse().unwrap()).collect();
    assert!(((corners[5] - corners[1]) / (corners[4] - corners[0]) - 240.0 / 320.0).abs() < 0.001);
}

#[test]
fn the_address_of_the_app_stays_an_address() {
    let folder = write_book(&["--app", "https://school.example/a\"b<c/"]);
    let page = fs::read_to_string(folder.path().join("new/book/ja/jump.html")).unwrap();
    assert!(page.contains("href=\"https://school.example/a&quot;b&lt;c/?lang=ja#jump/state\""));
    assert!(
        error_message(&["book", "-o", "unused", "--app", "javascript:alert(1)"])
            .contains("--app cannot be")
    );
    assert!(error_message(&["book"]).contains("with -o"));
}
