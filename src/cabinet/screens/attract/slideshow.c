#include "cabinet/screens/attract/slideshow.h"

#include "gfx/art_cache.h"

/* More would keep passers-by too long from seeing a game. */
enum { MOST_IN_A_RUN = 3 };

static SpriteId take(Venue *venue, const ArtCache *art, ArtKind kind, const char *path)
{
    const char *fault = NULL;
    SpriteId sprite = path ? art_cache_picture(art, kind, path, &fault) : SPRITE_NONE;
    if (fault)
        venue_note_fault(venue, path, fault);
    return sprite;
}

static const char *picture_path(const AlbumEntry *entry)
{
    return entry && album_can_show(entry) ? entry->path.text : NULL;
}

void slideshow_tick(Slideshow *show, Venue *venue, ArtCache *art, const Screen *screen)
{
    const Album *album = venue_album(venue);
    bool attracting = screen->place == PLACE_ATTRACT, showing = screen->id == SCREEN_VENUE;
    if (screen->id == SCREEN_TITLE && show->last_screen != SCREEN_TITLE)
        venue_look_again(venue);
    show->last_screen = screen->id;
    if (!showing)
        show->run = 0;
    /* Letting go of it at the title means that a file which has been replaced is read again. */
    bool wants_slide = attracting && screen->id != SCREEN_TITLE;
    bool wants_next = showing && show->run + 1 < int_min(album_slide_count(album), MOST_IN_A_RUN);
    const char *logo = attracting ? picture_path(&album->entries[ALBUM_LOGO]) : NULL;
    const char *slides[] = {wants_slide ? picture_path(album_slide(album, show->number)) : NULL,
                            wants_next ? picture_path(album_slide(album, show->number + 1)) : NULL};
    art_cache_want_pictures(art, ART_KIND_LOGO, &logo, logo != NULL);
    art_cache_want_pictures(art, ART_KIND_SLIDE, slides, (slides[0] != NULL) + (slides[1] != NULL));
    show->logo = take(venue, art, ART_KIND_LOGO, logo);
    show->slide = take(venue, art, ART_KIND_SLIDE, slides[0]);
    show->another_is_ready = take(venue, art, ART_KIND_SLIDE, slides[1]) != SPRITE_NONE;
}
