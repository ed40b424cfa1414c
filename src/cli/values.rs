//! Reads the values of flags that several subcommands share.

use crate::geometry::{Cell, PixelSize};

pub const FORCE_HINT: &str = "choose another name, or add --force to replace it";
pub const TIMES: &[char] = &['x', 'X', '×'];

pub fn parse_pair(text: &str, separators: &[char]) -> Option<(i32, i32)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

pub fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    parse_pair(text, &[',']).map(Cell::from).ok_or("write a cell as X,Y, such as 30,32")
}

pub fn parse_size(text: &str) -> Result<PixelSize, &'static str> {
    let size = parse_pair(text, TIMES).filter(|(w, h)| [w, h].iter().all(|side| (64..=8192).contains(*side)));
    size.map(PixelSize::from).ok_or("write a size as WxH, such as 1280x720, with sides from 64 to 8192")
}

pub fn parse_zoom(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|zoom| (0.125..=8.0).contains(zoom)).ok_or("write a number from 0.125 to 8")
}
