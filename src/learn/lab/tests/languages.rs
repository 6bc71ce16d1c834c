//! Runs the printed rules in Python, Node and Java, and compares their results with the lessons' own.

use super::{runs::is_close, variants};
use crate::{
    learn::lab::Check,
    model::{
        lesson::{Call, LessonEntry},
        param::Params,
    },
    python::{Kind, Notation, tests::languages},
};

/// Writes the inputs of each call as one line.
fn table(calls: &[Call]) -> Vec<String> {
    calls
        .iter()
        .map(|call| {
            call.inputs.iter().map(|input| input.to_csv_field()).collect::<Vec<_>>().join(" ")
        })
        .collect()
}

/// Returns the printed rule, followed by a loop that calls it with each line of `file`.
fn driver(lesson: &LessonEntry, params: &Params, notation: Notation, file: &str) -> String {
    let rule = lesson.info.rule;
    let code = rule.compile(&rule.listing(params)).unwrap().print(notation).unwrap();
    let argument = |(index, (_, kind)): (usize, &(&str, Kind))| match (kind, notation) {
        (Kind::OneOf(_), _) => format!("w[{index}]"),
        (Kind::Flag, Notation::Processing) => format!("w[{index}].equals(\"true\")"),
        (Kind::Flag, _) => format!("w[{index}] == 'true'"),
        (_, Notation::Python) => format!("float(w[{index}])"),
        (_, Notation::JavaScript) => format!("Number(w[{index}])"),
        _ => format!("Float.parseFloat(w[{index}])"),
    };
    let arguments: Vec<_> = rule.signature.inputs.iter().enumerate().map(argument).collect();
    let call = format!("{}({})", rule.signature.name, arguments.join(", "));
    code + &match notation {
        Notation::Python => format!(
            "for w in map(str.split, open({file:?})):\n    r = {call}\n    print(*(r if type(r) is tuple else [r]))\n"
        ),
        Notation::JavaScript => format!(
            "for (const line of require('fs').readFileSync({file:?}, 'utf8').split('\\n')) {{ const w = line.split(' '); console.log([{call}].flat().join(' ')); }}"
        ),
        _ => format!(
            "void play() throws Exception {{ for (String line : loadStrings(new java.io.File({file:?}))) {{ String[] w = line.split(\" \"); printItems({call}); }} }}"
        ),
    }
}

#[test]
#[ignore = "needs python3, node and java"]
fn under_every_switch_python_node_and_java_agree_with_the_rust_rule() {
    let with_table = |(lesson, params): (&'static LessonEntry, Params)| {
        let calls: Vec<_> = Check::new(lesson, &params).calls().cloned().collect();
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, table(&calls).join("\n")).unwrap();
        let sources = [Notation::Python, Notation::JavaScript, Notation::Processing]
            .map(|notation| driver(lesson, &params, notation, file.path().to_str().unwrap()));
        (params, calls, sources, file)
    };
    let all: Vec<_> = variants().map(with_table).collect();
    // Java is slow to start, so all the sketches run in one process.
    let sketches: Vec<_> = all.iter().map(|(_, _, [.., sketch], _)| sketch.clone()).collect();
    let mut from_java = languages::processing(&sketches).into_iter();
    for (params, calls, [python, script, _], _) in &all {
        for (lines, within) in [
            (languages::python(python), 1e-14),
            (languages::node(script), 1e-14),
            (from_java.by_ref().take(calls.len()).collect(), 1e-6),
        ] {
            assert_eq!(lines.len(), calls.len());
            for (line, call) in lines.iter().zip(calls) {
                let words: Vec<_> = line.split_whitespace().collect();
                let agrees = words
                    .iter()
                    .zip(&call.results)
                    .all(|(word, value)| is_close(word, *value, within));
                assert!(agrees && words.len() == call.results.len(), "{line} {call:?} {params:?}");
            }
        }
    }
}
