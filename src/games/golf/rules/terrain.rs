//! What a ball bounces off, and the path that it takes.
//!
//! The ball is swept along its way to the first thing that it touches, so no speed can carry it
//! through a wall. Walls have a front only, and every corner is a post of radius 0, which makes the
//! ball bounce along the line from the corner to its centre.

use glam::DVec2;

use crate::framework::geometry::{Disc, sides};

#[derive(Debug)]
struct Wall {
    start: DVec2,
    /// A unit vector. The wall faces to its left.
    along: DVec2,
    length: f64,
}

/// The walls and posts as a ball of one size meets them.
#[derive(Debug)]
pub struct Terrain {
    ball_radius: f64,
    walls: Vec<Wall>,
    posts: Vec<Disc>,
}

/// A straight part of a ball's path.
#[derive(Clone, Copy)]
pub struct Leg {
    pub start: DVec2,
    pub direction: DVec2,
    pub length: f64,
    /// The direction in which the ball goes on.
    pub onward: DVec2,
}

impl Leg {
    pub fn end(&self) -> DVec2 {
        self.start + self.direction * self.length
    }
}

impl Terrain {
    /// The green's outline and those of the blocks on it all run anticlockwise.
    pub fn new(ball_radius: f64, outline: &[DVec2], blocks: &[[DVec2; 4]], bumpers: &[Disc]) -> Self {
        let facing_out = blocks.iter().flat_map(|block| sides(block)).map(|(start, end)| (end, start));
        Self::from_sides(ball_radius, sides(outline).chain(facing_out), bumpers)
    }

    /// Each side has the green on its left.
    pub fn from_sides(
        ball_radius: f64,
        sides: impl Iterator<Item = (DVec2, DVec2)>,
        bumpers: &[Disc],
    ) -> Self {
        let mut terrain = Self { ball_radius, walls: Vec::new(), posts: bumpers.to_vec() };
        for (start, end) in sides.filter(|(start, end)| start != end) {
            let length = start.distance(end);
            terrain.walls.push(Wall { start, along: (end - start) / length, length });
            terrain.posts.push(Disc { center: start, radius: 0.0 });
        }
        terrain
    }

    /// The path of a ball that rolls `distance`, in at most `most_legs` legs.
    ///
    /// The limit is for a ball in a gap of just its own width, which bounces without end.
    pub fn path(
        &self,
        mut start: DVec2,
        mut direction: DVec2,
        mut distance: f64,
        most_legs: usize,
    ) -> impl Iterator<Item = Leg> {
        let next_leg = move || {
            (distance > 0.0).then(|| {
                let leg = self.leg(start, direction, distance);
                (start, direction, distance) = (leg.end(), leg.onward, distance - leg.length);
                leg
            })
        };
        std::iter::from_fn(next_leg).take(most_legs)
    }

    /// As far as the first bounce, or `distance` if that comes first.
    pub fn leg(&self, start: DVec2, direction: DVec2, distance: f64) -> Leg {
        let (mut length, mut normal) = (distance, None);
        for wall in &self.walls {
            let facing = wall.along.perp();
            let (height, approach) = ((start - wall.start).dot(facing), -direction.dot(facing));
            // Rounding can leave the ball a hair inside. It then bounces at once.
            let gap = (height - self.ball_radius).max(0.0);
            if height > 0.0 && approach > 0.0 && gap < length * approach {
                let reach = gap / approach;
                if (0.0..=wall.length).contains(&(start + direction * reach - wall.start).dot(wall.along)) {
                    (length, normal) = (reach, Some(facing));
                }
            }
        }
        for post in &self.posts {
            let touching = Disc { radius: post.radius + self.ball_radius, ..*post };
            if let Some(reach) = entry(start, direction, touching).filter(|&reach| reach < length) {
                (length, normal) = (reach, Some((start + direction * reach - post.center).normalize()));
            }
        }
        let onward = normal.map_or(direction, |normal| direction.reflect(normal).normalize());
        Leg { start, direction, length, onward }
    }
}

/// How far a point moves before it enters a disc that it is approaching. 0 if it is already inside.
pub fn entry(start: DVec2, direction: DVec2, disc: Disc) -> Option<f64> {
    let to_center = disc.center - start;
    let (ahead, aside) = (to_center.dot(direction), to_center.perp_dot(direction));
    let half_chord_squared = disc.radius * disc.radius - aside * aside;
    // A mere graze must not count: its bounce would change nothing, and so repeat.
    (ahead > 1e-9 && half_chord_squared > 0.0).then(|| (ahead - half_chord_squared.sqrt()).max(0.0))
}
