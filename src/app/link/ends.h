/* The two kinds of end in a game between terminals. The host owns the match for now: it listens,
 * lets callers in and referees both players. A guest, the other player or a watcher, shows what the
 * host sends. After every change that is a snapshot of the whole game, so nobody can fall out of
 * step, and joining, rejoining and watching are all the same thing. */
#ifndef APP_LINK_ENDS_H
#define APP_LINK_ENDS_H

#include "app/link/host_socket.h"
#include "app/link/link.h"
#include "app/link/wire.h"
#include "tui/screens/chat.h"
#include "tui/screens/friend.h"

/* ---- snapshot.c ---- */

/* While a clock runs the guest says `here` so often, and is away after so long a silence. */
enum { BEAT_MS = 1000, SILENCE_MS = 2000 };

/* What goes with the match, which is sent as the store writes it. */
typedef struct Snapshot {
    int game_id, revision;
    int64_t time; /* of the clocks' reading, as loop_now gives it */
    int host_seat;
    bool seated;                /* the reader is the guest, not a watcher */
    bool host_has_ticket;       /* of the two players, the one who was invited has one */
    bool guest_here;            /* connected */
    bool host_sees, guest_sees; /* their terminals keep up */
    int watchers;
    Proposal proposal;
} Snapshot;

/* The match is the same for every reader, so it is written apart. False with no memory. */
bool snapshot_write_match(Message *message, const Match *match);
void snapshot_write(Message *message, const Snapshot *snapshot);
/* Checks every number and replays the moves. On success the match is open, seen from the reader's
 * side. */
bool snapshot_read(const Message *message, Snapshot *snapshot, Match *match);

/* Shows who is missing or watching and what is asked, and stops the clocks while a player is away.
 * `has_met` says that the other player has been here. */
void snapshot_show(Model *model, const Snapshot *snapshot, bool has_met);
/* Tells the player that the other has come or gone. */
void announce_friend(Model *model, bool is_here);
/* Of two copies of a game, the later has more. */
int64_t match_progress(const Match *match);

/* ---- host.c ---- */

enum { MAX_WATCHERS = 16, MAX_PEERS = 2 * MAX_WATCHERS };

/* A stranger has yet to prove that they have the code. */
typedef enum Role { ROLE_STRANGER, ROLE_WATCHER, ROLE_GUEST } Role;

typedef struct Peer {
    Role role;
    int number; /* in the order of arrival */
    int claims;
    int64_t ticket;
    int64_t heard; /* when it last spoke; NO_DEADLINE while it need not */
    bool stalled;
    char name[NAME_SIZE];
    Channel channel;
} Peer;

typedef struct Host {
    HostSocket place;
    Peer *peers[MAX_PEERS]; /* the oldest first */
    int peer_count, arrivals;
    int seated;          /* the number of the peer in the guest's seat, or 0 */
    int claim, claimant; /* a question for a seat, and the number of the watcher who asks it */
    Referee referee;
    unsigned revision;   /* of the position that the referee knows */
    unsigned fresh_from; /* a guest who has not seen this revision acts on an old position */
    unsigned guests_revision;
    unsigned chat_read; /* the first line that the other player has not had */
    Snapshot sent;
    bool has_met;   /* a guest has been here, or the game came with moves */
    bool is_latest; /* it has seen the other player's copy of the game since it was opened */
    bool owes_news, owes_chat;
    bool told_of_version;
    bool gives_way; /* another is to host: this end must close, */
    Wish next_wish; /* and call again with this wish */
} Host;

/* Hosts the model's match under its code. With `takes_over`, the host that it followed has just
 * gone. Fails as host_socket_open does. The host must not move. */
bool host_open(Host *host, Model *model, bool takes_over);
void host_close(Host *host);
int host_watch(const Host *host, struct pollfd *watched);
void host_ready(Host *host, Model *model, const struct pollfd *watched);
/* Follows who has come and gone, and what is being asked. */
void host_settle(Host *host, Model *model);
/* Sends the game to every peer, if it has changed. */
void host_publish(Host *host, const Model *model);

/* ---- guest.c ---- */

typedef struct Guest {
    char code[CODE_SIZE];
    int64_t ticket;  /* for a seat that goes with one */
    Wish wish;       /* of its next call */
    Channel channel; /* its socket is -1 between calls */
    bool greeted;    /* on this connection, as is the next */
    bool in_step;
    bool joined;       /* the model's match is the game with this code */
    bool has_followed; /* a host has sent it */
    unsigned match_id; /* the model's name for it */
    Snapshot snapshot;
    int64_t due;          /* of the host's answer, or of the next call; or NO_DEADLINE */
    int interval;         /* from a call that fails to the next */
    int64_t spoke;        /* when it last said `here`, */
    char name[NAME_SIZE]; /* with this name, */
    bool stalled;         /* and whether its terminal had stalled */
    bool beats;           /* it is to say so again within BEAT_MS */
    bool silent;          /* the answer is overdue */
    bool failed;          /* it never joined, and the model's message says why */
    bool must_host;       /* it has a seat, and its last call found no host */
} Guest;

/* Starts to join. The guest must not move. */
void guest_open(Guest *guest, Model *model, const char *code);
/* Takes up the model's match, which has a code. After `gave_way` it lets another host first. */
void guest_resume(Guest *guest, Model *model, Wish wish, bool gave_way);
void guest_close(Guest *guest, Model *model);
/* Its socket is ready. */
void guest_ready(Guest *guest, Model *model);
int64_t guest_deadline(const Guest *guest);
void guest_settle(Guest *guest, Model *model);

#endif
