//! The calls that set up the window, the viewport and the range.

use super::{Call, Reader, whole};
use crate::text::Problem;

impl Reader<'_> {
    /// Any other call may draw.
    pub(super) fn read_setup(&mut self, name: &str, arguments: Option<&[String]>) -> Result<(), Problem> {
        let lower = name.to_lowercase();
        let call = match lower.as_str() {
            "gluortho2d" | "glortho2d" => Call::Ortho(self.numbers(name, arguments, &[4])?),
            // The last two are the near and the far plane.
            "glortho" | "glorthof" | "ortho" => {
                // glMatrix takes the matrix to fill first.
                let arguments = arguments.map(|all| if all.len() == 7 { &all[1..] } else { all });
                let planes = arguments.and_then(|all| {
                    Some([self.value_of(all.get(4)?).ok()?.value, self.value_of(all.get(5)?).ok()?.value])
                });
                self.matrices.planes = planes;
                Call::Ortho(self.numbers(name, arguments, &[6, 4])?)
            }
            "set_mode" => {
                let pair = arguments.and_then(|all| all.first()?.strip_prefix('(')?.strip_suffix(')'));
                let sides: Vec<String> = pair.unwrap_or_default().split(',').map(String::from).collect();
                let Ok(size) = self.numbers(name, Some(&sides), &[2]) else {
                    self.program.passed_over.insert("the window's size");
                    return Ok(());
                };
                Call::WindowSize(size)
            }
            "glviewport" | "viewport" if self.take_as_whole_window(arguments) => Call::ViewportOfWindow,
            "glviewport" | "viewport" => Call::Viewport(self.numbers(name, arguments, &[4])?),
            "glutinitwindowsize" => Call::WindowSize(self.numbers(name, arguments, &[2])?),
            "glfwcreatewindow" | "create_window" => Call::WindowSize(self.numbers(name, arguments, &[5])?),
            _ => return self.read_drawing(&lower, arguments),
        };
        if matches!(call, Call::Ortho(_)) {
            self.matrices.set_range();
        }
        self.program.calls.push(call);
        Ok(())
    }

    /// Two names that stand for nothing else are then the window's size.
    fn take_as_whole_window(&mut self, arguments: Option<&[String]>) -> bool {
        let Some([u, v, width, height]) = arguments else { return false };
        let names = [width, height].map(|text| text.rsplit(')').next().unwrap_or_default().trim());
        let is_side = |axis: usize| {
            let is_name = names[axis].starts_with(char::is_alphabetic)
                && !names[axis].contains([' ', '/', '*', '-', '+']);
            let side = self.window.as_ref().map(|size| &size[axis]);
            is_name && self.value_of(names[axis]).ok().is_none_or(|known| Some(&known.value) == side)
        };
        let is_whole = [u, v] == ["0", "0"] && names[0] != names[1] && is_side(0) && is_side(1);
        for (name, side) in
            names.into_iter().zip(self.window.clone().filter(|_| is_whole).into_iter().flatten())
        {
            self.bind(name, None, Some(whole(side)));
        }
        is_whole
    }

    /// A canvas gets its size from its tag, or from two assignments.
    pub(super) fn note_any_canvas(&mut self, name: &str) {
        let Some(owner) = name.strip_suffix("height").filter(|_| self.source.is_javascript()) else {
            return;
        };
        if let [Some(width), Some(height)] =
            ["width", "height"].map(|side| self.names.get(&format!("{owner}{side}")))
        {
            self.program.calls.push(Call::WindowSize([width.value.clone(), height.value.clone()]));
        }
    }
}
