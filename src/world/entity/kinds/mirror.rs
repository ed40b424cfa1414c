//! Mirrors, which turn a beam.

use super::prelude::*;

pub static CLASS: Class = Class {
    name: "mirror",
    about: "Turns a beam by a quarter. Using it turns the mirror.",
    look: "mirror",
    layout: Layout::OnCell,
    half_size: 0.25,
    own_properties: &[
        Property::one_of(
            "angle",
            &["across", "upright"],
            "How it stands at first. `across` turns +x to -y and +y to -x; `upright` turns +x to +y and -x to -y; and back.",
        ),
        Property::option("splits", "Half of the beam goes straight on. Its look is then `splitter`."),
        NEEDS,
        Property::new("refusal", PropertyKind::Text, phrase("It will not turn by hand."), REFUSAL.about),
        Property::flag("Set while it is turned from its first angle."),
    ],
    build: |fields| {
        let splits = fields.is("splits")?;
        if splits {
            (fields.default_look, fields.default_label) =
                (Some("splitter".into()), Some(phrase("Half-silvered mirror").into()));
        }
        Ok(Box::new(Mirror { upright: fields.pick("angle", &[false, true])?, splits }))
    },
    ..Class::PLAIN
};

struct Mirror {
    upright: bool,
    splits: bool,
}

impl Behaviour for Mirror {
    fn pose(&self, mirror: &Entity, now: &Situation) -> Option<Pose> {
        let upright = self.upright != now.is_set(mirror);
        let pose = Pose::either(upright, "upright", "across").solid().sounding("mirror");
        let optics = Optics::Mirror { upright, splits: self.splits };
        Some(Pose { optics, ..pose.offering(How::Use, verb("Turn"), now.lack(mirror)) })
    }

    fn toggles(&self) -> bool {
        true
    }

    fn act(&self, mirror: &Entity, action: &mut Action) {
        action.counts.toggle(mirror.flag);
    }
}
