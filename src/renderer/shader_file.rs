//! A WGSL file that is built into the program.

#[derive(Clone, Copy)]
pub struct ShaderFile {
    /// Its path inside the folder `shaders`.
    pub path: &'static str,
    pub built_in: &'static str,
}

/// Builds a file from the folder `shaders` into the program.
macro_rules! shader_file {
    ($path:expr) => {
        $crate::renderer::shader_file::ShaderFile {
            path: $path,
            built_in: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/", $path)),
        }
    };
}
pub(crate) use shader_file;

pub const SHARED: ShaderFile = shader_file!("shared.wgsl");
