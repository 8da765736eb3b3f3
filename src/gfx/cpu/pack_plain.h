/* The operations of pack.h for any processor, and what each of them means. */
#pragma once

typedef uint8_t Bytes __attribute__((vector_size(PACK_BYTES)));
typedef uint16_t Lanes __attribute__((vector_size(PACK_BYTES)));
typedef uint64_t Pairs __attribute__((vector_size(PACK_BYTES)));

static inline Lanes even_bytes(Pack pixels)
{
    return (Lanes)pixels & UINT8_MAX;
}

static inline Lanes odd_bytes(Pack pixels)
{
    return (Lanes)pixels >> 8;
}

/* Byte by byte, a * b / 255, rounded as pixel_scale() rounds. */
static inline Pack pack_multiply(Pack a, Pack b)
{
    Lanes even = even_bytes(a) * even_bytes(b) + 128, odd = odd_bytes(a) * odd_bytes(b) + 128;
    return (Pack)((even + (even >> 8)) >> 8 | ((odd + (odd >> 8)) & 0xFF00));
}

static inline Pack pack_add_clamped(Pack a, Pack b)
{
    Bytes sum = (Bytes)a + (Bytes)b;
    return (Pack)sum | (Pack)(sum < (Bytes)a);
}

/* Each pixel's alpha, in all four of its bytes. */
static inline Pack pack_alphas(Pack pixels)
{
    Lanes twice = (Lanes)(pixels >> 24 | pixels >> 24 << 16);
    return (Pack)(twice | twice << 8);
}

static inline bool pack_is_clear(Pack pixels)
{
    return (((Pairs)pixels)[0] | ((Pairs)pixels)[1]) == 0;
}

/* How much each pixel of a mix takes from the second colour. */
typedef Lanes Shares;

/* Each amount is from 0 to WHOLE_SHARE. */
static inline Shares shares_of(Pack amounts)
{
    return (Lanes)(amounts | amounts << 16);
}

static inline Pack pack_mix(Pack from, Pack to, Shares shares)
{
    Lanes rest = WHOLE_SHARE - shares;
    Lanes even = even_bytes(from) * rest + even_bytes(to) * shares + WHOLE_SHARE / 2;
    Lanes odd = odd_bytes(from) * rest + odd_bytes(to) * shares + WHOLE_SHARE / 2;
    return (Pack)(even >> SHARE_BITS | odd >> SHARE_BITS << 8);
}

static inline uint64_t pair_at(const uint32_t *texel)
{
    uint64_t pair;
    memcpy(&pair, texel, sizeof pair);
    return pair;
}

/* The texels at PACK places, and their right neighbours. */
static inline void pack_gather(const uint32_t *texels, const uint32_t *at, Pack *left, Pack *right)
{
    Pack a = (Pack)(Pairs){pair_at(texels + at[0]), pair_at(texels + at[1])};
    Pack b = (Pack)(Pairs){pair_at(texels + at[2]), pair_at(texels + at[3])};
    *left = __builtin_shufflevector(a, b, 0, 2, 4, 6);
    *right = __builtin_shufflevector(a, b, 1, 3, 5, 7);
}

static inline Ints ints_least(Ints a, Ints b)
{
    return b ^ ((a ^ b) & (a < b));
}

static inline Ints ints_greatest(Ints a, Ints b)
{
    return b ^ ((a ^ b) & (a > b));
}
