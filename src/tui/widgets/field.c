#include "tui/widgets/field.h"

#include "tui/term/text.h"
#include "tui/widgets/keys.h"

#include <string.h>

static void insert(Typing typing, uint32_t character)
{
    char bytes[UTF8_MAX];
    size_t count = utf8_encode(character, bytes);
    char *at = typing.text + *typing.caret;
    size_t rest = strlen(at);
    if (*typing.caret + rest + count > typing.limit)
        return;
    memmove(at + count, at, rest + 1);
    memcpy(at, bytes, count);
    *typing.caret += count;
}

static bool is_letter(uint32_t key)
{
    return key >= ' ' && key < KEY_UP && !(key >= 0x7F && key < 0xA0);
}

/* A terminal pastes the end of a line as CR, LF or both. */
static void insert_text(Typing typing, const char *text)
{
    while (*text) {
        uint32_t character = text_decode(&text);
        if (is_letter(character))
            insert(typing, typing.latin ? text_narrowed(character) : character);
        else if (typing.has_lines && (character == '\n' || (character == '\r' && *text != '\n')))
            insert(typing, '\n');
        else if (typing.has_lines && character == '\t')
            insert(typing, ' ');
    }
}

static size_t before(const char *text, size_t at)
{
    while (at > 0 && (text[--at] & 0xC0) == 0x80)
        continue;
    return at;
}

static size_t after(const char *text, size_t at)
{
    const char *next = text + at;
    if (*next)
        text_decode(&next);
    return (size_t)(next - text);
}

static size_t back_to(const char *text, size_t at, const char *stops)
{
    while (at > 0 && !strchr(stops, text[at - 1]))
        at--;
    return at;
}

static void erase(Typing typing, size_t from, size_t to)
{
    memmove(typing.text + from, typing.text + to, strlen(typing.text + to) + 1);
    *typing.caret = from;
}

static bool press(Typing typing, uint32_t key)
{
    const char *text = typing.text;
    size_t caret = *typing.caret;
    if (key == UTF8_REPLACEMENT || (typing.latin && key_is_foreign(key)))
        return false;
    if (is_letter(key) || (key == KEY_NEW_LINE && typing.has_lines))
        insert(typing, key == KEY_NEW_LINE ? '\n' : key);
    else if (key == KEY_BACKSPACE)
        erase(typing, before(text, caret), caret);
    else if (key == KEY_DELETE)
        erase(typing, caret, after(text, caret));
    else if (key == KEY_CTRL('u'))
        erase(typing, back_to(text, caret, "\n"), caret);
    else if (key == KEY_CTRL('w'))
        erase(typing, back_to(text, before(text, caret), " /\n"), caret);
    else if (key == KEY_LEFT || key == KEY_RIGHT)
        *typing.caret = (key == KEY_LEFT ? before : after)(text, caret);
    else if (key == KEY_HOME || key == KEY_CTRL('a'))
        *typing.caret = back_to(text, caret, "\n");
    else if (key == KEY_END || key == KEY_CTRL('e'))
        *typing.caret += strcspn(text + caret, "\n");
    else
        return false;
    return true;
}

bool typing_edit(Typing typing, const Event *event)
{
    if (event->type == EVENT_PASTE)
        insert_text(typing, event->text);
    return event->type == EVENT_PASTE || (event->type == EVENT_KEY && press(typing, event->key));
}

static Typing typing_in(Field *field)
{
    return (Typing){field->text, &field->caret, field->limit ? field->limit : FIELD_SIZE - 1,
                    .latin = field->latin};
}

void field_set(Field *field, const char *text)
{
    field->text[0] = '\0';
    field->caret = 0;
    insert_text(typing_in(field), text);
}

bool field_edit(Field *field, const Event *event)
{
    return typing_edit(typing_in(field), event);
}

void field_draw(const Frame *frame, Rect row, Style style, const Field *field)
{
    int column = text_width(field->text) - text_width(field->text + field->caret);
    const char *shown = field->text;
    while (column >= row.width && *shown)
        column -= text_character_width(text_decode(&shown));
    canvas_text_fit(frame->canvas, row.x, row.y, row.width, style, shown);
    frame->canvas->caret_x = row.x + column;
    frame->canvas->caret_y = row.y;
}
