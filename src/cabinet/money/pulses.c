#include "cabinet/money/pulses.h"

/* A burst of spikes can be as wide as a pulse, but never stays closed for long. */
static bool finish(CoinSwitch *coin, PulseLimits limits)
{
    int64_t width = coin->changed_us - coin->began_us;
    bool good = !coin->jammed && width >= limits.min_us && width <= limits.max_us &&
                2 * coin->solid_us >= limits.min_us;
    *coin = (CoinSwitch){.last_width_us = width, .jams = coin->jams};
    return good;
}

static void jam(CoinSwitch *coin)
{
    coin->jams += !coin->jammed;
    coin->jammed = true;
}

bool coin_switch_advance(CoinSwitch *coin, int64_t now_us, PulseLimits limits)
{
    if (coin->phase == SWITCH_CLOSED && now_us - coin->began_us > limits.max_us)
        jam(coin);
    bool at_rest = coin->phase == SWITCH_SETTLING && now_us - coin->changed_us >= PULSE_BOUNCE_US;
    return at_rest && finish(coin, limits);
}

static void close_switch(CoinSwitch *coin, int64_t time_us)
{
    if (coin->phase == SWITCH_CLOSED)
        return;
    if (coin->phase == SWITCH_RESTING)
        coin->began_us = time_us;
    coin->phase = SWITCH_CLOSED;
    coin->changed_us = time_us;
}

static void open_switch(CoinSwitch *coin, int64_t time_us)
{
    if (coin->phase != SWITCH_CLOSED)
        return;
    if (time_us - coin->changed_us > coin->solid_us)
        coin->solid_us = time_us - coin->changed_us;
    coin->phase = SWITCH_SETTLING;
    coin->changed_us = time_us;
}

bool coin_switch_edge(CoinSwitch *coin, const CoinEdge *edge, PulseLimits limits)
{
    bool ended = coin_switch_advance(coin, edge->time_us, limits);
    switch (edge->kind) {
    case COIN_EDGE_OPENED:
        open_switch(coin, edge->time_us);
        break;
    case COIN_EDGE_CLOSED:
        close_switch(coin, edge->time_us);
        break;
    case COIN_EDGE_FOUND_CLOSED:
        close_switch(coin, edge->time_us);
        jam(coin);
        break;
    case COIN_EDGE_LOST:
        *coin = (CoinSwitch){.last_width_us = coin->last_width_us, .jams = coin->jams};
        break;
    }
    return ended;
}
