//! The `plylab` binary.

fn main() -> std::process::ExitCode {
    plylab::cli::run()
}
