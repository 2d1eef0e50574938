/* The help page: the keys of the screen it was opened from, and the rule being played. */
#include "game/opening_text.h"
#include "tui/screens/screens.h"

#include <limits.h>

enum { MAX_ENTRIES = 64, PAGE_WIDTH = 78, KEY_GAP = 2, COLUMN_GAP = 2 };

typedef struct HelpScreen {
    const ScreenType *subject;
    int scroll;
} HelpScreen;

typedef struct KeyEntry {
    char key[KEY_NAME_SIZE];
    const char *help;
} KeyEntry;

typedef struct KeyColumn {
    int first, count, key_width, width, height;
} KeyColumn;

/* Where everything goes; rows count from the top of the page, before scrolling. */
typedef struct HelpPage {
    KeyEntry entries[MAX_ENTRIES];
    int count;
    KeyColumn columns[2];
    char rule[3 * PHRASE_SIZE];
    Rect area;
    int keys_top, height;
} HelpPage;

/* A heading is an entry with no help. */
static void add_entries(HelpPage *page, const Model *model, KeyTable table)
{
    char name[KEY_NAME_SIZE];
    for (const Binding *key = table.bindings; key < table.bindings + table.count; key++) {
        if (!key->help || (model->kiosk && key->not_in_kiosk) ||
            (key->applies && !key->applies(model)) || page->count + 2 > MAX_ENTRIES)
            continue;
        KeyEntry *entry = &page->entries[page->count++];
        entry->help = key->keys[0] || key->name ? tr(key->help) : NULL;
        text_copy(entry->key, KEY_NAME_SIZE, entry->help ? binding_name(key, name) : tr(key->help));
    }
}

/* A name that is wider than the column of keys has a row to itself. */
static int key_rows(KeyColumn column, const KeyEntry *entry)
{
    return entry->help && text_width(entry->key) > column.key_width;
}

static int entry_height(KeyColumn column, const KeyEntry *entry)
{
    if (!entry->help)
        return 1;
    return key_rows(column, entry) +
           wrapped_height(column.width - column.key_width - KEY_GAP, entry->help);
}

/* With the width for the keys that needs the fewest rows. A name on its own counts double. */
static KeyColumn column_of(const HelpPage *page, int first, int count, int width)
{
    KeyColumn best = {first, count, 0, width, 0};
    int least = INT_MAX;
    for (KeyColumn column = best; column.key_width <= width / 2; column.key_width++) {
        int alone = column.height = 0;
        for (int i = first; i < first + count; i++) {
            column.height += entry_height(column, &page->entries[i]);
            alone += key_rows(column, &page->entries[i]);
        }
        if (column.height + alone < least)
            best = column, least = column.height + alone;
    }
    return best;
}

/* One column if that fits, or else the two that are the shortest. Returns their height. */
static int share_out(HelpPage *page, int width, int room)
{
    page->columns[0] = column_of(page, 0, page->count, width);
    int height = page->columns[0].height;
    if (height <= room || width < PAGE_WIDTH)
        return height;
    for (int split = larger(page->count / 3, 1), least = INT_MAX; split <= page->count * 2 / 3;
         split++) {
        KeyColumn left = column_of(page, 0, split, (width - COLUMN_GAP) / 2);
        KeyColumn right = column_of(page, split, page->count - split, left.width);
        int taller = larger(left.height, right.height);
        bool starts_group = !page->entries[split].help;
        int cost = larger(taller, room) * 2 + !starts_group;
        if (cost < least && page->entries[split].key[0] && page->entries[split - 1].help) {
            least = cost;
            page->columns[0] = left, page->columns[1] = right;
            height = taller;
        }
    }
    return height;
}

static void lay_out(HelpPage *page, const Model *model, const HelpScreen *help)
{
    const ngm_game *game = model->match.game;
    for (int i = 0; i < model->screen_count; i++)
        if (model->screens[i].type->board)
            game = model->screens[i].type->board(model, model->screens[i].state);
    ngm_rule rule = ngm_game_rule(game);
    Rect area = model_area(model);
    int width = clamp(area.width - 2, 0, PAGE_WIDTH);
    *page = (HelpPage){0};
    add_entries(page, model, help->subject->keys);
    text_copy(page->entries[page->count++].key, KEY_NAME_SIZE, tr("On every screen"));
    add_entries(page, model, model->common_keys);
    text_format(page->rule, sizeof page->rule, tr("Rule: %s. %s"), describe_rule_name(rule),
                describe_rule(rule));
    if (game == model->match.game && match_phase(&model->match) == PHASE_OPENING)
        text_join(page->rule, sizeof page->rule, "\n",
                  describe_opening_kind(model->match.setup.opening));
    if (help->subject == model->screens[0].type)
        text_join(page->rule, sizeof page->rule, "\n",
                  tr("New to the game? Press l for a short lesson."));
    page->keys_top = 1 + wrapped_height(width, page->rule);
    page->height = page->keys_top + share_out(page, width, area.height - page->keys_top);
    page->area = rect_centred(area, width, page->height);
}

static void draw_column(const Frame *frame, const HelpPage *page, KeyColumn column, int x, int y)
{
    int indent = column.key_width + KEY_GAP, bottom = page->area.y + page->area.height;
    const KeyEntry *first = page->entries + column.first;
    for (const KeyEntry *entry = first; entry < first + column.count && y < bottom; entry++) {
        if (!entry->help) {
            draw_rule(frame, x, y++, column.width, entry->key);
            continue;
        }
        canvas_text_fit(frame->canvas, x, y, column.width, ink(INK_ACCENT), entry->key);
        y += key_rows(column, entry);
        y += draw_wrapped(frame, (Rect){x + indent, y, column.width - indent, bottom - y},
                          ink(INK_TEXT), entry->help);
    }
}

/* A page that scrolls fills the area, so what lies above it falls off the canvas. */
static void view(const Model *model, const void *state, const Frame *frame)
{
    const HelpScreen *help = state;
    HelpPage page;
    lay_out(&page, model, help);
    Rect area = page.area;
    int top = area.y - scroll_within(help->scroll, page.height, area.height);
    int x = 1 + canvas_format(frame->canvas, area.x, top, bold(INK_TITLE), tr("Help: %s"),
                              tr(help->subject->title));
    draw_rule(frame, x, top, area.x + area.width - x, NULL);
    draw_wrapped(frame, (Rect){area.x, top + 1, area.width, area.y + area.height - top - 1},
                 ink(INK_TEXT), page.rule);
    draw_column(frame, &page, page.columns[0], area.x, top + page.keys_top);
    draw_column(frame, &page, page.columns[1], area.x + area.width - page.columns[1].width,
                top + page.keys_top);
}

static bool scrolls(const Model *model)
{
    HelpPage page;
    lay_out(&page, model, model_top(model)->state);
    return page.height > page.area.height;
}

static void scroll(Model *model)
{
    HelpScreen *help = model_top(model)->state;
    HelpPage page;
    lay_out(&page, model, help);
    help->scroll = scroll_by_key(help->scroll, model->key, page.height, page.area.height);
}

static const Binding bindings[] = {
    {{SCROLL_KEYS}, MESSAGE("more"), .run = scroll, .offered = scrolls, .name = MESSAGE("Down")},
    {{'l', 'L'}, MESSAGE("lesson"), .run = lesson_open},
    {{'?', KEY_F1, KEY_ENTER}, .run = model_pop},
};

static const ScreenType help_screen = {.keys = KEY_TABLE(bindings), .view = view, .wheel = scroll};

void help_open(Model *model)
{
    const ScreenType *subject = model_top(model)->type;
    HelpScreen *help = subject->title ? model_push(model, &help_screen, sizeof *help) : NULL;
    if (help)
        help->subject = subject;
}
