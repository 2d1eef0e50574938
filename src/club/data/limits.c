#include "club/data/club.h"

enum { HIGHEST_LIMIT = 1000000 };

const LimitRow limit_table[LIMIT_COUNT] = {
    [LIMIT_VISITORS] = {"visitors", 1000, MESSAGE("connections to the club at once"),
                        MESSAGE("The club is full: its limit is %d visitors. Try again later")},
    [LIMIT_CONNECTIONS] = {"connections", 4, MESSAGE("connections of one player at once"),
                           MESSAGE(
                               "You have too many connections: the limit is %d. Close one first")},
    [LIMIT_NAMES] = {"names", 30, MESSAGE("new names from one address in an hour"),
                     MESSAGE("Too many new names from your address: the limit is %d in an hour")},
    [LIMIT_ALL_NAMES] = {"all-names", 600, MESSAGE("new names in an hour"),
                         MESSAGE("Too many new names in the club: the limit is %d in an hour")},
    [LIMIT_KEYS] = {"keys", 8, MESSAGE("keys of one player"),
                    MESSAGE("That account has too many keys: the limit is %d")},
    [LIMIT_OFFERS] = {"offers", 5, MESSAGE("open offers of one player"),
                      MESSAGE(
                          "You have too many open offers: the limit is %d. Withdraw one first")},
    [LIMIT_HOURLY_OFFERS] = {"hourly-offers", 120, MESSAGE("offers of one player in an hour"),
                             MESSAGE("You have made too many offers: the limit is %d in an hour")},
    [LIMIT_GAMES] = {"games", 20, .help = MESSAGE("games in progress of one player")},
    [LIMIT_AI_GAMES] = {"ai-games", 200,
                        .help = MESSAGE("games against the AI that are kept for one player")},
    [LIMIT_CHAT] = {"chat", 10, MESSAGE("lines of chat from one player in a minute"),
                    MESSAGE("Your line was not sent: the limit is %d in a minute")},
    [LIMIT_ENGINE] = {"engine", 600,
                      .help = MESSAGE("seconds of engine time for one player in an hour")},
    [LIMIT_STORAGE] = {"storage", 2048, MESSAGE("KiB of one player's notes, and of their progress"),
                       MESSAGE("Your notes, and your progress, may each take %d KiB")},
    [LIMIT_ABSENCE] = {"absence", 60,
                       .help =
                           MESSAGE("seconds of absence after which a live game can be claimed")},
    [LIMIT_IDLE] = {"idle", 3600,
                    .help = MESSAGE("seconds with no key or move after which a visit ends")},
};

Limits limits_default(void)
{
    Limits limits;
    for (int i = 0; i < LIMIT_COUNT; i++)
        limits.of[i] = limit_table[i].usual;
    return limits;
}

bool limits_set(Limits *limits, const char *text)
{
    size_t length = strcspn(text, "=");
    const char *digits = text + length + (text[length] == '=');
    char *end = NULL;
    long value = strtol(digits, &end, 10);
    if (end == digits || *end || value < 0 || value > HIGHEST_LIMIT)
        return false;
    for (int i = 0; i < LIMIT_COUNT; i++) {
        if (strlen(limit_table[i].name) == length && !strncmp(limit_table[i].name, text, length)) {
            limits->of[i] = (int)value;
            return true;
        }
    }
    return false;
}
