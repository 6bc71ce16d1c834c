//! The few lines in which a wrong listing and a right one differ.

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};

/// A longer run of lines that both listings have is shown as "…".
const MAX_SHARED_LINES: usize = 3;

/// One line of an excerpt.
#[derive(Clone, Debug, PartialEq)]
pub struct ExcerptLine {
    pub text: String,
    /// Whether the other listing lacks it. Any other line is there to show the place.
    pub differs: bool,
}

/// The same stretch of two listings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Excerpts {
    pub wrong: Vec<ExcerptLine>,
    pub right: Vec<ExcerptLine>,
}

/// Some lines of each listing, which are the same in both unless they `differ`.
struct Stretch<'a> {
    wrong: Vec<&'a str>,
    right: Vec<&'a str>,
    differs: bool,
}

impl Stretch<'_> {
    /// Keeps this many shared lines at the start and at the end, with "…" between if there are both.
    fn shorten(&mut self, at_start: usize, at_end: usize) {
        let count = self.wrong.len();
        if !self.differs && count > at_start + at_end {
            self.wrong.splice(at_start..count - at_end, (at_start.min(at_end) > 0).then_some("…"));
            self.right.clone_from(&self.wrong);
        }
    }
}

fn stretches<'a>(wrong: &'a str, right: &'a str) -> Vec<Stretch<'a>> {
    let is_telling = |line: &&str| !line.trim().is_empty() && !line.starts_with("import ");
    let lines = |listing: &'a str| listing.lines().filter(is_telling).collect::<Vec<_>>();
    let (wrong, right) = (lines(wrong), lines(right));
    let changes = capture_diff_slices(Algorithm::Myers, &wrong, &right);
    let stretch = |change: &DiffOp| Stretch {
        wrong: wrong[change.old_range()].to_vec(),
        right: right[change.new_range()].to_vec(),
        differs: change.tag() != DiffTag::Equal,
    };
    changes.iter().map(stretch).collect()
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

impl Excerpts {
    pub(super) fn whole(wrong: &str, right: &str) -> Self {
        Self::of(&stretches(wrong, right))
    }

    /// Where lines are only missing or out of order, those around them are kept, to show the place.
    pub(super) fn where_they_differ(wrong: &str, right: &str) -> Self {
        let mut all = stretches(wrong, right);
        let is_one_sided = |stretch: &Stretch| stretch.wrong.is_empty() || stretch.right.is_empty();
        let [before, after] =
            [all.iter().find(|each| each.differs), all.iter().rfind(|each| each.differs)]
                .map(|outermost| usize::from(outermost.is_some_and(is_one_sided)));
        let last = all.len().saturating_sub(1);
        for (index, stretch) in all.iter_mut().enumerate() {
            match index {
                0 => stretch.shorten(0, before),
                _ if index == last => stretch.shorten(after, 0),
                _ if stretch.wrong.len() > MAX_SHARED_LINES => stretch.shorten(1, 1),
                _ => {}
            }
        }
        Self::of(&all)
    }

    fn of(stretches: &[Stretch]) -> Self {
        let all = stretches.iter().flat_map(|stretch| stretch.wrong.iter().chain(&stretch.right));
        let margin = all.filter(|line| **line != "…").map(|line| indent(line)).min().unwrap_or(0);
        let mut excerpts = Self::default();
        for Stretch { wrong, right, differs } in stretches {
            let line = |text: &&str| ExcerptLine {
                text: text[margin.min(indent(text))..].to_owned(),
                differs: *differs,
            };
            excerpts.wrong.extend(wrong.iter().map(line));
            excerpts.right.extend(right.iter().map(line));
        }
        excerpts
    }
}
