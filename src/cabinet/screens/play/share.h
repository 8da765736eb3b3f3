/* A QR code that a player scans to keep a boast about the visit's play. */
#pragma once

#include "cabinet/stage/screen.h"
#include "gfx/qr.h"

#define SHARE_CAPTION_HEIGHT 22.0f

/* A sentence about the play, and then a line each for where and when. */
void share_encode(QrCode *code, const Stage *stage);

/* The code, above its caption. */
void share_draw(const QrCode *code, Canvas *canvas, const Theme *theme, Rect area);
