/* The .pos of RenLib and Yixin: the number of moves in one byte, then a byte for each. */
#include "record/formats/formats.h"
#include "record/text/text.h"

enum { POINTS = USUAL_SIZE * USUAL_SIZE, PASS = 0xf0 };

/* A short text may start with its own length by chance. */
static bool is_game_in_text(Span bytes)
{
    for (const char *c = bytes.start; c < bytes.end; c++)
        if (!is_space(*c) && (*c < ' ' || *c > '~'))
            return false;
    bytes = span_trim(bytes);
    return token_count_points(bytes) > 0 || sgf_starts(bytes);
}

/* Its length is its only sign. Text repeats its characters, and a game does not repeat a point. */
bool pos_recognise(Span bytes)
{
    const unsigned char *byte = (const unsigned char *)bytes.start;
    if (span_length(bytes) < 2 || span_length(bytes) != byte[0] + 1U || byte[0] > POINTS)
        return false;
    bool seen[POINTS] = {false}, repeats = false;
    for (int i = 1; i <= byte[0]; i++) {
        if (byte[i] == PASS)
            continue;
        if (byte[i] >= POINTS)
            return false;
        repeats |= seen[byte[i]];
        seen[byte[i]] = true;
    }
    return (byte[0] < ' ' && !is_space((char)byte[0])) || (!repeats && !is_game_in_text(bytes));
}

void pos_read(Reader *reader, Span bytes)
{
    if (!reader_next_game(reader))
        return;
    reader_set_size(reader, NULL, USUAL_SIZE, USUAL_SIZE);
    for (const char *c = bytes.start + 1; c < bytes.end; c++) {
        int byte = (unsigned char)*c;
        ngm_point point = {byte % USUAL_SIZE, USUAL_SIZE - 1 - byte / USUAL_SIZE};
        reader_add_move(reader, byte == PASS ? (ngm_point){-1, -1} : point);
    }
    reader_notice(reader, "a .pos is read as RenLib does; Yixin mirrors it in a15-o1");
}
