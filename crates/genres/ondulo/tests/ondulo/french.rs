//! French words are read wherever the English ones are, and never written.

use quadrille_core::Genre;
use quadrille_ondulo::{Colour, Facing, Move, Ondulo, Signal};

#[test]
fn a_file_in_french_is_the_same_puzzle() {
    let read = |words: [&str; 12]| {
        let [bar, red, flat, diamond, blue, small, yellow, low, large, white, high, signal] = words;
        Ondulo::parse(&format!(
            "modules = [
              {{ shape = '{bar}', colour = '{red}', at = 'r2c2', facing = '{flat}' }},
              {{ shape = '{diamond}', colour = '{blue}', at = 'r3c6' }},
              {{ shape = '{small}', colour = '{yellow}', at = 'r6c2', facing = '{low}' }},
              {{ shape = '{large}', colour = '{white}', at = 'r6c5', facing = '{high}' }},
            ]
            signals = ['{signal}']"
        ))
        .unwrap()
    };
    let words = |list: &'static str| list.split(',').collect::<Vec<_>>().try_into().unwrap();
    let english = "bar,red,horizontal,diamond,blue,small-triangle,yellow,bottom-left,large-triangle,white,top-left,T2 T2 red";
    let french = "Barre,ROUGE,horizontale,losange,bleue,Petit  triangle,jaune,bas-gauche,grand-triangle,blanche,EN HAUT À GAUCHE,T2 retour rouge";
    assert_eq!(read(words(french)), read(words(english)));
    assert!("vert".parse::<Colour>().is_err() && "gauche".parse::<Facing>().is_err());
}

#[test]
fn signals_take_french_colours_and_a_word_for_a_return() {
    for (typed, written) in [
        ("T6 L3 vert", "T6 L3 green"),
        ("T6 L3 Noire", "T6 L3 black"),
        ("T6 L3 violette", "T6 L3 violet"),
        ("T2 RETOUR blanc", "T2 T2 white"),
        ("T2 return red", "T2 T2 red"),
        ("T2 bleu retour", "T2 T2 blue"),
        ("T2 T2 jaune, retour", "T2 T2 yellow"),
    ] {
        assert_eq!(typed.parse::<Signal>().unwrap().to_string(), written);
    }
    for typed in ["T2 T3 rouge retour", "retour T2 rouge", "T2 retour"] {
        assert!(typed.parse::<Signal>().is_err(), "{typed}");
    }
}

#[test]
fn moves_take_the_colour_on_either_side_of_the_shape() {
    for (typed, written) in [
        ("place 1 r2c2 en bas à droite", "place 1 r2c2 bottom-right"),
        (
            "submit barre rouge r2c2 verticale, bleu losange r3c6, petit triangle jaune r6c2 bas gauche, \
             grand-triangle-blanc r6c5 haut-droite",
            "submit red bar r2c2 vertical, blue diamond r3c6, yellow small-triangle r6c2 bottom-left, \
             white large-triangle r6c5 top-right",
        ),
    ] {
        assert_eq!(typed.parse::<Move>().unwrap().to_string(), written);
    }
}
