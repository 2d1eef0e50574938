#include "tui/term/scene.h"

#include "base/array.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

Rect rect_overlap(Rect one, Rect other)
{
    int left = larger(one.x, other.x);
    int top = larger(one.y, other.y);
    int right = smaller(one.x + one.width, other.x + other.width);
    int bottom = smaller(one.y + one.height, other.y + other.height);
    return right > left && bottom > top ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

Rect rect_in_pixels(Rect cells, CellSize cell)
{
    return (Rect){cells.x * cell.width, cells.y * cell.height, cells.width * cell.width,
                  cells.height * cell.height};
}

static void add_run(Regions *regions, Rect run)
{
    for (Rect *region = regions->items; region < regions->items + regions->count; region++)
        if (region->x == run.x && region->width == run.width &&
            region->y + region->height == run.y) {
            region->height++;
            return;
        }
    if (regions->count < MAX_REGIONS)
        regions->items[regions->count++] = run;
}

void regions_find(Regions *regions, const Canvas *canvas,
                  bool (*holds)(const void *context, int x, int y), const void *context)
{
    Rect area = rect_overlap(canvas->picture.area, (Rect){0, 0, canvas->width, canvas->height});
    regions->count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            int start = x;
            while (x < area.x + area.width &&
                   canvas_cell(canvas, x, y)->style.paper == PAPER_PICTURE &&
                   (!holds || holds(context, x, y)))
                x++;
            if (x > start)
                add_run(regions, (Rect){start, y, x - start, 1});
        }
}

void scene_free(Scene *scene)
{
    for (int i = 0; i < scene->image_count; i++)
        free(scene->images[i].pixels);
    free(scene->images);
    free(scene->before.items);
    free(scene->now.items);
    *scene = (Scene){.cell = scene->cell};
}

static bool same_shape(const Shape *one, const Shape *other)
{
    return one->paint == other->paint && one->width == other->width &&
           one->height == other->height && one->kind == other->kind && one->size == other->size &&
           memcmp(&one->colour, &other->colour, sizeof one->colour) == 0 &&
           strcmp(one->text, other->text) == 0;
}

/* A backdrop is stretched over whole cells, so its strips must be whole rows of them. */
static int strip_height(const Scene *scene, const Shape *shape)
{
    int most = MAX_IMAGE_BYTES / (int)sizeof(Colour) / shape->width;
    bool in_cells = most < shape->height && most >= scene->cell.height;
    return in_cells ? most - most % scene->cell.height : most;
}

static bool add_strips(Scene *scene, const Shape *shape, const Colour *pixels)
{
    for (int top = 0, step = strip_height(scene, shape); top < shape->height; top += step) {
        int height = smaller(step, shape->height - top);
        size_t count = (size_t)shape->width * (size_t)height;
        Colour *strip = ARRAY_RESERVE(scene->images, scene->image_capacity, scene->image_count + 1)
                            ? malloc(count * sizeof *strip)
                            : NULL;
        if (!strip)
            return false;
        memcpy(strip, pixels + (ptrdiff_t)top * shape->width, count * sizeof *strip);
        scene->pixel_count += count;
        scene->images[scene->image_count++] = (Image){*shape, height, strip};
    }
    return true;
}

/* The shape's first strip, or -1 with no memory. */
static int image_of(Scene *scene, const Shape *shape)
{
    for (int i = 0; i < scene->image_count; i++)
        if (same_shape(&scene->images[i].shape, shape))
            return i;
    int first = scene->image_count;
    Colour *pixels = calloc((size_t)shape->width * (size_t)shape->height, sizeof *pixels);
    if (!pixels)
        return -1;
    shape->paint(shape, pixels);
    bool added = add_strips(scene, shape, pixels);
    free(pixels);
    return added ? first : -1;
}

static bool add_pieces(Scene *scene, const Shape *shape, int layer, Rect at, const Regions *regions)
{
    Pieces *now = &scene->now;
    for (int i = 0; i < regions->count; i++) {
        Rect shown = rect_overlap(at, rect_in_pixels(regions->items[i], scene->cell));
        if (shown.width == 0)
            continue;
        int image = image_of(scene, shape);
        for (int top = at.y; top < shown.y + shown.height; top += scene->images[image++].height) {
            if (image < 0 || !ARRAY_RESERVE(now->items, now->capacity, now->count + 1))
                return false;
            Rect part =
                rect_overlap(shown, (Rect){at.x, top, at.width, scene->images[image].height});
            if (part.width > 0)
                now->items[now->count++] =
                    (Piece){layer, image, part, part.x - at.x, part.y - top, .differs = true};
        }
    }
    return true;
}

static int compare_pieces(const void *first, const void *second)
{
    const Piece *a = first;
    const Piece *b = second;
    const int differences[] = {a->layer - b->layer,       a->image - b->image,
                               a->at.y - b->at.y,         a->at.x - b->at.x,
                               a->at.width - b->at.width, a->at.height - b->at.height,
                               a->left - b->left,         a->top - b->top};
    for (int i = 0; i < COUNT(differences); i++)
        if (differences[i] != 0)
            return differences[i];
    return 0;
}

static void compare_frames(const Pieces *before, const Pieces *now)
{
    for (int i = 0; i < before->count; i++)
        before->items[i].differs = true;
    for (int old = 0, next = 0; old < before->count && next < now->count;) {
        int order = compare_pieces(&before->items[old], &now->items[next]);
        if (order == 0) {
            now->items[next].id = before->items[old].id;
            now->items[next].differs = before->items[old].differs = false;
        }
        old += order <= 0;
        next += order >= 0;
    }
}

bool scene_advance(Scene *scene, const Picture *picture, const Regions *regions)
{
    Pieces spare = scene->before;
    scene->before = scene->now;
    scene->now = (Pieces){spare.items, 0, spare.capacity};
    Rect area = scene->area = rect_in_pixels(picture->area, scene->cell);
    bool whole = add_pieces(scene, &picture->backdrop, BACKDROP_LAYER, area, regions);
    for (int i = 0; whole && i < picture->count; i++) {
        const Sprite *sprite = &picture->sprites[i];
        Rect at = {area.x + sprite->x, area.y + sprite->y, sprite->shape.width,
                   sprite->shape.height};
        whole = add_pieces(scene, &sprite->shape, sprite->layer, at, regions);
    }
    if (scene->now.count > 0)
        qsort(scene->now.items, (size_t)scene->now.count, sizeof(Piece), compare_pieces);
    compare_frames(&scene->before, &scene->now);
    return whole;
}
