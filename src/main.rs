//! The `diepath` command.

fn main() -> std::process::ExitCode {
    diepath::cli::main()
}
