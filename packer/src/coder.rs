//! Arithmetic coding, in both directions.

#[link(wasm_import_module = "bytes")]
unsafe extern "C" {
    safe fn read() -> u8;
    safe fn write(byte: u8);
}

/// Chances are out of this.
pub const SCALE: u32 = 1 << 16;

/// The packed bytes are one long number. The bits so far confine it to a range, kept less the bytes that its ends share.
pub struct Coder {
    low: u32,
    high: u32,
    /// When unpacking, the same four bytes of the number.
    number: Option<u32>,
}

impl Coder {
    pub const EMPTY: Self = Self { low: 0, high: 0, number: None };

    pub fn new(is_packing: bool) -> Self {
        Self { low: 0, high: u32::MAX, number: (!is_packing).then(|| u32::from_be_bytes([(); 4].map(|()| read()))) }
    }

    /// Packs the given bit or unpacks one, from its chance of being 1.
    #[inline(always)]
    pub fn code(&mut self, given: bool, chance: u16) -> bool {
        let middle = self.low + (u64::from(self.high - self.low) * u64::from(chance) / u64::from(SCALE)) as u32;
        let bit = self.number.map_or(given, |number| number <= middle);
        (self.low, self.high) = if bit { (self.low, middle) } else { (middle + 1, self.high) };
        while self.low >> 24 == self.high >> 24 {
            match &mut self.number {
                Some(number) => *number = *number << 8 | u32::from(read()),
                None => write((self.low >> 24) as u8),
            }
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
        bit
    }

    pub fn finish_packing(&self) {
        self.low.to_be_bytes().into_iter().for_each(|byte| write(byte));
    }
}
