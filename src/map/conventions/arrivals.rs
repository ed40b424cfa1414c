//! Finds where the doors of other maps lead into this one, without reading them as maps.

use crate::files::Location;
use crate::geometry::Cell;

/// What is searched in all. A campaign of Flare's holds about a tenth of it.
const MOST_BYTES: u64 = 64 << 20;

/// Flare and Tuxemon both write a destination as `NAME.EXTENSION,X,Y`, which is plain to see in any format.
pub fn from_other_maps(map: &Location) -> Vec<Cell> {
    let stem = map.path().file_stem().unwrap_or_default().to_string_lossy();
    let own_kind = map.path().extension().unwrap_or_default().to_string_lossy();
    let mut files = map.folder().files().unwrap_or_default();
    files.retain(|file| file != map && file.has_extension(&own_kind));
    // A game of Flare's begins by this map's one event.
    files.sort_by_key(|file| file.path().file_stem().is_none_or(|stem| stem != "spawn"));
    let (needle, mut spent, mut cells) = (format!("{stem}."), 0, Vec::new());
    for file in files {
        spent += file.path().metadata().map_or(0, |metadata| metadata.len());
        let Some(bytes) = (spent <= MOST_BYTES).then(|| file.read().ok()).flatten() else { continue };
        for at in memchr::memmem::find_iter(&bytes, &needle) {
            let is_whole_name = at > 0 && b"/\\=\", ".contains(&bytes[at - 1]);
            let rest = &bytes[at + needle.len()..];
            cells.extend(is_whole_name.then(|| cell_after_extension(&rest[..rest.len().min(40)])).flatten());
        }
    }
    cells
}

fn cell_after_extension(rest: &[u8]) -> Option<Cell> {
    let text = String::from_utf8_lossy(rest);
    let mut fields = text.split(['\n', '"', '<']).next()?.split(',').skip(1);
    let mut number = || fields.next()?.trim().parse::<f64>().ok().map(|number| number as i32);
    Some(Cell::new(number()?, number()?))
}
