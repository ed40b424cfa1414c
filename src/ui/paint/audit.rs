//! A record of the text in a frame, so that tests can read the screen and check its layout.

use super::Rect;

#[derive(Default)]
pub struct Audit {
    /// Recording allocates, so a test that counts allocations turns it off.
    pub is_off: bool,
    pub texts: Vec<(String, Rect)>,
    pub panels: Vec<Rect>,
    cut: Vec<String>,
    window: Rect,
}

impl Audit {
    pub fn restart(&mut self, window: Rect) {
        self.window = window;
        self.texts.clear();
        self.panels.clear();
        self.cut.clear();
    }

    pub fn note(&mut self, text: &str, ink: Rect, is_cut: bool) {
        if !self.is_off && !text.is_empty() {
            self.texts.push((text.to_owned(), ink));
            self.cut.extend(is_cut.then(|| text.to_owned()));
        }
    }

    pub fn faults(&self) -> Vec<String> {
        let holds = |outer: Rect, inner: Rect| inner.inset(0.6, 0.6).kept_within(outer) == inner.inset(0.6, 0.6);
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
    use crate::ui::paint::{Canvas, Rect, theme::BODY};

    #[test]
    fn each_kind_of_fault_is_noticed() {
        let mut canvas = Canvas::default();
        canvas.restart(euclid::size2(960, 720), 1.0);
        canvas.framed("panel.png", Rect::new(400.0, 400.0, 100.0, 100.0), 20.0);
        canvas.label("first", Rect::new(0.0, 0.0, 200.0, 30.0), BODY);
        assert!(canvas.audit.faults().is_empty());
        canvas.label("second", Rect::new(10.0, 5.0, 200.0, 30.0), BODY);
        canvas.label("far too long", Rect::new(0.0, 100.0, 30.0, 30.0), BODY);
        canvas.label("outside", Rect::new(940.0, 0.0, 200.0, 30.0), BODY);
        canvas.label("astride", Rect::new(480.0, 420.0, 200.0, 30.0), BODY);
        let expected = [
            r#""far too long" is cut off"#,
            r#""second" overlaps "first""#,
            r#""outside" leaves the window"#,
            r#""astride" crosses the edge of a panel"#,
        ];
        assert_eq!(canvas.audit.faults(), expected);
    }
}
