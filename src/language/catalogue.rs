//! One language's translations, ready to be looked up.

use super::plural::PluralRule;
use super::{PoFile, VERB};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::{LazyLock, Mutex, PoisonError};

#[derive(Default)]
pub struct Catalogue {
    /// By source, for plain texts and for verbs: the forms, and the rule of the file that they are from.
    texts: [FxHashMap<String, (Vec<&'static str>, PluralRule)>; 2],
    pub(super) rule: PluralRule,
    /// That of the language which the world is written in.
    pub(super) source_rule: PluralRule,
}

impl Catalogue {
    /// Its translations replace earlier ones.
    pub fn add(&mut self, file: &PoFile) {
        self.rule = file.rule.clone().unwrap_or_else(|| self.rule.clone());
        for entry in file.entries.iter().filter(|entry| entry.is_translated()) {
            let forms = entry.forms.iter().map(|form| kept_for_good(form)).collect();
            self.texts[usize::from(entry.context == VERB)].insert(entry.source.clone(), (forms, self.rule.clone()));
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.texts[0].is_empty()
    }

    pub fn translation(&self, context: &str, source: &str, count: u64) -> Option<&'static str> {
        let (forms, rule) = self.texts[usize::from(context == VERB)].get(source)?;
        forms.get(rule.form(count)).or(forms.last()).copied()
    }
}

/// So that a translation can stand wherever a literal can. Each is kept once, however often it is loaded.
fn kept_for_good(text: &str) -> &'static str {
    static KEPT: LazyLock<Mutex<FxHashSet<&str>>> = LazyLock::new(Mutex::default);
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let text = kept.get(text).copied().unwrap_or_else(|| text.to_owned().leak());
    kept.insert(text);
    text
}
