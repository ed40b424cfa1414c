//! The tools behind the subcommands.

pub mod bench;
pub mod check;
pub mod contact_sheet;
pub mod export;
pub mod replay;
pub mod starter;
