"""Words whose full stop need not end a sentence, in lower case and without that stop."""

# These lead into what follows, so even a capital after them starts no sentence.
LEADING = frozenset(
    (  # noqa: SIM905 - a word list reads best as words
        "mr mrs ms mx dr prof rev hon gov sen capt lt sgt col mt messrs vs v cf viz e.g i.e eg ie "
        "approx incl excl esp attn "
        "z.b d.h u.a z.t i.d.r bzw ca ggf vgl inkl zzgl exkl evtl bzgl gem sog hr frau bspw "
        "mme mmes mlle p.ex env "
        "sra srta dra ud uds ej p.ej aprox avda dña sig dott ing bijv dhr mevr o.a "
        "т.е т.к т.н напр ул им св проф см пр тов"
    ).split()
)

# Ordinary words too ("The answer is no."), so they are abbreviations only before a number.
BEFORE_NUMBER = frozenset(
    (  # noqa: SIM905
        "no nos nr núm n° art fig figs eq vol ch chap sec sect p pp pg para ref tel ext op pt ver "
        "jan feb mar apr jun jul aug sep sept oct nov dec okt dez est min max rs ste apt rm "
        "abs abb kap s bd pág págs cap tél стр рис д кв г гл ст тел"
    ).split()
)

# These often close a sentence: they do before a word that usually opens one.
TRAILING = frozenset(
    (  # noqa: SIM905
        "etc inc ltd co corp bros jr sr st ave blvd rd dept univ assn gen rep al ft oz lb lbs "
        "tsp tbsp hrs mins pkg qt sq mon tue tues thu thurs fri ph.d "
        "usw str mio mrd mwst std cie av руб коп тыс млн млрд др гг г"
    ).split()
)

OPENERS = frozenset(
    (  # noqa: SIM905
        "a an the this that these those it its he she we you they i his her our your their there "
        "here if when while after before once however but and so also then in on at for to with "
        "as by from please do no yes all some many most each any what how why note otherwise "
        "additionally finally "
        "der die das ein eine es er sie wir ich bitte le la les il elle nous vous un une el los "
        "las en это он она они мы вы в на если"
    ).split()
)

# German writes ordinals with a stop: "am 3. Mai".
BEFORE_ORDINAL = frozenset({"am", "im", "vom", "zum", "zur", "dem", "den", "der", "ab", "bis"})

# Capitalised words that go on from "6 p.m.".
AFTER_TIME = frozenset(
    (  # noqa: SIM905
        "eastern central mountain pacific monday tuesday wednesday thursday friday saturday sunday"
    ).split()
)
