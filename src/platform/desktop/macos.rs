//! macOS.

use super::Desktop;
use crate::platform::wheel::WheelUnits;
use crate::platform::{DeviceEvent, KeyboardLayout};
use macroquad::miniquad::window;
use objc2::msg_send;
use objc2::runtime::AnyObject;
use std::ffi::{c_char, c_ulong, c_void};
use std::ptr::null;

/// What each virtual key code types on an American keyboard, from code 0. A space stands for a key that does not type.
const KEYS_BY_CODE: &str = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `";

type CoreObject = *const c_void;

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: CoreObject;
    fn TISCopyCurrentKeyboardLayoutInputSource() -> CoreObject;
    fn TISGetInputSourceProperty(source: CoreObject, key: CoreObject) -> CoreObject;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        code: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key_state: *mut u32,
        capacity: c_ulong,
        length: *mut c_ulong,
        text: *mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: CoreObject) -> *const u8;
    fn CFStringCreateWithCString(allocator: CoreObject, text: *const c_char, encoding: u32) -> CoreObject;
    fn CFRelease(object: CoreObject);
}

#[link(name = "IOKit", kind = "framework")]
unsafe extern "C" {
    fn IOPMAssertionDeclareUserActivity(name: CoreObject, user_type: u32, id: *mut u32) -> i32;
}

struct MacOs {
    /// The system announces a new layout only to a run loop's observers, so it is read when a key is pressed.
    may_have_new_layout: bool,
    activity_id: u32,
}

pub fn attach() -> Box<dyn Desktop> {
    Box::new(MacOs { may_have_new_layout: true, activity_id: 0 })
}

fn has_focus() -> bool {
    // SAFETY: the library's view is an NSView, which is in its window for as long as frames are drawn.
    unsafe {
        let own: *mut AnyObject = msg_send![window::apple_view().cast::<AnyObject>(), window];
        own.is_null() || msg_send![own, isKeyWindow]
    }
}

fn current_layout() -> Option<KeyboardLayout> {
    const DISPLAY: u16 = 3;
    const NO_DEAD_KEYS: u32 = 1;
    // SAFETY: the data lives as long as its source, which is released last, and the text has room for one unit.
    unsafe {
        let source = Some(TISCopyCurrentKeyboardLayoutInputSource()).filter(|source| !source.is_null())?;
        let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        let layout = (!data.is_null()).then(|| {
            KeyboardLayout::new(|position| {
                let (code, table) = (KEYS_BY_CODE.find(position.american)? as u16, CFDataGetBytePtr(data));
                let (mut state, mut length, mut unit, kind) = (0, 0, 0, LMGetKbdType().into());
                UCKeyTranslate(table, code, DISPLAY, 0, kind, NO_DEAD_KEYS, &mut state, 1, &mut length, &mut unit);
                char::from_u32(unit.into()).filter(|_| length == 1)
            })
        });
        CFRelease(source);
        layout
    }
}

impl Desktop for MacOs {
    fn wheel_units(&self) -> WheelUnits {
        WheelUnits::Pixels
    }

    /// The library reports each move of the window as a loss of focus, and no gain follows.
    fn correct(&mut self, events: &mut Vec<DeviceEvent>) {
        events.retain(|event| *event != DeviceEvent::Focus(false) || !has_focus());
        self.may_have_new_layout |=
            events.iter().any(|it| matches!(it, DeviceEvent::Pressed(_) | DeviceEvent::Focus(true)));
    }

    fn new_layout(&mut self) -> Option<KeyboardLayout> {
        std::mem::take(&mut self.may_have_new_layout).then(current_layout)?
    }

    fn report_activity(&mut self) {
        const UTF_8: u32 = 0x0800_0100;
        const LOCAL_USER: u32 = 0;
        // SAFETY: the text ends in a zero, and the name is released after its last use.
        unsafe {
            let name = CFStringCreateWithCString(null(), c"Playing with a gamepad".as_ptr(), UTF_8);
            IOPMAssertionDeclareUserActivity(name, LOCAL_USER, &mut self.activity_id);
            CFRelease(name);
        }
    }
}
