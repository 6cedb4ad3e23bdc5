use winit::window::Icon;

/// A ball in a viewport.
pub fn icon() -> Option<Icon> {
    let file = std::io::Cursor::new(include_bytes!("../../assets/icon.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, frame.width, frame.height).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_embedded_icon_decodes() {
        assert!(super::icon().is_some());
    }
}
