// A double click opens no console. The program joins the one that it was started from, if any.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    lanternwake::run()
}
