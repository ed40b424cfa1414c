//! What the program runs on: a desktop, or a page in a browser. Both halves have the same items.
//!
//! It lies below every other module, and imports none of them.

#[cfg_attr(target_family = "wasm", path = "web/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native/mod.rs")]
mod own;

pub use own::*;

use std::task::Poll;

/// In a `Job`: lets other work in, and goes on once the condition holds.
pub async fn pause_until(is_ready: impl Fn() -> bool) {
    let mut has_paused = false;
    let poll = |_: &mut std::task::Context| {
        if std::mem::replace(&mut has_paused, true) && is_ready() { Poll::Ready(()) } else { Poll::Pending }
    };
    std::future::poll_fn(poll).await;
}

/// A file that comes from the site that the page is on.
#[derive(serde::Deserialize)]
pub struct SiteFile {
    pub name: String,
    /// A picture's width and height, which are needed long before its pixels.
    pub size: Option<(u32, u32)>,
}
