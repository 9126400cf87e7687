"""The words that a pack may use to ask for a drawing. The page holds the drawings themselves."""

_WORDS = {
    "habit": (
        "herb rosette shrub tree vine creeper grass fern moss fungus bracket bulb succulent "
        "aquatic pitcher hanging"
    ),
    "leaf": (
        "none ovate lanceolate linear cordate round spatulate sagittate palmate pinnate "
        "trifoliate oak needle kidney deltoid fan"
    ),
    "arrangement": "alternate opposite whorled basal spiral tufted",
    "margin": "entire serrate crenate wavy spiny fringed",
    "veins": "pinnate palmate parallel netted none",
    "flower": "none star daisy bell trumpet umbel spike globe cup hood catkin spathe cross plume",
    "fruit": "none berry pod capsule cone nut wing burr lantern pome clock",
    "feature": (
        "thorns hairs dew drip spores mist glow embers frost tendrils spiral knots roots stilts "
        "tuber runners bladders holes spots stripes script rings eyes teeth hands ears faces "
        "veined bones feathers moths bees snails web threads crystals glass metal keys clockface "
        "ripples shadow twin mirrored inverted floating nested unravelling ghost stars stones "
        "nest leaning wilting ribbon door"
    ),
    "tint": "white yellow orange red pink violet blue green brown black silver",
    "figure": (
        "key lantern candle coin ring crown chalice dagger sword shield helm gauntlet skull "
        "jawbone book scroll quill bottle hourglass bell mirror mask doll shoe comb spoon dice "
        "padlock manacles censer reliquary horn harp spindle birdcage chair "
        "sherd amphora lamp tablet seal stele bust hand statuette capital tile sundial astrolabe "
        "lens gear scales plumb dividers flute drum shell beads scarab feather arrowhead sickle "
        "shuttle sandal bowl fountain boat wheel ladder egg orrery eye "
        "horse top pram teapot slate thermometer mitten rattle bellows musicbox soldier globe ark "
        "bear skate cradle clock telescope catapult cake envelope flatiron window boot "
        "spectacles abacus mallet knocker weathervane quern loaf fish cat owl obelisk sieve anchor "
        "chisel clepsydra gameboard parasol fan beehive brazier brick wreath pomegranate stool"
    ),
}

GLYPHS = (
    *("grass", "reeds", "oak", "bramble", "pine", "rocks", "water", "dunes"),
    *("pillars", "tomb", "books", "anvil", "bars", "arch", "steps", "mosaic"),
    *("tower", "spring", "chest", "flower", "altar", "fire", "bell", "eye", "bed"),
)

_SUBJECTS = (
    "advocate alley ant aperture archive armchair arms aunts awning badger balloon barometer "
    "basket bath bed beetle bells bicycle blaze blossom boar bogey bolster boots brickwork bridge "
    "bruin bud bundle burglar camera campfire casement chasm child chimera citizen clerk cloud "
    "cobweb crate crone crowd cub cupboard cushions cuttings doctor donkey door dormouse "
    "dumbwaiter dustsheet earthquake elder espalier excluder felling fence fireplace flock flood "
    "footman footprints ford fox foxglove gate gentleman ghost gloves goat goose grotto hallstand "
    "hare hind hound hut inspector jar judge kettle keyhole knot labourer lady leash letters "
    "listener lizard locks locomotive log lurker lynx maelstrom maid man mangle mantrap mariner "
    "marquee matron maw messenger mole moon moth mouthpiece mule nest niche notebook nurse oak "
    "owlet ox pail pedlar pike pinafore pit plinth portcullis postbox procession professor punt "
    "ravine reveller rook rotunda runner sailor sapling satchel seedbed sentry signpost "
    "silhouette sitter skeleton sleeper snag snake songbird spoil squirrel stag staircase stall "
    "statue storyteller stump sunbeam surveyor swarm tailor telephone tent thorn threshold throng "
    "tidier tipper toad trapdoor tray trench tribunal upheaval urchin usher valance vats veiled "
    "vine washstand wasp watch watchtower watchtowers well wheelchair woman wool ziggurat"
)
_WEATHERS = "rain mist night wind snow glare dust smoke petals storm gaze candlelight"
_DRESSES = (
    "bailiff barrister beekeeper bookmaker courier dowser governess herder mason mender miner "
    "model nurse painter poacher porter quarrier sweep ventriloquist witness"
)
_TRAITS = (
    "alleged bark blinkers blossom caption colossus damp doubled ears feelers footnote gilt "
    "glance hush ink inlaid jar knuckles lacuna laughter leaves marble moss nectar patted profile "
    "pupils restored rings roots shards shoots smile staring tallies tendrils velvet wings wool"
)

ART_WORDS: dict[str, tuple[str, ...]] = {
    **{key: tuple(words.split()) for key, words in _WORDS.items()},
    "subject": (*_SUBJECTS.split(), *_WORDS["figure"].split()),
    "weather": tuple(_WEATHERS.split()),
    "setting": (*GLYPHS, "gate"),
}
"""Those of a card, or of a mover."""

DRESSES, TRAITS = tuple(_DRESSES.split()), tuple(_TRAITS.split())
"""Those of the portrait: a background's, and a mutation's."""
