//! The genres. Each crate takes one line here, and a feature of the same name in `Cargo.toml`.

use quadrille_core::editing::Editable;
use quadrille_engine::complete::Complete;

use crate::{AnyGenre, PencilGenre};

/// The pencil genre `P`, which can also be generated, completed and edited if those features are enabled.
#[allow(dead_code, reason = "there may be no pencil genre enabled")]
const fn pencil<P: PencilGenre + Complete + Editable>() -> AnyGenre {
    let genre = AnyGenre::pencil::<P>();
    #[cfg(feature = "generator")]
    let genre = genre.with_proposals::<P>();
    #[cfg(feature = "jobs")]
    let genre = AnyGenre {
        completer: Some(const { &quadrille_generator::complete::Completer::of::<P>() }),
        ..genre
    };
    #[cfg(feature = "editor")]
    let genre =
        AnyGenre { editable: Some(const { &crate::editor::EditableGenre::of::<P>() }), ..genre };
    genre
}

/// A line is `"feature": crate as module => Type, …;`. A type may be followed by a method of
/// [`AnyGenre`] to call on it. A genre that is not a pencil puzzle is given whole, in braces.
macro_rules! registry {
    ($(
        $feature:literal: $package:ident as $module:ident =>
            $($pencil:ident $(.$method:ident($argument:expr))*),* $({ $other:expr })?;
    )*) => {
        pub(crate) mod crates {
            $(#[cfg(feature = $feature)] pub use $package as $module;)*
        }

        pub(crate) static GENRES: &[AnyGenre] = &[$(
            $(#[cfg(feature = $feature)] pencil::<$package::$pencil>()$(.$method($argument))*,)*
            $(#[cfg(feature = $feature)] $other,)?
        )*];
    };
}

registry! {
    "akari": quadrille_akari as akari => Akari;
    "consecutive-loop": quadrille_consecutive_loop as consecutive_loop => ConsecutiveLoop;
    "double-back": quadrille_double_back as double_back => DoubleBack;
    "fillomino": quadrille_fillomino as fillomino => Fillomino;
    "fortress": quadrille_fortress as fortress => Fortress;
    "galaxies": quadrille_galaxies as galaxies => Galaxies;
    "heyawacky": quadrille_heyawacky as heyawacky => Heyawacky.with_reading("reentry");
    "horse-snake": quadrille_horse_snake as horse_snake => HorseSnake;
    "kakuro": quadrille_kakuro as kakuro => Kakuro, GappedKakuro;
    "lits": quadrille_lits as lits => Lits;
    "masyu": quadrille_masyu as masyu => Masyu;
    "nurikabe": quadrille_nurikabe as nurikabe => Nurikabe;
    "ondulo": quadrille_ondulo as ondulo => { crate::any_ondulo::GENRE };
    "shikaku": quadrille_shikaku as shikaku => Shikaku;
    "slitherlink": quadrille_slitherlink as slitherlink => Slitherlink;
    "snail": quadrille_snail as snail => Snail;
    "star-battle": quadrille_star_battle as star_battle => StarBattle;
    "tapa": quadrille_tapa as tapa => Tapa.with_reading("allow_zero");
    "yajilin": quadrille_yajilin as yajilin => Yajilin;
}
