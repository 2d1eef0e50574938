/* The first steps, played on a small board. */

#include "tui/screens/coach/lesson_steps.h"
#include "tui/screens/coach/practice_board.h"

enum { MISSES_BEFORE_HELP = 2 };

typedef struct Lesson {
    PracticeBoard practice;
    int step, step_count;
    int misses;
    bool passed;
    bool is_answer[LESSON_POINTS]; /* once they have been asked for */
} Lesson;

/* What the player has been taught. */
#define BASICS_FACT "lesson.basics"
#define FOULS_FACT "lesson.fouls"

static const ScreenType lesson_screen;

static Lesson *the_lesson(const Model *model)
{
    return model_screen(model, &lesson_screen);
}

/* A page is a position with the steps that are played on it. */
static bool starts_page(int step)
{
    return lesson_steps[step].black != NULL;
}

static int pages_up_to(int step)
{
    int pages = 0;
    for (int i = 0; i <= step; i++)
        pages += starts_page(i);
    return pages;
}

static void go_to(Lesson *lesson, int step)
{
    *lesson =
        (Lesson){.practice = lesson->practice, .step = step, .step_count = lesson->step_count};
}

static void open_page(Model *model, Lesson *lesson, int step)
{
    ngm_game *game = lesson_step_game(&lesson_steps[step]);
    if (!game)
        return;
    practice_set(model, &lesson->practice, game);
    go_to(lesson, step);
}

/* ---- Keys ---- */

static void turn_warnings_on(Model *model)
{
    model->preferences.warnings = true;
    model_say(model, "%s", tr("The coach will ask. Settings (,) turns that off."));
}

static void next_page(Model *model)
{
    Lesson *lesson = the_lesson(model);
    for (int step = lesson->step + 1; step < lesson->step_count; step++)
        if (starts_page(step)) {
            open_page(model, lesson, step);
            return;
        }
    facts_set(&model->facts, BASICS_FACT, "yes");
    if (lesson_steps[lesson->step_count - 1].goal == NGM_SHAPE_FOUL)
        facts_set(&model->facts, FOULS_FACT, "yes");
    model_pop(model);
    if (!model->preferences.warnings)
        question_open(
            model, turn_warnings_on, NULL,
            tr("Should the coach ask you before a move that ignores a four or an open three?"));
}

static void previous_page(Model *model)
{
    Lesson *lesson = the_lesson(model);
    int step = lesson->step > 0 && !lesson->passed ? lesson->step - 1 : lesson->step;
    while (!starts_page(step))
        step--;
    open_page(model, lesson, step);
}

/* The cursor goes to it, so that Enter plays it. */
static void show_answer(Model *model)
{
    Lesson *lesson = the_lesson(model);
    for (int i = 0; !lesson->passed && i < LESSON_POINTS; i++) {
        lesson->is_answer[i] =
            lesson_step_is_met(&lesson_steps[lesson->step], lesson->practice.game, lesson_point(i));
        if (lesson->is_answer[i])
            practice_look_at(model, &lesson->practice, lesson_point(i));
    }
}

static void place(Model *model, ngm_point point)
{
    Lesson *lesson = the_lesson(model);
    ngm_game *game = lesson->practice.game;
    if (lesson->passed) {
        next_page(model);
    } else if (lesson_step_is_met(&lesson_steps[lesson->step], game, point)) {
        practice_play(model, game, point); /* a foul is refused, just as in a game */
        lesson->passed = true;
        if (!lesson_steps[lesson->step].praise) {
            lesson_reply(game);
            go_to(lesson, lesson->step + 1);
        }
    } else if (ngm_game_check(game, point) != NGM_OK) {
        practice_play(model, game, point);
    } else if (++lesson->misses >= MISSES_BEFORE_HELP) {
        show_answer(model);
    }
}

static bool has_passed(const Model *model)
{
    return the_lesson(model)->passed;
}

static bool is_asking(const Model *model)
{
    return !has_passed(model);
}

/* ---- The view ---- */

/* The answers if they were asked for, and the rows that a foul would have joined. */
static void mark_board(const Lesson *lesson, Marks *marks)
{
    const LessonStep *step = &lesson_steps[lesson->step];
    const ngm_game *game = lesson->practice.game;
    for (int i = 0; i < LESSON_POINTS; i++) {
        ngm_point point = lesson_point(i);
        if (lesson->passed && step->goal == NGM_SHAPE_FOUL &&
            ngm_game_stone(game, point) == NGM_BLACK)
            marks_add(marks, MARK_THREAT, point, 0);
        else if (!lesson->passed && lesson->is_answer[i])
            marks_add(marks, MARK_HINT, point, 0);
    }
}

static void view(const Model *model, const void *state, const Frame *frame)
{
    const Lesson *lesson = state;
    const LessonStep *step = &lesson_steps[lesson->step];
    char place_text[PHRASE_SIZE];
    Marks marks = {.count = 0};
    int page = pages_up_to(lesson->step);
    int pages = pages_up_to(lesson->step_count - 1);
    mark_board(lesson, &marks);
    PanelWriter panel = practice_draw(model, frame, &lesson->practice, &marks, !lesson->passed);
    bool roomy = practice_has_panel(model, &lesson->practice);
    phrase(place_text, tr("%d of %d"), page, pages);
    panel_title(&panel, roomy ? tr("First steps") : tr(step->title), place_text);
    if (roomy) {
        panel_meter(&panel, "", page - !lesson->passed, pages);
        panel_take(&panel, 1);
        panel_text(&panel, bold(INK_TEXT), "%s", tr(step->title));
    }
    bool nudges = lesson->misses > 0 && !lesson->passed;
    if (lesson->passed)
        panel_text(&panel, ink(INK_GOOD), "%s", tr(step->praise));
    else if (roomy || !nudges)
        panel_text(&panel, ink(INK_TEXT), "%s", tr(step->task));
    panel_take(&panel, roomy);
    if (nudges)
        panel_text(&panel, ink(INK_WARNING), "%s", tr(step->nudge));
    if (lesson->passed)
        panel_key(&panel, "Enter",
                  lesson->step == lesson->step_count - 1 ? tr("finish") : tr("next"));
}

static const Binding bindings[] = {
    CURSOR_BINDINGS(board_move_cursor),
    {{KEY_ENTER, ' '}, .help = MESSAGE("Place a stone"), board_place_at_cursor},
    {{KEY_ENTER}, MESSAGE("place"), .offered = is_asking},
    {{KEY_ENTER}, MESSAGE("next"), .offered = has_passed},
    {{'t'}, MESSAGE("show me"), MESSAGE("Show the answer"), show_answer, .offered = is_asking},
    {{'n'}, MESSAGE("skip"), MESSAGE("The next page"), next_page, .offered = is_asking},
    {{'u'}, MESSAGE("previous"), MESSAGE("Back a page"), .run = previous_page},
    PRACTICE_BINDINGS,
};

static const ScreenType lesson_screen = {.title = MESSAGE("First steps"),
                                         .keys = KEY_TABLE(bindings),
                                         .view = view,
                                         .event = board_event,
                                         .status = practice_status,
                                         .place = place,
                                         .close = practice_close,
                                         PRACTICE_SCREEN};

bool lesson_has_fouls_to_teach(const Model *model)
{
    return model->match.setup.rule == NGM_RENJU && !facts_get(&model->facts, FOULS_FACT);
}

/* One who has had the rest, and now chooses renju, starts at the fouls. */
void lesson_open(Model *model)
{
    model_pop(model);
    if (the_lesson(model))
        return;
    bool skips = lesson_has_fouls_to_teach(model) && facts_get(&model->facts, BASICS_FACT);
    int first = skips ? lesson_step_count(NGM_FREESTYLE) : 0;
    Lesson *lesson = practice_push(model, &lesson_screen, sizeof *lesson,
                                   lesson_step_game(&lesson_steps[first]));
    if (lesson)
        *lesson = (Lesson){lesson->practice, first,
                           .step_count = lesson_step_count(model->match.setup.rule)};
}
