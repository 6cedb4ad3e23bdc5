//! Saves a frame as a PNG file.

use std::io;
use std::path::{Path, PathBuf};

use directories::UserDirs;

use super::files::{create, unused_path, unwritable};
use crate::framework::text::Problem;
use crate::renderer::Image;

pub fn png(image: &Image) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.size.width, image.size.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(image.pixels.as_flattened())?;
    Ok(bytes)
}

/// Saves to the user's pictures folder, or to the current folder if there is none.
pub fn save_screenshot(image: Image) -> Result<PathBuf, Problem> {
    let folder = UserDirs::new()
        .and_then(|folders| folders.picture_dir().filter(|folder| folder.is_dir()).map(Path::to_owned));
    let path =
        unused_path(|number| folder.clone().unwrap_or_default().join(format!("ortho-arcade-{number}.png")));
    let written = png(&image).and_then(|bytes| create(&path, &bytes));
    written.map_err(|error| unwritable(&path, &error))?;
    Ok(path)
}
