#include "game/excerpt.h"

#include "base/array.h"
#include "game/study/arrangement.h"
#include "game/study/tree_walk.h"

ngm_status record_end_after(ngm_record *record, int moves)
{
    if (moves >= ngm_game_move_count(ngm_record_game(record)))
        return NGM_OK;
    int last = parent_of(record, ngm_record_node(record, moves + 1));
    ngm_status status = NGM_OK;
    while (status == NGM_OK && first_child_of(record, last) != NGM_NO_NODE) {
        int second = next_sibling_of(record, first_child_of(record, last));
        status =
            ngm_node_delete(record, second != NGM_NO_NODE ? second : first_child_of(record, last));
    }
    return status == NGM_OK ? ngm_record_set(record, 0, "RE", NULL) : status;
}

static ngm_status copy_comment(const ngm_record *from, int node, ngm_record *to, int copy)
{
    const char *comment = node_text(from, node, "C");
    return *comment ? ngm_node_set(to, copy, "C", &comment, 1) : NGM_OK;
}

static int way_on(const ngm_record *record, int node, int tip)
{
    int next = child_towards(record, node, tip);
    return next != NGM_NO_NODE ? next : first_child_of(record, node);
}

static ngm_status copy_line(const ngm_record *record, int node, int tip, ngm_record *problem)
{
    static const char *const details[] = {"PB", "PW", "GN", "EV", "PC", "DT"};
    int copy = NGM_ROOT;
    ngm_status status = copy_comment(record, node, problem, copy);
    for (int i = 0; i < COUNT(details) && status == NGM_OK; i++)
        status = ngm_record_set(problem, 0, details[i], ngm_record_get(record, 0, details[i]));
    while (status == NGM_OK && (node = way_on(record, node, tip)) != NGM_NO_NODE &&
           !node_is_set_up(record, node)) {
        ngm_point point;
        if (ngm_node_move(record, node, &point) == NGM_EMPTY)
            continue;
        if (ngm_node_play(problem, copy, point, &copy) != NGM_OK)
            break; /* a foul ends the solution */
        status = copy_comment(record, node, problem, copy);
    }
    return status;
}

ngm_record *record_as_problem(const ngm_record *record, int node, int tip)
{
    ngm_game *game = node_game(record, node);
    if (!game)
        return NULL;
    Arrangement stones = arrangement_of(game);
    ngm_game *start = arrangement_game(&stones);
    ngm_record *problem = NULL;
    if (start && ngm_record_new(start, &problem) == NGM_OK &&
        copy_line(record, node, tip, problem) != NGM_OK) {
        ngm_record_free(problem);
        problem = NULL;
    }
    ngm_game_free(start);
    ngm_game_free(game);
    return problem;
}

ngm_status record_turn_by(ngm_record *record, Symmetry symmetry)
{
    static const int quarters[SYMMETRY_COUNT] = {0, 0, 2, 2, 3, 1, 3, 1};
    static const bool mirrors[SYMMETRY_COUNT] = {false, true,  true,  false,
                                                 true,  false, false, true};
    return ngm_record_turn(record, quarters[symmetry], mirrors[symmetry]);
}

ngm_game *game_turned(const ngm_game *game, Symmetry symmetry)
{
    ngm_record *record = NULL;
    ngm_game *turned = NULL;
    if (ngm_record_new(game, &record) == NGM_OK && record_turn_by(record, symmetry) == NGM_OK)
        ngm_game_copy(ngm_record_game(record), &turned);
    ngm_record_free(record);
    return turned;
}
