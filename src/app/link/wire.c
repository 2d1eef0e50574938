#include "app/link/wire.h"

#include "base/text.h"
#include "tui/term/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/socket.h>

#ifndef MSG_NOSIGNAL
#define MSG_NOSIGNAL 0
#endif

enum { MAX_DIGITS = 15, MAX_SMALL_NUMBER = 999 };

static const char *const verbs[VERB_COUNT] = {"ngomoku", "request", "answer", "game",
                                              "notice",  "help",    "here",   "chat"};

/* ---- Sending ---- */

void channel_send(Channel *channel, const Message *message)
{
    char line[WIRE_LINE_SIZE];
    text_copy(line, sizeof line, verbs[message->verb]);
    for (int i = 0; i < message->count; i++)
        text_append(line, sizeof line, " %" PRId64, message->numbers[i]);
    size_t length =
        strlen(text_append(line, sizeof line, "\t%s\t%s\n", message->text, message->name));
    if (channel->broken || line[length - 1] != '\n' ||
        send(channel->socket, line, length, MSG_NOSIGNAL) != (ssize_t)length)
        channel->broken = true;
}

Message choice_message(Verb verb, int first, int second, ngm_choice choice)
{
    return (Message){
        verb, CHOICE_MESSAGE_NUMBERS,
        .numbers = {first, second, choice.kind, choice.number, choice.point.x, choice.point.y}};
}

/* ---- Receiving ---- */

void channel_fill(Channel *channel)
{
    ssize_t count = recv(channel->socket, channel->bytes + channel->length,
                         sizeof channel->bytes - channel->length, 0);
    if (count > 0)
        channel->length += (size_t)count;
    else if (count == 0 || (errno != EAGAIN && errno != EINTR))
        channel->broken = true;
}

static bool read_line(char *line, Message *message)
{
    size_t length = strcspn(line, " \t");
    for (message->verb = 0; message->verb < VERB_COUNT; message->verb++)
        if (strlen(verbs[message->verb]) == length && !strncmp(verbs[message->verb], line, length))
            break;
    line += length;
    for (message->count = 0; *line == ' '; message->count++) {
        size_t digits = strspn(line + 1 + (line[1] == '-'), "0123456789");
        if (message->count == WIRE_NUMBERS || digits == 0 || digits > MAX_DIGITS)
            return false;
        message->numbers[message->count] = strtoll(line, &line, 10);
    }
    if (*line && *line++ != '\t')
        return false;
    char *name = line + strcspn(line, "\t");
    if (*name)
        *name++ = '\0';
    text_copy_clean(message->text, sizeof message->text, line);
    text_copy_clean(message->name, sizeof message->name, name);
    return message->verb < VERB_COUNT;
}

bool channel_next(Channel *channel, Message *message)
{
    char *end = memchr(channel->bytes, '\n', channel->length);
    if (!end) {
        if (channel->length == sizeof channel->bytes)
            channel->broken = channel->garbled = true;
        return false;
    }
    *end = '\0';
    size_t length = (size_t)(end - channel->bytes) + 1;
    bool good = strlen(channel->bytes) + 1 == length && read_line(channel->bytes, message);
    channel->length = good ? channel->length - length : 0;
    memmove(channel->bytes, end + 1, channel->length);
    if (!good)
        channel->broken = channel->garbled = true;
    return good;
}

bool message_choice(const Message *message, ngm_choice *choice)
{
    const int64_t *numbers = message->numbers;
    if (message->count != CHOICE_MESSAGE_NUMBERS || numbers[1] < 0 || numbers[2] < 0)
        return false;
    for (int i = 1; i < CHOICE_MESSAGE_NUMBERS; i++)
        if (numbers[i] < -1 || numbers[i] > MAX_SMALL_NUMBER)
            return false;
    *choice = (ngm_choice){
        (ngm_choice_kind)numbers[2], (int)numbers[3], {(int)numbers[4], (int)numbers[5]}};
    return numbers[2] <= NGM_CHOOSE_NUMBER;
}
