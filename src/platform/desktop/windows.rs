//! Windows.

use super::{Desktop, scaled_to_fit};
use crate::geometry::PixelSize;
use crate::platform::wheel::WheelUnits;
use crate::platform::{Button, DeviceEvent, KeyboardLayout};
use macroquad::miniquad::window;
use std::ptr::{null, null_mut};
use std::time::Duration;
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow, WindowFromDC,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Power::{ES_DISPLAY_REQUIRED, SetThreadExecutionState};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetAsyncKeyState, GetKeyboardLayout, HKL, MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MOUSEEVENTF_MOVE, MapVirtualKeyExW,
    VK_LBUTTON, VK_RBUTTON, mouse_event,
};
use windows_sys::Win32::UI::Shell::DragAcceptFiles;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    AdjustWindowRect, GUI_INMENUMODE, GUI_INMOVESIZE, GUITHREADINFO, GWL_STYLE, GetGUIThreadInfo, GetSystemMetrics,
    GetWindowLongW, GetWindowPlacement, MsgWaitForMultipleObjects, QS_KEY, QS_MOUSEBUTTON, QS_SENDMESSAGE,
    SM_SWAPBUTTON, SWP_FRAMECHANGED, SWP_NOMOVE, SWP_NOSIZE, SWP_NOZORDER, SetWindowLongW, SetWindowPlacement,
    SetWindowPos, WHEEL_DELTA, WINDOWPLACEMENT, WS_OVERLAPPEDWINDOW,
};

/// A wait that is longer than any between two frames of play.
const LONG_WAIT: Duration = Duration::from_millis(50);

// SAFETY, throughout: the handle is that of this thread's window, and each structure outlives the call that fills it.
struct Windows {
    window: HWND,
    layout: HKL,
    held_clicks: Vec<Button>,
    /// The style and the place to go back to, while the screen is full.
    windowed: Option<(i32, WINDOWPLACEMENT)>,
}

pub fn attach() -> Box<dyn Desktop> {
    let handle = unsafe { WindowFromDC(wglGetCurrentDC()) };
    // The library reads whatever is dropped on the window, and panics if that is a folder.
    unsafe { DragAcceptFiles(handle, 0) };
    // The library switches the input method on, which then takes the letter keys.
    window::set_ime_enabled(false);
    Box::new(Windows { window: handle, layout: null_mut(), held_clicks: Vec::new(), windowed: None })
}

/// The window is dragged by the thread that draws, so that must not sleep through a drag, nor through its start.
pub fn sleep(time: Duration) {
    let mut thread = GUITHREADINFO { cbSize: size_of::<GUITHREADINFO>() as u32, ..Default::default() };
    unsafe { GetGUIThreadInfo(GetCurrentThreadId(), &mut thread) };
    match thread.flags & (GUI_INMOVESIZE | GUI_INMENUMODE) {
        0 if time < LONG_WAIT => std::thread::sleep(time),
        0 => {
            _ = unsafe {
                MsgWaitForMultipleObjects(
                    0,
                    null(),
                    0,
                    time.as_millis() as u32,
                    QS_KEY | QS_MOUSEBUTTON | QS_SENDMESSAGE,
                )
            }
        }
        _ => {}
    }
}

impl Windows {
    fn monitor(&self) -> MONITORINFO {
        let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        unsafe { GetMonitorInfoW(MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST), &mut monitor) };
        monitor
    }

    fn place(&self, RECT { left, top, right, bottom }: RECT, flags: u32) {
        unsafe {
            SetWindowPos(self.window, null_mut(), left, top, right - left, bottom - top, flags | SWP_FRAMECHANGED)
        };
    }
}

impl Desktop for Windows {
    fn wheel_units(&self) -> WheelUnits {
        WheelUnits::PerNotch(WHEEL_DELTA as f32)
    }

    /// The library does not capture the mouse, so a button that is let go outside the window sends no event.
    fn correct(&mut self, events: &mut Vec<DeviceEvent>) {
        for event in events.iter() {
            match *event {
                DeviceEvent::Pressed(click @ (Button::LeftClick | Button::RightClick)) => self.held_clicks.push(click),
                DeviceEvent::Released(button) => self.held_clicks.retain(|held| *held != button),
                _ => {}
            }
        }
        let is_up = |click: &mut Button| unsafe {
            let is_left = (*click == Button::LeftClick) == (GetSystemMetrics(SM_SWAPBUTTON) == 0);
            GetAsyncKeyState(if is_left { VK_LBUTTON } else { VK_RBUTTON }.into()) >= 0
        };
        events.extend(self.held_clicks.extract_if(.., is_up).map(DeviceEvent::Released));
    }

    fn new_layout(&mut self) -> Option<KeyboardLayout> {
        let layout = unsafe { GetKeyboardLayout(0) };
        (std::mem::replace(&mut self.layout, layout) != layout).then(|| {
            KeyboardLayout::new(|position| unsafe {
                let key = MapVirtualKeyExW(position.scan_code.into(), MAPVK_VSC_TO_VK, layout);
                // The top bit marks a dead key.
                char::from_u32(MapVirtualKeyExW(key, MAPVK_VK_TO_CHAR, layout) & 0xffff)
            })
        })
    }

    fn set_logical_size(&mut self, size: PixelSize) {
        let work = self.monitor().rcWork;
        let room = PixelSize::new(work.right - work.left, work.bottom - work.top);
        let scaled = scaled_to_fit(size, window::dpi_scale(), room);
        if scaled != size {
            let (left, top) = (work.left + (room - scaled).width / 2, work.top + (room - scaled).height / 2);
            let mut frame = RECT { left, top, right: left + scaled.width, bottom: top + scaled.height };
            unsafe { AdjustWindowRect(&mut frame, GetWindowLongW(self.window, GWL_STYLE) as u32, 0) };
            self.place(frame, SWP_NOZORDER);
        }
    }

    /// The library fills the first monitor, and afterwards leaves the window as large as that.
    fn set_fullscreen(&mut self, fullscreen: bool) {
        if fullscreen && self.windowed.is_none() {
            let mut placement = WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
            unsafe {
                let style = GetWindowLongW(self.window, GWL_STYLE);
                GetWindowPlacement(self.window, &mut placement);
                SetWindowLongW(self.window, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW as i32));
                self.windowed = Some((style, placement));
            }
            self.place(self.monitor().rcMonitor, 0);
        } else if let Some((style, placement)) = self.windowed.take_if(|_| !fullscreen) {
            unsafe {
                SetWindowLongW(self.window, GWL_STYLE, style);
                SetWindowPlacement(self.window, &placement);
            }
            self.place(RECT::default(), SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER);
        }
    }

    /// The first keeps the display on. The screen saver heeds only input, of which a move by nothing is the least.
    fn report_activity(&mut self) {
        unsafe {
            SetThreadExecutionState(ES_DISPLAY_REQUIRED);
            mouse_event(MOUSEEVENTF_MOVE, 0, 0, 0, 0);
        }
    }
}
