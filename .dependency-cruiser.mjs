/* The rules on which file of `src/` may import which. Types and `import()` count too. */

const BELOW_FEATURES = [
  'engine',
  'replay',
  'storage',
  'config',
  'session',
  'input',
  'i18n',
  'view',
];

/** What each folder may import besides itself: whole folders, or single files. */
const MAY_IMPORT = {
  engine: [],
  solver: ['engine'],
  replay: ['engine'],
  storage: ['engine'],
  data: ['engine', 'replay', 'storage'],
  config: ['engine', 'storage/settings'],
  session: ['engine', 'replay', 'storage', 'config'],
  input: ['engine'],
  i18n: ['features/[^/]+/messages'],
  view: ['engine', 'i18n', 'config', 'session/picture', 'session/changes'],
  worker: ['solver', 'engine/task'],
  features: [
    ...BELOW_FEATURES,
    'data',
    'worker',
    'solver/tasks',
    'room/protocol',
    'room/setup',
    'room/client',
    'formats',
    'review/judge',
    'review/story',
  ],
  formats: ['engine', 'replay', 'input/mouse'],
  review: ['engine', 'replay', 'solver'],
  room: ['engine', 'replay'],
  server: ['engine', 'room', 'solver/tasks'],
  element: [...BELOW_FEATURES, 'features', 'data/format', 'room/protocol'],
};

const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

export default {
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
  forbidden: [
    rule('no-circle', 'Files may not import each other in a circle.', {}, { circular: true }),
    rule(
      'element-is-the-top',
      'No other folder may import element/.',
      { path: '^src/(?!element/)[^/]+/' },
      { path: '^src/element/' },
    ),
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      rule(
        `layer-${folder}`,
        `src/${folder} may import ${allowed.join(', ') || 'nothing'} outside itself.`,
        { path: `^src/${folder}/` },
        { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})[/.]` },
      ),
    ),
    rule(
      'features-stand-alone',
      'A feature reaches another through `use`, and shares code through features/shared.',
      { path: '^src/features/([^/]+)/' },
      { path: '^src/features/[^/]+/', pathNot: '^src/features/($1|shared)/' },
    ),
    rule(
      'only-lit',
      'Lit is the only package, and only for what has a DOM. Rooms also make QR codes.',
      { path: '^src/(view|features|element)/', pathNot: '^src/features/together/invitation' },
      { pathNot: '^src/|(^|node_modules/)lit($|/)' },
    ),
    rule(
      'no-package',
      'This folder may import no package.',
      { path: '^src/(?!view/|features/|element/|server/)[^/]+/' },
      { pathNot: '^src/' },
    ),
  ],
};
