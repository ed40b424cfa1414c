//! Fuzzes the parser that `FUZZ_PARSER` names, which writes in `FUZZ_FOLDER`. One binary for all links only once.

#![no_main]

use lanternwake::fuzzing::{PARSERS, Parser};
use std::env::var;
use std::path::PathBuf;
use std::sync::LazyLock;

static CHOSEN: LazyLock<(Parser, PathBuf)> = LazyLock::new(|| {
    let [name, folder] = ["FUZZ_PARSER", "FUZZ_FOLDER"].map(|it| var(it).unwrap_or_else(|_| panic!("{it} is not set")));
    let (_, parser) = PARSERS.into_iter().find(|(own, _)| *own == name).expect("FUZZ_PARSER names no parser");
    (parser, folder.into())
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (parse, folder) = &*CHOSEN;
    parse(bytes, folder);
});
