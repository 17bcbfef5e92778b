"""Words that a writer adds while restating a source, and that say little of their own."""

GENERAL_WORDS = """able accept access account achieve action activity actual add addition address
    affect aim allow alternative amount appear apply appreciate approach appropriate approximately
    area around aspect assist associate attention available average avoid aware basic become begin
    believe benefit best better bring call case cause certain challenge change characterize check
    choice choose claim clear close combine come common compare complete concern conclude condition
    consider consist contain continue contrast contribute convenient cover create crucial current
    decide define depend describe desire despite detail determine develop difference different
    difficult direct discuss due early easy effect effective effort element emphasize enable
    encourage end enhance enjoy ensure entire especially essential establish event exact example
    exist expect experience explain express face fact factor feature feel find focus follow form
    found full function general give go good great guide happen help high highlight identify impact
    important improve incident include increase indicate individual initial instance instead
    instruction involve issue item keep key kind know known lack large later lead leave less level
    likely limit locate long look low made main maintain major make manage matter mean method mix
    multiple necessary need negative new note number obtain occur offer often ongoing operate
    option order part particular people perform person place play point popular positive possible
    potential prepare present prevent previous primary process promote proper purpose put quality
    range rather reach reason receive recent recommend reduce refer regard regular relate remain
    report represent require respective respond result reveal role say see seek seem serve set
    several share show significant similar simple situation specific specify start state subject
    success suggest suitable support take tend term thing time topic total try type typical
    ultimately understand unique use useful using usually variety various vary view want way wide
    work worth"""
