#include "game/match_text.h"

#include "base/points.h"
#include "game/score.h"

const char *phrase(char text[PHRASE_SIZE], const char *format, ...)
{
    text[0] = '\0';
    TEXT_APPEND_ARGUMENTS(text, PHRASE_SIZE, format);
    return text;
}

void add_sentence(char *text, size_t size, const char *sentence)
{
    /* TRANSLATORS: This ends one sentence where another follows on the same line. */
    text_join(text, size, tr(". "), sentence);
}

const char *describe_status(ngm_status status)
{
    return tr(ngm_status_text(status));
}

const char *describe_rule_name(ngm_rule rule)
{
    return tr(ngm_rule_name(rule));
}

const char *describe_level_name(int level, char text[PHRASE_SIZE])
{
    return tr(level_name(level, text));
}

const char *describe_side(ngm_rule rule, ngm_stone side)
{
    if (rule == NGM_TICTACTOE)
        return side == NGM_BLACK ? "X" : "O";
    return side == NGM_BLACK ? tr("Black") : tr("White");
}

const char *describe_state(const ngm_game *game, ngm_outcome outcome, char text[PHRASE_SIZE])
{
    bool playing = outcome == NGM_PLAYING;
    bool black = playing ? ngm_game_turn(game) == NGM_BLACK : outcome == NGM_BLACK_WINS;
    if (outcome == NGM_DRAW)
        return tr("Draw");
    if (ngm_game_rule(game) == NGM_TICTACTOE)
        return phrase(text, playing ? tr("%s to move") : tr("%s wins"), black ? "X" : "O");
    if (playing)
        return black ? tr("Black to move") : tr("White to move");
    return black ? tr("Black wins") : tr("White wins");
}

const char *describe_match_state(const Match *match, char text[PHRASE_SIZE])
{
    if (match->ending == ENDING_ABANDONED)
        return tr("No result");
    return describe_state(match->game, match_outcome(match), text);
}

const char *describe_point(ngm_point point, char name[NGM_POINT_NAME_SIZE])
{
    /* TRANSLATORS: the move, and the key that makes it. At most four columns. */
    return point.x < 0 ? tr("pass") : ngm_point_name(point, name);
}

const char *describe_last_move(const ngm_game *game, char text[PHRASE_SIZE])
{
    char name[NGM_POINT_NAME_SIZE];
    int moves = ngm_game_move_count(game);
    if (moves == 0)
        return "";
    return phrase(text, tr("Last: %s"), describe_point(ngm_game_move(game, moves - 1), name));
}

const char *describe_refusal(ngm_point point, ngm_status status, char text[PHRASE_SIZE])
{
    char name[NGM_POINT_NAME_SIZE];
    ngm_point_name(point, name);
    if (status == NGM_TAKEN)
        return phrase(text, tr("%s is taken"), name);
    if (status == NGM_OFF_BOARD)
        return phrase(text, tr("%s is off the board"), name);
    if (status == NGM_GAME_OVER)
        return tr("The game is over");
    return phrase(text, is_foul(status) ? tr("%s is forbidden: %s") : "%s: %s", name,
                  describe_status(status));
}

static bool is_you(const Match *match, int seat)
{
    return match->setup.seats[seat].kind == SEAT_HUMAN && match_count_seats(match, SEAT_HUMAN) == 1;
}

const char *describe_seat(const Match *match, int seat, char text[PHRASE_SIZE])
{
    const Seat *player = &match->setup.seats[seat];
    int level = match->setup.level;
    if (player->name[0])
        return player->name;
    if (player->kind == SEAT_AI && level > 0)
        return phrase(text, tr("AI level %d"), level);
    if (player->kind == SEAT_AI)
        return level == NGM_LEVEL_RANDOM ? tr("AI random") : tr("AI classic");
    if (match_count_seats(match, SEAT_HUMAN) == 1)
        return is_you(match, seat) ? tr("You") : tr("Opponent");
    return seat == match->home ? tr("Player 1") : tr("Player 2");
}

const char *describe_friend(const Match *match, int seat, char text[PHRASE_SIZE])
{
    const Seat *player = &match->setup.seats[seat];
    bool nameless = player->kind == SEAT_REMOTE && !player->name[0];
    return nameless && is_you(match, !seat) ? tr("Your friend") : describe_seat(match, seat, text);
}

const char *describe_player(const Match *match, int seat, char text[PHRASE_SIZE])
{
    return phrase(text, "%s (%s)", describe_seat(match, seat, (char[PHRASE_SIZE]){0}),
                  describe_side(match->setup.rule, match_side_of(match, seat)));
}

const char *describe_score(const Match *match, char text[PHRASE_SIZE])
{
    Score score = score_now(match);
    if (score.drawn == 0)
        return phrase(text, tr("Score %d-%d"), score.won, score.lost);
    return phrase(text, tr_plural("Score %d-%d, %d draw", "Score %d-%d, %d draws", score.drawn),
                  score.won, score.lost, score.drawn);
}

const char *describe_result(const Match *match, char text[PHRASE_SIZE])
{
    char name[PHRASE_SIZE];
    int winner = match_winner(match);
    if (winner < 0 || match_count_seats(match, SEAT_AI) == 2)
        return describe_match_state(match, text);
    if (score_match_winner(match) == winner && !match->unscored)
        return is_you(match, winner)
                   ? tr("You win the match!")
                   : phrase(text, tr("%s wins the match"), describe_seat(match, winner, name));
    if (is_you(match, winner) && match->help == HELP_AI_MOVE)
        return describe_match_state(match, text);
    if (is_you(match, winner))
        return tr("You win!");
    return phrase(text, tr("%s wins"), describe_seat(match, winner, name));
}

const char *describe_ending(const Match *match)
{
    static const char *const endings[] = {[ENDING_RESIGNED] = MESSAGE("by resignation"),
                                          [ENDING_TIME] = MESSAGE("on time"),
                                          [ENDING_FORFEIT] = MESSAGE("by forfeit"),
                                          [ENDING_AGREED] = MESSAGE("by agreement"),
                                          [ENDING_RECORDED] = MESSAGE("as recorded"),
                                          [ENDING_ABANDONED] = MESSAGE("abandoned and not scored")};
    if (match->ending != ENDING_NONE)
        return tr(endings[match->ending]);
    if (match_outcome(match) == NGM_DRAW)
        return ngm_game_move(match->game, ngm_game_move_count(match->game) - 1).x < 0 &&
                       ngm_game_move_count(match->game) > 1
                   ? tr("both players passed")
                   : tr("no point is left");
    int stones = ngm_game_winning_stones(match->game, (ngm_point[1]){{0}}, 1);
    if (match->setup.rule == NGM_TICTACTOE)
        return tr("three in a row");
    return stones == 0 ? tr("by a foul") : tr("five in a row");
}

const char *describe_clock(int64_t ms, char text[PHRASE_SIZE])
{
    int seconds = (int)((ms + 999) / 1000);
    return phrase(text, "%d:%02d", seconds / 60, seconds % 60);
}

const char *describe_rule(ngm_rule rule)
{
    static const char *const rules[] = {
        [NGM_FREESTYLE] = MESSAGE("Five or more in a row wins: across, down or diagonally."),
        [NGM_STANDARD] = MESSAGE("Exactly five in a row wins; six or more do not."),
        [NGM_RENJU] = (MESSAGE("Five in a row wins. Black needs exactly five, and may not make six "
                               "in a row, two fours or two open threes at once.")),
        [NGM_CARO] = MESSAGE("Exactly five in a row wins, unless the opponent holds both ends."),
        [NGM_CARO_LONG] = MESSAGE(
            "Five or more in a row wins, but not five with both ends held by the opponent."),
        [NGM_TICTACTOE] = MESSAGE("Three in a row wins.")};
    return tr(rules[rule]);
}

const char *describe_level(int level)
{
    if (level == LEVEL_AUTO)
        return tr("Goes up a level when you win without help, and down when you lose.");
    if (level == NGM_LEVEL_RANDOM)
        return tr("Plays any legal point.");
    if (level == NGM_LEVEL_CLASSIC)
        return tr("Plays the point that builds or blocks the most lines, without looking ahead.");
    if (level <= 5)
        return level <= 2 ? tr("For a first game.") : tr("Makes a casual player work.");
    return level <= 9 ? tr("For a practised player.") : tr("Full strength.");
}
