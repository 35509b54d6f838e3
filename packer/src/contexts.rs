//! What the bytes so far say about the next. A misread instruction only compresses less well.

pub const CONTEXTS: usize = 8;
pub const KINDS: usize = 8;
const WINDOW: usize = 1 << 20;
const PLACE_BITS: u32 = 18;

pub fn hash(a: u32, b: u32) -> u32 {
    (a.rotate_left(15) ^ b).wrapping_add(1).wrapping_mul(0x9e37_79b1)
}

/// What is known of the next byte.
pub struct Situation {
    pub kind: usize,
    /// Several hashes of what came before.
    pub contexts: [u32; CONTEXTS],
    /// Its 15 likeliest values, if a few are far likelier than the rest.
    pub common: &'static [u8],
}

/// Follows the instructions. In data, each byte counts as one with no operands.
pub struct History {
    bytes: [u8; WINDOW],
    length: usize,
    opcode: u8,
    operands_left: u8,
    /// Hashes of the present instruction so far, and of the four before it.
    partial: u32,
    recent: [u32; 4],
    /// The opcodes before it, a byte each.
    opcodes: u64,
    /// The latest instruction of each family, and the latest that set a local.
    latest: [u32; 256],
    assignment: u32,
    word: u32,
    /// Where each run of three instructions last ended.
    places: [u32; 1 << PLACE_BITS],
    /// The earlier bytes that the present ones have been repeating, and for how long.
    repeated: usize,
    repeat_length: u32,
}

impl History {
    pub const EMPTY: Self = Self {
        bytes: [0; _],
        length: 0,
        opcode: 0,
        operands_left: 0,
        partial: 0,
        recent: [0; _],
        opcodes: 0,
        latest: [0; _],
        assignment: 0,
        word: 0,
        places: [0; _],
        repeated: 0,
        repeat_length: 0,
    };

    pub fn situation(&self, is_data: bool) -> Situation {
        let [first, second, third, fourth] = self.recent;
        let (two, opcodes) = (hash(first, second), self.opcodes as u32);
        let three = hash(two, third);
        let (kind, particular) = match self.opcode {
            _ if is_data => (0, [opcodes & 0xff, three, self.word, 0]),
            _ if self.operands_left == 0 => {
                let six = hash(opcodes, (self.opcodes >> 32) as u32 & 0xffff);
                (1, [opcodes & 0xff, opcodes & 0xff_ffff, opcodes & 0xffff, six])
            }
            opcode => {
                let kind = match family(opcode) {
                    LOCAL => 2 + usize::from(opcode != LOCAL),
                    CONSTANT => 4,
                    CALL => 5,
                    MEMORY => 6,
                    _ => 7,
                };
                let use_of_local = hash(hash(self.assignment, opcodes & 0xff), second);
                (kind, [0, opcodes & 0xff_ffff, self.latest[usize::from(family(opcode))], use_of_local])
            }
        };
        let [a, b, c, d] = particular;
        let mut contexts =
            [first, two, hash(three, fourth), a, b, c, d, 0].map(|context| hash(context, self.partial ^ kind as u32));
        let expected = if self.repeat_length > 0 { self.bytes[self.repeated % WINDOW] } else { 0 };
        contexts[7] = hash(hash(expected.into(), self.repeat_length.min(16)), kind as u32);
        let common: &[u8] = match (kind, self.operands_left) {
            (1, _) => &COMMON_OPCODES,
            (2 | 3 | 7, _) | (_, 2) => &SMALL_NUMBERS,
            _ => &[],
        };
        Situation { kind, contexts, common }
    }

    pub fn add(&mut self, byte: u8, is_data: bool) {
        let is_repeat = self.repeat_length > 0 && self.bytes[self.repeated % WINDOW] == byte;
        self.repeat_length = if is_repeat { self.repeat_length + 1 } else { 0 };
        self.repeated += 1;
        self.bytes[self.length % WINDOW] = byte;
        self.length += 1;
        self.word = if byte.is_ascii_alphabetic() { hash(self.word, byte.into()) } else { 0 };
        self.partial = hash(self.partial, byte.into());
        if self.operands_left == 0 {
            (self.opcode, self.operands_left) = (byte, if is_data { 0 } else { operands(byte) });
        } else if byte < 0x80 {
            // An operand goes on for as long as its bytes have the top bit.
            self.operands_left -= 1;
        }
        if self.operands_left == 0 {
            self.end_instruction();
        }
    }

    fn end_instruction(&mut self) {
        let (whole, [first, second, third, _]) = (core::mem::take(&mut self.partial), self.recent);
        self.recent = [whole, first, second, third];
        self.opcodes = self.opcodes << 8 | u64::from(self.opcode);
        self.latest[usize::from(family(self.opcode))] = whole;
        if family(self.opcode) == LOCAL && self.opcode != LOCAL {
            self.assignment = whole;
        }
        let place = &mut self.places[(hash(hash(whole, first), second) >> (32 - PLACE_BITS)) as usize];
        if self.repeat_length == 0 && *place > 0 {
            (self.repeated, self.repeat_length) = (*place as usize, 1);
        }
        *place = self.length as u32;
    }
}

const COMMON_OPCODES: [u8; 15] =
    [0x00, 0x02, 0x03, 0x04, 0x0b, 0x0c, 0x0d, 0x10, 0x20, 0x21, 0x22, 0x28, 0x36, 0x41, 0x6a];
const SMALL_NUMBERS: [u8; 15] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14];
const CALL: u8 = 0x10;
const LOCAL: u8 = 0x20;
const MEMORY: u8 = 0x28;
const CONSTANT: u8 = 0x41;

/// `local.get`, `set` and `tee` are one family, and so are the loads and stores.
fn family(opcode: u8) -> u8 {
    match opcode {
        LOCAL..=0x22 => LOCAL,
        MEMORY..=0x3e => MEMORY,
        _ => opcode,
    }
}

fn operands(opcode: u8) -> u8 {
    match opcode {
        0x11 | MEMORY..=0x3e => 2,
        0x02..=0x04 | 0x0c | 0x0d | CALL | LOCAL..=0x24 | CONSTANT | 0x42 | 0xfc | 0xfd => 1,
        _ => 0,
    }
}
