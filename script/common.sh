# shellcheck shell=sh disable=SC2154
# Set-up that script/run and script/test share. The caller sets $root.
# It never reads standard input or writes to standard output: those are the game's.

venv=$root/.venv
uv_installer=https://astral.sh/uv/install.sh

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

# An old one lacks --clear, and the shell must forget it once a new one has been fetched.
has_uv() { hash -r && uv venv --clear --help >/dev/null 2>&1; }

# uv makes the environment, and fetches a Python if the system has none that fits.
find_uv() {
    PATH=$root/.uv/bin:$PATH
    has_uv && return 0
    say "fetching uv, which installs Python programs, into $root/.uv"
    # On a Mac, merely running python3 may ask to install the developer tools.
    if [ "$(uname -s)" != Darwin ]; then
        python3 -m pip install --quiet --retries 2 --only-binary :all: --upgrade \
            --target "$root/.uv" uv >/dev/null 2>&1 && has_uv && return 0
    fi
    { curl -LsSf "$uv_installer" || wget -qO- "$uv_installer"; } 2>/dev/null |
        UV_UNMANAGED_INSTALL=$root/.uv/bin sh >&2 || true
    has_uv || fail "could not fetch uv, by pip, curl or wget." \
        "The first run needs the network: check the connection, and run this again."
}

# The newest Python is left out, as the speech libraries take a while to follow it.
make_environment() {
    say "making a Python environment in $venv"
    set -- --python '>=3.11,<3.14'
    if [ "$(uname -s)" = Darwin ]; then set -- --python 3.12 --managed-python; fi
    uv venv --clear --seed --no-project "$@" "$venv" ||
        fail "could not make $venv. The first run needs the network, and a writable folder."
}

is_installed() { "$venv/bin/python" -I "$root/script/install.py" "$1" --check 2>/dev/null; }

# An environment stops working when the checkout moves, or the system gets another Python.
identity() { printf '%s %s\n' "$root" "$("$venv/bin/python" -V 2>/dev/null | cut -d. -f1,2)"; }

# $1 is "run", or "test" for the development tools too.
install_python_packages() {
    is_installed "$1" && return 0
    [ -w "$root" ] || fail "cannot write to $root. Copy it to a folder of your own."
    (
        if has flock; then flock 9; fi # a second run waits for the first
        find_uv
        if [ "$(cat "$venv/made-for" 2>/dev/null)" != "$(identity)" ]; then
            make_environment
            identity >"$venv/made-for"
        fi
        "$venv/bin/python" -I "$root/script/install.py" "$1"
    ) 9<"$root/script/common.sh" </dev/null >&2
}
