//! Finds where one frame's list of sprites gives another picture than the last one's.

use crate::geometry::PlaneBox;
use crate::scene::sprite::Sprite;

/// Equal sprites have equal keys. The last part is the sprite's place in its list.
type Key = (u32, u64, u64, usize);

#[derive(Default)]
pub struct SpriteDiff {
    before: Vec<Sprite>,
    /// The keys of `before`, in ascending order.
    old_keys: Vec<Key>,
    new_keys: Vec<Key>,
    /// For each sprite of the new list, where it was in the old one.
    origins: Vec<Option<usize>>,
    /// Those places, of the sprites that were there.
    kept: Vec<usize>,
}

impl SpriteDiff {
    /// Reports areas that hold every difference from the list of the last call.
    pub fn find(&mut self, now: &[Sprite], mut changed: impl FnMut(PlaneBox)) {
        if self.before == now {
            return;
        }
        self.pair_up(now, &mut changed);
        self.find_overtakings(&mut changed);
        std::mem::swap(&mut self.old_keys, &mut self.new_keys);
        now.clone_into(&mut self.before);
    }

    /// Fills `origins`, and reports the sprites that came or went.
    fn pair_up(&mut self, now: &[Sprite], changed: &mut impl FnMut(PlaneBox)) {
        let key = |(index, sprite): (usize, &Sprite)| {
            (sprite.drawing.0, sprite.bounds.min.x.to_bits(), sprite.bounds.min.y.to_bits(), index)
        };
        self.new_keys.clear();
        self.new_keys.extend(now.iter().enumerate().map(key));
        self.new_keys.sort_unstable();
        self.origins.clear();
        self.origins.resize(now.len(), None);

        let mut old_keys = self.old_keys.iter().peekable();
        for &(drawing, x, y, index) in &self.new_keys {
            while let Some(gone) = old_keys.next_if(|old| **old < (drawing, x, y, 0)) {
                changed(self.before[gone.3].bounds);
            }
            match old_keys.next_if(|old| self.before[old.3] == now[index]) {
                Some(same) => self.origins[index] = Some(same.3),
                None => changed(now[index].bounds),
            }
        }
        old_keys.for_each(|gone| changed(self.before[gone.3].bounds));
    }

    /// Reports where two sprites overlap that have changed places. An insertion sort meets just those pairs.
    fn find_overtakings(&mut self, changed: &mut impl FnMut(PlaneBox)) {
        self.kept.clear();
        for &origin in self.origins.iter().flatten() {
            let overtaken = self.kept.iter().rev().take_while(|earlier| **earlier > origin);
            let overlaps = overtaken.map(|other| self.before[*other].bounds.intersection(&self.before[origin].bounds));
            let count = overlaps.map(|overlap| overlap.map(&mut *changed)).count();
            self.kept.insert(self.kept.len() - count, origin);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::colour::Colour;
    use crate::scene::Blend;
    use crate::scene::art::DrawingId;
    use crate::scene::sprite::Placement;
    use euclid::{point2, size2};
    use rand::{RngExt, SeedableRng};

    fn sprite(drawing: u32, x: i32) -> Sprite {
        let bounds = PlaneBox::from_origin_and_size(point2(x.into(), 0.0), size2(4.0, 1.0));
        let (drawing, placement) = (DrawingId(drawing), Placement::identity());
        Sprite { drawing, placement, bounds, tint: Colour::WHITE, blend: Blend::Over, glows: false, loose: false }
    }

    fn changed_columns(changes: &mut SpriteDiff, list: &[Sprite]) -> Vec<i32> {
        let mut columns = Vec::new();
        changes.find(list, |area| columns.extend(area.to_i32().x_range()));
        columns.sort();
        columns.dedup();
        columns
    }

    #[test]
    fn only_what_moved_or_was_overtaken_is_reported() {
        let (changes, [a, b, far]) = (&mut SpriteDiff::default(), [sprite(0, 0), sprite(1, 3), sprite(0, 20)]);
        changed_columns(changes, &[a, a, b, far]);
        assert!(changed_columns(changes, &[far, a, a, b]).is_empty());
        assert_eq!(changed_columns(changes, &[far, b, a, a]), [3]);
        assert_eq!(changed_columns(changes, &[sprite(0, 21), b, a, a]), [20, 21, 22, 23, 24]);
    }

    #[test]
    fn wherever_the_pile_of_sprites_differs_is_reported() {
        let (mut random, changes) = (rand_pcg::Pcg32::seed_from_u64(8), &mut SpriteDiff::default());
        let pile = |list: &[Sprite], x: i32| -> Vec<Sprite> {
            list.iter().filter(|sprite| sprite.bounds.contains(point2(f64::from(x) + 0.5, 0.5))).copied().collect()
        };
        let mut list: Vec<Sprite> = (0..12).map(|x| sprite(0, x * 2)).collect();
        changed_columns(changes, &list);
        for _ in 0..2000 {
            let before = list.clone();
            let [first, second] = [(); 2].map(|()| random.random_range(0..list.len()));
            match random.random_range(0..3) {
                0 => list.swap(first, second),
                1 => list[first].tint.a = random.random_range(254..=255),
                _ => list[first] = sprite(random.random_range(0..2), random.random_range(0..24)),
            }
            let reported = changed_columns(changes, &list);
            assert!((0..28).all(|x| pile(&before, x) == pile(&list, x) || reported.contains(&x)));
        }
    }
}
