//! Mangled programs through everything that reads them.

use super::{NO_INPUTS, random::Writer};
use crate::{
    base::{math::Dice, text::Lang},
    python::{Code, Fault, Notation, tokens},
    testing::{fuzz, on_a_small_stack},
};

const PIECES: &str = "(|)|[|]|{|}|,|:|;|.|=|==|**|*|//|%|-|+=|\n|\n    |\t|\r|\\\n|\\|#|'|\"|\"\"\"|f'{|'é'|''|()|(a, b)|None|True|\
    if |else|elif |while |for | in |range|def |return |break|continue|global |lambda |not | and | or |import |from |as |class |\
    f()|twice|math.|math.inf|math.dist|hypot|isqrt|pow|round|min|int|print|[-1]|[0]|1e308|9223372036854775807|-9223372036854775807|\
    0|0x|1j|1_|10**18|距|\u{3000}|（|\0|\u{c}|\u{feff}|\u{301}|😀|@|->|:=|?";

fn mangled(writer: &mut Writer) -> String {
    let (source, pieces) = (writer.program(), PIECES.split('|').collect::<Vec<_>>());
    let places: Vec<_> = tokens(&source).map(|token| token.at).collect();
    let dice = &mut writer.dice;
    let mut chosen: Vec<_> = (0..=dice.below(3)).map(|_| dice.below(places.len())).collect();
    chosen.sort_unstable();
    chosen.dedup();
    chosen.into_iter().rev().fold(source.clone(), |mut text, place| {
        let at = places[place].clone();
        let piece = match dice.below(8) {
            0 => String::new(),
            1 => source[places[dice.below(places.len())].clone()].to_owned(),
            2 => (0..2)
                .map(|_| pieces[dice.below(pieces.len())])
                .collect::<String>()
                .repeat(1 << dice.below(14)),
            _ => pieces[dice.below(pieces.len())].to_owned(),
        };
        text.replace_range(if dice.below(3) == 0 { at.start..at.start } else { at }, &piece);
        text
    })
}

/// Returns whether it ran.
fn survives(source: &str) -> bool {
    let told = |fault: &Fault| {
        assert!(source.get(fault.at.clone()).is_some(), "{fault:?}");
        let report = fault.report(source, Lang::Ja);
        assert!(!report.contains("{$") && report.len() < 2_000, "{report}");
    };
    let Ok(code) = Code::new(source, &NO_INPUTS).inspect_err(|fault| told(fault)) else {
        return false;
    };
    let record = code.record(&[]);
    assert_eq!(code.call::<1>(&[]).is_some(), record.fault.is_none());
    assert!(record.events.iter().all(|event| source.get(event.at.clone()).is_some()));
    record.fault.iter().for_each(told);
    Notation::ALL
        .into_iter()
        .filter_map(|(_, notation)| code.print(notation).err())
        .for_each(|fault| told(&fault));
    true
}

#[test]
fn fuzzed_programs_never_panic() {
    on_a_small_stack(|| {
        let make = |dice: &mut Dice| {
            mangled(&mut Writer { dice: Dice(dice.below(usize::MAX) as u64), is_tame: false })
        };
        fuzz("programs", 1_500, make, |source| survives(source));
    });
}
