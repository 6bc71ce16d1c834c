//! The picture that is exported is the figure that was on the screen.

use super::rig::Rig;
use crate::{
    base::text::Lang,
    lessons::address::Address,
    ui::action::{AppAction, LessonSlot},
};
use egui::{Event, Id, pos2};

/// The picture's size, and the radius and centre of its two largest circles.
fn exported(rig: &Rig) -> ([f32; 2], Vec<[f32; 3]>) {
    let svg = rig.app.screens.lesson().unwrap().figure_as_svg(Lang::En);
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let number =
        |node: roxmltree::Node, name: &str| node.attribute(name).unwrap().parse::<f32>().unwrap();
    let circles = svg.descendants().filter(|node| node.has_tag_name("circle"));
    let mut circles: Vec<_> =
        circles.map(|node| ["r", "cx", "cy"].map(|name| number(node, name))).collect();
    circles.sort_by(|a, b| b[0].total_cmp(&a[0]));
    circles.truncate(2);
    (["width", "height"].map(|name| number(svg.root_element(), name)), circles)
}

#[test]
fn an_export_keeps_the_zoom_and_what_it_is_centred_on() {
    let mut rig = Rig::new(None);
    let circles = crate::lessons::find("circles").unwrap();
    rig.app.apply(&rig.ctx, AppAction::OpenLesson(LessonSlot::Own(circles)));
    rig.app.apply(&rig.ctx, AppAction::GoTo(Address::parse("circles/1").unwrap().unwrap()));
    (0..3).for_each(|_| rig.frame(None));
    assert_eq!(exported(&rig).0, [620.0, 520.0]);

    let canvas = rig.ctx.read_response(Id::unique("canvas")).unwrap().rect;
    let pointer = canvas.lerp_inside(egui::vec2(0.3, 0.2));
    let mut zoomed = |factor| {
        for event in [Some(Event::PointerMoved(pointer)), Some(Event::Zoom(factor)), None] {
            rig.frame(event);
        }
        exported(&rig)
    };
    let ((size, before), (_, after)) = (zoomed(1.25), zoomed(2.0));
    assert!((size[0] / size[1] - canvas.aspect_ratio()).abs() < 0.01);

    // Zooming by 2 doubles each radius, and each distance from the pointer.
    let fixed = pos2(size[0] * 0.3, size[1] * 0.2);
    assert_eq!(before.len(), 2);
    for ([r, x, y], [zoomed_r, zoomed_x, zoomed_y]) in before.into_iter().zip(after) {
        assert!((zoomed_r - 2.0 * r).abs() < 0.3, "{r} {zoomed_r}");
        assert!(pos2(zoomed_x, zoomed_y).distance(fixed + 2.0 * (pos2(x, y) - fixed)) < 2.0);
    }
}
