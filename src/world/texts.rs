//! All that a world says to its player, for translators and for `check`.

use super::data::title_from_id;
use super::vocabulary::{Effect, Gesture, Staging, parse_name, split_face};
use super::{Entity, Mention, World};
use crate::language::{Entry, SourceText, VERB};

struct Gathering {
    texts: Vec<SourceText>,
    origin: String,
    note: String,
}

impl Gathering {
    fn add_as(&mut self, context: &'static str, text: &str) {
        let (origin, note) = (self.origin.clone(), self.note.clone());
        self.texts.extend((!text.trim().is_empty()).then(|| SourceText {
            context,
            text: text.to_owned(),
            origin,
            note,
        }));
    }

    fn add(&mut self, texts: impl IntoIterator<Item = impl AsRef<str>>) {
        texts.into_iter().for_each(|text| self.add_as("", text.as_ref()));
    }

    fn add_lines(&mut self, lines: &[String]) {
        self.add(lines.iter().map(|line| split_face(line).1));
    }

    fn add_effects<'a>(&mut self, effects: impl IntoIterator<Item = &'a Effect>) {
        for mut effect in effects {
            while let Effect::If(_, inner) = effect {
                effect = inner;
            }
            match effect {
                Effect::Say(text) => self.add([split_face(text).1]),
                Effect::Note(text) => self.add([text]),
                Effect::Stage(Staging { gesture: Gesture::Remark(text), .. }) if text.contains(char::is_alphabetic) => {
                    self.add([text])
                }
                _ => {}
            }
        }
    }

    fn add_entity(&mut self, entity: &Entity) {
        self.note = format!("{} {}", entity.class.name, entity.name).trim_end().to_owned();
        self.add(Some(&entity.label).filter(|label| ***label != *title_from_id(entity.class.name)));
        entity.verb.iter().for_each(|verb| self.add_as(VERB, verb));
        let usual = entity.class.property("refusal").map(|property| property.default);
        self.add(entity.refusal.iter().filter(|refusal| Some(&***refusal) != usual));
        self.add(entity.behaviour.persona().into_iter().flat_map(|persona| &persona.remarks));
        self.add(entity.behaviour.toy().into_iter().flat_map(|toy| toy.texts()));
        self.add_effects(entity.behaviour.words().iter().chain(&entity.effects.0));
    }
}

impl World {
    /// In the order of reading, as far as there is one. A text that is used twice comes twice.
    pub fn texts(&self) -> Vec<SourceText> {
        let (data, mut all) = (&self.data, Gathering { texts: Vec::new(), origin: String::new(), note: String::new() });
        let begin = |all: &mut Gathering, what: String| {
            all.origin = data.file_of(&what).map(|file| file.name().into_owned()).unwrap_or_default();
            all.note = what.replace('"', "");
        };
        let title = std::slice::from_ref(&data.title);
        for (key, texts) in
            [("title", title), ("opening", &data.opening), ("ending", &data.ending), ("credits", &data.credits)]
        {
            begin(&mut all, format!("\"{key}\""));
            all.add(texts);
        }
        for (id, area) in &data.areas {
            begin(&mut all, format!("area \"{id}\""));
            all.add([&area.name]);
        }
        for (id, texts) in data
            .items
            .iter()
            .map(|(id, it)| (id, [&it.name, &it.about]))
            .chain(data.pages.iter().map(|(id, it)| (id, [&it.title, &it.text])))
        {
            begin(&mut all, format!("item or page \"{id}\""));
            all.add(texts);
        }
        begin(&mut all, "goal".to_owned());
        data.goals.iter().for_each(|goal| all.add([&goal.text].into_iter().chain(&goal.hints)));
        for (id, quest) in &data.quests {
            begin(&mut all, format!("quest \"{id}\""));
            all.add([&quest.title]);
            quest.steps.iter().for_each(|step| all.add([&step.text].into_iter().chain(&step.hints)));
            all.add([&quest.ending]);
        }
        for (id, speeches) in &data.dialogue {
            begin(&mut all, format!("dialogue \"{id}\""));
            for speech in speeches {
                all.add(&speech.speaker);
                all.add_lines(&speech.say);
                all.add_effects(&speech.effects.0);
                for choice in &speech.choices {
                    all.add([&choice.text]);
                    all.add_lines(&choice.say);
                    all.add_effects(&choice.effects.0);
                }
            }
        }
        let levels = self.levels();
        for level in levels.iter().chain(self.played_levels().iter().filter(|level| !level.members.is_empty())) {
            (all.origin, all.note) = (level.map.file.name().into_owned(), "the name of a place".to_owned());
            all.add([&level.title]);
            level.entities.iter().filter(|_| level.members.is_empty()).for_each(|entity| all.add_entity(entity));
        }
        begin(&mut all, "an item that no file describes".to_owned());
        let on_maps = levels.iter().flat_map(|level| &level.entities).flat_map(|entity| entity.mentions.iter());
        all.add(on_maps.chain(data.mentions.iter().map(|(.., mention)| mention)).filter_map(|mention| match mention {
            Mention::Item(id) if !data.items.contains_key(id) && !data.pages.contains_key(id) => {
                Some(title_from_id(id))
            }
            _ => None,
        }));
        all.texts
    }

    /// As entries of a PO file.
    pub fn entries(&self) -> Vec<Entry> {
        self.texts().iter().map(|text| text.entry(|name| parse_name(name).is_ok())).collect()
    }
}
