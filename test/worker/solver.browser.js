import { expect } from '@open-wc/testing';
import { replace } from '../support/scenarios.js';

const EVEN = { rows: 1, cols: 3, mines: 1, cells: [-1, 1, -1] };
const IMPOSSIBLE = { ...EVEN, cells: [-1, 8, -1] };
const LONG_SEARCH = { rows: 300, cols: 300, mines: 60_000, start: 0, seed: 'long' };

const RealWorker = Worker;
let copies = 0;
let solver;
let workers;

/** Each test gets its own copy of the module, which remembers that a worker has failed. */
beforeEach(async () => {
  const { Solver } = await import(`/src/worker/solver.ts?copy=${copies++}`);
  solver = new Solver((load) => load());
});
afterEach(() => solver.stop());

/** Counts the workers that are asked for. `start` makes each. */
function onWorker(start = (url) => new RealWorker(url)) {
  workers = 0;
  replace(window, 'Worker', function (url) {
    workers++;
    return start(url);
  });
}

function workerOf(script) {
  return new RealWorker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
}

function run(name, argument, options) {
  const { signal } = new AbortController();
  return solver.run(name, [argument], { signal, useWorker: true, ...options });
}

async function expectAnswers(options) {
  for (let job = 0; job < 2; job++) {
    const { values } = await run('probabilitiesTask', EVEN, options);
    expect([...values]).to.eql([0.5, 0, 0.5]);
  }
}

describe('the solver', () => {
  it('runs its jobs in one worker, and starts another after being stopped', async () => {
    onWorker();
    await expectAnswers();
    expect([workers, solver.hasThread]).to.eql([1, true]);
    solver.stop();
    await expectAnswers();
    expect(workers).to.equal(2);
  });

  it('starts no worker when told not to', async () => {
    onWorker();
    await expectAnswers({ useWorker: false });
    expect(workers).to.equal(0);
  });

  const failures = {
    'cannot be constructed': () => {
      throw new TypeError('Refused');
    },
    'raises an error': () => workerOf('throw new Error("Broken")'),
    'never answers': () => workerOf(''),
    'dies in a job': () => workerOf('postMessage({ kind: "ready" }); onmessage = () => missing()'),
  };
  for (const [name, start] of Object.entries(failures)) {
    it(`falls back for good when the worker ${name}`, async () => {
      onWorker(start);
      await expectAnswers();
      expect([workers, solver.hasThread]).to.eql([1, false]);
    });
  }

  for (const useWorker of [true, false]) {
    const where = useWorker ? 'in the worker' : 'on the main thread';

    it(`rejects a job that throws ${where}, and goes on`, async () => {
      const failure = await run('probabilitiesTask', IMPOSSIBLE, { useWorker }).catch((e) => e);
      expect(failure).to.be.an('error');
      await expectAnswers({ useWorker });
      expect(solver.hasThread).to.equal(useWorker);
    });

    it(`reports progress ${where}, answers meanwhile, and can be cancelled`, async () => {
      const controller = new AbortController();
      let search;
      const share = await new Promise((onProgress) => {
        const options = { useWorker, onProgress, signal: controller.signal };
        search = run('noGuessTask', LONG_SEARCH, options).catch((error) => error);
      });
      expect(share).to.be.above(0).and.below(1);
      await expectAnswers({ useWorker });
      controller.abort();
      expect((await search).name).to.equal('AbortError');
    });
  }
});
