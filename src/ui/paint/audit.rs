//! A record of the text in a frame, so that tests can read the screen and check its layout.

use super::Area;

#[derive(Default)]
pub struct Audit {
    /// Recording allocates, so a test that counts allocations turns it off.
    pub is_off: bool,
    pub texts: Vec<(String, Area)>,
    pub panels: Vec<Area>,
    cut: Vec<String>,
    window: Area,
}

impl Audit {
    pub fn restart(&mut self, window: Area) {
        self.window = window;
        self.texts.clear();
        self.panels.clear();
        self.cut.clear();
    }

    pub fn note(&mut self, text: &str, ink: Area, is_cut: bool) {
        if !self.is_off && !text.is_empty() {
            self.texts.push((text.to_owned(), ink));
            self.cut.extend(is_cut.then(|| text.to_owned()));
        }
    }

    pub fn faults(&self) -> Vec<String> {
        let holds = |outer: Area, inner: Area| inner.inset(0.6, 0.6).kept_within(outer) == inner.inset(0.6, 0.6);
        let mut faults: Vec<String> = self.cut.iter().map(|text| format!("{text:?} is cut off")).collect();
        for (index, (text, ink)) in self.texts.iter().enumerate() {
            if !holds(self.window, *ink) {
                faults.push(format!("{text:?} leaves the window"));
            }
            if self.panels.iter().any(|panel| panel.overlaps(*ink) && !holds(*panel, *ink)) {
                faults.push(format!("{text:?} crosses the edge of a panel"));
            }
            let under = self.texts[..index].iter().filter(|(_, other)| other.inset(0.6, 0.6).overlaps(*ink));
            faults.extend(under.map(|(other, _)| format!("{text:?} overlaps {other:?}")));
        }
        faults
    }
}

mod tests {
    use crate::ui::paint::{Area, Canvas, theme::BODY};

    #[test]
    fn each_kind_of_fault_is_noticed() {
        let mut canvas = Canvas::default();
        canvas.restart(euclid::size2(960, 720), 1.0);
        canvas.framed("panel.png", Area::new(400.0, 400.0, 100.0, 100.0), 20.0);
        canvas.label("first", Area::new(0.0, 0.0, 200.0, 30.0), BODY);
        assert!(canvas.audit.faults().is_empty());
        canvas.label("second", Area::new(10.0, 5.0, 200.0, 30.0), BODY);
        canvas.label("far too long", Area::new(0.0, 100.0, 30.0, 30.0), BODY);
        canvas.label("outside", Area::new(940.0, 0.0, 200.0, 30.0), BODY);
        canvas.label("astride", Area::new(480.0, 420.0, 200.0, 30.0), BODY);
        let expected = [
            r#""far too long" is cut off"#,
            r#""second" overlaps "first""#,
            r#""outside" leaves the window"#,
            r#""astride" crosses the edge of a panel"#,
        ];
        assert_eq!(canvas.audit.faults(), expected);
    }
}
