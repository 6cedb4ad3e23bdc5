//! How each type of setting is read and written.

use crate::framework::text::{Named, Problem, Shortest, number, numbers, problem, quoted};
use crate::renderer::Color;

/// The type of a setting's value. `read` must give back the same value that `write` wrote.
pub trait Value {
    fn read(&mut self, text: &str) -> Result<(), Problem>;
    fn write(&self) -> String;
}

impl Value for f64 {
    fn read(&mut self, text: &str) -> Result<(), Problem> {
        *self = number(text)?;
        if self.is_finite() { Ok(()) } else { Err(problem!("{} is not finite", quoted(text))) }
    }

    fn write(&self) -> String {
        Shortest(*self).to_string()
    }
}

impl Value for usize {
    fn read(&mut self, text: &str) -> Result<(), Problem> {
        let value = number(text)?;
        if value.fract() != 0.0 || value < 0.0 {
            return Err(problem!("{} is not a whole number of 0 or more", quoted(text)));
        }
        *self = value as usize;
        Ok(())
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for [f64; 6] {
    fn read(&mut self, text: &str) -> Result<(), Problem> {
        *self = numbers(text, "one for each face")?;
        Ok(())
    }

    fn write(&self) -> String {
        self.map(|factor| factor.write()).join(",")
    }
}

impl Value for Color {
    fn read(&mut self, text: &str) -> Result<(), Problem> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        let error = || problem!("{} is not six hexadecimal digits", quoted(text));
        if digits.len() != 6 || digits.starts_with('+') {
            return Err(error());
        }
        *self = Self::hex(u32::from_str_radix(digits, 16).map_err(|_| error())?);
        Ok(())
    }

    fn write(&self) -> String {
        format!("#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }
}

impl<T: Named> Value for T {
    fn read(&mut self, text: &str) -> Result<(), Problem> {
        *self = T::from_name(text)?;
        Ok(())
    }

    fn write(&self) -> String {
        self.name().to_owned()
    }
}
