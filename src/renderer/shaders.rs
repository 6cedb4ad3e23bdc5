//! Checks shaders. A shader is several files joined together, so an error is traced back to its own file.

use std::collections::HashMap;
use std::error::Error;
use std::path::PathBuf;

use wgpu::naga::valid::{Capabilities, ValidationFlags, Validator};
use wgpu::naga::{self, Binding, Module, Span, TypeInner};

use super::shader_file::ShaderFile;
use super::shapes::ShapeKind;

pub const VERTEX_ENTRY: &str = "vertex_main";

/// A fault in a shader, as `FILE:LINE:COLUMN: message`.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ShaderError(String);

/// The text of every file: the built-in text, unless it has been replaced.
#[derive(Clone, Default, PartialEq)]
pub struct Shaders {
    /// Where the replacements were read from.
    pub folder: Option<PathBuf>,
    pub replaced: HashMap<&'static str, String>,
}

impl Shaders {
    pub fn text(&self, file: ShaderFile) -> &str {
        self.replaced.get(file.path).map_or(file.built_in, String::as_str)
    }

    /// A kind's whole shader.
    pub fn source(&self, kind: &ShapeKind) -> String {
        kind.all_files().map(|file| self.text(file)).collect::<Vec<_>>().join("\n")
    }

    /// Compiles a kind's shader without a GPU, and checks that it fits the kind's instances.
    /// Returns the shader's name for each field of an instance.
    pub fn check(&self, kind: &ShapeKind) -> Result<Vec<String>, ShaderError> {
        let source = self.source(kind);
        let start = |span: Option<Span>| span.and_then(Span::to_range).map(|range| range.start);
        let module = naga::front::wgsl::parse_str(&source).map_err(|error| {
            self.error(kind, start(error.labels().next().map(|(span, _)| span)), error.message())
        })?;
        Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module).map_err(
            |error| {
                // The last span is the narrowest.
                self.error(
                    kind,
                    start(error.spans().last().map(|(span, _)| *span)),
                    &with_causes(error.as_inner()),
                )
            },
        )?;

        let entry = |stage, attribute: &str, name: &str| {
            let found = module.entry_points.iter().find(|entry| entry.stage == stage && entry.name == name);
            let message = format!("the shader needs a {attribute} function called {name}");
            found.ok_or_else(|| self.error(kind, source.find(attribute), &message))
        };
        let fragment = entry(naga::ShaderStage::Fragment, "@fragment", kind.fragment_entry())?;
        let is_color = |result: &naga::FunctionResult| match result.binding {
            Some(Binding::Location { location, .. }) => {
                location == 0 && floats_of(&module.types[result.ty].inner) == 4
            }
            _ => true,
        };
        if !fragment.function.result.as_ref().is_some_and(is_color) {
            let place = source.find(&format!("fn {}", fragment.name));
            return Err(self.error(kind, place, "this function must return a colour: @location(0) vec4f"));
        }
        for (handle, variable) in module.global_variables.iter() {
            if variable.binding.as_ref().is_some_and(|bound| bound.group > 1 || bound.binding > 0) {
                let place = start(Some(module.global_variables.get_span(handle)));
                return Err(self.error(kind, place, "the renderer has nothing at this group and binding"));
            }
        }
        let vertex = entry(naga::ShaderStage::Vertex, "@vertex", VERTEX_ENTRY)?;

        let mut names = vec!["(not read)".to_owned(); kind.fields.len()];
        for Input { name, location, floats, declared_in } in inputs_of(&module, &vertex.function) {
            let given = kind.fields.get(location).map(|&format| floats_in(format));
            if given != Some(floats) {
                let from = start(Some(declared_in)).or(source.find("@vertex")).unwrap_or(0);
                let place = source[from..].find(&format!("@location({location})")).unwrap_or(0);
                let given = match given {
                    None => "nothing".to_owned(),
                    Some(1) => "an f32".to_owned(),
                    Some(count) => format!("a vec{count}f"),
                };
                let message =
                    format!("`{name}` does not match the instance, which has {given} at location {location}");
                return Err(self.error(kind, Some(from + place), &message));
            }
            names[location] = name;
        }
        Ok(names)
    }

    /// `offset` counts bytes in the kind's whole shader. With none, the error is at the top of its last file.
    pub fn error(&self, kind: &ShapeKind, mut offset: Option<usize>, message: &str) -> ShaderError {
        let mut found = (kind.own_file(), "");
        for file in kind.all_files() {
            let text = self.text(file);
            if let Some(before) = offset.and_then(|offset| text.get(..offset)) {
                found = (file, before);
            }
            offset = offset.and_then(|offset| offset.checked_sub(text.len() + 1));
        }
        let (file, before) = found;
        let line = 1 + before.matches('\n').count();
        let column = 1 + before.chars().rev().take_while(|&character| character != '\n').count();
        let mut path = self.folder.clone().unwrap_or_else(|| "shaders".into());
        path.extend(file.path.split('/'));
        ShaderError(format!("{}:{line}:{column}: {message}", path.display()))
    }
}

/// An error's message, followed by those of its causes.
pub fn with_causes(error: &dyn Error) -> String {
    let causes = std::iter::successors(Some(error), |&error| error.source());
    causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}

/// How many numbers a shader reads from a field.
fn floats_in(format: wgpu::VertexFormat) -> u64 {
    if format == wgpu::VertexFormat::Unorm8x4 { 4 } else { format.size() / 4 }
}

/// How many `f32` a type is made of, or 0 for any other type.
fn floats_of(inner: &TypeInner) -> u64 {
    match *inner {
        TypeInner::Scalar(naga::Scalar::F32) => 1,
        TypeInner::Vector { size, scalar: naga::Scalar::F32 } => size as u64,
        _ => 0,
    }
}

/// A field that a vertex shader reads from its instance.
struct Input {
    name: String,
    location: usize,
    floats: u64,
    declared_in: Span,
}

fn inputs_of(module: &Module, function: &naga::Function) -> Vec<Input> {
    let mut inputs = Vec::new();
    for argument in &function.arguments {
        let mut add = |name: &Option<String>, binding: &Option<Binding>, inner: &TypeInner, declared_in| {
            let floats = floats_of(inner);
            if let Some(Binding::Location { location, .. }) = *binding {
                let name = name.clone().unwrap_or_default();
                inputs.push(Input { name, location: location as usize, floats, declared_in });
            }
        };
        match &module.types[argument.ty].inner {
            TypeInner::Struct { members, .. } => {
                for member in members {
                    let span = module.types.get_span(argument.ty);
                    add(&member.name, &member.binding, &module.types[member.ty].inner, span);
                }
            }
            inner => add(&argument.name, &argument.binding, inner, Span::UNDEFINED),
        }
    }
    inputs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::renderer::Color;
    use crate::renderer::gpu::{AdapterChoice, Gpu, Offscreen};
    use crate::renderer::shader_file::SHARED;
    use crate::renderer::shapes::CIRCLES;
    use crate::renderer::tests::{PIXELS, canvas};

    fn edited(file: ShaderFile, old: &str, new: &str) -> Shaders {
        assert!(file.built_in.contains(old), "{old}");
        Shaders { folder: None, replaced: [(file.path, file.built_in.replace(old, new))].into() }
    }

    #[test]
    fn a_fault_is_traced_to_its_file_line_and_column() {
        let circle = CIRCLES.own_file();
        // The error must point at the `^` in the new text.
        for (file, old, new, message) in [
            (circle, "distance(in.position", "^distanse(in.position", "distanse"),
            (SHARED, "const MARGIN = 0.5625;", "const MARGIN = /* é */ ^;", "expected expression"),
            (circle, "@vertex\nfn vertex_main", "^@vertex\nfn main", "function called vertex_main"),
            (circle, "@fragment\nfn fragment_main", "^@fragment\nfn main", "function called fragment_main"),
            (
                circle,
                "fn fragment_main(in: Fragment) -> @location(0)",
                "^fn fragment_main(in: Fragment) -> @location(1)",
                "a colour",
            ),
            (circle, "@location(2) color", "^@location(3) color", "has nothing at location 3"),
            (
                circle,
                "@location(0) center: vec2f,\n",
                "^@location(0) other: vec3f, @location(7) center: vec2f,\n",
                "a vec2f",
            ),
            (circle, "return in.color * band", "return ^in.color.a * band", "found `f32`"),
        ] {
            let before = &file.built_in[..file.built_in.find(old).unwrap()];
            let before = before.to_owned() + new.split('^').next().unwrap();
            let (line, last) = before.split('\n').enumerate().last().unwrap();
            let error = edited(file, old, &new.replace('^', "")).check(&CIRCLES).unwrap_err().to_string();
            let place = format!("{}:{}:{}: ", file.path, line + 1, last.chars().count() + 1);
            assert!(error.contains(&place) && error.contains(message), "{error}, not {place}");
        }
        assert_eq!(Shaders::default().check(&CIRCLES).unwrap(), ["center", "radii", "color"]);
    }

    #[test]
    fn an_edit_changes_the_picture_and_a_faulty_one_changes_nothing() {
        let mut offscreen = Offscreen::new(&Gpu::headless(&AdapterChoice::from_env(None).unwrap()).unwrap());
        let disc = canvas(PIXELS, |pen| pen.disc([50.0, 50.0], 9.0, Color::hex(0xff0000)));
        let mut color_with = |old, new| {
            let result = offscreen.renderer.use_shaders(&edited(CIRCLES.own_file(), old, new), &[&CIRCLES]);
            (
                result.err().map(|error| error.to_string()),
                offscreen.capture(&disc).unwrap().at([50.0, 50.0]).unwrap(),
            )
        };
        assert_eq!(color_with("in.color *", "in.color.bgra *"), (None, Color::hex(0x0000ff)));
        // Only the pipeline can tell that no vertex output feeds this input.
        let (error, color) = color_with("(in: Fragment)", "(in: Fragment, @location(5) other: f32)");
        assert!(error.is_some_and(|error| error.contains("circle.wgsl:") && !error.contains("driver")));
        assert_eq!(color, Color::hex(0x0000ff));
    }
}
