/* ngomoku-club. With no command it is the forced command of an SSH account, and serves the one
 * visitor whom OpenSSH has let in. Only its own command line can name an operator's command.
 * What a command prints is for scripts: columns with tabs between them, always in English. */
#include "club/visit/visit.h"
#include "game/match_record.h"
#include "tui/term/complaint.h"
#include "tui/term/text.h"

#include <arpa/inet.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#define USUAL_DATABASE "/var/lib/ngomoku/club.db"

enum { COMMAND_SECONDS = 600, WORD_SIZE = 64, IPV6_NETWORK_BYTES = 8 };

typedef struct Arguments {
    const char *program, *database;
    Limits limits;
    char **words; /* the command and its operands, up to a NULL */
    int word_count;
} Arguments;

typedef struct Call {
    Club *club;
    int64_t player;  /* the visitor, or 0 */
    char **operands; /* up to a NULL */
    FILE *out;
} Call;

/* A table of them ends with a row that has no name. */
typedef struct ClubCommand {
    const char *name, *operands, *help;
    void (*print)(Call *call);  /* runs within a transaction that reads */
    void (*change)(Call *call); /* in its place; makes a transaction of its own */
    int fewest, most;           /* operands */
} ClubCommand;

#define fail(status, ...) (complain(__VA_ARGS__), (status))

static const ClubCommand *find_command(const ClubCommand *commands, const char *name)
{
    while (commands->name && strcmp(commands->name, name) != 0)
        commands++;
    return commands->name ? commands : NULL;
}

/* The output is gathered first, as a reader who stalls must not hold a transaction open. */
static void print_gathered(const ClubCommand *command, Call call)
{
    char *text = NULL;
    size_t length = 0;
    club_look(call.club);
    if ((call.out = open_memstream(&text, &length)))
        command->print(&call);
    if (!call.out || fclose(call.out) != 0)
        club_refuse(call.club, "%s", strerror(errno));
    if (club_commit(call.club))
        fputs(text, stdout);
    free(text);
}

static int run(const ClubCommand *command, Call call)
{
    Club *club = call.club;
    language_keep_english();
    games_settle(club);
    club->failed = false;
    if (command->change)
        command->change(&call);
    else
        print_gathered(command, call);
    int status = club->failed ? fail(EXIT_UNUSABLE, "%s", club->reason) : EXIT_SUCCESS;
    presence_tell_lobby(club);
    return status;
}

/* ---- A visitor's commands ---- */

static void require_account(const Call *call)
{
    if (!call->player)
        club_refuse(call->club,
                    "This key has no name here yet. Connect with no command to choose one");
}

static void print_games(Call *call)
{
    require_account(call);
    Query *rows = listing_open(call->club, LIST_IN_PROGRESS, call->player, 0, -1);
    for (Listed game; listing_next(call->club, rows, &game);)
        fprintf(call->out, "%" PRId64 "\t%s\t%s\t%s\t%s\t%d\t%s\n", game.id,
                game.turn == call->player ? "your turn" : "their turn",
                game.names[game.players[0] == call->player], game.rule,
                game.rated ? "rated" : "unrated", game.moves,
                date_text(game.deadline, true, (char[DATE_TEXT_SIZE]){0}));
}

static void print_ladder(Call *call)
{
    Query *rows = sql_select(call->club, "SELECT * FROM ladder ORDER BY rule, place");
    while (sql_next(call->club, rows))
        fprintf(call->out, "%s\t%d\t%s\t%.0f\t%.0f\t%d\n", column_text(rows, 0),
                column_int(rows, 1), column_text(rows, 2), column_real(rows, 3),
                column_real(rows, 4), column_int(rows, 5));
}

/* SGF's own properties for the date and the ranks. */
static void add_heading(Club *club, const Game *game, ngm_record *record)
{
    char text[DATE_TEXT_SIZE];
    ngm_record_set(record, 0, "DT", date_text(game->began, false, text));
    Query *rows = sql_select(club, "SELECT player, rating_before FROM results WHERE game = ?",
                             number(game->id));
    while (sql_next(club, rows)) {
        int seat = game_seat(game, column_number(rows, 0));
        ngm_record_set(record, 0, match_side_of(&game->match, seat) == NGM_BLACK ? "BR" : "WR",
                       text_format(text, sizeof text, "%.0f", column_real(rows, 1)));
    }
}

static void export_game(const Call *call, Game *game)
{
    char *text = NULL, reason[NGM_MESSAGE_SIZE] = "There is no memory left";
    notes_load(call->club, call->player, game->id, &game->match);
    ngm_record *record = match_to_record(&game->match, TO_SAVE);
    if (record)
        add_heading(call->club, game, record);
    if (record && ngm_record_write(record, NGM_FORMAT_SGF, &text, reason) == NGM_OK)
        fputs(text, call->out);
    else
        club_refuse(call->club, "%s", reason);
    free(text);
    ngm_record_free(record);
}

/* Other people's games come too, if the player has notes on them. */
static void export_games(Call *call)
{
    require_account(call);
    Query *rows = sql_select(call->club,
                             "SELECT id FROM games WHERE (first = ?1 OR second = ?1) "
                             "AND state <> 'offer' AND moves > 0 "
                             "UNION SELECT game FROM notes JOIN games ON games.id = game "
                             "WHERE player = ?1 ORDER BY 1",
                             number(call->player));
    for (Game game; sql_next(call->club, rows); match_close(&game.match))
        if (game_load(call->club, column_number(rows, 0), &game))
            export_game(call, &game);
}

static const ClubCommand visitor_commands[] = {
    {"games", "", MESSAGE("list your games in progress, and whose turn it is"),
     .print = print_games},
    {"ladder", "", MESSAGE("list the ratings"), .print = print_ladder},
    {"export", "", MESSAGE("print your games as SGF"), .print = export_games},
    {0},
};

/* ---- The commands of whoever runs the club ---- */

static void print_players(Call *call)
{
    Query *rows = sql_select(
        call->club,
        "SELECT name, CASE WHEN banned THEN 'banned' WHEN EXISTS (SELECT 1 FROM visits WHERE "
        "player = players.id) THEN 'here' ELSE 'away' END, joined, seen, (SELECT count(*) "
        "FROM keys WHERE player = players.id), (SELECT total(games) FROM ratings WHERE "
        "player = players.id) FROM players WHERE name NOT NULL ORDER BY likeness");
    while (sql_next(call->club, rows))
        fprintf(call->out, "%s\t%s\t%s\t%s\t%d\t%d\n", column_text(rows, 0), column_text(rows, 1),
                date_text(column_number(rows, 2), false, (char[DATE_TEXT_SIZE]){0}),
                date_text(column_number(rows, 3), false, (char[DATE_TEXT_SIZE]){0}),
                column_int(rows, 4), column_int(rows, 5));
}

static void rename_player(Call *call)
{
    player_rename(call->club, call->operands[0], call->operands[1]);
}

/* The key itself, in one operand or several; or its .pub file, or - for standard input. */
static void rekey_player(Call *call)
{
    char line[KEY_TEXT_SIZE], key[KEY_TEXT_SIZE];
    const char *path = call->operands[1];
    text_copy(line, sizeof line, path);
    for (char **word = call->operands + 2; *word; word++)
        text_join(line, sizeof line, " ", *word);
    if (key_read(line, key) || key_read_file(strcmp(path, "-") ? path : "/dev/stdin", "", key))
        player_rekey(call->club, call->operands[0], key);
    else
        club_refuse(call->club, "%s is neither a public key nor a UTF-8 file that holds one", path);
}

static void ban_player(Call *call)
{
    player_ban(call->club, call->operands[0], true);
}

static void unban_player(Call *call)
{
    player_ban(call->club, call->operands[0], false);
}

/* The copy gets its name only once it is whole, and never that of a file that is there. */
static void back_up(Call *call)
{
    char partial[PATH_MAX];
    const char *path = call->operands[0];
    int file = mkstemp(text_format(partial, sizeof partial, "%s.XXXXXX", path));
    if (file < 0) {
        club_refuse(call->club, "Cannot write %s: %s", path, strerror(errno));
        return;
    }
    sql_run(call->club, "VACUUM INTO ?", string(partial));
    if (!call->club->failed && (fsync(file) != 0 || link(partial, path) != 0))
        club_refuse(call->club, "Cannot write %s: %s", path, strerror(errno));
    close(file);
    unlink(partial);
}

static const ClubCommand operator_commands[] = {
    {"players", "", MESSAGE("list the players"), .print = print_players},
    {"rename", "NAME NEW", MESSAGE("give a player another name"), NULL, rename_player, 2, 2},
    {"rekey", "NAME KEY", MESSAGE("replace a player's keys with this one, or this .pub file's"),
     NULL, rekey_player, 2, INT_MAX},
    {"ban", "NAME", MESSAGE("shut a player out, and end their games"), NULL, ban_player, 1, 1},
    {"unban", "NAME", MESSAGE("let them in again"), NULL, unban_player, 1, 1},
    {"backup", "FILE", MESSAGE("copy the database to a new file"), NULL, back_up, 1, 1},
    {0},
};

/* ---- Letting a visitor in ---- */

/* One subscriber has a whole IPv6 network, so that counts as one address. */
static void read_address(Visitor *visitor)
{
    const char *connection = getenv("SSH_CONNECTION");
    struct in6_addr six;
    if (connection)
        text_format(visitor->address, ADDRESS_SIZE, "%.*s", (int)strcspn(connection, " "),
                    connection);
    if (inet_pton(AF_INET6, visitor->address, &six) == 1 && !IN6_IS_ADDR_V4MAPPED(&six)) {
        memset(six.s6_addr + IPV6_NETWORK_BYTES, 0, sizeof six.s6_addr - IPV6_NETWORK_BYTES);
        inet_ntop(AF_INET6, &six, visitor->address, ADDRESS_SIZE);
    }
}

/* The visitor's words are compared with ours, and never run or read as options. */
static bool read_visitors_word(char word[WORD_SIZE])
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    char more[2];
    int count = command ? sscanf(command, "%63s %1s", word, more) : 0;
    unsetenv("SSH_ORIGINAL_COMMAND");
    return count < 1 ||
           (count == 1 && (find_command(visitor_commands, word) || !strcmp(word, "plain")));
}

static int admit(Club *club, Visitor *visitor, const char *word)
{
    const ClubCommand *command = find_command(visitor_commands, word);
    club_look(club);
    visitor->player = player_with_key(club, visitor->key);
    if (visitor->player.banned)
        club_refuse(club, tr("You are banned from this club"));
    if (!club_commit(club))
        return fail(EXIT_UNUSABLE, "%s", club->reason);
    if (command) {
        alarm(COMMAND_SECONDS); /* for a visitor who never reads the answer */
        return run(command, (Call){club, .player = visitor->player.id});
    }
    games_settle(club);
    if (!presence_arrive(club, visitor->player.id, visitor->address))
        return fail(EXIT_UNUSABLE, "%s", club->reason);
    return serve_visitor(club, visitor, *word);
}

static int receive_visitor(const Arguments *arguments)
{
    static Visitor visitor;
    static Club club;
    char word[WORD_SIZE] = "";
    if (!isatty(STDIN_FILENO)) /* a script, as with plain play from a pipe */
        language_keep_english();
    if (!read_visitors_word(word))
        return fail(EXIT_USAGE,
                    tr("The club takes no command but games, ladder, export and plain"));
    if (!key_read_file(getenv("SSH_USER_AUTH"), "publickey ", visitor.key))
        return fail(
            EXIT_UNUSABLE,
            tr("No SSH key was seen: visitors need one, and sshd needs ExposeAuthInfo yes"));
    read_address(&visitor);
    bool opened = club_open(&club, arguments->database, true);
    club.limits = arguments->limits;
    int status = opened ? admit(&club, &visitor, word) : fail(EXIT_UNUSABLE, "%s", club.reason);
    club_close(&club);
    return status;
}

/* ---- Setting a club up, and running it ---- */

/* sshd gives the forced command to a shell. */
static void print_quoted(const char *text)
{
    bool is_plain = !text[strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                       "0123456789/._-")];
    fputs(is_plain ? " " : " '", stdout);
    for (; *text; text++) {
        if (*text == '\'')
            fputs("'\\'", stdout);
        putchar(*text);
    }
    fputs(is_plain ? "" : "'", stdout);
}

static const char *absolute(const char *path, char text[PATH_MAX])
{
    if (*path == '/' || !getcwd(text, PATH_MAX))
        return path;
    return text_append(text, PATH_MAX, "/%s", path);
}

static int print_sshd_config(const Arguments *arguments)
{
    char path[PATH_MAX];
    fputs("Match User club\n    ForceCommand", stdout);
    bool found = realpath("/proc/self/exe", path) || realpath(arguments->program, path);
    print_quoted(found ? path : "/usr/local/bin/ngomoku-club");
    fputs(" --db", stdout);
    print_quoted(absolute(arguments->database ? arguments->database : USUAL_DATABASE, path));
    for (int i = 0; i < LIMIT_COUNT; i++)
        if (arguments->limits.of[i] != limit_table[i].usual)
            printf(" --limit %s=%d", limit_table[i].name, arguments->limits.of[i]);
    puts("\n    ExposeAuthInfo yes\n"
         "    AuthenticationMethods publickey\n"
         "    AuthorizedKeysFile none\n"
         "    AuthorizedKeysCommand /bin/echo %t %k\n"
         "    AuthorizedKeysCommandUser nobody\n"
         "    DisableForwarding yes\n"
         "    X11Forwarding no\n"
         "    AllowAgentForwarding no\n"
         "    PermitTunnel no\n"
         "    PermitUserRC no\n"
         "    MaxSessions 1\n"
         "    ClientAliveInterval 15\n"
         "    ClientAliveCountMax 3");
    return EXIT_SUCCESS;
}

static int operate(const Arguments *arguments)
{
    static Club club;
    const ClubCommand *command = find_command(operator_commands, arguments->words[0]);
    int operands = arguments->word_count - 1;
    if (!command)
        return fail(EXIT_USAGE, tr("%s is not a command; see --help"), arguments->words[0]);
    if (operands < command->fewest || operands > command->most)
        return fail(EXIT_USAGE, tr("Usage: ngomoku-club --db FILE %s %s"), command->name,
                    command->operands);
    int status = club_open(&club, arguments->database, false)
                     ? run(command, (Call){&club, .operands = arguments->words + 1})
                     : fail(EXIT_UNUSABLE, "%s: %s", arguments->database, club.reason);
    club_close(&club);
    return status;
}

/* ---- The command line ---- */

static void print_commands(const char *heading, const ClubCommand *commands)
{
    char usage[WORD_SIZE];
    printf("\n%s\n", heading);
    for (; commands->name; commands++)
        printf("  %-20s %s\n",
               text_format(usage, sizeof usage, "%s %s", commands->name, commands->operands),
               tr(commands->help));
}

static int print_help(void)
{
    char usage[WORD_SIZE];
    puts(tr("Usage: ngomoku-club --db FILE [--limit NAME=N]... [COMMAND]\n"
            "With no command it serves one visitor, as the forced command of an SSH account.\n"
            "ngomoku-club sshd-config prints the lines that set such an account up."));
    print_commands(tr("Commands for whoever runs the club:"), operator_commands);
    print_commands(tr("Commands that a visitor gives to ssh, besides plain:"), visitor_commands);
    printf("\n%s\n", tr("Limits, with their usual values:"));
    for (const LimitRow *row = limit_table; row < limit_table + LIMIT_COUNT; row++)
        printf("  %-20s %s\n", text_format(usage, sizeof usage, "%s=%d", row->name, row->usual),
               tr(row->help));
    return EXIT_SUCCESS;
}

static int dispatch(int argc, char *argv[])
{
    static const struct option options[] = {{"db", required_argument, NULL, 'd'},
                                            {"limit", required_argument, NULL, 'l'},
                                            {"help", no_argument, NULL, 'h'},
                                            {"version", no_argument, NULL, 'v'},
                                            {0}};
    Arguments arguments = {argv[0], .limits = limits_default()};
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        if (option == 'h')
            return print_help();
        if (option == 'v')
            return printf("ngomoku-club %s\n", ngm_version()) < 0;
        if (option == 'd')
            arguments.database = optarg;
        else if (option != 'l') /* getopt_long has said why */
            return EXIT_USAGE;
        else if (!limits_set(&arguments.limits, optarg))
            return fail(EXIT_USAGE, tr("%s is not a limit and its number; see --help"), optarg);
    }
    arguments.words = argv + optind;
    arguments.word_count = argc - optind;
    if (arguments.word_count == 1 && !strcmp(arguments.words[0], "sshd-config"))
        return print_sshd_config(&arguments);
    if (!arguments.database || !*arguments.database)
        return fail(EXIT_USAGE, tr("--db FILE is missing; see --help"));
    return arguments.word_count > 0 ? operate(&arguments) : receive_visitor(&arguments);
}

int main(int argc, char *argv[])
{
    text_choose_locale();
    text_choose_language(LANGUAGE_AUTO);
    umask(077);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    int status = dispatch(argc, argv);
    if (fflush(stdout) != 0 && status == EXIT_SUCCESS)
        status = fail(EXIT_UNUSABLE, tr("Cannot write to standard output"));
    return status;
}
