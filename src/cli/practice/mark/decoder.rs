//! For a table that a spreadsheet has saved in its country's code page, which the file does not name.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

#[derive(Default)]
pub struct Decoder(Option<&'static encoding_rs::Encoding>);

impl Decoder {
    /// The first bytes that are not all ASCII settle it, so the more of them the better.
    pub fn learn_from(&mut self, bytes: &[u8]) {
        if self.0.is_none() && !bytes.is_ascii() {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            self.0 = Some(detector.guess(None, Utf8Detection::Allow));
        }
    }

    pub fn is_utf8(&self) -> bool {
        self.0.is_none_or(|encoding| encoding == encoding_rs::UTF_8)
    }

    pub fn text<'a>(&self, bytes: &'a [u8]) -> Cow<'a, str> {
        self.0.unwrap_or(encoding_rs::UTF_8).decode_without_bom_handling(bytes).0
    }
}
