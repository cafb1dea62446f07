#!/bin/sh
# Installs or updates Voice Host from the folder that holds this file, on the card's boot partition.
# The Pi runs it at every boot, until it has succeeded and removed itself. So each step can be
# repeated, and a power cut at any point does no harm. The games in /var/lib are never touched.
set -u
umask 022

card=$(dirname -- "$0")
report=$card/../voice-host.txt
root=${DESTDIR:-}
home=$root/opt/voice-host
log=$root/var/log/voice-host-install.log

tell() {
    printf '%s\n' "$@" >"$report"
    sync
}

# attempt STEP REASON GRUND
attempt() {
    "$1" >"$log" 2>&1 && return
    tell "Voice Host could not be installed. $2 The Pi tries again whenever it is switched on." "" \
        "Voice Host ließ sich nicht installieren. $3 Der Pi versucht es bei jedem Einschalten neu." "" \
        "$(tail -n 40 "$log")"
    exit 1
}

has_libraries() {
    # shellcheck disable=SC2016
    [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$@" | grep -cx installed)" = $# ]
}

fetch_libraries() {
    set -- libportaudio2 libatomic1 espeak-ng
    has_libraries "$@" && return
    export DEBIAN_FRONTEND=noninteractive
    # The Wi-Fi may be slow to come, and until the clock is set, apt refuses every signature.
    for pause in 0 10 20 30 60 120; do
        sleep $pause
        dpkg --configure -a
        apt-get -q update
        apt-get -q -o DPkg::Lock::Timeout=300 install -y --no-install-recommends "$@" && return
    done
    return 1
}

unpack() {
    rm -rf "$home.new" && python3 -m venv --without-pip "$home.new" || return
    for archive in "$card"/*.tar.gz; do
        tar -xzf "$archive" -C "$home.new" --warning=no-timestamp || return
    done
    install -m 644 "$card/environment" "$card/voice-host.service" "$home.new" &&
        install "$card/as-service" "$home.new"
}

fits_python() {
    version=$(python3 -c 'import sys; print("%d.%d" % sys.version_info[:2])')
    echo "This system has Python $version."
    [ -d "$home.new/lib/python$version/site-packages/voice_host" ]
}

make_user() {
    id voice-host ||
        useradd --system --user-group --groups audio --shell /usr/sbin/nologin \
            --home-dir /var/cache/voice-host voice-host || return
    install -d -m 700 -o voice-host -g voice-host "$root/var/lib/voice-host" "$root/var/cache/voice-host"
}

# The version before stays until the new one has started.
switch_over() {
    # The service cannot write bytecode. Some libraries hold files that are not meant to compile.
    python3 -m compileall -qq -j 0 "$home.new/lib"
    systemctl stop voice-host
    sync
    if [ -d "$home" ] && [ ! -d "$home.old" ]; then mv "$home" "$home.old"; fi
    rm -rf "$home" && mv "$home.new" "$home" && make_user &&
        "$home/as-service" -m voice_host.pi.settle "$(cat "$card/language" 2>/dev/null)" &&
        systemctl enable "$home/voice-host.service" && systemctl daemon-reload &&
        systemctl start voice-host && return
    journalctl --boot --unit voice-host --lines 30 --output cat
    systemctl stop voice-host
    if [ -d "$home.old" ]; then
        rm -rf "$home" && mv "$home.old" "$home" && systemctl daemon-reload && systemctl start voice-host
    else
        systemctl disable voice-host
        rm -rf "$home"
    fi
    return 1
}

tell "Voice Host was still being installed. Switch the Pi on again, and give it 15 minutes." "" \
    "Die Installation von Voice Host lief noch. Schaltet den Pi wieder ein und gebt ihm 15 Minuten."
attempt fetch_libraries \
    "The Pi could not reach the internet. Check the Wi-Fi that you gave Imager, or use a cable." \
    "Der Pi kam nicht ins Internet. Prüft die WLAN-Angaben im Imager oder nehmt ein Kabel."
attempt unpack \
    "The card is full, or its files are damaged. Run prepare-pi again." \
    "Die Karte ist voll, oder ihre Dateien sind beschädigt. Führt prepare-pi noch einmal aus."
attempt fits_python \
    "It needs Raspberry Pi OS Trixie, and the card has another version." \
    "Es braucht Raspberry Pi OS Trixie, und auf der Karte ist eine andere Version."
attempt switch_over \
    "The program did not start. If there was an earlier version, that one runs on." \
    "Das Programm ist nicht gestartet. Falls es eine frühere Version gab, läuft sie weiter."

tell "Voice Host is installed. If it does not chime, check the speakerphone and its cable." "" \
    "Voice Host ist installiert. Wenn kein Klang ertönt, prüft den Konferenzlautsprecher und sein Kabel."
# A half-removed old version must never be taken back, and the system's updates need the room.
if [ -d "$home.old" ]; then mv "$home.old" "$home.new"; fi
rm -f "$0"
sync
rm -rf "$card" "$home.new"
sync
