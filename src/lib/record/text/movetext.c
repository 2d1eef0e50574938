/* Gathers one game's moves, and checks them against the numbers and colours beside them. */
#include "record/text/text.h"

enum { FIFTH = 4 /* the index of the fifth move */ };
enum { BY_MOVES = 1, BY_PAIRS = 2, BY_TURNS = 4, ANY_NUMBERING = 7 };

static const char *place_of(const Movetext *movetext, Token token)
{
    return movetext->at ? movetext->at : token.text.start;
}

/* ---- Refusals ---- */

/* Such as Nf3, Bxc6 or exd5. */
static bool is_chess_move(Span text)
{
    char first = span_next(&text);
    bool captures = span_take(&text, "x");
    char file = span_next(&text), rank = span_next(&text);
    return first && strchr(captures ? "KQRBNabcdefgh" : "KQRBN", first) && file >= 'a' &&
           file <= 'h' && rank >= '1' && rank <= '8';
}

_Noreturn static void refuse_token(Reader *reader, const Movetext *movetext, Token token,
                                   const char *why)
{
    /* White's pawns open on the third or fourth rank, where five in a row seldom starts. */
    ngm_point first = movetext->steps[0].point;
    bool is_pawn = first.x <= 'h' - 'a' && (first.y == 2 || first.y == 3);
    if (is_chess_move(token.text) && (movetext->count ? is_pawn : *token.text.start == 'N'))
        reader_fail(reader, NULL, "this is a game of chess, not of five in a row");
    char fault[2 * NGM_MESSAGE_SIZE];
    text_format(fault, sizeof fault, reader_tr(reader, "move %d: "), movetext->count + 1);
    text_append(fault, sizeof fault, reader_tr(reader, why), QUOTED(token.text));
    reader_fail(reader, place_of(movetext, token), "%s", fault);
}

_Noreturn static void refuse_offers(Reader *reader, const Movetext *movetext, Token token)
{
    reader_fail(reader, place_of(movetext, token),
                "fifth moves seem to be offered, but none is named again as kept");
}

/* ---- Renju's offered fifth moves ---- */

static bool is_numbered_by_moves(const Movetext *movetext)
{
    return movetext->numbers > 1 && !(movetext->ruled_out & BY_MOVES);
}

static bool awaits_kept_offer(const Movetext *movetext)
{
    return movetext->fifths > 0 && movetext->count == FIFTH + movetext->fifths;
}

static bool has_tie(Span gap)
{
    return span_has(gap, ",") || span_has(gap, "/");
}

/* Offers share the number 5, are tied by a sign that the moves before them lack, or come in turns
 * in which the other player waits. */
static bool may_be_offer(const Movetext *movetext, Token token)
{
    if (movetext->count != FIFTH + movetext->fifths || movetext->fifths == MOST_OFFERS ||
        movetext->offer_count > 0)
        return false;
    return movetext->fifths == 0 || movetext->has_waited ||
           (has_tie(token.gap) && !movetext->opens_with_ties) ||
           (is_numbered_by_moves(movetext) && movetext->number == FIFTH + 1);
}

/* The offer that is kept is named a second time. */
static bool keep_offer(Movetext *movetext, ngm_point point)
{
    Step *fifths = movetext->steps + FIFTH;
    int kept = awaits_kept_offer(movetext) ? movetext->fifths - 1 : -1;
    while (kept >= 0 && !same_point(fifths[kept].point, point))
        kept--;
    if (kept < 0 || movetext->fifths < 2 || is_pass(point))
        return false;
    for (int i = 0; i < movetext->fifths; i++)
        if (i != kept)
            movetext->offers[movetext->offer_count++] = fifths[i].point;
    fifths[0] = fifths[kept];
    movetext->count = FIFTH + 1;
    movetext->fifths = 0;
    movetext->gaps = (Gaps){0};
    return true;
}

/* "5. g7 (j6, k7)", or "(g7, j6, k7) g7". Offers that say what they are may come later. */
static void read_group(Reader *reader, Movetext *movetext, Token group)
{
    int count = movetext->count;
    if (count < FIFTH || (count > FIFTH + 1 && group.kind != TOKEN_OFFERS) ||
        movetext->is_from_play)
        refuse_token(reader, movetext, group, "\"%s\" seems to be a variation, which needs SGF");
    for (Token token; (token = token_next(&group.points)).kind == TOKEN_POINT;) {
        if (movetext->offer_count == MOST_OFFERS || is_pass(token.point))
            refuse_token(reader, movetext, group, "\"%s\" cannot be the offered fifth moves");
        movetext->offers[movetext->offer_count++] = token.point;
    }
    if (count == FIFTH)
        movetext->early_offers = group;
}

/* Leaves the offers that were not played. */
static void settle_offers(Reader *reader, Movetext *movetext)
{
    int offered = movetext->offer_count;
    movetext->offer_count = 0;
    for (int i = 0; i < offered; i++)
        if (movetext->count == FIFTH ||
            !same_point(movetext->offers[i], movetext->steps[FIFTH].point))
            movetext->offers[movetext->offer_count++] = movetext->offers[i];
    if (movetext->early_offers.kind != TOKEN_END && movetext->offer_count >= offered)
        refuse_offers(reader, movetext, movetext->early_offers);
}

/* ---- Signs between the points ----
 *
 * A list that is parted by "/" or "|" has one in every gap, or in every second. Anywhere else it
 * sets apart an alternative, a solution or the other side's stones. */

static void note_gap(Movetext *movetext, Token token)
{
    Span gap = token.gap;
    bool starts_line = gap.start != movetext->last.text.end, is_strong = false;
    if (starts_line)
        span_skip_blanks(&gap);
    for (char c; !is_strong && (c = span_next(&gap));)
        is_strong = c != ' ' && strchr("/|+=>[];", c);
    Gaps *gaps = &movetext->gaps;
    int parity = movetext->count % 2;
    if (is_strong && gaps->parted[parity].kind == TOKEN_END)
        gaps->parted[parity] = token;
    gaps->has_plain[parity] |= !is_strong && !starts_line;
}

static void check_gaps(Reader *reader, const Movetext *movetext)
{
    const Gaps *gaps = &movetext->gaps;
    for (int parity = 0; parity < 2; parity++) {
        Token token = gaps->parted[parity];
        if (token.kind != TOKEN_END && gaps->has_plain[parity])
            reader_fail(
                reader, place_of(movetext, token),
                "\"%s\" seems to start an alternative or a second list; part all moves alike",
                QUOTED(span_trim((Span){token.gap.start, token.text.end})));
    }
}

/* ---- One token ---- */

static void read_point(Reader *reader, Movetext *movetext, Token token)
{
    if (movetext->has_ended)
        refuse_token(reader, movetext, token, "\"%s\" is after the result");
    if (movetext->count == NGM_MAX_MOVES)
        reader_fail(reader, place_of(movetext, token), "the game is over the limit of %d moves",
                    NGM_MAX_MOVES);
    movetext->turns++;
    if (!keep_offer(movetext, token.point)) {
        if (awaits_kept_offer(movetext) && movetext->fifths > 1 && is_numbered_by_moves(movetext) &&
            movetext->number == FIFTH + 2)
            refuse_offers(reader, movetext, token);
        bool is_offer = may_be_offer(movetext, token);
        movetext->opens_with_ties |= movetext->count <= FIFTH && has_tie(token.gap);
        if (movetext->last.kind == TOKEN_POINT)
            note_gap(movetext, token);
        movetext->fifths += is_offer;
        movetext->steps[movetext->count++] = (Step){token.point, movetext->label.side, {0}};
    }
    movetext->label = (Token){0};
    movetext->has_waited = false;
}

/* Numbers count moves, pairs of moves or pairs of turns, and keep to one of these. Any other is the
 * remains of a point, or marks a gap. */
static void read_number(Reader *reader, Movetext *movetext, Token token)
{
    int number = token.number, turns = movetext->turns;
    int moves = awaits_kept_offer(movetext) && number == FIFTH + 2 ? FIFTH + 1 : movetext->count;
    bool repeats = number == movetext->number; /* as in "2. j10 2... k11" */
    if (number != moves + 1)
        movetext->ruled_out |= BY_MOVES;
    if (number != movetext->count / 2 + 1 || (movetext->count % 2 && !repeats))
        movetext->ruled_out |= BY_PAIRS;
    if (number != turns / 2 + 1 || (turns % 2 && !repeats))
        movetext->ruled_out |= BY_TURNS;
    movetext->number = number;
    movetext->numbers += !repeats;
    if (movetext->ruled_out == ANY_NUMBERING && !movetext->is_from_play)
        refuse_token(reader, movetext, token, "\"%s\" is neither a point nor this move's number");
}

static void read_choice(Movetext *movetext, Token token)
{
    movetext->turns++;
    movetext->has_choices = true;
    movetext->has_waited = token.kind == TOKEN_WAIT;
    if (token.kind == TOKEN_SIDE)
        movetext->chosen_after[token.side] = movetext->count;
}

static void read_side(Reader *reader, Movetext *movetext, Token token)
{
    int count = movetext->count;
    bool is_initial = take_colour(&(Span){token.text.start, token.text.end}) == NGM_EMPTY &&
                      span_peek(token.text) != '(';
    bool is_first = movetext->first_label.kind == TOKEN_END;
    bool may_choose = movetext->has_choices ? count <= FIFTH + 1 : count == 3 || count == 5;
    if (is_first && !is_initial && may_choose) {
        read_choice(movetext, token);
        return;
    }
    if (is_first) {
        movetext->first_label = token;
        movetext->labels_follow = count == 1 && token.side == NGM_BLACK;
    }
    movetext->has_initials |= is_initial;
    ngm_stone *side =
        movetext->labels_follow ? &movetext->steps[count - 1].side : &movetext->label.side;
    if (*side != NGM_EMPTY)
        refuse_token(reader, movetext, token, "\"%s\" follows a colour that has no move");
    *side = token.side;
}

static void read_comment(Reader *reader, Movetext *movetext, Token token)
{
    token.points = (Span){token.text.start + 1, token.text.end - 1};
    Span *comments =
        movetext->count ? &movetext->steps[movetext->count - 1].comments : &movetext->comments;
    if (movetext->has_choices || token_count_points(token.points) == 0)
        *comments = (Span){comments->start ? comments->start : token.text.start, token.text.end};
    else if (movetext->count == FIFTH)
        read_group(reader, movetext, token);
    else
        refuse_token(reader, movetext, token,
                     "\"%s\" seems to be set-up stones, but of which colour?");
}

ngm_stone movetext_mover(const Movetext *movetext, int index)
{
    bool white_began = movetext->count > 0 && movetext->steps[0].side == NGM_WHITE;
    return (index + white_began) % 2 ? NGM_WHITE : NGM_BLACK;
}

static void read_token(Reader *reader, Movetext *movetext, Token token)
{
    if (token.kind == TOKEN_POINT) {
        read_point(reader, movetext, token);
    } else if (token.kind == TOKEN_NUMBER) {
        read_number(reader, movetext, token);
    } else if (token.kind == TOKEN_SIDE) {
        read_side(reader, movetext, token);
    } else if (token.kind == TOKEN_WAIT) {
        read_choice(movetext, token);
    } else if (token.kind == TOKEN_COMMENT) {
        read_comment(reader, movetext, token);
    } else if (token.kind == TOKEN_GROUP || token.kind == TOKEN_OFFERS) {
        read_group(reader, movetext, token);
    } else if (token.kind == TOKEN_RESULT) {
        if (!movetext->result.result.how)
            movetext->result = token;
        movetext->has_ended = movetext->count > 0;
    } else if (token.kind == TOKEN_TURN &&
               token.side != movetext_mover(movetext, movetext->count)) {
        refuse_token(reader, movetext, token, "\"%s\" is said, but it is the other side's turn");
    } else if (token.kind == TOKEN_OTHER) {
        refuse_token(reader, movetext, token, "\"%s\" is not a point");
    }
}

void movetext_read(Reader *reader, Movetext *movetext, Span text)
{
    for (Token token; (token = token_next(&text)).kind != TOKEN_END; movetext->last = token)
        read_token(reader, movetext, token);
}

/* ---- The whole game ---- */

/* Collections put the winner before each game: "white h8 i9 ...". With a colon, it is stones. */
static void read_lone_label(Reader *reader, Movetext *movetext)
{
    enum { SHORTEST_GAME = 5 };
    Token label = movetext->first_label;
    const char *quote = QUOTED(label.text);
    if (movetext->count < SHORTEST_GAME || movetext->has_initials ||
        span_peek(span_trim((Span){label.text.end, movetext->last.text.end})) == ':')
        reader_fail(reader, place_of(movetext, label),
                    "this seems to be the stones of \"%s\", with no list of the other side's",
                    quote);
    reader_notice(reader, "\"%s\" before the moves is taken to be the winner", quote);
    movetext->result.kind = TOKEN_RESULT;
    movetext->result.result.outcome = outcome_won_by(label.side);
    movetext->steps[0].side = NGM_EMPTY;
}

static void check_labels(Reader *reader, Movetext *movetext)
{
    int labelled = 0, count = movetext->count;
    for (int i = 0; i < count; i++)
        labelled += movetext->steps[i].side != NGM_EMPTY;
    bool has_first = labelled > 0 && movetext->steps[0].side != NGM_EMPTY;
    if (labelled == 1 && has_first && count > 1 && !movetext->labels_follow)
        read_lone_label(reader, movetext);
    else if (movetext->label.side != NGM_EMPTY || (labelled > 0 && labelled < count))
        reader_fail(reader, place_of(movetext, movetext->first_label),
                    "the colours that are named do not go one to a move");
}

static void check_whole_game(Reader *reader, Movetext *movetext)
{
    bool is_last_entry_long = is_numbered_by_moves(movetext) &&
                              movetext->numbers == movetext->number &&
                              movetext->count > movetext->number;
    if (is_last_entry_long && awaits_kept_offer(movetext))
        refuse_offers(reader, movetext, movetext->last);
    if (is_last_entry_long)
        reader_fail(reader, place_of(movetext, movetext->last), "move %d has more than one point",
                    movetext->number);
    settle_offers(reader, movetext);
    check_gaps(reader, movetext);
    check_labels(reader, movetext);
}

static void store_comments(Reader *reader, Span comments)
{
    while (!span_is_empty(comments)) {
        Token token = token_next(&comments);
        if (token.kind != TOKEN_COMMENT)
            continue;
        span_next(&token.text);
        token.text.end -= token.text.end[-1] == '}' ? 1 : strlen("｝");
        reader_add_comment(reader, token.text);
    }
}

void movetext_store(Reader *reader, const Movetext *movetext, ngm_stone first)
{
    store_comments(reader, movetext->comments);
    ngm_stone side = first;
    for (int i = 0; i < movetext->count; i++, side = other_side(side)) {
        const Step *step = &movetext->steps[i];
        if (step->side != NGM_EMPTY && step->side != side)
            reader_fail(reader, NULL, "move %d: %s is out of turn: %s is to move", i + 1,
                        NAME_OF_POINT(step->point), tree_tr_side(&reader->tree, side));
        reader_play(reader, side, step->point);
        store_comments(reader, step->comments);
    }
    /* As for RIF where the swaps are not known. */
    char offers[MOST_OFFERS * NGM_POINT_NAME_SIZE] = "";
    for (int i = 0; i < movetext->offer_count; i++)
        text_join(offers, sizeof offers, " ", NAME_OF_POINT(movetext->offers[i]));
    reader_set(reader, "NGALT", span_of(offers));
}

void result_store(Reader *reader, Result result, ngm_stone to_move)
{
    ngm_stone winner =
        result.outcome == NGM_PLAYING ? other_side(to_move) : outcome_winner(result.outcome);
    char text[] = {winner == NGM_BLACK ? 'B' : 'W', '+', result.how, '\0'};
    reader_set(reader, "RE", span_of(result.outcome == NGM_DRAW ? "0" : text));
}

/* The second player chooses after three stones, and the first after five. */
bool movetext_swapped_seats(const Movetext *movetext)
{
    return movetext->chosen_after[NGM_BLACK] == 3 || movetext->chosen_after[NGM_WHITE] == 5;
}

/* A colour that was taken after three or five stones is Swap2, unless the opening is renju's. */
static void store_opening(Reader *reader, const int chosen_after[NGM_WHITE + 1])
{
    char choices[NGM_OPENING_TEXT_SIZE];
    bool is_renju = reader->sign && reader->sign->rule == NGM_RENJU && reader->sign->opening_moves;
    bool took_black = chosen_after[NGM_BLACK] > chosen_after[NGM_WHITE];
    int stones = chosen_after[took_black ? NGM_BLACK : NGM_WHITE];
    text_format(choices, sizeof choices, "swap2 %s%s", stones == 5 ? "add-two " : "",
                took_black ? "black" : "white");
    if (tree_get(&reader->tree, "NGALT"))
        reader_set_opening_moves(reader, FIFTH + 1);
    else if (!is_renju && (stones == 3 || stones == 5))
        reader_set(reader, "NGCHOICES", span_of(choices));
}

void movetext_store_game(Reader *reader, Movetext *movetext)
{
    check_whole_game(reader, movetext);
    Result result = movetext->result.result;
    /* A score speaks of the seats, whatever colours the opening then gave out. */
    if (movetext_swapped_seats(movetext) && is_digit(span_peek(movetext->result.text)) &&
        result.outcome != NGM_DRAW)
        result.outcome = result.outcome == NGM_BLACK_WINS ? NGM_WHITE_WINS : NGM_BLACK_WINS;
    movetext_store(reader, movetext, movetext_mover(movetext, 0));
    store_opening(reader, movetext->chosen_after);
    if (movetext->result.kind != TOKEN_END)
        result_store(reader, result, movetext_mover(movetext, movetext->count));
}
