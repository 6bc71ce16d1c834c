//! Rebuilds the crate when the Python library, a starter or a lesson changes, which `include_dir!` cannot ask for.

fn main() {
    println!("cargo::rerun-if-changed=assets/python");
    println!("cargo::rerun-if-changed=assets/starters");
    println!("cargo::rerun-if-changed=lessons");
}
