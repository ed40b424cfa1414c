//! Colours as Tiled writes them.

use std::str::FromStr;

/// An sRGB colour with straight (not premultiplied) alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Colour {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

impl Colour {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0);
    pub const CLEAR: Self = Self { a: 0, ..Self::BLACK };

    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r, g, b, a: 255 }
    }

    /// The same colour with its alpha multiplied by `opacity`.
    pub fn faded(self, opacity: f32) -> Self {
        Self { a: (f32::from(self.a) * opacity).round() as u8, ..self }
    }

    /// The product of two colours, as when one tints the other.
    pub fn tinted(self, by: Self) -> Self {
        Self { r: times(self.r, by.r), g: times(self.g, by.g), b: times(self.b, by.b), a: times(self.a, by.a) }
    }

    /// Red, green, blue and alpha, from 0 to 1.
    pub fn shares(self) -> [f32; 4] {
        [self.r, self.g, self.b, self.a].map(|channel| f32::from(channel) / 255.0)
    }

    pub fn premultiplied(self) -> [u8; 4] {
        [times(self.r, self.a), times(self.g, self.a), times(self.b, self.a), self.a]
    }
}

/// The rounded product of two channels, with 255 as one.
#[inline]
pub fn times(a: u8, b: u8) -> u8 {
    let product = u32::from(a) * u32::from(b) + 128;
    ((product + (product >> 8)) >> 8) as u8
}

#[derive(Debug, thiserror::Error)]
#[error("\"{0}\" is not a colour: write #RRGGBB or #AARRGGBB")]
pub struct NotAColour(String);

impl FromStr for Colour {
    type Err = NotAColour;

    fn from_str(text: &str) -> Result<Self, NotAColour> {
        let digits = text.trim().trim_start_matches('#');
        match (digits.len(), u32::from_str_radix(digits, 16)) {
            (6, Ok(rgb)) => Ok(Self::hex(rgb)),
            (8, Ok(argb)) => Ok(Self { a: (argb >> 24) as u8, ..Self::hex(argb) }),
            _ => Err(NotAColour(text.to_owned())),
        }
    }
}

impl TryFrom<String> for Colour {
    type Error = NotAColour;

    fn try_from(text: String) -> Result<Self, NotAColour> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alpha_comes_first_as_in_tiled() {
        assert_eq!("#80ff0010".parse::<Colour>().unwrap(), Colour { r: 255, g: 0, b: 16, a: 128 });
        assert_eq!("102030".parse::<Colour>().unwrap(), Colour::hex(0x102030));
        assert!("#12345".parse::<Colour>().is_err());
    }

    #[test]
    fn products_are_rounded_to_the_nearest() {
        for (a, b) in (0..=255).flat_map(|a| (0..=255).map(move |b| (a, b))) {
            assert_eq!(times(a, b), (f64::from(a) * f64::from(b) / 255.0).round() as u8);
        }
    }
}
