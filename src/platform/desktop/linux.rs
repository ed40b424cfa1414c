//! Linux: X11, which includes XWayland, and Wayland alone.
//!
//! On X11 the window library gives only what a key types, takes a keyboard grab for a loss of focus, and enters full
//! screen by hiding the window, with no way back. So a second connection listens to the same window, and speaks for it.

mod keymap;

use super::{Desktop, scaled_to_fit};
use crate::geometry::PixelSize;
use crate::platform::wheel::WheelUnits;
use crate::platform::{Button, DeviceEvent, KeyboardLayout};
use anyhow::Context;
use keymap::Keymap;
use macroquad::miniquad::window;
use std::ffi::{c_ulong, c_void};
use std::process::{Command, Stdio};
use x11rb::connection::Connection;
use x11rb::protocol::Event as X11Event;
use x11rb::protocol::xkb::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux, ConnectionExt as _, EventMask,
    Keycode, NotifyDetail, NotifyMode, ScreenSaver,
};
use x11rb::rust_connection::RustConnection;

/// The library makes its window a few ids before its GLX drawable.
const IDS_SEARCHED: u32 = 64;

pub fn attach() -> Box<dyn Desktop> {
    let is_x11 = std::env::var_os("DISPLAY").is_some_and(|value| !value.is_empty());
    match is_x11.then(X11::attach) {
        Some(Ok(x11)) => Box::new(x11),
        Some(Err(_)) => Box::new(Uncorrected(WheelUnits::PerNotch(1.0))),
        None => Box::new(Uncorrected(WheelUnits::Pixels)),
    }
}

/// Wayland lets no second connection near a window, and under X11 without GLX the window cannot be found.
struct Uncorrected(WheelUnits);

impl Desktop for Uncorrected {
    fn wheel_units(&self) -> WheelUnits {
        self.0
    }

    fn report_activity(&mut self) {
        tell_screen_saver();
    }
}

struct X11 {
    connection: RustConnection,
    screen: usize,
    window: u32,
    keymap: Keymap,
    /// Whether `new_layout` has yet to give this keymap.
    is_keymap_new: bool,
    held: Vec<(Keycode, Button)>,
    /// Those that were held when another program grabbed the keyboard.
    held_before_grab: Vec<(Keycode, Button)>,
}

impl X11 {
    fn attach() -> anyhow::Result<Self> {
        let drawable = glx_drawable().context("no GLX drawable")?;
        let (connection, screen) = x11rb::connect(None)?;
        let has_class = |id: &u32| {
            let class = connection.get_property(false, *id, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 1);
            class.ok().and_then(|cookie| cookie.reply().ok()).is_some_and(|class| !class.value.is_empty())
        };
        let first = (drawable & !connection.setup().resource_id_mask).max(drawable.saturating_sub(IDS_SEARCHED));
        let window = (first..=drawable).rev().find(has_class).context("no window")?;

        anyhow::ensure!(connection.xkb_use_extension(1, 0)?.reply()?.supported, "no XKB");
        let (keyboard, none) = (xkb::ID::USE_CORE_KBD.into(), xkb::BoolCtrl::default());
        // Without it, a held key repeats as releases and presses.
        let repeat = xkb::PerClientFlag::DETECTABLE_AUTO_REPEAT;
        connection.xkb_per_client_flags(keyboard, repeat, repeat, none, none, none)?.reply()?;
        let changes = xkb::EventType::NEW_KEYBOARD_NOTIFY | xkb::EventType::MAP_NOTIFY | xkb::EventType::STATE_NOTIFY;
        let parts = xkb::MapPart::KEY_SYMS;
        connection.xkb_select_events(keyboard, Default::default(), changes, parts, parts, &Default::default())?;
        let events = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
        connection.change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))?.check()?;
        let keymap = Keymap::read(&connection)?;
        Ok(Self {
            connection,
            screen,
            window,
            keymap,
            is_keymap_new: true,
            held: Vec::new(),
            held_before_grab: Vec::new(),
        })
    }

    fn translate(&mut self, event: X11Event, events: &mut Vec<DeviceEvent>) -> anyhow::Result<()> {
        match event {
            X11Event::KeyPress(press) if !self.held.iter().any(|(code, _)| *code == press.detail) => {
                let button = self.keymap.key(press.detail).map(Button::Key);
                self.held.extend(button.map(|button| (press.detail, button)));
                events.extend(button.map(DeviceEvent::Pressed));
            }
            X11Event::KeyRelease(release) => {
                let released = self.held.extract_if(.., |(code, _)| *code == release.detail);
                events.extend(released.map(|(_, button)| DeviceEvent::Released(button)));
            }
            // A shortcut of the desktop's, such as a volume key. The focus stays, but releases go elsewhere for now.
            X11Event::FocusOut(out) if out.mode == NotifyMode::GRAB => {
                self.held_before_grab = std::mem::take(&mut self.held);
                events.extend(self.held_before_grab.iter().map(|(_, button)| DeviceEvent::Released(*button)));
            }
            // With no window manager, the keyboard follows the pointer, and that is reported as focus too.
            X11Event::FocusOut(out) if ![NotifyDetail::POINTER, NotifyDetail::INFERIOR].contains(&out.detail) => {
                (self.held, self.held_before_grab) = Default::default();
                events.push(DeviceEvent::Focus(false));
            }
            X11Event::FocusIn(_) => {
                events.push(DeviceEvent::Focus(true));
                let down = self.connection.query_keymap()?.reply()?.keys;
                let is_down = |(code, _): &(Keycode, _)| down[usize::from(code / 8)] >> (code % 8) & 1 == 1;
                for (code, button) in self.held_before_grab.drain(..).filter(is_down) {
                    self.held.push((code, button));
                    events.push(DeviceEvent::Pressed(button));
                }
            }
            X11Event::XkbStateNotify(state) if !state.changed.contains(xkb::StatePart::GROUP_STATE) => {}
            X11Event::XkbStateNotify(_) | X11Event::XkbMapNotify(_) | X11Event::XkbNewKeyboardNotify(_) => {
                (self.keymap, self.is_keymap_new) = (Keymap::read(&self.connection)?, true);
            }
            _ => {}
        }
        Ok(())
    }

    /// Asks the window manager, which remembers where the window was.
    fn ask_for_fullscreen(&self, fullscreen: bool) -> anyhow::Result<()> {
        const FROM_AN_APPLICATION: u32 = 1;
        let atom = |name: &[u8]| anyhow::Ok(self.connection.intern_atom(false, name)?.reply()?.atom);
        let data = [fullscreen.into(), atom(b"_NET_WM_STATE_FULLSCREEN")?, 0, FROM_AN_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, self.window, atom(b"_NET_WM_STATE")?, data);
        let (root, to) = (
            self.connection.setup().roots[self.screen].root,
            EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY,
        );
        Ok(self.connection.send_event(false, root, to, message)?.check()?)
    }
}

/// A request fails only if the server has gone, and then the window has too.
impl Desktop for X11 {
    fn wheel_units(&self) -> WheelUnits {
        WheelUnits::PerNotch(1.0)
    }

    fn correct(&mut self, events: &mut Vec<DeviceEvent>) {
        use DeviceEvent::{Focus, Pressed, Released};
        events.retain(|event| !matches!(event, Focus(_) | Pressed(Button::Key(_)) | Released(Button::Key(_))));
        while let Ok(Some(event)) = self.connection.poll_for_event() {
            let _ = self.translate(event, events);
        }
    }

    fn new_layout(&mut self) -> Option<KeyboardLayout> {
        std::mem::take(&mut self.is_keymap_new).then(|| self.keymap.layout())
    }

    fn set_logical_size(&mut self, size: PixelSize) {
        let screen = &self.connection.setup().roots[self.screen];
        let screen = PixelSize::new(screen.width_in_pixels.into(), screen.height_in_pixels.into());
        let scaled = scaled_to_fit(size, window::dpi_scale(), screen);
        if scaled != size {
            let corner = (screen - scaled) / 2;
            let place = ConfigureWindowAux::new().x(corner.width).y(corner.height);
            let place = place.width(scaled.width as u32).height(scaled.height as u32);
            let _ = self.connection.configure_window(self.window, &place).map(|request| request.check());
        }
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        let _ = self.ask_for_fullscreen(fullscreen);
    }

    fn report_activity(&mut self) {
        let _ = self.connection.force_screen_saver(ScreenSaver::RESET).map(|request| request.check());
        tell_screen_saver();
    }
}

/// The library does not give out its window, but GL knows what it is drawing on.
fn glx_drawable() -> Option<u32> {
    // SAFETY: the names end in a zero, the library is never unloaded, and the function has this signature.
    unsafe {
        let library = libc::dlopen(c"libGL.so.1".as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        let function = (!library.is_null()).then(|| libc::dlsym(library, c"glXGetCurrentDrawable".as_ptr()))?;
        let function = std::mem::transmute::<*mut c_void, Option<extern "C" fn() -> c_ulong>>(function)?;
        u32::try_from(function()).ok().filter(|id| *id != 0)
    }
}

/// Each desktop has a screen saver of its own, and this tool knows them all.
fn tell_screen_saver() {
    let mut tool = Command::new("xdg-screensaver");
    tool.arg("reset").stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    std::thread::spawn(move || tool.status());
}
