//! bundle/mod
