// Opens reports in a real Chromium. PATROL_BIN_DIR holds `patrol`; CHROMIUM names the browser if it is not on the PATH.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const root = fileURLToPath(new URL('../..', import.meta.url));
const patrol = join(process.env.PATROL_BIN_DIR ?? join(root, 'build/bin'), 'patrol');
const folder = mkdtempSync(join(tmpdir(), 'patrol-page-'));
const phone = { viewport: { width: 320, height: 640 }, hasTouch: true };
const hostile = '</script><img src=x onerror=alert(1)>"\'&lt;<!--<%data%>\u2028{0}';

/** A guard with its back to a wall, and a player who walks round the wall's end and into view. */
const yard = {
  format: 'patrol-level',
  version: 2,
  name: hostile,
  bounds: { x: 0, y: 0, width: 20, height: 10 },
  player: { position: [1, 9], speed: 4 },
  goal: { position: [19, 1] },
  walls: [{ points: [[9, 0], [10, 0], [10, 6], [9, 6]] }],
  zones: [{ name: hostile, kind: 'room', points: [[0, 0], [9, 0], [9, 4], [0, 4]] }],
  items: [{ name: hostile, position: [3, 9] }],
  routes: [{ name: hostile, points: [[9.5, 1], [12, 1]] }],
  guards: [{ name: hostile, position: [6, 3], heading: 0, behaviour: 'watchman', sight: { range: 10, angle: 170 } }],
};
const dash = { format: 'patrol-replay', version: 1, ticks: 900, inputs: [[1, 1, 0], [100, 0, 0]] };

function ask(...command) {
  return JSON.parse(execFileSync(patrol, [...command, '--json'], { cwd: folder, stdio: 'pipe' }));
}

/** Returns the page's address. */
function report(level, name, ...options) {
  return pathToFileURL(ask('report', level, '-o', join(folder, `${name}.html`), ...options).output).href;
}

/** The colour that a canvas has at a place of a level of this size, as red, green, blue and alpha. */
function colourAt(page, canvas, place, size) {
  return page.locator(canvas).evaluate((shown, [[x, y], [width, height]]) => {
    // The floor is what is opaque on the scenery's middle row. Its scale follows from that.
    const scenery = document.querySelector('#scenery').getContext('2d');
    const { data } = scenery.getImageData(0, shown.height / 2, shown.width, 1);
    const scale = data.filter((alpha, index) => index % 4 === 3 && alpha === 255).length / width;
    const pixel = [shown.width / 2 + (x - width / 2) * scale, shown.height / 2 + (y - height / 2) * scale];
    return [...shown.getContext('2d').getImageData(...pixel, 1, 1).data];
  }, [place, size]);
}

const clock = async (page) => parseFloat(await page.locator('#clock').textContent());
const picture = (page, canvas = '#agents') => page.locator(canvas).evaluate((shown) => shown.toDataURL());

describe('a report', () => {
  let browser;
  let museumPage;
  let yardPage;

  /** Fails on any request, dialog or message. */
  async function visit(address, options, check) {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
    const page = await context.newPage();
    const complaints = [];
    const isOwn = (url) => url.startsWith('data:') || url === address.split('#')[0];
    page.on('request', (request) => isOwn(request.url()) || complaints.push(request.url()));
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('dialog', (dialog) => complaints.push(dialog.message()));
    page.on('console', (message) => /willReadFrequently/.test(message.text()) || complaints.push(message.text()));
    try {
      await page.goto(address);
      if (options.javaScriptEnabled !== false) await page.locator('#layers button').first().waitFor();
      await check(page);
    } finally {
      await context.close();
      assert.deepEqual(complaints, []);
    }
  }

  before(async () => {
    const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((place) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(place, name)));
    const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
    assert.ok(executablePath, 'Install chromium, or set CHROMIUM.');
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
    writeFileSync(join(folder, 'yard.patrol.json'), JSON.stringify(yard));
    writeFileSync(join(folder, 'dash.replay.json'), JSON.stringify(dash));
    museumPage = report(join(root, 'resources/examples/museum.patrol.json'), 'museum');
    yardPage = report('yard.patrol.json', 'yard', '--replay', 'dash.replay.json');
  });

  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  it('plays by itself, pauses and scrubs', () => visit(museumPage, { reducedMotion: 'no-preference' }, async (page) => {
    await page.waitForFunction(() => parseFloat(document.querySelector('#clock').textContent) > 0.3);
    await page.getByRole('button', { name: 'Pause' }).click();
    const [pausedAt, paused] = [await clock(page), await picture(page)];
    await page.waitForTimeout(150);
    assert.equal(await clock(page), pausedAt);

    const { x, y, width } = await page.locator('#scrub').boundingBox();
    await page.mouse.move(x + width / 2, y + 10);
    await page.mouse.down();
    assert.notEqual(await picture(page), paused);
    const middle = await clock(page);
    await page.mouse.move(x + width + 50, y + 10);
    await page.mouse.up();
    assert.ok(Math.abs(await clock(page) - 2 * middle) < 0.5);
    assert.equal(await page.locator('#caption').textContent(), 'The player escapes');
    assert.match(await page.locator('#steps [aria-current]').textContent(), /^Escape at/);
  }));

  it('is worked by the keyboard', () => visit(museumPage, {}, async (page) => {
    assert.equal(await clock(page), 0);
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
    assert.equal(await clock(page), 2);
    const whole = await picture(page, '#scenery');
    await page.keyboard.press('+');
    assert.notEqual(await picture(page, '#scenery'), whole);
    await page.keyboard.press('0');
    assert.equal(await picture(page, '#scenery'), whole);
    await page.keyboard.press('Space');
    await page.getByRole('button', { name: 'Pause' }).waitFor();

    await page.getByRole('radio', { name: 'Way 1' }).focus();
    await page.keyboard.press('ArrowLeft');
    assert.match(await page.locator('#run-summary').textContent(), /with no player/);
  }));

  it('gives the answers that the commands give', () => visit(museumPage, {}, async (page) => {
    const level = join(root, 'resources/examples/museum.patrol.json');
    const rating = ask('rate', level);
    const leeway = Number(rating.leeway.toFixed(2));
    assert.ok((await page.locator('#figures').textContent()).includes(`${leeway} s${rating.grade}`));
    assert.equal(await page.getByRole('radio', { name: /^Way/ }).count(), rating.ways.length);
    assert.match(await page.locator('#rating').textContent(), /Assumes seed 1, 120 s/);
    await page.getByRole('button', { name: 'Show the bottleneck' }).click();
    assert.ok(Math.abs(await clock(page) - rating.bottleneck.seconds) < 0.11);
  }));

  it('cuts cones at walls, and shows what is never seen', () => visit(`${yardPage}#run=1&t=0`, {}, async (page) => {
    const opacityAt = async (place) => (await colourAt(page, '#agents', place, [20, 10]))[3];
    assert.ok(await opacityAt([8, 5]) > 0);
    assert.equal(await opacityAt([13, 3]), 0);

    const floorAt = (place) => colourAt(page, '#scenery', place, [20, 10]);
    const bare = await floorAt([8, 5]);
    await page.getByRole('button', { name: 'Heat map' }).click();
    assert.notDeepEqual(await floorAt([8, 5]), bare);
    assert.deepEqual(await floorAt([13, 3]), bare);
  }));

  it('opens on a replay, and keeps names as text', () => visit(yardPage, {}, async (page) => {
    const run = ask('simulate', 'yard.patrol.json', '--replay', 'dash.replay.json');
    assert.equal(await page.locator('h1').textContent(), hostile);
    assert.equal(await page.locator('img').count(), 0);
    assert.ok((await page.locator('#problems').textContent()).includes(hostile));

    const lastEvent = page.locator('#events button').last();
    assert.ok((await lastEvent.textContent()).endsWith(`${hostile} catches the player`));
    await lastEvent.click();
    assert.equal(await clock(page), Number(run.seconds.toFixed(1)));
    await page.waitForURL(/#run=1&t=\d/);
  }));

  it('plays on Space after a click', () => visit(yardPage, {}, async (page) => {
    await page.getByRole('button', { name: /\(sees the player\)|\(hears the player\)/ }).first().click();
    await page.keyboard.press('Space');
    await page.getByRole('button', { name: 'Pause' }).waitFor();

    await page.getByRole('radio', { name: 'Guards alone' }).click();
    await page.keyboard.press('ArrowLeft');
    assert.match(await page.locator('#run-summary').textContent(), /with no player/);
  }));

  it('shows the end of a long replay, and says that it is from another version', () => {
    const inputs = [[42001, 1, 0], [42100, 0, 0]];
    const late = { ...dash, ticks: 50000, levelFingerprint: '0123456789abcdef', inputs };
    writeFileSync(join(folder, 'late.replay.json'), JSON.stringify(late));
    const { seconds } = ask('simulate', 'yard.patrol.json', '--replay', 'late.replay.json');
    return visit(report('yard.patrol.json', 'late', '--replay', 'late.replay.json'), {}, async (page) => {
      assert.match(await page.locator('#run-caution').textContent(), /different version/);
      assert.equal(await clock(page), Number((seconds - 600).toFixed(1)));
      await page.locator('#events button').last().click();
      assert.equal(await clock(page), Number(seconds.toFixed(1)));
    });
  });

  it('has its controls in view on a phone on its side', () =>
    visit(museumPage, { ...phone, viewport: { width: 667, height: 375 } }, async (page) => {
      const { y, height } = await page.locator('#transport').boundingBox();
      assert.ok(y + height <= 375, `they end at ${y + height}`);
      assert.ok((await page.locator('#map').boundingBox()).height > 200);
    }));

  it('draws the map\'s own art', async () => {
    const samples = join(root, 'tests/core/exchange/samples');
    copyFileSync(join(samples, 'p16x16.png'), join(folder, 'tile.png'));
    writeFileSync(join(folder, 'tiles.tmx'), `
      <map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
      <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
      <image source="tile.png" width="16" height="16"/></tileset>
      <layer name="Ground" width="2" height="1" tintcolor="#ff0000"><data encoding="csv">1,0</data></layer></map>`);
    const address = report('tiles.tmx', 'tiles');
    rmSync(join(folder, 'tile.png'));
    await visit(address, {}, async (page) => {
      const floorAt = (x) => colourAt(page, '#scenery', [x, 0.5], [2, 1]);
      assert.notDeepEqual(await floorAt(0.5), await floorAt(1.5));
      await page.getByRole('button', { name: 'Art', exact: true }).click();
      assert.deepEqual(await floorAt(0.5), await floorAt(1.5));
    });
  });

  it('fits a small phone, in light and dark', async () => {
    const brightness = [];
    for (const [address, colorScheme] of [[museumPage, 'light'], [yardPage, 'dark']]) {
      await visit(address, { ...phone, colorScheme }, async (page) => {
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
        await page.locator('.moments button:visible').last().tap();
        const map = await page.locator('#map').boundingBox();
        assert.ok(map.y >= 0 && map.width >= 318, 'the map stays in view');
        brightness.push((await colourAt(page, '#scenery', [0.57, 0.52], [1, 1]))[0]);
      });
    }
    assert.ok(brightness[0] > 200 && brightness[1] < 60, `the floors are ${brightness}`);
  });

  it('zooms under two fingers', () => visit(museumPage, phone, async (page) => {
    const session = await page.context().newCDPSession(page);
    const { y, height } = await page.locator('#map').boundingBox();
    const touch = (type, gaps) => session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: gaps.map((gap, id) => ({ id, x: 160 + gap, y: y + height / 2 })),
    });
    assert.ok(await page.getByRole('button', { name: 'Show it all' }).isDisabled());
    await touch('touchStart', [-20, 20]);
    for (const gap of [40, 60, 80]) await touch('touchMove', [-gap, gap]);
    await touch('touchEnd', []);
    await page.locator('#map.zoomed').waitFor();
    assert.equal(await page.evaluate(() => visualViewport.scale), 1);
  }));

  it('says the verdict where no script runs', () => visit(museumPage, { javaScriptEnabled: false }, async (page) => {
    assert.match(await page.locator('#fallback').textContent(), /^Leeway .* web browser/);
  }));

  it('has a translatable word for all that its scripts say', () => {
    const html = readFileSync(new URL(museumPage), 'utf8');
    const table = readFileSync(join(root, 'core/report/page/page.cpp'), 'utf8').replace(/"\s*\n\s*"/g, '');
    const said = [...html.matchAll(/word\('([^']+)'/g)].map((match) => match[1]);
    assert.ok(said.length > 20);
    assert.deepEqual(said.filter((english) => !table.includes(`"${english}"`)), []);
  });
});
