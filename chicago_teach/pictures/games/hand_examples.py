"""An example of each kind of poker hand, best first, with what makes it that kind."""

EXAMPLES = {
    "As Ks Qs Js Ts": "Ten to ace, all one suit.",
    "9h 8h 7h 6h 5h": "Five in a row, all one suit.",
    "7s 7h 7d 7c Kd": "All four cards of one rank.",
    "Qs Qd Qc 4h 4c": "Three of one rank and two of another.",
    "Kd Td 8d 5d 2d": "All one suit, not in a row.",
    "8c 7d 6s 5h 4c": "Five in a row, in mixed suits.",
    "5s 5h 5c Jd 9c": "Three cards of one rank.",
    "Js Jh 3d 3c 8s": "Two of one rank and two of another.",
    "Th Tc Ad 6s 2c": "Two cards of one rank.",
    "Kc Jh 9s 4d 3h": "None of the others.",
}
