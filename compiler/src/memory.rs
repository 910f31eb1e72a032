//! The allocator.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Gives freed memory back to the system, which the allocator would otherwise keep while we idle.
pub(crate) fn release() {
    // SAFETY: it takes no pointer, and may be called on any thread at any time.
    #[expect(unsafe_code)]
    let collect = || unsafe { libmimalloc_sys::mi_collect(true) };
    rayon::broadcast(|_| collect());
    collect();
}
