//! Runs effects and dialogue, one request at a time.

use super::data::{Choice, Data, Speech};
use super::vocabulary::{Destination, Effect, Gesture, Moment, Staging, fill_in, split_face};
use super::{Counts, Flag, Name};
use crate::geometry::WorldPoint;
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// Dialogues that lead to one another in a circle, with no choice between, are cut off after this many repeats.
const MOST_REPEATS: u32 = 100;

/// A line of dialogue, which waits for the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub speaker: Option<Name>,
    /// The look whose portrait stands beside it.
    pub portrait: Option<Name>,
    /// Which of that portrait's faces, if not its usual one.
    pub face: Option<String>,
    pub text: String,
    pub choices: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Voice {
    pub speaker: Option<Name>,
    pub portrait: Option<Name>,
}

/// What the runner asks of the rules. Changes of counts it makes by itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Present(Presentation),
    Go(Destination),
    Ride(Destination),
    /// Running or not.
    Stroll(Destination, bool),
    Reset(Name),
    /// The lantern has been given, or else taken away.
    Lantern(bool),
    Handle(Handling),
}

/// Something for the player to see or hear, which changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Presentation {
    Line(Line),
    Note(String),
    Gained {
        item: Flag,
        count: i32,
        total: i32,
    },
    Look(Name),
    Moment(Moment),
    Stage(Staging),
    /// The player passes the time with the entity that has this index.
    Pastime(Pastime, usize),
    /// With the place that it comes from.
    Sound(Name, Option<Name>),
    /// In ticks.
    Wait(u32),
    /// The lamp with this stop's flag is the one to return to.
    Rest(Flag),
    Save,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pastime {
    /// This many levels up.
    Sit(f64),
    Pet,
    Skim,
    Toy,
}

/// What a class has the player do with the lantern, or with the entity that has this index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handling {
    SetLantern(WorldPoint),
    Push(usize),
    Lift(usize),
    Board(usize),
    Ride(usize),
    /// To the shore nearest to this place.
    CallBoat(WorldPoint),
    SetDown(WorldPoint),
}

impl Presentation {
    pub fn takes_time(&self) -> bool {
        matches!(self, Self::Line(_) | Self::Look(_) | Self::Wait(_) | Self::Stage(_) | Self::Moment(Moment::Wave(_)))
    }
}

#[derive(Clone, Debug, Default)]
pub struct EffectRunner {
    steps: VecDeque<Instruction>,
    voice: Voice,
    question: Option<Question>,
    /// The dialogues since the last choice, and how often one of them has come round again.
    spoken: FxHashSet<Name>,
    repeats: u32,
}

/// The choices on offer, as indices into a dialogue.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    dialogue: Name,
    speech: usize,
    choices: Vec<usize>,
}

impl Question {
    pub fn answers(&self) -> usize {
        self.choices.len()
    }
}

#[derive(Clone, Debug)]
enum Instruction {
    Do(Effect),
    SpeakAs(Voice),
    Ask(Name, usize),
    Pass(Request),
}

impl EffectRunner {
    pub fn push(&mut self, effect: Effect) {
        self.steps.push_back(Instruction::Do(effect));
    }

    pub fn push_first(&mut self, effect: Effect) {
        self.steps.push_front(Instruction::Do(effect));
    }

    pub fn extend(&mut self, effects: &[Effect]) {
        self.steps.extend(effects.iter().cloned().map(Instruction::Do));
    }

    pub fn speak_as(&mut self, voice: Voice) {
        self.steps.push_back(Instruction::SpeakAs(voice));
    }

    pub fn request(&mut self, request: Request) {
        self.steps.push_back(Instruction::Pass(request));
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub fn is_finished(&self) -> bool {
        self.steps.is_empty()
    }

    /// The effects that wait to be run.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.steps.iter().filter_map(|step| if let Instruction::Do(effect) = step { Some(effect) } else { None })
    }

    /// Runs up to the next request. After a line with choices, `choose` comes first.
    pub fn next(&mut self, data: &Data, counts: &mut Counts) -> Option<Request> {
        while let Some(step) = self.steps.pop_front() {
            let request = match step {
                Instruction::Do(effect) => self.perform(effect, data, counts),
                Instruction::SpeakAs(voice) => {
                    self.voice = voice;
                    None
                }
                Instruction::Ask(dialogue, speech) => self.ask(dialogue, speech, data, counts).map(Request::Present),
                Instruction::Pass(request) => Some(request),
            };
            if request.is_some() {
                return request;
            }
        }
        self.voice = Voice::default();
        self.forget_spoken();
        None
    }

    /// Answers the question, if `index` is one of its choices.
    pub fn choose(&mut self, index: usize, data: &Data, counts: &mut Counts) {
        let Some(question) = self.question.take_if(|question| index < question.choices.len()) else { return };
        let Choice { once, say, effects, next, .. } =
            &data.dialogue[&question.dialogue][question.speech].choices[question.choices[index]];
        once.iter().for_each(|flag| counts.set(*flag, 1));
        self.forget_spoken();
        self.run_first(lines(say).chain(effects.0.iter().cloned().map(Instruction::Do)).chain(talk(next)));
    }

    fn perform(&mut self, effect: Effect, data: &Data, counts: &mut Counts) -> Option<Request> {
        let presentation = match effect {
            Effect::Say(text) => self.line(&text, Vec::new(), counts),
            Effect::Note(text) => Presentation::Note(fill_in(&text, counts)),
            Effect::Look(object) => Presentation::Look(object),
            Effect::Moment(moment) => Presentation::Moment(moment),
            Effect::Sound(sound, place) => Presentation::Sound(sound, place),
            Effect::Stage(Staging { who, gesture: Gesture::Remark(text), waits }) => {
                Presentation::Stage(Staging { who, gesture: Gesture::Remark(fill_in(&text, counts).into()), waits })
            }
            Effect::Stage(staging) => Presentation::Stage(staging),
            Effect::Stroll(destination, runs) => return Some(Request::Stroll(destination, runs)),
            Effect::Wait(ticks) => Presentation::Wait(ticks),
            Effect::End => {
                counts.set(Flag::ENDED, 1);
                Presentation::End
            }
            Effect::Give(item, count) => {
                counts.add(item, count);
                self.run_first((item == Flag::LANTERN).then_some(Instruction::Pass(Request::Lantern(true))));
                Presentation::Gained { item, count, total: counts.peek(item) }
            }
            Effect::Go(destination) => return Some(Request::Go(destination)),
            Effect::Ride(destination) => return Some(Request::Ride(destination)),
            Effect::Reset(object) => return Some(Request::Reset(object)),
            silent => return self.perform_silently(silent, data, counts),
        };
        Some(Request::Present(presentation))
    }

    fn perform_silently(&mut self, effect: Effect, data: &Data, counts: &mut Counts) -> Option<Request> {
        let changed = effect.changed_flag();
        match effect {
            Effect::Set(flag, count) => counts.set(flag, count),
            Effect::Toggle(flag) => counts.toggle(flag),
            Effect::Add(flag, amount) => counts.add(flag, amount),
            Effect::Take(item, amount) => counts.take(item, amount),
            Effect::Talk(dialogue) => self.start_speech(dialogue, data, counts),
            Effect::If(condition, effect) => {
                self.run_first(condition.holds(counts).then_some(Instruction::Do(*effect)))
            }
            _ => {}
        }
        (changed == Some(Flag::LANTERN)).then(|| Request::Lantern(counts.carries_lantern()))
    }

    fn start_speech(&mut self, dialogue: Name, data: &Data, counts: &mut Counts) {
        let Some(speeches) = data.dialogue.get(&dialogue) else {
            let complaint = format!("There is no dialogue \"{dialogue}\".");
            return self.run_first([Instruction::Do(Effect::Note(complaint.into()))]);
        };
        self.repeats += u32::from(!self.spoken.insert(dialogue.clone()));
        let fitting = speeches.iter().enumerate().find(|(_, speech)| speech.fits(counts));
        let Some((index, speech)) = fitting.filter(|_| self.repeats < MOST_REPEATS) else {
            return;
        };
        speech.once.iter().for_each(|flag| counts.set(*flag, 1));
        let asks = !speech.choices.is_empty();
        let before_question = &speech.say[..speech.say.len().saturating_sub(asks.into())];
        let mut steps = vec![Instruction::SpeakAs(self.voice_of(speech))];
        steps.extend(lines(before_question).chain(speech.effects.0.iter().cloned().map(Instruction::Do)));
        steps.extend(asks.then_some(Instruction::Ask(dialogue, index)));
        // The voice goes back first, so that the next speech is not put in the mouth of one who cut in.
        steps.push(Instruction::SpeakAs(self.voice.clone()));
        self.run_first(steps.into_iter().chain(talk(&speech.next)));
    }

    fn forget_spoken(&mut self) {
        self.spoken.clear();
        self.repeats = 0;
    }

    fn voice_of(&self, speech: &Speech) -> Voice {
        let portrait = speech.portrait.as_deref().map(Name::from);
        match speech.speaker.as_deref() {
            Some(speaker) => Voice { speaker: (!speaker.is_empty()).then(|| speaker.into()), portrait },
            None => Voice { portrait: portrait.or_else(|| self.voice.portrait.clone()), ..self.voice.clone() },
        }
    }

    fn ask(&mut self, dialogue: Name, index: usize, data: &Data, counts: &Counts) -> Option<Presentation> {
        let speech = &data.dialogue[&dialogue][index];
        let fitting = speech.choices.iter().enumerate().filter(|(_, choice)| choice.fits(counts));
        let (choices, texts): (Vec<_>, Vec<_>) = fitting.map(|(n, choice)| (n, fill_in(&choice.text, counts))).unzip();
        self.question = (!choices.is_empty()).then_some(Question { dialogue, speech: index, choices });
        let text = speech.say.last().map(String::as_str).or(self.question.as_ref().map(|_| ""))?;
        Some(self.line(text, texts, counts))
    }

    fn line(&self, text: &str, choices: Vec<String>, counts: &Counts) -> Presentation {
        let Voice { speaker, portrait } = self.voice.clone();
        let (face, text) = split_face(text);
        let face = face.map(str::to_owned);
        Presentation::Line(Line { speaker, portrait, face, text: fill_in(text, counts), choices })
    }

    fn run_first(&mut self, steps: impl IntoIterator<Item = Instruction, IntoIter: DoubleEndedIterator>) {
        steps.into_iter().rev().for_each(|step| self.steps.push_front(step));
    }
}

fn lines(texts: &[String]) -> impl DoubleEndedIterator<Item = Instruction> {
    texts.iter().map(|text| Instruction::Do(Effect::Say(text.as_str().into())))
}

fn talk(dialogue: &Option<String>) -> Option<Instruction> {
    dialogue.as_deref().map(|dialogue| Instruction::Do(Effect::Talk(dialogue.into())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Location;

    #[test]
    fn a_long_scene_is_spoken_to_its_end_and_a_circle_is_cut_off() {
        let lines = |text: &str| {
            let (mut data, mut runner, mut counts) = (Data::default(), EffectRunner::default(), Counts::default());
            data.add(&Location::Disk("a.toml".into()), text).unwrap();
            runner.push(Effect::Talk("d0".into()));
            std::iter::from_fn(|| runner.next(&data, &mut counts)).count()
        };
        let speech = |own: usize, next: usize| format!("[[dialogue.d{own}]]\nsay = ['Hm.']\nnext = 'd{next}'\n");
        let scene: String = (0..250).map(|number| speech(number, number + 1)).collect();
        assert_eq!(lines(&(scene + "[[dialogue.d250]]")), 250);
        assert_eq!(lines(&speech(0, 0)), 100);
    }
}
