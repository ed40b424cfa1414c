//! What keyboards, mice and gamepads report, whichever library read them.

use crate::geometry::ScreenPoint;
use serde::de::IntoDeserializer;
use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};

/// How far a stick may lean by itself. Events give the lean as it is.
pub const STICK_DEAD_ZONE: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeviceEvent {
    Pressed(Button),
    Released(Button),
    /// In physical pixels.
    Pointer(ScreenPoint),
    /// One notch: 1 away from the player, -1 towards.
    Wheel(i32),
    /// The left stick, each axis from -1 to 1, with y down.
    Stick([f32; 2]),
    PadUnplugged,
    Focus(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    Key(Key),
    Pad(Pad),
    #[serde(skip)]
    LeftClick,
    #[serde(skip)]
    RightClick,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Gamepad,
}

/// Declares buttons with the text on their caps, which is their name unless another is given.
macro_rules! buttons {
    ($kind:ident: $($name:ident $($cap:literal)?),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $kind { $($name),* }

        impl $kind {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$name),*];

            fn cap(self) -> &'static str {
                match self { $(Self::$name => [$($cap,)? stringify!($name)][0]),* }
            }
        }
    };
}

buttons! { Key:
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Key0 "0", Key1 "1", Key2 "2", Key3 "3", Key4 "4", Key5 "5", Key6 "6", Key7 "7", Key8 "8", Key9 "9",
    Up "↑", Down "↓", Left "←", Right "→", Space, Enter, Escape "Esc", Tab, Backspace,
    Apostrophe "'", Comma ",", Minus "−", Period ".", Slash "/", Semicolon ";", Equal "+",
    LeftBracket "[", Backslash "\\", RightBracket "]", GraveAccent "`",
    Insert, Delete, Home, End, PageUp "Page Up", PageDown "Page Down", CapsLock "Caps",
    LeftShift "Shift", RightShift "R Shift", LeftControl "Ctrl", RightControl "R Ctrl", LeftAlt "Alt", RightAlt "R Alt",
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Kp0 "Num 0", Kp1 "Num 1", Kp2 "Num 2", Kp3 "Num 3", Kp4 "Num 4", Kp5 "Num 5", Kp6 "Num 6", Kp7 "Num 7",
    Kp8 "Num 8", Kp9 "Num 9", KpDecimal "Num .", KpDivide "Num /", KpMultiply "Num *", KpSubtract "Num −",
    KpAdd "Num +", KpEnter "Num Enter",
}

buttons! { Pad:
    South "A", East "B", West "X", North "Y", Up "▲", Down "▼", Left "◀", Right "▶",
    LeftShoulder "LB", RightShoulder "RB", LeftTrigger "LT", RightTrigger "RT", LeftStick "LS", RightStick "RS",
    Select, Start,
}

impl DeviceEvent {
    pub fn is_deliberate(self) -> bool {
        match self {
            Self::Stick([x, y]) => x.hypot(y) > STICK_DEAD_ZONE,
            other => matches!(other, Self::Pressed(_)),
        }
    }
}

impl Key {
    /// The key that the settings file calls by this name.
    pub fn named(name: &str) -> Option<Self> {
        let name: StrDeserializer<Error> = name.into_deserializer();
        Self::deserialize(name).ok()
    }

    pub fn digit(self) -> Option<u32> {
        self.cap().trim_start_matches("Num ").parse().ok()
    }
}

impl Button {
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Pad(_) => Device::Gamepad,
            Self::LeftClick | Self::RightClick => Device::Mouse,
        }
    }

    /// `KeyboardLayout::name` has the name to show.
    pub(super) fn american_name(self) -> &'static str {
        match self {
            Self::Key(key) => key.cap(),
            Self::Pad(button) => button.cap(),
            Self::LeftClick => "Click",
            Self::RightClick => "Right click",
        }
    }
}
