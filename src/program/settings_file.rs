//! The settings on disk. People edit this file and several windows share it, so it is read and written a value at a time.

use crate::language::{text, tr};
use crate::platform::storage::{Storage, StorageError, StoredFile, Versioned};
use crate::ui::settings::Settings;
use crate::ui::widgets::{Toast, Toasts};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

const BINDINGS: &str = "bindings";

/// Whatever the file holds, good or bad.
#[derive(Default, Serialize, Deserialize)]
struct SettingValues(Map<String, Value>);

impl Versioned for SettingValues {
    const VERSION: u32 = 1;
}

pub struct SettingsFile {
    file: StoredFile<SettingValues>,
    /// As they were when last read or written.
    stored: Settings,
    /// As they were when a write was last tried, so that a failure is told once.
    tried: Settings,
}

impl SettingsFile {
    /// Fills `settings` with every good value. The player is told of the others.
    pub fn load(storage: &Storage, settings: &mut Settings, notices: &mut Toasts) -> Self {
        let file = storage.settings::<SettingValues>();
        match file.load() {
            Ok(None) => {}
            Ok(Some(loaded)) => {
                loaded.notice.into_iter().for_each(|notice| notices.push(Toast::alarm(tr("Settings"), notice)));
                let mut bad = Vec::new();
                *settings = good_values(loaded.value, &mut bad);
                if !bad.is_empty() {
                    let text = text!(
                        "settings.json has a wrong value for {names}. The rest was read.",
                        names = bad.join(", ")
                    );
                    notices.push(Toast::alarm(tr("Settings"), text));
                }
            }
            Err(error) => notices.push(Toast::alarm(tr("The settings were not read"), error)),
        }
        Self { file, stored: settings.clone(), tried: settings.clone() }
    }

    /// Writes the values that have changed, and leaves the rest as the file has them now. What cannot be written goes
    /// with the next change.
    pub fn store_changes(&mut self, settings: &Settings) -> Result<(), StorageError> {
        if *settings == self.tried {
            return Ok(());
        }
        self.tried.clone_from(settings);
        let (before, now) = (json!(self.stored), json!(settings));
        let SettingValues(mut values) = match self.file.load() {
            Ok(loaded) => loaded.map(|loaded| loaded.value).unwrap_or_default(),
            Err(StorageError::Damaged { .. }) => SettingValues::default(),
            Err(error) => return Err(error),
        };
        for (name, value) in now.as_object().into_iter().flatten() {
            if before[name] != *value || !values.contains_key(name) {
                values.insert(name.clone(), value.clone());
            }
        }
        self.file.save(&SettingValues(values))?;
        self.stored.clone_from(settings);
        Ok(())
    }
}

/// Adds the names of the values that make no sense to `bad`.
fn good_values(SettingValues(mut values): SettingValues, bad: &mut Vec<String>) -> Settings {
    let mut is_good = |name: &str, alone: Value| {
        let is_good = Settings::deserialize(alone).is_ok();
        bad.extend((!is_good).then(|| name.to_owned()));
        is_good
    };
    if let Some(Value::Object(bindings)) = values.get_mut(BINDINGS) {
        bindings.retain(|action, buttons| {
            let name = format!("{BINDINGS}.{action}");
            if let Value::Array(list) = buttons
                && !list.is_empty()
            {
                list.retain(|button| is_good(&name, json!({ BINDINGS: { action: [button] } })));
                // An action that has lost every button gets its usual ones.
                return !list.is_empty();
            }
            is_good(&name, json!({ BINDINGS: { action: buttons } }))
        });
    }
    values.retain(|name, value| is_good(name, json!({ name: value })));
    bad.dedup();
    Settings::deserialize(Value::Object(values)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::{Button, Key, Pad};
    use crate::ui::input::InputAction;
    use crate::ui::settings::{RunMode, TextSize};
    use std::path::Path;

    fn load(folder: &Path) -> (SettingsFile, Settings) {
        let (storage, mut settings) = (Storage::new(Some(folder.to_owned())).unwrap(), Settings::default());
        (SettingsFile::load(&storage, &mut settings, &mut Toasts::default()), settings)
    }

    #[test]
    fn the_first_format_is_still_read() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::copy("tests/saves/settings-1.json", folder.path().join("settings.json")).unwrap();
        let (_, settings) = load(folder.path());
        assert_eq!((settings.volumes(), settings.brightness(), settings.magnification()), ([0.35, 1.0], 1.2, 1.5));
        assert!(settings.reduced_motion && settings.calm && settings.fullscreen && settings.keys_follow_grid);
        assert_eq!((settings.minimap, settings.run, settings.wander_seed), (false, RunMode::Toggle, Some(42)));
        for button in [Button::Key(Key::Kp1), Button::Pad(Pad::LeftStick)] {
            assert_eq!(settings.bindings.action(button), Some(InputAction::ZoomIn));
        }
    }

    #[test]
    fn a_bad_value_costs_no_other_and_stays_in_the_file_to_be_mended() {
        let folder = tempfile::tempdir().unwrap();
        let data = json!({"music_volume": 35, "text_size": "huge", "brightness": -1, "note": "mine", "bindings": {
            "use": [{"key": "Nope"}, {"key": "F"}], "map": [{"key": "Nope"}], "fly": [], "run": 3}});
        let path = folder.path().join("settings.json");
        std::fs::write(&path, json!({"version": 1, "data": data}).to_string()).unwrap();
        let (mut file, mut settings) = load(folder.path());
        assert_eq!((settings.music_volume, settings.text_size, settings.brightness), (35, TextSize::Normal, 100));
        let actions = [Key::F, Key::M, Key::LeftShift].map(|key| settings.bindings.action(Button::Key(key)));
        assert_eq!(actions, [InputAction::Use, InputAction::Map, InputAction::Run].map(Some));

        settings.calm = true;
        file.store_changes(&settings).unwrap();
        assert_eq!(load(folder.path()).1, settings);
        let written: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        assert!(data.as_object().unwrap().iter().all(|(name, value)| written["data"][name] == *value));
    }

    #[test]
    fn a_change_that_could_not_be_written_goes_with_the_next() {
        let folder = tempfile::tempdir().unwrap();
        let ((mut file, mut settings), path) = (load(folder.path()), folder.path().join("settings.json"));
        settings.music_volume = 5;
        file.store_changes(&settings).unwrap();
        let good = std::fs::read(&path).unwrap();
        std::fs::write(&path, r#"{"version": 99}"#).unwrap();
        settings.calm = true;
        assert!(file.store_changes(&settings).is_err() && file.store_changes(&settings).is_ok());
        std::fs::write(&path, good).unwrap();
        settings.music_volume = 10;
        file.store_changes(&settings).unwrap();
        assert_eq!(load(folder.path()).1, settings);
    }

    #[test]
    fn two_windows_keep_each_others_changes() {
        let folder = tempfile::tempdir().unwrap();
        let [(mut first, usual), (mut second, _)] = [(); 2].map(|()| load(folder.path()));
        first.store_changes(&Settings { calm: true, ..usual.clone() }).unwrap();
        second.store_changes(&Settings { music_volume: 5, ..usual.clone() }).unwrap();
        assert_eq!(load(folder.path()).1, Settings { calm: true, music_volume: 5, ..usual });
    }
}
