#!/bin/sh
# deps.sh SET...: installs the Debian packages that are missing for each set below, or by name.
# Only the ssh set, which "make deps" never asks for, has a package that comes with a service.
set -eu

wanted=
for set in "$@"; do
    case $set in
    build) wanted="$wanted gcc libc6-dev pkg-config libncurses-dev" ;;
    test) wanted="$wanted libcmocka-dev tmux faketime iproute2" ;;
    lint) wanted="$wanted clang clang-format clang-tidy shellcheck mandoc" ;;
    ssh) wanted="$wanted openssh-client openssh-server" ;;
    shells) wanted="$wanted bash zsh fish" ;;
    *) wanted="$wanted $set" ;;
    esac
done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    cat <<'END'
This is not Debian or Ubuntu, so nothing was installed. The build needs a C compiler, pkg-config
and ncurses with wide characters; the tests also need cmocka and tmux. For example:
  Fedora  dnf install gcc pkgconf ncurses-devel libcmocka-devel tmux
  Arch    pacman -S gcc pkgconf ncurses cmocka tmux
  Alpine  apk add build-base pkgconf ncurses-dev cmocka-dev tmux
END
    exit 0
fi

set --
for package in $wanted; do
    if [ "$package" = pkg-config ] && command -v pkg-config >/dev/null; then
        continue # pkgconf provides it too
    fi
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

as_root=
if [ "$(id -u)" -ne 0 ]; then
    as_root=sudo
    command -v sudo >/dev/null || {
        echo "There is no sudo here. Ask an admin for: apt-get install $*" >&2
        exit 1
    }
fi
echo "Installing $*"
$as_root apt-get update -qq || echo "The package lists could not all be updated; trying with those there are." >&2
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
