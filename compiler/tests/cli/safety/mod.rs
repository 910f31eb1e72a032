//! A build reads only its providers, and changes only files of its own.

mod leftovers;
#[cfg(unix)]
mod links;
mod names;
mod overlaps;
