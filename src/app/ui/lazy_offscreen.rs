//! A GPU for scripts. It is opened only when a script needs pixels, so most scripts run with no driver.

use crate::framework::draw::all_kinds;
use crate::renderer::gpu::{AdapterChoice, Gpu, GpuError, Offscreen};
use crate::renderer::shaders::Shaders;

pub struct LazyOffscreen {
    choice: Result<AdapterChoice, GpuError>,
    shaders: Shaders,
    opened: Option<Offscreen>,
}

impl Default for LazyOffscreen {
    fn default() -> Self {
        Self::new(AdapterChoice::from_env(None), Shaders::default())
    }
}

impl LazyOffscreen {
    pub fn new(choice: Result<AdapterChoice, GpuError>, shaders: Shaders) -> Self {
        Self { choice, shaders, opened: None }
    }

    pub fn get(&mut self) -> Result<&mut Offscreen, GpuError> {
        let offscreen = match self.opened.take() {
            Some(offscreen) => offscreen,
            None => {
                let mut offscreen = Offscreen::new(&Gpu::headless(&self.choice.clone()?)?);
                if self.shaders.folder.is_some() {
                    offscreen.renderer.use_shaders(&self.shaders, &all_kinds())?;
                }
                offscreen
            }
        };
        Ok(self.opened.insert(offscreen))
    }
}
