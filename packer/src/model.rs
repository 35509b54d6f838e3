//! Predicts each bit: every context has a counter of what followed it, and a weighted sum of their log-odds decides.

use core::arch::wasm32::*;
use core::array::from_fn;

use bytemuck::cast;

use crate::coder::{Coder, SCALE};
use crate::contexts::{CONTEXTS, History, KINDS, Situation, hash};

/// Log-odds are in 256ths, and lie within this of 0.
const MAX_ODDS: i32 = 2_815;
const ROW_BITS: u32 = 20;
/// A counter weighs about this many of its latest bits.
const MEMORY: i16 = 10;
/// A weight of 1 is 2 to this power.
const WEIGHT_BITS: i32 = 14;
const FIRST_WEIGHT: i16 = 4_900;
const LEARNING_RATE: i32 = 14;

/// A low nibble after each high one, a high one, and a common byte; rounded up.
const STAGES: usize = 32;

/// A check on the context's hash, then a counter for each of the 15 places in a tree of four bits.
/// A counter is a signed distance from an even chance, with the number of bits seen in its lowest four.
type Row = [i16; 16];

/// All zeros at first, so that it takes no room in the module.
pub struct Model {
    history: History,
    rows: [Row; 1 << ROW_BITS],
    /// By the kind of byte, and by which contexts have been met before.
    weights: [[v128; 1 << CONTEXTS]; KINDS],
    /// By the kind of byte and the bit's place in it: an addition to those weights, and weights for the plain counters.
    corrections: [[[[v128; 2]; 16]; STAGES]; KINDS],
    chances: [u16; 2 * MAX_ODDS as usize + 1],
    /// By a counter's upper twelve bits.
    odds: [i16; 1 << 12],
}

impl Model {
    pub const EMPTY: Self = Self {
        history: History::EMPTY,
        rows: [[0; _]; _],
        weights: [[u64x2(0, 0); _]; _],
        corrections: [[[[u64x2(0, 0); _]; _]; _]; _],
        chances: [0; _],
        odds: [0; _],
    };

    pub fn prepare(&mut self) {
        self.weights.as_flattened_mut().fill(i16x8_splat(FIRST_WEIGHT));
        // e to the 1/256, and to the power of the greatest odds. The core library has no `exp`.
        let (step, mut against, mut filled) = (1.003_913_889_338_347, 59_640.7, 0);
        for (chance, odds) in self.chances.iter_mut().zip(-MAX_ODDS..) {
            *chance = (f64::from(SCALE) / (1.0 + against)) as u16;
            against /= step;
            while filled * 16 + 8 <= usize::from(*chance) {
                self.odds[(filled ^ 0x800) % 4096] = odds as i16;
                filled += 1;
            }
        }
    }

    /// Codes a byte: the given one when packing. A common byte takes one nibble, which is quicker than two.
    pub fn next_byte(&mut self, is_data: bool, given: u8, coder: &mut Coder) -> u8 {
        let situation = self.history.situation(is_data);
        let mut nibble = |stage, given| self.next_nibble(&situation, stage, given, coder);
        let common = situation.common;
        let rank = common.iter().position(|&byte| byte == given).unwrap_or(15) as u8;
        let known = if common.is_empty() { None } else { common.get(usize::from(nibble(17, rank))) };
        let byte = known.copied().unwrap_or_else(|| {
            let high = nibble(16, given >> 4);
            high << 4 | nibble(high, given & 15)
        });
        self.history.add(byte, is_data);
        byte
    }

    #[inline(never)]
    fn next_nibble(&mut self, situation: &Situation, stage: u8, given: u8, coder: &mut Coder) -> u8 {
        let rows = from_fn(|at| self.row(hash(situation.contexts[at], u32::from(stage) << 3 | at as u32)));
        let mut place = 1;
        for shift in (0..4).rev() {
            place = 2 * place
                + usize::from(self.next_bit(
                    situation.kind,
                    rows,
                    [stage.into(), place % 16],
                    given >> shift & 1 == 1,
                    coder,
                ));
        }
        place as u8 & 15
    }

    #[inline(always)]
    fn row(&mut self, hash: u32) -> usize {
        let at = (hash >> (32 - ROW_BITS)) as usize;
        if self.rows[at][0] != hash as i16 {
            self.rows[at] = [0; _];
            self.rows[at][0] = hash as i16;
        }
        at
    }

    #[inline(always)]
    fn next_bit(
        &mut self,
        kind: usize,
        rows: [usize; CONTEXTS],
        [stage, place]: [usize; 2],
        given: bool,
        coder: &mut Coder,
    ) -> bool {
        let counters = rows.map(|row| self.rows[row][place]);
        let odds = cast(counters.map(|counter| self.odds[usize::from(counter as u16 >> 4)]));
        let counters = cast(counters);
        let seen = v128_and(counters, i16x8_splat(15));
        let weights = &mut self.weights[kind % KINDS][usize::from(i16x8_bitmask(i16x8_neg(seen)))];
        let [correction, plain_weights] = &mut self.corrections[kind % KINDS][stage % STAGES][place];
        let plain = i16x8_shr(counters, 5);
        let products = i32x4_dot_i16x8(odds, i16x8_add_sat(*weights, *correction));
        let sum: i32 = cast::<_, [i32; 4]>(i32x4_add(products, i32x4_dot_i16x8(plain, *plain_weights))).iter().sum();
        let chance = self.chances[((sum >> WEIGHT_BITS).clamp(-MAX_ODDS, MAX_ODDS) + MAX_ODDS) as usize];
        let bit = coder.code(given, chance);

        let error = (i32::from(bit) * SCALE as i32 - i32::from(chance)) * LEARNING_RATE / 256;
        for (weights, inputs) in [(weights, odds), (correction, odds), (plain_weights, plain)] {
            *weights = i16x8_add_sat(*weights, i16x8_q15mulr_sat(inputs, i16x8_splat(error as i16)));
        }
        // Each counter moves 1 / (seen + 1.5) of the way to the bit. These are 128ths.
        let rates = i16x8_shl(i8x16_swizzle(u8x16(85, 51, 37, 28, 23, 20, 17, 15, 13, 12, 11, 0, 0, 0, 0, 0), seen), 8);
        let level = i16x8_shr(counters, 4);
        let distance = i16x8_sub(i16x8_splat(if bit { 2047 } else { -2048 }), level);
        let level = i16x8_add(level, i16x8_q15mulr_sat(distance, rates));
        let seen = i16x8_min(i16x8_add(seen, i16x8_splat(1)), i16x8_splat(MEMORY));
        let counters: [i16; CONTEXTS] = cast(v128_or(i16x8_shl(level, 4), seen));
        (0..CONTEXTS).for_each(|at| self.rows[rows[at]][place] = counters[at]);
        bit
    }
}
