//! The shaders in every backend's language, also those that cannot be run on this machine.

use std::collections::BTreeSet;

use naga::back::{glsl, hlsl, msl, spv};
use naga::valid::{Capabilities, ValidationFlags, Validator};

// Embedded, since a test built for another system may run where the source is not.
const SHARED: &str = include_str!("../../shaders/shared.wgsl");
const SHAPES: [(&str, &str); 12] = [
    ("circle", include_str!("../../shaders/circle.wgsl")),
    ("stretched", include_str!("../../shaders/stretched.wgsl")),
    ("parallelogram", include_str!("../../shaders/parallelogram.wgsl")),
    ("triangle", include_str!("../../shaders/triangle.wgsl")),
    ("image", include_str!("../../shaders/image.wgsl")),
    ("span", include_str!("../../shaders/span.wgsl")),
    ("line", include_str!("../../shaders/line.wgsl")),
    ("trapezium", include_str!("../../shaders/trapezium.wgsl")),
    ("rectangle", include_str!("../../shaders/rectangle.wgsl")),
    ("quad", include_str!("../../shaders/quad.wgsl")),
    ("glyph", include_str!("../../shaders/glyph.wgsl")),
    ("tile", include_str!("../../shaders/tile.wgsl")),
];
const LIGHTING: [&str; 3] = [
    include_str!("../../shaders/lit/light.wgsl"),
    include_str!("../../shaders/lit/patterns.wgsl"),
    include_str!("../../shaders/lit/solid.wgsl"),
];
const FORMS: [(&str, &str); 7] = [
    ("course", include_str!("../../shaders/lit/course.wgsl")),
    ("deck", include_str!("../../shaders/lit/deck.wgsl")),
    ("dome", include_str!("../../shaders/lit/dome.wgsl")),
    ("hollow", include_str!("../../shaders/lit/hollow.wgsl")),
    ("plant", include_str!("../../shaders/lit/plant.wgsl")),
    ("rock", include_str!("../../shaders/lit/rock.wgsl")),
    ("table", include_str!("../../shaders/lit/table.wgsl")),
];

#[test]
fn every_shader_of_the_pipeline_is_listed() {
    let kinds = concat!(
        include_str!("../../src/renderer/shapes.rs"),
        include_str!("../../src/framework/draw/rectangles.rs"),
        include_str!("../../src/framework/draw/ground.rs"),
    );
    let mentions = kinds.split("shader_file!(\"").skip(1);
    let used: BTreeSet<&str> = mentions.filter_map(|rest| Some(rest.split_once(".wgsl")?.0)).collect();
    assert_eq!(used, SHAPES.iter().map(|&(name, _)| name).collect());

    let forms = include_str!("../../src/framework/draw/lit.rs").split("lit_kind!(\"").skip(1);
    let used: BTreeSet<&str> = forms.filter_map(|rest| rest.split('"').next()).collect();
    assert_eq!(used, FORMS.iter().map(|&(name, _)| name).collect());
}

#[test]
fn shaders_translate_for_every_backend() {
    let example = include_str!("../../examples/pipeline.wgsl").to_owned();
    let forms = FORMS.map(|(_, form)| [SHARED, &LIGHTING.concat(), form].join("\n"));
    for source in
        SHAPES.map(|(_, shape)| [SHARED, shape].join("\n")).into_iter().chain(forms).chain([example])
    {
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
