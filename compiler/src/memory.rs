//! The allocator.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Runs `wait` with all freed memory given back to the system, which the allocator would keep.
pub(crate) fn idling<T>(wait: impl FnOnce() -> T) -> T {
    allow_huge_pages(false);
    // SAFETY: it takes no pointer, and may be called on any thread at any time.
    #[expect(unsafe_code)]
    let collect = || unsafe { libmimalloc_sys::mi_collect(true) };
    rayon::broadcast(|_| collect());
    collect();
    let result = wait();
    allow_huge_pages(true);
    result
}

/// Huge pages speed a round up, but in idle time Linux would round each scrap of memory up to one.
#[cfg(target_os = "linux")]
fn allow_huge_pages(allowed: bool) {
    // A kernel that refuses has none.
    let _ = rustix::thread::disable_transparent_huge_pages(!allowed);
}

#[cfg(not(target_os = "linux"))]
fn allow_huge_pages(_: bool) {}
