//! The smallest useful eframe page: egui's own fonts, a small Japanese one, a label and a slider.
//! `benches/start.mjs` times it beside Ugoki.

#![cfg(target_arch = "wasm32")]

use egui::{FontData, FontDefinitions, FontFamily};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    fn ready();
}

/// The page, which holds only its slider's value.
struct Bare(f64);

impl eframe::App for Bare {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        egui::CentralPanel::default().show(ui, |ui| {
            ui.label("A game is a loop. ゲームは、くり返しでできています。");
            ui.add(egui::Slider::new(&mut self.0, 0.0..=100.0).text("speed"));
        });
        ready();
    }
}

fn fonts() -> FontDefinitions {
    let files: [(&str, &'static [u8]); 5] = [
        ("Ubuntu", epaint_default_fonts::UBUNTU_LIGHT),
        ("Hack", epaint_default_fonts::HACK_REGULAR),
        ("Emoji", epaint_default_fonts::NOTO_EMOJI_REGULAR),
        ("Icons", epaint_default_fonts::EMOJI_ICON),
        ("Japanese", include_bytes!("../assets/fonts/BIZUDPGothic-Bold.ttf")),
    ];
    let mut fonts = FontDefinitions::empty();
    fonts.font_data =
        files.map(|(name, bytes)| (name.into(), FontData::from_static(bytes).into())).into();
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, files.map(|(name, _)| name.into()).into());
    }
    fonts
}

/// Starts the page on `canvas`.
#[wasm_bindgen]
pub async fn start(canvas: web_sys::HtmlCanvasElement) -> Result<(), JsValue> {
    let create: eframe::AppCreator = Box::new(|creation| {
        creation.egui_ctx.set_fonts(fonts());
        Ok(Box::new(Bare(0.0)))
    });
    eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), create).await
}
