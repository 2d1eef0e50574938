#include "tui/term/graphics.h"

#include "tui/term/tty.h"

#include <stdlib.h>
#include <string.h>

#define END_STRING "\033\\"
#define KITTY_REMOVE_ALL "\033_Ga=d,d=A,q=2\033\\"
#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

/* Labels come and go. Past this, all is dropped and what is still needed is made again. */
enum { MAX_IDLE_IMAGES = 256, MAX_IDLE_PIXELS = 256 * 1024 };

static void forget_images(FILE *out, Graphics *graphics)
{
    if (out && graphics->protocol == PROTOCOL_KITTY)
        kitty_forget(out, &graphics->scene);
    scene_free(&graphics->scene);
    free(graphics->sixel);
    graphics->sixel = NULL;
}

static bool has_too_many_idle(const Scene *scene)
{
    size_t shown = 0;
    for (int i = 0, last = -1; i < scene->now.count; last = scene->now.items[i++].image) {
        const Image *image = &scene->images[scene->now.items[i].image];
        if (scene->now.items[i].image != last)
            shown += (size_t)image->shape.width * (size_t)image->height;
    }
    return scene->image_count > scene->now.count + MAX_IDLE_IMAGES ||
           scene->pixel_count > 2 * shown + MAX_IDLE_PIXELS;
}

void graphics_paint(Graphics *graphics, const Canvas *canvas)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *out = graphics->protocol == PROTOCOL_NONE ? NULL : open_memstream(&bytes, &length);
    if (!out)
        return;
    fputs(SAVE_CURSOR, out);
    if (has_too_many_idle(&graphics->scene))
        forget_images(out, graphics);
    if (graphics->protocol == PROTOCOL_KITTY
            ? !kitty_paint(out, &graphics->scene, canvas)
            : !sixel_paint(out, &graphics->scene, canvas, &graphics->sixel))
        forget_images(out, graphics);
    fputs(RESTORE_CURSOR, out);
    if (fclose(out) == 0 && length > strlen(SAVE_CURSOR RESTORE_CURSOR))
        tty_write_bytes(bytes, length);
    free(bytes);
}

void graphics_erase(Graphics *graphics)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *out = graphics->scene.image_count > 0 ? open_memstream(&bytes, &length) : NULL;
    if (out)
        fputs(graphics_farewell(graphics), out);
    forget_images(out, graphics);
    if (out && fclose(out) == 0)
        tty_write_bytes(bytes, length);
    free(bytes);
}

const char *graphics_farewell(const Graphics *graphics)
{
    static const char *const farewells[] = {[PROTOCOL_NONE] = "",
                                            [PROTOCOL_KITTY] = END_STRING KITTY_REMOVE_ALL,
                                            [PROTOCOL_SIXEL] = END_STRING "\033[2J"};
    return farewells[graphics->protocol];
}
