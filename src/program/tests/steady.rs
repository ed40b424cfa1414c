//! What walking costs.

use super::rig::Rig;
use crate::allocations::count_allocations;
use crate::backend::{Backend, CpuBackend};
use crate::platform::{Button, DeviceEvent, Key};

#[test]
fn steady_walking_allocates_nothing_and_makes_no_texture() {
    let mut rig = Rig::walking();
    rig.program.ui.canvas.audit.is_off = true;
    (rig.size, rig.backend) = ((400, 300).into(), Some(CpuBackend::new()));
    let lap = |rig: &mut Rig| {
        let mut allocations = 0;
        for (keys, frame) in
            [[Key::S, Key::D], [Key::W, Key::A]].into_iter().flat_map(|keys| (0..50).map(move |frame| (keys, frame)))
        {
            allocations += count_allocations(|| {
                let event = if frame < 49 { DeviceEvent::Pressed } else { DeviceEvent::Released };
                keys.into_iter().for_each(|key| rig.program.handle(event(Button::Key(key))));
                rig.program.frame(rig.size, 1.0, 0.05);
            });
            rig.backend.as_mut().unwrap().draw(rig.program.picture());
        }
        (allocations, rig.backend.as_ref().unwrap().texture_count())
    };
    // The first laps meet each letter and each buffer for the first time.
    assert!(lap(&mut rig).0 > 0);
    let (_, textures) = lap(&mut rig);
    assert_eq!(lap(&mut rig), (0, textures));
}
