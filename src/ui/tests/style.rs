//! The Japanese style list, which is the table in `docs/adding-a-lesson.md`.

use super::words::own_texts;
use crate::base::text::Lang;

/// What the second column of the table rules out.
fn avoided() -> Vec<&'static str> {
    let (_, table) =
        include_str!("../../../docs/adding-a-lesson.md").split_once("| Write | Not |").unwrap();
    let rows = table.lines().skip(2).take_while(|line| line.starts_with('|'));
    rows.flat_map(|row| row.split('|').nth(2).unwrap().split('、').map(str::trim)).collect()
}

fn lines() -> impl Iterator<Item = &'static str> {
    // A term's spellings are what people search for, in any style.
    own_texts(Lang::Ja).flat_map(str::lines).filter(|line| !line.contains(".spellings ="))
}

#[test]
fn each_word_is_written_one_way() {
    let avoided = avoided();
    assert!(avoided.len() > 20);
    let faults =
        lines().filter_map(|line| Some((avoided.iter().find(|word| line.contains(**word))?, line)));
    assert_eq!(faults.collect::<Vec<_>>(), []);
}

#[test]
fn a_numeral_has_a_space_between_it_and_japanese() {
    let is_japanese = |c: char| matches!(c, 'ぁ'..='ん' | 'ァ'..='ヶ' | '一'..='龥');
    let touches = |(a, b): (char, char)| {
        a.is_ascii_digit() && is_japanese(b) || is_japanese(a) && b.is_ascii_digit()
    };
    let faults = lines().filter(|line| line.chars().zip(line.chars().skip(1)).any(touches));
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}
