//! Mirrors and the diagonal only rename the faces, so one eighth of the plane stands for all of it:
//! the targets that are at least as far north as east, and not west at all. The table's search
//! includes this file by path, so it uses nothing else in the crate.

/// Places in the order of a die's labels.
const WEST: usize = 0;
const EAST: usize = 1;
const SOUTH: usize = 4;
const NORTH: usize = 5;

/// How a target is brought into the octant, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mirrors {
    pub(crate) is_south: bool,
    pub(crate) is_west: bool,
    /// It is more columns away than rows.
    pub(crate) is_wide: bool,
}

impl Mirrors {
    /// For each face in the octant, the real face that it stands for.
    #[inline]
    pub(crate) fn faces(self) -> [usize; 6] {
        let mut faces = [0, 1, 2, 3, 4, 5];
        if self.is_south {
            faces.swap(SOUTH, NORTH);
        }
        if self.is_west {
            faces.swap(WEST, EAST);
        }
        if self.is_wide {
            faces.swap(WEST, SOUTH);
            faces.swap(EAST, NORTH);
        }
        faces
    }
}

/// A target in the octant: so many cells straight north, and so many more along the diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct OctantCell {
    pub(crate) straight: u64,
    pub(crate) diagonal: u64,
}

#[inline]
pub(crate) fn into_octant(north: i64, east: i64) -> (OctantCell, Mirrors) {
    let (rows, cols) = (north.unsigned_abs(), east.unsigned_abs());
    let cell = OctantCell {
        straight: rows.abs_diff(cols),
        diagonal: rows.min(cols),
    };
    (
        cell,
        Mirrors {
            is_south: north < 0,
            is_west: east < 0,
            is_wide: cols > rows,
        },
    )
}
