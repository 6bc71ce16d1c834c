//! Says in a sentence what a finding or a mistake is, and which step of a lesson explains it.

use crate::{
    base::{
        quantity::{Face, Rich, Role, Span},
        text::{Lang, number},
    },
    lessons::{self, address::Address},
    studio::xray::{Advice, Finding, Kind, Mistake, Shape, TEXT},
};

/// Colours what a message has between `*` marks. Its arguments may hold those too, so theirs are hidden meanwhile.
pub fn marked(lang: Lang, id: &str, arguments: &[(&str, &str)], role: Role) -> Rich {
    const HIDDEN: &str = "\u{1}";
    let values: Vec<_> = arguments.iter().map(|(_, value)| value.replace('*', HIDDEN)).collect();
    let arguments: Vec<_> =
        arguments.iter().zip(&values).map(|((name, _), value)| (*name, value.as_str())).collect();
    let span = |(index, text): (usize, &str)| match Span::plain(text.replace(HIDDEN, "*")) {
        plain if index % 2 == 0 => plain,
        plain => Span { face: Face::Bold, names: Some((role, "xray")), ..plain },
    };
    TEXT.format(lang, id, &arguments).split('*').enumerate().map(span).collect()
}

/// "Line 11", with its file unless that is the one in sight.
pub fn place_words(lang: Lang, line: u32, file: Option<&str>) -> String {
    let id = if file.is_some() { "place.in-file" } else { "place" };
    TEXT.format(lang, id, &[("line", &line.to_string()), ("file", file.unwrap_or_default())])
}

/// A distance and a reach, with more decimals if they would otherwise look equal.
fn told_apart(distance: f64, reach: f64) -> (String, String) {
    let (far, near) = (number::show(distance, 1), number::show(reach, 1));
    if far == near { number::show_apart(distance, reach) } else { (far, near) }
}

fn address(lesson: &str, step: &str) -> Option<Address> {
    Address::in_lesson(lessons::find(lesson)?, step).ok()
}

impl Kind {
    pub fn role(self) -> Role {
        match self {
            Self::Direction => Role::Angle,
            Self::Step | Self::Scroll => Role::X,
            Self::Circles | Self::Boxes => Role::Reach,
            Self::Jump => Role::Y,
        }
    }

    /// The words of the link to its lesson, and where that leads.
    pub fn link(self, lang: Lang) -> Option<(String, Address)> {
        let step = match self {
            Self::Direction => "angle",
            Self::Step => "stretch",
            Self::Circles => "add-radii",
            Self::Boxes => "shadows",
            Self::Jump => "up-and-down",
            Self::Scroll => "coordinates",
        };
        let words = TEXT.text(lang, &format!("{}.why", self.id())).into_owned();
        Some((words, address(self.id(), step)?))
    }
}

impl Finding {
    pub fn role(&self) -> Role {
        if self.is_hit() { Role::Hit } else { self.kind().role() }
    }

    /// `place` is from [`place_words`].
    pub fn sentence(&self, lang: Lang, place: &str) -> Rich {
        let show = |value: f64| number::show(value, 1);
        let (id, first, second) = match self.shape {
            Shape::Direction { result, is_in_degrees: true, .. } => {
                ("direction", show(result), String::new())
            }
            Shape::Direction { result, .. } => {
                ("direction.radians", show(result.to_degrees()), number::show(result, 2))
            }
            Shape::Step { from, to, is_polar, .. } => {
                let id = if is_polar { "step.polar" } else { "step" };
                (id, show((to - from).length()), show((to - from).angle().to_degrees()))
            }
            Shape::Circles { centres: [a, b], radii, is_hit, .. } => {
                let (far, near) = told_apart((b - a).length(), radii[0] + radii[1]);
                (if is_hit { "circles.hit" } else { "circles" }, far, near)
            }
            Shape::Boxes { boxes: [a, b], reach: [Some(across), Some(down)], is_hit }
                if is_hit || self.gap() >= Some(0.0) =>
            {
                let apart = b.centre() - a.centre();
                let (dx, across) = told_apart(apart.x.abs(), across);
                let (dy, down) = told_apart(apart.y.abs(), down);
                let both =
                    |x: &str, y: &str| TEXT.format(lang, "reach.axes", &[("x", x), ("y", y)]);
                let reach = if across == down { across } else { both(&across, &down) };
                let miss = if self.gap() == Some(0.0) { "reach.edge" } else { "reach" };
                (if is_hit { "reach.hit" } else { miss }, both(&dx, &dy), reach)
            }
            Shape::Boxes { boxes: [a, b], is_hit, .. } => {
                let across = a.min.x >= b.max.x || b.min.x >= a.max.x;
                let down = a.min.y >= b.max.y || b.min.y >= a.max.y;
                let id = match (is_hit, across, down) {
                    (true, ..) => "boxes.hit",
                    (_, true, true) => "boxes",
                    (_, true, _) => "boxes.apart-x",
                    (_, _, true) => "boxes.apart-y",
                    _ => "boxes.unnoticed",
                };
                (id, String::new(), String::new())
            }
            Shape::Jump { ref path } => {
                let (now, before) = (path[path.len() - 1].y, path[path.len() - 2].y);
                (
                    if now > before { "jump.falling" } else { "jump" },
                    show(path[0].y - now),
                    show((now - before).abs()),
                )
            }
            Shape::Scroll { offset, count, .. } => {
                let both = format!("({}, {})", show(offset.x), show(offset.y));
                ("scroll", if offset.y == 0.0 { show(offset.x) } else { both }, count.to_string())
            }
        };
        marked(lang, id, &[("place", place), ("first", &first), ("second", &second)], self.role())
    }
}

impl Advice {
    /// What the run has shown, and then what to try.
    pub fn sentences(&self, lang: Lang, place: &str) -> [String; 2] {
        let id = format!("advice-{}", self.mistake.name());
        let frame = self.frame.to_string();
        let mut arguments = vec![("place", place), ("frame", &frame)];
        arguments.extend(self.names.iter().map(|(key, name)| (*key, name.as_str())));
        [id.clone(), format!("{id}.cure")].map(|id| TEXT.format(lang, &id, &arguments))
    }
}

impl Mistake {
    /// The lesson on lists is in the studio, and would take the place of the program.
    pub fn lesson(self) -> Option<Address> {
        match self {
            Self::Degrees => address("direction", "radians"),
            Self::Swapped => address("direction", "quadrants"),
            Self::Truncated => address("step", "stretch"),
            Self::Diagonal => address("step", "same-speed"),
            Self::Shakes => address("step", "snap"),
            Self::Tunnels => address("sweep", "tunnelling"),
            Self::HitBox => address("boxes", "corner-size"),
            Self::Skips | Self::Misspelt | Self::Unplaced => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn advice_on_a_misspelt_hook_has_both_names_in_each_language() {
        let names = vec![("name", "on_key_dwon".into()), ("meant", "on_key_down".into())];
        let advice =
            Advice { mistake: Mistake::Misspelt, file: String::new(), line: 1, frame: 1, names };
        for lang in [Lang::En, Lang::Ja] {
            let [seen, _] = advice.sentences(lang, "");
            assert!(seen.contains("on_key_dwon") && seen.contains("on_key_down"), "{seen}");
            assert_eq!(seen.is_ascii(), lang == Lang::En);
        }
    }

    #[test]
    fn each_link_leads_to_a_step_that_exists() {
        use {Kind::*, Mistake::*};
        let of_kinds = [Direction, Step, Circles, Boxes, Jump, Scroll]
            .map(|kind| kind.link(Lang::En).unwrap().1);
        let of_mistakes = [Degrees, Swapped, Truncated, Diagonal, Shakes, Tunnels, HitBox]
            .map(|mistake| mistake.lesson().unwrap());
        for address in of_kinds.into_iter().chain(of_mistakes) {
            assert_eq!(Address::parse(&address.to_string()), Ok(Some(address)));
        }
    }
}
