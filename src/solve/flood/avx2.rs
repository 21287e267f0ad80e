//! A flood's lanes in AVX2 registers, at 32 bits each. A register has eight lanes, so a cell takes
//! two: lanes 0 to 7, and lanes 8 to 11 twice over.

use super::lanes::{LaneRollCosts, LaneSet, Lanes, Shuffle, Vectors};
use pulp::{cast, x86::V3};
use std::arch::x86_64::{__m128i, __m256i};
use std::array;

/// Proof that this processor has the instructions.
#[derive(Clone, Copy)]
pub(super) struct Avx2(V3);

impl Avx2 {
    pub(super) fn detect() -> Option<Avx2> {
        V3::try_new().map(Avx2)
    }

    #[inline(always)]
    fn load(self, lanes: &Lanes<u32>) -> [__m256i; 2] {
        let [a, b, c, d, e, f, g, h, high @ ..] = *lanes;
        [
            cast([a, b, c, d, e, f, g, h]),
            self.0.avx2._mm256_broadcastsi128_si256(cast(high)),
        ]
    }

    #[inline(always)]
    fn store(self, [low, high]: [__m256i; 2]) -> Lanes<u32> {
        let mut lanes: Lanes<u32> = Default::default();
        lanes[..8].copy_from_slice(&cast::<_, [u32; 8]>(low));
        lanes[8..].copy_from_slice(&cast::<_, [u32; 4]>(
            self.0.avx._mm256_castsi256_si128(high),
        ));
        lanes
    }

    #[inline(always)]
    fn splat(self, value: u32) -> __m256i {
        self.0.avx._mm256_set1_epi32(value as i32)
    }

    /// The lanes of `source` that `lanes` names.
    #[inline(always)]
    fn pick(self, source: [__m256i; 2], lanes: __m256i) -> __m256i {
        let avx2 = self.0.avx2;
        let low = avx2._mm256_permutevar8x32_epi32(source[0], lanes);
        let high = avx2._mm256_permutevar8x32_epi32(source[1], lanes);
        avx2._mm256_blendv_epi8(low, high, avx2._mm256_cmpgt_epi32(lanes, self.splat(7)))
    }

    #[inline(always)]
    fn least(self, lanes: __m256i) -> u32 {
        let V3 { sse2, sse4_1, .. } = self.0;
        let [low, high]: [__m128i; 2] = cast(lanes);
        let four = sse4_1._mm_min_epu32(low, high);
        let two = sse4_1._mm_min_epu32(four, sse2._mm_shuffle_epi32::<0b01_00_11_10>(four));
        let one = sse4_1._mm_min_epu32(two, sse2._mm_shuffle_epi32::<0b10_11_00_01>(two));
        sse2._mm_cvtsi128_si32(one) as u32
    }
}

impl Vectors<u32> for Avx2 {
    #[inline(always)]
    fn enabled<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.vectorize(work)
    }

    #[inline(always)]
    fn entered(
        self,
        scores: &Lanes<u32>,
        roll_costs: &LaneRollCosts<u32>,
        odd: bool,
        weight: u32,
    ) -> Option<Lanes<u32>> {
        let (avx2, unreached) = (self.0.avx2, self.splat(u32::MAX));
        let (mut halves, each) = (
            self.load(scores),
            self.load(&roll_costs.by_parity[usize::from(odd)]),
        );
        let mut overflowed = self.splat(0);
        for (scores, each) in halves.iter_mut().zip(each) {
            let weighed = avx2._mm256_mullo_epi32(each, self.splat(weight));
            let roll = avx2._mm256_add_epi32(weighed, self.splat(roll_costs.base));
            let room = avx2._mm256_sub_epi32(unreached, *scores);
            let sums = avx2._mm256_add_epi32(*scores, avx2._mm256_min_epu32(roll, room));
            let lost_room = avx2._mm256_and_si256(room, avx2._mm256_cmpeq_epi32(sums, unreached));
            overflowed = avx2._mm256_or_si256(overflowed, lost_room);
            *scores = sums;
        }
        let fits = self.0.avx._mm256_testz_si256(overflowed, overflowed) == 1;
        fits.then_some(self.store(halves))
    }

    #[inline(always)]
    fn improve(
        self,
        scores: &mut Lanes<u32>,
        entered: &Lanes<u32>,
        shuffle: &Shuffle,
        permitted: LaneSet,
    ) -> u32 {
        let (avx2, mut entered) = (self.0.avx2, self.load(entered));
        for (entered, bits) in entered
            .iter_mut()
            .zip(self.load(&array::from_fn(LaneSet::bit)))
        {
            let permitted = avx2._mm256_and_si256(bits, self.splat(permitted.0));
            *entered =
                avx2._mm256_or_si256(*entered, avx2._mm256_cmpeq_epi32(permitted, self.splat(0)));
        }
        let (mut halves, mut gains) = (self.load(scores), self.splat(u32::MAX));
        for (scores, lanes) in halves.iter_mut().zip(self.load(shuffle)) {
            let better = avx2._mm256_min_epu32(*scores, self.pick(entered, lanes));
            let is_same = avx2._mm256_cmpeq_epi32(better, *scores);
            gains = avx2._mm256_min_epu32(gains, avx2._mm256_or_si256(better, is_same));
            *scores = better;
        }
        *scores = self.store(halves);
        self.least(gains)
    }
}
