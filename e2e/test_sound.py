"""When the game is heard, and how loud it is when it is rendered offline."""

import subprocess

from playwright.sync_api import expect

import shx_core as shx
from e2e.helpers import eventually, press
from shx_core.packs.library import built_in_names
from shx_core.packs.schema.pack import SOUND
from tools.environment import ROOT
from tools.player import act, ready, visit

LISTENER = """
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
        constructor(options) { super(options); contexts.push(this); }
    };"""
HIDE = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
SYNTHESISER = """
    export * from "./web/sound/bed.ts";
    export * from "./web/sound/cues.ts";
    export * from "./web/sound/instruments.ts";"""
LEVELS = """async (sound) => {
    const render = async (cues, depth, x) => {
        const context = new OfflineAudioContext(1, 22050 * (x ? 5 : 3), 22050);
        const play = new synth.Instruments(context);
        if (x) new synth.Bed(play, sound).deepen(depth, x);
        for (const cue of cues) synth.CUES[cue](play, sound);
        const samples = (await context.startRendering()).getChannelData(0);
        const decibels = (level) => 20 * Math.log10(level);
        const energy = samples.reduce((sum, each) => sum + each ** 2, 0);
        return {
            peak: decibels(samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0)),
            mean: decibels(Math.sqrt(energy / samples.length)),
        };
    };
    const cues = Object.keys(synth.CUES);
    return {
        cues: await Promise.all(cues.map((cue) => render([cue]))),
        edge: await render([], 0, 1),
        deep: await render([], 1, 6),
        all: await render(cues, 1, 6),
    };
}"""


def test_every_sound_is_audible_the_bed_is_quiet_and_all_at_once_do_not_clip(profile):
    esbuild = [ROOT / "node_modules/.bin/esbuild", "--bundle", "--minify", "--global-name=synth"]
    script = subprocess.check_output(esbuild, input=SYNTHESISER, text=True, cwd=ROOT)
    assert len(script) < 30_000
    page = profile().new_page()
    page.add_script_tag(content=script)
    shipped = [shx.load_pack(name).sound._asdict() for name in built_in_names()]
    airs = [shipped[0] | {"air": air, "pitch": 220} for air in SOUND.fields["air"].known]
    for sound in shipped + airs:
        levels = page.evaluate(LEVELS, sound)
        assert all(-30 < cue["peak"] < -6 for cue in levels["cues"]), levels
        assert -56 < levels["edge"]["mean"] < levels["deep"]["mean"] - 3 < -33, levels
        assert levels["all"]["peak"] < -1, levels


def test_it_waits_for_a_gesture_stops_when_hidden_and_remembers_mute(profile, site):
    def becomes(state):
        return eventually(page, lambda: page.evaluate("contexts.map((it) => it.state)") == [state])

    def hide(hidden):
        page.evaluate(HIDE, hidden)

    page = profile().new_page()
    page.add_init_script(LISTENER)
    game = shx.new_game("forest", seed="moss")
    visit(page, site + game.link())
    assert page.evaluate("contexts.length") == 0
    act(page, game.view().actions[0].id)
    assert becomes("running")
    hide(hidden=True)
    assert becomes("suspended")
    hide(hidden=False)
    assert becomes("running")
    press(page, "Mute")
    assert becomes("suspended")

    page.reload()
    ready(page).click(".way")
    assert page.evaluate("contexts.length") == 0
    press(page, "Unmute")
    assert becomes("running")
    expect(page.get_by_role("button", name="Mute", exact=True)).to_be_visible()
    page.evaluate("location.hash = ''")
    assert becomes("closed")
