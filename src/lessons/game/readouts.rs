//! Lists the values of one frame of the game, for the readouts and the formula.

use super::*;
use crate::lessons::common::quantities::RADIANS;

impl Game {
    pub(super) fn read_values(&self, params: &Params, values: &mut Values) {
        let player = self.player;
        let Scrolling { offset, shift } = self.scrolling(params);
        let meeting = self.shown_meeting(params);
        values.readout(PLAYER_X.quantity, player.corner.x);
        values.readout(PLAYER_Y.quantity, player.corner.y);
        values.readout(PHASE, Value::Word(player.phase.name()));
        values.readout(HEIGHT, player.height(&self.map));
        values.readout(COINS, self.taken.count());
        values.readout(count("all_coins"), self.map.count(Tile::Coin));
        values.readout(STOMPS, self.enemies.beaten.count());
        values.readout(HURTS, f64::from(self.hurts));
        values.readout(count("won"), self.won_for.is_some());
        values.readout(OFFSET[0], offset.x);
        values.readout(OFFSET[1], offset.y);
        values.readout(count("columns"), self.map.columns);
        values.readout(count("rows"), self.map.rows);
        values.readout(count("solid"), self.map.count(Tile::Block));

        let (centre, enemy) = (player.body().centre(), self.nearest_enemy(params));
        let (apart, aim) = (
            enemy.map(|enemy| centre - enemy.centre),
            enemy.map(|enemy| enemy.aim(centre, params)),
        );
        values.working(DX, apart.map(|apart| apart.x));
        values.working(DY, apart.map(|apart| apart.y));
        values.working(RADIANS, aim.map(|aim| angle::wrap(aim.theta)));
        values.working(DEGREES, aim.map(|aim| angle::degrees(aim.theta)));
        values.working(VX, aim.map(|aim| aim.step.x));
        values.working(VY, aim.map(|aim| aim.step.y));
        values.working(DISTANCE, self.nearest_coin(params).map(|coin| (coin - centre).length()));
        values.working(REACH, reach(params));
        values.working(HIT, meeting.hit);
        values.working(FEET, meeting.feet);
        values.working(
            ENEMY_Y,
            self.meeting.map(|meeting| meeting.enemy_y).or(enemy.map(|enemy| enemy.centre.y)),
        );
        values.working(count("outcome"), code::name(code::meet(meeting, params)));
        values.working(
            Quantity::pixels("right", Role::X).linked_to(PLAYER_X.key()),
            player.body().max.x,
        );
        values.working(Quantity::pixels("screen_x", Role::X), player.corner.x - shift.x);
        values.working(count("seconds"), (f64::from(self.frames) / 6.0).floor() / 10.0);
    }
}
