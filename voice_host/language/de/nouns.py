"""The genders of what is near at a table. For other nouns, the speaker's determiner must tell."""

MASCULINE, FEMININE, NEUTER, PLURAL = range(4)

_NOUNS = {
    MASCULINE: """kopf hals nacken arm ellbogen ellenbogen daumen finger rücken bauch nabel schenkel
        knöchel fuß zeh mund po scheitel schoß körper schuh ärmel kragen gürtel hut stuhl sitz tisch
        boden becher teller löffel teppich schrank stift schlüssel rand stapel sessel hocker deckel
        fernseher lautsprecher pullover nachbar spieler kumpel""",
    FEMININE: """stirn nase wange backe braue schulter hand faust hüfte taille wade ferse zehe sohle
        achsel schläfe brust lippe zunge socke tasche brille uhr mütze hose decke wand tür lampe
        tasse flasche schüssel gabel serviette schachtel karte pflanze kerze kante ecke spitze seite
        lehne platte fläche kehle scheibe person nachbarin spielerin""",
    NEUTER: """haar ohr kinn gelenk knie bein auge gesicht herz läppchen fenster glas handy telefon
        buch kissen sofa hemd blatt messer regal bild viereck""",
    PLURAL: """haare ohren augen wangen brauen schultern arme hände finger daumen ellbogen hüften
        knie beine füße zehen fersen lippen schuhe socken karten gläser stühle knöchel""",
}
# These end in -n or -en in every case but the nominative.
WEAK = frozenset({"nachbar", "hase", "rabe", "löwe", "affe", "junge", "bär", "mensch", "elefant"})


def _plain(noun: str) -> str:
    return noun.lower().translate(str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}))


_GENDERS: dict[str, list[int]] = {}
for _gender, _nouns in _NOUNS.items():
    for _noun in _plain(_nouns).split():
        _GENDERS.setdefault(_noun, []).append(_gender)


def is_listed(noun: str) -> bool:
    return _plain(noun) in _GENDERS


def genders(noun: str) -> list[int]:
    """The likeliest first. A compound has those of its last part."""
    key = _plain(noun)
    endings = (key[at:] for at in range(len(key)) if not at or 3 <= at <= len(key) - 3)
    return next((_GENDERS[ending] for ending in endings if ending in _GENDERS), [])
