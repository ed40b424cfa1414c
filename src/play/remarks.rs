//! Who is speaking: in a conversation, and in bubbles that do not stop play.

use super::acting::Actor;
use super::{Event, Game};
use crate::geometry::WorldPoint;
use crate::world::vocabulary::fill_in;
use crate::world::{Name, TICKS_PER_SECOND};

/// In cells: how near the player passes to be remarked to, and how near a speaker stands to be framed with them.
const EARSHOT: f64 = 4.5;
const CONVERSATION: f64 = 6.0;
/// Two who talk to each other are overheard from this far.
const OVERHEARD: f64 = 7.5;
/// In ticks: between one character's remarks, and between anyone's.
const OWN_PAUSE: u64 = 24 * TICKS_PER_SECOND as u64;
const SHARED_PAUSE: u64 = 5 * TICKS_PER_SECOND as u64;
/// And after the last of them, before the first comes round again. Each round makes it longer.
const ROUND_PAUSE: u64 = 90 * TICKS_PER_SECOND as u64;
/// A bubble stays this many ticks, and this many more for each letter.
const READING: [u64; 2] = [100, 4];

#[derive(Clone, Debug)]
pub struct Bubble {
    pub figure: u32,
    pub text: Name,
    since: u64,
}

/// An answer to a remark, which is yet to be made.
#[derive(Clone, Copy, Debug)]
pub struct Reply {
    speaker: usize,
    remark: usize,
    due: u64,
}

impl Bubble {
    /// A sign or two, and not words.
    pub fn is_a_feeling(&self) -> bool {
        self.text.chars().count() <= 3 && !self.text.contains(|it: char| it.is_alphabetic() && it != 'z' && it != 'Z')
    }

    fn ticks(&self) -> u64 {
        READING[0] + READING[1] * self.text.chars().count() as u64
    }
}

impl Game {
    /// Each with the seconds to its beginning or to its end, whichever is nearer.
    pub fn bubbles(&self) -> impl DoubleEndedIterator<Item = (&Bubble, f32)> {
        self.visit.bubbles.iter().map(|bubble| {
            let age = self.ticks - bubble.since;
            (bubble, age.min(bubble.ticks().saturating_sub(age)) as f32 / TICKS_PER_SECOND as f32)
        })
    }

    pub(super) fn remark(&mut self, actor: Actor, text: Name) {
        let figure = Self::figure_of(actor);
        self.visit.bubbles.retain(|bubble| bubble.figure != figure);
        self.events.push(Event::Remark(text.clone()));
        self.visit.bubbles.push(Bubble { figure, text, since: self.ticks });
    }

    pub(super) fn make_remarks(&mut self) {
        let now = self.ticks;
        self.visit.bubbles.retain(|bubble| now < bubble.since + bubble.ticks());
        let reply = self.visit.reply.take_if(|reply| now >= reply.due);
        if self.playback.is_running() {
            return;
        }
        if let Some(Reply { speaker, remark, .. }) = reply {
            self.visit.quiet_until = self.say_remark(speaker, remark).max(self.visit.quiet_until);
        }
        if now < self.visit.quiet_until || self.visit.reply.is_some() {
            return;
        }
        let Some(index) = self.visit.lively.iter().copied().find(|index| self.has_a_remark(*index)) else { return };
        let (made, partner) = (self.visit.things[index].remarked.0, self.partner_of(index));
        let ends = self.say_remark(index, made);
        // The reply comes while the remark can still be read.
        self.visit.reply = partner.map(|speaker| Reply { speaker, remark: made, due: (now + ends) / 2 });
        let count = self.visit.level.entities[index].behaviour.persona().map_or(1, |it| it.remarks.len());
        let pause = match ((made + 1) / count) as u64 {
            rounds if (made + 1).is_multiple_of(count) => ROUND_PAUSE * rounds * rounds,
            _ => OWN_PAUSE * u64::from(partner.is_none()),
        };
        self.visit.things[index].remarked = (made + 1, now + pause);
        self.visit.quiet_until = now + SHARED_PAUSE;
    }

    fn has_a_remark(&self, index: usize) -> bool {
        let (thing, persona) = (&self.visit.things[index], self.visit.level.entities[index].behaviour.persona());
        let distance = thing.body.position.distance_to(self.walker.position);
        distance < OVERHEARD
            && persona.is_some_and(|it| !it.remarks.is_empty() && it.answers.is_none())
            && thing.state.is_some()
            && thing.part.errand.is_none()
            && self.ticks >= thing.remarked.1
            && self.in_reach != Some(index as u32)
            && (distance < EARSHOT || self.partner_of(index).is_some())
    }

    fn partner_of(&self, index: usize) -> Option<usize> {
        let entities = &self.visit.level.entities;
        let answers = |other: &usize| {
            let persona = entities[*other].behaviour.persona().filter(|it| !it.remarks.is_empty());
            persona.and_then(|it| it.answers.as_ref()).is_some_and(|name| entities[index].is_called(name))
                && *other != index
                && self.visit.things[*other].state.is_some()
        };
        self.visit.lively.iter().copied().find(answers)
    }

    /// Gives the tick at which its bubble will go.
    fn say_remark(&mut self, index: usize, number: usize) -> u64 {
        let persona = self.visit.level.entities[index].behaviour.persona();
        let text = persona.map(|it| Name::from(fill_in(&it.remarks[number % it.remarks.len()], &self.progress)));
        text.into_iter().for_each(|text| self.remark(Actor::Character(index), text));
        self.ticks + self.visit.bubbles.last().map_or(0, Bubble::ticks)
    }

    /// The character near the player whose label the line is spoken under.
    pub(super) fn find_speaker(&self, label: &str) -> Option<usize> {
        let distance = |index: &usize| self.visit.things[*index].body.position.distance_to(self.walker.position);
        let is_one = |index: &usize| {
            let entity = &self.visit.level.entities[*index];
            entity.is_character() && *entity.label == *label && self.visit.things[*index].is_on_stage()
        };
        let named = self.visit.lively.iter().copied().filter(is_one);
        named.min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|index| distance(index) < CONVERSATION)
    }

    /// Where the other side of the conversation stands.
    pub fn speaker_position(&self) -> Option<WorldPoint> {
        self.playback.speaker.map(|index| self.visit.things[index].body.position)
    }

    /// The pitch of the blips of the line, if a person speaks it.
    pub fn voice(&self) -> Option<f32> {
        let line = self.line().filter(|line| line.portrait.is_some())?;
        let speaker = self.playback.speaker.map(|index| &self.visit.level.entities[index]);
        let chosen =
            speaker.filter(|it| Some(&it.label) == line.speaker.as_ref()).and_then(|it| it.behaviour.persona()?.voice);
        let sum: u32 = line.speaker.iter().flat_map(|name| name.bytes()).map(u32::from).sum();
        Some(chosen.unwrap_or(0.75 + f64::from(sum % 13) * 0.05) as f32)
    }
}
