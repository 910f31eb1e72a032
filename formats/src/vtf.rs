//! vtf
