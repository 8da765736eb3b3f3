/* The operations of pack_plain.h in NEON, for both 32 and 64 bits. */
#pragma once

#include <arm_neon.h>

#define LOW(pack) vget_low_u8((uint8x16_t)(pack))
#define HIGH(pack) vget_high_u8((uint8x16_t)(pack))
#define IN_EACH_BYTE 0x01010101U

static inline uint8x8_t channel_multiply(uint8x8_t a, uint8x8_t b)
{
    uint16x8_t product = vmull_u8(a, b);
    return vraddhn_u16(product, vrshrq_n_u16(product, 8));
}

static inline Pack pack_multiply(Pack a, Pack b)
{
    return (Pack)vcombine_u8(channel_multiply(LOW(a), LOW(b)), channel_multiply(HIGH(a), HIGH(b)));
}

static inline Pack pack_add_clamped(Pack a, Pack b)
{
    return (Pack)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b);
}

/* Left to itself, GCC would make four shifts and adds of the one multiplication. */
static inline Pack in_each_byte(Pack values)
{
    Pack factor = {IN_EACH_BYTE, IN_EACH_BYTE, IN_EACH_BYTE, IN_EACH_BYTE};
    __asm__("" : "+w"(factor));
    return values * factor;
}

static inline Pack pack_alphas(Pack pixels)
{
    return in_each_byte(pixels >> 24);
}

/* Lays two packs over two others. A channel at a time, no alpha has to be spread. */
#define PACK_HAS_PAIR_OVER
static ALWAYS_INLINE void pair_over(const uint32_t *from, uint32_t *to, bool tinted, uint32_t color)
{
    uint8x8x4_t above = vld4_u8((const uint8_t *)from), beneath = vld4_u8((const uint8_t *)to);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        if (tinted)
            above.val[i] = channel_multiply(above.val[i], vdup_n_u8((uint8_t)(color >> 8 * i)));
    uint8x8_t through = vmvn_u8(above.val[3]);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        beneath.val[i] = vqadd_u8(above.val[i], channel_multiply(beneath.val[i], through));
    vst4_u8((uint8_t *)to, beneath);
}

static inline bool pack_is_clear(Pack pixels)
{
    return vget_lane_u64((uint64x1_t)vqmovn_u32((uint32x4_t)pixels), 0) == 0;
}

typedef struct {
    uint8x16_t from, to;
} Shares;

static inline Shares shares_of(Pack amounts)
{
    uint8x16_t to = (uint8x16_t)in_each_byte(amounts);
    return (Shares){vsubq_u8(vdupq_n_u8(WHOLE_SHARE), to), to};
}

static inline Pack pack_mix(Pack from, Pack to, Shares shares)
{
    uint16x8_t low = vmlal_u8(vmull_u8(LOW(from), LOW(shares.from)), LOW(to), LOW(shares.to));
    uint16x8_t high = vmlal_u8(vmull_u8(HIGH(from), HIGH(shares.from)), HIGH(to), HIGH(shares.to));
    return (Pack)vcombine_u8(vrshrn_n_u16(low, SHARE_BITS), vrshrn_n_u16(high, SHARE_BITS));
}

static inline void pack_gather(const uint32_t *texels, const uint32_t *at, Pack *left, Pack *right)
{
    uint32x4x2_t sides =
        vuzpq_u32(vcombine_u32(vld1_u32(texels + at[0]), vld1_u32(texels + at[1])),
                  vcombine_u32(vld1_u32(texels + at[2]), vld1_u32(texels + at[3])));
    *left = (Pack)sides.val[0];
    *right = (Pack)sides.val[1];
}

static inline Ints ints_least(Ints a, Ints b)
{
    return (Ints)vminq_s32((int32x4_t)a, (int32x4_t)b);
}

static inline Ints ints_greatest(Ints a, Ints b)
{
    return (Ints)vmaxq_s32((int32x4_t)a, (int32x4_t)b);
}
