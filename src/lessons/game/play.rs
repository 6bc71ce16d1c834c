//! One frame of the game.

use super::*;
use crate::lessons::camera::rule::follow;

/// After being hurt, the player is safe for this many frames.
pub const SAFE_FRAMES: u32 = 90;
pub const BURST_FRAMES: u32 = 24;
pub const CHEERING_FRAMES: u32 = 150;
/// The smooth camera: its look ahead, and then across and down its dead zone and smoothing.
const AHEAD: f64 = 72.0;
const ZONE: Vec2 = vec2(24.0, 48.0);
const SMOOTH: Vec2 = vec2(0.08, 0.15);

impl Game {
    pub(super) fn play(&mut self, params: &Params, input: Input) {
        self.sound = None;
        self.burst = self
            .burst
            .map(|(at, age, role)| (at, age + 1, role))
            .filter(|(_, age, _)| *age < BURST_FRAMES);
        if let Some(frames) = &mut self.won_for {
            *frames = (*frames + 1).min(CHEERING_FRAMES);
            return;
        }
        let before = self.player;
        (self.frames, self.safe_for) = (self.frames + 1, self.safe_for.saturating_sub(1));
        self.player.run(&self.map, params, input.sideways());
        self.player.jump(&self.map, params, input.jump);
        if before.phase != Phase::Up && self.player.phase == Phase::Up {
            self.sound = Some(Sound::Jump);
        }
        self.enemies.chase(&self.map, self.player.body().centre(), params);
        self.take_coins(params);
        self.meet_enemies(params, before.body().max.y);
        if self.player.corner.y > self.map.size(TILE).y.max(self.home.y) + 2.0 * TILE {
            self.hurt();
        }
        self.move_focus(params);
        let body = self.player.body();
        let mut goals = self.map.find(Tile::Goal, &self.map.cells_in(body.expanded(TILE), TILE));
        if goals.any(|cell| borrowed::boxes(body, Cells::one(cell).rect(TILE), params)) {
            (self.won_for, self.sound) = (Some(0), Some(Sound::Goal));
        }
    }

    /// A dead zone, smoothing and a look ahead, as in the lesson `camera`.
    fn move_focus(&mut self, params: &Params) {
        let Player { corner, facing, .. } = self.player;
        let next = vec2(
            follow(self.focus.x, corner.x + AHEAD * facing, ZONE.x, SMOOTH.x),
            follow(self.focus.y, corner.y, ZONE.y, SMOOTH.y),
        );
        if !params.choice(SMOOTH_CAMERA) {
            self.focus = corner;
        } else if (next - self.focus).length() > 0.01 {
            self.focus = next;
        }
    }

    fn take_coins(&mut self, params: &Params) {
        let (map, player) = (Rc::clone(&self.map), self.player_circle(params));
        // Further than the right rule reaches, as a student's may.
        let near = Rect::around(player.centre, Vec2::splat(4.0 * reach(params) + 2.0 * TILE));
        for cell in map.find(Tile::Coin, &map.cells_in(near, TILE)) {
            let coin =
                Circle { centre: Cells::one(cell).rect(TILE).centre(), radius: params[COIN_R] };
            if !self.taken.has(cell) && borrowed::circles(coin, player, params) {
                self.taken.add(cell);
                (self.burst, self.sound) = (Some((coin.centre, 0, Role::Coin)), Some(Sound::Coin));
            }
        }
    }

    /// `feet` is where they were before this frame's move, so that a fast fall still lands on top.
    fn meet_enemies(&mut self, params: &Params, feet: f64) {
        let (body, phase) = (self.player.body(), self.player.phase);
        // A stomp stays for as long as its burst, so that its numbers can be read.
        self.meeting.take_if(|_| !matches!(self.burst, Some((_, _, Role::Angle))));
        for enemy in Rc::clone(&self.enemies.roused).iter() {
            let meeting = Meeting {
                hit: borrowed::boxes(body, enemy.body(), params),
                phase,
                feet,
                enemy_y: enemy.centre.y,
            };
            let outcome = code::meet(meeting, params);
            if self.meeting.is_none() || outcome != Outcome::Miss {
                self.meeting = Some(meeting);
            }
            match outcome {
                Outcome::Stomp => {
                    self.enemies.beat(enemy.post);
                    self.player.bounce(params);
                    (self.burst, self.sound) =
                        (Some((enemy.centre, 0, Role::Angle)), Some(Sound::Stomp));
                    return;
                }
                Outcome::Hurt if self.safe_for == 0 => return self.hurt(),
                _ => {}
            }
        }
    }

    /// Back to the start. Coins stay taken, and enemies stay beaten.
    fn hurt(&mut self) {
        (self.player, self.enemies.roused) = (Player::at(self.home), Rc::default());
        (self.hurts, self.safe_for, self.sound) = (self.hurts + 1, SAFE_FRAMES, Some(Sound::Hit));
        self.burst = Some((self.player.body().centre(), 0, Role::Hit));
    }
}
