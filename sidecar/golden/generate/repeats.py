"""When two questions are the same one.

Repeats share their relevant chunks, so a wrong match makes a wrong label. That rules out a
similarity score: "the Pro plan" and "the Basic plan" are one word apart.
"""

import unicodedata

import regex

# C++ and C# are two words, and so are 5% and $5.
_WORD = regex.compile(r"\w+[+#]*|[\p{Sc}\p{Sm}%]")
_NOT = regex.compile(r"(?i)\b(?:can't|cannot|won't)\b|n't\b")
_CLITIC = regex.compile(r"(?i)(?<=\w)'(?:s|re|m|ve|ll|d)\b")
_FILLER = regex.compile(
    "a|an|the|any|some|do|does|is|are|am|be|can|could|will|would|i|you|we|me|my|your|our|"
    "please|tell|exactly|actually|really|just|usually|typically|normally|generally|currently"
)
_PLURAL = regex.compile(r"(?<=\p{L}{2})ies$|(?<=ss|sh|ch|x)es$|(?<=\p{L}{2}[^s\d])s$")


def gist(question: str) -> str:
    """Equal for repeats: the words that carry the meaning, in their order."""
    text = unicodedata.normalize("NFKC", question).replace("’", "'")
    words = _WORD.findall(_CLITIC.sub("", _NOT.sub(" not", text)))
    is_shouted = text.isupper()
    kept = [
        _stem(word.casefold())
        for index, word in enumerate(words)
        if not _FILLER.fullmatch(word.casefold()) or (word == "A" and index and not is_shouted)
    ]
    return " ".join(kept) or text.casefold()


def _stem(word: str) -> str:
    if word == "which":
        return "what"
    return _PLURAL.sub(lambda ending: "y" if ending[0] == "ies" else "", word)
