fn main() -> std::process::ExitCode {
    lanternwake::run()
}
