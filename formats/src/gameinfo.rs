//! gameinfo
