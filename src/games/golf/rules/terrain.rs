//! Collision detection: what a ball bounces off, and the path that it takes.
//!
//! The ball is swept along its direction to the first thing that it touches, so it cannot pass through a wall
//! at any speed. Walls are one-sided. Every corner is a post of radius 0, so the collision normal there points
//! from the corner to the ball's centre.

use glam::DVec2;

use crate::framework::geometry::{Disc, sides};

#[derive(Debug)]
struct Wall {
    start: DVec2,
    /// A unit vector. The wall faces to its left.
    along: DVec2,
    length: f64,
}

/// The walls and round posts that a ball of a given radius collides with.
#[derive(Debug)]
pub struct Terrain {
    ball_radius: f64,
    walls: Vec<Wall>,
    posts: Vec<Disc>,
}

/// A straight part of a ball's path.
#[derive(Clone, Copy)]
pub struct Segment {
    pub start: DVec2,
    pub direction: DVec2,
    pub length: f64,
    /// The direction after this segment. It differs from `direction` if the segment ends in a bounce.
    pub next_direction: DVec2,
}

impl Segment {
    pub fn end(&self) -> DVec2 {
        self.start + self.direction * self.length
    }
}

impl Terrain {
    /// The vertices of the outline and of each block must be in anticlockwise order.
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

    /// The path of a ball that rolls `distance`, in at most `max_segments` segments.
    ///
    /// The limit is needed because a ball in a gap of exactly its own width would bounce for ever.
    pub fn path(
        &self,
        mut start: DVec2,
        mut direction: DVec2,
        mut distance: f64,
        max_segments: usize,
    ) -> impl Iterator<Item = Segment> {
        let next_segment = move || {
            (distance > 0.0).then(|| {
                let segment = self.sweep(start, direction, distance);
                (start, direction, distance) =
                    (segment.end(), segment.next_direction, distance - segment.length);
                segment
            })
        };
        std::iter::from_fn(next_segment).take(max_segments)
    }

    /// Sweeps the ball in a straight line until its first bounce, or for `distance` if it hits nothing.
    pub fn sweep(&self, start: DVec2, direction: DVec2, distance: f64) -> Segment {
        let (mut length, mut normal) = (distance, None);
        for wall in &self.walls {
            let wall_normal = wall.along.perp();
            let (height, approach) = ((start - wall.start).dot(wall_normal), -direction.dot(wall_normal));
            // Rounding can leave the ball slightly inside the wall. It then bounces at once.
            let gap = (height - self.ball_radius).max(0.0);
            if height > 0.0 && approach > 0.0 && gap < length * approach {
                let to_hit = gap / approach;
                if (0.0..=wall.length).contains(&(start + direction * to_hit - wall.start).dot(wall.along)) {
                    (length, normal) = (to_hit, Some(wall_normal));
                }
            }
        }
        for post in &self.posts {
            let expanded = Disc { radius: post.radius + self.ball_radius, ..*post };
            if let Some(to_hit) =
                ray_disc_distance(start, direction, expanded).filter(|&to_hit| to_hit < length)
            {
                (length, normal) = (to_hit, Some((start + direction * to_hit - post.center).normalize()));
            }
        }
        let next_direction = normal.map_or(direction, |normal| bounce(direction, normal));
        Segment { start, direction, length, next_direction }
    }
}

/// The ball's direction after a bounce: its reflection about the collision normal.
///
/// No speed is lost, and the hint search in `hints.rs` relies on that.
fn bounce(direction: DVec2, normal: DVec2) -> DVec2 {
    direction.reflect(normal).normalize()
}

/// The distance along a ray to a disc whose centre is ahead of it. It is 0 if the ray starts inside.
pub fn ray_disc_distance(start: DVec2, direction: DVec2, disc: Disc) -> Option<f64> {
    let to_center = disc.center - start;
    let (ahead, aside) = (to_center.dot(direction), to_center.perp_dot(direction));
    let half_chord_squared = disc.radius * disc.radius - aside * aside;
    // A tangent ray is a miss: its bounce would not change the direction, and so would repeat for ever.
    (ahead > 1e-9 && half_chord_squared > 0.0).then(|| (ahead - half_chord_squared.sqrt()).max(0.0))
}
