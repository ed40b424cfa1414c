//! The memory that the process holds.

/// By default glibc keeps freed image buffers, and a heap for each decoding thread: 25 MB on a small map.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn return_large_blocks() {
    // SAFETY: both only set a number, and no other thread is running yet.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 17);
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_large_blocks() {}

pub fn resident_memory_mb() -> Option<u64> {
    status_mb("VmRSS:")
}

pub fn peak_memory_mb() -> Option<u64> {
    status_mb("VmHWM:")
}

/// Only Linux tells.
fn status_mb(field: &str) -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix(field))?.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? / 1024)
}
