//! Builds small, valid Source files for tests, benchmarks and the demo.

mod corpus;

pub use corpus::corpus;
