"""`voice-host prepare-pi`: put the host on a Raspberry Pi's card."""

from pathlib import Path
from typing import Annotated

import typer

from voice_host.cli.options import Language

app = typer.Typer(add_completion=False)


@app.command()
def prepare_pi(
    folder: Annotated[Path, typer.Argument(help="The card's boot partition, called bootfs.")],
    language: Language = None,
) -> None:
    """Put the host on a card that Raspberry Pi Imager has written, or update it there."""
    from voice_host.pi.card import REPORT, Card
    from voice_host.pi.prepare import prepare

    card = Card.at(folder.absolute())
    prepare(card, language)
    print(
        "The card is ready. Eject it and put it in the Pi. Plug in the speakerphone, then the "
        "power.\nThe host installs itself, chimes, and says where its screen is.\n"
        f"If it is still silent after 15 minutes, {REPORT} on the card says why."
    )
    if not card.has_wifi:
        print("The card names no Wi-Fi, so give the Pi a network cable. Imager 2 can set up Wi-Fi.")
