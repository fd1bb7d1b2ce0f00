"""What headers and row labels mean, in English, Swedish, German, Spanish and French."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

Role = Literal["die", "total", "count", "derived", "label", "unknown"]


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


DIE = _set("die dice tarning tarningen wurfel dado cube")
COLOUR = _set(
    "red blue white green black yellow rod bla vit gron svart gul rot blau weiss grun schwarz "
    "gelb rojo azul blanco verde negro amarillo rouge bleu blanc vert noir jaune"
)
TOTAL = _set(
    "total totals sum sums summa summan summor totalt summe augensumme gesamt insgesamt suma "
    "totales somme subtotal delsumma zwischensumme"
)
COUNT = _set(
    "count counts frequency frequencies freq times tally observed occurrences many often antal "
    "frekvens ganger anzahl haufigkeit frecuencia veces cantidad recuento conteo effectif frequence"
)
ROLLS = _set("rolls throws kast wurfe tiradas lanzamientos lancers")
# Words that are also first names, such as Chance, must stay out: their column would be left out.
DERIVED = _set(
    "% percent percentage pct expected theoretical theory probability relative proportion ways "
    "combinations fraction share cumulative running difference diff average avg mean median mode "
    "stdev guess think predicted prediction example procent andel forvantat forvantad sannolikhet "
    "relativ medel medelvarde prozent anteil erwartet wahrscheinlichkeit mittelwert durchschnitt "
    "porcentaje esperado esperada probabilidad relativa acumulada promedio pourcentage moyenne"
)
LABEL = _set(
    "# no nr num id index name student pupil player group team table class period grade age year "
    "date time timestamp trial round turn target attempt seat room game namn elev grupp klass "
    "datum tid tidstampel omgang runda forsok alder schuler gruppe klasse zeit zeitstempel runde "
    "versuch alter nombre alumno estudiante grupo clase fecha hora ronda intento edad nom eleve "
    "groupe"
)
ROLL = _set("roll throw kast wurf tirada lanzamiento lancer")
ROLLED = ROLL | ROLLS | _set("rolled result outcome actual resultat ergebnis resultado")
NUMBER = _set("number nummer numero")
FILLER = _set("of the all our your my what is grand whole for de la del")
EXTREMES = _set("minimum maximum range lowest highest smallest largest")
REMARKS = _set("min max doubles sevens common best worst top most least winner present students")
ABSENT = _set("absent sick ill away missing none na nan null franvarande sjuk fehlt krank ausente")


@lru_cache(maxsize=4096)
def words_in(text: str) -> frozenset[str]:
    """The words and numbers, in lower case and without accents."""
    spaced = re.sub("(?<=[a-z]{2})(?=[A-Z][a-z])", " ", text)
    letters = unicodedata.normalize("NFKD", spaced.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return frozenset(re.findall(r"[^\W\d_]+|\d+|[%#]", plain))


@lru_cache(maxsize=4096)
def role_of(header: str) -> Role:
    """What a header says that its column holds.

    >>> role_of("Tärning 2"), role_of("Total of both dice"), role_of("Roll no."), role_of("Rita")
    ('die', 'total', 'label', 'unknown')
    """
    words = words_in(header) - FILLER
    has_digits = any(word.isdecimal() for word in words)
    if words & DERIVED:
        return "derived"
    if words & COUNT or words in ({"n"}, {"f"}):
        return "count"
    if words & ROLLS - ROLL and len(words) > 1 and words - ROLLS <= NUMBER | _set("# no total"):
        return "count"
    if words & TOTAL:
        return "total"
    is_colour = len(words) == 1 and words <= COLOUR
    if is_colour or words & DIE or ("d" in words and has_digits and len(words) == 2):
        return "die"
    is_label = words & LABEL or (words & ROLL and words & NUMBER)
    return "label" if is_label and words <= LABEL | ROLL | NUMBER else "unknown"


def is_known(header: str) -> bool:
    words = words_in(header)
    return role_of(header) != "unknown" or (len(words) == 1 and words <= ROLL | ROLLS)


def summary_in(label: str) -> Literal["sum", "statistic", ""]:
    """What kind of summary a row's label names, if any."""
    words = words_in(label) - FILLER
    if words & (DERIVED | EXTREMES) and len(words) <= 4:
        return "statistic"
    others = {word for word in words - TOTAL if len(word) > 1 and not word.isdecimal()}
    is_sum = words & TOTAL and others <= LABEL | ROLLS | COUNT | NUMBER
    return "sum" if is_sum or words_in(label) == {"all"} else ""


def is_about_rolls(label: str) -> bool:
    """Whether a row's label may say something of the other rows. It is only a reason to ask."""
    return bool(summary_in(label) or words_in(label) & (ABSENT | ROLLS | COUNT | REMARKS))


def series_in(headers: Sequence[str]) -> dict[int, int]:
    """By place, the numbers in headers that are worded alike, such as "Roll 1" and "Roll 2"."""
    alike: dict[str, dict[int, int]] = {}
    for index, header in enumerate(headers):
        if numbers := re.findall(r"\d{1,4}", header):
            alike.setdefault(re.sub(r"\d+|\ban?\b", "", header), {})[index] = int(numbers[-1])
    return max(alike.values(), key=len, default={})


@lru_cache(maxsize=4096)
def means_absent(text: str) -> bool:
    """Whether a cell says that there was no roll: "absent", "n/a" or a dash."""
    words = words_in(text)
    is_dash = bool(text) and not text.strip("-–—:=_ ")
    return is_dash or words == {"n", "a"} or (bool(words) and words <= ABSENT)
