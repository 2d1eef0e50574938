/* Writes a record. PSQ and move lists hold a bare line of moves, and say what they leave out. */
#include "record/formats/formats.h"
#include "record/formats/sgf.h"
#include "record/record.h"

typedef struct BareMoves {
    ngm_point points[NGM_MAX_POINTS + NGM_MAX_MOVES];
    int count;
    int set_up; /* how many of them stand for set-up stones */
} BareMoves;

/* Set-up stones can pass for moves only if Black and White could have played them in turn. */
static bool list_moves(const ngm_record *record, BareMoves *line)
{
    Start start = start_of_tree(&record->tree);
    int size = record->tree.size, next[] = {[NGM_BLACK] = 0, [NGM_WHITE] = 1};
    if (start.counts[NGM_BLACK] - start.counts[NGM_WHITE] != (start.turn == NGM_WHITE))
        return false;
    for (int i = 0; i < size * size; i++) {
        ngm_stone stone = start.stones[i / size][i % size];
        if (stone != NGM_EMPTY) {
            line->points[next[stone]] = (ngm_point){i / size, i % size};
            next[stone] += 2;
        }
    }
    line->count = line->set_up = start.counts[NGM_BLACK] + start.counts[NGM_WHITE];
    for (int i = 0; i < ngm_game_move_count(record->game); i++)
        line->points[line->count++] = ngm_game_move(record->game, i);
    ngm_game *trial = NULL;
    ngm_status status = ngm_game_new(ngm_game_rule(record->game), size, &trial);
    for (int i = 0; i < line->set_up && status == NGM_OK; i++)
        status = ngm_game_play(trial, line->points[i]);
    ngm_game_free(trial);
    return status == NGM_OK;
}

static void write_list(const ngm_game *game, const BareMoves *line, Buffer *out)
{
    if (ngm_game_rule(game) != NGM_FREESTYLE)
        buffer_add_format(out, "rule: %s\n", ngm_rule_name(ngm_game_rule(game)));
    if (ngm_game_size(game) != USUAL_SIZE)
        buffer_add_format(out, "size: %d\n", ngm_game_size(game));
    for (int i = 0; i < line->count; i++) {
        buffer_add_text(out, i ? " " : "");
        buffer_add_text(out, NAME_OF_POINT(line->points[i]));
    }
    buffer_add_char(out, '\n');
}

/* Without the prefix Piskvork takes a name for a brain's file. It must not read as a move. */
static void write_psq_name(const char *name, Buffer *out)
{
    Span text = span_trim(span_of(name));
    buffer_add_text(out, "homo-");
    while (!span_is_empty(text)) {
        const char *start = text.start;
        char c = span_next(&text);
        bool breaks = c == '\n' || (c == ',' && !is_letter(span_peek(span_trim(text))));
        buffer_add(out, breaks ? span_of(" ") : (Span){start, text.start});
    }
    buffer_add_text(out, "\r\n");
}

/* Gomocup's event line is the only place for a rule. */
static void write_psq_footer(const ngm_record *record, Buffer *out)
{
    const char *black = tree_get(&record->tree, "PB"), *white = tree_get(&record->tree, "PW");
    ngm_rule rule = ngm_game_rule(record->game);
    if (black || white || rule != NGM_FREESTYLE) {
        write_psq_name(black, out);
        write_psq_name(white, out);
    }
    buffer_add_text(out, "-1\r\n");
    if (rule == NGM_FREESTYLE)
        return;
    ngm_outcome outcome = ngm_game_outcome(record->game);
    const char *name = ngm_rule_name(rule);
    int winner = (outcome == NGM_BLACK_WINS) + 2 * (outcome == NGM_WHITE_WINS);
    buffer_add_format(out, "%d,%c%s\r\n", winner, name[0] - 'a' + 'A', name + 1);
}

/* False for a game with a pass. */
static bool write_psq(const ngm_record *record, const BareMoves *line, Buffer *out)
{
    const Tree *tree = &record->tree;
    buffer_add_format(out, "Piskvorky %dx%d, 0:0, 0\r\n", tree->size, tree->size);
    for (int i = 0, node = tree_start(tree); i < line->count; i++) {
        ngm_point point = line->points[i];
        int milliseconds = 0;
        if (is_pass(point))
            return false;
        if (i >= line->set_up) {
            node = tree_next_move(tree, node);
            Span time = span_of(node_get(tree, node, "NGMS"));
            span_take_number(&time, &milliseconds);
        }
        buffer_add_format(out, "%d,%d,%d\r\n", point.x + 1, tree->size - point.y, milliseconds);
    }
    write_psq_footer(record, out);
    return true;
}

static bool has_notes(const Tree *tree)
{
    for (int node = ROOT; node != NO_NODE; node = tree->nodes[node].child)
        if (tree->nodes[node].sibling != NO_NODE || node_get(tree, node, "C"))
            return true;
    return false;
}

static ngm_status write_line(const ngm_record *record, ngm_format format, Buffer *out,
                             char *message)
{
    static const char *const losses[2][2] = {
        {"", MESSAGE("only SGF keeps the comments and variations")},
        {MESSAGE("the set-up stones are written as the first moves"),
         MESSAGE("the set-up stones are written as the first moves; only SGF keeps the comments "
                 "and variations")}};
    BareMoves line = {0};
    const char *fault = NULL;
    if (!list_moves(record, &line))
        fault = MESSAGE("this format cannot hold a game that is set up in this way; SGF can");
    else if (format == NGM_FORMAT_MOVES)
        write_list(record->game, &line, out);
    else if (!write_psq(record, &line, out))
        fault = MESSAGE("PSQ cannot hold a pass; SGF can");
    text_copy(message, NGM_MESSAGE_SIZE,
              fault ? fault : losses[line.set_up > 0][has_notes(&record->tree)]);
    return fault ? NGM_BAD_RECORD : NGM_OK;
}

ngm_status record_hand_over(Buffer *out, ngm_status status, char **text, char *message)
{
    if (out->failed || status == NGM_NO_MEMORY) {
        status = NGM_NO_MEMORY;
        text_copy(message, NGM_MESSAGE_SIZE, ngm_status_text(status));
    }
    if (status == NGM_OK)
        *text = out->bytes;
    else
        buffer_free(out);
    return status;
}

ngm_status ngm_record_write(const ngm_record *record, ngm_format format, char **text,
                            char message[NGM_MESSAGE_SIZE])
{
    if (!record || !text || !message || (unsigned)format > NGM_FORMAT_SVG)
        return NGM_BAD_ARGUMENT;
    Buffer out = {0};
    ngm_status status = NGM_OK;
    message[0] = '\0';
    if (format == NGM_FORMAT_SGF)
        sgf_write(&record->tree, &out);
    else if (format == NGM_FORMAT_SVG)
        svg_write(record, &out);
    else
        status = write_line(record, format, &out, message);
    return record_hand_over(&out, status, text, message);
}
