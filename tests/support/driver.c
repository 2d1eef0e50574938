#include "support/driver.h"
#include "tui/screens/screens.h"

#include "options/options.h"
#include "tui/term/text.h"

#include <locale.h>
#include <stdlib.h>

enum { MAX_ARGUMENTS = 32, START_MS = 1000000, MOST_TURNS = 2000 };

static void open_model(Model *model, const char *arguments)
{
    char *words = strdup(arguments);
    char *argv[MAX_ARGUMENTS] = {"ngomoku"};
    int argc = 1;
    for (char *word = strtok(words, " "); word && argc < MAX_ARGUMENTS; word = strtok(NULL, " "))
        argv[argc++] = word;
    Options options = options_default();
    ck_assert_msg(options_parse(&options, argc, argv), "%s", options.error);
    ck_assert(game_screen_open(model, &options.setup, START_MS));
    model->seed = options.seed;
    model->fixed_seed = options.seeded;
    model->kiosk = options.kiosk;
    if (options.moves) {
        ngm_game *game = game_from_moves(options.setup.rule, options.setup.size, options.moves);
        ck_assert(request_new_game(model, &options.setup, game));
        ngm_game_free(game);
    }
    free(words);
}

Driver *driver_open(const char *arguments)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    Driver *driver = calloc(1, sizeof *driver);
    ck_assert_ptr_nonnull(driver);
    driver->theme = theme_make(NULL, 0, GLYPHS_ASCII);
    driver->runner = (EngineRunner){.time_ms = 100, .threads = 1, .hash_mb = 1};
    open_model(&driver->model, arguments);
    driver->model.theme = &driver->theme;
    driver_wait(driver, 0);
    return driver;
}

void driver_close(Driver *driver)
{
    engine_runner_close(&driver->runner);
    model_close(&driver->model);
    canvas_free(&driver->canvas);
    free(driver->text);
    free(driver);
}

/* ---- Events ---- */

void driver_event(Driver *driver, Event event)
{
    model_update(&driver->model, &event, driver->model.now);
}

void driver_key(Driver *driver, uint32_t key)
{
    driver_event(driver, (Event){.type = EVENT_KEY, .key = key});
}

void driver_keys(Driver *driver, const char *keys)
{
    while (*keys)
        driver_key(driver, text_decode(&keys));
}

void driver_play(Driver *driver, const char *points)
{
    while (*points) {
        driver_key(driver, ':');
        while (*points && *points != ' ')
            driver_key(driver, (uint32_t)*points++);
        driver_key(driver, KEY_ENTER);
        points += strspn(points, " ");
    }
}

void driver_click(Driver *driver, int x, int y)
{
    driver_event(driver, (Event){.type = EVENT_CLICK, .x = x, .y = y});
}

void driver_resize(Driver *driver, int width, int height)
{
    driver_event(driver, (Event){.type = EVENT_RESIZE, .x = width, .y = height});
}

void driver_wait(Driver *driver, int64_t ms)
{
    model_advance(&driver->model, driver->model.now + ms);
}

/* ---- The engine ---- */

void driver_think(Driver *driver)
{
    EngineRunner *runner = &driver->runner;
    ck_assert_msg(driver->model.work.game, "there is no job");
    if (runner->id != driver->model.work.id)
        engine_runner_sync(runner, &driver->model);
    if (runner->running)
        ngm_engine_wait(runner->engine);
    engine_runner_sync(runner, &driver->model);
}

void driver_answer(Driver *driver, const char *points)
{
    Thought thought = {.done = true};
    Line *line = &thought.lines[0];
    char word[16];
    ck_assert_msg(driver->model.work.game, "there is no job");
    for (int used; sscanf(points, "%15s%n", word, &used) == 1; points += used) {
        ngm_choice choice;
        ck_assert_int_eq(ngm_choice_parse(word, &choice), NGM_OK);
        if (choice.kind == NGM_CHOOSE_POINT)
            line->points[line->length++] = choice.point;
        if (driver->model.work.job.opening.rule != NGM_OPENING_FREE)
            thought.choices.items[thought.choices.count++] = choice;
    }
    model_hear(&driver->model, driver->model.work.id, &thought);
    driver_wait(driver, 0);
}

void driver_settle(Driver *driver)
{
    Model *model = &driver->model;
    for (int turns = 0; model->work.game || model->ai.answered; turns++) {
        ck_assert_int_lt(turns, MOST_TURNS);
        if (model->work.game)
            driver_think(driver);
        else
            driver_wait(driver, AI_PACE_MS);
    }
}

/* ---- What shows ---- */

static void paint(Driver *driver)
{
    ck_assert(canvas_resize(&driver->canvas, driver->model.width, driver->model.height));
    model_view(&driver->model, &driver->theme, &driver->canvas);
}

static char *fresh_text(Driver *driver, size_t size)
{
    free(driver->text);
    driver->text = calloc(1, size + 1);
    ck_assert_ptr_nonnull(driver->text);
    return driver->text;
}

const char *driver_screen(Driver *driver)
{
    paint(driver);
    size_t row_size = (size_t)driver->canvas.width * UTF8_MAX * (1 + CELL_MARKS) + 2;
    char *end = fresh_text(driver, row_size * (size_t)driver->canvas.height);
    for (int y = 0; y < driver->canvas.height; y++) {
        end += strlen(canvas_row(&driver->canvas, y, end, row_size));
        *end++ = '\n';
    }
    *end = '\0';
    return driver->text;
}

bool layout_shows(const Layout *layout, ngm_point point)
{
    Rect view = {layout->first.x, layout->first.y, layout->columns, layout->rows};
    return rect_holds(view, point.x, point.y);
}

const Cell *driver_cell(Driver *driver, const char *point, int dx)
{
    const Model *model = &driver->model;
    Layout layout = layout_with_panel(model_space(model), model->match.setup.size, model->cursor);
    ngm_point at = point_at(point);
    ck_assert_msg(layout_shows(&layout, at), "%s is out of view", point);
    paint(driver);
    return canvas_cell(&driver->canvas, layout_x(&layout, at) + dx, layout_y(&layout, at));
}

const char *driver_moves(Driver *driver)
{
    static char moves[NGM_MAX_MOVES * NGM_POINT_NAME_SIZE];
    const ngm_game *game = driver->model.match.game;
    char name[NGM_POINT_NAME_SIZE];
    char *end = moves;
    *end = '\0';
    for (int i = 0; i < ngm_game_move_count(game); i++)
        end += sprintf(end, "%s%s", i ? " " : "", ngm_point_name(ngm_game_move(game, i), name));
    return moves;
}
