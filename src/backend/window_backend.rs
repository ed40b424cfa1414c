//! The backend for a window: GL where there is a GPU, and the CPU where GL would only imitate one.

use super::Backend;
use super::context::{driver, is_software};
use super::cpu::CpuBackend;
use super::gl::GlBackend;
use super::presenter::Presenter;
use crate::scene::{Frame, Texture};
use image::RgbaImage;

/// What draws the frames. Both give the same picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum BackendChoice {
    /// The CPU if the OpenGL driver is a software one, and otherwise OpenGL
    #[default]
    Auto,
    /// OpenGL, whatever its driver
    Gl,
    /// The game's own pixel loops
    Cpu,
}

impl BackendChoice {
    fn on(self, driver: &str) -> Self {
        match self {
            Self::Auto if is_software(driver) => Self::Cpu,
            Self::Auto => Self::Gl,
            chosen => chosen,
        }
    }
}

pub enum WindowBackend {
    Gl(GlBackend),
    Cpu(CpuBackend, Presenter),
}

impl WindowBackend {
    /// Call it inside the future given to `open_window`.
    pub fn new(choice: BackendChoice) -> anyhow::Result<Self> {
        Ok(match choice.on(&driver()) {
            BackendChoice::Cpu => Self::Cpu(CpuBackend::new(), Presenter::new()),
            _ => Self::Gl(GlBackend::new()?),
        })
    }

    pub fn chosen(&self) -> BackendChoice {
        if matches!(self, Self::Gl(_)) { BackendChoice::Gl } else { BackendChoice::Cpu }
    }

    /// Whether its frames cost the processor's time, and not a GPU's.
    pub fn draws_in_software(&self) -> bool {
        self.chosen() == BackendChoice::Cpu || is_software(&driver())
    }

    fn inner(&mut self) -> &mut dyn Backend {
        match self {
            Self::Gl(backend) => backend,
            Self::Cpu(backend, _) => backend,
        }
    }
}

impl Backend for WindowBackend {
    fn draw(&mut self, frame: &Frame) {
        match self {
            Self::Gl(backend) => backend.draw(frame),
            Self::Cpu(backend, presenter) => presenter.present(frame.size(), |show| backend.draw_and_show(frame, show)),
        }
    }

    fn picture(&mut self) -> RgbaImage {
        match self {
            Self::Gl(backend) => backend.picture(),
            Self::Cpu(_, presenter) => presenter.picture(),
        }
    }

    fn read(&mut self, texture: &Texture) -> Vec<u8> {
        self.inner().read(texture)
    }

    fn texture_count(&self) -> usize {
        match self {
            Self::Gl(backend) => backend.texture_count(),
            Self::Cpu(backend, _) => backend.texture_count(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::BackendChoice::{Auto, Cpu, Gl};

    #[test]
    fn a_software_driver_gets_the_cpu_unless_the_player_says_otherwise() {
        for driver in
            ["llvmpipe (LLVM 15.0.6, 256 bits)", "D3D12 (Microsoft Basic Render Driver)", "Apple Software Renderer"]
        {
            assert_eq!([Auto, Gl, Cpu].map(|choice| choice.on(driver)), [Cpu, Gl, Cpu], "{driver}");
        }
        for driver in
            ["AMD Radeon RX 6600 (radeonsi, navi23, LLVM 15.0.6)", "Mesa Intel(R) UHD Graphics 620", "Apple M2"]
        {
            assert_eq!([Auto, Gl, Cpu].map(|choice| choice.on(driver)), [Gl, Gl, Cpu], "{driver}");
        }
    }
}
