//! The `cubingo` binary.

fn main() -> std::process::ExitCode {
    cubingo::__main()
}
