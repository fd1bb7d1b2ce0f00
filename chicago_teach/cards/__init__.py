"""Playing cards, poker hands and their exact odds. Whatever takes cards also takes their text.

>>> evaluate("Kh Kd 4c 4s 9h").name
'Two pair, kings and fours'
>>> census(5).counts[Category.FLUSH]
5108
"""

from chicago_teach.cards.card import Card
from chicago_teach.cards.category import Category, expected_points
from chicago_teach.cards.counting import census
from chicago_teach.cards.dealing import deal, deal_categories, deal_ids
from chicago_teach.cards.draws import all_draw_odds, draw_odds
from chicago_teach.cards.lookup import categories, strengths
from chicago_teach.cards.pack import PACK, Cards, parse
from chicago_teach.cards.ranking import Hand, evaluate
from chicago_teach.cards.showdown import why

__all__ = [
    "PACK",
    "Card",
    "Cards",
    "Category",
    "Hand",
    "all_draw_odds",
    "categories",
    "census",
    "deal",
    "deal_categories",
    "deal_ids",
    "draw_odds",
    "evaluate",
    "expected_points",
    "parse",
    "strengths",
    "why",
]
