//! The bare egui frame that Ugoki is measured against.

use egui::{Context, FontData, FontDefinitions, FontFamily, Ui};
use egui_plot::{Line, Plot};

/// One paragraph, one slider and one plot.
#[derive(Default)]
pub struct Bare {
    value: f64,
}

impl Bare {
    pub fn install_font(ctx: &Context) {
        let mut fonts = FontDefinitions::empty();
        let inter = FontData::from_static(include_bytes!("../../assets/fonts/Inter-Regular.otf"));
        fonts.font_data.insert("Inter".into(), inter.into());
        for family in [FontFamily::Proportional, FontFamily::Monospace] {
            fonts.families.insert(family, vec!["Inter".into()]);
        }
        ctx.set_fonts(fonts);
    }

    pub fn show(&mut self, ui: &mut Ui) {
        egui::CentralPanel::default().show(ui, |ui| {
            ui.label(
                "A game is a loop: read the input, update the numbers, draw the picture. One trip \
                 round it is a frame. Each frame this ship moves three pixels and leaves a dot, \
                 so that in one second it has gone one hundred and eighty pixels.",
            );
            ui.add(egui::Slider::new(&mut self.value, 0.0..=100.0).text("speed"));
            let wave: Vec<_> =
                (0..600).map(|i| [f64::from(i), (f64::from(i) / 40.0).sin()]).collect();
            Plot::new("plot").show(ui, |plot| plot.line(Line::new("wave", wave)));
        });
    }
}
