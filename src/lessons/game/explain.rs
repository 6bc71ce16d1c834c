//! The formula, caption and plot that explain a frame of `game`.

use super::*;
use crate::{
    base::text::number::equals_sign, lessons::common::formula_lines::outcome, model::lesson::Axis,
};

pub fn formula(view: &View<Game>) -> Vec<String> {
    let (state, params) = (view.state, view.params);
    let (enemy, coin, player) =
        (state.nearest_enemy(params), state.nearest_coin(params), state.player_circle(params));
    let mut lines: Vec<String> = Vec::new();
    if view.shows("jump") {
        lines.push("[phase] = [=phase]".into());
        lines.push("[height] = [=height]".into());
    }
    if view.shows("boxes") && !view.shows(STOMP) {
        let is = equals_sign([state.player.corner.x], |[x]| x + player::SIZE.x);
        lines.push(format!("[right] = [=player_x] + 24 {is} [=right]"));
    }
    if let Some(coin) = coin.filter(|_| view.shows("circles")) {
        let hit = borrowed_rules::circles(
            Circle { centre: coin, radius: params[COIN_R] },
            player,
            params,
        );
        lines.push("[reach] = [=coin_r] + [=player_r] = [=reach]".into());
        lines.push(format!("[=distance] < [=reach] {}", outcome(hit)));
    }
    let sees = enemy.is_some_and(|enemy| enemy.aim(player.centre, params).step != Vec2::ZERO);
    if view.shows("direction") && enemy.is_some() {
        lines.push("[degrees] = atan2([=dy], [=dx])".into());
        lines.push("  = [=radians] = [=degrees]".into());
    }
    if view.shows("step") && sees {
        lines.push("[vx] = [=enemy_speed] × cos θ ≈ [=vx]".into());
        lines.push("[vy] = [=enemy_speed] × sin θ ≈ [=vy]".into());
    }
    let offset = state.scrolling(params).offset;
    if view.shows("scroll") {
        let is = equals_sign([state.player.corner.x, offset.x], |[x, offset]| x - offset);
        lines.push(format!("[screen_x] = [=player_x] − [(offset_x)] {is} [=screen_x]"));
    }
    if view.shows(STOMP) && (enemy.is_some() || state.meeting.is_some()) {
        // This is the phase at the meeting: a stomp has since turned the player's own to up.
        let Meeting { phase, feet, enemy_y, .. } = state.shown_meeting(params);
        lines.push("[hit] = [=hit]".into());
        lines.push(format!("[phase] = [{}|phase]", phase.name()));
        lines.push(format!("[=feet] < [=enemy_y] {}", outcome(feet < enemy_y)));
        lines.push("→ [=outcome]".into());
    }
    if lines.is_empty() {
        lines.extend(
            ["[coins] = [=coins] / [=all_coins]", "[stomps] = [=stomps]", "[hurts] = [=hurts]"]
                .map(String::from),
        );
    }
    lines
}

pub fn caption(view: &View<Game>) -> &'static str {
    let (state, params) = (view.state, view.params);
    let (centre, body) = (state.player.body().centre(), state.player.body());
    let is_chased = state
        .nearest_enemy(params)
        .is_some_and(|enemy| enemy.aim(centre, params).step != Vec2::ZERO);
    let is_at_wall = state.map.move_x(body, state.player.facing * 0.01, TILE).blocked;
    if state.won_for.is_some() {
        "caption-won"
    } else if state.safe_for > 0 {
        "caption-hurt"
    } else if state.has_just_stomped() {
        "caption-stomp"
    } else if view.shows("boxes") && is_at_wall {
        "caption-wall"
    } else if view.shows("circles") && state.nearest_coin(params).is_some() {
        "caption-coin"
    } else if (view.shows("direction") || view.shows("step")) && is_chased {
        "caption-chased"
    } else if view.shows("jump") {
        "caption-jump"
    } else if view.shows("scroll") {
        "caption-scroll"
    } else if state.map.count(Tile::Goal) == 0 {
        "caption-no-goal"
    } else {
        "caption-play"
    }
}

pub fn plot(view: &View<Game>) -> Plot {
    let time = view.time_axis(0);
    let series =
        view.over_time(&time, HEIGHT, |state, _| state.player.height(&state.map).min(8.0 * TILE));
    Plot::new(time, Axis::pixels(0.0, 4.0 * TILE), series)
}
