//! A message box, for a player who has no terminal. It needs neither the game's window nor OpenGL.

const TITLE: &str = "Lanternwake";

#[cfg(windows)]
pub fn alert(message: &str) {
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MB_TOPMOST, MessageBoxW};
    let [title, message] = [TITLE, message].map(|text| text.encode_utf16().chain([0]).collect::<Vec<u16>>());
    // On the window's thread the box would pass events to a game that has stopped, and close at its request to quit.
    let shown = std::thread::spawn(move || {
        let style = MB_ICONERROR | MB_SETFOREGROUND | MB_TOPMOST;
        // SAFETY: both texts end in a zero, and outlive the call.
        unsafe { MessageBoxW(std::ptr::null_mut(), message.as_ptr(), title.as_ptr(), style) }
    });
    let _ = shown.join();
}

/// Starts the first program that the system has for the purpose, and leaves it open when the game ends.
#[cfg(unix)]
pub fn alert(message: &str) {
    use std::process::Command;
    let markup = quick_xml::escape::partial_escape(message).replace('\\', "\\\\");
    let script = "on run given\ndisplay alert (item 1 of given) message (item 2 of given) as critical\nend run";
    let programs: [&[&str]; 5] = [
        &["osascript", "-e", script, TITLE, message],
        &["zenity", "--error", "--no-markup", "--title", TITLE, "--text", message],
        &["kdialog", "--title", TITLE, "--error", message],
        &["notify-send", "--urgency=critical", TITLE, &markup],
        &["xmessage", "-center", "-title", TITLE, message],
    ];
    programs.iter().find_map(|words| Command::new(words[0]).args(&words[1..]).spawn().ok());
}
