#include "base/fixed.h"

enum { QUARTER_TURN = FIXED_ONE / 4, HALF_TURN = FIXED_ONE / 2 };

/* sin(x·π/2) ≈ x·(A − x²·(B − x²·C)), exact and level at x = 1. */
enum { SINE_A = 102944, SINE_B = 42048, SINE_C = 4640 };

int32_t fixed_length(int32_t x, int32_t y)
{
    uint64_t rest = (uint64_t)((int64_t)x * x) + (uint64_t)((int64_t)y * y);
    uint64_t root = 0;
    uint64_t bit = UINT64_C(1) << 62;
    while (bit > rest)
        bit >>= 2;
    for (; bit != 0; bit >>= 2) {
        bool fits = rest >= root + bit;
        if (fits)
            rest -= root + bit;
        root = (root >> 1) + (fits ? bit : 0);
    }
    return root > INT32_MAX ? INT32_MAX : (int32_t)root;
}

Fixed fixed_sin(Fixed turns)
{
    Fixed angle = (Fixed)((uint32_t)turns % FIXED_ONE);
    Fixed in_half = angle % HALF_TURN;
    Fixed x = 4 * (QUARTER_TURN - int_abs(in_half - QUARTER_TURN));
    Fixed squared = fixed_multiply(x, x);
    Fixed inner = SINE_B - fixed_multiply(squared, SINE_C);
    Fixed sine = fixed_multiply(x, SINE_A - fixed_multiply(squared, inner));
    return angle < HALF_TURN ? sine : -sine;
}

Fixed fixed_cos(Fixed turns)
{
    return fixed_sin(turns % FIXED_ONE + QUARTER_TURN);
}
