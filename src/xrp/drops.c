#include "xrp/drops.h"

#include <inttypes.h>
#include <string.h>

bool drops_from_digits(const char *text, Drops *drops)
{
    return text[strspn(text, "0123456789")] == '\0' &&
           string_to_int(text, 0, DROPS_IN_EXISTENCE, drops);
}

Label drops_as_xrp(Drops drops)
{
    Label xrp = label_format("%" PRId64 ".%0*" PRId64, drops / DROPS_PER_XRP, XRP_DECIMALS,
                             drops % DROPS_PER_XRP);
    size_t length = strlen(xrp.text);
    while (xrp.text[length - 1] == '0')
        length--;
    xrp.text[xrp.text[length - 1] == '.' ? length - 1 : length] = '\0';
    return xrp;
}
