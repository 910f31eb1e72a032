//! bsp/mod
