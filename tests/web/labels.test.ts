/** No label on a map covers another, a site or the pin, in any pack, over many seeds. */
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { overlap } from "../../web/ui/map/labels.ts";
import { lettering, obstacles } from "../../web/ui/map/lettering.ts";

const MAPS = `
import json
import shx_core as shx
from shx_core.packs.library import built_in_names
from shx_core.page.packs_desk import pack_json
from tests.helpers import page_view
from tools.player import planned

def views(name, seed):
    game = shx.new_game(name, seed=seed)
    for count, action in enumerate(planned(shx.new_game(name, seed=seed), "turn-at-6")):
        if count % 6 == 0:
            view = page_view(game)
            yield [view["map"], [move["site"] for move in view["moves"]], view["mover"]]
        game.act(action)

print(json.dumps([
    [name, pack_json(shx.load_pack(name)), [v for seed in range(25) for v in views(name, f"map-{seed}")]]
    for name in built_in_names()
]))`;

const packs = JSON.parse(
  execFileSync(process.env.PYTHON ?? "python", ["-c", MAPS], { maxBuffer: 1e8 }),
);

test.each(packs)("the %s", (_, pack, views) => {
  const unnamed = [];
  for (const [chart, open, mover] of views) {
    const [labels, solid] = [lettering(chart, pack, open, mover), obstacles(chart, pack, open)];
    const covering = labels.filter((label) =>
      [...labels, ...solid].some((other) => other !== label && overlap(label, other)),
    );
    expect(covering).toEqual([]);
    const texts = labels.map(({ text }) => text);
    const names = [
      ...chart.sites.filter(({ landmark }) => landmark).map(({ name }) => name),
      ...pack.rings.map((name, index) => `${index + 1} · ${name}`),
    ];
    unnamed.push(...names.filter((name) => !texts.includes(name)));
  }
  expect(views.length).toBeGreaterThan(150);
  expect(unnamed.length / views.length).toBeLessThan(0.1);
});
