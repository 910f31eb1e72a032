//! keyvalues
