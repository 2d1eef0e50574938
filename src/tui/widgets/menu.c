#include "tui/widgets/menu.h"

#include "tui/term/text.h"
#include "tui/widgets/boxes.h"
#include "tui/widgets/scroll.h"

enum { MENU_WIDTH = 46, NOTE_ROWS = 3, NARROW_NOTE_ROWS = 4 };

MenuRow *menu_add(Menu *menu, const char *label, const char *value)
{
    MenuRow *row = &menu->rows[menu->count < MENU_ROWS ? menu->count++ : MENU_ROWS - 1];
    *row = (MenuRow){.label = label};
    text_copy(row->value, sizeof row->value, value ? value : "");
    return row;
}

static bool is_button(const MenuRow *row)
{
    return !row->field && !row->value[0];
}

/* Past the pointer, the longest label and the left arrow. */
static int value_offset(const Menu *menu)
{
    int longest = 0;
    for (const MenuRow *row = menu->rows; row < menu->rows + menu->count; row++)
        if (row->label && !is_button(row) && text_width(row->label) > longest)
            longest = text_width(row->label);
    return longest + 5;
}

static Rect menu_box(const Menu *menu, Rect area)
{
    int note_rows = area.width < MENU_WIDTH ? NARROW_NOTE_ROWS : NOTE_ROWS;
    return rect_centred(area, MENU_WIDTH, menu->count + 2 + (menu->note ? 1 + note_rows : 0));
}

static void draw_row(const Frame *frame, Rect row, const Menu *menu, int index)
{
    const MenuRow *item = &menu->rows[index];
    bool selected = index == menu->selected;
    Canvas *canvas = frame->canvas;
    Style style = draw_list_row(frame, row, selected);
    bool button = is_button(item);
    Rect value = {row.x + value_offset(menu), row.y, row.width - value_offset(menu) - 2, 1};
    canvas_text_fit(canvas, row.x + 2, row.y, row.width - 2,
                    button || selected ? style : ink(INK_DIM), item->label);
    if (item->field && selected) {
        field_draw(frame, value, style, item->field);
        return;
    }
    const char *text = item->field && item->field->text[0] ? item->field->text : item->value;
    int end = canvas_text_fit(canvas, value.x, row.y, value.width, style, text);
    if (selected && !button) {
        canvas_text(canvas, value.x - 2, row.y, style, "<");
        canvas_text(canvas, end + 1, row.y, style, ">");
    }
}

void menu_draw(const Frame *frame, const Menu *menu)
{
    Rect box = menu_box(menu, frame->area);
    Rect inside = draw_box(frame, box, INK_FRAME, menu->title);
    int first = scroll_to_centre(menu->selected, menu->count, box.height - 2);
    for (int i = first; i < menu->count && i - first < inside.height; i++)
        if (menu->rows[i].label)
            draw_row(frame, (Rect){inside.x, inside.y + i - first, inside.width, 1}, menu, i);
    int used = menu->count + 1;
    if (menu->note)
        draw_wrapped(frame, (Rect){inside.x, inside.y + used, inside.width, inside.height - used},
                     ink(INK_DIM), menu->note);
}

/* A click selects a row, and one on the selected row changes it. */
static bool follow_click(Menu *menu, Rect area, const Event *click, int *change)
{
    Rect box = menu_box(menu, area);
    Rect rows = {box.x, box.y + 1, box.width, box.height - 2};
    Rect left_arrow = {box.x + value_offset(menu) - 1, click->y, 3, 1};
    int row = scroll_to_centre(menu->selected, menu->count, box.height - 2) + click->y - rows.y;
    if (!rect_holds(rows, click->x, click->y) || row >= menu->count || !menu->rows[row].label)
        return false;
    if (row == menu->selected)
        *change = rect_holds(left_arrow, click->x, click->y) ? -1 : 1;
    menu->selected = row;
    return true;
}

bool menu_follow(Menu *menu, Rect area, const Event *event, int *change)
{
    uint32_t key = event->key;
    int step = (key == KEY_DOWN || key == 'j' || key == KEY_TAB) -
               (key == KEY_UP || key == 'k' || key == KEY_SHIFT_TAB);
    *change = (key == KEY_RIGHT || key == 'l' || key == ' ') - (key == KEY_LEFT || key == 'h');
    if (event->type == EVENT_CLICK)
        return follow_click(menu, area, event, change);
    for (int tried = 0; step && tried < menu->count; tried++) {
        menu->selected = wrap(menu->selected + step, 0, menu->count - 1);
        if (menu->rows[menu->selected].label)
            break;
    }
    return step || *change;
}
