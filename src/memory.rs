//! The memory that the process holds.

use std::ops::Range;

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

/// Hands back the gaps that freed pictures have left in the heap.
pub fn return_gaps() {
    // SAFETY: it moves nothing that is in use.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Lets go of the pages between two addresses, which are read from the executable again when they are next needed.
///
/// # Safety
/// Nothing but constants may lie there.
#[cfg(target_os = "linux")]
pub unsafe fn release_constants(addresses: Range<usize>) {
    // SAFETY: the pages lie wholly within the range, and have never been written to.
    unsafe {
        let page = libc::sysconf(libc::_SC_PAGESIZE) as usize;
        let start = addresses.start.next_multiple_of(page);
        libc::madvise(start as *mut _, addresses.end.saturating_sub(start) / page * page, libc::MADV_DONTNEED);
    }
}

#[cfg(not(target_os = "linux"))]
pub unsafe fn release_constants(_: Range<usize>) {}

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
