//! The shaders in every backend's language, also those that cannot be run on this machine.

use std::fs;
use std::path::Path;

use naga::back::{glsl, hlsl, msl, spv};
use naga::valid::{Capabilities, ValidationFlags, Validator};

/// Each shape's shader, with the part that they share in front.
fn sources() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shaders");
    let shared = fs::read_to_string(folder.join("shared.wgsl")).unwrap();
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let shapes = files.filter(|file| !file.ends_with("shared.wgsl"));
    shapes.map(|file| shared.clone() + &fs::read_to_string(file).unwrap()).collect()
}

#[test]
fn shaders_translate_for_every_backend() {
    assert!(!sources().is_empty());
    for source in sources() {
        let module = naga::front::wgsl::parse_str(&source).unwrap();
        let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module).unwrap();
        assert_eq!(spv::write_vec(&module, &info, &Default::default(), None).unwrap()[0], 0x0723_0203);

        let (metal, translation) =
            msl::write_string(&module, &info, &Default::default(), &Default::default()).unwrap();
        assert!(translation.entry_point_names.iter().all(Result::is_ok) && metal.contains("fragment_main"));

        let mut direct3d = String::new();
        hlsl::Writer::new(&mut direct3d, &Default::default(), &Default::default())
            .write(&module, &info, None)
            .unwrap();
        assert!(direct3d.contains("SV_Target0"));

        for entry in &module.entry_points {
            let stage = glsl::PipelineOptions {
                shader_stage: entry.stage,
                entry_point: entry.name.clone(),
                multiview: None,
            };
            let (mut opengl, options) = (String::new(), glsl::Options::default());
            glsl::Writer::new(&mut opengl, &module, &info, &options, &stage, Default::default())
                .unwrap()
                .write()
                .unwrap();
            assert!(opengl.contains("void main()"));
        }
    }
}
