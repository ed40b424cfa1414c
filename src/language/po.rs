//! gettext's PO files. The crates for them drop obsolete entries or long comments, and those are a translator's work.

use super::plural::PluralRule;
use crate::files::{FileError, Location};
use std::fmt;

const ESCAPES: [(char, char); 5] = [('\\', '\\'), ('"', '"'), ('\n', 'n'), ('\t', 't'), ('\r', 'r')];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub line: u32,
    /// Whole lines, each with its `#`.
    pub comments: Vec<String>,
    pub flags: Vec<String>,
    pub context: String,
    pub source: String,
    pub plural: Option<String>,
    pub forms: Vec<String>,
    pub is_obsolete: bool,
}

#[derive(Default)]
pub struct PoFile {
    /// The entry with no source.
    pub header: Entry,
    pub rule: Option<PluralRule>,
    pub entries: Vec<Entry>,
    /// The comments after the last entry.
    closing_comments: Vec<String>,
}

impl Entry {
    pub fn is_fuzzy(&self) -> bool {
        self.flags.iter().any(|flag| flag == "fuzzy")
    }

    pub fn is_translated(&self) -> bool {
        !self.is_obsolete && !self.is_fuzzy() && !self.forms.is_empty() && self.forms.iter().all(|it| !it.is_empty())
    }

    /// The string that a keyword begins, if it may come next.
    fn field(&mut self, keyword: &str, has_source: bool) -> Option<&mut String> {
        let is_next_form =
            || keyword == format!("msgstr[{}]", self.forms.len()) || keyword == "msgstr" && self.forms.is_empty();
        match keyword {
            "msgctxt" if !has_source => Some(&mut self.context),
            "msgid" if !has_source => Some(&mut self.source),
            "msgid_plural" if has_source && self.forms.is_empty() => Some(self.plural.insert(String::new())),
            _ if has_source && is_next_form() => Some(self.forms.push_mut(String::new())),
            _ => None,
        }
    }
}

impl PoFile {
    pub fn read(file: &Location) -> Result<Self, FileError> {
        Self::parse(file, &file.read_text()?)
    }

    pub fn parse(file: &Location, text: &str) -> Result<Self, FileError> {
        let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).peekable();
        let (mut whole, mut entry, mut has_source) = (Self::default(), Entry::default(), false);
        while let Some((number, line)) = lines.next() {
            let (keyword, first) = live(line).split_at(live(line).find('"').unwrap_or_default());
            let is_comment = live(line).starts_with(['#', '|']) || live(line).is_empty();
            if !entry.forms.is_empty() && (is_comment || !keyword.starts_with("msgstr")) {
                whole.add(file, std::mem::take(&mut entry))?;
                has_source = false;
            }
            if let Some(flags) = line.strip_prefix("#,") {
                entry.flags.extend(flags.split(',').map(|flag| flag.trim().to_owned()));
            } else if is_comment {
                entry.comments.push(line.to_owned());
            } else {
                (entry.is_obsolete, entry.line) =
                    (line.starts_with("#~"), if has_source { entry.line } else { number });
                let expected = if has_source { "expected msgstr \"…\"" } else { "expected msgid \"…\"" };
                let field = entry.field(keyword.trim(), has_source).ok_or_else(|| file.error_at(number, expected))?;
                let more = std::iter::from_fn(|| lines.next_if(|(_, line)| live(line).starts_with('"')));
                for (number, quoted) in [(number, first)].into_iter().chain(more) {
                    *field += &unquoted(live(quoted)).map_err(|cause| file.error_at(number, cause))?;
                }
                has_source |= keyword.trim() == "msgid";
            }
        }
        match entry.forms[..] {
            [] if has_source => Err(file.error_at(entry.line, "this msgid has no msgstr")),
            [] => Ok(Self { closing_comments: entry.comments, ..whole }),
            _ => whole.add(file, entry).map(|()| whole),
        }
    }

    fn add(&mut self, file: &Location, entry: Entry) -> Result<(), FileError> {
        if !entry.source.is_empty() || !entry.context.is_empty() {
            self.entries.push(entry);
            return Ok(());
        }
        let rule = entry.forms[0].lines().find_map(|line| line.strip_prefix("Plural-Forms:"));
        // A template has the word INTEGER where its translator is to put a number.
        let rule = rule.filter(|rule| !rule.contains("INTEGER")).map(str::parse);
        self.rule = rule.transpose().map_err(|cause: String| file.error_at(entry.line, cause))?;
        self.header = entry;
        Ok(())
    }
}

/// Without the mark of an obsolete entry.
fn live(line: &str) -> &str {
    line.strip_prefix("#~").map_or(line, str::trim_start)
}

fn unquoted(quoted: &str) -> Result<String, &'static str> {
    let (mut letters, mut text) = (quoted.chars().skip(1), String::new());
    loop {
        match letters.next().ok_or("a text has no closing quotation mark")? {
            '"' if letters.next().is_none() => return Ok(text),
            '"' => return Err("write a quotation mark inside a text as \\\""),
            '\\' => {
                let code = letters.next();
                let escape = ESCAPES.iter().find(|(_, known)| Some(*known) == code);
                text.push(escape.ok_or("write a backslash inside a text as \\\\")?.0);
            }
            letter => text.push(letter),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (previous, others): (Vec<_>, Vec<_>) =
            self.comments.iter().partition(|it| it.starts_with("#|") || it.starts_with("#~|"));
        let flags = (!self.flags.is_empty()).then(|| format!("#, {}", self.flags.join(", ")));
        others.into_iter().chain(&flags).chain(previous).try_for_each(|line| writeln!(out, "{line}"))?;
        let mark = if self.is_obsolete { "#~ " } else { "" };
        let mut field = |keyword: &str, text: &str| {
            let escaped = |line: &str| {
                ESCAPES.iter().fold(line.to_owned(), |it, (raw, code)| it.replace(*raw, &format!("\\{code}")))
            };
            let lines: Vec<_> = text.split_inclusive('\n').map(escaped).collect();
            let first = if lines.len() == 1 { &*lines[0] } else { "" };
            writeln!(out, "{mark}{keyword} \"{first}\"")?;
            lines.iter().filter(|_| lines.len() > 1).try_for_each(|line| writeln!(out, "{mark}\"{line}\""))
        };
        if !self.context.is_empty() {
            field("msgctxt", &self.context)?;
        }
        field("msgid", &self.source)?;
        let Some(plural) = &self.plural else { return field("msgstr", self.forms.first().map_or("", |it| it)) };
        field("msgid_plural", plural)?;
        self.forms.iter().enumerate().try_for_each(|(index, form)| field(&format!("msgstr[{index}]"), form))
    }
}

impl fmt::Display for PoFile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.header)?;
        self.entries.iter().try_for_each(|entry| write!(out, "\n{entry}"))?;
        if !self.closing_comments.is_empty() {
            writeln!(out, "\n{}", self.closing_comments.join("\n"))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = r#"# By a translator.
msgid ""
msgstr ""
"Language: fr\n"
"Plural-Forms: nplurals=2; plural=n>1;\n"

# Her own note.
#: cove.tmx
#, fuzzy, no-wrap
#| msgid "Light it"
msgctxt "verb"
msgid "Light"
msgstr "Allumer \"ça\" \\"

msgid "One"
msgid_plural "Many"
msgstr[0] ""
"Un\n"
"seul"
msgstr[1] "Des"

#~ msgid "Gone"
#~ msgstr "Parti"

# To do: ask about "Gone".
"#;

    fn parse(text: &str) -> Result<PoFile, FileError> {
        PoFile::parse(&Location::built_in("fr.po"), text)
    }

    #[test]
    fn a_file_is_written_back_whole_whatever_its_line_ends() {
        for text in [SAMPLE.to_owned(), SAMPLE.replace('\n', "\r\n"), SAMPLE.replace("\n\n", "\n")] {
            assert_eq!(parse(&text).unwrap().to_string(), SAMPLE);
        }
        let translated: Vec<_> = parse(SAMPLE).unwrap().entries.iter().map(Entry::is_translated).collect();
        assert_eq!(translated, [false, true, false]);
    }

    #[test]
    fn a_fault_names_its_line_and_no_damage_panics() {
        let fault = |text| parse(text).err().unwrap().to_string();
        assert_eq!(fault("msgid \"a\"\nmsgstr \"b"), "fr.po:2: a text has no closing quotation mark");
        assert_eq!(fault("msgid \"a\"\n\nmsgid \"b\""), "fr.po:3: expected msgstr \"…\"");
        assert_eq!(fault("hello"), "fr.po:1: expected msgid \"…\"");
        let damaged =
            SAMPLE.char_indices().map(|(at, letter)| [&SAMPLE[..at], &SAMPLE[at + letter.len_utf8()..]].concat());
        assert!(damaged.filter(|text| parse(text).is_err()).count() > 50);
    }
}
