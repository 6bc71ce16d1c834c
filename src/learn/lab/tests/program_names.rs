//! No name that a student chooses breaks a standalone program.

use super::{lesson, programs::assert_programs_agree, runs::Playthrough};
use crate::{
    base::text::Lang,
    learn::lab::Program,
    python::{Notation, tests::languages},
};
use std::collections::BTreeSet;

/// The reserved words of JavaScript and Java, and names that mean something to a browser or to a
/// translation. `ｔｉｃｋ` is `tick` to Python.
const FOREIGN: &str = "abstract arguments boolean byte case catch char color const debugger default delete do double enum eval \
    export extends false final float function goto implements instanceof int interface let long native new null package \
    permits private protected public record sealed short static strictfp super switch synchronized this throw throws transient \
    true typeof undefined var void volatile _ __ int_ height height_ width key location name top window document NaN Infinity \
    Math PI Float String Object java console println floorMod result_1 count_1 wait square start stop loop time ｔｉｃｋ";

/// Every word of the program for `circles`, and of [`FOREIGN`], that Python allows as a name.
fn tempting_names(program: Program) -> Vec<String> {
    let keywords =
        languages::python("import keyword\nprint(*keyword.kwlist, 'hit', 'tick', sep='\\n')");
    let source = Playthrough::all(lesson("circles"))[0].source(program, Lang::En);
    let words =
        source.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').chain(FOREIGN.split(' '));
    let is_name = |word: &&str| word.starts_with(|c: char| !c.is_ascii_digit());
    let names: BTreeSet<_> = words.filter(is_name).map(str::to_owned).collect();
    names.into_iter().filter(|name| !keywords.contains(name)).collect()
}

#[test]
#[ignore = "needs python3 with tkinter, pygame-ce and py5, node, java and a display"]
fn any_name_can_be_a_global_a_helper_or_a_local_in_every_kind_of_program() {
    for (_, program) in Program::ALL {
        let names = tempting_names(program);
        let each =
            |line: &str| names.iter().map(|name| line.replace('?', name)).collect::<String>();
        // The rule is right only if each name still stands for the 1 that it was given.
        let rule = |above: String, inside: String| {
            let count = names.len();
            let source = format!(
                "{above}def hit(あ, い, う, え, お, か):\n    和 = 0\n{inside}    和, 差 = 和 % 1000, 和 - 和\n    \
                 return 和 == {count} and (え - あ) ** 2 + (お - い) ** 2 < (う + か) ** 2\n"
            );
            let mut playthrough = Playthrough::all(lesson("circles")).remove(0);
            playthrough.code = playthrough.lesson.info.rule.compile(&source).unwrap();
            playthrough
        };
        let playthroughs = [
            rule(each("? = 1\n"), each("    和 += ?\n")),
            rule(each("def ?():\n    return 1\n"), each("    和 += ?()\n")),
            rule(String::new(), each("    ? = 1\n") + &each("    和 += ?\n")),
        ];
        assert_programs_agree(program, &playthroughs);
    }
}

#[test]
#[ignore = "needs java, and python3 with py5"]
fn no_helper_replaces_a_method_of_processing() {
    let methods = languages::processing(&["void play() {
  for (Class<?> each : new Class<?>[] {PApplet.class, Object.class})
    for (var method : each.getDeclaredMethods())
      if ((method.getModifiers() & (java.lang.reflect.Modifier.PUBLIC | java.lang.reflect.Modifier.PROTECTED)) != 0)
        println(method.getName());
}"
    .to_owned()]);
    let methods = BTreeSet::from_iter(methods);
    assert!(methods.len() > 300);
    for method in methods {
        let source = format!(
            "def {method}():\n    return True\ndef hit(a, b, c, d, e, f):\n    return True\n"
        );
        let sketch =
            lesson("circles").info.rule.compile(&source).unwrap().print(Notation::Processing);
        assert!(sketch.unwrap().starts_with(&format!("boolean {method}_()")), "{method}");
    }
}
