//! Advances the game by one frame.

use super::{
    borrowed_rules::{Following, follow},
    *,
};

/// After being hurt, the player is safe for this many frames.
pub const SAFE_FRAMES: u32 = 90;
pub const BURST_FRAMES: u32 = 24;
pub const CELEBRATION_FRAMES: u32 = 150;
/// The smooth camera's settings along each axis.
const ACROSS: Following = Following { ahead: 72.0, zone: 24.0, smooth: 0.08 };
const DOWN: Following = Following { ahead: 0.0, zone: 48.0, smooth: 0.15 };

impl Game {
    pub(super) fn play(&mut self, params: &Params, input: Input) {
        self.sound = None;
        self.burst = self
            .burst
            .map(|burst| Burst { age: burst.age + 1, ..burst })
            .filter(|burst| burst.age < BURST_FRAMES);
        if let Some(frames) = &mut self.won_for {
            *frames = (*frames + 1).min(CELEBRATION_FRAMES);
            return;
        }
        let before = self.player;
        self.frames += 1;
        self.safe_for = self.safe_for.saturating_sub(1);
        self.player.run(&self.map, params, input.sideways());
        self.player.jump(&self.map, params, input.jump);
        if before.phase != Phase::Up && self.player.phase == Phase::Up {
            self.sound = Some(Sound::Jump);
        }
        self.enemies.chase(&self.map, self.player.body().centre(), params);
        self.take_coins(params);
        self.meet_enemies(params, before.body().max.y);
        if self.player.corner.y > self.map.size(TILE).y.max(self.spawn.y) + 2.0 * TILE {
            self.hurt();
        }
        self.move_focus(params);
        let body = self.player.body();
        let mut goals = self.map.find(Tile::Goal, &self.map.cells_in(body.expanded(TILE), TILE));
        if goals.any(|cell| borrowed_rules::boxes(body, Cells::one(cell).rect(TILE), params)) {
            self.won_for = Some(0);
            self.sound = Some(Sound::Goal);
        }
    }

    /// Moves the camera with a dead zone, smoothing and look-ahead, as in the lesson `camera`.
    fn move_focus(&mut self, params: &Params) {
        let Player { corner, facing, .. } = self.player;
        if !params.choice(SMOOTH_CAMERA) {
            self.focus = corner;
            return;
        }
        let next = vec2(
            follow(self.focus.x, corner.x, facing, ACROSS, params),
            follow(self.focus.y, corner.y, facing, DOWN, params),
        );
        if (next - self.focus).length() > 0.01 {
            self.focus = next;
        }
    }

    fn take_coins(&mut self, params: &Params) {
        let (map, player) = (Rc::clone(&self.map), self.player_circle(params));
        // The search goes further than the right rule reaches, because a student's rule may too.
        let near = Rect::around(player.centre, Vec2::splat(4.0 * reach(params) + 2.0 * TILE));
        for cell in map.find(Tile::Coin, &map.cells_in(near, TILE)) {
            let coin =
                Circle { centre: Cells::one(cell).rect(TILE).centre(), radius: params[COIN_R] };
            if !self.taken.has(cell) && borrowed_rules::circles(coin, player, params) {
                self.taken.add(cell);
                self.start_burst(coin.centre, Cause::Coin);
                self.sound = Some(Sound::Coin);
            }
        }
    }

    /// `feet` is the y of the feet before this frame's move, so that a fast fall still lands on
    /// top.
    fn meet_enemies(&mut self, params: &Params, feet: f64) {
        let (body, phase) = (self.player.body(), self.player.phase);
        // A stomp stays for as long as its burst, so that its numbers can be read.
        if !self.has_just_stomped() {
            self.meeting = None;
        }
        for enemy in Rc::clone(&self.enemies.active).iter() {
            let meeting = Meeting {
                hit: borrowed_rules::boxes(body, enemy.body(), params),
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
                    self.enemies.beat(enemy.start_cell);
                    self.player.bounce(params);
                    self.start_burst(enemy.centre, Cause::Stomp);
                    self.sound = Some(Sound::Stomp);
                    return;
                }
                Outcome::Hurt if self.safe_for == 0 => return self.hurt(),
                _ => {}
            }
        }
    }

    /// Sends the player back to the start. Coins stay taken, and enemies stay beaten.
    fn hurt(&mut self) {
        self.player = Player::at(self.spawn);
        self.enemies.active = Rc::default();
        self.hurts += 1;
        self.safe_for = SAFE_FRAMES;
        self.sound = Some(Sound::Hit);
        self.start_burst(self.player.body().centre(), Cause::Hurt);
    }
}
