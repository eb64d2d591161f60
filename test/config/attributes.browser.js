import { expect, fixture } from '@open-wc/testing';
import '../../src/index.js';

class Watching extends customElements.get('mine-sweeper') {
  updates = [];

  updated(changed) {
    this.updates.push(new Map(changed));
  }
}
customElements.define('watching-game', Watching);

const create = () => fixture('<watching-game theme="dark" storage="off"></watching-game>');

describe('the changes that a subclass sees', () => {
  it('hold every property at first, and later the old value of the one that changed', async () => {
    const widget = await create();
    expect([...widget.updates[0].keys()]).to.include.members(['theme', 'rows', 'autoPause']);
    widget.removeAttribute('theme');
    await widget.updateComplete;
    expect([...widget.updates.at(-1)]).to.eql([['theme', 'dark']]);
  });

  it('hold a list that was changed in place and set again', async () => {
    const widget = await create();
    const controls = (widget.controls = ['undo']);
    await widget.updateComplete;
    widget.updates.length = 0;
    controls.push('help');
    widget.controls = controls;
    await widget.updateComplete;
    expect(widget.updates[0].has('controls')).to.equal(true);
    expect(widget.config.controls).to.eql(['undo', 'help']);
  });
});
