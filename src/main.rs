//! The `pegwright` command.

fn main() -> std::process::ExitCode {
    pegwright::cli::main()
}
