#include "platform/display/gpu_painter.h"

#include <string.h>

#include "base/strings.h"
#include "gfx/atlas.h"
#include "gfx/sheet.h"

enum { GL_RENDERER_NAME = 0x1F01, GL_ERROR_OUT_OF_MEMORY = 0x0505 };

static const char *hardware_name(void)
{
    const char *(*get_string)(unsigned) =
        (const char *(*)(unsigned))SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    return name ? name : "an unnamed GPU";
}

/* SDL does not ask, and would draw a texture that has no memory as black. */
static bool had_memory(void)
{
    unsigned (*get_error)(void) = (unsigned (*)(void))SDL_GL_GetProcAddress("glGetError");
    return get_error() != GL_ERROR_OUT_OF_MEMORY || SDL_SetError("the GPU is out of memory") == 0;
}

static SDL_Texture *find_texture(const GpuPainter *painter, const Page *page)
{
    for (int i = 0; i < painter->texture_count; i++)
        if (painter->textures[i].page_id == page->id)
            return painter->textures[i].texture;
    return NULL;
}

static bool is_listed(const DrawList *list, uint32_t page_id)
{
    for (int i = 0; i < list->page_count; i++)
        if (list->pages[i]->id == page_id)
            return true;
    return false;
}

static SDL_BlendMode premultiplied_blend(void)
{
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                      SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                      SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

static SDL_Rect rect_of(Box box)
{
    return (SDL_Rect){box.left, box.top, box_width(box), box_height(box)};
}

static bool upload(SDL_Texture *texture, const Image *image, Box box)
{
    SDL_Rect area = rect_of(box);
    return SDL_UpdateTexture(texture, &area, image_row(image, box.top) + box.left,
                             image->width * (int)sizeof *image->pixels) == 0;
}

/* Of a page with a sheet, only the white corner and the entries are ever read. */
static bool fill_new_texture(SDL_Texture *texture, const Page *page)
{
    if (!page->sheet)
        return upload(texture, &page->image, image_box(&page->image));
    sheet_make_all_fresh(page->sheet);
    return upload(texture, &page->image, box_at(0, 0, ATLAS_WHITE_SIZE, ATLAS_WHITE_SIZE));
}

static SDL_Texture *add_texture(GpuPainter *painter, const Page *page)
{
    int access = page->sheet ? SDL_TEXTUREACCESS_TARGET : SDL_TEXTUREACCESS_STATIC;
    /* SDL's GLES2 renderer has no smaller RGB format. */
    SDL_Texture *texture = SDL_CreateTexture(painter->renderer, SDL_PIXELFORMAT_ARGB8888, access,
                                             page->image.width, page->image.height);
    if (!texture)
        return NULL;
    if (!fill_new_texture(texture, page) || !had_memory()) {
        SDL_DestroyTexture(texture);
        return NULL;
    }
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    painter->textures[painter->texture_count].page_id = page->id;
    painter->textures[painter->texture_count++].texture = texture;
    return texture;
}

static bool update_texture(GpuPainter *painter, const Page *page)
{
    SDL_Texture *texture = find_texture(painter, page);
    texture = texture ? texture : add_texture(painter, page);
    if (!texture)
        return false;
    Box fresh;
    while (page->sheet && sheet_take_fresh(page->sheet, &fresh))
        if (!upload(texture, &page->image, fresh))
            return false;
    return true;
}

/* Frees the textures of pages that have gone, and uploads what is new or has changed. */
static bool update_textures(GpuPainter *painter, const DrawList *list)
{
    for (int i = painter->texture_count - 1; i >= 0; i--) {
        if (!is_listed(list, painter->textures[i].page_id)) {
            SDL_DestroyTexture(painter->textures[i].texture);
            painter->textures[i] = painter->textures[--painter->texture_count];
        }
    }
    for (int i = 0; i < list->page_count; i++)
        if (!update_texture(painter, list->pages[i]))
            return false;
    return true;
}

static bool make_copies(const GpuPainter *painter, const Page *shared, const Batches *batches)
{
    if (batches->copy_count == 0)
        return true;
    bool made = SDL_SetRenderTarget(painter->renderer, find_texture(painter, shared)) == 0;
    for (int i = 0; made && i < batches->copy_count; i++) {
        const SpriteCopy *copy = &batches->copies[i];
        SDL_Texture *art = find_texture(painter, copy->page);
        SDL_Rect from = rect_of(copy->from), to = rect_of(copy->to);
        SDL_SetTextureBlendMode(art, SDL_BLENDMODE_NONE);
        made = SDL_RenderCopy(painter->renderer, art, &from, &to) == 0;
    }
    return SDL_SetRenderTarget(painter->renderer, NULL) == 0 && made;
}

static bool draw_batch(const GpuPainter *painter, const Batch *batch)
{
    const Vertex *first = batch->vertices;
    const int stride = sizeof *first;
    SDL_Texture *texture = find_texture(painter, batch->page);
    SDL_SetTextureBlendMode(texture, batch->solid ? SDL_BLENDMODE_NONE : premultiplied_blend());
    return SDL_RenderGeometryRaw(painter->renderer, texture, &first->x, stride,
                                 (const SDL_Color *)&first->red, stride, &first->u, stride,
                                 batch->vertex_count, NULL, 0, 0) == 0;
}

bool gpu_painter_paint(GpuPainter *painter, const DrawList *list, Error *error)
{
    Batches batches = batcher_build(painter->batcher, list);
    if (!update_textures(painter, list) || !make_copies(painter, list->pages[0], &batches)) {
        /* The first page's texture may now lack anything, so the next frame fills it afresh. */
        sheet_make_all_fresh(list->pages[0]->sheet);
        batcher_destroy(painter->batcher);
        painter->batcher = batcher_create();
        return error_set(error, "cannot load a texture: %s", SDL_GetError());
    }
    /* Even where all is painted over: without it a tiling GPU would read the last frame back. */
    SDL_SetRenderDrawColor(painter->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(painter->renderer);
    for (int i = 0; i < batches.count; i++)
        if (!draw_batch(painter, &batches.batches[i]))
            return error_set(error, "cannot draw: %s", SDL_GetError());
    return true;
}

static bool start_renderer(GpuPainter *painter, Error *error)
{
    /* Without vsync SDL flips asynchronously, which garbles some panels. */
    painter->renderer = SDL_CreateRenderer(painter->window, -1, SDL_RENDERER_PRESENTVSYNC);
    SDL_RendererInfo info;
    if (!painter->renderer || SDL_GetRendererInfo(painter->renderer, &info) != 0)
        return error_set(error, "SDL: %s", SDL_GetError());
    /* When the renderer that was asked for fails, SDL takes another without a word. */
    return string_equal(info.name, "opengles2") ||
           error_set(error, "no OpenGL ES 2: install libegl1, libgles2 and libgl1-mesa-dri");
}

static bool open_kind(GpuPainter *painter, const WindowPlace *place, WindowKind kind, Error *error)
{
    *painter = (GpuPainter){.window = window_open(place, kind, error), .batcher = batcher_create()};
    if (!painter->window || !start_renderer(painter, error)) {
        gpu_painter_close(painter);
        return false;
    }
    const char *name = hardware_name();
    int samples = 0;
    SDL_GL_GetAttribute(SDL_GL_MULTISAMPLESAMPLES, &samples);
    painter->emulated = strstr(name, "llvmpipe") || strstr(name, "softpipe");
    painter->description =
        label_format("%s opengles2 on %s%s", SDL_GetCurrentVideoDriver(), name,
                     samples > 1 ? label_format(", %dx multisampling", samples).text : "");
    return true;
}

bool gpu_painter_open(GpuPainter *painter, const WindowPlace *place, bool smooth, Error *error)
{
    /* Only an open window can say what it runs on. Multisampled, VC4 (a Pi 3 or Zero 2 W) has tiles
     * of a quarter the size, and its shaders blend each sample in turn. */
    if (smooth && open_kind(painter, place, WINDOW_GL_SMOOTH, error)) {
        if (!painter->emulated && !strstr(hardware_name(), "VC4"))
            return true;
        gpu_painter_close(painter);
    }
    return open_kind(painter, place, WINDOW_GL, error);
}

void gpu_painter_close(GpuPainter *painter)
{
    if (painter->renderer)
        SDL_DestroyRenderer(painter->renderer); /* and its textures with it */
    batcher_destroy(painter->batcher);
    window_close(painter->window);
}
