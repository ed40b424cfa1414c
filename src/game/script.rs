//! Runs effects and dialogue, one cue at a time. It knows nothing of ticks, so a search can run it too.

use super::data::{Choice, Data, Speech};
use super::vocabulary::{Destination, Effect, fill_in};
use super::{ENDED, Name, Progress, Stop};
use std::collections::VecDeque;

/// Dialogues that lead to one another in a circle, with no choice between, are cut off after this many.
const MOST_SPEECHES_IN_A_ROW: u32 = 100;

/// A line of dialogue, which waits for the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub speaker: Option<Name>,
    /// The look whose portrait stands beside it.
    pub portrait: Option<Name>,
    pub text: String,
    pub choices: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Voice {
    pub speaker: Option<Name>,
    pub portrait: Option<Name>,
}

/// What a script asks of whoever runs it. Changes of progress it makes by itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Line(Line),
    Note(String),
    Gained(Name, i32),
    Look(Name),
    Sound(Name),
    Wait(u32),
    Go(Destination),
    Ride(Destination),
    Rest(Stop),
    Save,
    End,
}

#[derive(Clone, Debug, Default)]
pub struct Script {
    steps: VecDeque<Step>,
    voice: Voice,
    question: Option<Question>,
    speeches_in_a_row: u32,
}

/// The choices on offer, as indices into a dialogue.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    dialogue: Name,
    speech: usize,
    choices: Vec<usize>,
}

#[derive(Clone, Debug)]
enum Step {
    Do(Effect),
    SpeakAs(Voice),
    Ask(Name, usize),
    Rest(Stop),
    Save,
}

impl Script {
    pub fn push(&mut self, effect: Effect) {
        self.steps.push_back(Step::Do(effect));
    }

    pub fn extend(&mut self, effects: &[Effect]) {
        self.steps.extend(effects.iter().cloned().map(Step::Do));
    }

    pub fn speak_as(&mut self, voice: Voice) {
        self.steps.push_back(Step::SpeakAs(voice));
    }

    /// Makes a lamp the place to return to.
    pub fn rest_at(&mut self, stop: Stop) {
        self.steps.push_back(Step::Rest(stop));
    }

    /// Asks for an autosave when the script is over.
    pub fn save(&mut self) {
        self.steps.push_back(Step::Save);
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// Runs up to the next cue. After a line with choices, `choose` comes first.
    pub fn next_cue(&mut self, data: &Data, progress: &mut Progress) -> Option<Cue> {
        while let Some(step) = self.steps.pop_front() {
            let cue = match step {
                Step::Do(effect) => self.perform(effect, data, progress),
                Step::SpeakAs(voice) => {
                    self.voice = voice;
                    None
                }
                Step::Ask(dialogue, speech) => self.ask(dialogue, speech, data, progress),
                Step::Rest(stop) => {
                    progress.stops.insert(stop.clone());
                    Some(Cue::Rest(stop))
                }
                Step::Save => Some(Cue::Save),
            };
            if cue.is_some() {
                return cue;
            }
        }
        self.voice = Voice::default();
        self.speeches_in_a_row = 0;
        None
    }

    /// Answers the question, if `index` is one of its choices.
    pub fn choose(&mut self, index: usize, data: &Data, progress: &mut Progress) -> bool {
        let Some(question) = self.question.take_if(|question| index < question.choices.len()) else { return false };
        let Choice { once, say, effects, next, .. } =
            &data.dialogue[&question.dialogue][question.speech].choices[question.choices[index]];
        once.iter().for_each(|flag| progress.set(flag, 1));
        self.speeches_in_a_row = 0;
        self.run_first(lines(say).chain(effects.0.iter().cloned().map(Step::Do)).chain(talk(next)));
        true
    }

    fn perform(&mut self, effect: Effect, data: &Data, progress: &mut Progress) -> Option<Cue> {
        match effect {
            Effect::Set(name, count) => progress.set(&name, count),
            Effect::Toggle(name) => progress.toggle(&name),
            Effect::Add(name, amount) => progress.add(&name, amount),
            Effect::Take(item, amount) => progress.set(&item, progress.count(&item).saturating_sub(amount).max(0)),
            Effect::Talk(dialogue) => self.start_speech(dialogue, data, progress),
            Effect::If(condition, effect) => self.run_first(condition.holds(progress).then_some(Step::Do(*effect))),
            Effect::Give(item, amount) => {
                progress.add(&item, amount);
                return Some(Cue::Gained(item, amount));
            }
            Effect::End => {
                progress.set(&ENDED.into(), 1);
                return Some(Cue::End);
            }
            Effect::Say(text) => return Some(self.line(&text, Vec::new(), progress)),
            Effect::Note(text) => return Some(Cue::Note(fill_in(&text, progress))),
            Effect::Look(object) => return Some(Cue::Look(object)),
            Effect::Sound(sound) => return Some(Cue::Sound(sound)),
            Effect::Wait(ticks) => return Some(Cue::Wait(ticks)),
            Effect::Go(destination) => return Some(Cue::Go(destination)),
            Effect::Ride(destination) => return Some(Cue::Ride(destination)),
        }
        None
    }

    fn start_speech(&mut self, dialogue: Name, data: &Data, progress: &mut Progress) {
        let Some(speeches) = data.dialogue.get(&dialogue) else {
            let complaint = format!("There is no dialogue \"{dialogue}\".");
            return self.run_first([Step::Do(Effect::Note(complaint.into()))]);
        };
        self.speeches_in_a_row += 1;
        let fitting = speeches.iter().enumerate().find(|(_, speech)| speech.fits(progress));
        let Some((index, speech)) = fitting.filter(|_| self.speeches_in_a_row <= MOST_SPEECHES_IN_A_ROW) else {
            return;
        };
        speech.once.iter().for_each(|flag| progress.set(flag, 1));
        let asks = !speech.choices.is_empty();
        let before_question = &speech.say[..speech.say.len().saturating_sub(asks.into())];
        let mut steps = vec![Step::SpeakAs(self.voice_of(speech))];
        steps.extend(lines(before_question).chain(speech.effects.0.iter().cloned().map(Step::Do)));
        steps.extend(asks.then_some(Step::Ask(dialogue, index)));
        // The voice goes back first, so that the next speech is not put in the mouth of one who cut in.
        steps.push(Step::SpeakAs(self.voice.clone()));
        self.run_first(steps.into_iter().chain(talk(&speech.next)));
    }

    fn voice_of(&self, speech: &Speech) -> Voice {
        let portrait = speech.portrait.as_deref().map(Name::from);
        match speech.speaker.as_deref() {
            Some(speaker) => Voice { speaker: (!speaker.is_empty()).then(|| speaker.into()), portrait },
            None => Voice { portrait: portrait.or_else(|| self.voice.portrait.clone()), ..self.voice.clone() },
        }
    }

    fn ask(&mut self, dialogue: Name, index: usize, data: &Data, progress: &Progress) -> Option<Cue> {
        let speech = &data.dialogue[&dialogue][index];
        let fitting = speech.choices.iter().enumerate().filter(|(_, choice)| choice.fits(progress));
        let (choices, texts): (Vec<_>, Vec<_>) =
            fitting.map(|(n, choice)| (n, fill_in(&choice.text, progress))).unzip();
        self.question = (!choices.is_empty()).then_some(Question { dialogue, speech: index, choices });
        let text = speech.say.last().map(String::as_str).or(self.question.as_ref().map(|_| ""))?;
        Some(self.line(text, texts, progress))
    }

    fn line(&self, text: &str, choices: Vec<String>, progress: &Progress) -> Cue {
        let Voice { speaker, portrait } = self.voice.clone();
        Cue::Line(Line { speaker, portrait, text: fill_in(text, progress), choices })
    }

    fn run_first(&mut self, steps: impl IntoIterator<Item = Step, IntoIter: DoubleEndedIterator>) {
        steps.into_iter().rev().for_each(|step| self.steps.push_front(step));
    }
}

fn lines(texts: &[String]) -> impl DoubleEndedIterator<Item = Step> {
    texts.iter().map(|text| Step::Do(Effect::Say(text.as_str().into())))
}

fn talk(dialogue: &Option<String>) -> Option<Step> {
    dialogue.as_deref().map(|dialogue| Step::Do(Effect::Talk(dialogue.into())))
}
