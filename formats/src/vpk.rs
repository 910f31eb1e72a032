//! vpk
