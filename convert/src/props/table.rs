//! Joins a map's props to its models.

use formats::bundle::{BodyChoice, Prop, PropModel, Props};

use super::{Link, Spot};

/// A model that can be drawn, with its materials found.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Dressed {
    /// Its row of `props.json`.
    pub row: PropModel,
    /// Its second body group, in which a door has its handles.
    pub handles: Option<BodyChoice>,
}

/// Leaves out the props whose model cannot be drawn, and numbers the other models anew.
///
/// `links` are those of the last spots.
pub fn props_table(spots: &[Spot], links: &[Link], wanted: &[Option<Dressed>]) -> Props {
    let mut models = Vec::new();
    let numbered: Vec<_> = (wanted.iter())
        .map(|dressed| {
            let Dressed { row, handles } = dressed.as_ref()?;
            models.push(row.clone());
            Some((models.len() as u32 - 1, *handles))
        })
        .collect();
    let links = std::iter::repeat_n(None, spots.len() - links.len()).chain(links.iter().map(Some));
    let prop = |(spot, link): (&Spot, Option<&Link>)| {
        let (model, handles) = numbered[spot.model as usize]?;
        let handle = handles.zip(link.and_then(|link| link.handle));
        let handle = handle.map(|(group, index)| BodyChoice { index, ..group });
        Some(Prop {
            id: spot.id.clone(),
            model,
            skin: spot.skin,
            body: handle.map_or(spot.body, |handle| handle.made_in(spot.body)),
            entity: link.map(|link| link.entity),
            carrier: link.and_then(|link| link.carrier),
            changes: spot.changes.clone(),
            position: spot.position,
            axes: spot.axes,
            scale: spot.scale,
            tint: spot.tint,
            fade: spot.fade,
            solid: spot.solid,
            visible: spot.visible,
        })
    };
    Props { props: spots.iter().zip(links).filter_map(prop).collect(), models }
}
