//! Turns a panic on any thread into a log, a word to the player, and the end of the process.

use crate::platform::storage::Storage;
use crate::terminal::say;
use std::backtrace::{Backtrace, BacktraceStatus};
use std::env::consts::{ARCH, OS};
use std::fs::File;
use std::io::{self, Write};
use std::panic::PanicHookInfo;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::UNIX_EPOCH;

const NAME: &str = env!("CARGO_PKG_NAME");
const STATUS: i32 = 101;

/// Nothing is saved on the way out, since the game's state may be what went wrong.
pub fn report_panics(data_dir: Option<PathBuf>, alert: impl Fn(&str) + Send + Sync + 'static) {
    let own_folder = Storage::new(data_dir).ok().map(|storage| storage.folder().join("crashes"));
    let first_panic = Mutex::new(());
    std::panic::set_hook(Box::new(move |panic| {
        let _others_wait = first_panic.lock();
        let log = describe(panic);
        let written = own_folder.iter().chain([&std::env::temp_dir()]).find_map(|folder| write_log(folder, &log).ok());
        let whereabouts = match written {
            Some(file) => format!("A log of the crash is in {}", file.display()),
            None => format!("No log could be written. It would have said:\n\n{log}"),
        };
        let message = format!("Lanternwake has crashed. Your saved games are as they were.\n{whereabouts}");
        say(format_args!("error: {panic}\n{message}"));
        alert(&message);
        std::process::exit(STATUS);
    }));
}

fn describe(panic: &PanicHookInfo) -> String {
    let (version, arguments) = (env!("CARGO_PKG_VERSION"), Vec::from_iter(std::env::args_os().skip(1)));
    let (thread, backtrace) = (std::thread::current(), Backtrace::capture());
    let thread = thread.name().unwrap_or("unnamed");
    let log = format!("{NAME} {version} on {OS} {ARCH}\narguments: {arguments:?}\nthread {thread} {panic}\n");
    if backtrace.status() == BacktraceStatus::Captured { format!("{log}{backtrace}") } else { log }
}

fn write_log(folder: &Path, log: &str) -> io::Result<PathBuf> {
    let seconds = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let file = std::path::absolute(folder.join(format!("{NAME}-crash-{seconds}-{}.log", std::process::id())))?;
    std::fs::create_dir_all(folder)?;
    File::create_new(&file)?.write_all(log.as_bytes())?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::storage::Versioned;
    use std::process::Command;
    use tempfile::TempDir;

    const DATA_DIR: &str = "LANTERNWAKE_TEST_CRASH_FOLDER";

    #[derive(serde::Serialize, serde::Deserialize)]
    struct Count(u32);

    impl Versioned for Count {
        const VERSION: u32 = 1;
    }

    /// Saves without end, while another thread panics.
    fn crash(data_dir: PathBuf) -> ! {
        report_panics(Some(data_dir.clone()), |message| println!("{message}"));
        let file = Storage::new(Some(data_dir)).unwrap().settings();
        let _ = file.save(&Count(7));
        std::thread::spawn(|| panic!("the wick broke"));
        loop {
            let _ = file.save(&Count(7));
        }
    }

    /// The test runs itself as the process that crashes.
    #[test]
    fn a_panic_on_any_thread_leaves_a_log_that_the_player_is_told_of_and_whole_saves() {
        if let Some(folder) = std::env::var_os(DATA_DIR) {
            crash(folder.into());
        }
        let [data, temporary] = [(); 2].map(|()| TempDir::new().unwrap());
        let unwritable = data.path().join("settings.json/below a file");
        for (data_dir, log_folder) in
            [(data.path(), data.path().join("crashes")), (&unwritable, temporary.path().into())]
        {
            let mut test = Command::new(std::env::current_exe().unwrap());
            test.args(["a_panic_on_any_thread", "--nocapture"]).env(DATA_DIR, data_dir);
            let output = test.env("TMPDIR", temporary.path()).env("TMP", temporary.path()).output().unwrap();
            assert_eq!(output.status.code(), Some(101));

            let file = log_folder.read_dir().unwrap().next().unwrap().unwrap().path();
            for told in [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap()) {
                assert!(told.contains(&format!("A log of the crash is in {}", file.display())), "{told}");
            }
            let log = std::fs::read_to_string(file).unwrap();
            for fact in [env!("CARGO_PKG_VERSION"), "the wick broke", concat!(file!(), ":")] {
                assert!(log.contains(fact), "{log}");
            }
        }
        let saved = Storage::new(Some(data.path().into())).unwrap().settings::<Count>().load().unwrap().unwrap();
        assert_eq!((saved.value.0, saved.notice), (7, None));
    }
}
