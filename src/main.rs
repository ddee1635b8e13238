//! The `gridwave` program.

fn main() -> std::process::ExitCode {
    gridwave::run()
}
