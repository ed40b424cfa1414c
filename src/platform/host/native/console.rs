//! The terminal, and whether anybody reads it.

use std::io::stderr;

/// The Windows executable opens no console of its own, so it joins the one that it was started from, if any.
#[cfg(windows)]
pub fn attach_console() {
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    };
    // SAFETY: the handles are the process's own, and nothing has used them yet.
    unsafe {
        let given = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| (stream, GetStdHandle(stream)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Joining may have taken the place of a pipe or a file.
        for (stream, handle) in given.into_iter().filter(|(_, handle)| !handle.is_null()) {
            SetStdHandle(stream, handle);
        }
    }
}

#[cfg(unix)]
pub fn attach_console() {}

#[cfg(windows)]
pub fn is_console_read() -> bool {
    use std::os::windows::io::AsRawHandle;
    !stderr().as_raw_handle().is_null()
}

/// A desktop sends what its programs print to the system's log, to a file or nowhere.
#[cfg(unix)]
pub fn is_console_read() -> bool {
    use std::io::IsTerminal;
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;
    let metadata = stderr().as_fd().try_clone_to_owned().and_then(|copy| std::fs::File::from(copy).metadata());
    stderr().is_terminal() || metadata.is_ok_and(|metadata| metadata.file_type().is_fifo())
}
