//! The `ugoki` program.

// A double click opens no console. `ugoki::run` finds the console of a command line by itself.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    ugoki::run(std::env::args_os().skip(1))
}
