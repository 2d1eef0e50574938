#include "app/plain/plain.h"

#include "app/commands/commands.h"
#include "game/opening_text.h"
#include "game/score.h"
#include "tui/screens/coach/advice.h"
#include "tui/screens/friend.h"
#include "tui/screens/game_view.h"
#include "tui/screens/question.h"
#include "tui/term/text.h"

enum { LIST_SIZE = NGM_MAX_MOVES * NGM_POINT_NAME_SIZE };

void report_line(const char *format, ...)
{
    char text[LIST_SIZE + PHRASE_SIZE] = "", bytes[UTF8_MAX];
    TEXT_APPEND_ARGUMENTS(text, sizeof text, format);
    for (const char *next = text; *next;)
        fwrite(bytes, 1, utf8_encode(text_printable(text_decode(&next)), bytes), stdout);
    putchar('\n');
}

static void report_points(const char *title, const ngm_point *points, int count)
{
    if (count > 0)
        command_print_points(title, points, count);
    else
        printf("%s: %s\n", title, tr("none"));
}

static int copy_moves(const ngm_game *game, ngm_point moves[NGM_MAX_MOVES])
{
    int count = ngm_game_move_count(game);
    for (int i = 0; i < count; i++)
        moves[i] = ngm_game_move(game, i);
    return count;
}

void report_moves(Model *model)
{
    ngm_point moves[NGM_MAX_MOVES];
    report_points(tr("Moves"), moves, copy_moves(model->match.game, moves));
}

static int find_stones(const ngm_game *game, ngm_stone side, ngm_point points[NGM_MAX_POINTS])
{
    int count = 0;
    for (int x = 0; x < ngm_game_size(game); x++)
        for (int y = 0; y < ngm_game_size(game); y++)
            if (ngm_game_stone(game, (ngm_point){x, y}) == side)
                points[count++] = (ngm_point){x, y};
    return count;
}

void report_stones(Model *model)
{
    const ngm_game *game = model->match.game;
    ngm_point points[NGM_MAX_POINTS];
    for (ngm_stone side = NGM_BLACK; side <= NGM_WHITE; side++)
        report_points(describe_side(ngm_game_rule(game), side), points,
                      find_stones(game, side, points));
    int blocked = find_stones(game, NGM_BLOCKED, points);
    if (blocked > 0)
        report_points(tr("Blocked"), points, blocked);
}

void report_score(Model *model)
{
    const Match *match = &model->match;
    char first[PHRASE_SIZE], second[PHRASE_SIZE], text[PHRASE_SIZE];
    Score score = score_now(match);
    phrase(text, tr("%s %d, %s %d, drawn %d"), describe_seat(match, match->home, first), score.won,
           describe_seat(match, !match->home, second), score.lost, score.drawn);
    if (match->setup.first_to > 0)
        text_join(text, sizeof text, "; ", phrase(first, tr("first to %d"), match->setup.first_to));
    report_line("%s", text);
}

/* Prints `text` unless it is what was `told` last. */
static void tell_once(char told[REPORT_SIZE], const char *text)
{
    if (strcmp(told, text) != 0)
        report_line("%s", text);
    text_copy(told, REPORT_SIZE, text);
}

static void tell_players(PlainReport *report, const Match *match)
{
    char black[PHRASE_SIZE], white[PHRASE_SIZE], text[REPORT_SIZE];
    ngm_rule rule = match->setup.rule;
    int centre = match->setup.size / 2;
    if (!report->greeted)
        report_line(tr("ngomoku: type a point such as %c%d, or help."), 'a' + centre, centre + 1);
    report->greeted = true;
    text_format(text, sizeof text, tr("Game: %s, %d by %d. %s: %s. %s: %s."),
                describe_rule_name(rule), match->setup.size, match->setup.size,
                describe_side(rule, NGM_BLACK),
                describe_seat(match, match_seat_of(match, NGM_BLACK), black),
                describe_side(rule, NGM_WHITE),
                describe_seat(match, match_seat_of(match, NGM_WHITE), white));
    tell_once(report->players, text);
}

static void tell_move(const ngm_game *game, int index)
{
    char name[NGM_POINT_NAME_SIZE];
    ngm_point point = ngm_game_move(game, index);
    bool by_side_to_move = (ngm_game_move_count(game) - index) % 2 == 0;
    if (point.x < 0)
        report_line((ngm_game_turn(game) == NGM_BLACK) == by_side_to_move ? tr("Black passes")
                                                                          : tr("White passes"));
    else
        report_line(tr("%s plays %s"),
                    describe_side(ngm_game_rule(game), ngm_game_stone(game, point)),
                    ngm_point_name(point, name));
}

static void tell_changed_moves(const PlainReport *report, const ngm_game *game)
{
    int count = ngm_game_move_count(game);
    int same = 0;
    while (same < count && same < report->move_count &&
           same_point(report->moves[same], ngm_game_move(game, same)))
        same++;
    if (same < report->move_count)
        report_points(tr("Taken back"), report->moves + same, report->move_count - same);
    for (int i = same; i < count; i++)
        tell_move(game, i);
}

/* A screen with words of its own, as the lobby, is not; nor is anything above it. */
static bool is_about_game(const Model *model)
{
    for (int i = 0; i < model->screen_count; i++)
        if (model->screens[i].type->words)
            return false;
    return true;
}

void report_news(PlainReport *report, Model *model)
{
    const Match *match = &model->match;
    bool another = report->match_id != match->id;
    if (another)
        report->players[0] = report->club[0] = '\0';
    if (is_about_game(model))
        tell_players(report, match);
    if (!another)
        tell_changed_moves(report, match->game);
    else if (ngm_game_move_count(match->game) > 0)
        report_moves(model);
    report->match_id = match->id;
    report->move_count = copy_moves(match->game, report->moves);
    char *rest = NULL;
    for (char *line = strtok_r(model->message, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest))
        report_line("%s", line);
    model->message[0] = '\0';
}

static void add_ending(char text[REPORT_SIZE], const Match *match)
{
    char words[PHRASE_SIZE];
    text_join(text, REPORT_SIZE, ", ", describe_ending(match));
    add_sentence(text, REPORT_SIZE, describe_last_move(match->game, words));
    add_sentence(text, REPORT_SIZE, describe_score(match, words));
    ngm_reason decider;
    /* TRANSLATORS: %s is a phrase such as "by a double three at j8". */
    if (match->ending == ENDING_NONE && ngm_game_decider(match->game, &decider))
        add_sentence(text, REPORT_SIZE,
                     phrase(words, tr("The game was won %s"),
                            describe_decider(&decider, (char[PHRASE_SIZE]){0})));
    if (score_match_winner(match) >= 0)
        add_sentence(text, REPORT_SIZE, describe_result(match, words));
    const char *next = tr("Type rematch or quit");
    if (result_banner_next_level(match, 1))
        next = tr("Type rematch, harder or quit");
    else if (result_banner_next_level(match, -1))
        next = tr("Type rematch, easier or quit");
    add_sentence(text, REPORT_SIZE, next);
}

static void add_opening(char text[REPORT_SIZE], const Match *match)
{
    char words[PHRASE_SIZE];
    if (ngm_game_move_count(match->game) == NAMED_OPENING_STONES &&
        ngm_named_opening(match->game) >= 0)
        add_sentence(text, REPORT_SIZE, tr(ngm_named_opening_name(ngm_named_opening(match->game))));
    add_sentence(text, REPORT_SIZE, describe_opening(match, words));
}

static void tell_opening_turn(const Match *match)
{
    char words[PHRASE_SIZE];
    report_line("%s", describe_opening_turn(match, words));
    if (match->setup.seats[match_actor(match)].kind == SEAT_HUMAN &&
        *describe_words_to_type(match, words))
        report_line("%s", describe_words_to_type(match, words));
}

static void tell_status(PlainReport *report, const Match *match)
{
    char text[REPORT_SIZE] = "";
    char words[PHRASE_SIZE];
    add_sentence(text, REPORT_SIZE, describe_match_state(match, words));
    if (match_phase(match) == PHASE_OVER) {
        add_ending(text, match);
    } else {
        add_sentence(text, REPORT_SIZE, describe_last_move(match->game, words));
        add_opening(text, match);
    }
    bool news = strcmp(report->status, text) != 0;
    tell_once(report->status, text);
    if (news && match_phase(match) == PHASE_OPENING)
        tell_opening_turn(match);
    if (news && match->setup.clock_ms > 0 && match_phase(match) != PHASE_OVER)
        report_line(tr("Time left: %s"),
                    describe_clock(match->clock_ms[match_actor(match)], words));
}

static void draw_page(const Model *model, char page[PAGE_SIZE])
{
    Canvas canvas = {0};
    Theme theme = theme_make(NULL, 0, false);
    size_t length = 0;
    if (canvas_resize(&canvas, model->width, model->height))
        model_view(model, &theme, &canvas);
    for (int y = 0; y < canvas.height && length + 2 < PAGE_SIZE; y++) {
        size_t row = strlen(canvas_row(&canvas, y, page + length, PAGE_SIZE - length - 1));
        length += row;
        if (row > 0)
            page[length++] = '\n';
    }
    page[length] = '\0';
    canvas_free(&canvas);
}

/* A screen that has no words of its own here is printed as it would be drawn. */
static void tell_page(PlainReport *report, const Model *model)
{
    char page[PAGE_SIZE];
    const Screen *top = model_top(model);
    if (top->type->words)
        top->type->words(model, top->state, page, sizeof page);
    else
        draw_page(model, page);
    if (strcmp(page, report->page) != 0)
        fputs(page, stdout);
    memcpy(report->page, page, strlen(page) + 1);
    report->status[0] = '\0';
}

/* The ratings, the time left for a slow move, and who is away. */
static void tell_club(PlainReport *report, const Model *model)
{
    char text[REPORT_SIZE] = "";
    add_sentence(text, sizeof text, model->caption);
    add_sentence(text, sizeof text, model->link.note);
    if (model->caption[0])
        tell_once(report->club, text);
}

void report_state(PlainReport *report, const Model *model)
{
    char text[REPORT_SIZE];
    if (question_text(model)) {
        text_format(text, sizeof text, tr("%s Type yes or no."), question_text(model));
        tell_once(report->status, text);
    } else if (model->match.paused && model->screen_count == 2) {
        tell_once(report->status, tr("Paused. Type go on"));
    } else if (model->screen_count == 1 && friend_gone_may_end(model)) {
        text_format(text, sizeof text,
                    friend_gone_may_keep(model) ? tr("%s is away. Wait, or type later or end")
                                                : tr("%s is away. Wait, or type end"),
                    describe_friend(&model->match, !model->match.home, (char[PHRASE_SIZE]){0}));
        tell_once(report->status, text);
    } else if (model->screen_count > 1) {
        tell_page(report, model);
    } else {
        tell_club(report, model);
        tell_status(report, &model->match);
    }
}
