//! Which buttons do what.

use crate::language::tr;
use crate::platform::{Button, Device, Key, Pad};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InputAction {
    Up,
    Down,
    Left,
    Right,
    Run,
    Use,
    Hop,
    Lantern,
    Journal,
    Map,
    Pause,
    ZoomIn,
    ZoomOut,
}

impl InputAction {
    pub const ALL: [Self; 13] = {
        use InputAction::*;
        [Up, Down, Left, Right, Run, Use, Hop, Lantern, Journal, Map, Pause, ZoomIn, ZoomOut]
    };

    /// In the order that spells WASD.
    pub const WALKING: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    pub fn title(self) -> &'static str {
        match self {
            Self::Up => tr("Walk up"),
            Self::Down => tr("Walk down"),
            Self::Left => tr("Walk left"),
            Self::Right => tr("Walk right"),
            Self::Run => tr("Run"),
            Self::Use => tr("Use"),
            Self::Hop => tr("Hop"),
            Self::Lantern => tr("Lantern"),
            Self::Journal => tr("Journal"),
            Self::Map => tr("Map"),
            Self::Pause => tr("Pause"),
            Self::ZoomIn => tr("Zoom in"),
            Self::ZoomOut => tr("Zoom out"),
        }
    }

    fn usual_buttons(self) -> Vec<Button> {
        let (keys, pad): (&[Key], &[Pad]) = match self {
            Self::Up => (&[Key::W, Key::Up], &[Pad::Up]),
            Self::Down => (&[Key::S, Key::Down], &[Pad::Down]),
            Self::Left => (&[Key::A, Key::Left], &[Pad::Left]),
            Self::Right => (&[Key::D, Key::Right], &[Pad::Right]),
            Self::Run => (&[Key::LeftShift, Key::RightShift], &[Pad::RightTrigger, Pad::LeftTrigger]),
            Self::Use => (&[Key::E, Key::Enter], &[Pad::South]),
            Self::Hop => (&[Key::Space], &[Pad::East]),
            Self::Lantern => (&[Key::Q], &[Pad::West]),
            Self::Journal => (&[Key::J], &[Pad::North]),
            Self::Map => (&[Key::M], &[Pad::Select]),
            Self::Pause => (&[Key::Escape], &[Pad::Start]),
            Self::ZoomIn => (&[Key::Equal, Key::KpAdd], &[Pad::RightShoulder]),
            Self::ZoomOut => (&[Key::Minus, Key::KpSubtract], &[Pad::LeftShoulder]),
        };
        keys.iter().copied().map(Button::Key).chain(pad.iter().copied().map(Button::Pad)).collect()
    }
}

/// For a player who has given its usual button to something else.
const SPARES_FOR_HOP: [&[Button]; 2] = [
    &[Button::Key(Key::F), Button::Key(Key::C), Button::Key(Key::X), Button::Key(Key::V)],
    &[Button::Pad(Pad::South), Button::Pad(Pad::West), Button::Pad(Pad::North), Button::Pad(Pad::LeftTrigger)],
];

type BindingTable = BTreeMap<InputAction, Vec<Button>>;

/// No button serves two actions. An action's first button on each device is the one that prompts show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "BindingTable")]
pub struct Bindings(BindingTable);

impl Default for Bindings {
    fn default() -> Self {
        BindingTable::new().into()
    }
}

/// An action that the file leaves out keeps those of its usual buttons that are still free.
impl From<BindingTable> for Bindings {
    fn from(mut table: BindingTable) -> Self {
        // Format 1 has no hop, and Space among the buttons for Use. It hops, unless the player chose it for Use.
        let space = Button::Key(Key::Space);
        if !table.contains_key(&InputAction::Hop)
            && let Some(buttons) = table.get_mut(&InputAction::Use)
            && buttons.iter().find(|it| it.device() == Device::Keyboard) != Some(&space)
        {
            buttons.retain(|button| *button != space);
        }
        for action in InputAction::ALL {
            let mut free = action.usual_buttons();
            free.retain(|button| !table.values().any(|buttons| buttons.contains(button)));
            table.entry(action).or_insert(free);
        }
        for spares in SPARES_FOR_HOP {
            let spare = spares.iter().find(|spare| !table.values().any(|buttons| buttons.contains(spare)));
            let hop = table.entry(InputAction::Hop).or_default();
            hop.extend(spare.filter(|spare| hop.iter().all(|it| it.device() != spare.device())));
        }
        Self(table)
    }
}

impl Bindings {
    pub fn action(&self, button: Button) -> Option<InputAction> {
        match button {
            Button::RightClick => Some(InputAction::Lantern),
            Button::Key(Key::Escape) => Some(InputAction::Pause),
            _ => self.0.iter().find(|(_, buttons)| buttons.contains(&button)).map(|(action, _)| *action),
        }
    }

    pub fn buttons(&self, action: InputAction, device: Device) -> impl DoubleEndedIterator<Item = Button> {
        self.0[&action].iter().copied().filter(move |button| button.device() == device)
    }

    /// The button to show to somebody who is using this device.
    pub fn shown(&self, action: InputAction, device: Device) -> Option<Button> {
        match (device, action) {
            (Device::Mouse, InputAction::Use) => Some(Button::LeftClick),
            (Device::Mouse, InputAction::Lantern) => Some(Button::RightClick),
            (Device::Mouse, _) => self.buttons(action, Device::Keyboard).next(),
            _ => self.buttons(action, device).next(),
        }
    }

    /// The mouse and four keys always do the same, so that no choice can lock the player out.
    pub fn is_fixed(button: Button) -> bool {
        button.device() == Device::Mouse || matches!(button, Button::Key(Key::Escape | Key::F3 | Key::F11 | Key::F12))
    }

    /// Where two keys come to the same one, the one that has moved keeps it, since the other could not be pressed.
    pub fn translate_keys(&mut self, translate: impl Fn(Key) -> Key) {
        let translate = |button| if let Button::Key(key) = button { Button::Key(translate(key)) } else { button };
        let moved: Vec<_> =
            self.0.values().flatten().filter(|it| translate(**it) != **it).map(|it| translate(*it)).collect();
        for buttons in self.0.values_mut() {
            buttons.retain(|button| translate(*button) != *button || !moved.contains(button));
            buttons.iter_mut().for_each(|button| *button = translate(*button));
        }
    }

    /// Makes `button` the action's first on its device. An action that so loses its last gets the one set free.
    pub fn rebind(&mut self, action: InputAction, button: Button) {
        let device = button.device();
        let loser = self.action(button).filter(|loser| *loser != action);
        let freed = self.buttons(action, device).next().filter(|first| !Self::is_fixed(*first));
        for buttons in self.0.values_mut() {
            buttons.retain(|other| *other != button && Some(*other) != freed);
        }
        self.0.entry(action).or_default().insert(0, button);
        if let Some(loser) = loser.filter(|loser| self.buttons(*loser, device).next().is_none()) {
            let mut usual = InputAction::ALL.into_iter().flat_map(InputAction::usual_buttons);
            let spare = freed.or_else(|| usual.find(|spare| spare.device() == device && self.action(*spare).is_none()));
            self.0.entry(loser).or_default().extend(spare);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    #[test]
    fn taking_the_only_key_of_another_action_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.rebind(InputAction::Use, Button::Key(Key::Q));
        assert_eq!(bindings.shown(InputAction::Use, Device::Keyboard), Some(Button::Key(Key::Q)));
        assert_eq!(bindings.shown(InputAction::Lantern, Device::Keyboard), Some(Button::Key(Key::E)));
        assert_eq!(bindings.action(Button::Key(Key::Enter)), Some(InputAction::Use));
        assert_eq!(bindings.shown(InputAction::Use, Device::Gamepad), Some(Button::Pad(Pad::South)));
    }

    #[test]
    fn no_run_of_changes_leaves_an_action_without_a_button_or_a_button_with_two_actions() {
        let mut random = Pcg32::seed_from_u64(1);
        let mut buttons: Vec<Button> = Key::ALL.iter().copied().map(Button::Key).collect();
        buttons.extend(Pad::ALL.iter().copied().map(Button::Pad));
        buttons.retain(|button| !Bindings::is_fixed(*button));
        let mut bindings = Bindings::default();
        for _ in 0..3000 {
            let (action, button) = (
                InputAction::ALL[random.random_range(0..InputAction::ALL.len())],
                buttons[random.random_range(0..buttons.len())],
            );
            bindings.rebind(action, button);
            assert_eq!(bindings.shown(action, button.device()), Some(button));
            for (action, device) in
                InputAction::ALL.into_iter().flat_map(|a| [(a, Device::Keyboard), (a, Device::Gamepad)])
            {
                assert!(bindings.shown(action, device).is_some(), "{action:?} on {device:?}");
                assert!(bindings.buttons(action, device).all(|button| bindings.action(button) == Some(action)));
            }
        }
    }

    #[test]
    fn bindings_from_before_the_hop_give_it_space_unless_the_player_chose_that() {
        let read = |keys: &str| serde_json::from_str::<Bindings>(&format!(r#"{{"use": [{keys}]}}"#)).unwrap();
        let keys = |it: Bindings| [InputAction::Use, InputAction::Hop].map(|action| it.shown(action, Device::Keyboard));
        let usual = read(r#"{"key": "E"}, {"key": "Space"}, {"key": "Enter"}"#);
        assert_eq!(keys(usual), [Key::E, Key::Space].map(Button::Key).map(Some));
        assert_eq!(
            keys(read(r#"{"key": "Space"}, {"key": "Enter"}"#)),
            [Key::Space, Key::F].map(Button::Key).map(Some)
        );
    }

    #[test]
    fn a_file_may_name_only_some_actions() {
        let bindings: Bindings = serde_json::from_str(r#"{"up": [{"key": "Space"}]}"#).unwrap();
        assert_eq!(bindings.action(Button::Key(Key::Space)), Some(InputAction::Up));
        assert_eq!(bindings.action(Button::Key(Key::W)), None);
        let keys: Vec<_> = bindings.buttons(InputAction::Use, Device::Keyboard).collect();
        assert_eq!(keys, [Button::Key(Key::E), Button::Key(Key::Enter)]);
    }
}
