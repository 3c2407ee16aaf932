# Verbs for working the real window. Source this inside an X session.

start() {
    "$CARVE" "$@" --stats &
    game=$!
    window=$(xdotool search --sync --onlyvisible --name '^Carve$')
    xdotool windowfocus --sync "$window" sleep 1
}

# swipe X1 Y1 X2 Y2
swipe() {
    xdotool mousemove --window "$window" "$1" "$2" mousedown 1 sleep 0.03 \
        mousemove --window "$window" "$3" "$4" sleep 0.03 mouseup 1 sleep 0.1
}

finish() {
    wait "$game"
}

stop() {
    kill "$game"
    finish
}
