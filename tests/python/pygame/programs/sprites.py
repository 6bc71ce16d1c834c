import random

import pygame
from cases import ROUNDS, show
from pygame.sprite import *


class Thing(Sprite):
    def __init__(self, name, *groups):
        super().__init__(*groups)
        self.name = name
        self.image = pygame.Surface((random.randint(4, 14), random.randint(4, 14)))
        self.image.fill((40 * name % 256, 200, 90))
        self.rect = self.image.get_rect(center=(random.randint(0, 40), random.randint(0, 40)))

    def update(self, step=1):
        self.rect.x += step


def names(sprites):
    return [sprite.name for sprite in sprites]


def digest(surface):
    return sum(x * y * surface.get_at((x, y)).r for x in range(0, 40, 3) for y in range(0, 40, 3))


tests = [None, collide_rect, collide_circle, collide_mask]
tests += [collide_rect_ratio(0.6), collide_circle_ratio(0.7)]
for _ in range(ROUNDS):
    for test in tests:
        ours, theirs = Group([Thing(n) for n in range(5)]), Group(Thing(n) for n in range(5, 10))
        first = ours.sprites()[0]
        hit = spritecollideany(first, theirs, test)
        print(names(spritecollide(first, theirs, False, test)), hit and hit.name)
        hits = groupcollide(ours, theirs, random.random() < 0.5, random.random() < 0.5, test)
        print({one.name: names(others) for one, others in hits.items()}, names(ours), theirs)

    for kind in (Group, RenderUpdates, OrderedUpdates, LayeredUpdates, GroupSingle):
        screen, background = pygame.Surface((40, 40)), pygame.Surface((40, 40))
        group = kind()
        things = [Thing(n, group) for n in range(4)]
        print(group.draw(screen), digest(screen), names(group.copy()))
        things[1].kill()
        group.update()
        group.update(step=4)
        group.clear(screen, background)
        print(group.draw(screen), digest(screen), things[1].alive(), group.has(things[2:]), group)
        group.remove([things[3]])
        print(things[3] in group, len(group), bool(group), things[0])
        group.empty()
        print(bool(group), things[0].groups())

    layered = LayeredUpdates(default_layer=1)
    for n in range(6):
        layered.add(Thing(n), layer=random.choice([0, 2, None]))
    layered.change_layer(layered.get_sprite(2), 5)
    layered.move_to_back(layered.get_sprite(3))
    layered.move_to_front(layered.get_sprite(1))
    layered.switch_layer(0, 2)
    print(names(layered), layered.layers(), names(layered.get_sprites_at((20, 20))))
    print([layered.get_layer_of_sprite(one) for one in layered], layered.get_top_sprite().name)
    print(names(layered.remove_sprites_of_layer(1)), layered.get_bottom_layer())

    screen, background = pygame.Surface((40, 40)), pygame.Surface((40, 40))
    dirty = LayeredDirty()
    for n in range(5):
        sprite, model = DirtySprite(dirty), Thing(n)
        sprite.image, sprite.rect = model.image, model.rect
    dirty.clear(screen, background)
    dirty.set_timing_threshold(10_000)
    for turn in range(4):
        sprite = dirty.get_sprite(turn)
        sprite.rect.x += 5
        sprite.visible = turn != 2
        print(dirty.draw(screen), digest(screen))


class Forgetful(Sprite):
    def __init__(self):
        pass


single = GroupSingle(Thing(1))
single.sprite = Thing(2)
show(
    lambda: (single.sprite.name, GroupSingle().sprite, Sprite().image, Group().has()),
    lambda: Group(Forgetful()),
    lambda: Group(5),
    lambda: Sprite().layer,
    lambda: setattr(single.sprite, "layer", 2),
)
