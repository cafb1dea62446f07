"""Tables at the moments that ask the most of the screen."""

from tests.support.tables import open_table, tell

TEN = "Hannah,Maximilian,Cy,Alexandra,Eve,Frederika,Gus,Mohammed,Ivy,Christopher"
FOUR = "Hannah,Maximilian,Alexandra,Mohammed"
# With a real die, these leave the first player with three pieces that can move, all on Yakari.
SPREAD_OUT = ("yakari", "yakari", "the front one", "yakari", "a new one", "yakari", "the front one")
SPREAD_OUT += ("yakari", "the back one", "yakari", "a new one", "yakari", "circle")


def played(table, reached):
    for _ in range(2000):
        if reached(table.report):
            return table
        tell(table, table.report.choices[0])
    raise AssertionError("the game never got there")


def told(table, *lines):
    tell(table, *lines)
    return table


def holding(cards, question):
    return lambda r: sum(map(len, r.state["cards"].values())) >= cards and r.question == question


def yogi_won():
    table = played(open_table("yogi", TEN), holding(30, "yogi.turn"))
    for name in TEN.split(",")[1:]:
        tell(table, f"{name} is out", "yes")
    return table


def yakari_won():
    return played(open_table("yakari", FOUR, pieces=1), lambda report: report.state["winners"])


def lobby():
    return told(open_table(), "Yogi Guru", *TEN.split(","), "classic", "yes", "yes")


SCENES = {
    "lobby": lobby,
    "yogi-opening": lambda: open_table("yogi", TEN),
    "yogi-thirty": lambda: played(open_table("yogi", TEN), holding(30, "yogi.turn")),
    "yogi-blank": lambda: played(open_table("yogi", TEN), holding(30, "yogi.blank")),
    "yogi-duel": lambda: told(
        played(open_table("yogi", "Hannah,Ben"), holding(24, "yogi.turn")), "pause"
    ),
    "yogi-giving": lambda: played(
        open_table("yogi", TEN, variant="sadistic"), holding(20, "yogi.give")
    ),
    "yogi-teams": lambda: played(
        open_table(
            "yogi", teams=TEN.replace(",", "+").replace("+Al", ",Al").replace("+Gus", ",Gus")
        ),
        holding(20, "yogi.turn"),
    ),
    "yogi-who": lambda: told(played(open_table("yogi", TEN), holding(10, "yogi.turn")), "I'm out"),
    "yogi-won": yogi_won,
    "yakari-real-die": lambda: told(open_table("yakari", FOUR, die="real"), "yakari", "sun"),
    "yakari-choosing": lambda: told(open_table("yakari", FOUR, die="real"), *SPREAD_OUT),
    "yakari-box": lambda: told(open_table("yakari", FOUR, board="untracked", die="real"), "yakari"),
    "yakari-won": yakari_won,
}
