#include "game/study/point_notes.h"

#include "base/numbers.h"
#include "game/study/tree_walk.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char *const sign_names[NOTE_SIGNS] = {NULL, "TR", "CR", "SQ", "MA"};

typedef struct Area {
    ngm_point low, high;
    const char *label;
} Area;

/* SGF names a point by two letters, from the top left. */
static bool take_point(const char **text, int size, ngm_point *point)
{
    const unsigned char *letters = (const unsigned char *)*text + strspn(*text, " \n");
    if (!letters[0] || !letters[1])
        return false;
    *point = (ngm_point){tolower(letters[0]) - 'a', size - 1 - (tolower(letters[1]) - 'a')};
    *text = (const char *)letters + 2;
    return point->x >= 0 && point->x < size && point->y >= 0 && point->y < size;
}

static char *point_letters(ngm_point point, int size, char letters[3])
{
    letters[0] = (char)('a' + point.x);
    letters[1] = (char)('a' + size - 1 - point.y);
    letters[2] = '\0';
    return letters;
}

/* "hh:text" for a label, and "hh" or "hh:jj" for a sign. What names no point is an empty area. */
static Area area_of(const char *name, const char *value, int size)
{
    ngm_point a, b;
    if (!take_point(&value, size, &a))
        return (Area){.high = {-1, -1}};
    value += *value == ':';
    if (strcmp(name, "LB") == 0)
        return (Area){a, a, value};
    if (!take_point(&value, size, &b))
        b = a;
    return (Area){
        {smaller(a.x, b.x), smaller(a.y, b.y)}, {larger(a.x, b.x), larger(a.y, b.y)}, NULL};
}

static void read_property(const Study *study, Twin twin, NoteSign sign, PointNotes *notes)
{
    int count, size = study_size(study);
    const char *name = sign ? sign_names[sign] : "LB";
    const char **values = node_property(study->record, twin.node, name, 0, &count);
    for (int i = 1; values && i < count; i++) {
        Area area = area_of(name, values[i], size);
        for (int x = area.low.x; x <= area.high.x; x++)
            for (int y = area.low.y; y <= area.high.y; y++) {
                ngm_point point = symmetry_point(twin.symmetry, size, (ngm_point){x, y});
                if (sign)
                    notes->at[point.x][point.y].sign = sign;
                else
                    notes->at[point.x][point.y].label = area.label;
            }
    }
    free(values);
}

void notes_read_twins(const Study *study, const Twin *twins, int count, PointNotes *notes)
{
    memset(notes, 0, sizeof *notes);
    while (count-- > 0)
        for (NoteSign sign = NOTE_NONE; sign < NOTE_SIGNS; sign++)
            read_property(study, twins[count], sign, notes);
}

void notes_read(const Study *study, PointNotes *notes)
{
    notes_read_twins(study, &(Twin){study->node, study->turned}, 1, notes);
}

/* ---- Setting ---- */

/* Gives the point `value` in the property, or none. Edits after the `first` change join it. */
static ngm_status rewrite(Study *study, const char *name, ngm_point point, const char *value,
                          int first)
{
    char remains[NGM_MAX_SIZE][NGM_MAX_SIZE][3] = {0}; /* of rectangles that lose the point */
    int count, kept = 1, size = study_size(study);
    const char **words = node_property(study->record, study->node, name, NGM_MAX_POINTS, &count);
    if (!words)
        return NGM_NO_MEMORY;
    for (int i = 1; i < count; i++) {
        Area area = area_of(name, words[i], size);
        bool has_point = point.x >= area.low.x && point.x <= area.high.x && point.y >= area.low.y &&
                         point.y <= area.high.y;
        if (!has_point)
            words[kept++] = words[i];
        for (int x = area.low.x; has_point && x <= area.high.x; x++)
            for (int y = area.low.y; y <= area.high.y; y++)
                point_letters((ngm_point){x, y}, size, remains[x][y]);
    }
    bool changes = value || kept < count;
    remains[point.x][point.y][0] = '\0';
    for (int i = 0; i < size * size; i++)
        if (remains[i % size][i / size][0])
            words[kept++] = remains[i % size][i / size];
    if (value)
        words[kept++] = value;
    Edit edit = {VERB_SET, study->node, words, kept, study->history.done > first};
    ngm_status status = changes ? study_edit(study, edit) : NGM_OK;
    free(words);
    return status;
}

ngm_status notes_set_sign(Study *study, ngm_point point, NoteSign sign)
{
    char letters[3];
    int first = study->history.done;
    ngm_status status = NGM_OK;
    point = study_recorded_point(study, point);
    point_letters(point, study_size(study), letters);
    for (NoteSign each = NOTE_TRIANGLE; each < NOTE_SIGNS && status == NGM_OK; each++)
        status = rewrite(study, sign_names[each], point, each == sign ? letters : NULL, first);
    return status;
}

ngm_status notes_set_label(Study *study, ngm_point point, const char *label)
{
    size_t size = sizeof "hh:" + strlen(label);
    char *value = malloc(size);
    point = study_recorded_point(study, point);
    if (!value)
        return NGM_NO_MEMORY;
    snprintf(value, size, "%s:%s", point_letters(point, study_size(study), (char[3]){0}), label);
    ngm_status status = rewrite(study, "LB", point, *label ? value : NULL, study->history.done);
    free(value);
    return status;
}
