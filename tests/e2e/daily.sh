# shellcheck shell=sh
# For the scripts that run a daily maze, whose seed no screen shows.

# solve_daily WINDOW PORT [day=yesterday]: gets the seed as a bot could, from a server with no countdown.
solve_daily() {
    shows "$1" ' daily 2[0-9-]{9}' 'arrows move'
    ! is_showing "$1" seed || fail "the seed is shown: $(screen "$1")"
    seed=$(bash -c 'exec 3<>"/dev/tcp/127.0.0.1/$0"
        printf "%s\n" "HELLO 2 solver" "PLAY daily=1 practice=1 $1" READY QUIT >&3
        sed -n "s/^GO \([0-9]*\).*/\1/p" <&3' "$2" "${3-}")
    press "$1" "$(route --seed "$seed")"
}
