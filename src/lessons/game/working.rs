use super::*;
use crate::{base::text::number::equals_sign, lessons::parts::outcome, model::lesson::Axis};

pub fn formula(view: &View<Game>) -> Vec<String> {
    let (state, params) = (view.state, view.params);
    let (enemy, coin, player) =
        (state.nearest_enemy(params), state.nearest_coin(params), state.player_circle(params));
    let mut lines = Vec::new();
    let mut add = |is_shown: bool, more: &[&str]| {
        lines.extend(more.iter().filter(|_| is_shown).map(|line| (*line).to_owned()));
    };
    add(view.shows("jump"), &["[phase] = [=phase]", "[height] = [=height]"]);
    let is = equals_sign([state.player.corner.x], |[x]| x + player::SIZE.x);
    add(
        view.shows("boxes") && !view.shows(STOMP),
        &[&format!("[right] = [=player_x] + 24 {is} [=right]")],
    );
    if let Some(coin) = coin.filter(|_| view.shows("circles")) {
        let hit =
            borrowed::circles(Circle { centre: coin, radius: params[COIN_R] }, player, params);
        add(
            true,
            &[
                "[reach] = [=coin_r] + [=player_r] = [=reach]",
                &format!("[=distance] < [=reach] {}", outcome(hit)),
            ],
        );
    }
    let sees = enemy.is_some_and(|enemy| enemy.aim(player.centre, params).1 != Vec2::ZERO);
    add(
        view.shows("direction") && enemy.is_some(),
        &["[degrees] = atan2([=dy], [=dx])", "  = [=radians] = [=degrees]"],
    );
    add(
        view.shows("step") && sees,
        &["[vx] = [=enemy_speed] × cos θ ≈ [=vx]", "[vy] = [=enemy_speed] × sin θ ≈ [=vy]"],
    );
    let is =
        equals_sign([state.player.corner.x, state.camera(params).0.x], |[x, offset]| x - offset);
    add(
        view.shows("scroll"),
        &[&format!("[screen_x] = [=player_x] − [(offset_x)] {is} [=screen_x]")],
    );
    if view.shows(STOMP) && (enemy.is_some() || state.meeting.is_some()) {
        // The phase as it was then: a stomp has already turned it to up.
        let Meeting { phase, feet, enemy_y, .. } = state.shown_meeting(params);
        add(
            true,
            &[
                "[hit] = [=hit]",
                &format!("[phase] = [{}|phase]", phase.name()),
                &format!("[=feet] < [=enemy_y] {}", outcome(feet < enemy_y)),
                "→ [=outcome]",
            ],
        );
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
    let is_chased =
        state.nearest_enemy(params).is_some_and(|enemy| enemy.aim(centre, params).1 != Vec2::ZERO);
    let is_at_wall = state.map.move_x(body, state.player.facing * 0.01, TILE).blocked;
    match state.burst {
        _ if state.won_for.is_some() => "caption-won",
        _ if state.safe_for > 0 => "caption-hurt",
        Some((_, _, Role::Angle)) => "caption-stomp",
        _ if view.shows("boxes") && is_at_wall => "caption-wall",
        _ if view.shows("circles") && state.nearest_coin(params).is_some() => "caption-coin",
        _ if (view.shows("direction") || view.shows("step")) && is_chased => "caption-chased",
        _ if view.shows("jump") => "caption-jump",
        _ if view.shows("scroll") => "caption-scroll",
        _ if state.map.count(Tile::Goal) == 0 => "caption-no-goal",
        _ => "caption-play",
    }
}

pub fn plot(view: &View<Game>) -> Plot {
    let time = view.time_axis(0);
    let series =
        view.over_time(&time, HEIGHT, |state, _| state.player.height(&state.map).min(8.0 * TILE));
    Plot::new(time, Axis::pixels(0.0, 4.0 * TILE), series)
}
