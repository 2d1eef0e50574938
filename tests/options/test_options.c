#include "app/commands/commands.h"
#include "support/support.h"

#include <string.h>

static bool parse_onto(Options *options, const char *line)
{
    static char words[512];
    char *argv[32] = {"ngomoku"};
    int argc = 1;
    snprintf(words, sizeof words, "%s", line);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " "))
        argv[argc++] = word;
    options->commands = command_table;
    return options_parse(options, argc, argv);
}

static Options parse(const char *line)
{
    Options options = options_default();
    ck_assert_msg(parse_onto(&options, line), "%s", options.error);
    return options;
}

START_TEST(the_defaults_are_the_manuals)
{
    Options options = parse("");
    ck_assert_int_eq(options.setup.rule, NGM_FREESTYLE);
    ck_assert_int_eq(options.setup.size, 15);
    ck_assert_int_eq(options.setup.level, 4);
    ck_assert_int_eq(options.setup.seats[0].kind, SEAT_HUMAN);
    ck_assert_int_eq(options.setup.seats[1].kind, SEAT_AI);
    ck_assert_int_eq(options.time_ms, 1000);
    ck_assert_int_eq(options.hash_mb, 32);
    ck_assert_int_le(options.threads, 2);
}
END_TEST

START_TEST(values_follow_a_space_or_an_equals_sign_in_any_order)
{
    Options options = parse("--size=19 best --rule Renju game.sgf --level classic --clock 0.5+1.5 "
                            "--seed -7 --black=ai --opening swap2 --game 3");
    ck_assert_str_eq(options.named->name, "best");
    ck_assert_str_eq(options.operand, "game.sgf");
    ck_assert_int_eq(options.setup.size, 19);
    ck_assert_int_eq(options.setup.rule, NGM_RENJU);
    ck_assert_int_eq(options.setup.level, NGM_LEVEL_CLASSIC);
    ck_assert_int_eq(options.setup.clock_ms, 30000);
    ck_assert_int_eq(options.setup.increment_ms, 1500);
    ck_assert_int_eq(options.setup.seats[0].kind, SEAT_AI);
    ck_assert_int_eq(options.setup.opening, OPENING_SWAP2);
    ck_assert_int_eq(options.seed, -7);
    ck_assert_int_eq(options.game, 3);
}
END_TEST

START_TEST(a_file_may_be_named_like_a_command_or_an_option)
{
    ck_assert_str_eq(parse("-- show").operand, "show");
    ck_assert_str_eq(parse("show best").operand, "best");
    ck_assert_str_eq(parse("show -- --new").operand, "--new");
    ck_assert_str_eq(parse("show -").operand, "-");
}
END_TEST

static const char *const mistakes[][2] = {
    {"--frobnicate", "--frobnicate"},
    {"-x", "-x"},
    {"--kios", "unknown option '--kios'"},
    {"--lev", "unknown option '--lev'"},
    {"--=1", "unknown option"},
    {"--rule go", "'go' is not freestyle, standard"},
    {"--size 4", "'4' is not a number from 5 to 22"},
    {"--size 23", "'23'"},
    {"--size 3", "'3'"},
    {"--size 15x", "'15x'"},
    {"--size", "--size needs a value"},
    {"--size=", "''"},
    {"--rule tictactoe --size 15", "'15' is not 3"},
    {"--rule tictactoe --opening swap2", "swap2"},
    {"--rule caro --opening soosorv", "needs --rule renju"},
    {"--size 20 --opening kagetsu", "--opening D4 needs an odd --size"},
    {"--opening 11i --moves h8", "--opening I11 or a game"},
    {"--opening Soos\u00f5rv-8 --size 7", "--opening soosorv needs"},
    {"--opening D14", "D1 to D13"},
    {"--level 0", "'0'"},
    {"--level 11", "'11'"},
    {"--black robot", "human or ai"},
    {"--time 0", "--time"},
    {"--threads 65", "--threads"},
    {"--hash -1", "--hash"},
    {"--seed 99999999999999999999", "--seed"},
    {"--clock 5+", "'5+'"},
    {"--clock 5+.", "'5+.'"},
    {"--clock 0+5", "'0+5'"},
    {"--clock 99999999999999999999", "--clock"},
    {"--theme \033[2J", "'?[2J'"},
    {"--ascii=maybe", "yes or no"},
    {"a.sgf b.sgf", "'b.sgf'"},
    {"show a.sgf --moves h8", "not both"},
    {"convert a.sgf", "--to"},
    {"convert a.sgf --to pdf", "'pdf'"},
    {"best --weights", "--weights"},
    {"bench a.sgf", "'a.sgf'"},
    {"join", "CODE"},
    {"--game 2", "FILE"},
};

START_TEST(wrong_usage_is_named)
{
    Options options = options_default();
    ck_assert_msg(!parse_onto(&options, mistakes[_i][0]), "accepted: %s", mistakes[_i][0]);
    ck_assert_msg(strstr(options.error, mistakes[_i][1]), "%s", options.error);
}
END_TEST

static bool describes_game(const char *line)
{
    Options options = parse(line);
    return options_describe_game(&options);
}

START_TEST(only_some_options_describe_a_game)
{
    ck_assert(!describes_game("--ascii --theme dark --time 50 --seed 1 --name Ann"));
    ck_assert(describes_game("--rule freestyle"));
    ck_assert(describes_game("--new"));
    ck_assert(describes_game("game.sgf"));
}
END_TEST

START_TEST(the_command_line_wins_over_defaults_set_by_name)
{
    Options options = options_default();
    ck_assert(options_set(&options, "rule", "tictactoe"));
    ck_assert(options_set(&options, "ascii", "yes"));
    ck_assert(options_set(&options, "hotseat", "yes"));
    ck_assert(options_set(&options, "level", "7"));
    ck_assert(!options_set(&options, "level", "70"));
    ck_assert(!options_set(&options, "help", "yes"));
    ck_assert(!options_describe_game(&options));
    ck_assert(parse_onto(&options, "--size 9 --ascii=no --white ai"));
    ck_assert_int_eq(options.setup.rule, NGM_FREESTYLE);
    ck_assert_int_eq(options.setup.level, 7);
    ck_assert_int_eq(options.setup.seats[1].kind, SEAT_AI);
    ck_assert(!options.appearance.ascii);
}
END_TEST

START_TEST(every_row_is_whole_and_no_two_flags_share_a_field)
{
    for (const OptionRow *row = option_table; row < option_table + OPTION_COUNT; row++) {
        ck_assert_msg(row->name && row->type && row->help, "row %td", row - option_table);
        for (const OptionRow *other = option_table; other < row; other++)
            ck_assert_msg(row->argument || other->argument || row->field != other->field, "%s",
                          row->name);
    }
}
END_TEST

START_TEST(each_value_of_a_menu_row_reads_back)
{
    const OptionRow *row = &option_table[_i];
    Options options = options_default(), read = options;
    char text[PHRASE_SIZE], again[PHRASE_SIZE];
    ck_assert(!row->label == !row->menu && (!row->menu || *option_note(&options, row)));
    for (int steps = 0; row->menu && steps < 40; steps++) {
        option_step(&options, row, steps < 25 ? 1 : -1);
        ck_assert_msg(option_set(&read, row, option_value(&options, row, text)), "%s", read.error);
        ck_assert_str_eq(option_value(&read, row, again), option_value(&options, row, text));
    }
}
END_TEST

START_TEST(reconciling_keeps_what_is_fixed_and_gives_a_game)
{
    static const int sizes[] = {3, 7, 15, 20};
    unsigned fixed = (unsigned)_i;
    Setup wish = setup_default();
    for (wish.rule = NGM_FREESTYLE; ngm_rule_name(wish.rule); wish.rule++)
        for (int i = 0; i < COUNT(sizes) * (OPENING_NAMED + 1); i++) {
            wish.size = sizes[i % COUNT(sizes)];
            wish.opening = (Opening)(i / COUNT(sizes));
            Setup setup = wish;
            Match match;
            if (setup_reconcile(&setup, fixed)) {
                ck_assert((fixed & (fixed - 1)) || (fixed == PART_SIZE && wish.size == 3));
                continue;
            }
            ck_assert(!(fixed & PART_RULE) || setup.rule == wish.rule);
            ck_assert(!(fixed & PART_SIZE) || setup.size == wish.size);
            ck_assert(!(fixed & PART_OPENING) || setup.opening == wish.opening);
            ck_assert_int_eq(match_open(&match, &setup, NULL), NGM_OK);
            ck_assert_int_eq(match.setup.opening, setup.opening);
            match_close(&match);
        }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "options", the_defaults_are_the_manuals, every_row_is_whole_and_no_two_flags_share_a_field,
        values_follow_a_space_or_an_equals_sign_in_any_order,
        a_file_may_be_named_like_a_command_or_an_option, only_some_options_describe_a_game,
        the_command_line_wins_over_defaults_set_by_name);
    suite_add_loop(suite, wrong_usage_is_named, COUNT(mistakes));
    suite_add_loop(suite, each_value_of_a_menu_row_reads_back, OPTION_COUNT);
    suite_add_loop(suite, reconciling_keeps_what_is_fixed_and_gives_a_game, 8);
    return suite;
}
