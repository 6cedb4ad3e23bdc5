//! Adding to a file in the encoding that it has.

/// How a file stores its letters, as far as changing a part of it needs to know.
/// All that we write is ASCII, which is the same bytes in UTF-8 and in Windows-1252.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    #[default]
    Bytes,
    Utf16LittleEndian,
    Utf16BigEndian,
}

impl Encoding {
    /// Of the file that begins with these bytes.
    pub fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xff, 0xfe, ..] => Self::Utf16LittleEndian,
            [0xfe, 0xff, ..] => Self::Utf16BigEndian,
            _ => Self::Bytes,
        }
    }

    /// The bytes of one ASCII character.
    pub fn unit(self) -> usize {
        if self == Self::Bytes { 1 } else { 2 }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Bytes => text.as_bytes().to_vec(),
            Self::Utf16LittleEndian => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16BigEndian => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }

    /// The text with a space for every unit that is not ASCII. Unlike a place in the decoded text,
    /// a place in this is a place in the file.
    pub fn ascii_skeleton(self, bytes: &[u8]) -> String {
        let ascii = |unit: &[u8]| match (self, unit) {
            (Self::Bytes, &[byte @ ..0x80])
            | (Self::Utf16LittleEndian, &[byte @ ..0x80, 0])
            | (Self::Utf16BigEndian, &[0, byte @ ..0x80]) => char::from(byte),
            _ => ' ',
        };
        bytes.chunks_exact(self.unit()).map(ascii).collect()
    }
}
