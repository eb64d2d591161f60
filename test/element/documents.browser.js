import { expect, fixture } from '@open-wc/testing';
import { cell, createWidget, part, until } from '../support/widget.js';

async function frameBody() {
  const frame = document.createElement('iframe');
  const loaded = new Promise((resolve) => (frame.onload = resolve));
  frame.srcdoc = '<!doctype html>';
  frame.style = 'width: 500px; height: 560px';
  (await fixture('<div></div>')).append(frame);
  await loaded;
  return frame.contentDocument.body;
}

describe('in another document', () => {
  it('keeps its game and its styles when it is moved there', async () => {
    const body = await frameBody();
    const widget = await createWidget({ layout: '...*./...**', worker: 'off' });
    widget.reveal(0, 0);
    await widget.hint();
    body.append(widget);
    widget.mark(1, 4);
    await widget.updateComplete;
    expect(widget.status).to.equal('playing');
    expect(part(widget, 'flag').offsetHeight).to.equal(32);
  });

  it('asks its own document whether it is hidden', async () => {
    const body = await frameBody();
    const hide = (page) =>
      Object.defineProperty(page, 'hidden', { value: true, configurable: true });
    for (const [hidden, status] of [
      [document, 'playing'],
      [body.ownerDocument, 'paused'],
    ]) {
      const widget = await createWidget({ 'no-guess': '', level: 'expert' });
      body.append(widget);
      hide(hidden);
      widget.reveal(4, 4);
      await until(() => widget.status !== 'preparing').finally(() => delete hidden.hidden);
      expect(widget.status).to.equal(status);
    }
  });

  it('can be attached there first', async () => {
    const widget = document.createElement('mine-sweeper');
    (await frameBody()).append(widget);
    await widget.updateComplete;
    expect(cell(widget, 8, 8).offsetHeight).to.equal(32);
  });
});
