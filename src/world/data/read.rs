//! Merges TOML files into a world's data.

use super::{Area, Data, Follower, Goal, Hour, Item, Migration, Page, Quest, Speech, TitleScene, Tune};
use super::{ExtraMove, Fonts, Hero, Interface, View};
use crate::files::{FileError, Location};
use crate::language::is_language_code;
use crate::world::vocabulary::{parse_name, suggestion};
use crate::world::{CLASSES, Class, Mention, Name};
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::{Spanned, Value};

type TomlTable<T> = BTreeMap<Spanned<String>, T>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct TomlDocument {
    id: Option<Spanned<String>>,
    title: Option<Spanned<String>>,
    version: Option<Spanned<String>>,
    language: Option<Spanned<String>>,
    hero: Option<Spanned<Hero>>,
    view: Option<Spanned<View>>,
    fonts: Option<Spanned<Fonts>>,
    interface: Option<Spanned<Interface>>,
    start: Option<Spanned<String>>,
    lantern: Option<Spanned<bool>>,
    moves: Option<Spanned<Vec<ExtraMove>>>,
    opening: Option<Spanned<Vec<String>>>,
    ending: Option<Spanned<Vec<String>>>,
    credits: Option<Spanned<Vec<String>>>,
    defaults: TomlTable<TomlTable<Value>>,
    hours: Vec<Spanned<Hour>>,
    tunes: Vec<Spanned<Tune>>,
    followers: TomlTable<Follower>,
    title_scene: Option<Spanned<TitleScene>>,
    areas: TomlTable<Area>,
    items: TomlTable<Item>,
    pages: TomlTable<Page>,
    goals: Vec<Spanned<Goal>>,
    quests: TomlTable<Quest>,
    dialogue: TomlTable<Vec<Spanned<Speech>>>,
    migrations: Vec<Spanned<Migration>>,
}

struct TomlFile<'a> {
    file: &'a Location,
    /// The offset of each line break.
    line_ends: Vec<usize>,
}

impl TomlFile<'_> {
    fn line(&self, offset: usize) -> u32 {
        self.line_ends.partition_point(|end| *end < offset) as u32 + 1
    }

    fn error<T>(&self, at: &Spanned<T>, cause: String) -> FileError {
        self.file.error_at(self.line(at.span().start), cause)
    }
}

impl Data {
    pub fn add(&mut self, file: &Location, text: &str) -> Result<(), FileError> {
        let source = &TomlFile { file, line_ends: memchr::memchr_iter(b'\n', text.as_bytes()).collect() };
        let mut document: TomlDocument = toml::from_str(text).map_err(|error| FileError {
            line: error.span().map(|span| source.line(span.start)),
            ..file.error(error.message())
        })?;
        self.add_settings(source, &mut document)?;
        self.add_defaults(source, document.defaults)?;
        // Their order matters, so they are all in one file.
        document.hours.first().map(|first| self.claim(source, "\"hours\"".to_owned(), first)).transpose()?;
        for hour in document.hours {
            self.record(source, &hour, |list| hour.get_ref().when.mention(list));
            self.hours.push(hour.into_inner());
        }
        document.tunes.first().map(|first| self.claim(source, "\"tunes\"".to_owned(), first)).transpose()?;
        for tune in document.tunes {
            self.record(source, &tune, |list| {
                tune.get_ref().when.mention(list);
                list.push(Mention::Tune(tune.get_ref().name.as_str().into()));
            });
            self.tunes.push(tune.into_inner());
        }
        for (id, follower) in document.followers {
            self.claim(source, format!("follower \"{id}\""), &id)?;
            self.record(source, &id, |list| follower.when.mention(list));
            self.followers.insert(id.into_inner().into(), follower);
        }
        for (id, area) in document.areas {
            self.claim(source, format!("area \"{id}\""), &id)?;
            self.areas.insert(id.into_inner().into(), area);
        }
        for (id, item) in document.items {
            let name = self.claim_count(source, &id)?;
            self.record(source, &id, |list| list.extend(item.sound.as_deref().map(|it| Mention::Sound(it.into()))));
            self.record(source, &id, |list| {
                list.extend(item.changes.values().map(|look| Mention::Look(look.as_str().into())))
            });
            self.items.insert(name, item);
        }
        for (id, page) in document.pages {
            let name = self.claim_count(source, &id)?;
            self.pages.insert(name, page);
        }
        for goal in document.goals {
            self.record(source, &goal, |list| goal.get_ref().mention(list));
            self.goals.push(goal.into_inner());
        }
        self.goals.sort_by_key(|goal| goal.order);
        for (id, quest) in document.quests {
            self.claim(source, format!("quest \"{id}\""), &id)?;
            self.record(source, &id, |list| quest.mention(list));
            self.quests.insert(id.into_inner().into(), quest);
        }
        for (id, speeches) in document.dialogue {
            self.claim(source, format!("dialogue \"{id}\""), &id)?;
            speeches.iter().for_each(|speech| self.record(source, speech, |list| speech.get_ref().mention(list)));
            self.dialogue.insert(id.into_inner().into(), speeches.into_iter().map(Spanned::into_inner).collect());
        }
        for migration in document.migrations {
            self.migrations.push((file.clone(), source.line(migration.span().start), migration.into_inner()));
        }
        Ok(())
    }

    /// Whether a file says again anything that has been read, as a copy of another would.
    pub fn is_repeated_in(&self, file: &Location, text: &str) -> bool {
        let mut other = Self::default();
        // A fault may lie in the part that was copied, so whatever comes before it must do.
        let _ = other.add(file, text);
        other.origins.keys().any(|what| self.origins.contains_key(what))
            || other.goals.iter().any(|goal| self.goals.iter().any(|own| own.text == goal.text))
    }

    fn add_settings(&mut self, source: &TomlFile, document: &mut TomlDocument) -> Result<(), FileError> {
        self.setting(source, "id", &mut document.id, |data, id| data.id = id)?;
        self.setting(source, "title", &mut document.title, |data, title| data.title = title)?;
        self.setting(source, "version", &mut document.version, |data, version| data.version = version)?;
        if let Some(code) = document.language.as_ref().filter(|code| !is_language_code(code.get_ref())) {
            return Err(source.error(code, "expected a language's code, such as \"fr\" or \"pt_BR\"".to_owned()));
        }
        self.setting(source, "language", &mut document.language, |data, code| data.language = Some(code))?;
        if let Some(hero) = &document.hero {
            self.record(source, hero, |list| list.extend(hero.get_ref().looks.clone().map(Mention::Look)));
        }
        self.setting(source, "hero", &mut document.hero, |data, hero| data.hero = hero)?;
        self.setting(source, "view", &mut document.view, |data, view| data.view = view)?;
        self.setting(source, "fonts", &mut document.fonts, |data, fonts| data.fonts = fonts)?;
        self.setting(source, "interface", &mut document.interface, |data, interface| data.interface = interface)?;
        self.setting(source, "start", &mut document.start, |data, start| data.start = Some(start))?;
        self.setting(source, "lantern", &mut document.lantern, |data, held| data.starts_without_lantern = !held)?;
        self.setting(source, "moves", &mut document.moves, |data, moves| data.moves = moves)?;
        if let Some(scene) = &document.title_scene {
            self.record(source, scene, |list| list.push(Mention::Target(scene.get_ref().place.clone())));
        }
        self.setting(source, "title_scene", &mut document.title_scene, |data, scene| data.title_scene = Some(scene))?;
        self.setting(source, "opening", &mut document.opening, |data, text| data.opening = text)?;
        self.setting(source, "ending", &mut document.ending, |data, text| data.ending = text)?;
        self.setting(source, "credits", &mut document.credits, |data, text| data.credits = text)
    }

    fn setting<T>(
        &mut self,
        source: &TomlFile,
        key: &str,
        value: &mut Option<Spanned<T>>,
        store: fn(&mut Self, T),
    ) -> Result<(), FileError> {
        if let Some(value) = value.take() {
            self.claim(source, format!("\"{key}\""), &value)?;
            store(self, value.into_inner());
        }
        Ok(())
    }

    fn add_defaults(&mut self, source: &TomlFile, defaults: TomlTable<TomlTable<Value>>) -> Result<(), FileError> {
        for (class_name, values) in defaults {
            let class = Class::named(class_name.get_ref()).ok_or_else(|| {
                let hint = suggestion(class_name.get_ref(), CLASSES.iter().map(|class| class.name));
                source.error(&class_name, format!("there is no class \"{class_name}\"{hint}"))
            })?;
            for (property, value) in values {
                if class.property(property.get_ref()).is_none() {
                    let hint = suggestion(property.get_ref(), class.properties().map(|known| known.name));
                    return Err(source.error(&property, format!("{class_name} has no property \"{property}\"{hint}")));
                }
                self.claim(source, format!("the default {property} of {class_name}"), &property)?;
                let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
                self.defaults.insert((class.name.to_owned(), property.into_inner()), text);
            }
        }
        Ok(())
    }

    fn claim<T>(&mut self, source: &TomlFile, what: String, at: &Spanned<T>) -> Result<(), FileError> {
        match self.origins.insert(what.clone(), source.file.clone()) {
            Some(first) => Err(source.error(at, format!("{what} is already defined in {first}"))),
            None => Ok(()),
        }
    }

    /// Items and pages are counted under their ids, so they share one set of names.
    fn claim_count(&mut self, source: &TomlFile, id: &Spanned<String>) -> Result<Name, FileError> {
        self.claim(source, format!("item or page \"{id}\""), id)?;
        parse_name(id.get_ref()).map_err(|cause| source.error(id, cause))
    }

    fn record<T>(&mut self, source: &TomlFile, at: &Spanned<T>, collect: impl FnOnce(&mut Vec<Mention>)) {
        let (mut mentions, line) = (Vec::new(), Some(source.line(at.span().start)));
        collect(&mut mentions);
        self.mentions.extend(mentions.into_iter().map(|mention| (source.file.clone(), line, mention)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(files: &[&str]) -> String {
        let mut data = Data::default();
        let mut named = (1..).zip(files).map(|(n, text)| (Location::Disk(format!("{n}.toml").into()), text));
        named.try_for_each(|(file, text)| data.add(&file, text)).unwrap_err().to_string()
    }

    #[test]
    fn a_fault_names_its_file_and_line() {
        let effect = fault(&["[[dialogue.a]]\nsay = []\ndo = \"sett x\""]);
        assert_eq!(effect, "1.toml:3: \"sett\" is not an effect; did you mean \"set\"?");
        assert!(fault(&["[items.a]\nname = \"A\"\nnmae = 1"]).starts_with("1.toml:3: unknown field `nmae`"));
        let property = fault(&["\n[defaults.ice]\nneed = \"x\""]);
        assert_eq!(property, "1.toml:3: ice has no property \"need\"; did you mean \"needs\"?");
    }

    #[test]
    fn an_id_is_defined_once() {
        let twice = fault(&["[items.a]\nname = \"A\"", "\n[pages.a]\ntitle = \"\"\ntext = \"\""]);
        assert_eq!(twice, "2.toml:2: item or page \"a\" is already defined in 1.toml");
    }
}
