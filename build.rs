//! Rebuilds the crate when the Python library changes, which `include_dir!` cannot ask for.

fn main() {
    println!("cargo::rerun-if-changed=assets/python");
}
