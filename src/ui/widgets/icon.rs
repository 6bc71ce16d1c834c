//! Icons, drawn as shapes so that they need no font.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    Restart,
    Previous,
    Next,
    Up,
    Down,
    Undo,
    Redo,
    Again,
    Ghost,
    Lessons,
    Settings,
    Keyboard,
    Tick,
    Plus,
    Minus,
    Close,
}

/// On a square from −8 to 8.
type Points = &'static [(f32, f32)];

const UNDO: &[Points] = &[
    &[(-2.5, -6.5), (-6.5, -2.5), (-2.5, 1.5)],
    &[
        (-6.0, -2.5),
        (2.0, -2.5),
        (4.4, -1.8),
        (6.0, 0.0),
        (6.4, 2.0),
        (5.7, 4.2),
        (4.0, 5.7),
        (2.0, 6.2),
        (-2.0, 6.2),
    ],
];

impl Icon {
    /// The strokes, and the filled convex shapes.
    fn drawing(self) -> (&'static [Points], &'static [Points]) {
        match self {
            Self::Play => (&[], &[&[(-4.5, -7.0), (7.0, 0.0), (-4.5, 7.0)]]),
            Self::Pause => (
                &[],
                &[
                    &[(-5.5, -6.0), (-1.5, -6.0), (-1.5, 6.0), (-5.5, 6.0)],
                    &[(1.5, -6.0), (5.5, -6.0), (5.5, 6.0), (1.5, 6.0)],
                ],
            ),
            Self::Restart => {
                (&[&[(-5.5, -6.0), (-5.5, 6.0)]], &[&[(6.0, -6.0), (6.0, 6.0), (-4.0, 0.0)]])
            }
            Self::Previous | Self::Next => (&[&[(2.5, -5.5), (-3.0, 0.0), (2.5, 5.5)]], &[]),
            Self::Up => (&[&[(-5.5, 2.5), (0.0, -3.0), (5.5, 2.5)]], &[]),
            Self::Down => (&[&[(-5.5, -2.5), (0.0, 3.0), (5.5, -2.5)]], &[]),
            Self::Undo | Self::Redo => (UNDO, &[]),
            Self::Again => (
                &[
                    &[
                        (-5.2, -3.0),
                        (-3.0, -5.2),
                        (0.0, -6.0),
                        (3.0, -5.2),
                        (5.2, -3.0),
                        (6.0, 0.0),
                        (5.2, 3.0),
                        (3.0, 5.2),
                        (0.0, 6.0),
                        (-3.0, 5.2),
                        (-5.2, 3.0),
                    ],
                    &[(-6.2, -7.0), (-6.2, -2.0), (-1.2, -2.0)],
                ],
                &[],
            ),
            Self::Ghost => (
                &[
                    &[
                        (0.0, 7.0),
                        (-3.0, 4.8),
                        (-6.0, 7.0),
                        (-6.0, -1.0),
                        (-5.2, -4.0),
                        (-3.0, -6.2),
                        (0.0, -7.0),
                        (3.0, -6.2),
                        (5.2, -4.0),
                        (6.0, -1.0),
                        (6.0, 7.0),
                        (3.0, 4.8),
                        (0.0, 7.0),
                    ],
                    &[(-2.2, -2.5), (-2.2, 0.2)],
                    &[(2.2, -2.5), (2.2, 0.2)],
                ],
                &[],
            ),
            Self::Lessons => (
                &[],
                &[
                    &[(-7.0, -7.0), (-1.0, -7.0), (-1.0, -1.0), (-7.0, -1.0)],
                    &[(1.0, -7.0), (7.0, -7.0), (7.0, -1.0), (1.0, -1.0)],
                    &[(-7.0, 1.0), (-1.0, 1.0), (-1.0, 7.0), (-7.0, 7.0)],
                    &[(1.0, 1.0), (7.0, 1.0), (7.0, 7.0), (1.0, 7.0)],
                ],
            ),
            Self::Settings => (
                &[&[(-7.5, -4.0), (7.5, -4.0)], &[(-7.5, 4.0), (7.5, 4.0)]],
                &[
                    &[(-5.0, -7.5), (-1.0, -7.5), (-1.0, -0.5), (-5.0, -0.5)],
                    &[(1.0, 0.5), (5.0, 0.5), (5.0, 7.5), (1.0, 7.5)],
                ],
            ),
            Self::Keyboard => (
                &[
                    &[(0.0, -6.0), (9.0, -6.0), (9.0, 6.0), (-9.0, 6.0), (-9.0, -6.0), (0.0, -6.0)],
                    &[(-4.0, 2.5), (4.0, 2.5)],
                    &[(-5.5, -2.0), (-3.5, -2.0)],
                    &[(-1.0, -2.0), (1.0, -2.0)],
                    &[(3.5, -2.0), (5.5, -2.0)],
                ],
                &[],
            ),
            Self::Tick => (&[&[(-5.5, 0.5), (-1.8, 4.2), (5.5, -4.0)]], &[]),
            Self::Plus => (&[&[(-5.5, 0.0), (5.5, 0.0)], &[(0.0, -5.5), (0.0, 5.5)]], &[]),
            Self::Minus => (&[&[(-5.5, 0.0), (5.5, 0.0)]], &[]),
            Self::Close => (&[&[(-5.0, -5.0), (5.0, 5.0)], &[(-5.0, 5.0), (5.0, -5.0)]], &[]),
        }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, color: Color32) {
        let mirror = if matches!(self, Self::Next | Self::Redo) { -1.0 } else { 1.0 };
        let unit = size / 16.0;
        let place = |points: &Points| {
            points.iter().map(|(x, y)| centre + vec2(x * mirror, *y) * unit).collect()
        };
        let (strokes, fills) = self.drawing();
        let strokes =
            strokes.iter().map(|points| Shape::line(place(points), Stroke::new(1.7 * unit, color)));
        painter.extend(strokes.chain(
            fills.iter().map(|points| Shape::convex_polygon(place(points), color, Stroke::NONE)),
        ));
    }
}
