//! Tests that drive the executable.
