//! Finds the graphics adapters, and opens one.

use std::sync::{Arc, Mutex, OnceLock};

use super::{AdapterChoice, AdapterLabel, Backend};
use crate::mapping::WindowSize;
use crate::renderer::shaders::ShaderError;

const INSTALL: &str = if cfg!(target_os = "linux") {
    "install your card's driver, or Mesa's (Debian and Ubuntu: apt install mesa-vulkan-drivers libvulkan1)"
} else {
    "install or update your graphics card's driver"
};

/// Some drivers crash if two threads open them at once, as parallel tests do. So threads take turns.
static OPENING: Mutex<()> = Mutex::new(());

#[derive(Clone, Debug, thiserror::Error)]
pub enum GpuError {
    #[error("no graphics driver was found: {INSTALL}")]
    NoDriver,
    #[error("the {wanted} backend is not available here; choose one that was found: {found}")]
    MissingBackend { wanted: &'static str, found: String },
    #[error("no usable adapter has {wanted:?} in its name; choose one that was found: {found}")]
    MissingAdapter { wanted: String, found: String },
    #[error("no graphics adapter works ({0}): {INSTALL}")]
    NoneStarts(String),
    #[error("it cannot draw on this window")]
    CannotShow,
    #[error(
        "{width}x{height} is larger than this graphics adapter can draw: its limit is {limit} pixels a side"
    )]
    TooLarge { width: u32, height: u32, limit: u32 },
    #[error("a picture of {width}x{height} has no area: make it 1x1 or larger")]
    NoArea { width: u32, height: u32 },
    #[error("WGPU_BACKEND: unknown backend {0:?}: use one of auto, vulkan, metal, dx12, gl")]
    UnknownBackend(String),
    #[error("the graphics driver failed: {0}")]
    Driver(String),
    #[error(transparent)]
    Shader(#[from] ShaderError),
}

impl GpuError {
    pub fn driver(cause: impl ToString) -> Self {
        Self::Driver(cause.to_string())
    }
}

/// An open device. Clones share it.
#[derive(Clone)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub label: AdapterLabel,
    /// The first error on the device. Without a handler that records it, wgpu would panic.
    first_error: Arc<OnceLock<GpuError>>,
}

impl Gpu {
    /// A device for drawing with no window.
    pub fn headless(choice: &AdapterChoice) -> Result<Self, GpuError> {
        Self::open(choice, wgpu::InstanceDescriptor::new_without_display_handle, |gpu, _| Ok(gpu))
    }

    /// Opens each adapter in turn and calls `finish` with it. Returns the first success.
    /// `finish` must not open another device, because it would wait for itself.
    pub fn open<T>(
        choice: &AdapterChoice,
        describe: impl Fn() -> wgpu::InstanceDescriptor,
        finish: impl Fn(Self, &wgpu::Instance) -> Result<T, GpuError>,
    ) -> Result<T, GpuError> {
        let _turn = OPENING.lock();
        choice.first_that_starts(
            |backend| adapters_of(backend, describe()),
            |label, (instance, adapter)| finish(Self::with_adapter(adapter, label.clone())?, &instance),
        )
    }

    /// Every adapter of this system's backends.
    pub fn adapters() -> Vec<AdapterLabel> {
        let _turn = OPENING.lock();
        let adapters_of =
            |&backend| adapters_of(backend, wgpu::InstanceDescriptor::new_without_display_handle());
        Backend::USUAL.iter().flat_map(adapters_of).map(|(label, _)| label).collect()
    }

    fn with_adapter(adapter: wgpu::Adapter, label: AdapterLabel) -> Result<Self, GpuError> {
        let descriptor = wgpu::DeviceDescriptor {
            label: Some("ortho-arcade"),
            // Ask for the limits that every adapter meets, but for the largest textures that this one allows.
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            pollster::block_on(adapter.request_device(&descriptor)).map_err(GpuError::driver)?;

        let first_error = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (Arc::clone(&first_error), Arc::clone(&first_error));
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            on_error.get_or_init(|| GpuError::driver(error.to_string().trim()));
        }));
        device.set_device_lost_callback(move |_, message| {
            on_loss.get_or_init(|| GpuError::driver(format!("the device was lost. {message}").trim()));
        });
        Ok(Self { adapter, device, queue, label, first_error })
    }

    /// Fails once the device has reported an error or been lost.
    pub fn check_error(&self) -> Result<(), GpuError> {
        self.first_error.get().map_or(Ok(()), |error| Err(error.clone()))
    }

    /// Keeps an error for [`check_error`](Self::check_error), as wgpu's own errors are kept.
    pub(super) fn report(&self, error: impl Into<GpuError>) {
        self.first_error.get_or_init(|| error.into());
    }

    /// Blocks until the GPU has finished all submitted work.
    pub fn finish(&self) -> Result<(), GpuError> {
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(GpuError::driver)?;
        self.check_error()
    }

    /// The largest width or height of a texture.
    pub fn size_limit(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub(super) fn encoder(&self, label: &str) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some(label) })
    }

    /// A texture to draw on and then read back.
    pub fn readable_target(&self, size: WindowSize, format: wgpu::TextureFormat) -> wgpu::Texture {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT
            | wgpu::TextureUsages::COPY_SRC
            | wgpu::TextureUsages::COPY_DST;
        self.texture("off-screen target", [size.width, size.height], format, usage)
    }

    /// A plain two-dimensional texture.
    pub(super) fn texture(
        &self,
        label: &str,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(label),
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
            texture_binding_view_dimension: None,
        })
    }

    /// Fills a part of a texture, from whole rows of texels.
    pub(super) fn write_texels(
        &self,
        texture: &wgpu::Texture,
        [x, y]: [u32; 2],
        [width, height]: [u32; 2],
        rows: &[u8],
    ) {
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(rows.len() as u32 / height),
            ..Default::default()
        };
        self.queue.write_texture(
            super::texel_at(texture, x, y),
            rows,
            layout,
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
    }
}

/// Lists a backend's adapters, in the system's order.
fn adapters_of(
    backend: Backend,
    mut descriptor: wgpu::InstanceDescriptor,
) -> Vec<(AdapterLabel, (wgpu::Instance, wgpu::Adapter))> {
    // There are no indirect draws, and this validation uses a shader that Wine cannot compile.
    descriptor.flags.remove(wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL);
    // By default wgpu uses any dxcompiler.dll on the path, even a very old one.
    descriptor.backend_options.dx12.shader_compiler = wgpu::Dx12Compiler::Fxc;
    let backends = backend.flags();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor.with_env() });
    let labelled = |adapter: wgpu::Adapter| {
        let wgpu::AdapterInfo { name, device_type: kind, .. } = adapter.get_info();
        (AdapterLabel { backend, name, kind }, (instance.clone(), adapter))
    };
    pollster::block_on(instance.enumerate_adapters(backends)).into_iter().map(labelled).collect()
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

    use super::*;

    #[test]
    fn threads_open_devices_one_at_a_time() {
        const THREADS: usize = 4;
        let (start, is_opening) = (Barrier::new(THREADS), AtomicBool::new(false));
        let describe = || {
            assert!(!is_opening.swap(true, SeqCst), "two threads are opening a device");
            // Give the other threads time to get in, if they can.
            std::thread::sleep(std::time::Duration::from_millis(50));
            is_opening.store(false, SeqCst);
            wgpu::InstanceDescriptor::new_without_display_handle()
        };
        std::thread::scope(|scope| {
            for _ in 0..THREADS {
                scope.spawn(|| {
                    start.wait();
                    Gpu::open(&AdapterChoice::default(), describe, |gpu, _| gpu.finish())
                        .unwrap_or_else(|error| panic!("{error}"));
                });
            }
        });
    }
}
