//! Measures Ugoki against baselines, and prints Markdown tables. `docs/performance.md` has the
//! method.
//!
//! `cargo bench -- frame step circles` runs one part, for some lessons.

mod bare;
mod class;
mod code;
mod frame;
mod game;
mod maps;
mod programs;
mod student;
mod timing;
mod window;
mod xray;

// The machine is not public, so its source is compiled into this program too.
#[expect(dead_code, unused_imports, reason = "the benchmarks use only part of these modules")]
#[path = "../../src"]
mod private {
    pub mod base;
    pub mod python;
    pub mod studio;
    #[cfg(test)]
    pub mod testing;
}
#[cfg(test)]
use private::testing;
use private::{base, python, studio};

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    if let [window::CHILD, subject] = words[..] {
        return window::open(subject);
    }
    let lessons = words.get(1..).unwrap_or_default();
    let parts: [(&str, &dyn Fn()); 11] = [
        // These two parts go first, as they read this process's own memory.
        ("maps", &maps::measure),
        ("seek", &programs::measure_seeks),
        ("games", &programs::measure_frames),
        ("xray", &xray::measure),
        ("replay", &programs::measure_replays),
        ("language", &programs::measure_language),
        ("frame", &|| frame::measure(lessons)),
        ("code", &code::measure),
        ("class", &class::measure),
        ("start", &window::measure_start),
        ("memory", &window::measure_memory),
    ];
    for (name, measure) in parts {
        if words.first().is_none_or(|wanted| *wanted == name) {
            measure();
        }
    }
}

/// Starts a table with these columns.
fn heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// This process's resident memory. It is NaN except on Linux.
fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?.trim_end_matches("kB").trim().parse::<f64>().ok()
    });
    kilobytes.unwrap_or(f64::NAN) * 1.024e-3
}
