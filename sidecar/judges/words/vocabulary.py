"""Words that carry no content, and words that only frame a question.

One list serves every language, so a word that has content in another of them ("war", "car",
"pain") is left out.
"""

_STOP_WORDS = {
    "en": """a about above after again all also although am an and another any are as at be because
        been before being below between both but by can cannot could did do does doing done down
        during each either else etc even few for from further get gets got had has have having he
        her here hers him his how however i if in into is it its itself just let like many may me
        might more most much must my neither no nor not now of off on once one ones only onto or
        other others our ours out over own per please same shall she should since so some still
        such than that the their theirs them themselves then there therefore these they this those
        though through thus to too under until up upon us very via was we well were what when where
        whether which while who whom whose why will with within without would yes yet you your
        yours yourself s t d ll m re ve don doesn didn isn aren wasn weren couldn shouldn wouldn""",
    # How a model speaks of its sources and joins its sentences.
    "en-framing": """according additionally answer article based context contexts finally
        furthermore given information mention mentioned mentions moreover overall passage passages
        provided question stated step steps summary sure unfortunately""",
    "es": """al como con cual cuál cuando cuándo cuánto cuánta cuántos cómo de del donde dónde el
        ella ellos en es esta está están este esto fue la las le les lo los más mi muy nos o para
        pero por puede puedo que qué se ser si sí su sus también tiene tu un una unos usted y ya""",
    "fr": """à au aux avec ce ces cette combien dans des du elle est et été être il ils je l leur
        mais ne nous ou où par pas peut pouvez qu quand quel quelle quels qui sa ses sont sous sur
        une vos votre vous c j n""",
    "de": """aber auch auf aus bei bis das dass dem den der die ein eine einem einen einer er für
        haben ich ihr ihre im ist ja kann können mit nach nicht oder sich sie sind über um und uns
        vom von wann welche wenn werden wie wir wird wo zu zum zur""",
    "pt": "ao aos às com da e é em foi mais na não nas os pelo pela qual quanto são seu sua uma",
    "it": "alla anche che chi dei della delle di è gli ha nel nella non più quale sono suo uno",
    "nl": "aan bij dat deze een het hoe ik kan naar niet ook op te uw van voor wat wordt zijn",
    "pl": "czy dla jak jest nie od oraz po się są w z za że",
    "tr": "bir bu için ile mı nasıl nedir veya",
    "id": "adalah akan anda apa berapa dalam dan dari dengan ini itu ke untuk yang",
    "ru": """а без бы был была были было в вам вас ваш во вы где да для до его ее если же за и из
        или их к как какой когда ли мы на не но о об он она они от по при с сколько со так то у
        что это я""",
    "ar": "أن أو إلى إن التي الذي على عن في كان كم كيف لا ما متى مع من هذا هذه هل هو هي و",
    "hi": """आप इस और एक कब कर का कि कितना कितने की के कैसे को क्या जाता जाती जाते तो था
        थी थे ने पर भी में यह या वह से ही है हैं हो होता होती""",
}
STOP_WORDS_BY_LANGUAGE = {
    language: frozenset(words.casefold().split()) for language, words in _STOP_WORDS.items()
}
STOP_WORDS = frozenset(word for words in STOP_WORDS_BY_LANGUAGE.values() for word in words)

ASKING_WORDS = """able anyone anything available best come describe difference exactly explain far
    find following give go good happen hello help hey hi kind know long look make mean need offer
    often ok okay possible quick really say someone something soon summarize take tell thank thing
    think time try type use usually want way wonder work
    hola gracias tarda tiempo quiero necesito bonjour merci temps faut prend hallo danke lange
    dauert gibt olá tempo demora долго времени можно нужно
    얼마나 걸리나요 어떻게 무엇 언제 समय लगता"""
"""They frame a question, and a good answer seldom repeats them."""

UNSPACED_ASKING_WORDS = (
    "多久|多少|多长时间|需要|什么|时候|怎么|如何|可以|请问|是否|哪里|我们|你们|何日|何|方法|教え"
    "|เท่าไหร่|เท่าไร|อย่างไร|ใช้เวลา|นาน|อะไร|ไหม"
)

_POINTING_WORDS = """it its that this those these they them their he she him his her one ones else
    instead also too same eso esto ese esa ça cela celui dafür davon damit isso это этого
    它 那 这 呢"""
POINTING_WORDS = frozenset(_POINTING_WORDS.split())
"""They make a question lean on the turns before it."""

FOLLOW_UP_OPENERS = ("and ", "but ", "so ", "what about", "how about", "y ", "et ", "und ", "а ")

_YES_AND_NO = "yes no sí oui non ja nein sim não да нет"
YES_AND_NO = frozenset(_YES_AND_NO.split())
