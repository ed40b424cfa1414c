//! What the page's scripts supply. A function that gives bytes returns their number, or -1, and `bytes` collects them.

use serde::de::DeserializeOwned;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn hand_over(to: *mut u8);

    pub safe fn program_arguments() -> isize;
    pub safe fn browser_languages() -> isize;
    pub safe fn print_line(text: *const u8, length: usize, is_error: bool);
    pub safe fn show_failure(text: *const u8, length: usize);
    pub safe fn milliseconds() -> f64;
    pub safe fn rest_for(milliseconds: f64);
    pub safe fn set_full_screen(is_wanted: bool);
    pub safe fn set_playing(is_playing: bool);

    pub safe fn site_files() -> isize;
    pub safe fn send_for_file(index: usize) -> bool;
    pub safe fn read_file(index: usize) -> isize;

    pub safe fn stored_names() -> isize;
    pub safe fn read_stored(name: *const u8, length: usize) -> isize;
    /// In milliseconds since 1970, or -1.
    pub safe fn time_stored(name: *const u8, length: usize) -> f64;
    /// With a time of -1, it is now. Gives 0, or 1 if storage is full, or 2 if it is refused.
    pub safe fn store(name: *const u8, length: usize, text: *const u8, text_length: usize, time: f64) -> u32;
    pub safe fn remove_stored(name: *const u8, length: usize);
    pub safe fn take_lock(name: *const u8, length: usize);
    pub safe fn holds_lock(name: *const u8, length: usize) -> bool;

    pub safe fn set_volumes(music: f32, effects: f32);
    /// With an index of -1, the loop falls silent.
    pub safe fn play_loop(is_music: bool, index: isize);
    pub safe fn play_effect(index: usize, gain: f32, pan: f32, pitch: f32);

    /// A bit for each button of the standard layout that is down, or has been since the last call.
    pub safe fn pad_buttons() -> u32;
    pub safe fn pad_axis(axis: usize) -> f32;
    pub safe fn pad_count() -> usize;
}

pub fn bytes(length: isize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; usize::try_from(length).ok()?];
    // SAFETY: the page writes exactly as many bytes as it has just announced.
    unsafe { hand_over(bytes.as_mut_ptr()) };
    Some(bytes)
}

pub fn json<T: DeserializeOwned>(length: isize) -> T {
    serde_json::from_slice(&bytes(length).unwrap_or_default()).expect("the page is of the same version")
}
