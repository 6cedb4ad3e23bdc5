//! `check`: compares the pixels that this machine draws with the mapping equations.

mod probes;

use std::env::consts::{ARCH, OS};

use serde_json::json;

use self::probes::{Probe, worst};
use super::options::GpuArgs;
use super::{Failure, report};
use crate::app::proof::TOLERANCE;
use crate::framework::draw::all_kinds;
use crate::framework::draw::samples::{self, SAMPLES};
use crate::mapping::WindowSize;
use crate::renderer::Color;
use crate::renderer::gpu::{AdapterLabel, Gpu, GpuError, Offscreen};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  ortho-arcade check --backend gl --json\n  ortho-arcade check --adapter intel"
)]
pub struct Args {
    /// Print one line of JSON: adapter, backend, probes, max_error_px, passed and adapters
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    gpu: GpuArgs,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let shaders = args.gpu.shaders()?;
    // The adapters are listed first, so the user can choose another even if a driver then crashes the program.
    let adapters = Gpu::adapters();
    if !args.json {
        for adapter in &adapters {
            report(format_args!(
                "Found:   {adapter}{}",
                if adapter.is_software() { " (software)" } else { "" }
            ))?;
        }
    }
    let gpu = Gpu::headless(&args.gpu.choice()?)?;
    let mut offscreen = Offscreen::new(&gpu);
    offscreen.renderer.use_shaders(&shaders, &all_kinds()).map_err(GpuError::from)?;
    let probes = probes::measure(|canvas| offscreen.capture(canvas))
        .map_err(|error| Failure::Failed(bug_report(&error.to_string(), &gpu, &adapters, None)))?;
    let broken = broken_sample(&mut offscreen);
    let (adapter, backend, worst) = (&gpu.label.name, gpu.label.backend.name(), worst(&probes));
    let (count, error, passed) = (probes.len(), worst.error, worst.error <= TOLERANCE && broken.is_none());
    if args.json {
        let listed =
            |adapter: &AdapterLabel| json!({ "name": adapter.name, "backend": adapter.backend.name() });
        let adapters: Vec<_> = adapters.iter().map(listed).collect();
        report(json!({
            "adapter": adapter, "backend": backend, "probes": count, "max_error_px": error,
            "passed": passed, "adapters": adapters,
        }))?;
    } else {
        report(format_args!("Adapter: {adapter}\nBackend: {backend}\nProbes:  {count}"))?;
        report(format_args!("Largest error: {error:.4} px, where {TOLERANCE} is allowed"))?;
        report(if passed { "Passed." } else { "Failed." })?;
    }
    if passed {
        return Ok(());
    }
    let worst = broken.is_none().then_some(worst);
    let fault = broken.unwrap_or_else(|| format!("a probe is {error:.3} px from where the equations put it"));
    Err(Failure::Failed(match &shaders.folder {
        Some(folder) => format!("with the shaders in {}, {fault}", folder.display()),
        None => bug_report(&fault, &gpu, &adapters, worst),
    }))
}

/// Draws with every shader. Returns what is wrong with the first that fails or draws nothing.
fn broken_sample(offscreen: &mut Offscreen) -> Option<String> {
    SAMPLES.iter().find_map(|sample| match offscreen.capture(&samples::canvas_of(sample)) {
        Ok(image) if image.at([32.0, 32.0]) != Some(Color::BLACK) => None,
        Ok(_) => Some(format!("the shader for the sample \"{}\" draws nothing", sample.0)),
        Err(error) => Some(format!("the shader for the sample \"{}\" fails: {error}", sample.0)),
    })
}

fn bug_report(fault: &str, gpu: &Gpu, adapters: &[AdapterLabel], worst: Option<Probe>) -> String {
    let info = gpu.adapter.get_info();
    let mut lines = vec![
        format!("{fault}: try another --adapter or --backend, or a newer driver. For a bug report:"),
        format!("ortho-arcade {} on {OS} {ARCH}", env!("CARGO_PKG_VERSION")),
        format!("adapter: {} ({:?}, {:04x}:{:04x})", gpu.label, info.device_type, info.vendor, info.device),
        format!("driver: {} {}", info.driver, info.driver_info),
    ];
    lines.extend(
        adapters.iter().filter(|&other| *other != gpu.label).map(|other| format!("also found: {other}")),
    );
    if let Some(Probe { point, mapping, window: WindowSize { width, height }, .. }) = worst {
        let (ortho, viewport) = (mapping.ortho().to_array(), mapping.viewport().to_array());
        lines.push(format!(
            "worst probe: {point}, ortho {ortho:?}, viewport {viewport:?}, window {width}x{height}"
        ));
    }
    lines.join("\n  ")
}

#[cfg(test)]
mod tests {
    use glam::dvec2;

    use super::*;
    use crate::framework::geometry::WORLD;
    use crate::mapping::{Mapping, Ortho};
    use crate::renderer::gpu::AdapterChoice;
    use crate::renderer::shader_file::shader_file;
    use crate::renderer::shaders::Shaders;

    #[test]
    fn a_broken_lit_shader_is_found() {
        let mut offscreen = Offscreen::new(&Gpu::headless(&AdapterChoice::from_env(None).unwrap()).unwrap());
        assert_eq!(broken_sample(&mut offscreen), None);
        let solid = shader_file!("lit/solid.wgsl");
        let silent = solid.built_in.replace("return color * in.opacity;", "return vec4f(0.0);");
        offscreen
            .renderer
            .use_shaders(&Shaders { folder: None, replaced: [(solid.path, silent)].into() }, &[])
            .unwrap();
        assert!(broken_sample(&mut offscreen).unwrap().contains("dome"));
    }

    #[test]
    fn a_bug_report_names_the_program_the_driver_and_the_worst_case() {
        let gpu = Gpu::headless(&AdapterChoice::default()).unwrap_or_else(|error| panic!("{error}"));
        let window = WindowSize::new(333, 777);
        let mapping = Mapping::new(Ortho::showing(WORLD), window.viewport());
        let worst = Probe { error: 1.0, point: dvec2(12.5, 3.0), mapping, window };
        let report = bug_report("it is off", &gpu, &[], Some(worst));
        let driver = gpu.adapter.get_info().driver_info;
        for part in [env!("CARGO_PKG_VERSION"), OS, &gpu.label.name, &driver, "--adapter", "12.5", "333x777"]
        {
            assert!(report.contains(part), "{part} is not in {report}");
        }
    }
}
