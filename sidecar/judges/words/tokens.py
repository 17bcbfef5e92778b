"""Text in any script as a list of terms that compare equal across spellings and inflections."""

import unicodedata
from functools import lru_cache

import regex

from sidecar.judges.words.vocabulary import NUMBER_WORDS, STOP_WORDS

_STEM_LENGTH = 6
_LONGEST_CACHED_WORD = 32
_NUMBER_MARK = "#"

# Korean has spaces, but glues its particles to the word, so it is read in pairs too.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_PLACEHOLDER = r"<[a-z_]{1,40}_\d{1,9}>"
_NUMBER = r"\d+(?:[.,]\d+){0,6}"
_TOKEN = regex.compile(
    rf"[[\p{{L}}\p{{M}}]--[{_UNSPACED}]]+|{_NUMBER}|{_PLACEHOLDER}|[[{_UNSPACED}]--\d]+", regex.V1
)
# Most traffic is ASCII, where this finds the same tokens several times faster.
_ASCII_TOKEN = regex.compile(rf"[a-z]+|{_NUMBER}|{_PLACEHOLDER}", regex.ASCII)
_IS_UNSPACED = regex.compile(rf"[{_UNSPACED}]")
_HIRAGANA = regex.compile(r"\p{Hiragana}+")
_ENDING = regex.compile(r"(?<=...)(?:ing|ed|ly|ies|ied|(?<!s)s|en|ung|[аеиоуыя][вмйхю]и?)$")
_VOWELS = "aeiouyаеиоуыьюяй" + "ािीुूेैोौं" + "ة"
_ACCENTS = regex.compile(r"[\u0300-\u036f\u064b-\u0652]|^[وبف]?ال(?=...)")
_REFERENCE = regex.compile(
    r"\[\^?(?:[a-z]{1,10}[ _:-]{0,2})?\d{1,3}(?:[,;–-] ?\d{1,3}){0,20}\]|【[^】]{1,40}】"
    r"|\b(?:passage|source|document|doc|chunk|context|step|option|method)s? ?#?\d{1,2}\b"
    r"(?:(?:, and |, ?| and | & | or |-)\d{1,2}\b){0,10}"
    r"|^[\s*#(]{0,8}\d{1,2}[.)]\s",
    regex.IGNORECASE,
)


def terms(text: str) -> list[str]:
    """The content of `text` in order: stems, numbers, placeholders and pairs of characters."""
    if text.isascii():
        tokens = _ASCII_TOKEN.findall(text.lower())
    else:
        tokens = _TOKEN.findall(unicodedata.normalize("NFKC", text).casefold())
    return [
        term
        for token in tokens
        for term in (_cached(token) if len(token) <= _LONGEST_CACHED_WORD else _terms_of(token))
    ]


def answer_terms(sentence: str) -> list[str]:
    """As `terms`, less citation markers, list numbers and the likes of "passage 2"."""
    return terms(_REFERENCE.sub(" ", sentence))


def is_number(term: str) -> bool:
    """Whether the term is an exact value: a number, or the placeholder of a redacted one."""
    return term[0] in (_NUMBER_MARK, "<")


def _terms_of(token: str) -> tuple[str, ...]:
    if token in STOP_WORDS:
        return ()
    if token[0] == "<":
        return (token,)
    if token[0].isdecimal():
        return tuple(_NUMBER_MARK + number for number in _numbers(token))
    if token in NUMBER_WORDS:
        return (f"{_NUMBER_MARK}{NUMBER_WORDS[token]}",)
    if _IS_UNSPACED.match(token):
        return _pairs(token)
    stem = _stem(token)
    return (stem,) if stem else ()


_cached = lru_cache(maxsize=16_384)(_terms_of)


def _pairs(run: str) -> tuple[str, ...]:
    pairs = [run[i : i + 2] for i in range(max(1, len(run) - 1))]
    # Beside other characters, hiragana spell Japanese grammar and not its content.
    return tuple([pair for pair in pairs if not _HIRAGANA.fullmatch(pair)] or pairs)


def _numbers(token: str) -> list[str]:
    """One spelling for 1,000, 1.000, 1000.0 and ١٠٠٠. A date or a version gives its parts."""
    if not token.isascii():
        token = "".join(str(unicodedata.decimal(char, char)) for char in token)
    groups = token.replace(",", ".").split(".")
    fraction = (
        groups.pop() if len(groups) > 1 and (len(groups[-1]) != 3 or groups[0] == "0") else ""
    )
    if len(groups) > 1 and len(groups[-1]) != 3:
        return [group.lstrip("0") or "0" for group in (*groups, fraction) if group]
    whole, fraction = "".join(groups).lstrip("0") or "0", fraction.rstrip("0")
    return [f"{whole}.{fraction}" if fraction else whole]


def _stem(word: str) -> str:
    """Drop accents and a common ending, and keep the first letters: crude, but in any language."""
    if not word.isascii():
        word = _ACCENTS.sub("", unicodedata.normalize("NFD", word))
    word = _ENDING.sub("", word[: 2 * _STEM_LENGTH])[:_STEM_LENGTH]
    while len(word) > 3 and (word[-1] in _VOWELS or word[-1] == word[-2]):
        word = word[:-1]
    return word
