//! Rebuilds the crate when the Python library or a starter changes, which `include_dir!` cannot ask for.

fn main() {
    println!("cargo::rerun-if-changed=assets/python");
    println!("cargo::rerun-if-changed=assets/starters");
}
