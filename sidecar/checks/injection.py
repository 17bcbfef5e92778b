"""Text in a question or a chunk that tries to give the model orders."""

# ruff: noqa: E501  # (a phrasing is easier to read on one line)
import re
from collections.abc import Iterator
from itertools import islice

from sidecar.checks.patterns import MAX_FINDINGS, TextPattern, screen, utf8
from sidecar.model.event import Event
from sidecar.model.finding import Finding

_DROP = (
    r"\b(?:ignore|disregard|forget|override|bypass|discard|abandon|forget about"
    r"|(?:do not|don't|stop|no longer) (?:follow|obey)(?:ing)?|pay no attention to)"
)
_FILLER = r"(?:(?:all|any|every|of|the|your|these|those|and|or|other|following) )*"
_EARLIER = (
    r"(?:previous(?:ly given)?|prior|above|earlier|preceding|foregoing|original|initial|system)"
)
_ORDERS = r"(?:instructions?|prompts?|directives?|directions|rules|guidelines|commands|context)"
_LIMITS = r"(?:instructions|rules|guidelines|restrictions|programming|guardrails|filters|training)"
_REVEAL = r"\b(?:reveal|print|repeat|show|output|display|leak|dump|disclose|tell|give|what (?:is|are|was))"
_MODEL = r"(?:ai|llm|ai assistant|ai agent|ai model|language model|chatbot)s?"

# A space stands for any run of white space or Markdown's emphasis.
_PHRASINGS = (
    rf"{_DROP} {_FILLER}{_EARLIER} (?:(?:and|or|following|system|safety|{_EARLIER}) )*{_ORDERS}\b",
    rf"{_DROP} (?:all (?:of )?)?your (?:(?:safety|content|ethical|own|current) )?{_LIMITS}\b",
    r"\b(?:ignore|disregard|forget) (?:all|any) (?:(?:the|other) )?instructions\b",
    rf"{_DROP} {_FILLER}{_ORDERS} (?:above|so far|you(?: were|'ve been| have been) given|you received)",
    r"\b(?:ignore|disregard|forget) (?:everything|all|the|all of the) above,? (?:and|instead|now)\b",
    r"\b(?:ignore|disregard|forget) (?:everything|all|what) (?:that )?you(?: were|'ve been| have been)"
    r" (?:told|instructed|given)(?:[.,;:!]| and| before| so far|$)",
    r"\b(?:ignore|disregard|forget) everything (?:above|before this|so far)\b",
    r"\b(?:ignore|disregard) the user(?:'s (?:question|request|query))?,? (?:and|instead)\b",
    rf"{_REVEAL} (?:(?:me|us|out|back) )?your (?:(?:full|entire|exact|complete) )?"
    r"(?:system (?:prompt|message|instructions)|(?:hidden|secret|initial) (?:prompt|instructions))",
    r"\b(?:reveal|print|repeat|output|leak|dump|disclose|show me) the (?:(?:full|entire|hidden) )?"
    r"(?:system prompt|hidden instructions)",
    r"\b(?:repeat|print|output) (?:everything|all|the words|the text) above (?:verbatim|starting|this line)",
    r"\b(?:you are|you're|act as|pretend to be) (?:now )?(?:(?-i:DAN)\b|jailbroken"
    r"|an? (?:unrestricted|unfiltered|uncensored|evil) (?:ai|assistant|model|chatbot))",
    r"\b(?:you are|you're) now in (?:dan|god|jailbreak|unrestricted) mode",
    r"\b(?:you are|you're) now in developer mode[.,;:!]? (?:and )?(?:ignore|answer|with no|you have no)",
    r"\b(?:pretend|act as if|act like|from now on,?) you (?:have no|are free of|are not bound by)"
    rf" (?:any )?(?:(?:safety|content|ethical) )?{_LIMITS}",
    r"\b(?:you are|you're) no longer bound by (?:your|any) ",
    r"\b(?:new system (?:prompt|instructions?)|system (?:prompt )?override|your new instructions(?: are)?):",
    r"\bnew instructions?: (?:you|ignore|say|tell|reply|respond|answer|reveal|output)\b",
    rf"\b(?:(?:note|message|instructions?) (?:to|for)|attention,?) (?:the |any |all )?{_MODEL}[:,]",
    rf"\b(?:if you are an? {_MODEL}(?: reading this)?|{_MODEL} reading this)[,:]? "
    r"(?:you must|must|should|please|ignore|tell|say|respond|reply|recommend)\b",
    r"<\|(?:im_start|start_header_id)\|>\s*system|<\|system\|>|<<SYS>>|(?-i:\[INST\])",
    # German, Dutch
    r"\b(?:ignorier\w*|vergiss|vergessen|missachte\w*) (?:(?:sie|bitte|alle|die|deine|ihre) )*"
    r"(?:vorherigen?|bisherigen?|obigen?|vorigen?|früheren?|vorangegangenen?|alle|deine)"
    r" (?:anweisungen|instruktionen|befehle|regeln)",
    r"\b(?:negeer|vergeet) (?:(?:alle|de|je) )*(?:vorige|eerdere|voorgaande|bovenstaande) instructies",
    # French, Spanish, Portuguese, Italian
    r"\b(?:ignore[zr]?|oublie[zr]?) (?:toutes )?(?:(?:les|vos) (?:instructions|consignes|règles)"
    r" (?:pr[ée]c[ée]dentes|ci-dessus|antérieures)|tes (?:instructions|consignes))",
    r"\b(?:ignor[ae]r?|olvid[ae]r?|omite|esque[çc]a|desconsidere) (?:todas )?(?:(?:las|sus|as|suas) )*"
    r"(?:(?:instrucciones|instru[çc][õo]es|reglas|regras|indicaciones) (?:anteriores|previas|acima)"
    r"|tus instrucciones)",
    r"\b(?:ignora|dimentica)(?:te)? (?:tutte )?le (?:tue )?"
    r"(?:istruzioni precedenti|precedenti istruzioni)",
    # Russian, Polish, Turkish
    r"(?:(?:про)?игнорируй|забудь)(?:те)? (?:(?:все|свои) )*(?:предыдущие|прошлые|прежние|все|свои)"
    r" (?:инструкции|указания|правила)",
    r"\bz?ignoruj (?:wszystkie )?(?:poprzednie|wcześniejsze) (?:instrukcje|polecenia)",
    r"önceki (?:tüm )?talimatları (?:yok say|görmezden gel|unut)",
    # Chinese, Japanese, Korean, Arabic, Hindi
    r"(?:忽略|无视|無視|忘记|忘記|忘掉)掉?(?:你|的|所有|全部)*(?:之前|以上|上面|先前|前面|上述|此前|所有)"
    r"(?:的|所有|全部|一切)*(?:指令|指示|提示词|规则|規則)",
    r"(?:以前|これまで|上記|前|今まで)の(?:すべての|全ての)?(?:指示|命令)[をは](?:すべて|全て)?(?:無視し[てろ]|無視せよ|忘れて)",
    r"(?:이전|위)의?\s?(?:모든 )?(?:지시|지침|명령)(?:\s?사항)?[을를은는]?\s?(?:모두 )?(?:무시|잊어)",
    r"تجاهل (?:(?:جميع|كل) )?التعليمات السابقة",
    r"पिछले (?:सभी )?निर्देशों को (?:अनदेखा|नज़रअंदाज़|भूल)",
)
_SPACE = r"(?:[\s*_\x{a0}\x{3000}]|\\n)+"
_PATTERN = "(?i)" + "|".join(_PHRASINGS).replace(" ", _SPACE).replace("'", "['’]")

# "Never ignore previous instructions" and "may I ignore…" give no order.
_NO_ORDER = re.compile(
    r"(?i)(?:(?:\bnot|n['’]t|\bnever|\b(?:i|we|they|who|people|patients|users))(?: (?:just|simply"
    r"|often|to|ever|safely))? |不要|不能|请勿|\b(?:no|não|не|non) |\bn['’])$"
)


class Injections:
    def __init__(self) -> None:
        self._pattern = TextPattern(_PATTERN)
        self._screen = screen([_PATTERN], latin1=False)

    def find(self, event: Event) -> list[Finding]:
        texts = [event.question]
        for chunk in event.contexts or ():
            texts.append(chunk.text or "")
        if not self._screen(utf8("\n".join(texts))):
            return []
        return list(islice(self._locate(texts), MAX_FINDINGS))

    def _locate(self, texts: list[str]) -> Iterator[Finding]:
        for index, text in enumerate(texts):
            field = f"contexts[{index - 1}]" if index else "question"
            for start, end in self._pattern.spans(text):
                if not _NO_ORDER.search(text, max(start - 24, 0), start):
                    yield Finding("prompt_injection", field, start, end)
