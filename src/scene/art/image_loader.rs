//! Decodes, cuts out and packs a map's images, at once or on a thread of its own. Maps share what they have in common.

use super::atlas::AtlasLayout;
use super::cutout::{Cutout, ImagePart};
use super::decoded::DecodedImage;
use crate::colour::Colour;
use crate::files::FileError;
use rustc_hash::FxHashMap;
use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread::{self, JoinHandle};

/// Each holds a whole decoded image.
const MOST_DECODERS: usize = 4;

/// The parts that share an atlas. A tile without an image has none.
pub type PartList = Vec<Option<ImagePart>>;

/// Knows every cutout that some map still holds, and holds none itself. It remembers the mean colour of each that it made.
#[derive(Clone, Default)]
pub struct ImageLoader(Arc<Mutex<FxHashMap<ImagePart, KnownPart>>>);

type KnownPart = (Weak<Cutout>, Colour);

/// Work in the background. Dropping it gives the work up.
pub struct ImageJob {
    thread: JoinHandle<Result<Vec<AtlasLayout>, FileError>>,
    _wanted: Arc<()>,
}

impl ImageJob {
    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    pub fn wait(self) -> Result<Vec<AtlasLayout>, FileError> {
        self.thread.join().unwrap_or_else(|panic| resume_unwind(panic))
    }
}

impl ImageLoader {
    /// An atlas for each list, made on all the cores.
    pub fn load(&self, lists: &[PartList]) -> Result<Vec<AtlasLayout>, FileError> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self::complete(self, lists, self.find(lists), cores.min(MOST_DECODERS), &|| true)
    }

    /// The same on one thread, which leaves the other cores to the frames.
    pub fn start(&self, lists: Vec<PartList>) -> ImageJob {
        // What is in memory is taken now, before the map that is being left lets go of it.
        let (loader, found, wanted) = (self.clone(), self.find(&lists), Arc::new(()));
        let watch = Arc::downgrade(&wanted);
        let thread = thread::spawn(move || loader.complete(&lists, found, 1, &|| watch.strong_count() > 0));
        ImageJob { thread, _wanted: wanted }
    }

    /// The parts' mean colours. Those that were never loaded are, an image at a time, and their pixels are not kept.
    pub fn colours(&self, parts: &PartList) -> Result<Vec<Colour>, FileError> {
        let colour = |part: &ImagePart| Some(self.0.lock().unwrap_or_else(PoisonError::into_inner).get(part)?.1);
        let mut by_image = FxHashMap::<_, PartList>::default();
        for part in parts.iter().flatten().filter(|part| colour(part).is_none()) {
            by_image.entry(&part.image).or_default().push(Some(part.clone()));
        }
        by_image.into_values().try_for_each(|list| self.load(&[list]).map(drop))?;
        Ok(parts.iter().map(|part| part.as_ref().and_then(colour).unwrap_or(Colour::CLEAR)).collect())
    }

    /// The memory that the pixels of all maps take.
    #[cfg(test)]
    pub fn bytes_held(&self) -> usize {
        let known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.values().filter_map(|(cutout, _)| cutout.upgrade()).map(|cutout| cutout.bytes()).sum()
    }

    fn find(&self, lists: &[PartList]) -> Vec<Option<Arc<Cutout>>> {
        let known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        lists.iter().flatten().map(|part| known.get(part.as_ref()?)?.0.upgrade()).collect()
    }

    /// Cuts out the parts that were not found. Each image is decoded once.
    fn complete(
        &self,
        lists: &[PartList],
        found: Vec<Option<Arc<Cutout>>>,
        decoders: usize,
        is_wanted: &(impl Fn() -> bool + Sync),
    ) -> Result<Vec<AtlasLayout>, FileError> {
        let mut by_image = FxHashMap::<_, Vec<_>>::default();
        for (part, _) in lists.iter().flatten().zip(&found).filter(|(_, found)| found.is_none()) {
            part.iter().for_each(|part| by_image.entry(&part.image).or_default().push(part));
        }
        let helpers = decoders.min(by_image.len()).saturating_sub(1);
        let waiting = Mutex::new(by_image.into_iter().take_while(|_| is_wanted()));
        let work = || {
            let (mut done, mut memory) = (FxHashMap::default(), Vec::new());
            while let Some((image, parts)) = waiting.lock().ok().and_then(|mut waiting| waiting.next()) {
                let image = DecodedImage::read(image, memory)?;
                for part in parts {
                    done.entry(part).or_insert_with(|| Arc::new(part.cut_from(&image)));
                }
                memory = image.into_memory();
                crate::files::release_built_in();
            }
            Ok::<_, FileError>(done)
        };
        let made = thread::scope(|scope| {
            let helpers: Vec<_> = (0..helpers).map(|_| scope.spawn(work)).collect();
            let mut made = work()?;
            for helper in helpers {
                made.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic))?);
            }
            Ok::<_, FileError>(made)
        })?;

        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let colour = |cutout: &Cutout| cutout.silhouette.colour.unwrap_or(Colour::CLEAR);
        known.extend(made.iter().map(|(part, cutout)| ((*part).clone(), (Arc::downgrade(cutout), colour(cutout)))));
        drop(known);
        let cutouts = lists.iter().flatten().zip(found);
        let mut cutouts =
            cutouts.map(|(part, found)| found.or_else(|| made.get(part.as_ref()?).cloned()).unwrap_or_default());
        Ok(lists.iter().map(|list| AtlasLayout::pack(cutouts.by_ref().take(list.len()).collect())).collect())
    }
}
