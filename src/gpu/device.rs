//! Finds a graphics adapter on the backend that was asked for, and opens it.

use std::sync::{Arc, OnceLock};

use crate::mapping::WindowSize;
use crate::text::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    Auto,
    Vulkan,
    Metal,
    Dx12,
    Gl,
}

impl Named for Backend {
    const KIND: &str = "backend";
    const NAMES: &[(&str, Self)] = &[
        ("auto", Self::Auto),
        ("vulkan", Self::Vulkan),
        ("metal", Self::Metal),
        ("dx12", Self::Dx12),
        ("gl", Self::Gl),
    ];
    const ALIASES: &[(&str, Self)] = &[
        ("vk", Self::Vulkan),
        ("mtl", Self::Metal),
        ("d3d12", Self::Dx12),
        ("opengl", Self::Gl),
        ("gles", Self::Gl),
    ];
}

impl Backend {
    const NATIVE: Self = if cfg!(windows) {
        Self::Dx12
    } else if cfg!(target_vendor = "apple") {
        Self::Metal
    } else {
        Self::Vulkan
    };

    fn flags(self) -> wgpu::Backends {
        match self {
            Self::Auto => wgpu::Backends::all(),
            Self::Vulkan => wgpu::Backends::VULKAN,
            Self::Metal => wgpu::Backends::METAL,
            Self::Dx12 => wgpu::Backends::DX12,
            Self::Gl => wgpu::Backends::GL,
        }
    }
}

const INSTALL: &str = if cfg!(target_os = "linux") {
    "install your card's driver, or Mesa's (Debian and Ubuntu: apt install mesa-vulkan-drivers libvulkan1)"
} else {
    "install or update your graphics card's driver"
};

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error("no graphics driver was found: {INSTALL}")]
    NoDriver,
    #[error("the {wanted} backend is not available here; choose one that was found with --backend: {found}")]
    MissingBackend { wanted: &'static str, found: String },
    #[error(
        "{width}x{height} is larger than this graphics adapter can draw: its limit is {limit} pixels a side"
    )]
    TooLarge { width: u32, height: u32, limit: u32 },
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
    pub fn headless(backend: Backend) -> Result<Self, GpuError> {
        let describe = wgpu::InstanceDescriptor::new_without_display_handle_from_env;
        Self::open(backend, describe, |_| Ok(None)).map(|(gpu, _)| gpu)
    }

    /// A device on the first backend that can draw to the surface that `surface_for` makes.
    pub fn open(
        wanted: Backend,
        describe: impl Fn() -> wgpu::InstanceDescriptor,
        surface_for: impl Fn(&wgpu::Instance) -> Result<Option<wgpu::Surface<'static>>, wgpu::CreateSurfaceError>,
    ) -> Result<(Self, Option<wgpu::Surface<'static>>), GpuError> {
        let find = |backend: Backend| {
            let instance =
                wgpu::Instance::new(wgpu::InstanceDescriptor { backends: backend.flags(), ..describe() });
            let surface = surface_for(&instance).ok()?;
            let options = wgpu::RequestAdapterOptions {
                power_preference: wgpu::PowerPreference::from_env().unwrap_or_default(),
                compatible_surface: surface.as_ref(),
                ..Default::default()
            };
            let adapter = pollster::block_on(instance.request_adapter(&options)).ok()?;
            Some((backend, adapter, surface))
        };
        let choices = if wanted == Backend::Auto { &[Backend::NATIVE, Backend::Gl][..] } else { &[wanted] };
        let Some((backend, adapter, surface)) = choices.iter().copied().find_map(find) else {
            let others = Backend::all().filter(|other| *other != Backend::Auto && !choices.contains(other));
            let found: Vec<&str> = others.filter(|&other| find(other).is_some()).map(Named::name).collect();
            return Err(match found[..] {
                [] => GpuError::NoDriver,
                _ => GpuError::MissingBackend { wanted: choices[0].name(), found: found.join(", ") },
            });
        };
        if backend != choices[0] {
            log::warn!("{} is not available here, so {} is used instead", choices[0].name(), backend.name());
        }
        Ok((Self::with_adapter(adapter, backend)?, surface))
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
