/* The kitty graphics protocol. The terminal keeps each image, so a frame only places and removes.
 * Every command has q=2, so that the terminal never answers. */
#include "tui/term/scene.h"

#include <stdlib.h>
#include <zlib.h>

enum { FIRST_IMAGE_ID = 100, CHUNK_BYTES = 3072 /* 4096 in base 64, the protocol's limit */ };

static void put_base64(FILE *out, const uint8_t *bytes, size_t length)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < length; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (at + i < length ? bytes[at + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            putc(at + i <= length ? digits[group >> (18 - 6 * i) & 63] : '=', out);
    }
}

static bool transmit(FILE *out, Image *image, int id)
{
    uLong size = (uLong)image->shape.width * (uLong)image->height * sizeof(Colour);
    uLong length = compressBound(size);
    uint8_t *packed = malloc(length);
    if (!packed || compress(packed, &length, (const uint8_t *)image->pixels, size) != Z_OK) {
        free(packed);
        return false;
    }
    for (size_t at = 0; at < length; at += CHUNK_BYTES) {
        bool more = length - at > CHUNK_BYTES;
        fputs("\033_G", out);
        if (at == 0)
            fprintf(out, "a=t,i=%d,s=%d,v=%d,o=z,", id, image->shape.width, image->height);
        fprintf(out, "q=2,m=%d;", more);
        put_base64(out, packed + at, more ? CHUNK_BYTES : length - at);
        fputs("\033\\", out);
    }
    free(packed);
    free(image->pixels);
    image->pixels = NULL;
    return true;
}

static void put_stretch(FILE *out, const Scene *scene, const Piece *piece)
{
    int columns = scene->images[piece->image].shape.width - 2;
    int width = scene->area.width;
    int first = piece->left * columns / width;
    int end = ((piece->left + piece->at.width) * columns + width - 1) / width;
    fprintf(out, ",x=%d,y=%d,w=%d,h=%d,c=%d,r=%d", 1 + first, piece->top, end - first,
            piece->at.height, piece->at.width / scene->cell.width,
            piece->at.height / scene->cell.height);
}

static void place(FILE *out, const Scene *scene, const Piece *piece)
{
    const Image *image = &scene->images[piece->image];
    CellSize cell = scene->cell;
    Rect at = piece->at;
    fprintf(out, "\033[%d;%dH\033_Ga=p,i=%d,p=%u,z=%d,C=1,q=2", at.y / cell.height + 1,
            at.x / cell.width + 1, FIRST_IMAGE_ID + piece->image, piece->id, piece->layer + 1);
    if (at.x % cell.width || at.y % cell.height)
        fprintf(out, ",X=%d,Y=%d", at.x % cell.width, at.y % cell.height);
    if (piece->layer == BACKDROP_LAYER)
        put_stretch(out, scene, piece);
    else if (at.width != image->shape.width || at.height != image->height)
        fprintf(out, ",x=%d,y=%d,w=%d,h=%d", piece->left, piece->top, at.width, at.height);
    fputs("\033\\", out);
}

/* A placement that takes the id of an old one moves it, which saves the deletion. */
static unsigned id_for(Scene *scene, int image)
{
    for (int i = 0; i < scene->before.count; i++) {
        Piece *gone = &scene->before.items[i];
        if (gone->differs && gone->image == image) {
            gone->differs = false;
            return gone->id;
        }
    }
    return ++scene->last_id;
}

/* An image would lie over a dialog or show through it, so each is cut to what is not covered. */
bool kitty_paint(FILE *out, Scene *scene, const Canvas *canvas)
{
    Regions uncovered;
    regions_find(&uncovered, canvas, NULL, NULL);
    if (!scene_advance(scene, &canvas->picture, &uncovered))
        return false;
    for (int i = 0; i < scene->now.count; i++) {
        Piece *piece = &scene->now.items[i];
        Image *image = &scene->images[piece->image];
        if (!piece->differs)
            continue;
        if (image->pixels && !transmit(out, image, FIRST_IMAGE_ID + piece->image))
            return false;
        piece->id = id_for(scene, piece->image);
        place(out, scene, piece);
    }
    for (int i = 0; i < scene->before.count; i++) {
        const Piece *gone = &scene->before.items[i];
        if (gone->differs)
            fprintf(out, "\033_Ga=d,d=i,i=%d,p=%u,q=2\033\\", FIRST_IMAGE_ID + gone->image,
                    gone->id);
    }
    return true;
}

void kitty_forget(FILE *out, const Scene *scene)
{
    for (int i = 0; i < scene->image_count; i++)
        fprintf(out, "\033_Ga=d,d=I,i=%d,q=2\033\\", FIRST_IMAGE_ID + i);
}
