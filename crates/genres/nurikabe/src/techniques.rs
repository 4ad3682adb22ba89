use quadrille_engine::teach::Techniques;

pub(crate) fn of(_puzzle: &crate::Nurikabe) -> Techniques<'_> {
    Techniques::new().of_no_square().of_connected()
}
