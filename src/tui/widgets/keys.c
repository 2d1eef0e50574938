#include "tui/widgets/keys.h"

#include "base/language.h"
#include "base/text.h"
#include "tui/term/text.h"

#include <wchar.h>

const Binding *keys_find(KeyTable table, uint32_t key)
{
    for (int i = 0; i < table.count; i++)
        for (int k = 0; k < BINDING_KEYS && table.bindings[i].keys[k]; k++)
            if (table.bindings[i].keys[k] == key)
                return &table.bindings[i];
    return NULL;
}

int key_direction(uint32_t key)
{
    bool is_back = key == KEY_UP || key == KEY_LEFT || key == KEY_SHIFT_LEFT ||
                   key == KEY_PAGE_UP || key == KEY_HOME || key == KEY_SHIFT_TAB ||
                   key == KEY_BACKSPACE;
    return is_back || wcschr(L"hHkN[{<-", (wchar_t)key) ? -1 : 1;
}

uint32_t key_as_latin(uint32_t key)
{
    static const struct {
        const wchar_t *typed;
        const char *latin;
    } keyboards[] = {
        {L"ёйцукенгшщзхъфывапролджэячсмитьбю", "`qwertyuiop[]asdfghjkl;'zxcvbnm,."},
        {L"ЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ№", "~QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>#"},
        {L"。、・ー−〜「」【】《》‘’“”", ".,/--~[][]<>''\"\""},
    };
    for (int i = 0; key_is_foreign(key) && i < COUNT(keyboards); i++) {
        const wchar_t *found = wcschr(keyboards[i].typed, (wchar_t)key);
        if (found)
            return (uint32_t)keyboards[i].latin[found - keyboards[i].typed];
    }
    return text_narrowed(key);
}

bool key_is_foreign(uint32_t key)
{
    return key >= 0x80 && key < KEY_UP;
}

const char *keys_not_latin(void)
{
    return tr("The keyboard is not Latin: switch it to English");
}

const char *key_name(uint32_t key, char name[KEY_NAME_SIZE])
{
    static const struct {
        uint32_t key;
        const char *name;
    } names[] = {{KEY_TAB, "Tab"},
                 {KEY_ENTER, "Enter"},
                 {KEY_ESCAPE, "Esc"},
                 {KEY_BACKSPACE, "Backspace"},
                 /* TRANSLATORS: keys, as the key bar and the help name them. */
                 {' ', MESSAGE("Space")},
                 {KEY_UP, MESSAGE("Up")},
                 {KEY_DOWN, MESSAGE("Down")},
                 {KEY_RIGHT, MESSAGE("Right")},
                 {KEY_LEFT, MESSAGE("Left")},
                 {KEY_HOME, "Home"},
                 {KEY_END, "End"},
                 {KEY_PAGE_UP, "PgUp"},
                 {KEY_PAGE_DOWN, "PgDn"},
                 {KEY_DELETE, "Del"},
                 {KEY_F1, "F1"},
                 {KEY_SHIFT_TAB, "Shift+Tab"},
                 {KEY_SHIFT_UP, "Shift+Up"},
                 {KEY_SHIFT_DOWN, "Shift+Down"},
                 {KEY_SHIFT_LEFT, "Shift+Left"},
                 {KEY_SHIFT_RIGHT, "Shift+Right"}};
    for (int i = 0; i < COUNT(names); i++)
        if (names[i].key == key)
            return tr(names[i].name);
    if (key < ' ')
        text_format(name, KEY_NAME_SIZE, "Ctrl-%c", (char)(key + '@'));
    else
        text_format(name, KEY_NAME_SIZE, "%c", (char)key);
    return name;
}

const char *binding_name(const Binding *binding, char name[KEY_NAME_SIZE])
{
    if (binding->name)
        return tr(binding->name);
    char key[KEY_NAME_SIZE];
    name[0] = '\0';
    for (int k = 0; k < BINDING_KEYS && binding->keys[k]; k++)
        text_join(name, KEY_NAME_SIZE, ", ", key_name(binding->keys[k], key));
    return name;
}
