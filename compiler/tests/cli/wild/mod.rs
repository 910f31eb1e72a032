//! Inputs as they are found outside tests: saved by any editor, typed by hand, made by any tool.

mod encodings;
mod hints;
mod layouts;
mod sample;
mod spellings;
