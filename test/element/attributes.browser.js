import { expect } from '@open-wc/testing';
import { boardText, createWidget, part, parts, until } from '../support/widget.js';

const size = ({ config }) => [config.rows, config.cols, config.mines];

const PROPERTIES = `rows cols mines level firstClick seed layout questionMarks chording flagLimit
  winByFlags noGuess daily theme sound controls storage storageKey autosave game worker`.split(
  /\s+/,
);

let warnings;
const { warn } = console;
beforeEach(() => {
  warnings = [];
  console.warn = (message) => warnings.push(message);
});
afterEach(() => (console.warn = warn));

describe('with no attributes', () => {
  it('has the defaults in force', async () => {
    expect((await createWidget()).config).to.deep.equal({
      rows: 9,
      cols: 9,
      mines: 10,
      level: 'beginner',
      firstClick: 'opening',
      seed: null,
      layout: null,
      questionMarks: true,
      chording: 'click',
      flagLimit: false,
      guessing: 'luck',
      logic: 'any',
      winByFlags: false,
      noGuess: false,
      daily: false,
      dailyZone: 'UTC',
      theme: 'auto',
      lang: 'en',
      sound: false,
      controls:
        'new-game levels flag-mode zoom pause hint probabilities undo replay review stats settings help'.split(
          ' ',
        ),
      storage: true,
      storageKey: 'mine-sweeper',
      autosave: true,
      autoPause: true,
      server: null,
      src: null,
      playerName: null,
      bare: false,
      readonly: false,
      highlight: null,
      position: null,
      start: null,
      game: null,
      worker: true,
      links: false,
      shareUrl: null,
      fit: 'auto',
      orientation: 'auto',
      hideClock: false,
      easyFlags: false,
      dimSolved: false,
    });
  });

  it('reads null from every property, and adds no attribute to itself', async () => {
    const widget = await createWidget();
    for (const name of PROPERTIES) expect(widget[name], name).to.equal(null);
    widget.rows = 12;
    widget.reveal(0, 0);
    await widget.updateComplete;
    expect(widget.getAttributeNames()).to.deep.equal([]);
  });
});

describe('the size', () => {
  const cases = [
    [{ level: 'intermediate' }, [16, 16, 40], 'intermediate'],
    [{ level: ' EXPERT ' }, [16, 30, 99], 'expert'],
    [{ rows: 16, cols: 30, mines: 99 }, [16, 30, 99], 'expert'],
    [{ rows: 20, cols: 20 }, [20, 20, 60], null],
    [{ level: 'expert', mines: 120 }, [16, 30, 120], null],
    [{ level: 'expert', rows: 2, cols: 5 }, [2, 5, 2], null],
    [{ rows: ' 016 ', cols: '16.0', mines: '４０' }, [16, 16, 40], 'intermediate'],
    [{ rows: '', cols: '', mines: '' }, [9, 9, 10], 'beginner'],
    [{ mines: 0 }, [9, 9, 0], null],
    [{ rows: 1, cols: 1 }, [1, 1, 0], null],
  ];
  for (const [attributes, expected, level] of cases) {
    it(`is ${expected} for ${JSON.stringify(attributes)}`, async () => {
      const widget = await createWidget(attributes);
      expect(size(widget)).to.deep.equal(expected);
      expect(widget.config.level).to.equal(level);
      expect(widget.events.types()).to.deep.equal([]);
      expect(warnings).to.deep.equal([]);
    });
  }
});

describe('a bad value', () => {
  const cases = [
    ['mines', '81', [9, 9, 80], '0 to 80'],
    ['mines', '-3', [9, 9, 0], '0 to 80'],
    ['mines', '1e400', [9, 9, 80], '0 to 80'],
    ['mines', 'lots', [9, 9, 10], '0 to 80'],
    ['rows', '0', [1, 9, 1], '1 to 1000'],
    ['rows', '-5', [1, 9, 1], '1 to 1000'],
    ['rows', '7.6', [8, 9, 11], '1 to 1000'],
    ['rows', '99999999999999999999', [1000, 9, 1350], '1 to 1000'],
    ['cols', 'Infinity', [9, 1000, 1350], '1 to 1000'],
    ['cols', 'NaN', [9, 9, 10], '1 to 1000'],
    ['cols', '0x10', [9, 9, 10], '1 to 1000'],
    ['cols', '12px', [9, 9, 10], '1 to 1000'],
    ['cols', '<img src=x>', [9, 9, 10], '1 to 1000'],
    ['level', 'hard', [9, 9, 10], 'beginner, intermediate, expert'],
    ['first-click', 'lucky', [9, 9, 10], 'opening, safe, any'],
    ['theme', 'neon', [9, 9, 10], 'auto, light, dark, classic'],
    ['chording', 'both', [9, 9, 10], 'click, classic'],
    ['controls', 'pause cheat', [9, 9, 10], 'new-game'],
  ];
  for (const [name, value, expected, allowed] of cases) {
    it(`${name}="${value}" is named once in each place, and the nearest board plays`, async () => {
      const widget = await createWidget({ [name]: value });
      widget.sound = false;
      await widget.updateComplete;

      const errors = widget.events.of('game-error');
      const notices = parts(widget, 'notice').map((notice) => notice.textContent);
      expect(errors.map(({ code }) => code)).to.deep.equal(['attribute']);
      expect([notices.length, warnings.length]).to.deep.equal([1, 1]);
      for (const text of [errors[0].message, notices[0], warnings[0]]) {
        expect(text).to.include(`${name}="${value}"`).and.include(allowed);
      }
      expect(widget.shadowRoot.querySelector('img')).to.equal(null);
      expect(size(widget)).to.deep.equal(expected);
      expect(widget.reveal(0, 0)).to.equal(true);
    });
  }

  it('takes its notice along when it is mended', async () => {
    const widget = await createWidget({ rows: 'x' });
    widget.setAttribute('rows', '5');
    await widget.updateComplete;
    expect(part(widget, 'notice')).to.equal(null);
  });

  it('never throws, whatever a property is given', async () => {
    const widget = await createWidget();
    const values = [NaN, -1, {}, [], [[1]], Symbol('s'), Object.create(null), () => 1, 10n];
    for (const name of PROPERTIES.filter((each) => !/game|noGuess|daily/.test(each))) {
      for (const value of values) {
        widget[name] = value;
        expect(widget.status).to.equal('ready');
      }
      widget[name] = undefined;
      expect(widget[name]).to.equal(null);
    }
    expect(size(widget)).to.deep.equal([9, 9, 10]);
  });
});

describe('a layout', () => {
  const spellings = {
    slashes: '*../.o./..s',
    'indented lines': '\n    *..\n\n    .o.\n    ..s\n  ',
    'CRLF and a BOM': '\ufeff*..\r\n.o.\r\n..s\r\n',
    'upper case': 'X../.O./..S',
    numbers: '910/1o0/00s',
    separators: 'x, ., ./.;o;./.\t. s',
  };
  for (const [name, layout] of Object.entries(spellings)) {
    it(`may be written with ${name}`, async () => {
      const widget = await createWidget({ layout, rows: 20, 'no-guess': '' });
      expect(boardText(widget)).to.equal('###/#1#/###');
      expect(part(widget, 'start').getAttribute('aria-colindex')).to.equal('3');
      widget.reveal(2, 2);
      expect(boardText(widget)).to.equal('F10/110/000');
    });
  }

  const faults = {
    '*../..': 'row 2, column 3',
    '*../.?.': 'row 2, column 2',
    '*2./...': 'row 1, column 2',
  };
  for (const [layout, place] of Object.entries(faults)) {
    it(`"${layout}" gets an error at ${place}, and the other attributes' board plays`, async () => {
      const widget = await createWidget({ layout, level: 'intermediate' });
      const [error] = widget.events.of('game-error');
      expect(error.code).to.equal('layout');
      expect(error.message).to.include(place);
      expect(size(widget)).to.deep.equal([16, 16, 40]);
    });
  }

  it('may be a list of rows', async () => {
    const widget = await createWidget();
    widget.layout = ['*.', '..', '..'];
    expect(size(widget)).to.deep.equal([3, 2, 1]);
  });

  it('comes before daily and seed', async () => {
    const { config } = await createWidget({ layout: '*..', daily: '', seed: 'a' });
    expect(config).to.include({ layout: '*..', daily: false, seed: null, noGuess: false });
  });
});

describe('a switch', () => {
  for (const [value, isOn] of [
    ['', true],
    ['on', true],
    ['flag-limit', true],
    ['off', false],
    [' FALSE ', false],
  ]) {
    it(`is ${isOn ? 'on' : 'off'} as "${value}"`, async () => {
      const { config } = await createWidget({ 'flag-limit': value, 'question-marks': value });
      expect(config).to.include({ flagLimit: isOn, questionMarks: isOn });
    });
  }

  it('takes a boolean, and null for its default', async () => {
    const widget = await createWidget();
    widget.questionMarks = false;
    expect([widget.questionMarks, widget.config.questionMarks]).to.deep.equal([false, false]);
    widget.questionMarks = null;
    expect(widget.config.questionMarks).to.equal(true);
  });
});

describe('the rule attributes', () => {
  it('give the same board for the same seed, and keep its case', async () => {
    const boards = [];
    for (const seed of ['Tide', 'Tide', 'tide']) {
      const widget = await createWidget({ seed });
      widget.reveal(4, 4);
      boards.push(boardText(widget));
    }
    expect(boards[0]).to.equal(boards[1]).and.not.equal(boards[2]);
  });

  it('let the first reveal hit a mine only under first-click="any"', async () => {
    const outcomes = {};
    for (const rule of ['any', 'safe']) {
      const widget = await createWidget({
        mines: 80,
        seed: 'a',
        'first-click': rule,
        controls: 'none',
      });
      widget.reveal(0, 0);
      outcomes[rule] = widget.status;
    }
    expect(outcomes).to.deep.equal({ any: 'lost', safe: 'won' });
  });

  it('limit flags, drop question marks and win by flags', async () => {
    const widget = await createWidget({
      layout: '*o..',
      'flag-limit': '',
      'question-marks': 'off',
      'win-by-flags': '',
    });
    expect([widget.mark(0, 3), widget.mark(0, 0), widget.mark(0, 3)]).to.deep.equal([
      true,
      false,
      true,
    ]);
    expect(boardText(widget)).to.equal('#1##');
    widget.mark(0, 0);
    expect([widget.status, boardText(widget)]).to.deep.equal(['won', 'F100']);
  });
});

describe('changing attributes', () => {
  it('starts one new game for several board attributes', async () => {
    const widget = await createWidget();
    widget.setAttribute('rows', '4');
    widget.cols = 5;
    widget.mines = '6';
    await widget.updateComplete;
    expect(widget.events).to.deep.equal([
      { type: 'game-reset', rows: 4, cols: 5, mines: 6, elapsedMs: 0 },
    ]);
    expect(parts(widget, 'cell')).to.have.length(20);
  });

  it('applies before a move in the same task', async () => {
    const widget = await createWidget();
    widget.layout = '..........*';
    widget.reveal(0, 0);
    expect(widget.events.types()).to.deep.equal([
      'game-reset',
      'game-start',
      'game-move',
      'game-win',
    ]);
  });

  it('leaves the game alone for looks, controls, and the same board spelled anew', async () => {
    const widget = await createWidget({ rows: 9, seed: 'a' });
    widget.reveal(4, 4);
    const before = boardText(widget);
    Object.assign(widget, {
      rows: '09',
      theme: 'dark',
      controls: 'all',
      chording: 'classic',
      questionMarks: false,
      lang: 'en-GB',
      storageKey: 'other',
    });
    await widget.updateComplete;
    expect([widget.status, boardText(widget)]).to.deep.equal(['playing', before]);
    expect(widget.events.of('game-reset')).to.deep.equal([]);
  });
});

describe('controls', () => {
  const buttons = (widget) => parts(widget, 'button').map((each) => each.part[1]);

  it('leave out the level menu when the host sets a board, unless they ask for it', async () => {
    for (const board of [{ level: 'expert' }, { rows: 5 }, { seed: 'a' }, { layout: '*.' }]) {
      expect(part(await createWidget(board), 'levels-button')).to.equal(null);
      expect(buttons(await createWidget({ ...board, controls: 'Levels' }))).to.deep.equal([
        'levels-button',
      ]);
    }
  });

  it('can be none, which leaves a face that is no button', async () => {
    const widget = await createWidget({ controls: 'none' });
    expect(widget.shadowRoot.querySelector('button')).to.equal(null);
    expect(part(widget, 'face').localName).to.equal('div');
  });

  it('can be a list', async () => {
    const widget = await createWidget();
    widget.controls = ['undo', 'share'];
    await until(() => buttons(widget).join() === 'share-button,undo-button');
    expect(widget.config.controls).to.deep.equal(['undo', 'share']);
    widget.controls = [];
    expect(widget.config.controls).to.deep.equal([]);
  });
});
