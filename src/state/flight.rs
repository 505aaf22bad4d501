//! The stage: a sprite and its linear ghost, moved by actions. Places are shares of
//! the stage's size.

use kankyu::Curve;
use kankyu::actions::{Action, Manager, Pose, Target};

use super::choices::Property;

pub type Place = (f64, f64);

pub struct Flight {
    manager: Manager,
    /// The sprite, then the ghost.
    birds: [Target; 2],
    pub from: Place,
    pub to: Place,
}

impl Flight {
    pub fn new(from: Place, to: Place, curve: &Curve, seconds: f64, property: Property) -> Self {
        let (mut start, mut manager) = (Pose::at(from.0, from.1), Manager::default());
        let change = match property {
            Property::Move => Action::delay(0.0),
            Property::Scale => {
                start.scale = 0.3;
                Action::scale_to(seconds, 1.25)
            }
            Property::Rotate => Action::rotate_by(seconds, 360.0),
            Property::Fade => {
                start.opacity = 0.0;
                Action::fade_to(seconds, 1.0)
            }
        };
        let action = Action::parallel(vec![Action::move_to(seconds, to.0, to.1), change]);
        let birds = [action.clone().eased(curve), action].map(|action| {
            let bird = manager.add(start);
            manager.run(bird, action);
            bird
        });
        Self {
            manager,
            birds,
            from,
            to,
        }
    }

    /// Returns whether it is still under way.
    pub fn advance(&mut self, seconds: f64) -> bool {
        self.manager.advance(seconds);
        self.manager.is_busy()
    }

    /// The sprite's, then the ghost's.
    pub fn poses(&self) -> [Pose; 2] {
        self.birds.map(|bird| self.manager.pose(bird))
    }

    /// The place at this share of the way.
    pub fn place(&self, share: f64) -> Place {
        let (from, to) = (self.from, self.to);
        (
            from.0 + (to.0 - from.0) * share,
            from.1 + (to.1 - from.1) * share,
        )
    }
}
