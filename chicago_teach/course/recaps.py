"""What a student needs in front of them to do a lesson's questions on paper, by its slug."""

RECAPS = {
    "roll-for-a-2": (
        "Chicago has rounds 2 to 12. In each you throw two dice once, and **hit** if they add up "
        "to the round's number. Otherwise you **miss**. An **outcome** is one result for the red "
        "die together with one for the blue. With fair dice all outcomes are equally likely, so a"
        " chance is the number of outcomes that you want, over the number in all. Draw them as a "
        "grid, and stack them by their totals."
    ),
    "watch-the-triangle-appear": (
        "Out of 36, the totals 2 to 12 have 1, 2, 3, 4, 5, 6, 5, 4, 3, 2 and 1 ways. You "
        "**expect** the chance times the number of rolls. A total's **share** is its count over "
        "the number of rolls. A sample's **error** is the share of its rolls that would have to "
        "move to make the shape perfect."
    ),
    "fact-check-the-rulebook": (
        "You, Rita and Sam each throw two dice once in each of the rounds 2 to 12. Making the "
        "round's number is a **hit**, and scores a point. A **sheet** is one player's hits and "
        "misses. Out of 36, the totals 2 to 12 have 1, 2, 3, 4, 5, 6, 5, 4, 3, 2 and 1 ways. "
        "Events are **independent** if one tells you nothing about the other, and then their "
        "chances multiply. For “at least one”, take the chance of none away from 1. A **95% "
        "interval** is the range of true chances that fit a simulation."
    ),
    "one-point-a-game": (
        "Out of 36, the totals 2 to 12 have 1, 2, 3, 4, 5, 6, 5, 4, 3, 2 and 1 ways. An "
        "**expected value** is a long-run mean: each result times its chance, added up. A **fair "
        "price** equals the expected prize. **Spread** is how far scores stray from their mean."
    ),
    "are-these-dice-fair": (
        "A sample's **error** is the share of its rolls that would have to move to make the "
        "perfect triangle. To test dice, find the share of fair samples of the same size whose "
        "error is at least as big. If that is 5% or less, raise the **alarm**."
    ),
    "counting-poker-hands": (
        "A pack has 13 ranks in each of 4 suits. C(n, k) counts the ways to choose k things from "
        "n when order does not matter: C(6, 3) = (6 × 5 × 4) ÷ (3 × 2 × 1) = 20. The poker hands "
        "are on the rules card for the trick game."
    ),
    "keep-or-draw": (
        "An **out** is a card that would give you the hand that you want. Its chance is the "
        "number of outs over the number of cards that you have not seen. Thrown cards do not come"
        " back. **Expected points** are each score times its chance, added up. A pair scores 1, a"
        " flush 5, and the rest are on the rules card for the trick game."
    ),
    "the-last-trick": (
        "One player **leads** a card, and the other must follow suit if they can. The higher card"
        " of the suit led takes the **trick**, and leads next. Aces are high. Only the last trick"
        " scores."
    ),
    "should-you-call-chicago": (
        "A **call** promises all five tricks. It gains 15 if kept, and loses 15 if not. The last "
        "trick scores 5 either way. From 42 you are **hanging**, and may not exchange; 52 wins. "
        "An **expected value** is each result times its chance, added up."
    ),
    "a-spade-in-the-hole": (
        "Each player ends with three hidden **hole cards**, and the highest spade among them "
        "takes half the pot. Face-up spades do not count. Example: your first two cards both miss"
        " the spades 39/52 × 38/51 of the time."
    ),
    "half-the-pot": (
        "Half the pot goes to the best hand and half to the best hole spade. A call **breaks "
        "even** if on average you collect what you pay. A player who is **all-in** can win from "
        "each rival only as much as they put in. The rest is a **side pot**, split on its own."
    ),
    "build-a-bot": (
        'A bot is given a `view`, and returns a move. `view.phase` is `"exchange"`, `"call"` or '
        '`"trick"`. `view.hand` is its cards, `view.legal_actions` its choices, and `view.led` '
        "the card to beat, or `None`. A card has a `.rank` from 2 to 14, and a `.suit`."
    ),
}
