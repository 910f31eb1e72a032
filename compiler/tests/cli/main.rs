//! The `src2mcc` command, run as users run it.

mod harness;

mod demo;
