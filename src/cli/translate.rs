//! `lanternwake translate`: a world's text, for translators.

use crate::files::Location;
use crate::language::{Languages, PoFile, Tally, is_language_code, merge};
use crate::platform::host::disk::AtomicFile;
use crate::terminal::printable;
use crate::world::World;
use anyhow::Context;
use std::io::Write;
use std::path::PathBuf;

/// Gather a world's text into gettext files in its `languages` folder, keeping all that has been translated
#[derive(clap::Args)]
pub struct TranslateArguments {
    /// The world's folder
    world: PathBuf,
    /// Languages to add, such as fr or pt_BR. Those that it has are always brought up to date
    #[arg(value_name = "LANGUAGE", value_parser = parse_code)]
    languages: Vec<String>,
}

fn parse_code(text: &str) -> Result<String, &'static str> {
    is_language_code(text).then(|| text.replace('-', "_")).ok_or("write a language's code, such as fr or pt_BR")
}

pub fn run(TranslateArguments { world: place, languages: mut codes }: TranslateArguments) -> anyhow::Result<()> {
    let world = World::inspect(&Location::Disk(place.clone()))?;
    // The text of an object with a fault is not read, and its translation would be set aside.
    world.faults().into_iter().next().map_or(Ok(()), Err)?;
    anyhow::ensure!(!world.is_lone() && world.folder.zip().is_none(), "{}: not a world's folder", place.display());
    let languages = world.languages();
    codes.extend(languages.files().into_iter().map(|(code, _)| code));
    codes.extend((!Languages::has_interface(&languages.own)).then(|| languages.own.clone()));
    codes.sort();
    codes.dedup_by_key(|code| languages.file_for(code));
    anyhow::ensure!(!codes.is_empty(), "name a language to translate it into, such as fr");

    let (own, interface) = (world.entries(), Languages::interface_template()?.entries);
    let read = |file: &Location| if file.is_file() { PoFile::read(file) } else { Ok(PoFile::default()) };
    let files: Vec<_> = codes.iter().map(|code| read(&languages.file_for(code))).collect::<Result<_, _>>()?;
    for (code, mut po) in codes.iter().zip(files) {
        // A world may also reword the interface in a language that has one.
        let is_reworded = |source: &str| {
            po.entries.iter().any(|it| it.source == source && !it.is_obsolete)
                && own.iter().all(|it| it.source != source)
        };
        let of_interface = interface.iter().filter(|it| !Languages::has_interface(code) || is_reworded(&it.source));
        let sources: Vec<_> = own.iter().filter(|_| *code != languages.own).chain(of_interface).cloned().collect();
        let Tally { translated, fuzzy, total } = merge(&mut po, code, sources);
        let file = languages.file_for(code);
        let write = || {
            std::fs::create_dir_all(file.folder().path())?;
            let mut output = AtomicFile::open(file.path())?;
            output.write_all(po.to_string().as_bytes()).and_then(|()| output.commit())
        };
        write().with_context(|| format!("cannot write {file}"))?;
        let to_review = if fuzzy > 0 { format!(", and {fuzzy} to review") } else { String::new() };
        writeln!(std::io::stdout(), "{}: {translated} of {total} translated{to_review}", printable(&file))?;
    }
    Ok(())
}
