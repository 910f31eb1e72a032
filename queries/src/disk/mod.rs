//! Changing files safely on every platform: whole or not at all, and with patience for Windows.

mod held;
mod partial;
mod spelling;

pub use self::held::{Patience, is_held};
pub(crate) use self::partial::is_partial_name;
pub use self::partial::{Partial, remove_abandoned};
pub use self::spelling::{real_path, without_verbatim_prefix};
