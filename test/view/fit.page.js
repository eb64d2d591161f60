import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LEVELS } from '../../src/engine/levels.ts';
import {
  assign,
  clickCell,
  clickPart,
  findComforts,
  findPart,
  findWidget,
  until,
} from '../support/page-play.js';
import { CLASSIC, heard, startSite } from '../support/site.js';
import { chromiumOnly } from '../support/browser.js';
import { Driver } from '../support/driver.js';

const { publish, routes, visit } = await startSite({ scrollbars: true });

const PHONE = { width: 393, height: 660, hasTouch: true };

async function show(
  t,
  viewport,
  attributes,
  path = publish(`${CLASSIC}<mine-sweeper ${attributes}></mine-sweeper>`),
) {
  const page = await visit(t, path, (each) => each.setViewport(viewport));
  const widget = await findWidget(page);
  await findComforts(widget);
  return { page, widget };
}

/** Whether all of a part is in the window, in the element, and in whatever scrolls around it. */
function isSeen(element, name) {
  const target = element.shadowRoot.querySelector(`[part~="${name}"]`);
  const inner = target.getBoundingClientRect();
  const boxes = [element, target.closest('[part=viewport], [part=surface]') ?? element];
  return [
    new DOMRect(0, 0, innerWidth, innerHeight),
    ...boxes.map((box) => box.getBoundingClientRect()),
  ].every(
    ({ left, top, right, bottom }) =>
      inner.width > 0 &&
      Math.min(inner.left - left, inner.top - top, right - inner.right, bottom - inner.bottom) > -1,
  );
}

const sees = (widget, name) => until(widget, isSeen, name);

const edgesOf = (widget) =>
  widget.evaluate(async ({ shadowRoot }) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const shown = [...shadowRoot.querySelectorAll('[part=edge]')].filter((edge) =>
      edge.checkVisibility(),
    );
    return shown.map(({ classList }) => classList[1]).sort();
  });

function lose(element) {
  const { rows, cols } = element.config;
  for (let index = 0; element.status !== 'lost'; index++) {
    element.reveal(index % rows, cols - 1 - Math.floor(index / rows));
  }
}

for (const style of ['', 'display: block']) {
  test(`without a doctype, a lost Expert game shows whole at 1366×650 ${style}`, async (t) => {
    routes['/quirks'] = `${CLASSIC}<mine-sweeper level="expert" style="${style}"></mine-sweeper>`;
    const { widget } = await show(t, { width: 1366, height: 650 }, '', '/quirks');
    await widget.evaluate(lose);
    for (const name of ['board', 'frame', 'result']) await sees(widget, name);
    const [host, frame] = [
      await widget.boundingBox(),
      await (await findPart(widget, 'frame')).boundingBox(),
    ];
    assert.deepEqual(frame, host);
  });
}

test('in a 360×360 box, Beginner shows whole with its result, and its tools fold', async (t) => {
  const { widget } = await show(
    t,
    { width: 800, height: 600 },
    'style="width: 360px; height: 360px"',
  );
  await widget.evaluate(lose);
  for (const name of ['board', 'result']) await sees(widget, name);
  await clickPart(widget, 'more-button');
  await clickPart(widget, 'retry-button');
  await until(
    widget,
    ({ status, shadowRoot }) =>
      status === 'ready' && shadowRoot.activeElement.part.contains('more-button'),
  );
});

test('at 640×360 the tools are beside the board, and each hint shows with its sentence', async (t) => {
  const { widget } = await show(
    t,
    { width: 640, height: 360 },
    'level="intermediate" seed="a" no-guess',
  );
  const [view, tools] = await Promise.all(
    ['viewport', 'tools'].map(async (name) => (await findPart(widget, name)).boundingBox()),
  );
  assert.ok(tools.x >= view.x + view.width);
  for (let step = 0; step < 40; step++) {
    const { action, row, col } = await widget.evaluate((element) => element.hint());
    for (const name of ['hint', 'note']) await sees(widget, name);
    await clickCell(widget, row, col, action === 'reveal' ? 'left' : 'right');
    await until(widget, ({ status }) => status === 'playing');
  }
});

test('a loss at the right end of Expert on a phone keeps the blast in view, with its note', async (t) => {
  const { widget } = await show(
    t,
    { ...PHONE, width: 360, height: 640 },
    'level="expert" seed="a"',
  );
  await widget.evaluate((element) => element.reveal(8, 0));
  await widget.evaluate(lose);
  await findPart(widget, 'note');
  for (const name of ['result', 'note', 'exploded']) await sees(widget, name);
});

test('each edge that hides cells shows it, and Expert zooms out until none does', async (t) => {
  const { widget } = await show(t, PHONE, 'level="expert" orientation="fixed"');
  assert.deepEqual(await edgesOf(widget), ['right']);
  await (await findPart(widget, 'viewport')).evaluate((view) => view.scrollBy(100, 0));
  assert.deepEqual(await edgesOf(widget), ['left', 'right']);
  for (let step = 0; step < 5; step++) await clickPart(widget, 'zoom-out-button');
  await sees(widget, 'board');
  assert.deepEqual(await edgesOf(widget), []);
});

test('a board that was pinched fits again after the phone is turned', chromiumOnly, async (t) => {
  const { page, widget } = await show(t, { ...PHONE, width: 660, height: 360 }, 'level="beginner"');
  await new Driver(page).touch.pinch({ x: 170, y: 170 }, { from: 60, to: 140 });
  assert.notDeepEqual(await edgesOf(widget), []);
  await page.setViewport(PHONE);
  for (const name of ['board', 'frame']) await sees(widget, name);
  assert.deepEqual(page.errors, []);
});

test('fit="contain" fills any box with the whole board, and clicks land on their cells', async (t) => {
  const { page, widget } = await show(t, { width: 1960, height: 1120 }, 'fit="contain"');
  for (const [width, height] of [
    [250, 250],
    [300, 800],
    [400, 400],
    [900, 250],
    [777, 555],
    [1920, 1080],
  ]) {
    for (const [level, { rows, cols }] of Object.entries(LEVELS)) {
      await assign(widget, {
        level,
        seed: `${width} ${height}`,
        style: `width: ${width}px; height: ${height}px`,
      });
      assert.deepEqual(await edgesOf(widget), []);
      await sees(widget, 'board');
      const [board, view] = await Promise.all(
        ['board', 'viewport'].map(async (name) => (await findPart(widget, name)).boundingBox()),
      );
      assert.ok(Math.max(board.width / view.width, board.height / view.height) > 0.94);
      for (const [row, col] of [
        [0, 0],
        [rows - 1, cols - 1],
        [5, 7],
      ]) {
        const isTurned = rows !== cols && board.height > board.width;
        const cell = Math.max(board.width, board.height) / cols;
        const [down, across] = isTurned ? [col, rows - 1 - row] : [row, col];
        await page.mouse.click(board.x + (across + 0.5) * cell, board.y + (down + 0.5) * cell, {
          button: 'right',
        });
        const move = (await heard(page, 'game-move')).at(-1);
        assert.deepEqual([move.row, move.col], [row, col], `${level} in ${width}×${height}`);
      }
    }
  }
  await assign(widget, { rows: 101, cols: 100 });
  assert.deepEqual(await edgesOf(widget), ['down', 'right']);
  assert.deepEqual(page.errors, []);
});

const styleOf = async (widget, name, ...properties) =>
  (await findPart(widget, name)).evaluate(
    (each, names) => names.map((one) => getComputedStyle(each)[one]),
    properties,
  );

test(
  'on paper the whole board shows, and borders tell its cells apart',
  chromiumOnly,
  async (t) => {
    const { page, widget } = await show(
      t,
      { width: 700, height: 1000 },
      'level="expert" theme="dark"',
    );
    await clickCell(widget, 4, 4);
    await page.emulateMediaType('print');
    await sees(widget, 'board');
    assert.deepEqual(await styleOf(widget, 'covered', 'borderTopStyle', 'borderTopColor'), [
      'solid',
      'rgb(0, 0, 0)',
    ]);
    assert.deepEqual(await styleOf(widget, 'count-1', 'borderTopStyle', 'color'), [
      'dotted',
      'rgb(21, 87, 208)',
    ]);
  },
);

test('automatic dark mode leaves the classic theme as it is', chromiumOnly, async (t) => {
  const { page, widget } = await show(
    t,
    { width: 800, height: 600 },
    'theme="classic" layout="o*/.."',
  );
  await until(widget, ({ shadowRoot }) => shadowRoot.querySelector('.digit'));
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  const picture = async () =>
    (await findPart(widget, 'count-1')).screenshot({ encoding: 'base64' });
  const before = await picture();
  await (
    await page.createCDPSession()
  ).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  assert.equal(await picture(), before);

  // A browser may also force dark on a visitor who has not asked for it. It then lightens all text.
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'light' }]);
  assert.deepEqual(await styleOf(widget, 'count-1', 'backgroundColor'), ['rgb(46, 46, 46)']);
});

test('with a finger, no field has text so small that iOS would zoom', chromiumOnly, async (t) => {
  const { widget } = await show(t, PHONE, 'controls="all"');
  await widget.evaluate((element) => (element.reveal(4, 4), element.replay()));
  assert.deepEqual(await styleOf(widget, 'speed', 'fontSize'), ['16px']);
  for (const name of ['share', 'game-code']) await clickPart(widget, `${name}-button`);
  const size = await (
    await findPart(widget, 'copied')
  ).$eval('textarea', (box) => getComputedStyle(box).fontSize);
  assert.equal(size, '16px');
});

test('that no board was found is seen on 16 rows at 360×640', async (t) => {
  const attributes = 'rows="16" cols="2" mines="13" no-guess';
  const { widget } = await show(t, { ...PHONE, width: 360, height: 640 }, attributes);
  await clickCell(widget, 0, 0);
  await until(widget, ({ shadowRoot }) => shadowRoot.textContent.includes('was found'));
  for (const name of ['note', 'note-button']) await sees(widget, name);
});

test('the rings of a hint keep clear of the probabilities in its cells', async (t) => {
  const { widget } = await show(t, { width: 800, height: 600 }, 'layout="ooo/*.*/..."');
  await assign(widget, { showProbabilities: true });
  await findPart(widget, 'probability');
  await widget.evaluate((element) => element.hint());
  for (const name of ['hint', 'related']) {
    const spare = await (
      await findPart(widget, name)
    ).evaluate((cell) => {
      const { left, borderLeftWidth } = getComputedStyle(cell, '::before');
      const text = cell.firstElementChild.getBoundingClientRect();
      const ringEnd =
        cell.getBoundingClientRect().left +
        cell.clientLeft +
        parseFloat(left) +
        parseFloat(borderLeftWidth);
      return text.left - ringEnd;
    });
    assert.ok(spare >= 1, `${name}: ${spare}`);
  }
});

test('the arrangement follows the window, and folding keeps the focus in the widget', async (t) => {
  const { page, widget } = await show(t, { width: 800, height: 400 }, '');
  await page.setViewport({ width: 800, height: 900 });
  await until(widget, ({ offsetWidth }) => offsetWidth < 320);
  await (await findPart(widget, 'hint-button')).focus();
  await page.setViewport({ width: 400, height: 400 });
  await until(widget, ({ shadowRoot }) => shadowRoot.activeElement?.part.contains('more-button'));
  assert.deepEqual(page.errors, []);
});

const boxOf = async (widget, name) => (await findPart(widget, name)).boundingBox();

test('at 800×280 Beginner shows whole, and flag mode is one tap away at any level', async (t) => {
  const { page, widget } = await show(t, { ...PHONE, width: 800, height: 280 }, '');
  await sees(widget, 'board');
  for (const [level, width, height] of [
    ['expert', 800, 280],
    ['expert', 800, 200],
    ['beginner', 300, 300],
  ]) {
    await assign(widget, { level, flagMode: false });
    await page.setViewport({ ...PHONE, width, height });
    await until(widget, ({ offsetHeight }) => offsetHeight <= innerHeight);
    await sees(widget, 'flag-mode-button');
    await (await findPart(widget, 'flag-mode-button')).tap();
    await until(widget, ({ flagMode }) => flagMode);
  }
});

test('under fit="contain" the controls grow with the cells, and stand level with the board', async (t) => {
  const style = 'style="width: 1424px; height: 884px"';
  const { widget } = await show(t, { width: 1440, height: 900 }, `fit="contain" ${style}`);
  const [cell, face, tools] = await Promise.all(
    ['cell', 'face', 'tools'].map((name) => boxOf(widget, name)),
  );
  assert.ok(cell.width > 80 && face.width > cell.width * 0.8, `${face.width} beside ${cell.width}`);
  assert.ok(face.y > 200 && tools.y + tools.height < 700);
});

test('the tools have labels where all of them fit, and else none', async (t) => {
  const { widget } = await show(t, { width: 800, height: 600 }, '');
  const labels = async () =>
    (await findPart(widget, 'tools')).evaluate(({ innerText }) =>
      innerText.split(/\s+/).join(' ').trim(),
    );
  assert.equal(await labels(), 'Flag Pause Undo Hint Probabilities');
  await assign(widget, { style: 'width: 200px' });
  await until(
    widget,
    ({ shadowRoot }) => !shadowRoot.querySelector('[part=tools]').innerText.trim(),
  );
});

test('the editor shows its 9×9 whole on a laptop', async (t) => {
  const { widget } = await show(t, { width: 1366, height: 650 }, 'controls="all"');
  await clickPart(widget, 'editor-button');
  const hidden = await (
    await findPart(widget, 'editor-panel')
  ).evaluate(async (panel) => {
    await new Promise(requestAnimationFrame);
    return [...panel.querySelectorAll('[part=viewport], .panel-body')].map(
      (each) => each.scrollHeight - each.clientHeight,
    );
  });
  assert.deepEqual(hidden, [0, 0]);
});
