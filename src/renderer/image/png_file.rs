//! Reads and writes PNG files.

use std::fs::{self, File};
use std::io::{self, BufReader, Write};
use std::path::Path;

use png::{ColorType, Transformations};

use super::{Image, MAX_SIDE};
use crate::mapping::WindowSize;
use crate::renderer::Error;

impl Image {
    /// Reads a PNG file of any colour type.
    ///
    /// # Errors
    ///
    /// If the file is missing, damaged or not a PNG, or if a side is over 16,384 pixels.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        read(path)
            .map_err(|error| Error::new(format!("{} cannot be read as a PNG image: {error}", path.display())))
    }

    /// Writes a PNG file. If that fails, any old file with this name stays as it was.
    ///
    /// # Errors
    ///
    /// If the file cannot be written, or the image has no pixels.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let written = self.to_png().and_then(|bytes| replace(path, &bytes));
        written.map_err(|error| Error::new(format!("{} cannot be written: {error}", path.display())))
    }

    pub(crate) fn to_png(&self) -> io::Result<Vec<u8>> {
        if !self.is_whole() {
            return Err(io::Error::other("the image's size does not match its pixels"));
        }
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.width, self.size.height);
        encoder.set_color(ColorType::Rgba);
        encoder.write_header()?.write_image_data(self.pixels.as_flattened())?;
        Ok(bytes)
    }
}

fn read(path: &Path) -> io::Result<Image> {
    let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
    // This leaves only two colour types: grey with alpha, and RGBA.
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let (width, height) = reader.info().size();
    let Some(length) = reader.output_buffer_size().filter(|_| width.max(height) <= MAX_SIDE) else {
        return Err(io::Error::other(format!("a side is over the limit of {MAX_SIDE} pixels")));
    };
    let mut bytes = vec![0; length];
    let frame = reader.next_frame(&mut bytes)?;
    bytes.truncate(frame.buffer_size());
    let pixels = match frame.color_type {
        ColorType::GrayscaleAlpha => {
            bytes.as_chunks().0.iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect()
        }
        _ => bytes.as_chunks().0.to_vec(),
    };
    Ok(Image { size: WindowSize::new(frame.width, frame.height), pixels })
}

/// Writes a draft and renames it, so that a full disk cannot leave half a file in place of the old one.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device cannot be replaced, and a read-only file must not be.
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return fs::write(path, bytes);
    }
    // A link stays, and the file behind it is replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = path.with_added_extension(format!("{}.tmp", std::process::id()));
    let mut file = File::create_new(&draft)?;
    let written = old
        .map_or(Ok(()), |old| file.set_permissions(old.permissions()))
        .and_then(|()| file.write_all(bytes))
        .and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}
