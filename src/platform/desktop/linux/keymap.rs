//! X11's key codes, as keys and as what they type.

use crate::platform::keyboard_layout::KeyPosition;
use crate::platform::{Key, KeyboardLayout};
use x11rb::protocol::xkb::{self, ConnectionExt};
use x11rb::protocol::xproto::Keycode;
use x11rb::rust_connection::RustConnection;
use xkeysym::{Keysym, key};

/// What X11 adds to a PC scan code.
const CODE_OFFSET: u8 = 8;

/// For each key code, its symbol without Shift in the layout that is active.
pub struct Keymap(Vec<u32>);

impl Keymap {
    pub fn read(connection: &RustConnection) -> anyhow::Result<Self> {
        let (keyboard, none) = (xkb::ID::USE_CORE_KBD.into(), xkb::MapPart::default());
        let group = u8::from(connection.xkb_get_state(keyboard)?.reply()?.group);
        let parts = xkb::MapPart::KEY_SYMS;
        let request =
            connection.xkb_get_map(keyboard, parts, none, 0, 0, 0, 0, 0, 0, 0, 0, 0_u16.into(), 0, 0, 0, 0, 0, 0)?;
        let map = request.reply()?;
        let symbols = map.map.syms_rtrn.into_iter().flatten().map(|key| {
            // A key with fewer layouts than the keyboard, such as Enter, goes round them.
            let group = group.checked_rem(key.group_info & 0xf).unwrap_or(0);
            key.syms.get(usize::from(group) * usize::from(key.width)).copied().unwrap_or(0)
        });
        Ok(Self(std::iter::repeat_n(0, map.first_key_sym.into()).chain(symbols).collect()))
    }

    fn symbol(&self, code: Keycode) -> u32 {
        self.0.get(usize::from(code)).copied().unwrap_or(0)
    }

    /// Keys that type go by position. The others go by symbol, since their codes differ between servers, and people
    /// swap them on purpose.
    pub fn key(&self, code: Keycode) -> Option<Key> {
        let position = KeyPosition::all().find(|position| position.scan_code + CODE_OFFSET == code);
        function_key(self.symbol(code)).or(position.map(KeyPosition::key))
    }

    pub fn layout(&self) -> KeyboardLayout {
        KeyboardLayout::new(|position| match self.symbol(position.scan_code + CODE_OFFSET) {
            key::dead_acute => Some('´'),
            key::dead_grave => Some('`'),
            key::dead_circumflex => Some('^'),
            key::dead_diaeresis => Some('¨'),
            key::dead_tilde => Some('~'),
            symbol => Keysym::new(symbol).key_char(),
        })
    }
}

fn function_key(symbol: u32) -> Option<Key> {
    Some(match symbol {
        key::F1..=key::F12 => return Key::named(&format!("F{}", symbol - key::F1 + 1)),
        key::KP_0..=key::KP_9 => return Key::named(&format!("Kp{}", symbol - key::KP_0)),
        key::Up => Key::Up,
        key::Down => Key::Down,
        key::Left => Key::Left,
        key::Right => Key::Right,
        key::space => Key::Space,
        key::Return => Key::Enter,
        key::Escape => Key::Escape,
        key::Tab => Key::Tab,
        key::BackSpace => Key::Backspace,
        key::Insert => Key::Insert,
        key::Delete => Key::Delete,
        key::Home => Key::Home,
        key::End => Key::End,
        key::Page_Up => Key::PageUp,
        key::Page_Down => Key::PageDown,
        key::Caps_Lock => Key::CapsLock,
        key::Shift_L => Key::LeftShift,
        key::Shift_R => Key::RightShift,
        key::Control_L => Key::LeftControl,
        key::Control_R => Key::RightControl,
        key::Alt_L | key::Meta_L => Key::LeftAlt,
        key::Alt_R | key::Meta_R | key::Mode_switch | key::ISO_Level3_Shift => Key::RightAlt,
        key::KP_Insert => Key::Kp0,
        key::KP_End => Key::Kp1,
        key::KP_Down => Key::Kp2,
        key::KP_Page_Down => Key::Kp3,
        key::KP_Left => Key::Kp4,
        key::KP_Begin => Key::Kp5,
        key::KP_Right => Key::Kp6,
        key::KP_Home => Key::Kp7,
        key::KP_Up => Key::Kp8,
        key::KP_Page_Up => Key::Kp9,
        key::KP_Delete | key::KP_Decimal | key::KP_Separator => Key::KpDecimal,
        key::KP_Divide => Key::KpDivide,
        key::KP_Multiply => Key::KpMultiply,
        key::KP_Subtract => Key::KpSubtract,
        key::KP_Add => Key::KpAdd,
        key::KP_Enter => Key::KpEnter,
        _ => return None,
    })
}
