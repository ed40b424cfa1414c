//! Decodes, cuts out and packs a map's images, at once or in the background. Maps share what they have in common.

use super::atlas::AtlasLayout;
use super::cutout::{Cutout, ImagePart};
use super::decoded::DecodedImage;
use crate::colour::Colour;
use crate::files::FileError;
use crate::map::ImageSource;
use crate::platform::host::Job;
use rustc_hash::FxHashMap;
use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread;

/// Each holds a whole decoded image.
const MOST_DECODERS: usize = 4;
/// A part that is shrunk this many times, or more, is kept for good.
const KEPT_FROM: i32 = 8;

/// The parts that share an atlas. A tile without an image has none.
pub type PartList = Vec<Option<ImagePart>>;

/// Knows every cutout that some map still holds, and remembers the mean colour of each that it made. It holds only the
/// most shrunken itself, which are small, and would each cost the decoding of a whole image.
#[derive(Clone, Default)]
pub struct ImageLoader(Arc<Mutex<FxHashMap<ImagePart, KnownPart>>>);

struct KnownPart {
    cutout: Weak<Cutout>,
    colour: Colour,
    _kept: Option<Arc<Cutout>>,
}

pub type ImageJob = Job<Result<Vec<AtlasLayout>, FileError>>;

#[derive(Default)]
struct Cutter<'a> {
    made: FxHashMap<&'a ImagePart, Arc<Cutout>>,
    memory: Vec<u8>,
}

impl<'a> Cutter<'a> {
    fn cut(&mut self, image: &ImageSource, parts: Vec<&'a ImagePart>) -> Result<(), FileError> {
        let image = DecodedImage::read(image, std::mem::take(&mut self.memory))?;
        for part in parts {
            self.made.entry(part).or_insert_with(|| Arc::new(part.cut_from(&image)));
        }
        self.memory = image.into_memory();
        crate::files::release_built_in();
        Ok(())
    }
}

/// So that each image is decoded once. The images are sent for together.
fn by_image<'a>(parts: impl Iterator<Item = &'a ImagePart>) -> FxHashMap<&'a ImageSource, Vec<&'a ImagePart>> {
    let mut grouped = FxHashMap::<_, Vec<_>>::default();
    parts.for_each(|part| grouped.entry(&*part.image).or_default().push(part));
    grouped.keys().for_each(|image| _ = image.file.send_for());
    grouped
}

fn lacking<'a>(lists: &'a [PartList], found: &[Option<Arc<Cutout>>]) -> FxHashMap<&'a ImageSource, Vec<&'a ImagePart>> {
    by_image(lists.iter().flatten().zip(found).filter(|(_, found)| found.is_none()).flat_map(|(part, _)| part))
}

impl ImageLoader {
    /// An atlas for each list, made on all the cores.
    pub fn load(&self, lists: &[PartList]) -> Result<Vec<AtlasLayout>, FileError> {
        let (found, cores) = (self.find(lists), thread::available_parallelism().map_or(1, NonZero::get));
        let images = lacking(lists, &found);
        let helpers = cores.min(MOST_DECODERS).min(images.len()).saturating_sub(1);
        let waiting = Mutex::new(images.into_iter());
        let work = || {
            let mut cutter = Cutter::default();
            while let Some((image, parts)) = waiting.lock().ok().and_then(|mut waiting| waiting.next()) {
                cutter.cut(image, parts)?;
            }
            Ok::<_, FileError>(cutter.made)
        };
        let made = thread::scope(|scope| {
            let helpers: Vec<_> = (0..helpers).map(|_| scope.spawn(work)).collect();
            let mut made = work()?;
            for helper in helpers {
                made.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic))?);
            }
            Ok::<_, FileError>(made)
        })?;
        Ok(self.pack(lists, found, &made))
    }

    /// The same as one job, which leaves the other cores to the frames.
    pub fn start(&self, lists: Vec<PartList>) -> ImageJob {
        // What is in memory is taken now, before the map that is being left lets go of it.
        let (loader, found) = (self.clone(), self.find(&lists));
        Job::start(async move {
            let (images, mut cutter) = (lacking(&lists, &found), Cutter::default());
            for (image, parts) in images {
                image.file.arrival().await;
                cutter.cut(image, parts)?;
            }
            Ok(loader.pack(&lists, found, &cutter.made))
        })
    }

    /// The parts' mean colours. Those that were never loaded are, an image at a time, and their pixels are not kept.
    pub async fn colours(&self, parts: &PartList) -> Result<Vec<Colour>, FileError> {
        let colour = |part: &ImagePart| Some(self.0.lock().unwrap_or_else(PoisonError::into_inner).get(part)?.colour);
        let (images, mut cutter) =
            (by_image(parts.iter().flatten().filter(|it| colour(it).is_none())), Cutter::default());
        for (image, parts) in images {
            image.file.arrival().await;
            cutter.cut(image, parts)?;
            self.remember(&std::mem::take(&mut cutter.made));
        }
        Ok(parts.iter().map(|part| part.as_ref().and_then(colour).unwrap_or(Colour::CLEAR)).collect())
    }

    /// The memory that the pixels of all maps take, or else those of the miniatures that are kept here.
    #[cfg(test)]
    pub fn bytes_held(&self, of_miniatures: bool) -> usize {
        let known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let parts = known.values().filter(|part| part._kept.is_some() == of_miniatures);
        parts.filter_map(|part| part.cutout.upgrade()).map(|cutout| cutout.bytes()).sum()
    }

    fn find(&self, lists: &[PartList]) -> Vec<Option<Arc<Cutout>>> {
        let known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        lists.iter().flatten().map(|part| known.get(part.as_ref()?)?.cutout.upgrade()).collect()
    }

    fn remember(&self, made: &FxHashMap<&ImagePart, Arc<Cutout>>) {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        for (part, cutout) in made {
            let colour = cutout.silhouette.colour.unwrap_or(Colour::CLEAR);
            let _kept = (part.shrunk >= KEPT_FROM).then(|| cutout.clone());
            known.insert((*part).clone(), KnownPart { cutout: Arc::downgrade(cutout), colour, _kept });
        }
    }

    fn pack(
        &self,
        lists: &[PartList],
        found: Vec<Option<Arc<Cutout>>>,
        made: &FxHashMap<&ImagePart, Arc<Cutout>>,
    ) -> Vec<AtlasLayout> {
        self.remember(made);
        let cutouts = lists.iter().flatten().zip(found);
        let mut cutouts =
            cutouts.map(|(part, found)| found.or_else(|| made.get(part.as_ref()?).cloned()).unwrap_or_default());
        lists.iter().map(|list| AtlasLayout::pack(cutouts.by_ref().take(list.len()).collect())).collect()
    }
}
