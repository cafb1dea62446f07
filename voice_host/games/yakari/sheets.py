"""Yakari's board, with pieces and a die to fold."""

from itertools import product

from voice_host.games.yakari.board import ANIMALS, PIECES, STANDARD, SYMBOLS, Board
from voice_host.games.yakari.boards import art
from voice_host.games.yakari.boards.files import read_named_board
from voice_host.games.yakari.boards.layout import HEIGHT, WIDTH, layout
from voice_host.games.yakari.options import UNTRACKED, Options
from voice_host.games.yakari.script import Yakari
from voice_host.kit import BadInput
from voice_host.kit.paper import SOFT_INK, WHITE, Box, Captions, Paper, PaperSize

FLAGS = {"board": "standard, or a board file."}
DECORATIONS = tuple(map(art.drawing, SYMBOLS))  # for the sheet of things to say

SMALLEST_SPACE = 19  # across; a piece must stand on it
PIECE_WIDTH = 16
PIECE_FOLDS = (0, 14, 42, 70, 84)  # foot, back, front, foot
DIE_SIDE, DIE_TAB = 44, 9
DIE_FACES = ((1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (1, 3))  # column and row
# One of each pair of edges that meet: the face, and how far its top edge is turned to get there.
DIE_TABS = ((0, 0), (0, 90), (0, 270), (4, 90), (4, 270), (5, 90), (5, 270))


def sheets(game: Yakari, options: Options, text: Captions, size: PaperSize) -> Paper:
    if options.board == UNTRACKED:
        raise BadInput("An untracked board is your own. Leave out --board to print ours.")
    name = options.board or "standard"
    board = STANDARD if name == "standard" else read_named_board(name)
    paper = Paper(size, text["title"])
    _board(paper, board, text)
    _pieces(paper, list(board.lanes), text)
    _die(paper, text)
    return paper


def _board(paper: Paper, board: Board, text: Captions) -> None:
    """A long loop is spread over two or four sheets, so that its spaces stay large."""
    space = 2 * layout(board).track[0].radius
    parts = 1 if space >= SMALLEST_SPACE else 2 if space * 1.35 >= SMALLEST_SPACE else 4
    columns, rows = min(parts, 2), max(parts // 2, 1)
    svg = art.board_svg(board)
    for row, column in product(range(rows), range(columns)):
        area = paper.new_sheet("portrait" if parts == 2 else "landscape")
        scale = min(columns * area.width / WIDTH, rows * area.height / HEIGHT)
        width, height = WIDTH * scale / columns, HEIGHT * scale / rows
        x, y = (paper.w - width) / 2, (paper.h - height) / 2
        with paper.rect_clip(x, y, width, height):
            whole = Box(x - column * width, y - row * height, columns * width, rows * height)
            paper.drawing(svg, whole)
        if parts > 1:
            note = text["part"].format(n=row * columns + column + 1, of=parts)
            paper.words(note, Box(x, y + height, width, 4), 8, SOFT_INK)


def _pieces(paper: Paper, colours: list[str], text: Captions) -> None:
    area = paper.heading(paper.new_sheet(), text["pieces"], text["pieces_advice"])
    block = max(PIECES) * PIECE_WIDTH
    for index, (colour, animal) in enumerate(zip(colours, ANIMALS, strict=False)):
        x = area.centre[0] + (12 if index % 2 else -12 - block)
        y = area.y + 14 + index // 2 * (PIECE_FOLDS[-1] + 24)
        paper.words(text["colours"][colour], Box(x, y - 10, block, 9), 15)
        _strips(paper, Box(x, y, block, PIECE_FOLDS[-1]), colour, animal)


def _strips(paper: Paper, block: Box, colour: str, animal: str) -> None:
    strong, pale = art.PAINTS[colour]
    _, back, ridge, foot, _ = PIECE_FOLDS
    paper.panel(block, pale)
    paper.panel(block.strip(back, foot - back), strong)
    edges = [block.x + n * PIECE_WIDTH for n in range(max(PIECES) + 1)]
    for x, angle in product(edges[:-1], (0, 180)):
        with paper.rotation(angle, x + PIECE_WIDTH / 2, block.y + ridge):
            badge = Box(x, block.y + ridge + 4, PIECE_WIDTH, 20).inset(1.2)
            paper.panel(badge, WHITE, 5)
            paper.drawing(art.drawing(animal), badge.inset(0.6))
    for x in edges:
        paper.cut_line((x, block.y), (x, block.y + block.height))
    for fold in PIECE_FOLDS:
        line = paper.fold_line if 0 < fold < block.height else paper.cut_line
        line((edges[0], block.y + fold), (edges[-1], block.y + fold))


def _die(paper: Paper, text: Captions) -> None:
    area = paper.heading(paper.new_sheet(), text["die"], text["die_advice"])
    left, top = area.centre[0] - 1.5 * DIE_SIDE, area.centre[1] - 2 * DIE_SIDE
    faces = [Box(left + c * DIE_SIDE, top + r * DIE_SIDE, DIE_SIDE, DIE_SIDE) for c, r in DIE_FACES]
    for face, symbol in zip(faces, SYMBOLS, strict=True):
        paper.panel(face, "#b5e0f5")
        paper.panel(face.inset(2.5), "#fffdf6", 7)
        paper.drawing(art.drawing(symbol), face.inset(6))
    neighbours = {0: (0, -1), 90: (-1, 0), 180: (0, 1), 270: (1, 0)}
    for (index, face), (angle, (across, down)) in product(enumerate(faces), neighbours.items()):
        column, row = DIE_FACES[index]
        joined = (column + across, row + down) in DIE_FACES
        with paper.rotation(angle, *face.centre):
            edge = (face.x, face.y), (face.x + DIE_SIDE, face.y)
            if (index, angle) in DIE_TABS:
                _tab(paper, face, text["glue"])
                paper.fold_line(*edge)
            elif not joined:
                paper.cut_line(*edge)
            elif angle < 180:  # the neighbour shares this edge
                paper.fold_line(*edge)


def _tab(paper: Paper, face: Box, label: str) -> None:
    x, y = face.x, face.y
    outer = (x + DIE_TAB, y - DIE_TAB), (x + DIE_SIDE - DIE_TAB, y - DIE_TAB)
    paper.cut_line((x, y), *outer, (x + DIE_SIDE, y))
    paper.words(label, face.strip(-DIE_TAB, DIE_TAB), 9, SOFT_INK)
