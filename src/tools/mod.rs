//! The tools behind the subcommands.

pub mod bench;
pub mod check;
pub mod replay;
pub mod starter;
