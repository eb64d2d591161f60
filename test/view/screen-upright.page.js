import { test } from 'node:test';
import { HEADING, show, testWindow, tourRoom } from './screen-suite.js';

const PHONE = { width: 390, height: 664, hasTouch: true };

testWindow({ width: 320, height: 568, hasTouch: true });
testWindow(PHONE);

test('the lives and the result of a room under a heading are in the window', async (t) =>
  tourRoom(t, await show(t, PHONE, HEADING), 'coop', '.surface, .header'));
