//! How a cube turns as it rolls. The build script includes this file by path, so it uses nothing
//! else in the crate.

/// The default die's labels, in the order of [`Face::ALL`].
pub(crate) const STANDARD_LABELS: [u32; 6] = [4, 3, 1, 6, 2, 5];

/// One roll onto a neighbouring cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// `U`: north. The south face comes to the top.
    Up,
    /// `D`: south. The north face comes to the top.
    Down,
    /// `L`: west. The east face comes to the top.
    Left,
    /// `R`: east. The west face comes to the top.
    Right,
}

impl Move {
    /// The four moves.
    pub const ALL: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

    /// The move's letter in a route.
    pub const fn letter(self) -> char {
        b"UDLR"[self as usize] as char
    }

    /// The move that undoes this one.
    pub const fn reversed(self) -> Move {
        Move::ALL[self as usize ^ 1]
    }

    /// For each face after the roll, where it was before.
    pub(crate) const fn sources(self) -> [Face; 6] {
        use Face::{Bottom, East, North, South, Top, West};
        match self {
            Move::Up => [West, East, South, North, Bottom, Top],
            Move::Down => [West, East, North, South, Top, Bottom],
            Move::Left => [Top, Bottom, East, West, South, North],
            Move::Right => [Bottom, Top, West, East, South, North],
        }
    }
}

/// A side of the die, named by where it points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// Also called left.
    West,
    /// Also called right.
    East,
    /// The face that shows.
    Top,
    /// The face on the board.
    Bottom,
    /// Also called front.
    South,
    /// Also called back.
    North,
}

impl Face {
    /// The six faces, in the order that [`Die::new`](crate::Die::new) takes their labels.
    pub const ALL: [Face; 6] = [
        Face::West,
        Face::East,
        Face::Top,
        Face::Bottom,
        Face::South,
        Face::North,
    ];

    /// The face's name in lower case.
    pub const fn name(self) -> &'static str {
        ["west", "east", "top", "bottom", "south", "north"][self as usize]
    }

    /// The face on the other side of the die.
    pub const fn opposite(self) -> Face {
        Face::ALL[self as usize ^ 1]
    }
}

/// One of a cube's 24 orientations, relative to the one it started in.
///
/// Every roll flips the index between even and odd, so only 12 poses can occur on a given cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Pose(u8);

impl Pose {
    pub(crate) const COUNT: usize = 24;
    pub(crate) const START: Pose = Pose(0);

    pub(crate) fn all() -> impl Iterator<Item = Pose> + Clone {
        (0..Pose::COUNT).map(Pose::from_index)
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Pose {
        Pose(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn is_odd(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub(crate) const fn rolled(self, roll: Move) -> Pose {
        ROTATIONS.next[self.index()][roll as usize]
    }

    /// Where the face that now points to `side` pointed at the start.
    pub(crate) const fn face_at(self, side: Face) -> Face {
        ROTATIONS.faces[self.index()][side as usize]
    }
}

struct Rotations {
    faces: [[Face; 6]; Pose::COUNT],
    next: [[Pose; 4]; Pose::COUNT],
}

static ROTATIONS: Rotations = find_rotations();

/// Rolls from the start until nothing new turns up, numbering even and odd poses apart.
const fn find_rotations() -> Rotations {
    let mut found = Rotations {
        faces: [Face::ALL; Pose::COUNT],
        next: [[Pose::START; 4]; Pose::COUNT],
    };
    let mut queue = [0; Pose::COUNT];
    let (mut head, mut tail) = (0, 1);
    let mut free_index = [2, 1];
    while head < 4 * tail {
        let (from, roll) = (queue[head / 4], Move::ALL[head % 4]);
        let mut faces = Face::ALL;
        let mut side = 0;
        while side < 6 {
            faces[side] = found.faces[from][roll.sources()[side] as usize];
            side += 1;
        }
        let parity = (from + 1) % 2;
        let mut index = parity;
        while index < free_index[parity] && !same_pose(found.faces[index], faces) {
            index += 2;
        }
        if index == free_index[parity] {
            found.faces[index] = faces;
            free_index[parity] += 2;
            queue[tail] = index;
            tail += 1;
        }
        found.next[from][roll as usize] = Pose(index as u8);
        head += 1;
    }
    found
}

/// Two adjacent faces fix a pose.
const fn same_pose(one: [Face; 6], other: [Face; 6]) -> bool {
    let (top, west) = (Face::Top as usize, Face::West as usize);
    one[top] as u8 == other[top] as u8 && one[west] as u8 == other[west] as u8
}
