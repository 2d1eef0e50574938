#compdef ngomoku

local context state state_descr line
local -A opt_args
local -a subcommands=(
    'show:print the position'
    'best:print the best move'
    'solve:prove a win by threats'
    'review:list the mistakes of a game'
    'convert:print the game in another format'
    'bench:measure the search'
    'host:start a game for a friend at another terminal'
    'join:join a game by its code'
)

_arguments -S \
    '--rule=[the rule]:rule:(freestyle standard renju caro caro-long tictactoe)' \
    '--size=[board size]:size:({5..22})' \
    '(--hotseat)--black=[who plays Black]:player:(human ai)' \
    '(--hotseat)--white=[who plays White]:player:(ai human)' \
    '(--black --white)--hotseat[two humans at one keyboard]' \
    '--level=[strength of the AI]:level:({1..10} random classic)' \
    '--opening=[how the game starts]:opening:(free swap2 balanced)' \
    '--clock=[a Fischer clock]:minutes+seconds:(none 1+2 3+2 5+3 10+5 15+10)' \
    '--moves=[start from this position]:move list: ' \
    '--new[do not resume the unfinished game]' \
    '--name=[your name]:name: ' \
    '--black-name=[the name of who starts as Black]:name: ' \
    '--white-name=[the name of who starts as White]:name: ' \
    '--time=[time for a move at level 10 and for analysis]:milliseconds: ' \
    '--threads=[threads for level 10 and for analysis]:threads: ' \
    '--hash=[hash table for level 10 and for analysis]:megabytes: ' \
    '--seed=[make every choice below level 10 repeatable]:number: ' \
    '--ascii[draw Black as X and White as O]' \
    '--theme=[colours and glyphs]:theme:(wood dark light contrast colourblind narrow)' \
    '--no-mouse[leave the mouse to the terminal]' \
    '--plain[play in lines of text]' \
    '--kiosk[for a public account: touch no user file]' \
    '--idle=[with --kiosk: drop a player who is idle this long]:seconds: ' \
    '--game=[pick a game from a file that holds several]:number: ' \
    '--weights[with show: the classic weight of every point]' \
    '--to=[with convert: the format]:format:(sgf psq moves)' \
    '(- *)--help[show the help]' \
    '(- *)--version[show the version]' \
    '1: :->first' \
    '2: :->second' && return

case $state:$line[1] in
first:*)
    _alternative 'commands:command:{_describe command subcommands}' 'files:game file:_files'
    ;;
second:(show|best|solve|review|convert|host))
    _files
    ;;
second:join)
    _message 'join code'
    ;;
esac
