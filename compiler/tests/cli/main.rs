//! The `src2mcc` command, run as users run it.

mod campaign;
mod harness;
mod watcher;

mod animation;
mod audio;
mod bad_input;
mod content;
mod corpus;
mod cubemaps;
mod decor;
mod demo;
mod effects;
mod exclusions;
mod explaining;
mod light;
mod manual;
mod materials;
mod messages;
mod movers;
mod pictures;
mod prop_collision;
mod prop_light;
mod props;
mod random_edits;
mod real_models;
mod rebuild;
mod report;
mod sky;
mod sounds;
mod store;
mod story;
mod surface_properties;
mod variants;
mod volumes;
mod watch;
