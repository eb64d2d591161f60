import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cheapestPlace, overlap } from '../../src/view/placement.ts';

const box = (left, top, width, height) => ({ left, top, width, height });
const WINDOW = box(0, 0, 400, 400);

test('a box stays where it would rather be, or moves just into its bounds', () => {
  assert.deepEqual(cheapestPlace(box(50, 60, 100, 40), WINDOW, []), box(50, 60, 100, 40));
  assert.deepEqual(cheapestPlace(box(350, 500, 100, 40), WINDOW, []), box(300, 360, 100, 40));
});

test('it finds the one gap that fits it, wherever that is', () => {
  for (let gap = 0; gap <= 360; gap += 17) {
    const walls = [box(0, 0, 400, gap), box(0, gap + 40, 400, 360 - gap)];
    const place = cheapestPlace(
      box(0, 200, 400, 40),
      WINDOW,
      walls.map((wall) => [wall, 100]),
    );
    assert.deepEqual(
      walls.map((wall) => overlap(wall, place)),
      [0, 0],
    );
  }
});

test('where it must cover something, it covers what costs least', () => {
  const costs = [
    [box(0, 0, 400, 200), 5],
    [box(0, 200, 400, 200), 500],
  ];
  assert.equal(cheapestPlace(box(0, 300, 400, 40), WINDOW, costs).top, 160);
});
