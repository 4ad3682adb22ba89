//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new(
        "Four modules are hidden in the grid. You know their shapes and colours: find where \
         they are, and which way they are turned.",
    )
    .with_french(
        "Quatre modules sont cachés dans la grille. Vous connaissez leur forme et leur \
         couleur : trouvez leur place et leur orientation.",
    ),
    PlayerRule::new(
        "Each module takes up a whole box of cells: 3×3 for a large triangle, 2×2 for a small \
         triangle or a diamond, 1×3 for a bar. Boxes may touch, but never overlap.",
    )
    .with_french(
        "Chaque module réserve tout un cadre de cases : 3×3 pour un grand triangle, 2×2 pour un \
         petit triangle ou un losange, 1×3 pour une barre. Les cadres peuvent se toucher, mais \
         pas se chevaucher.",
    ),
    PlayerRule::new(
        "A wave comes in at a port on the edge and runs along the middle of its row or column. \
         A slanted side turns it by a right angle, like a mirror. Any other side sends it back \
         the way it came.",
    )
    .with_french(
        "Une onde entre par une porte du bord et suit le milieu de sa ligne ou de sa colonne. \
         Un côté oblique la dévie à angle droit, comme un miroir. Tout autre côté la renvoie \
         d’où elle vient.",
    ),
    PlayerRule::new(
        "A wave starts white, and takes the colour of each red, blue or yellow module that it \
         touches. Red and blue make violet, red and yellow orange, blue and yellow green, and \
         all three black.",
    )
    .with_french(
        "Blanche au départ, l’onde prend la couleur de chaque module rouge, bleu ou jaune \
         qu’elle touche. Rouge et bleu donnent violet ; rouge et jaune, orange ; bleu et jaune, \
         vert ; les trois, noir.",
    ),
    PlayerRule::new(
        "Each signal tells where a wave went in, where it came out, and its colour then. Place \
         the four modules so that every signal is true.",
    )
    .with_french(
        "Chaque signal indique par où une onde est entrée, par où elle est sortie, et sa \
         couleur à la sortie. Placez les quatre modules de façon à respecter tous les signaux.",
    )
    .only_if(|puzzle| puzzle.get("signals").is_some()),
    PlayerRule::new(
        "Probe a port to get its signal: where the wave comes out, and in what colour. A probe \
         costs 1. Neither end of a known signal can be probed again.",
    )
    .with_french(
        "Sondez une porte pour obtenir son signal : la sortie de l’onde et sa couleur. Un \
         sondage coûte 1. On ne peut plus sonder les deux bouts d’un signal connu.",
    )
    .only_if(|puzzle| puzzle.get("signals").is_none()),
    PlayerRule::new(
        "Submit the four modules when you are ready. You win if they give the same signals as \
         the hidden ones at all 32 ports. A wrong answer costs 2.",
    )
    .with_french(
        "Proposez vos quatre modules quand vous le souhaitez. Vous gagnez s’ils donnent les \
         mêmes signaux que les modules cachés aux 32 portes. Une erreur coûte 2.",
    )
    .only_if(|puzzle| puzzle.get("signals").is_none()),
    PlayerRule::new(
        "You score 100% up to a cost of 4, then 5 points less for each further unit, and never \
         under 30%.",
    )
    .with_french(
        "Le score est de 100 % jusqu’à un coût de 4, puis baisse de 5 points par unité, sans \
         descendre sous 30 %.",
    )
    .only_if(|puzzle| puzzle.get("signals").is_none()),
];
