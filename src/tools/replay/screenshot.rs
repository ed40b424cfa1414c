//! A picture of the world as it stands, made without a display.

use crate::backend::{Backend, CpuBackend};
use crate::files::write_png;
use crate::geometry::PixelSize;
use crate::play::{Game, Snapshot};
use crate::scene::{Frame, LookLibrary, Renderer, Shot, Stage};
use crate::world::TICKS_PER_SECOND;
use anyhow::{Context, ensure};
use std::path::Path;

pub fn screenshot(game: &Game, file: &Path, size: PixelSize) -> anyhow::Result<()> {
    confine(file)?;
    let mut stage = Stage::new(game.map(), game.looks(), &LookLibrary::of_world(game.world())?, Renderer::Direct)?;
    let (mut snapshot, mut frame, mut backend) = (Snapshot::default(), Frame::new(size), CpuBackend::new());
    game.show(&mut snapshot);
    stage.camera.resize(size);
    stage.camera.jump_to(snapshot.focus.unwrap_or(game.position()));
    // What eases in, such as the fading of scenery in front of the player, gets a second to do so.
    let now = game.ticks() as f64 / f64::from(TICKS_PER_SECOND);
    for tenth in 0..=10 {
        frame.restart(size);
        stage.draw(
            &mut frame,
            game.map(),
            &snapshot,
            &Shot { seconds: now + f64::from(tenth) / 10.0, ..Shot::default() },
        );
    }
    backend.draw(&frame);
    write_png(&backend.picture(), file)
}

/// Scripts are passed around, and are not read before they are run.
fn confine(file: &Path) -> anyhow::Result<()> {
    ensure!(file.extension().is_some_and(|it| it.eq_ignore_ascii_case("png")), "the file's name must end in .png");
    let path = Path::new(".").join(file);
    let folder =
        path.parent().unwrap_or(&path).canonicalize().with_context(|| format!("cannot write {}", file.display()))?;
    ensure!(folder.starts_with(Path::new(".").canonicalize()?), "a script writes only under the working folder");
    Ok(())
}
