//! The backends, and the order in which they are tried.

use std::collections::VecDeque;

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
    /// What `auto` stands for.
    const USUAL: &[Self] = if cfg!(windows) {
        &[Self::Dx12, Self::Vulkan, Self::Gl]
    } else if cfg!(target_vendor = "apple") {
        &[Self::Metal]
    } else {
        &[Self::Vulkan, Self::Gl]
    };

    /// Those that `WGPU_BACKEND` lists, with commas. None at all means the usual ones.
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

/// Why a backend gave no device.
pub(super) enum Miss {
    Absent,
    /// Only hardware was asked for.
    IsSoftware,
    Failed(GpuError),
}

/// What the first backend with real hardware gives, or else the first that works at all. `attempt`
/// is told whether it must be hardware.
pub(super) fn first_that_works<T>(
    wanted: &[Backend],
    mut attempt: impl FnMut(Backend, bool) -> Result<T, Miss>,
) -> Result<T, GpuError> {
    let choices = if wanted.is_empty() || wanted.contains(&Backend::Auto) { Backend::USUAL } else { wanted };
    let mut tries: VecDeque<_> = choices.iter().map(|&backend| (backend, choices.len() > 1)).collect();
    let (mut failure, mut first_trouble) = (None, None);
    while let Some((backend, must_be_hardware)) = tries.pop_front() {
        let trouble = match attempt(backend, must_be_hardware) {
            Ok(found) => {
                if let Some(trouble) = first_trouble
                    && backend != choices[0]
                {
                    log::warn!("{} {trouble}, so {} is used instead", choices[0].name(), backend.name());
                }
                return Ok(found);
            }
            Err(Miss::Absent) => "is not available here",
            Err(Miss::IsSoftware) => {
                tries.push_back((backend, false));
                "has only a software driver here"
            }
            Err(Miss::Failed(error)) => {
                failure.get_or_insert(error);
                "does not start"
            }
        };
        first_trouble.get_or_insert(trouble);
    }
    if let Some(failure) = failure {
        return Err(failure);
    }
    let others =
        Backend::NAMES.iter().filter(|(_, other)| *other != Backend::Auto && !choices.contains(other));
    let found: Vec<&str> =
        others.filter(|&&(_, other)| attempt(other, false).is_ok()).map(|&(name, _)| name).collect();
    Err(match found[..] {
        [] => GpuError::NoDriver,
        _ => GpuError::MissingBackend { wanted: choices[0].name(), found: found.join(", ") },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which is chosen of Vulkan and GL, where each is `hardware`, `software`, `broken` or `absent`.
    fn chosen(vulkan: &str, gl: &str) -> Result<Backend, String> {
        let attempt = |backend: Backend, must_be_hardware: bool| {
            let state = match backend {
                Backend::Vulkan => vulkan,
                Backend::Gl => gl,
                _ => "absent",
            };
            match state {
                "software" if must_be_hardware => Err(Miss::IsSoftware),
                "hardware" | "software" => Ok(backend),
                "broken" => Err(Miss::Failed(GpuError::driver("out of memory"))),
                _ => Err(Miss::Absent),
            }
        };
        first_that_works(&[Backend::Vulkan, Backend::Gl], attempt).map_err(|error| error.to_string())
    }

    #[test]
    fn hardware_wins_over_software_and_a_failure_tries_the_next() {
        for (vulkan, gl, expected) in [
            ("hardware", "hardware", Backend::Vulkan),
            ("software", "hardware", Backend::Gl),
            ("software", "software", Backend::Vulkan),
            ("software", "broken", Backend::Vulkan),
            ("broken", "software", Backend::Gl),
        ] {
            assert_eq!(chosen(vulkan, gl), Ok(expected), "{vulkan}, {gl}");
        }
        assert!(chosen("absent", "broken").unwrap_err().contains("out of memory"));
        assert!(chosen("absent", "absent").unwrap_err().contains("no graphics driver"));
    }
}
