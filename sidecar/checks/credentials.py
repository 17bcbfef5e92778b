"""Keys, tokens and passwords."""

import re
from collections.abc import Iterator

from sidecar.checks.folding import Folded
from sidecar.checks.value import Value

_KEY_FORMATS = (
    r"sk-[\w-]{20,}",  # OpenAI, Anthropic and their imitators
    r"[sr]k_(?:live|test)_[[:alnum:]]{16,}|whsec_[[:alnum:]]{24,}",  # Stripe
    r"(?:AKIA|ASIA)[A-Z0-9]{16}",  # AWS
    r"gh[pousr]_[[:alnum:]]{30,}|github_pat_\w{22,}|glpat-[\w-]{20,}",
    r"xox[abeprs]-[\w-]{10,}|xapp-\d-[\w-]{10,}|hooks\.slack\.com/services/T[\w/]{20,}",
    r"AIza[\w-]{30,}|ya29\.[\w-]{20,}|GOCSPX-[\w-]{20,}",  # Google
    r"(?:hf|gsk|npm|r8|shpat|shpss|dop_v1)_[[:alnum:]]{30,}|(?:xai|pplx)-[[:alnum:]]{30,}",
    r"pypi-AgE[\w-]{30,}|dapi[0-9a-f]{32}|hvs\.[\w-]{24,}|SK[0-9a-f]{32}",
    r"SG\.[\w-]{16,}\.[\w-]{16,}",  # SendGrid
    r"(?:sq0atp|sq0csp|nvapi)-[\w-]{22,}|(?:lin_api|ntn|lsv2_pt|lsv2_sk|pcsk|sbp)_\w{30,}",
    r"discord(?:app)?\.com/api/webhooks/\d+/[\w-]{30,}|\d{8,10}:AA[\w-]{30,}",  # and Telegram
)
KEY = rf"(?:^|[^[:alnum:]])(?:{'|'.join(_KEY_FORMATS)})"
# Apart from the rest: a long near miss would be read again for each key inside it.
JWT = r"(?:^|[^[:alnum:]])eyJ[\w-]{8,}\.[\w-]{3,}\.[\w-]*"
PRIVATE_KEY = r"-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----"
URL_PASSWORD = r"://[^\s/:@]*:[^\s/]+@"
AUTHORIZATION_SIGN = r"(?i:bearer|authorization\W{1,4}(?:basic|token)) "
AUTHORIZATION = AUTHORIZATION_SIGN + r"[\w.~+/=-]{16,}"

_PASSWORD = r"pass(?:word|wd|phrase|wort)|pwd|mot de passe|contrase\xc0a|senha"
_NAME = rf"{_PASSWORD}|secret|token|(?:api|access|secret|private|account)[ _-]?key"
_GIVEN_AS = r" ?(?:=>|:=|[=:])| (?:is|ist|est|es|was|to)(?: now)?:? "
_LEAD = rf"""(?i:{_NAME})["'*`]{{0,2}}(?:{_GIVEN_AS})[ *]{{0,4}}"""
ASSIGNMENT_SIGN = _LEAD
ASSIGNMENT = _LEAD + r"""(?:"[^"\n]{6,64}"|'[^'\n]{6,64}'|["'`]?[^\s"'`\x80]{6,})"""

_ASSIGNED = re.compile(_LEAD.encode())
_SECRET_FIELD = re.compile(
    rf"(?i)(?:{_NAME}|authorization|cookie|credentials?|secrets|passwords|api[ _-]?keys)$"
)
_IS_PASSWORD = re.compile(_PASSWORD.encode(), re.IGNORECASE)
_KEY_BODY = re.compile(
    rb"(?:\s{0,16}(?:(?:Proc-Type|DEK-Info|Version|Comment): [^\n]{0,80}|[A-Za-z0-9+/=]{16,}+))*+"
)
_KEY_END = re.compile(rb"[\sA-Za-z0-9+/=.]{0,200}-----END [A-Z0-9 ]{0,40}-----")
_RANDOM = re.compile(rb"[A-Z0-9]|[a-z]{20}")
_STAND_IN = re.compile(
    rb"(?i)^(?:[<\[{(]|\$[{(]|\$[a-z_]+$|%[(s]|%\w+%$|https?:|\.{0,2}/\w+/|(?:os|process|self)\.)"
    rb"|your|xxxx|\*\*\*|\.\.\.|placeholder|redacted|^(?:my_?)?(?:pass(?:word)?|pwd|secret)$"
)
_CODE = re.compile(rb"[A-Za-z_][\w.]{0,80}[(\[]|[A-Za-z_]+(?:\.[A-Za-z_]\w*)+$")
_MEASURE = re.compile(
    rb"\d{1,4}(?:-\d{1,4}|[%x])?(?:-[a-z]+)+$|(?:base|sha|aes|utf)-?\d+(?:-[a-z]+)*$"
)
_VALUE_END = re.compile(rb"[;&,][\w ]{1,24}=")
_NOT_PROSE = re.compile(rb"[\d!@#$%^&+]")


def names_a_secret(key: str) -> bool:
    """Whether a metadata key such as `api_key` says that its value is one."""
    return bool(_SECRET_FIELD.search(key[-40:]))


def is_secret_field(key: str, value: str) -> bool:
    if not value.strip() or not names_a_secret(key):
        return False
    # `time_to_first_token` holds a number, and `eos_token` a few signs.
    is_plain = len(value) < 8 or value.replace(".", "", 1).isdigit()
    return not (is_plain and key.lower().endswith("token"))


def _secret(text: Folded, start: int, end: int) -> Value:
    return Value(start, end, "secret", text.read(start, end))


def find_keys(text: Folded, start: int, end: int) -> Iterator[Value]:
    start += not text.data[start : start + 1].isalnum()
    written = text.data[start:end]
    if (
        _RANDOM.search(written)
        and not _is_blank(written)
        and not re.search(rb"(?i)[_-]your[_-]", written)
    ):
        yield _secret(text, start, end)


def _is_blank(written: bytes) -> bool:
    """As in `sk-xxxxxxxx…`, which documentation uses for "your key here"."""
    return written.lower().endswith(b"x" * 16)


def find_private_keys(text: Folded, start: int, end: int) -> Iterator[Value]:
    """The block is taken even when it was cut off before its last line."""
    for part in (_KEY_BODY, _KEY_END):
        if match := part.match(text.data, end):
            end = match.end()
    yield Value(start, end, "secret", "".join(text.read(start, end).split()))


def find_url_passwords(text: Folded, start: int, end: int) -> Iterator[Value]:
    start = text.data.index(b":", start + 1) + 1
    if not _STAND_IN.search(text.data[start : end - 1]):
        yield _secret(text, start, end - 1)


def find_authorizations(text: Folded, start: int, end: int) -> Iterator[Value]:
    start = text.data.rindex(b" ", start, end) + 1
    token = text.data[start:end].rstrip(b".")
    if re.search(rb"[\d=]|[a-z][A-Z]", token) and not _STAND_IN.search(token):
        yield _secret(text, start, start + len(token))


def find_assignments(text: Folded, start: int, end: int) -> Iterator[Value]:
    lead = _ASSIGNED.match(text.data, start, end)
    if lead is None:
        return
    start = lead.end()
    value = text.data[start:end]
    quoted = value[:1] in (b'"', b"'", b"`")
    if quoted:
        start += 1
        value = value[1:].removesuffix(value[:1])
    else:
        value = _VALUE_END.split(value, maxsplit=1)[0].rstrip(b".,;:)]}*?")
    if len(value) < 6 or _STAND_IN.search(value[:256]) or _MEASURE.match(value[:64]):
        return
    if not quoted and _CODE.match(value[:256]):
        return
    if _is_credential(lead[0], value, quoted):
        yield _secret(text, start, start + len(value))


def _is_credential(lead: bytes, value: bytes, quoted: bool) -> bool:
    unlike_prose = bool(_NOT_PROSE.search(value.rstrip(b"!")))
    if not _IS_PASSWORD.match(lead):
        is_mixed = len(value) >= 8 and unlike_prose and not value.isdigit()
        return is_mixed and b" " not in value and b" to " not in lead
    if b" " in value:
        return unlike_prose and b"=" in lead
    # A plain word is a password in `password="…"` or `PASSWORD=…`, but not in "password: required".
    return unlike_prose or quoted or lead.endswith(b"=")
