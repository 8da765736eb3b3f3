#include "platform/display/textures.h"

SDL_Texture *textures_find(const Textures *textures, const Page *page)
{
    for (int i = 0; i < textures->count; i++)
        if (textures->items[i].page_id == page->id)
            return textures->items[i].texture;
    return NULL;
}

static bool is_listed(const DrawList *list, uint32_t page_id)
{
    for (int i = 0; i < list->page_count; i++)
        if (list->pages[i]->id == page_id)
            return true;
    return false;
}

static SDL_Texture *add(Textures *textures, SDL_Renderer *renderer, const Page *page)
{
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                          page->image.width, page->image.height);
    if (!texture)
        return NULL;
    SDL_BlendMode premultiplied = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    SDL_SetTextureBlendMode(texture, premultiplied);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    textures->items[textures->count].page_id = page->id;
    textures->items[textures->count++].texture = texture;
    return texture;
}

/* Whole rows, since SDL allocates a packed copy of anything narrower. */
static bool upload(SDL_Texture *texture, const Image *image, Box box)
{
    SDL_Rect rows = {0, box.top, image->width, box_height(box)};
    return box_is_empty(box) || SDL_UpdateTexture(texture, &rows, image_row(image, box.top),
                                                  image->width * (int)sizeof *image->pixels) == 0;
}

bool textures_update(Textures *textures, SDL_Renderer *renderer, const DrawList *list)
{
    for (int i = textures->count - 1; i >= 0; i--) {
        if (!is_listed(list, textures->items[i].page_id)) {
            SDL_DestroyTexture(textures->items[i].texture);
            textures->items[i] = textures->items[--textures->count];
        }
    }
    for (int i = 0; i < list->page_count; i++) {
        Page *page = list->pages[i];
        SDL_Texture *texture = textures_find(textures, page);
        Box stale = texture ? page->changed : image_box(&page->image);
        if (!texture)
            texture = add(textures, renderer, page);
        if (!texture || !upload(texture, &page->image, stale))
            return false;
        page->changed = (Box){0};
    }
    return true;
}
