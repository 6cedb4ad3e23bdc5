use crate::text::{Problem, problem};

/// The system's clipboard. It is opened when first needed and then kept, since on Linux what was
/// copied lasts only as long as it does.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Result<(), Problem> {
        self.open()
            .and_then(|clipboard| clipboard.set_text(text))
            .map_err(|error| problem!("nothing was copied: {error}"))
    }

    pub fn paste(&mut self) -> Result<String, Problem> {
        self.open()
            .and_then(|clipboard| clipboard.get_text())
            .map_err(|_| problem!("the clipboard holds no text"))
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}
