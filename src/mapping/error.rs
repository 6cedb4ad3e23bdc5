/// The reason why the arguments do not define a mapping. Each variant names the invalid argument.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum MappingError {
    /// An argument is NaN or infinite.
    #[error("{argument} is {value}: it must be a finite number")]
    NotFinite {
        /// The argument's name, such as `x_min`.
        argument: &'static str,
        /// The argument's value.
        value: f64,
    },
    /// Both ends of a range are equal, so the equations would divide by zero.
    #[error("{axis}_min and {axis}_max are both {value}: they must differ")]
    EmptyRange {
        /// `x` or `y`.
        axis: char,
        /// The value of both ends.
        value: f64,
    },
    /// The ends of a range are so far apart that their difference is not a finite `f64`.
    #[error("{difference} is too large to compute: keep it under 1.7e308")]
    RangeTooLarge {
        /// The difference, such as `x_max - x_min`.
        difference: &'static str,
    },
    /// The viewport's width or height is below zero.
    #[error("{argument} is {value}: a viewport's size must be 0 or more")]
    NegativeSize {
        /// `w` or `h`, or the edges that give it.
        argument: &'static str,
        /// The argument's value.
        value: f64,
    },
    /// The viewport has no area, so a window position does not identify one world point.
    #[error("{argument} is 0, so the mapping has no inverse: the viewport needs a width and a height over 0")]
    NoInverse {
        /// `w` or `h`.
        argument: &'static str,
    },
}

pub(super) fn require_finite(arguments: [(&'static str, f64); 4]) -> Result<(), MappingError> {
    match arguments.into_iter().find(|(_, value)| !value.is_finite()) {
        Some((argument, value)) => Err(MappingError::NotFinite { argument, value }),
        None => Ok(()),
    }
}
