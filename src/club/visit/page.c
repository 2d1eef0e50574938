#include "club/visit/page.h"

#include "tui/screens/question.h"
#include "tui/term/text.h"
#include "tui/widgets/boxes.h"
#include "tui/widgets/scroll.h"

enum { TITLE_ROWS = 1, INDENT = 3, CELL_GAP = 2, WIDEST_PAGE = 100 };

/* ---- Filling ---- */

static Item *add_item(Page *page)
{
    Item *item = &page->spare;
    if (ARRAY_RESERVE(page->items, page->capacity, page->count + 1))
        item = &page->items[page->count++];
    *item = (Item){.ink = INK_TEXT};
    return item;
}

Item *page_add(Page *page, ItemAction *open, int64_t id, const char *format, ...)
{
    Item *item = add_item(page);
    TEXT_APPEND_ARGUMENTS(item->cells[0], CELL_SIZE, format);
    item->open = open;
    item->id = id;
    return item;
}

static void drop_empty_section(Page *page)
{
    if (page->count > 1 && page->items[page->count - 1].is_heading)
        page->count -= 2;
}

void page_add_heading(Page *page, const char *text)
{
    drop_empty_section(page);
    add_item(page); /* a blank row */
    page_add(page, NULL, 0, "%s", text)->is_heading = true;
}

/* ---- The chosen row ---- */

static Rect rows_area(const Model *model)
{
    Rect area = model_area(model);
    int width = smaller(area.width, WIDEST_PAGE);
    return (Rect){(area.width - width) / 2, TITLE_ROWS, width, area.height - TITLE_ROWS};
}

/* The nearest row from `row` in this direction that can be chosen, or -1. */
static int choosable(const Page *page, int row, int direction)
{
    while (row >= 0 && row < page->count && !page->items[row].open)
        row += direction;
    return row < page->count ? row : -1;
}

/* Whatever lies above the first choice, or below the last, comes into view with it. */
static void choose(const Model *model, Page *page, int row, int direction)
{
    int view = rows_area(model).height;
    row = clamp(row, 0, page->count - 1);
    page->selected = choosable(page, row, direction);
    if (page->selected < 0)
        page->selected = choosable(page, row, -direction);
    if (choosable(page, page->selected + 1, 1) < 0)
        page->top = page->count;
    if (choosable(page, page->selected - 1, -1) < 0)
        page->top = 0;
    int last = larger(page->selected, 0);
    while (last + 1 < page->count && page->items[last + 1].is_folded)
        last++;
    page->top = scroll_to_show(page->top, last, page->count, view);
    page->top = scroll_to_show(page->top, larger(page->selected, 0), page->count, view);
}

/* The columns of the section that holds this row. */
static void measure_section(const Page *page, int row, int widths[ITEM_CELLS])
{
    while (row > 0 && !page->items[row - 1].is_heading)
        row--;
    memset(widths, 0, ITEM_CELLS * sizeof *widths);
    for (; row < page->count && !page->items[row].is_heading; row++) {
        const Item *item = &page->items[row];
        for (int i = 0; i < ITEM_CELLS && (item->cells[1][0] || item->cells[2][0]); i++)
            widths[i] = larger(widths[i], text_width(item->cells[i]));
    }
}

/* Moves each cell that would be cut off to rows of its own, below the rest. */
static void fold_rows(Page *page, int room)
{
    Page whole = *page;
    int widths[ITEM_CELLS];
    page->items = NULL;
    page->capacity = 0;
    page->count = 0;
    for (int row = 0; row < whole.count; row++) {
        const Item *item = &whole.items[row];
        if (row == 0 || item[-1].is_heading)
            measure_section(&whole, row, widths);
        int kept = 1;
        for (int x = 0; kept < ITEM_CELLS; kept++) {
            x += widths[kept - 1] ? widths[kept - 1] + CELL_GAP : 0;
            if (x + text_width(item->cells[kept]) > room)
                break;
        }
        Item *first = add_item(page);
        *first = *item;
        memset(first->cells + kept, 0, (size_t)(ITEM_CELLS - kept) * CELL_SIZE);
        for (int i = kept; i < ITEM_CELLS; i++)
            for (const char *rest = item->cells[i]; *rest;
                 rest = text_next_row(rest, room - CELL_GAP))
                page_add(page, NULL, 0, "%*s%.*s", CELL_GAP, "",
                         (int)text_row_length(rest, room - CELL_GAP), rest)
                    ->is_folded = true;
    }
    free(whole.items);
}

static void read_rows(Model *model, Page *page)
{
    Visit *visit = page->visit;
    bool follows = page->chosen && page->selected >= 0;
    Item before = follows ? page->items[page->selected] : (Item){0};
    int row = follows ? page->selected : 0;
    page->count = 0;
    page->changes = visit->changes;
    page->language = language_in_use();
    club_look(visit->club);
    page->fill(visit, page);
    drop_empty_section(page);
    if (!club_commit(visit->club))
        model_warn(model, "%s", visit->club->reason);
    page->width = model->width;
    if (model->theme) /* plain play has no width */
        fold_rows(page, larger(rows_area(model).width, MIN_WIDTH) - INDENT - 1);
    for (int i = 0; follows && i < page->count; i++)
        if (page->items[i].open == before.open && page->items[i].id == before.id)
            row = i;
    choose(model, page, row, 1);
}

void page_open(Model *model, const ScreenType *type, PageFiller *fill, int64_t subject)
{
    Page *page = model_push(model, type, sizeof *page);
    if (page) {
        *page = (Page){visit_of(model), fill, .subject = subject};
        read_rows(model, page);
    }
}

void pages_settle(Model *model)
{
    for (const Screen *screen = model->screens; screen <= model_top(model); screen++) {
        Page *page = screen->state;
        if (screen->type->view != page_view)
            continue;
        bool is_old = page->changes != page->visit->changes || page->language != language_in_use();
        if ((is_old && screen == model_top(model)) || page->width != model->width)
            read_rows(model, page);
        else /* the window may have another height */
            choose(model, page, page->selected, 1);
    }
}

void page_close(Model *model, void *state)
{
    (void)model;
    free(((Page *)state)->items);
}

Page *page_on_top(const Model *model)
{
    const Screen *top = model_top(model);
    return top->type->view == page_view ? top->state : NULL;
}

const Item *page_choice(const Model *model)
{
    const Page *page = page_on_top(model);
    return page && page->selected >= 0 ? &page->items[page->selected] : NULL;
}

bool page_choose_number(Model *model, const char *typed)
{
    Page *page = page_on_top(model);
    char *end = NULL;
    long number = strtol(typed, &end, 10);
    for (int row = 0; !*end && number > 0 && row < page->count; row++) {
        if (page->items[row].open && --number == 0) {
            page->selected = row;
            return true;
        }
    }
    model_warn(model, tr("There is no row %s"), typed);
    return false;
}

/* ---- Keys ---- */

void page_open_choice(Model *model)
{
    const Item *item = page_choice(model);
    if (item)
        item->open(model, item->id);
}

bool page_can_drop(const Model *model)
{
    return page_choice(model) && page_choice(model)->drop;
}

static void drop_at_once(Model *model)
{
    if (page_can_drop(model))
        page_choice(model)->drop(model, page_choice(model)->id);
    else
        model_warn(model, tr("That row cannot be removed"));
}

void page_drop_choice(Model *model)
{
    if (page_can_drop(model) && page_choice(model)->question)
        question_open(model, drop_at_once, NULL, "%s", page_choice(model)->question);
    else
        drop_at_once(model);
}

void page_drop_row(Model *model, int64_t id)
{
    (void)id;
    page_drop_choice(model);
}

static void step(const Model *model, Page *page, uint32_t key)
{
    int direction = key_direction(key), rows = 1;
    if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        rows = larger(rows_area(model).height - 1, 1);
    if (key == KEY_HOME || key == KEY_END)
        rows = page->count;
    page->chosen = true;
    choose(model, page, page->selected + direction * rows, direction);
}

void page_step(Model *model)
{
    step(model, page_on_top(model), model->key);
}

void page_next_section(Model *model)
{
    Page *page = page_on_top(model);
    int row = page->selected + 1;
    while (row < page->count && !page->items[row].is_heading)
        row++;
    page->chosen = true;
    choose(model, page, larger(choosable(page, row, 1), 0), 1);
}

/* A click chooses a row, and one on the chosen row opens it. */
bool page_event(Model *model, void *state, const Event *event)
{
    Page *page = state;
    Rect area = rows_area(model);
    int row = page->top + event->y - area.y;
    if (event->type == EVENT_WHEEL)
        step(model, page, event->key);
    if (event->type != EVENT_CLICK || !rect_holds(area, event->x, event->y) || row >= page->count ||
        !page->items[row].open)
        return false;
    page->chosen = true;
    if (row == page->selected)
        page_open_choice(model);
    else
        page->selected = row;
    return true;
}

/* ---- Showing ---- */

static void draw_item(const Frame *frame, Rect row, const Item *item, const int widths[ITEM_CELLS],
                      bool selected)
{
    Ink inks[ITEM_CELLS] = {item->is_folded ? INK_DIM : INK_TEXT, item->ink, INK_DIM};
    Paper paper = selected ? PAPER_SELECTED : PAPER_SCREEN;
    int x = row.x + INDENT, end = row.x + row.width - 1;
    if (selected) {
        canvas_fill(frame->canvas, row, style_of(INK_TEXT, paper), " ");
        canvas_text(frame->canvas, row.x + 1, row.y, style_of(INK_TEXT, paper),
                    frame->theme->glyphs[GLYPH_POINTER]);
    }
    for (int i = 0; i < ITEM_CELLS && x < end; i++) {
        canvas_text_fit(frame->canvas, x, row.y, end - x,
                        style_of(selected ? INK_TEXT : inks[i], paper), item->cells[i]);
        x += widths[i] ? widths[i] + CELL_GAP : 0;
    }
}

void page_view(const Model *model, const void *state, const Frame *frame)
{
    const Page *page = state;
    Rect area = rows_area(model);
    int widths[ITEM_CELLS] = {0}, end = area.x + area.width - 1;
    int x =
        canvas_text_fit(frame->canvas, area.x + 1, 0, area.width - 2, bold(INK_TITLE), page->title);
    int aside = text_width(page->aside);
    if (x + CELL_GAP + aside <= end)
        canvas_text(frame->canvas, end - aside, 0, ink(INK_DIM), page->aside);
    for (int i = page->top; i < page->count && i - page->top < area.height; i++) {
        const Item *item = &page->items[i];
        Rect row = {area.x, area.y + i - page->top, area.width, 1};
        if (item->is_heading) {
            draw_rule(frame, row.x + 1, row.y, row.width - 2, item->cells[0]);
            continue;
        }
        if (i == page->top || item[-1].is_heading)
            measure_section(page, i, widths);
        draw_item(frame, row, item, widths, i == page->selected);
    }
}

void page_status(const Model *model, const void *state, Status *status)
{
    (void)model;
    text_copy(status->parts[0], STATUS_PART_SIZE,
              ((const Page *)state)->visit->visitor->player.name);
}

void page_words(const Model *model, const void *state, char *text, size_t size)
{
    const Page *page = state;
    int number = 0;
    (void)model;
    text_format(text, size, "%s\n", page->title);
    for (const Item *item = page->items; item < page->items + page->count; item++) {
        char line[ITEM_CELLS * (CELL_SIZE + 2)] = "";
        for (int i = 0; i < ITEM_CELLS; i++)
            text_join(line, sizeof line, "; ", item->cells[i]);
        if (item->open)
            text_append(text, size, "%d. ", ++number);
        if (*line)
            text_append(text, size, item->is_heading ? "%s:\n" : "%s\n", line);
    }
    text_append(text, size, "%s\n", tr("Type a row's number, or help."));
}

static const Binding bindings[] = {
    {{KEY_ENTER}, MESSAGE("open"), MESSAGE("Open the chosen row"), .run = page_open_choice},
    PAGE_BINDINGS,
};

const ScreenType page_screen = {MESSAGE("The club"), PAGE_SCREEN(bindings)};
