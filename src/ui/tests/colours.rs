use crate::base::{
    quantity::Role,
    style::{DARK, LIGHT, STRONG_DARK, STRONG_LIGHT},
};
use egui::{Color32, Rgba};

/// As WCAG 2 defines it.
fn contrast(a: Color32, b: Color32) -> f32 {
    let luminance = |color: Color32| {
        let linear = Rgba::from(color);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
}

#[test]
fn text_and_lines_have_enough_contrast_in_every_theme() {
    assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
    for (palette, least) in [(&LIGHT, 4.5), (&DARK, 4.5), (&STRONG_LIGHT, 7.0), (&STRONG_DARK, 7.0)]
    {
        for role in
            [Role::X, Role::Y, Role::Angle, Role::Length, Role::Reach, Role::Hit, Role::Guide]
        {
            for behind in [palette.paper, palette.task] {
                assert!(contrast(palette.role(role), behind) >= least, "{role:?} on {behind:?}");
            }
        }
        for color in [palette.keyword, palette.function, palette.string] {
            assert!(contrast(color, palette.paper).min(contrast(color, palette.hover)) >= least);
        }
        assert!(contrast(palette.guide, palette.background) >= least);
        assert!(contrast(palette.role(Role::Block), palette.paper) >= 3.0);
    }
}
