#include "gfx/font_packages.h"

#include <hb.h>
#include <stddef.h>

#include "base/common.h"

static const char CJK[] = "fonts-noto-cjk", PICTURES[] = "fonts-symbola",
                  OTHERS[] = "fonts-noto-core";

static const struct {
    uint32_t first, last;
    const char *package;
} BLOCKS[] = {
    {0x1100, 0x11FF, CJK}, {0x2300, 0x2BFF, PICTURES},   {0x2E80, 0x9FFF, CJK},
    {0xAC00, 0xD7FF, CJK}, {0xF900, 0xFAFF, CJK},        {0xFE30, 0xFE6F, CJK},
    {0xFF00, 0xFFEF, CJK}, {0x1F000, 0x1FFFF, PICTURES}, {0x20000, 0x3FFFF, CJK},
};

static const char *package_with(uint32_t character)
{
    if (hb_unicode_script(hb_unicode_funcs_get_default(), character) == HB_SCRIPT_UNKNOWN)
        return NULL;
    for (int i = 0; i < COUNT_OF(BLOCKS); i++)
        if (character >= BLOCKS[i].first && character <= BLOCKS[i].last)
            return BLOCKS[i].package;
    return OTHERS;
}

void missing_letters_note(MissingLetters *missing, uint32_t character)
{
    const char *package = package_with(character);
    for (int i = 0; i < missing->count; i++)
        if (missing->letters[i].package == package)
            return;
    missing->letters[missing->count++] = (MissingLetter){character, package};
}
