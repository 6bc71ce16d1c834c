//! Makes one small change at a time to each rule, and holds what the check says of it against
//! inputs that the check has never seen.

use super::{probes::probes, variants};
use crate::{
    base::{math::Rng, quantity::Value, text::Lang},
    learn::lab::{
        Check, Counterexample, Finding,
        compare::{Agreement, Comparer},
        finding::Outcome,
    },
    model::{
        lesson::{Call, LessonEntry},
        param::Params,
    },
    python::{Code, Token, TokenKind, literals, tokens},
};
use std::{collections::BTreeSet, ops::Range};

/// Each word may be replaced by any other of its group.
const GROUPS: [&str; 10] = [
    "< <= > >= == !=",
    "+ - * / // **",
    "+= -= =",
    "and or",
    "min max",
    "sin cos tan",
    "atan2 hypot",
    "True False",
    "if elif",
    r#""ready" "up" "down" "miss" "stomp" "hurt""#,
];
/// What a variable, or all that is assigned to one, may be wrapped in.
const WRAPPERS: [&str; 6] = ["int(@)", "round(@)", "abs(@)", "(-(@))", "(@ + 1)", "(not @)"];

struct Mutant {
    /// The changed line, as it was and as it is.
    change: String,
    source: String,
}

/// Every listing that is one change away from `source`. Many do not compile.
fn mutants(source: &str) -> Vec<Mutant> {
    let all: Vec<_> = tokens(source).collect();
    let is_variable = |index: &usize| {
        let (token, next) = (&all[*index], all.get(index + 1).map_or("", |next| next.text));
        token.kind == TokenKind::Name && !["(", "."].contains(&next) && token.text != "math"
    };
    let variables: BTreeSet<_> =
        (0..all.len()).filter(is_variable).map(|at| all[at].text).collect();
    let wrapped = |text: &str| WRAPPERS.map(|wrapper| wrapper.replace('@', text)).to_vec();
    let line_of = |text: &str, at: usize| {
        let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
        start..text[at..].find('\n').map_or(text.len(), |end| at + end)
    };

    let mut changes: Vec<(Range<usize>, Vec<String>)> = Vec::new();
    let mut is_heading = false;
    for (index, Token { kind, text, at }) in all.iter().enumerate() {
        is_heading = *text == "def" || (is_heading && *text != ":");
        let line = line_of(source, at.start);
        let group = GROUPS.iter().find(|group| group.split(' ').any(|word| word == *text));
        let mut others: Vec<_> =
            group.iter().flat_map(|group| group.split(' ').map(str::to_owned)).collect();
        match (kind, *text) {
            _ if is_heading => continue,
            (TokenKind::Number, _) => {
                others.extend(["0".to_owned(), format!("({text} + 1)"), format!("({text} - 1)")]);
            }
            (_, "not" | "abs" | "-") => others.push(String::new()),
            (_, "=" | "+=" | "-=") => {
                let value = at.end + 1..line.end;
                changes.push((value.clone(), wrapped(&source[value])));
                let statement = line.end - source[line.clone()].trim_start().len()..line.end;
                changes.push((statement, vec!["pass".to_owned()]));
            }
            _ if is_variable(&index) => {
                others.extend(variables.iter().map(|name| (*name).to_owned()));
                others.extend(wrapped(text));
            }
            _ => {}
        }
        changes.push((at.clone(), others));
    }

    let mut mutants = Vec::new();
    for (range, others) in changes {
        for other in others.iter().filter(|other| **other != source[range.clone()]) {
            let changed = [&source[..range.start], other, &source[range.end..]].concat();
            let [old, new] =
                [source, &changed].map(|text| text[line_of(text, range.start)].trim().to_owned());
            mutants.push(Mutant { change: format!("{old}  →  {new}"), source: changed });
        }
    }
    mutants
}

/// Judges verdicts by the probes, with the unchanged listing as the right answer.
struct Judge {
    comparer: Comparer,
    probes: Vec<Call>,
}

impl Judge {
    fn new(lesson: &'static LessonEntry, listing: &str, count: usize) -> Self {
        let rule = lesson.info.rule.compile(listing).unwrap();
        let call = |inputs: Vec<Value>| {
            let results = rule.results(&inputs).unwrap();
            Call { inputs, results, names: &[] }
        };
        let probes = probes(lesson, listing, count).into_iter().map(call).collect();
        Self { comparer: Comparer::new(lesson), probes }
    }

    /// Describes the first probe of which `is_true` does not hold.
    fn refute(
        &self,
        claim: &str,
        code: &Code,
        is_true: impl Fn(&Call, &Outcome, Agreement) -> bool,
    ) -> Option<String> {
        self.probes.iter().find_map(|probe| {
            let given = code.quick_results(&probe.inputs);
            let agreement = self.comparer.compare(&probe.inputs, &given, &probe.results);
            (!is_true(probe, &given, agreement))
                .then(|| format!("{claim}, but see ({})", literals(&probe.inputs)))
        })
    }

    /// Looks for a probe in which the code does not do what it was said to do.
    fn refute_name(&self, check: &Check, code: &Code, found: &Counterexample) -> Option<String> {
        let outcomes: Vec<_> = check.calls().map(|call| code.quick_results(&call.inputs)).collect();
        let mut alike = check.variants_like(&outcomes).peekable();
        let simplest = *alike.peek().unwrap();
        let in_gallery = alike.find(|variant| variant.mistake == found.mistake()).unwrap();
        let claim = found.explanation(Lang::En, |mistake| mistake.id().to_owned());
        self.refute(&format!("named {claim}"), code, |probe, given, _| {
            let is_like = |variant| self.comparer.is_like(variant, &probe.inputs, given);
            is_like(simplest) && is_like(in_gallery)
        })
    }

    /// Looks for a probe in which the code goes wrong elsewhere than it was said to.
    fn refute_place(&self, code: &Code, found: &Counterexample) -> Option<String> {
        let (comparer, extent) = (&self.comparer, &found.extent);
        let situation = comparer.situations.iter().find(|each| Some(&*each.id) == extent.situation);
        let claim = format!("only {:?} {:?}", extent.situation, extent.result);
        self.refute(&claim, code, |probe, given, agreement| {
            let is_only = |key| {
                given
                    .as_ref()
                    .is_ok_and(|given| comparer.differing(given, &probe.results).eq([key]))
            };
            agreement != Agreement::Wrong
                || (situation.is_none_or(|situation| comparer.is_in(situation, probe, given))
                    && extent.result.is_none_or(is_only))
        })
    }
}

/// How many mutants got each kind of verdict, and the verdicts that the probes prove untrue.
#[derive(Debug, Default)]
struct Tally {
    same: usize,
    remarked: usize,
    named: usize,
    placed: usize,
    other: usize,
    /// Mutants that passed though they differ, or that got a name that is not true of them.
    untrue: Vec<String>,
    /// Mutants that also go wrong somewhere else than the cases showed.
    misplaced: Vec<String>,
}

impl Tally {
    /// Checks about `wanted` of the mutants of the rule as `params` switch it.
    fn add(&mut self, lesson: &'static LessonEntry, params: &Params, wanted: usize) {
        let (id, rule) = (lesson.info.id, lesson.info.rule);
        let listing = rule.listing(params);
        let (mut check, judge) = (Check::new(lesson, params), Judge::new(lesson, &listing, 6_000));
        let (mutants, mut rng) = (mutants(&listing), Rng(1));
        let sample = mutants.iter().filter(|_| rng.below(mutants.len()) < wanted);
        for Mutant { change, source } in sample {
            let Ok(code) = rule.compile(source) else { continue };
            let (count, list, refutation) = match check.finish(&code) {
                Finding::Right(pass) if pass.other_choices.is_empty() => (
                    &mut self.same,
                    &mut self.untrue,
                    judge.refute("the same", &code, |_, _, found| found == Agreement::Same),
                ),
                Finding::Right(_) => (
                    &mut self.remarked,
                    &mut self.untrue,
                    judge.refute("passes", &code, |_, _, found| found != Agreement::Wrong),
                ),
                Finding::Wrong(found) if found.diagnosis.is_some() => {
                    (&mut self.named, &mut self.untrue, judge.refute_name(&check, &code, &found))
                }
                Finding::Wrong(found)
                    if found.extent.situation.or(found.extent.result).is_some() =>
                {
                    (&mut self.placed, &mut self.misplaced, judge.refute_place(&code, &found))
                }
                _ => (&mut self.other, &mut self.untrue, None),
            };
            *count += 1;
            list.extend(refutation.map(|refutation| format!("{id}: {change}: {refutation}")));
        }
    }
}

/// Takes a sample of each rule's mutants. If `UGOKI_MUTANTS` is `all` or lists lessons, it takes
/// every mutant of those, under every setting of the switches.
#[test]
fn no_mutant_that_differs_passes_and_none_gets_a_false_name() {
    let asked = std::env::var("UGOKI_MUTANTS").ok();
    let (mut tally, mut seen) = (Tally::default(), BTreeSet::new());
    for (lesson, params) in variants() {
        let wanted = match &asked {
            None if params == Params::defaults(lesson.info.params) => 20,
            Some(ids) if ids.split(' ').any(|id| id == "all" || id == lesson.info.id) => usize::MAX,
            _ => continue,
        };
        if seen.insert(lesson.info.rule.listing(&params)) {
            tally.add(lesson, &params, wanted);
        }
    }
    println!("{tally:#?}");
    assert!(tally.untrue.is_empty() && tally.other > 0);
    // A place is claimed only for the cases that were tried, but should seldom mislead.
    assert!(tally.misplaced.len() * 10 < tally.placed);
}
