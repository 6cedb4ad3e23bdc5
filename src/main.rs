//! The `ortho-arcade` program. All of it lives in the library.

fn main() -> std::process::ExitCode {
    ortho_arcade::internals::main()
}
