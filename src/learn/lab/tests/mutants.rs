//! Shows that the runs would catch a standalone program that calls its rule wrongly.

use super::{programs::play_python, runs::Playthrough};
use crate::{
    base::text::Lang, learn::lab::Program, lessons, model::lesson::LessonEntry, python::Kind,
};
use std::ops::Range;

/// Plays the pygame program with Ugoki's stand-ins in place of its window. A frame that raises an
/// exception reports no values.
pub fn play_without_window(source: &str, playthrough: &Playthrough) -> Vec<String> {
    const STAND_INS: &str = include_str!("../../../../assets/programs/supplied.py");
    const SEND_INPUT: &str = "
    global pointer_x, pointer_y, is_dragging, is_held, jump_pressed
    pointer_x, pointer_y, is_dragging = lambda: x, lambda: y, lambda: mouse == 1
    is_held = lambda arrow: {'left': left, 'right': right}[arrow] == 1
    jump_pressed = lambda: space == 1
    if r:
        memory.clear()
        restart()";
    const MAIN_LOOP: &str = "
memory = {}
recall, remember = lambda number: memory.get(number, 0), memory.__setitem__
while True:
    try:
        play_frame()
    except (TypeError, ArithmeticError):
        report()
";
    let game = source.split_once("pygame.init()").unwrap().0.replace("import pygame\n", "");
    play_python(&format!("{game}{STAND_INS}{MAIN_LOOP}"), playthrough, SEND_INPUT)
}

/// Finds the arguments of each call of the function `name` in Python source.
fn arguments_of_calls(source: &str, name: &str) -> Vec<Vec<Range<usize>>> {
    let arguments_from = |mut start: usize| {
        let (mut arguments, mut depth) = (Vec::new(), 0);
        for (at, byte) in source.bytes().enumerate().skip(start) {
            match (byte, depth) {
                (b',' | b')', 0) => {
                    arguments.push(start..at);
                    start = at + 1;
                    if byte == b')' {
                        break;
                    }
                }
                (b'(', _) => depth += 1,
                (b')', _) => depth -= 1,
                _ => {}
            }
        }
        arguments
    };
    source
        .match_indices(&format!(" {name}("))
        .filter(|(at, _)| !source[..*at].ends_with("def"))
        .map(|(at, opening)| arguments_from(at + opening.len()))
        .collect()
}

/// A program in which one call of the rule has wrong arguments.
struct Mutant {
    /// The wrong arguments as they are written.
    change: String,
    source: String,
}

/// Neighbouring inputs of a rule that give the same result in either order.
const INTERCHANGEABLE: [[&str; 2]; 2] = [["alpha1", "alpha2"], ["facing", "ahead"]];

/// Makes each argument of each call of the rule wrong in turn, and swaps each pair of neighbours.
fn mutants(source: &str, lesson: &LessonEntry) -> Vec<Mutant> {
    let signature = &lesson.info.rule.signature;
    let mut mutants = Vec::new();
    let mut add = |range: Range<usize>, change: String| {
        let source = [&source[..range.start], &change, &source[range.end..]].concat();
        mutants.push(Mutant { change, source });
    };
    for arguments in arguments_of_calls(source, signature.name) {
        assert_eq!(arguments.len(), signature.inputs.len(), "{}", lesson.info.id);
        let text = |range: &Range<usize>| source[range.clone()].trim();
        for (argument, (_, kind)) in arguments.iter().zip(signature.inputs) {
            let wrong = match kind {
                Kind::Number => format!("{} + 25", text(argument)),
                Kind::Flag => format!("not {}", text(argument)),
                Kind::OneOf(words) => format!("{:?}", words[0]),
            };
            add(argument.clone(), wrong);
        }
        for ([first, second], [(a, _), (b, _)]) in
            arguments.array_windows().zip(signature.inputs.array_windows())
        {
            if !INTERCHANGEABLE.contains(&[a, b]) {
                add(first.start..second.end, format!("{}, {}", text(second), text(first)));
            }
        }
    }
    mutants
}

#[test]
#[ignore = "needs python3"]
fn the_runs_catch_a_program_that_gives_its_rule_a_wrong_argument() {
    let mut uncaught = Vec::new();
    for lesson in lessons::ALL {
        let playthroughs = Playthrough::all(lesson);
        let difference = |playthrough: &Playthrough, source: &str| {
            playthrough.first_difference(&play_without_window(source, playthrough), 1e-12)
        };
        // Every run's program has the same calls, so its mutants come in the same order.
        let mut mutants_by_run = Vec::new();
        for playthrough in &playthroughs {
            let source = playthrough.source(Program::Pygame, Lang::En);
            assert_eq!(difference(playthrough, &source), None, "{}", lesson.info.id);
            mutants_by_run.push(mutants(&source, lesson));
        }
        assert!(!mutants_by_run[0].is_empty(), "{} never calls its rule", lesson.info.id);
        for (index, Mutant { change, .. }) in mutants_by_run[0].iter().enumerate() {
            let is_caught =
                playthroughs.iter().zip(&mutants_by_run).any(|(playthrough, mutants)| {
                    difference(playthrough, &mutants[index].source).is_some()
                });
            if !is_caught {
                uncaught.push(format!("{}: {change}", lesson.info.id));
            }
        }
    }
    assert!(uncaught.is_empty(), "{uncaught:#?}");
}
