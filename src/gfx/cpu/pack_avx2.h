/* The operations of pack_plain.h in AVX2. */
#pragma once

#include <immintrin.h>

typedef uint16_t Lanes __attribute__((vector_size(PACK_BYTES)));

static inline Lanes lanes_multiply(Lanes a, Lanes b)
{
    return (Lanes)_mm256_mulhi_epu16((__m256i)(a * b + 128), _mm256_set1_epi16(0x0101));
}

static inline Pack pack_multiply(Pack a, Pack b)
{
    return (Pack)(lanes_multiply((Lanes)a & UINT8_MAX, (Lanes)b & UINT8_MAX) |
                  lanes_multiply((Lanes)a >> 8, (Lanes)b >> 8) << 8);
}

static inline Pack pack_add_clamped(Pack a, Pack b)
{
    return (Pack)_mm256_adds_epu8((__m256i)a, (__m256i)b);
}

static inline Pack pack_alphas(Pack pixels)
{
    const Ints top_bytes = PACK_PLACES % 4 * 0x04040404 + 0x03030303;
    return (Pack)_mm256_shuffle_epi8((__m256i)pixels, (__m256i)top_bytes);
}

static inline bool pack_is_clear(Pack pixels)
{
    return _mm256_testz_si256((__m256i)pixels, (__m256i)pixels);
}

/* Both colours' shares side by side, and negated, since a signed byte holds -128 but not 128. */
typedef struct {
    __m256i low, high;
} Shares;

static inline Shares shares_of(Pack amounts)
{
    Pack both = (amounts ^ WHOLE_SHARE) - (amounts << 8);
    const Ints first_two = PACK_PLACES % 4 / 2 * 0x04040404 + 0x01000100;
    return (Shares){_mm256_shuffle_epi8((__m256i)both, (__m256i)first_two),
                    _mm256_shuffle_epi8((__m256i)both, (__m256i)(first_two + 0x08080808))};
}

static inline __m256i weigh_pairs(__m256i pairs, __m256i shares)
{
    return _mm256_mulhrs_epi16(_mm256_maddubs_epi16(pairs, shares),
                               _mm256_set1_epi16(INT16_MIN / WHOLE_SHARE));
}

static inline Pack pack_mix(Pack from, Pack to, Shares shares)
{
    return (Pack)_mm256_packus_epi16(
        weigh_pairs(_mm256_unpacklo_epi8((__m256i)from, (__m256i)to), shares.low),
        weigh_pairs(_mm256_unpackhi_epi8((__m256i)from, (__m256i)to), shares.high));
}

static inline __m256i pair_everywhere(const uint32_t *texel)
{
    return _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)texel));
}

/* The pairs at places 0, 1, 4 and 5, since a shuffle keeps within each half. */
static inline __m256 four_pairs(const uint32_t *texels, const uint32_t *at)
{
    return (__m256)_mm256_blend_epi32(
        _mm256_blend_epi32(pair_everywhere(texels + at[0]), pair_everywhere(texels + at[1]), 0x0C),
        _mm256_blend_epi32(pair_everywhere(texels + at[4]), pair_everywhere(texels + at[5]), 0xC0),
        0xF0);
}

static inline void pack_gather(const uint32_t *texels, const uint32_t *at, Pack *left, Pack *right)
{
    __m256 a = four_pairs(texels, at), b = four_pairs(texels, at + 2);
    *left = (Pack)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0));
    *right = (Pack)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1));
}

static inline Ints ints_least(Ints a, Ints b)
{
    return (Ints)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

static inline Ints ints_greatest(Ints a, Ints b)
{
    return (Ints)_mm256_max_epi32((__m256i)a, (__m256i)b);
}
