"""A Yogi deck as cards to cut out, nine to a sheet, in the size of playing cards."""

from math import cos, radians, sin

from voice_host.games.yogi.cards import BLANK, Card
from voice_host.games.yogi.options import Options, deck_of
from voice_host.games.yogi.script import Yogi
from voice_host.kit import BadInput
from voice_host.kit.paper import SOFT_INK, WHITE, Box, Captions, Paper, PaperSize

FLAGS = {"deck": "guru, original or a deck file; repeatable."}

WIDTH, HEIGHT = 63, 88
ACROSS = 3
PAINTS = {  # strong, and pale
    "green": ("#2b8a4b", "#e6f5e6"),
    "orange": ("#d9640d", "#fff0dd"),
    "blue": ("#2469c4", "#e4eefc"),
    "purple": ("#7a45bf", "#f1e9fb"),
}


def sheets(game: Yogi, options: Options, text: Captions, size: PaperSize) -> Paper:
    if options.box:
        raise BadInput("The host does not know the box's cards. Use guru, original or a file.")
    cards = deck_of(options, game.read_deck)
    paper = Paper(size, text["title"], (card.text for card in cards))
    left, top = (paper.w - ACROSS * WIDTH) / 2, (paper.h - ACROSS * HEIGHT) / 2
    for index, card in enumerate(cards):
        row, column = divmod(index % ACROSS**2, ACROSS)
        if row == column == 0:
            paper.new_sheet()
        _card(paper, card, text, Box(left + column * WIDTH, top + row * HEIGHT, WIDTH, HEIGHT))
    return paper


def _card(paper: Paper, card: Card, text: Captions, box: Box) -> None:
    strong, pale = PAINTS[card.colour]
    with paper.local_context(draw_color="#b8b0ac", line_width=0.15):
        paper.rect(box.x, box.y, box.width, box.height)
    frame = box.inset(2.5)
    paper.panel(frame, strong, 4.5)
    paper.panel(frame.inset(1.3).strip(9.5, frame.height - 12.1), pale, 3.4)
    paper.words(text["names"][card.colour], frame.strip(0.6, 10), 13, WHITE)
    inside = frame.inset(4)
    _lotus(paper, inside.centre[0], inside.y + 18.5, strong)
    paper.words(card.text.replace(BLANK, BLANK * 3), inside.strip(21, 44), 16)
    hint = text["hints"][card.kind]
    if card.colour == "purple":
        hint = f"{text['hints']['purple']} {hint}"
    paper.words(hint, inside.strip(inside.height - 8.5, 10), 7.5, SOFT_INK)


def _lotus(paper: Paper, x: float, y: float, colour: str) -> None:
    """Five petals that spread from the point."""
    with paper.local_context(fill_color=colour, draw_color=WHITE, line_width=0.35):
        for angle, length in ((-72, 7.5), (72, 7.5), (-36, 8.3), (36, 8.3), (0, 9)):
            dx, dy = length * sin(radians(angle)), -length * cos(radians(angle))
            one, other = ((x + dx * 0.55 - dy * s, y + dy * 0.55 + dx * s) for s in (0.5, -0.5))
            with paper.new_path(x, y) as petal:
                petal.quadratic_curve_to(*one, x + dx, y + dy).quadratic_curve_to(*other, x, y)
