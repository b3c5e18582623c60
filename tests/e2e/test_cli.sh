#!/bin/sh
# The command line, without a terminal.
. tests/e2e/lib.sh

exits 0 '^amazeng [0-9]+\.[0-9]+\.[0-9]+$' --version
exits 0 '^  join ' --help
exits 2 '^Usage'
exits 2 '"dance" is not a command' dance
exits 2 '--fast is not an option of join' join --fast
exits 2 '--size needs a value' maze --size
exits 2 '--solve takes no value' maze --solve=yes
exits 2 'does not expect "b"' join a b
ok "usage"

exits 2 '--size must be small, medium, large, or WxH .* not "1x5"' maze --size 1x5
exits 2 '--seed must be' maze --seed 4294967296
exits 2 '--seed must be' maze --seed -1
exits 2 '--maze must be dfs, kruskal or wilson' solo --maze prim
exits 2 '--loops must be' maze --loops 101
exits 2 '--fog must be' solo --fog x
exits 2 '--bot must be easy, normal, hard or expert' solo --bot ghost
exits 2 '--view must be' join --view both
exits 2 '--keys must be four' join --keys aaaa
exits 2 '--name must be .* not "a\?\[2J"' join --name "$(printf 'a\033[2J')"
for value in . 1.2.3 1e3 61 -1 ''; do
    exits 2 '--countdown must be seconds' serve --bind 127.0.0.1 --port 0 --countdown "$value"
done
exits 2 '--port must be' serve --bind 127.0.0.1 --port 65536
exits 2 '--room NAME' join --size large
exits 2 'an arena is public' join --arena 5 --room den
exits 2 'only one of --projector' watch --projector --room den
exits 2 'add --projector' watch --invite 'ssh -t play@club'
exits 2 'only one of' solo --daily --bot easy
exits 2 '--date needs --daily' solo --date 2020-12-24
exits 2 '--date must be a day' solo --daily --date 2020-02-30
exits 2 'in the future: in UTC, today is 2' solo --daily --date 9999-01-01
exits 2 '--daily brings its own rules' solo --daily --size large
for host in '' localhost: localhost:0 localhost:x '[::1' '[::1]x'; do
    exits 2 'HOST must be' status "$host"
done
ok "a bad value names the option and what it allows"

exits 1 'not a terminal.*ssh -t' join 127.0.0.1
exits 1 'not a terminal' solo
exits 1 'unknown host "no such host!"' status 'no such host!' # not a name, so nothing is asked
ok "a failure names its cause"

"$AMAZENG" maze --size 3X2 --seed 0 --ascii --solve >"$work/maze"
diff - "$work/maze" <<'END'
+---+-------+
| @ |       |
| * +---+   +
| * * * * * >
+-----------+
seed 0, 3x2 dfs, checksum 8eb2065b
3 steps: DRR
END
"$AMAZENG" maze --size small --maze wilson --loops 20 >"$work/maze"
seed=$(sed -n 's/^seed \([0-9]*\).*/\1/p' "$work/maze")
"$AMAZENG" maze --size 11x6 --maze wilson --loops 20 --seed "$seed" | diff - "$work/maze"
ok "a maze is printed with the seed that gives it again"

serve
exits 0 '^STATS clients=0 waiting=0 races=0 finished=0 uptime=' status 127.0.0.1 --port "$port"
exits 0 '^STATS' status "localhost:$port"
exits 1 "port $port is already in use" serve --bind 127.0.0.1 --port "$port"
if grep -qs '^0*1 ' /proc/net/if_inet6; then
    serve --bind ::1
    exits 0 '^STATS' status "[::1]:$port"
    exits 0 '^STATS' status ::1 --port "$port"
else
    skip "this machine has no ::1"
fi
ok "every form of address"
