//! The names of a cell's numbers.

/// The note that lets go of the key.
pub const KEY_OFF: u8 = 97;

const fn letter(letter: u8) -> u8 {
    letter - b'A' + 10
}

pub const ARPEGGIO: u8 = 0;
pub const SLIDE_UP: u8 = 1;
pub const SLIDE_DOWN: u8 = 2;
pub const GLIDE: u8 = 3;
pub const VIBRATO: u8 = 4;
pub const GLIDE_AND_VOLUME: u8 = 5;
pub const VIBRATO_AND_VOLUME: u8 = 6;
pub const TREMOLO: u8 = 7;
pub const PAN: u8 = 8;
pub const OFFSET: u8 = 9;
pub const VOLUME_SLIDE: u8 = letter(b'A');
pub const JUMP: u8 = letter(b'B');
pub const VOLUME: u8 = letter(b'C');
pub const BREAK: u8 = letter(b'D');
pub const EXTENDED: u8 = letter(b'E');
pub const SPEED: u8 = letter(b'F');
pub const GLOBAL_VOLUME: u8 = letter(b'G');
pub const GLOBAL_SLIDE: u8 = letter(b'H');
pub const RELEASE: u8 = letter(b'K');
pub const ENVELOPE_POSITION: u8 = letter(b'L');
pub const PAN_SLIDE: u8 = letter(b'P');
pub const REPEAT: u8 = letter(b'R');
pub const TREMOR: u8 = letter(b'T');
pub const FINEST_SLIDE: u8 = letter(b'X');

/// The first digit after [`EXTENDED`].
pub mod extended {
    pub const FINE_UP: u8 = 1;
    pub const FINE_DOWN: u8 = 2;
    pub const GLISSANDO: u8 = 3;
    pub const VIBRATO_SHAPE: u8 = 4;
    pub const FINETUNE: u8 = 5;
    pub const LOOP: u8 = 6;
    pub const TREMOLO_SHAPE: u8 = 7;
    pub const RETRIGGER: u8 = 9;
    pub const FINE_LOUDER: u8 = 10;
    pub const FINE_SOFTER: u8 = 11;
    pub const CUT: u8 = 12;
    pub const DELAY_NOTE: u8 = 13;
    pub const DELAY_ROW: u8 = 14;
}

/// The first digit of the volume column. From 1 to 5 the column is a volume plus 16.
pub mod column {
    /// The lowest byte that is an effect.
    pub const FIRST: u8 = SOFTER << 4;
    pub const SOFTER: u8 = 6;
    pub const LOUDER: u8 = 7;
    pub const FINE_SOFTER: u8 = 8;
    pub const FINE_LOUDER: u8 = 9;
    pub const VIBRATO_SPEED: u8 = 10;
    pub const VIBRATO: u8 = 11;
    pub const PAN: u8 = 12;
    pub const PAN_LEFT: u8 = 13;
    pub const PAN_RIGHT: u8 = 14;
    pub const GLIDE: u8 = 15;
}

/// The two hex digits of a byte.
pub const fn digits(byte: u8) -> (u8, u8) {
    (byte >> 4, byte & 15)
}

/// Most effects take a zero to mean the same as last time.
pub fn remember(memory: &mut u8, value: u8) -> u8 {
    if value != 0 {
        *memory = value;
    }
    *memory
}

/// A slide goes up by its first digit or, if that is zero, down by its second.
pub fn slide(parameter: u8) -> i32 {
    match digits(parameter) {
        (0, down) => -i32::from(down),
        (up, _) => up.into(),
    }
}
