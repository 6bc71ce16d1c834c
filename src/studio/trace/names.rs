//! What the name of a number suggests about it. What the program does with it counts for more.

/// Across or down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    /// The axis of an item of `[x, y]` or of `[left, top, right, bottom]`.
    pub fn of_item(index: usize) -> Self {
        Self::BOTH[index % 2]
    }
}

/// A longer expression is cut for showing.
const MAX_CHARACTERS: usize = 40;

/// A variable, an attribute or an item, as the code writes it.
#[derive(Debug)]
pub struct Label {
    pub text: String,
    pub axis: Option<Axis>,
    pub is_size: bool,
    /// Whether it is an item of a list whose own name gives the axis, as in `enemy_x[i]`.
    pub is_column: bool,
    /// Whether its name says that it moves the view.
    pub is_camera: bool,
    /// Whether it is written in capitals.
    pub is_constant: bool,
    /// Its words without the one for the axis, so that `ball_x` and `ball_y` have the same.
    pub stem: String,
}

/// Splits `ballX2` into `ball` and `x`.
fn words(name: &str) -> Vec<String> {
    let (mut words, mut is_after_small) = (vec![String::new()], false);
    for character in name.chars() {
        if !character.is_alphabetic() || character.is_uppercase() && is_after_small {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| character.is_alphabetic()) {
            word.extend(character.to_lowercase());
        }
        is_after_small = character.is_lowercase();
    }
    words.retain(|word| !word.is_empty());
    words
}

/// `px` and `xpos` are about x if the source also has `py` and `ypos`, which `box` and `key` fail.
fn axis_of(word: &str, source: &str) -> Option<Axis> {
    let has_word = |other: String| {
        source.match_indices(&other).any(|(at, _)| {
            let after = source[at + other.len()..].chars().next();
            !source[..at].ends_with(char::is_alphabetic) && !after.is_some_and(char::is_alphabetic)
        })
    };
    let has_twin = |own: char, other: char| {
        word.strip_suffix(own).is_some_and(|stem| has_word(format!("{stem}{other}")))
            || word.strip_prefix(own).is_some_and(|stem| has_word(format!("{other}{stem}")))
    };
    match word {
        "x" | "left" | "right" | "centerx" => Some(Axis::X),
        "y" | "top" | "bottom" | "centery" => Some(Axis::Y),
        _ if has_twin('x', 'y') => Some(Axis::X),
        _ => has_twin('y', 'x').then_some(Axis::Y),
    }
}

impl Label {
    /// `source` is the whole file, in small letters.
    pub fn new(text: &str, source: &str) -> Self {
        let key = text.strip_suffix(']').and_then(|text| text.rsplit_once('['));
        let (name, is_indexed) = match key {
            Some((_, key)) if key.starts_with(['"', '\'']) => (key, false),
            Some(_) => (text.split('[').next().unwrap_or_default(), true),
            None => (text, false),
        };
        let own = words(name.rsplit('.').next().unwrap_or_default());
        let is_size = own.iter().any(|word| {
            let sizes = ["w", "h", "r", "width", "height", "size", "radius", "half"];
            sizes.contains(&word.as_str())
        });
        let axis = own.iter().rev().find_map(|word| axis_of(word, source)).filter(|_| !is_size);
        let all = words(text);
        let is_camera = all.iter().any(|word| {
            word == "cam" || ["camera", "scroll"].iter().any(|start| word.starts_with(start))
        });
        let stem = text.to_lowercase().replace(['x', 'y'], "");
        let is_constant = text.is_ascii() && !text.contains(char::is_lowercase);
        let text = text.chars().take(MAX_CHARACTERS).collect();
        Self {
            text,
            axis,
            is_size,
            is_column: is_indexed && axis.is_some(),
            is_camera,
            is_constant,
            stem,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_an_axis_only_where_it_means_one() {
        let source = "px py box key ballx bally enemy";
        let axis = |text| Label::new(text, source).axis;
        for text in ["x", "self.rect.left", "ballX2", "px", "enemy_x[i]", "e['x']", "ballx"] {
            assert_eq!(axis(text), Some(Axis::X), "{text}");
        }
        for text in ["Y1", "py", "bally", "a.bottom"] {
            assert_eq!(axis(text), Some(Axis::Y), "{text}");
        }
        for text in ["box", "key", "enemy", "x_size", "pos[0]", "x.count"] {
            assert_eq!(axis(text), None, "{text}");
        }
    }
}
