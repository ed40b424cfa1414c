//! What all subcommands share: help, version, and how an error reaches its user.

use crate::common::lanternwake;
use std::process::Command;

fn game(arguments: &[&str]) -> Command {
    let mut game = lanternwake();
    game.args(arguments);
    game
}

fn printed(arguments: &[&str]) -> String {
    let output = game(arguments).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{arguments:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The names and descriptions under a heading of a short help.
fn entries<'a>(help: &'a str, heading: &str) -> Vec<(&'a str, &'a str)> {
    let lines = help.lines().skip_while(|line| *line != heading).skip(1).take_while(|line| !line.is_empty());
    lines.map(|line| line.trim().split_once("  ").map_or((line, ""), |(name, about)| (name, about.trim()))).collect()
}

#[test]
fn every_subcommand_has_the_version_and_a_help_of_its_own_that_the_manual_covers() {
    let (version, overview) = (format!("lanternwake {}\n", env!("CARGO_PKG_VERSION")), printed(&["-h"]));
    assert_eq!(printed(&["--version"]), version);
    let manual = include_str!("../../docs/command-line.md");
    let mut subcommands = entries(&overview, "Commands:");
    subcommands.retain(|(name, _)| *name != "help");
    assert_eq!(subcommands.len(), 11);
    for (name, about) in subcommands {
        assert_eq!(printed(&[name, "--version"]), version);
        let help = printed(&[name, "--help"]);
        let usage = format!("Usage: lanternwake{} {name}", std::env::consts::EXE_SUFFIX);
        assert!(!about.is_empty() && help.starts_with(about) && help.contains(&usage), "{help}");
        assert_eq!(printed(&["help", name]), help);
        assert!(manual.contains(&format!("| `lanternwake {name}")), "the manual lacks {name}");

        let short = printed(&[name, "-h"]);
        for (entry, about) in entries(&short, "Arguments:").into_iter().chain(entries(&short, "Options:")) {
            assert!(about.starts_with(char::is_uppercase), "{name} does not explain {entry}");
            let flag = entry.split(' ').find(|word| word.starts_with("--"));
            assert!(flag.is_none_or(|flag| manual.contains(flag)), "the manual lacks {entry} of {name}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_error_that_nobody_would_read_is_put_in_a_message_box() {
    use std::os::unix::fs::symlink;
    use std::process::Stdio;

    // The stand-in for the box is `echo`, run from a folder that holds nothing else.
    let folder = tempfile::tempdir().unwrap();
    symlink("/bin/echo", folder.path().join("zenity")).unwrap();
    let shown = |arguments: &[&str], errors: Stdio| {
        let output = game(arguments).env("PATH", folder.path()).stderr(errors).output().unwrap();
        assert!(!output.status.success());
        String::from_utf8(output.stdout).unwrap()
    };
    assert!(shown(&["<a>.tmx"], Stdio::null()).contains("<a>.tmx: no such file"));
    assert!(shown(&["play", "a.tmx", "b.tmx"], Stdio::null()).contains("unexpected argument 'b.tmx'"));
    assert_eq!(shown(&["a.tmx"], Stdio::piped()), "");
    assert_eq!(shown(&["check", "a.tmx"], Stdio::null()), "");
}

#[test]
fn a_reader_that_has_gone_is_no_crash() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(game(&["nowhere.tmx"]).stderr(writer).status().unwrap().code(), Some(1));
}
