/* What people paste, with what `readGame` must give for it. */
const POSITION = { position: '001##/012##/01F##', mines: 3 };
const BOARD = { layout: '*..../...../..*..', mines: 2 };
const COPIED = '# MINESWEEPER-BOARD v0.1\n# Render: ascii\nrows: 2\ncolumns: 4\nmines: 1\n';
const ROWS = '001HH\n012HH\n01FHH';
const HEADED = { format: 'mine', ...POSITION };
const BARE = { format: 'position', ...POSITION, mines: null };
const keycaps = (text) => text.replaceAll(/\d/g, '$&\ufe0f\u20e3');

export const PASTES = {
  'a position with its header': ['5x3x3\n001HH\n012HH\n01FHH\n', { format: 'mine', ...POSITION }],
  'an indented one': ['5x3x3\n    001HH\n    012HH\n    01FHH', { format: 'mine', ...POSITION }],
  'a fenced one': [
    'Help?\n```text\n5x3x3\n001HH\n012HH\n01fHH\n```\nThanks',
    { format: 'mine', ...POSITION },
  ],
  'a quoted one': [
    '> 5x3x3\n> 0 0 1 H H\n> 0 1 2 H H\n> 0 1 F H H',
    { format: 'mine', ...POSITION },
  ],
  'one with dots for empty cells': ['5x3x3/..1##/.12##/.1F##', { format: 'mine', ...POSITION }],
  'one with no header': [
    '```\n001HH\n012HH\n01FHH\n```',
    { format: 'position', ...POSITION, mines: null },
  ],
  'one amid words': [
    'Stuck here:\n\n5x3x3\n001HH\n012HH\n01FHH\n\nAny ideas?',
    { format: 'mine', ...POSITION },
  ],
  'one whose lines were run together': ['5x3x3 001HH 012HH 01FHH', { format: 'mine', ...POSITION }],
  'one with numbered rows, amid words': [
    'What now?\n1. 001##\n2. 012##\n3. 01F##\nThanks',
    { format: 'position', ...POSITION, mines: null },
  ],
  'a wrapped link': ['https://example.com/?b=53&m=g\n04\n\nBye now', { format: 'link', ...BOARD }],
  'a copied board': [
    `${COPIED}[real]\n01*1\n0111\n`,
    { format: 'board', layout: '..*./....', mines: 1 },
  ],
  'a copied game under way': [
    `${COPIED}[real]\n01*1\n0111\n\n[view]\n01F?\n01UU\n`,
    { format: 'board', layout: 'oof./oo..', position: '01F#/01##', mines: 1 },
  ],
  'a copied loss, in emoji': [
    `${COPIED.replace('ascii', 'emoji')}${keycaps('[real]\n01💣1\n0111\n[view]\n01💥⬜\n01❌❓')}`,
    { format: 'board', layout: '..*./....', position: '01##/01F#', mines: 1 },
  ],
  'a copied view': [
    `${COPIED}[view]\n01FU\n01UU`,
    { format: 'board', position: '01F#/01##', mines: 1 },
  ],
  'a bare query': ['?b=53&m=g04', { format: 'link', ...BOARD }],
  'a link with a route': [
    'See <https://example.com/#/game?b=53&amp;m=g04>.',
    { format: 'link', ...BOARD },
  ],
  'an encoded link': [
    'https://example.com/go?to=x%3Fm%3Dg04%26b%3D53',
    { format: 'link', ...BOARD },
  ],
  'an MBF in hexadecimal': ['05 03 00 02 00 00 02 02', { format: 'mbf', ...BOARD }],
  'a link to a game ID': [
    'https://example.com/puzzles/js/mines.html#4x4:0,0,u0001',
    { format: 'tatham', layout: 's.../..../..../...*', mines: 1 },
  ],
  'a link to an analysis': [
    'https://example.com/?analysis=afadaaadclTclTc2T',
    { format: 'link', ...POSITION },
  ],
  'an untouched Expert board': [
    'analysis=aEaqaabLVZR',
    { format: 'link', position: Array(16).fill('#'.repeat(30)).join('/'), mines: 99 },
  ],
};

/** Further spellings. They reach the one reader as those above do, so they are tried on it alone. */
export const SPELLINGS = [
  ['5x3x3\n００１HH\n０１２HH\n０１ＦHH', HEADED],
  [`５x３x３\n${ROWS}`, HEADED],
  [`\u200b5 × 3 × 3\u200e\n${ROWS}`, HEADED],
  [`"5x3x3\n${ROWS}"`, HEADED],
  ['"5x3x3"\n"001HH"\n"012HH"\n"01FHH"', HEADED],
  ['5x3x3,,,,\n0,0,1,H,H\n0,1,2,H,H\n0,1,F,H,H', HEADED],
  ['5x3x3\t\t\t\t\n\t\t1\tH\tH\n\t1\t2\tH\tH\n\t1\tF\tH\tH', HEADED],
  ['5x3x3\n..1?? / .12?? / .1F??', HEADED],
  ['5x3x3\n..1xx\n.12xx\n.1Fxx', HEADED],
  ['5x3x3\n__1UU\n_12UU\n_1🚩UU', HEADED],
  ['5x3x3 001HH/012HH/01FHH', HEADED],
  ['5x3x2\n*....\n.....\n..*..', { format: 'mine', ...BOARD }],
  ['Size: 5 by 3\n*..../...../..*..\n\nHow do I solve it?', { format: 'layout', ...BOARD }],
  ['Level: 9x9x10\n?b=53&m=g04', { format: 'link', ...BOARD }],
  ['[https://example.com/?b=53&m=g04](https://example.com/abc)', { format: 'link', ...BOARD }],
  [`# Help\n\n${ROWS}\n\nGame #1234`, BARE],
  [`Is it \`1/2\` or less?\n${ROWS}\nHow come?`, BARE],
  [`...\n\n${ROWS}\n\nBob\n555 1234`, BARE],
  ['001\\#\\#\n012\\#\\#\n01F\\#\\#', BARE],
  ['1 2 3 4 5\n0 0 1 H H\n0 1 2 H H\n0 1 F H H', BARE],
  ['  0 1 2 3 4\n0 0 0 1 H H\n1 0 1 2 H H\n2 0 1 F H H', BARE],
  [',,,\n1,2,2,1\n#,,,#', { ...BARE, position: '0000/1221/#00#' }],
  [`So it?\n${ROWS}\n:)`, BARE],
  [`Expert: 30x16x99\n${ROWS}`, BARE],
  ['5x3x3\n  1HH\n 12HH\n 1FHH', HEADED],
  ['3x2x1\n   \n1H1', { format: 'mine', position: '###/1#1', mines: 1 }],
  [`Board:\n5x3x3\n${ROWS}\n\n50/50?`, HEADED],
  [`Width: 5\nHeight: 3\n${ROWS}`, BARE],
  [`Look at this:\n${ROWS.replaceAll(/^/gm, '> ')}\nWhat now?`, BARE],
  [`Hi\n${ROWS}\n\nthx`, BARE],
  [`Help?\n${ROWS}\n3 mines`, BARE],
  ['1. 0 0 1 H H\n2. 0 1 2 H H\n3. 0 1 F H H', BARE],
  ['Can you clear `*..../...../..*..`? I could not.', { format: 'layout', ...BOARD }],
  ['Here is the board:\n05 03 00 02 00 00 02 02.', { format: 'mbf', ...BOARD }],
  ['https://example.com/?b=53&\u200bm=g0\u00ad4', { format: 'link', ...BOARD }],
  ['[example.com/?b=53&m=g0...](https://example.com/?b=53&m=g04)', { format: 'link', ...BOARD }],
  ...['4x4: 0,0,u0001', '4x4n1,a:0,0,u0001', '4x4:0,0,u0001.', '4x4:0,0,u0001\u200b'].map((id) => [
    id,
    { format: 'tatham', layout: 's.../..../..../...*', mines: 1 },
  ]),
];

/** With the sentence that the player reads first. */
export const REFUSALS = [
  ['Hello, is this the game?', /no game, board or position\.$/],
  ['https://example.com/board.txt', /no game, board or position\. .*never fetched/],
  [
    '{"format":"mine-sweeper-data","version":3}',
    /statistics and settings\. Import it under Statistics\.$/,
  ],
  ['1...\n....\n....\n...1', /a dot is an open cell\. Write # for each covered one\.$/],
  ['01xx\n01xx', /could be a layout, where x is a mine, or a position/],
  ['?b=53&m=g04 or ?b=53&m=g08', /more than one board/],
  ['4x4:u0001 or 4x4:u0002', /more than one board/],
  ['01#\n01#\n\n01F\n01#', /more than one board/],
  ['```\n1#\n```\nor\n```\n2#\n```', /more than one board/],
  ['01#\n01#\n-- \nMy best: https://example.com/?b=53&m=g04', /more than one board/],
  [`5x3x3\n${ROWS}\n\nOr this one:\n\n5x3x3\n${ROWS}`, /more than one board/],
  [`5x3x3\n${ROWS}\n\nOr this one:\n\n${ROWS}`, /more than one board/],
  [`5x3x3\n${ROWS}\nOr ?b=53&m=g04`, /more than one board/],
  [`${COPIED}[view]\n01FU\n01UU\n\n${COPIED}[real]\n01*1\n0111`, /more than one board/],
  ['> 01#\n> 01#\n01F\n01#', /more than one board/],
  ['01F\n01#\n> 01#\n> 01#', /more than one board/],
  ['Try this: *....\n.....\n..*..', /A row has words beside it/],
  ['Position: 0 0 1 H H\n0 1 2 H H\n0 1 F H H', /A row has words beside it/],
  [`${ROWS} any ideas?`, /A row has words beside it/],
  ['*...\n....\n.MB.', /Layout row 3, column 2: "M"/],
  ['#UUP#\n#121#\n#####', /Position row 1, column 2: "U"/],
  ['Help?\n\t\t\n1\t2\t1\n#\t#\t#', /empty fields may stand for cells/],
  ['#\t#\t#\n1\t2\t1\n\t\t\n', /empty fields may stand for cells/],
  ['..1##\n112##\n##O##', /Position row 3, column 3: "O"/],
  ['???', /no game, board or position\.$/],
  ['001HH\n012H\n01FHH', /no game, board or position\. Position row 2/],
];
