# shellcheck shell=sh disable=SC2154
# Set-up that script/run and script/test share. The caller sets $root.
# It never reads standard input or writes to standard output: those are the game's.

venv=$root/.venv

say() { printf 'voice-host: %s\n' "$*" >&2; }

fail() {
    say "$@"
    exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

require_64_bit() {
    # A Pi may run a 32-bit system on a 64-bit kernel, so uname would not tell.
    [ "$(getconf LONG_BIT 2>/dev/null)" != 32 ] ||
        fail "this system is 32-bit, and the speech libraries exist only for 64-bit." \
            "On a Raspberry Pi, write 'Raspberry Pi OS Lite (64-bit)' to the card:" \
            "see docs/play/raspberry-pi.md."
}

apt_get() {
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@"
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@" 2>/dev/null; fi </dev/null >/dev/null
}

# Each argument is a Debian package, or PACKAGE:COMMAND if having that command is as good.
install_packages() {
    missing=
    for wanted in "$@"; do
        case $wanted in
        *:*) has "${wanted#*:}" && continue ;;
        *) has dpkg-query || continue ;; # elsewhere, `voice-host doctor` looks for the libraries
        esac
        # shellcheck disable=SC2016
        [ "$(dpkg-query -W -f '${db:Status-Status}' "${wanted%:*}" 2>/dev/null)" = installed ] ||
            missing="$missing ${wanted%:*}"
    done
    [ -n "$missing" ] || return 0
    if ! has apt-get; then
        say "install these with your system's package manager:$missing"
        return 1
    fi
    say "installing system packages:$missing"
    apt_get update || true # one unreachable source fails the update, yet the others may do
    # shellcheck disable=SC2086
    apt_get install -y --no-install-recommends --no-remove $missing && return 0
    say "could not install them. Type: sudo apt-get install -y$missing"
    return 1
}

install_sound_packages() {
    # macOS has its own voices, and there PortAudio comes inside a Python package.
    [ "$(uname -s)" = Linux ] || return 0
    set -- libportaudio2 libatomic1 espeak-ng:espeak-ng
    # Under a sound server, only pactl shows that the microphone was unplugged.
    if has pipewire || has pulseaudio; then set -- "$@" pulseaudio-utils:pactl; fi
    install_packages "$@"
}

find_python() {
    for python in python3 python3.13 python3.12 python3.11 python3.14; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return 0
    done
    fail "Python 3.11 or newer is needed. Install it (on macOS: brew install python;" \
        "on a Raspberry Pi: write a current Raspberry Pi OS to the card), and run this again."
}

# An environment stops working when the checkout moves, or the system gets another Python.
identity() { printf '%s %s\n' "$root" "$("$venv/bin/python" -V 2>/dev/null | cut -d. -f1,2)"; }

recipe() { identity && cksum <"$root/pyproject.toml"; }

is_installed() { [ "$(cat "$venv/installed-$1" 2>/dev/null)" = "$(recipe)" ]; }

make_environment() {
    [ "$(cat "$venv/made-for" 2>/dev/null || identity)" = "$(identity)" ] &&
        { "$venv/bin/python" -m pip -V || "$venv/bin/python" -m ensurepip; } >/dev/null 2>&1 &&
        return 0
    find_python
    if ! "$python" -c 'import ensurepip' 2>/dev/null; then
        install_packages "$python-venv" || exit 1
    fi
    say "making a Python environment in $venv"
    "$python" -m venv --clear "$venv" || fail "could not make $venv. Is the folder writable?"
}

development_tools() {
    "$venv/bin/python" -c 'import sys, tomllib
print(*tomllib.load(sys.stdin.buffer)["dependency-groups"]["dev"], sep="\n")' <"$root/pyproject.toml"
}

# $1 is "run", or "test" for the development tools too.
install_python_packages() {
    is_installed "$1" && return 0
    [ -w "$root" ] || fail "cannot write to $root. Copy it to a folder of your own."
    (
        cd "$root" || exit 1
        if has flock; then flock 9; fi # a second run waits for the first
        is_installed "$1" && exit 0
        make_environment
        identity >"$venv/made-for"
        if [ "$1" = test ]; then development_tools; fi >"$venv/tools.txt"
        say "installing Python packages. This takes a few minutes, once."
        "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --prefer-binary \
            --retries 2 --editable '.[all]' --requirement "$venv/tools.txt" 2>"$venv/pip.log" || {
            grep ERROR "$venv/pip.log" | tail -n 3
            fail "could not install the Python packages (details: $venv/pip.log)." \
                "The first run needs the network: check the connection, and run this again."
        }
        # pip compiles what it copies, but not an editable project.
        "$venv/bin/python" -m compileall -q voice_host || true
        recipe | tee "$venv/installed-run" >"$venv/installed-$1"
    ) 9<"$root/script/common.sh" </dev/null >&2
}
