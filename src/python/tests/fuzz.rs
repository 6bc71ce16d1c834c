//! Feeds mangled programs to everything that reads a program.

use super::{NO_INPUTS, random::Generator};
use crate::{
    base::{math::Rng, text::Lang},
    python::{Code, Notation, PythonError, tokens},
    testing::{fuzz, on_a_small_stack},
};

const PIECES: &str = "(|)|[|]|{|}|,|:|;|.|=|==|**|*|//|%|-|+=|\n|\n    |\t|\r|\\\n|\\|#|'|\"|\"\"\"|f'{|'é'|''|()|(a, b)|None|True|\
    if |else|elif |while |for | in |range|def |return |break|continue|global |lambda |not | and | or |import |from |as |class |\
    f()|twice|math.|math.inf|math.dist|hypot|isqrt|pow|round|min|int|print|[-1]|[0]|1e308|9223372036854775807|-9223372036854775807|\
    0|0x|1j|1_|10**18|距|\u{3000}|（|\0|\u{c}|\u{feff}|\u{301}|😀|@|->|:=|?";

fn mangled(generator: &mut Generator) -> String {
    let (source, pieces) = (generator.program(), PIECES.split('|').collect::<Vec<_>>());
    let spans: Vec<_> = tokens(&source).map(|token| token.at).collect();
    let rng = &mut generator.rng;
    let mut chosen: Vec<_> = (0..=rng.below(3)).map(|_| rng.below(spans.len())).collect();
    chosen.sort_unstable();
    chosen.dedup();
    chosen.into_iter().rev().fold(source.clone(), |mut text, index| {
        let at = spans[index].clone();
        let piece = match rng.below(8) {
            0 => String::new(),
            1 => source[spans[rng.below(spans.len())].clone()].to_owned(),
            2 => (0..2)
                .map(|_| pieces[rng.below(pieces.len())])
                .collect::<String>()
                .repeat(1 << rng.below(14)),
            _ => pieces[rng.below(pieces.len())].to_owned(),
        };
        text.replace_range(if rng.below(3) == 0 { at.start..at.start } else { at }, &piece);
        text
    })
}

/// Runs and translates `source`, checking every error. Returns whether it loaded.
fn survives(source: &str) -> bool {
    let check_error = |error: &PythonError| {
        assert!(source.get(error.at.clone()).is_some(), "{error:?}");
        let report = error.report(source, Lang::Ja);
        assert!(!report.contains("{$") && report.len() < 2_000, "{report}");
    };
    let Ok(code) = Code::new(source, &NO_INPUTS).inspect_err(|error| check_error(error)) else {
        return false;
    };
    let record = code.record(&[]);
    assert_eq!(code.call::<1>(&[]).is_some(), record.error.is_none());
    assert!(record.events.iter().all(|event| source.get(event.at.clone()).is_some()));
    if let Some(error) = &record.error {
        check_error(error);
    }
    Notation::ALL
        .into_iter()
        .filter_map(|(_, notation)| code.print(notation).err())
        .for_each(|error| check_error(&error));
    true
}

#[test]
fn fuzzed_programs_never_panic() {
    on_a_small_stack(|| {
        let make = |rng: &mut Rng| {
            mangled(&mut Generator { rng: Rng(rng.below(usize::MAX) as u64), is_tame: false })
        };
        fuzz("programs", 400, make, |source| survives(source));
    });
}
