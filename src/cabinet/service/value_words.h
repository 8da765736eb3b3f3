/* A setting's value in the language that is spoken now. Files, and the keyboard, keep to English.
 */
#pragma once

#include "base/strings.h"
#include "config/table.h"
#include "lang/message.h"

/* `value` is as setting_format gives it. The venue's own text stays as it is. */
Label value_on_screen(const Setting *setting, const char *value);

/* What may be typed. A choice is typed in English, so each stands with what the menu calls it. */
Message value_hint(const ConfigSchema *schema, const Setting *setting);
