"""The ambience, rendered without a loudspeaker and measured."""

from itertools import combinations
from statistics import mean

import pytest

from tests.support.browser.screens import Player

pytestmark = pytest.mark.slow

# `steps` gives the mood and the volume from each second on. The random notes are seeded.
RENDER = """async ([steps, seconds]) => {
    let seed = 1;
    Math.random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
    const {createAmbience} = await import("/static/sound/ambience.js");
    const rate = 12000, audio = new OfflineAudioContext(1, rate * seconds, rate);
    const ambience = createAmbience(audio), later = setTimeout;
    window.setTimeout = () => {};
    let now;
    for (let at = 0; at < seconds; at += 0.5) {
        audio.suspend(at).then(() => {
            ambience.play(...(now = steps[at] ?? now));
            audio.resume();
        });
    }
    const samples = (await audio.startRendering()).getChannelData(0);
    window.setTimeout = later;
    const power = (part) => part.reduce((sum, each) => sum + each * each, 0) / part.length;
    const pieces = (length) => Array.from({length: samples.length / length},
        (_, n) => power(samples.subarray(n * length, (n + 1) * length)));
    const slopes = samples.map((each, n) => each - (samples[n - 1] ?? 0));
    const tenths = pieces(rate / 10);
    return {
        peak: samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0),
        level: 10 * Math.log10(power(samples)),
        levels: pieces(rate).map((each) => 10 * Math.log10(each + 1e-12)),
        pitch: Math.sqrt(power(slopes) / power(samples)) * rate / (2 * Math.PI),
        beats: tenths.filter((each, n) => each > 2 * tenths[n - 1]).length / seconds,
    };
}"""


@pytest.fixture
def page(room, server):
    page = room.screen(Player, server.url).page
    page.goto("/join/")
    return page


def test_each_mood_is_quiet_and_unlike_the_others(page):
    moods = ("exploring", "fighting", "villain", "won", "lost")
    heard = {mood: page.evaluate(RENDER, [{"0": [mood, 1]}, 30]) for mood in moods}
    for mood, each in heard.items():
        assert each["peak"] < 0.5 and -36 < each["level"] < -22, mood
    assert heard["exploring"]["level"] < heard["fighting"]["level"]
    for one, other in combinations(moods, 2):
        low, high = sorted(heard[mood]["pitch"] for mood in (one, other))
        assert high > 1.15 * low or abs(heard[one]["beats"] - heard[other]["beats"]) > 0.4


def test_moods_fade_into_each_other_follow_the_volume_and_end(page):
    steps = {"0": ["exploring", 1], "8": ["villain", 1], "16": ["villain", 0.25], "22": ["", 0.25]}
    levels = page.evaluate(RENDER, [steps, 30])["levels"]
    assert all(abs(levels[n] - levels[n - 1]) < 7 for n in range(7, 16))
    assert mean(levels[18:22]) < mean(levels[12:16]) - 8
    assert levels[-1] < -80
    assert page.evaluate(RENDER, [{"0": ["lost", 1]}, 46])["levels"][-1] < -80


def test_a_long_text_is_cut_into_short_pieces_and_loses_no_word(page):
    cut = "async text => (await import('/static/sound/sentences.js')).sentences(text)"
    assert page.evaluate(cut, "“Run!” he said.\n\n* * *\n¿Quién va? 3.5 kg… Mr. Vesper") == [
        "“Run!”",
        "he said.",
        "¿Quién va?",
        "3.5 kg…",
        "Mr. Vesper",
    ]
    for text in ("on and on, " * 60, "word " * 200, "語" * 500):
        pieces = page.evaluate(cut, text)
        assert max(map(len, pieces)) <= 160
        assert "".join(pieces).replace(" ", "") == text.replace(" ", "")
