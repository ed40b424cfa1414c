//! Plays the program's sounds through the page, which fetches, decodes and mixes them.

use super::host::page;
use super::{SoundPlacement, Sounds};
use crate::files::Location;
use rustc_hash::FxHashMap;

pub struct Audio {
    world_folder: Location,
    loops: [String; 2],
    effects: FxHashMap<String, Option<usize>>,
}

impl Audio {
    pub fn open(world_folder: Location) -> Option<Self> {
        Some(Self { world_folder, loops: Default::default(), effects: FxHashMap::default() })
    }

    pub fn play(&mut self, sounds: &Sounds, [music, effects]: [f32; 2]) {
        page::set_volumes(music, effects);
        let index = |kind, name: &str| self.world_folder.sound_file(kind, name).index_on_site();
        for (playing, (kind, name)) in
            self.loops.iter_mut().zip([("music", &sounds.music), ("ambience", &sounds.ambience)])
        {
            if playing != name {
                playing.clone_from(name);
                page::play_loop(kind == "music", index(kind, name).map_or(-1, usize::cast_signed));
            }
        }
        for (name, SoundPlacement { gain, pan, pitch }) in sounds.effects() {
            if !self.effects.contains_key(name) {
                self.effects.insert(name.to_owned(), index("effects", name));
            }
            self.effects[name].into_iter().for_each(|index| page::play_effect(index, gain, pan, pitch));
        }
    }
}
