/* The part of a study's tree around the node on show: moves run across, and variations down.
 *
 *     2    3    4      5
 *     i9───j8──┬A k8───l8
 *              └B g7*+
 *
 * A star marks a comment, and a plus variations that are not drawn. */
#include "tui/screens/study/study_board.h"

/* A node takes a joint, a name of three columns and a flag; a next move also its letter. */
enum { NODE_WIDTH = 5, NAME_WIDTH = 3, LETTER_WIDTH = 2, MAX_COLUMNS = 16, MAX_ROWS = 96 };

/* A library forks too often to draw whole, so the view opens as many forks as fit. */
typedef enum Reach { OPEN_ALL, OPEN_THE_LINE, OPEN_THE_WAY_HERE, OPEN_HERE } Reach;

typedef enum Joint { JOINT_NONE, JOINT_ON, JOINT_FORK, JOINT_BRANCH, JOINT_LAST, JOINT_PAST } Joint;

typedef struct Slot {
    int node; /* or NGM_NO_NODE */
    Joint joint;
    bool hides; /* children that are not drawn */
} Slot;

typedef struct TreePlan {
    const Study *study;
    int line[MAX_COLUMNS]; /* the nodes on the way here and on, or NGM_NO_NODE */
    int columns, here;     /* `here` is the column of the node on show */
    int rows, top;         /* the rows in view, and the first of them */
    Reach reach;
    int used, here_row; /* counted from the top of the plan, in view or not */
    Slot slots[MAX_ROWS][MAX_COLUMNS];
} TreePlan;

/* ---- Planning ---- */

static void put(TreePlan *plan, int row, int column, Slot slot)
{
    if (row >= plan->top && row < plan->top + plan->rows)
        plan->slots[row - plan->top][column] = slot;
}

static bool is_open(const TreePlan *plan, int node, int column)
{
    bool on_line = plan->line[column] == node;
    return plan->reach == OPEN_ALL || (on_line && plan->reach == OPEN_THE_LINE) ||
           (on_line && plan->reach == OPEN_THE_WAY_HERE && column < plan->here) ||
           (on_line && column == plan->here);
}

/* Only the last reach is planned to its end, and it has a row for each next move. */
static bool overflows(const TreePlan *plan)
{
    return plan->reach != OPEN_HERE && plan->used > plan->rows;
}

static void plan_node(TreePlan *plan, int node, int column, Joint joint);

static void plan_children(TreePlan *plan, int node, int column)
{
    const ngm_record *record = plan->study->record;
    int first = first_child_of(record, node);
    for (int child = first; child != NGM_NO_NODE && !overflows(plan);
         child = next_sibling_of(record, child)) {
        int row = plan->used - 1;
        bool is_last = next_sibling_of(record, child) == NGM_NO_NODE;
        plan_node(plan, child, column,
                  child == first ? (is_last ? JOINT_ON : JOINT_FORK)
                                 : (is_last ? JOINT_LAST : JOINT_BRANCH));
        while (!is_last && ++row < plan->used)
            put(plan, row, column, (Slot){NGM_NO_NODE, JOINT_PAST, false});
        plan->used += !is_last;
    }
}

/* It goes no deeper than the columns. */
static void plan_node(TreePlan *plan, int node, int column, Joint joint)
{
    const ngm_record *record = plan->study->record;
    int next = first_child_of(record, node);
    bool is_edge = column + 1 == plan->columns, opens = !is_edge && is_open(plan, node, column);
    bool forks = next_sibling_of(record, next) != NGM_NO_NODE;
    put(plan, plan->used - 1, column, (Slot){node, joint, forks && !opens});
    if (node == plan->study->node)
        plan->here_row = plan->used - 1;
    if (opens)
        plan_children(plan, node, column + 1);
    else if (!is_edge && next != NGM_NO_NODE)
        plan_node(plan,
                  plan->line[column] == node && plan->line[column + 1] != NGM_NO_NODE
                      ? plan->line[column + 1]
                      : next,
                  column + 1, JOINT_ON);
}

static void plan_rows(TreePlan *plan)
{
    for (int row = 0; row < plan->rows; row++)
        for (int column = 0; column < plan->columns; column++)
            plan->slots[row][column] = (Slot){.node = NGM_NO_NODE};
    plan->used = 1;
    plan_node(plan, plan->line[0], 0, JOINT_NONE);
}

/* The node on show stands in the middle, or further right near the end of its line. */
static void plan_line(TreePlan *plan)
{
    const Study *study = plan->study;
    int ahead = 0;
    for (int node = study->node;
         ahead < plan->columns / 2 && (node = study_next(study, node)) != NGM_NO_NODE;)
        ahead++;
    plan->here =
        clamp(plan->columns - 1 - (ahead ? ahead : 1), 0, depth_of(study->record, study->node));
    for (int column = 0; column < plan->columns; column++) {
        int before = column > 0 ? plan->line[column - 1] : NGM_NO_NODE;
        if (column <= plan->here)
            plan->line[column] = ancestor_of(study->record, study->node, plan->here - column);
        else
            plan->line[column] = before == NGM_NO_NODE ? NGM_NO_NODE : study_next(study, before);
    }
}

/* The first row of the area has the move numbers. */
static void make_plan(TreePlan *plan, Rect area, const Study *study)
{
    plan->study = study;
    plan->columns = clamp((area.width + 1 - LETTER_WIDTH) / NODE_WIDTH, 2, MAX_COLUMNS);
    plan->rows = clamp(area.height - 1, 0, MAX_ROWS);
    plan->top = 0;
    plan_line(plan);
    for (plan->reach = OPEN_ALL;; plan->reach++) {
        plan_rows(plan);
        if (!overflows(plan))
            break;
    }
    int next = branch_index(study->record, study_next(study, study->node));
    if (plan->used > plan->rows && next >= plan->rows - 1) {
        plan->top = scroll_to_centre(next, plan->used, plan->rows);
        plan_rows(plan);
    }
}

/* Where a column's joint is; that of the first lies outside the area. */
static int column_x(const TreePlan *plan, Rect area, int column)
{
    return area.x - 1 + column * NODE_WIDTH + (column > plan->here + 1 ? LETTER_WIDTH : 0);
}

int tree_view_node_at(Rect area, const Study *study, int x, int y)
{
    TreePlan plan;
    make_plan(&plan, area, study);
    int row = y - area.y - 1, column = plan.columns - 1;
    if (!rect_holds(area, x, y) || row < 0 || row >= plan.rows)
        return NGM_NO_NODE;
    while (column > 0 && column_x(&plan, area, column) > x)
        column--;
    return plan.slots[row][column].node;
}

/* ---- Drawing ---- */

static const char *name_without_move(const ngm_record *record, int node)
{
    if (node_is_set_up(record, node))
        /* TRANSLATORS: A node of the tree that sets stones up. At most three columns. */
        return tr("set");
    if (node == NGM_ROOT)
        /* TRANSLATORS: The tree's first node. At most three columns. */
        return tr("top");
    /* TRANSLATORS: A node at which a line was ended. At most three columns. */
    return is_line_stop(record, node) ? tr("end") : "...";
}

static const char *name_of(const Study *study, int node, char name[NGM_POINT_NAME_SIZE])
{
    const ngm_record *record = study->record;
    ngm_point point;
    if (ngm_node_move(record, node, &point) == NGM_EMPTY)
        return name_without_move(record, node);
    ngm_point_name(study_shown_point(study, point), name);
    name[NAME_WIDTH] = '\0';
    return is_pass(point) ? tr("pass") : name;
}

static Style style_of_node(const TreePlan *plan, int node, int column)
{
    if (node == plan->study->node)
        return style_with(style_of(INK_TEXT, PAPER_SELECTED), STYLE_BOLD);
    return plan->line[column] == node ? bold(INK_TEXT) : ink(INK_DIM);
}

static void draw_node(const Frame *frame, const TreePlan *plan, Rect cells, int column, Slot slot)
{
    const ngm_record *record = plan->study->record;
    char name[NGM_POINT_NAME_SIZE];
    bool goes_on = column + 1 < plan->columns && first_child_of(record, slot.node) != NGM_NO_NODE;
    int x = cells.x + (column == plan->here + 1 ? LETTER_WIDTH : 0);
    canvas_fill(frame->canvas, (Rect){cells.x, cells.y, goes_on ? cells.width : x - cells.x, 1},
                ink(INK_FRAME), frame->theme->glyphs[GLYPH_HORIZONTAL]);
    if (parent_of(record, slot.node) == plan->study->node && !is_line_stop(record, slot.node))
        canvas_format(frame->canvas, cells.x, cells.y, bold(INK_ACCENT), "%c ",
                      branch_letter(branch_index(record, slot.node)));
    x = canvas_text(frame->canvas, x, cells.y, style_of_node(plan, slot.node, column),
                    name_of(plan->study, slot.node, name));
    if (*node_text(record, slot.node, "C") && x < cells.x + cells.width)
        x = canvas_text(frame->canvas, x, cells.y, ink(INK_ACCENT), "*");
    if (slot.hides && x < cells.x + cells.width)
        canvas_text(frame->canvas, x, cells.y, ink(INK_DIM), "+");
}

static void draw_slot(const Frame *frame, const TreePlan *plan, Rect area, int row, int column)
{
    static const Glyph joints[] = {[JOINT_ON] = GLYPH_HORIZONTAL,
                                   [JOINT_FORK] = GLYPH_TOP,
                                   [JOINT_BRANCH] = GLYPH_LEFT,
                                   [JOINT_LAST] = GLYPH_BOTTOM_LEFT,
                                   [JOINT_PAST] = GLYPH_VERTICAL};
    Slot slot = plan->slots[row][column];
    int x = column_x(plan, area, column), y = area.y + 1 + row;
    if (slot.joint != JOINT_NONE)
        canvas_text(frame->canvas, x, y, ink(INK_FRAME), frame->theme->glyphs[joints[slot.joint]]);
    if (slot.node != NGM_NO_NODE)
        draw_node(frame, plan, (Rect){x + 1, y, column_x(plan, area, column + 1) - x - 1, 1},
                  column, slot);
}

static bool has_move(const TreePlan *plan, int column)
{
    return ngm_node_move(plan->study->record, plan->line[column], NULL) != NGM_EMPTY;
}

/* Moves count from the last set-up, so those before one have no number here. */
static int number_at(const TreePlan *plan, int column, int moves)
{
    for (int i = plan->here; i > column; i--) {
        if (node_is_set_up(plan->study->record, plan->line[i]))
            return 0;
        moves -= has_move(plan, i);
    }
    for (int i = plan->here + 1; i <= column; i++)
        moves = node_is_set_up(plan->study->record, plan->line[i]) ? 0 : moves + has_move(plan, i);
    return has_move(plan, column) ? moves : 0;
}

void tree_view_draw(const Frame *frame, Rect area, const Study *study, int moves)
{
    TreePlan plan;
    make_plan(&plan, area, study);
    for (int column = 0; column < plan.columns && plan.rows > 0; column++) {
        int x = column_x(&plan, area, column) + 1 + (column == plan.here + 1 ? LETTER_WIDTH : 0);
        if (number_at(&plan, column, moves) > 0)
            canvas_format(frame->canvas, x, area.y, ink(INK_DIM), "%d",
                          number_at(&plan, column, moves));
        for (int row = 0; row < plan.rows; row++)
            draw_slot(frame, &plan, area, row, column);
    }
    int hidden = plan.used - plan.rows;
    if (hidden > 0 && plan.rows > 1 && plan.here > 1)
        canvas_format(frame->canvas, area.x, area.y + plan.rows, ink(INK_DIM), tr("%d more"),
                      hidden);
}
