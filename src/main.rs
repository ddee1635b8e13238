//! The `gridwave` program.

fn main() -> std::process::ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    spare_address_space();
    gridwave::run()
}

/// glibc sets 64 MB of addresses aside for each thread, and `ulimit -v` counts them though they are never used. Under
/// such a limit, the program begins again with one heap for all its threads. If it cannot, it goes on as it is.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn spare_address_space() {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Resource, getrlimit};

    if getrlimit(Resource::As).current.is_some()
        && std::env::var_os("MALLOC_ARENA_MAX").is_none()
        && let Ok(program) = std::env::current_exe()
    {
        let _ =
            std::process::Command::new(program).args(std::env::args_os().skip(1)).env("MALLOC_ARENA_MAX", "1").exec();
    }
}
