//! Signs, and anything else that has something to say.

use super::prelude::*;
use crate::world::effect_runner::Voice;

pub const TEXT: Property = Property::text("text", "What it says. An empty line starts a new page.");
pub const DIALOGUE: Property = Property::text("dialogue", "The dialogue that follows the text.");
pub const EFFECTS: Property = Property::effects("Run after the words, each time.");

pub static CLASS: Class = Class {
    name: "sign",
    about: "Says something when used. With `look = none` it makes any scenery something to examine.",
    look: "sign",
    half_size: 0.25,
    traits: &[Trait::ClickedByCell, Trait::PartOfScenery, Trait::Visited],
    own_properties: &[TEXT, DIALOGUE, Property::option("solid", "It blocks the way."), NEEDS, REFUSAL, EFFECTS],
    build: |fields| Ok(Box::new(Sign { words: Speaking::read(fields), solid: fields.is("solid")? })),
    ..Class::PLAIN
};

pub struct Speaking {
    pub pages: Vec<Effect>,
    pub dialogue: Option<Name>,
}

impl Speaking {
    pub fn read(fields: &mut Fields) -> Self {
        let text = fields.text("text").unwrap_or_default().replace("\r\n", "\n");
        let pages = text.split("\n\n").map(str::trim).filter(|page| !page.is_empty());
        let dialogue = fields.text("dialogue");
        fields.mentions.extend(dialogue.clone().map(crate::world::Mention::Dialogue));
        Self { pages: pages.map(|page| Effect::Say(page.into())).collect(), dialogue }
    }

    pub fn is_empty(&self) -> bool {
        self.pages.is_empty() && self.dialogue.is_none()
    }

    pub fn speak(&self, entity: &Entity, portrait: Option<Name>, action: &mut Action) {
        action.script.speak_as(Voice { speaker: Some(entity.label.clone()), portrait });
        action.script.extend(&self.pages);
        action.script.extend(self.dialogue.clone().map(Effect::Talk).as_slice());
        action.run_effects(entity);
    }
}

struct Sign {
    words: Speaking,
    solid: bool,
}

impl Behaviour for Sign {
    fn pose(&self, sign: &Entity, now: &Situation) -> Option<Pose> {
        Some(Pose::new("idle").solid_if(self.solid).offering(How::Use, verb("Read"), now.lack(sign)))
    }

    fn words(&self) -> &[Effect] {
        &self.words.pages
    }

    fn act(&self, sign: &Entity, action: &mut Action) {
        self.words.speak(sign, None, action);
    }
}
