//! The `src2mcc` command, run as users run it.

mod campaign;
mod harness;

mod bad_input;
mod corpus;
mod demo;
mod messages;
mod pictures;
mod rebuild;
mod variants;
