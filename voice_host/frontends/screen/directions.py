"""How to reach the screen: on the terminal, aloud, and from a screen that is paired already."""

import io
from typing import TextIO

import segno

from voice_host.dialogue.events import Notice
from voice_host.frontends.screen.address import Door, local_name
from voice_host.frontends.screen.pairing import CODE_MINUTES
from voice_host.language.speech import Value, cue
from voice_host.system.messages import tr


def announce(door: Door, out: TextIO, is_log: bool) -> None:
    """A log is kept and passed around, so it is not given the token."""
    first, *others = door.addresses() if is_log else door.links()
    print(tr("The table screen is at {address}", address=first), file=out)
    for other in others:
        print(tr("  or, on another network, {address}", address=other), file=out)
    if door.pairing and not is_log:
        print(tr("Anyone with this link can watch and play. Scan it:"), file=out)
        blocks = (out.encoding or "").lower().startswith("utf")
        segno.make_qr(first).terminal(out, border=2, compact=blocks)
        print(
            tr(
                "On a television, open {address} within {minutes} minutes, "
                "and type the code {code}.",
                address=door.addresses()[0],
                minutes=CODE_MINUTES,
                code=door.pairing.code(),
            ),
            file=out,
        )
    out.flush()


def aloud(door: Door) -> Notice:
    if not (hosts := door.hosts()):
        return Notice("screen.no_network")
    host = local_name() if ":" in hosts[0] else hosts[0]  # nobody could take down an IPv6 address
    address = cue("notice.screen.address", host=_dotted(host), port=_digits(str(door.port)))
    if not door.pairing:
        return Notice("screen.local", {"address": address})
    code = _digits(door.pairing.code())
    return Notice("screen.shared", {"address": address, "code": code, "minutes": CODE_MINUTES})


def invitation(door: Door) -> dict[str, object]:
    assert door.pairing
    return {
        "link": door.links()[0],
        "address": door.addresses()[0].removeprefix("http://"),
        "code": door.pairing.code(),
        "minutes": CODE_MINUTES,
    }


def qr_code(door: Door) -> str:
    code = io.BytesIO()
    segno.make_qr(door.links()[0]).save(code, kind="svg", omitsize=True, light="#fff")
    return code.getvalue().decode()


def _dotted(host: str) -> Value:
    first, _, rest = host.partition(".")
    return cue("notice.screen.dotted", first=first, rest=_dotted(rest)) if rest else first


def _digits(number: str) -> str:
    """In pairs, as a telephone number is read out."""
    return ", ".join(" ".join(number[at : at + 2]) for at in range(0, len(number), 2))
