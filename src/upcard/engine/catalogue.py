"""Every game, as a declaration. Importing this loads no family's rules."""

from .families.clearing import PEAKS, PYRAMID, Clearing
from .families.columns import Columns, rising
from .families.columns.house import House
from .families.osmosis import Osmosis
from .families.sliding import Sliding
from .families.steps import Steps
from .rules.game_type import DealList, GameType, Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules.game_type import Options

_KLONDIKE = Columns(
    columns=rising(1, 7), face_down=rising(0, 6), lift="sequence", space="king", back=True
)
_YUKON = _KLONDIKE.but(columns=(1,) + rising(6, 11), lift="any")
_OPEN = Columns(columns=(7,) * 4 + (6,) * 4)
_RUNS = Columns(build="any", lift="suit", foundations="runs")
_SCORPION = Columns(
    columns=(7,) * 7, face_down=(3, 3, 3, 3, 0, 0, 0), build="suit", lift="any", space="king"
).but(foundations="runs", stock="columns")
_THIEVES = Columns(packs=2, columns=(4,) * 10, build="suit")
_EASTHAVEN = Columns(
    columns=(3,) * 7, face_down=(2,) * 7, lift="sequence", back=True, stock="columns"
)
_FAN = Columns(columns=(3,) * 17 + (1,), build="suit", space="king")

_DRAW_3 = Option("draw", (3, 1), always_written=True)
_KEEP = Option("redeal", ("keep",), splits=False)
_REDEAL = Option("redeal", ("keep", "shuffle"), splits=False)


def _peek_deals(options: "Options") -> DealList:
    # Peek deals Osmosis's cards face up, so the same daily deal would give Osmosis's away.
    # With every stock card in reach as well, draw 1 has no hard deals.
    draw = options["draw"]
    return DealList(f"osmosis-{draw}", graded=draw != 1, daily_offset=0.5)


# fmt: off
GAMES = (
    GameType(
        "klondike", "Klondike", _KLONDIKE.but(leftmost_taps=True, score="klondike"),
        Option("draw", (1, 3), always_written=True), _KEEP,
        Option("passes", (None, 1, 3), version=2),
        tuned="klondike", first_deal=1000010, version=1,
    ),
    GameType(
        "osmosis", "Osmosis", Osmosis(), _DRAW_3, _REDEAL,
        # A deal that is won with the order kept is won with shuffles too.
        deals=lambda options: DealList(f"osmosis-{options['draw']}"),
        tuned="osmosis", first_deal=1600145, version=1,
    ),
    GameType(
        "peek", "Peek", Osmosis(face_down=0), _DRAW_3, _REDEAL,
        tuned="osmosis", deals=_peek_deals, first_deal=1603170, version=1,
    ),
    GameType(
        "bridesmaids", "Bridesmaids", Osmosis(reserves=0),
        Option("draw", (3,), always_written=True), _KEEP,  # with draw 1, every deal wins
        tuned="osmosis", deals=lambda _: DealList("bridesmaids-3"), first_deal=1800497, version=1,
    ),
    GameType(
        "freecell", "FreeCell", _OPEN.but(numbering="microsoft", auto_up="always"),
        Option("cells", (4, 3, 2, 1), always_written=True, version=2),
        tuned="freecell", first_deal=58,
    ),
    GameType(
        "spider", "Spider",
        _RUNS.but(packs=2, columns=(6,) * 4 + (5,) * 6, face_down=(5,) * 4 + (4,) * 6,
                  stock="columns", full_rows=True, score="spider"),
        Option("suits", (1, 2, 4), always_written=True, version=2),
        tuned="spider", first_deal=4,
    ),
    GameType(
        "pyramid", "Pyramid", Clearing(rows=PYRAMID, clears="pair", stock="waste", score="rows"),
        Option("passes", (3, 1)), first_deal=8000033,
    ),
    GameType(
        "tripeaks", "TriPeaks", Clearing(rows=PEAKS, face_down=True, score="runs"),
        first_deal=8800013,
    ),
    GameType(
        "golf", "Golf", Clearing(columns=(5,) * 7, score="strokes"), Option("wrap", (0, 1)),
        first_deal=9200068,
    ),
    GameType(
        "black-hole", "Black Hole", Clearing(columns=(3,) * 17, hole="AS"), first_deal=10000002,
    ),
    GameType(
        "aces-up", "Aces Up",
        Clearing(columns=(1,) * 4, clears="lower", stock="columns", spaces=True),
        first_deal=10400053,
    ),
    GameType("yukon", "Yukon", _YUKON, first_deal=10800011),
    GameType("russian", "Russian Solitaire", _YUKON.but(build="suit"), first_deal=11200314),
    GameType("scorpion", "Scorpion", _SCORPION, first_deal=11600655),
    GameType(
        "canfield", "Canfield",
        Columns(columns=(1,) * 4, lift="sequence", reserve=13, foundations="base", passes=None),
        _DRAW_3, first_deal=12000110,
    ),
    GameType(
        "double-klondike", "Double Klondike",
        _KLONDIKE.but(packs=2, columns=rising(1, 9), face_down=rising(0, 8), passes=None), _DRAW_3,
        first_deal=12800058,
    ),
    GameType("easthaven", "Easthaven", _EASTHAVEN, first_deal=13600141),
    GameType("forty-thieves", "Forty Thieves", _THIEVES, first_deal=14000066),
    GameType(
        "spiderette", "Spiderette",
        _RUNS.but(columns=rising(1, 7), face_down=rising(0, 6), stock="columns"),
        first_deal=14400032,
    ),
    GameType(
        "simple-simon", "Simple Simon", _RUNS.but(columns=(8, 8, 8, 7, 6, 5, 4, 3, 2, 1)),
        first_deal=14800017,
    ),
    GameType("mrs-mop", "Mrs. Mop", _RUNS.but(packs=2, columns=(8,) * 13), first_deal=15200082),
    GameType(
        "bakers-game", "Baker's Game", _OPEN.but(build="suit", cells=4, numbering="microsoft"),
        first_deal=15600094,
    ),
    GameType(
        "eight-off", "Eight Off",
        Columns(columns=(6,) * 8, build="suit", space="king", cells=8, filled=4),
        first_deal=16000074,
    ),
    GameType(
        "seahaven", "Seahaven Towers",
        Columns(columns=(5,) * 10, build="suit", space="king", cells=4, filled=2),
        first_deal=16400090,
    ),
    GameType(
        "beleaguered-castle", "Beleaguered Castle",
        Columns(columns=(6,) * 8, build="any", foundations="aces"), first_deal=16800073,
    ),
    GameType(
        "streets-and-alleys", "Streets and Alleys", _OPEN.but(build="any"), first_deal=17200130,
    ),
    GameType(
        "bakers-dozen", "Baker's Dozen",
        Columns(columns=(4,) * 13, build="any", space="none", back=True, kings_under=True),
        first_deal=17600105,
    ),
    GameType(
        "king-albert", "King Albert",
        Columns(columns=rising(1, 9), reserve=7, open_reserve=True, back=True), first_deal=18000039,
    ),
    GameType(
        "somerset", "Somerset", Columns(columns=rising(1, 8) + (8, 8), back=True),
        first_deal=18400148,
    ),
    GameType("fan", "Fan", _FAN, first_deal=18800159),
    GameType(
        "will-o-the-wisp", "Will o' the Wisp",
        _RUNS.but(columns=(3,) * 7, face_down=(2,) * 7, stock="columns"),
        first_deal=19200117,
    ),
    GameType(
        "gypsy", "Gypsy", _EASTHAVEN.but(packs=2, columns=(3,) * 8, face_down=(2,) * 8),
        first_deal=19600019, version=4,
    ),
    GameType(
        "forty-and-eight", "Forty and Eight", _THIEVES.but(columns=(4,) * 8, passes=2),
        first_deal=20000007, version=4,
    ),
    GameType(
        "josephine", "Josephine", _THIEVES.but(lift="sequence"), first_deal=20400001, version=4,
    ),
    GameType("wasp", "Wasp", _SCORPION.but(space="any"), first_deal=20800003, version=4),
    GameType(
        "whitehead", "Whitehead", Columns(columns=rising(1, 7), build="colour", lift="suit"),
        first_deal=21200012, version=4,
    ),
    GameType(
        "flower-garden", "Flower Garden",
        Columns(columns=(6,) * 6, build="any", reserve=16, open_reserve=True),
        first_deal=21600223, version=4,
    ),
    GameType(
        "la-belle-lucie", "La Belle Lucie", _FAN.but(space="none", gather="shuffle", redeals=2),
        first_deal=22000197, version=4,
    ),
    GameType(
        "cruel", "Cruel",
        _FAN.but(columns=(4,) * 12, space="none", foundations="aces", gather="order", redeals=None),
        first_deal=22400018, version=4,
    ),
    GameType(
        "calculation", "Calculation",
        Steps(firsts=tuple("A234"), steps=(1, 2, 3, 4), columns=(0,) * 4, build="any"),
        first_deal=22800053, version=4,
    ),
    GameType(
        "crescent", "Crescent",
        Steps(packs=2, firsts=("AC", "AD", "AH", "AS", "KC", "KD", "KH", "KS"),
              steps=(1,) * 4 + (-1,) * 4, columns=(6,) * 16, build="neighbour", redeals=3),
        first_deal=23200140, version=4,
    ),
    GameType(
        "clock", "Clock",
        Steps(firsts=tuple("A23456789TJQK"), steps=(0,) * 13, columns=(4,) * 13, turns=True),
        first_deal=23600001, version=4,
    ),
    GameType(
        "gaps", "Gaps", Sliding(moves="gaps", rows=4, width=13),
        Option("redeals", (2, 3, 0), version=4), first_deal=24000004, version=4,
    ),
    GameType(
        "accordion", "Accordion", Sliding(moves="stacks", reach=(1, 3)),
        first_deal=25200013, version=4,
    ),
    GameType(
        "monte-carlo", "Monte Carlo", Sliding(moves="pairs", rows=5, width=5),
        first_deal=25600013, version=4,
    ),
)
# fmt: on

# The page lists these first, and the first three have a place among each day's deals.
BEST_KNOWN = ("klondike", "spider", "freecell", "pyramid", "tripeaks")

HOUSE = House("house", "House rules", Columns())
