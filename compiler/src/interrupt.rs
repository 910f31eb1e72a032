//! Ctrl-C. The first lets a round clean up after itself; the second does not wait.

/// What a shell reports for a process that Ctrl-C has ended.
pub(crate) const STATUS: i32 = 130;

pub(crate) fn on_interrupt(notify: impl Fn() + Send + 'static) {
    let mut is_second = false;
    // If this fails, Ctrl-C still ends the process, and outputs are atomic either way.
    let _ = ctrlc::set_handler(move || {
        if std::mem::replace(&mut is_second, true) {
            std::process::exit(STATUS);
        }
        notify();
    });
}
