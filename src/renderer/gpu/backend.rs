//! The graphics APIs that wgpu can use.

use super::GpuError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    Auto,
    Vulkan,
    Metal,
    Dx12,
    Gl,
}

impl Backend {
    pub const NAMES: &[(&str, Self)] = &[
        ("auto", Self::Auto),
        ("vulkan", Self::Vulkan),
        ("metal", Self::Metal),
        ("dx12", Self::Dx12),
        ("gl", Self::Gl),
    ];
    pub const ALIASES: &[(&str, Self)] = &[
        ("vk", Self::Vulkan),
        ("mtl", Self::Metal),
        ("d3d12", Self::Dx12),
        ("opengl", Self::Gl),
        ("gles", Self::Gl),
    ];
    /// The backends that `auto` tries, in order.
    pub const USUAL: &[Self] = if cfg!(windows) {
        &[Self::Dx12, Self::Vulkan, Self::Gl]
    } else if cfg!(target_vendor = "apple") {
        &[Self::Metal]
    } else {
        &[Self::Vulkan, Self::Gl]
    };

    /// Parses the comma-separated list in `WGPU_BACKEND`. An empty list means the platform's defaults.
    pub fn from_env() -> Result<Vec<Self>, GpuError> {
        let list = std::env::var("WGPU_BACKEND").unwrap_or_default();
        let named = |name: &str| {
            let mut known = Self::NAMES.iter().chain(Self::ALIASES);
            let found = known.find(|(known, _)| known.eq_ignore_ascii_case(name));
            found.map(|&(_, backend)| backend).ok_or_else(|| GpuError::UnknownBackend(name.to_owned()))
        };
        list.split(',').map(str::trim).filter(|name| !name.is_empty()).map(named).collect()
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub(super) fn flags(self) -> wgpu::Backends {
        match self {
            Self::Auto => wgpu::Backends::all(),
            Self::Vulkan => wgpu::Backends::VULKAN,
            Self::Metal => wgpu::Backends::METAL,
            Self::Dx12 => wgpu::Backends::DX12,
            Self::Gl => wgpu::Backends::GL,
        }
    }
}
