/* Who we are to the broker, and who it must be to us. */
#pragma once

#include "base/error.h"
#include "config/settings.h"

struct mosquitto;

/* Reads the password's file afresh, so that a new one needs no restart. No error holds it. */
bool credentials_apply(struct mosquitto *client, const LinkSettings *settings, Error *error);

/* One of libmosquitto's complaints in an operator's words, or else as it is. */
const char *credentials_explain(const char *complaint);
