"""Changes to an input that mostly keep its syntax, so that it gets past the parser to what lies behind."""

import json
import math
import re
from collections import defaultdict
from copy import deepcopy

# The ends of the ranges that fields have, and of those that floats have.
_EDGES = [0, 1, 2, 3, 8, 12, 30, 96, 500, 720, 1000, 1280, 3600, 10**4, 10**5, 2 * 10**5, 10**9, 10**12]
_EDGES += [0.05, 0.1, 0.25, 0.5, 0.999999, 1e-6, 1e-12, 1e-160, 5e-324, 1e155, 1e308, 10**400]
_NONSENSE = [None, True, False, math.nan, math.inf, "", " ", "1", "1e999", "nan", [], [[]], [0, 0], {}]
_ODD_TEXT = [
    "\0",
    "\ud800",
    "\u202e",
    "\n",
    "\x1b[2J",
    "ß",
    "İ",
    "٣",
    "²",
    "\U0001f438",
    "{x}",
    "%s",
    "x" * 300,
]
_TOKEN = re.compile(r"-?\d+\.?\d*|[A-Za-z_:-]+|.", re.DOTALL)
_PHRASE = re.compile(r'<[^<>]*/>| [\w:-]+="[^"]*"')  # An XML element or attribute.
_NUMBER = re.compile(r"(?<![\w/.])-?\d+\.?\d*")


class Mutator:
    """It borrows from the seeds: a value that a field has elsewhere, or a field of a similar object."""

    def __init__(self, seeds, words):
        self._words, self._phrases = [*words, *_ODD_TEXT], []
        self._values, self._objects = defaultdict(list), defaultdict(list)
        for seed in seeds:
            text = seed.decode(errors="replace")
            self._phrases += _PHRASE.findall(text)
            self._learn(_parsed(text))

    def __call__(self, data, random):
        text = data.decode(errors="replace")
        for _ in range(random.choice([1, 1, 1, 2, 4])):
            text = self._text(text, random)
        return text.encode(random.choices(["utf-8", "utf-16", "cp1252"], [60, 1, 1])[0], "replace")

    def _learn(self, value):
        if isinstance(value, dict):
            for name, each in value.items():
                self._values[name].append(each)
                self._objects[name].append(value)
        for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
            self._learn(each)

    def _text(self, text, random):
        if (value := _parsed(text)) and random.random() < 0.95:
            return json.dumps(self._value(value, random))
        choice = random.random()
        if choice < 0.45 and (numbers := list(_NUMBER.finditer(text))):
            number = random.choice(numbers)
            return f"{text[: number.start()]}{_number(float(number[0]), random)}{text[number.end() :]}"
        if choice < 0.75 and self._phrases and (phrases := list(_PHRASE.finditer(text))):
            old, new = random.choice(phrases), random.choice(self._phrases)
            return text[: old.start()] + random.choice([new, new + old[0], ""]) + text[old.end() :]
        tokens = _TOKEN.findall(text)
        start = random.randint(0, len(tokens))
        span = slice(start, start + random.choice([0, 1, 1, 2, 6]))
        word, repeated = random.choice(self._words), "".join(tokens[span])[:100] * random.choice([2, 30, 600])
        tokens[span] = [random.choice([word, word, "", repeated])]
        return "".join(tokens)

    def _value(self, value, random):
        """One change, at the end of a random walk down. Every field, however deep, is about as likely."""
        names = _names(value)
        if random.random() < 0.08 / names:
            return deepcopy(random.choice(_NONSENSE))
        if isinstance(value, bool):
            return not value
        if isinstance(value, int | float):
            return _number(value, random)
        if isinstance(value, str):
            return random.choice(self._words) if random.random() < 0.2 else self._text(value, random)
        if not value:
            return random.choice([0, 1, [0], [[0, 1]], random.choice(self._words)])
        if isinstance(value, dict):
            (key,) = random.choices(list(value), list(map(_names, value.values())))
        else:
            key = random.randrange(len(value))
        if random.random() > 0.3 / names**0.3:
            value[key] = self._value(value[key], random)
        elif random.random() < 0.2:
            del value[key]
        elif isinstance(value, list):
            _rearrange(value, key, random)
        elif random.random() < 0.1:
            value[random.choice(self._words)] = value.pop(key)
        elif key in self._values:
            name = random.choice([key, *random.choice(self._objects[key])])
            value[name] = deepcopy(random.choice(self._values[name]))
        return value


def _names(value):
    """How many fields are in it, itself included. Of a list, only the first item is counted."""
    if isinstance(value, dict):
        return 1 + sum(map(_names, value.values()))
    return 1 + _names(value[0]) if isinstance(value, list) and value else 1


def _rearrange(items, index, random):
    other = random.randrange(len(items))
    match random.randrange(4):
        case 0:
            items[index], items[other] = items[other], items[index]
        case 1:
            items[index] = items[other]
        case 2:
            del items[index + 1 :]
        case 3:
            items[index:index] = [items[other]] * random.choice([1, 1, 3, 45])


def _number(value, random):
    if random.random() < 0.5 or not abs(value) < 1e100:
        return random.choice(_EDGES) * random.choice([1, 1, 1, -1])
    near = random.choice([value + 1, value - 1, -value, value * 2, value / 2, value + random.gauss(0, 100)])
    return round(near) if isinstance(value, int) else near


def _parsed(text):
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict | list) else None
