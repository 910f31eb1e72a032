//! vmt
