//! Adapter selection: the order in which adapters are tried, and the error if none starts.
//! This module calls no driver, so its tests can simulate the adapters of any machine.

use std::fmt;

use wgpu::{DeviceType, PowerPreference};

use super::{Backend, GpuError};

/// What is known of an adapter before it is opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AdapterLabel {
    pub backend: Backend,
    pub name: String,
    pub kind: DeviceType,
}

impl AdapterLabel {
    pub fn is_software(&self) -> bool {
        self.kind == DeviceType::Cpu
    }
}

impl fmt::Display for AdapterLabel {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}, {}", self.backend.name(), self.name)
    }
}

/// Which adapters may be used. The default allows all.
#[derive(Clone, Debug, Default)]
pub struct AdapterChoice {
    /// An empty list means the platform's defaults.
    pub backends: Vec<Backend>,
    /// A part of the adapter's name. Case is ignored.
    pub name: String,
    pub power: PowerPreference,
    /// Adapters that started, but then kept failing.
    pub excluded: Vec<AdapterLabel>,
}

impl AdapterChoice {
    /// Reads `WGPU_BACKEND`, `WGPU_ADAPTER_NAME` and `WGPU_POWER_PREF`. `backend` overrides `WGPU_BACKEND`.
    pub fn from_env(backend: Option<Backend>) -> Result<Self, GpuError> {
        Ok(Self {
            backends: backend.map_or_else(Backend::from_env, |backend| Ok(vec![backend]))?,
            name: std::env::var("WGPU_ADAPTER_NAME").unwrap_or_default(),
            power: PowerPreference::from_env().unwrap_or_default(),
            excluded: Vec::new(),
        })
    }

    pub fn only(adapter: &AdapterLabel) -> Self {
        Self { backends: vec![adapter.backend], name: adapter.name.clone(), ..Self::default() }
    }

    fn backends(&self) -> &[Backend] {
        let is_auto = self.backends.is_empty() || self.backends.contains(&Backend::Auto);
        if is_auto { Backend::USUAL } else { &self.backends }
    }

    fn allows(&self, adapter: &AdapterLabel) -> bool {
        adapter.name.to_lowercase().contains(&self.name.trim().to_lowercase())
            && !self.excluded.contains(adapter)
    }

    /// Linux and Windows list the GPU that drives the screen first, and another GPU may show a black window.
    /// On a Mac either GPU works, so the low-power one goes first.
    fn prefers(&self, adapter: &AdapterLabel) -> bool {
        match self.power {
            PowerPreference::HighPerformance => adapter.kind == DeviceType::DiscreteGpu,
            PowerPreference::None if adapter.backend != Backend::Metal => true,
            PowerPreference::None | PowerPreference::LowPower => adapter.kind == DeviceType::IntegratedGpu,
        }
    }

    /// Calls `start` on each adapter, and returns the first success. Hardware adapters of every backend come
    /// before any software driver. A backend is loaded only if no hardware adapter of an earlier one starts.
    pub(super) fn first_that_starts<A, T>(
        &self,
        mut adapters_of: impl FnMut(Backend) -> Vec<(AdapterLabel, A)>,
        mut start: impl FnMut(&AdapterLabel, A) -> Result<T, GpuError>,
    ) -> Result<T, GpuError> {
        let mut failures = Vec::new();
        let mut attempt = |(label, adapter): (AdapterLabel, A)| match start(&label, adapter) {
            Ok(started) => {
                self.warn_of_fallback(&label, &failures);
                Some(Ok(started))
            }
            // A faulty shader would fail on every adapter.
            Err(error @ GpuError::Shader(_)) => Some(Err(error)),
            Err(error) => {
                failures.push(format!("{label}: {error}"));
                None
            }
        };
        let mut software = Vec::new();
        for &backend in self.backends() {
            let mut adapters = adapters_of(backend);
            adapters.retain(|(label, _)| self.allows(label));
            adapters.sort_by_key(|(label, _)| !self.prefers(label));
            software.extend(adapters.extract_if(.., |(label, _)| label.is_software()));
            if let Some(started) = adapters.into_iter().find_map(&mut attempt) {
                return started;
            }
        }
        if let Some(started) = software.into_iter().find_map(attempt) {
            return started;
        }
        if !failures.is_empty() {
            return Err(GpuError::NoneStarts(failures.join("; ")));
        }
        let found = Backend::USUAL.iter().flat_map(|&backend| adapters_of(backend));
        Err(self.why_none_is_allowed(found.map(|(label, _)| label).collect()))
    }

    fn warn_of_fallback(&self, chosen: &AdapterLabel, failures: &[String]) {
        let first = self.backends()[0];
        if let Some(failure) = failures.first() {
            log::warn!("{failure}; so {chosen} is used instead");
        } else if chosen.backend != first && self.name.is_empty() {
            log::warn!(
                "{} is not available here, or has no GPU, so {} is used instead",
                first.name(),
                chosen.backend.name()
            );
        }
    }

    fn why_none_is_allowed(&self, found: Vec<AdapterLabel>) -> GpuError {
        if found.is_empty() {
            GpuError::NoDriver
        } else if found.iter().any(|adapter| self.backends().contains(&adapter.backend)) {
            let found: Vec<String> = found.iter().map(AdapterLabel::to_string).collect();
            GpuError::MissingAdapter { wanted: self.name.clone(), found: found.join("; ") }
        } else {
            let mut found: Vec<&str> = found.iter().map(|adapter| adapter.backend.name()).collect();
            found.dedup();
            GpuError::MissingBackend { wanted: self.backends()[0].name(), found: found.join(", ") }
        }
    }
}

#[cfg(test)]
mod tests {
    use Backend::{Gl, Metal, Vulkan};
    use DeviceType::{Cpu, DiscreteGpu, IntegratedGpu, Other};

    use super::*;

    type Machine<'a> = &'a [(Backend, &'a str, DeviceType)];

    /// A desktop whose screen is wired to the discrete card. GL does not report a device type.
    const DESKTOP: Machine = &[
        (Vulkan, "NVIDIA GeForce RTX 3060", DiscreteGpu),
        (Vulkan, "Intel(R) UHD Graphics 770", IntegratedGpu),
        (Vulkan, "llvmpipe", Cpu),
        (Gl, "NVIDIA GeForce RTX 3060/PCIe", Other),
    ];

    fn on_linux() -> AdapterChoice {
        AdapterChoice { backends: vec![Vulkan, Gl], ..AdapterChoice::default() }
    }

    /// Makes every adapter fail. Returns their names in the order tried, and the error.
    fn tried(choice: &AdapterChoice, machine: Machine) -> (Vec<String>, String) {
        let adapters_of = |wanted: Backend| {
            let of_backend = machine.iter().filter(|adapter| adapter.0 == wanted);
            of_backend
                .map(|&(backend, name, kind)| (AdapterLabel { backend, name: name.into(), kind }, ()))
                .collect()
        };
        let mut names = Vec::new();
        let outcome = choice.first_that_starts(adapters_of, |label, ()| {
            names.push(label.name.clone());
            Err::<(), _>(GpuError::driver("out of memory"))
        });
        (names, outcome.unwrap_err().to_string())
    }

    #[test]
    fn every_adapter_is_tried_the_screens_first_and_software_last() {
        let (names, error) = tried(&on_linux(), DESKTOP);
        assert_eq!(names, [0, 1, 3, 2].map(|index| DESKTOP[index].1));
        assert!(error.contains("vulkan, llvmpipe: the graphics driver failed: out of memory"), "{error}");
    }

    #[test]
    fn a_mac_takes_its_low_power_gpu_and_a_power_preference_is_respected() {
        let mac: Machine =
            &[(Metal, "AMD Radeon Pro 5300M", DiscreteGpu), (Metal, "Intel UHD 630", IntegratedGpu)];
        let on_mac = AdapterChoice { backends: vec![Metal], ..AdapterChoice::default() };
        assert_eq!(tried(&on_mac, mac).0[0], mac[1].1);
        assert_eq!(
            tried(&AdapterChoice { power: PowerPreference::HighPerformance, ..on_mac }, mac).0[0],
            mac[0].1
        );
        assert_eq!(
            tried(&AdapterChoice { power: PowerPreference::LowPower, ..on_linux() }, DESKTOP).0[0],
            DESKTOP[1].1
        );
    }

    #[test]
    fn a_name_picks_an_adapter_and_an_excluded_one_is_skipped() {
        assert_eq!(tried(&AdapterChoice { name: "INTEL".into(), ..on_linux() }, DESKTOP).0, [DESKTOP[1].1]);
        let excluded = vec![AdapterLabel { backend: Vulkan, name: DESKTOP[0].1.into(), kind: DiscreteGpu }];
        assert_eq!(tried(&AdapterChoice { excluded, ..on_linux() }, DESKTOP).0[0], DESKTOP[1].1);
    }

    #[test]
    fn with_nothing_to_try_the_error_says_what_there_is() {
        assert!(tried(&on_linux(), &[]).1.contains("no graphics driver"));
        let machine: Machine = &[(Backend::USUAL[0], "Intel Iris", IntegratedGpu)];
        let (_, error) = tried(&AdapterChoice { name: "radeon".into(), ..AdapterChoice::default() }, machine);
        assert!(error.contains("\"radeon\"") && error.contains("Intel Iris"), "{error}");
    }
}
