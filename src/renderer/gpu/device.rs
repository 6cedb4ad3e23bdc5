//! Finds a graphics adapter on the backend that was asked for, and opens it.

use std::sync::{Arc, OnceLock};

use super::Backend;
use super::backend::{Miss, first_that_works};
use crate::mapping::WindowSize;

const INSTALL: &str = if cfg!(target_os = "linux") {
    "install your card's driver, or Mesa's (Debian and Ubuntu: apt install mesa-vulkan-drivers libvulkan1)"
} else {
    "install or update your graphics card's driver"
};

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error("no graphics driver was found: {INSTALL}")]
    NoDriver,
    #[error("the {wanted} backend is not available here; choose one that was found: {found}")]
    MissingBackend { wanted: &'static str, found: String },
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
    pub backend: Backend,
    /// The first thing that went wrong on the device. Left to itself, wgpu would panic.
    fault: Arc<OnceLock<String>>,
}

impl Gpu {
    /// A device for drawing with no window.
    pub fn headless(wanted: &[Backend]) -> Result<Self, GpuError> {
        Self::open(
            wanted,
            wgpu::InstanceDescriptor::new_without_display_handle,
            |_| Ok(None),
            |gpu, _| Ok(gpu),
        )
    }

    /// What `finish` makes of a device that can draw to the surface that `surface_for` makes. If any
    /// of that fails on one backend, the next is tried.
    pub fn open<T>(
        wanted: &[Backend],
        describe: impl Fn() -> wgpu::InstanceDescriptor,
        surface_for: impl Fn(&wgpu::Instance) -> Result<Option<wgpu::Surface<'static>>, wgpu::CreateSurfaceError>,
        finish: impl Fn(Self, Option<wgpu::Surface<'static>>) -> Result<T, GpuError>,
    ) -> Result<T, GpuError> {
        first_that_works(wanted, |backend, must_be_hardware| {
            let mut descriptor = describe();
            // Nothing here draws indirectly, and this check has a shader that Wine cannot compile.
            descriptor.flags.remove(wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL);
            // Left to itself, wgpu takes any dxcompiler.dll that lies on the path, however old.
            descriptor.backend_options.dx12.shader_compiler = wgpu::Dx12Compiler::Fxc;
            let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
                backends: backend.flags(),
                ..descriptor.with_env()
            });
            let surface = surface_for(&instance).map_err(|_| Miss::Absent)?;
            let options = wgpu::RequestAdapterOptions {
                power_preference: wgpu::PowerPreference::from_env()
                    .unwrap_or(wgpu::PowerPreference::LowPower),
                compatible_surface: surface.as_ref(),
                ..Default::default()
            };
            let adapter = pollster::block_on(instance.request_adapter(&options)).map_err(|_| Miss::Absent)?;
            if must_be_hardware && adapter.get_info().device_type == wgpu::DeviceType::Cpu {
                return Err(Miss::IsSoftware);
            }
            Self::with_adapter(adapter, backend).and_then(|gpu| finish(gpu, surface)).map_err(Miss::Failed)
        })
    }

    fn with_adapter(adapter: wgpu::Adapter, backend: Backend) -> Result<Self, GpuError> {
        let descriptor = wgpu::DeviceDescriptor {
            label: Some("ortho-arcade"),
            // The least that any adapter offers, but pictures as large as this one allows.
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            pollster::block_on(adapter.request_device(&descriptor)).map_err(GpuError::driver)?;

        let fault = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (Arc::clone(&fault), Arc::clone(&fault));
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            on_error.get_or_init(|| error.to_string());
        }));
        device.set_device_lost_callback(move |_, message| {
            on_loss.get_or_init(|| format!("the device was lost. {message}"));
        });
        Ok(Self { adapter, device, queue, backend, fault })
    }

    /// Fails once the device has reported an error or been lost.
    pub fn health(&self) -> Result<(), GpuError> {
        self.fault.get().map_or(Ok(()), |fault| Err(GpuError::driver(fault.trim())))
    }

    /// Blocks until all that was submitted is drawn.
    pub fn finish(&self) -> Result<(), GpuError> {
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(GpuError::driver)?;
        self.health()
    }

    pub fn adapter_name(&self) -> String {
        self.adapter.get_info().name
    }

    /// The longest side that a picture can have.
    pub fn size_limit(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub(super) fn encoder(&self, label: &str) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some(label) })
    }

    /// A texture to draw on and then read back.
    pub fn readable_target(&self, size: WindowSize, format: wgpu::TextureFormat) -> wgpu::Texture {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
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
}
