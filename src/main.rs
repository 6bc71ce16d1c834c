fn main() -> std::process::ExitCode {
    ugoki::run(std::env::args_os().skip(1))
}
