#include "xrp/drops.h"

#include <string.h>

bool drops_from_digits(const char *text, Drops *drops)
{
    return text[strspn(text, "0123456789")] == '\0' &&
           string_to_int(text, 0, DROPS_IN_EXISTENCE, drops);
}

Label drops_as_xrp(Drops drops)
{
    return label_decimal(drops, XRP_DECIMALS);
}
