//! Uses the mapping with no graphics at all, to plot a sine wave on a grid of characters.
//!
//! `cargo run --example text_plot`
#![allow(clippy::print_stdout)]

use std::f64::consts::TAU;

use ortho_arcade::mapping::{Mapping, MappingError, Ortho, WindowSize};

fn main() -> Result<(), MappingError> {
    let window = WindowSize::new(64, 15);
    let mapping = Mapping::new(Ortho::new(0.0, TAU, -1.1, 1.1)?, window.viewport());

    let mut rows = vec![vec![' '; window.width as usize]; window.height as usize];
    for column in 0..window.width {
        // Map the centre of each column back to the world, and then map the curve's point there to a pixel.
        let [x, _] = mapping.to_world([f64::from(column) + 0.5, 0.0])?;
        if let Some([column, row]) = window.pixel(mapping.to_window([x, x.sin()])) {
            rows[row as usize][column as usize] = '*';
        }
    }
    for row in rows {
        println!("{}", String::from_iter(row).trim_end());
    }
    Ok(())
}
