/// Red, green, blue and alpha from 0 to 255, as in a paint program: sRGB, and not multiplied by alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// `0xffffff`.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// `0x000000`.
    pub const BLACK: Self = Self::hex(0x000000);

    /// An opaque colour from `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// Multiplies the alpha by `opacity`, which makes the colour translucent.
    pub const fn faded(self, opacity: f64) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (alpha as f64 * opacity) as u8])
    }

    /// Interpolates linearly from this colour, at `fraction` 0, to `other`, at 1.
    pub fn mixed(self, other: Self, fraction: f64) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f64::from(self.0[channel]), f64::from(other.0[channel]));
            (from + (to - from) * fraction).round() as u8
        }))
    }
}
