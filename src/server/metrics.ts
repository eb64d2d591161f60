import type { ServerStats } from './options.js';

const GAUGES = {
  rooms: 'Rooms in this process.',
  players: 'Connected players.',
  watchers: 'Connected watchers.',
  connections: 'Open connections.',
  cells: 'Seats times cells, over all rooms.',
} as const;

/** The counts in Prometheus's text format. */
export function metricsOf(stats: ServerStats, isHealthy: boolean): string {
  const family = (
    name: string,
    type: string,
    help: string,
    samples: [labels: string, value: number][],
  ) =>
    [`# HELP mine_sweeper_${name} ${help}`, `# TYPE mine_sweeper_${name} ${type}`].concat(
      samples.map(([labels, value]) => `mine_sweeper_${name}${labels} ${value}`),
    );
  const refusals = Object.entries(stats.refusals).map(([reason, count]): [string, number] => [
    `{reason="${reason}"}`,
    count,
  ]);
  return [
    ...Object.entries(GAUGES).map(([name, help]) =>
      family(name, 'gauge', help, [['', stats[name as keyof typeof GAUGES]]]),
    ),
    family('healthy', 'gauge', '1 if it takes players.', [['', Number(isHealthy)]]),
    family('moves_total', 'counter', 'Moves received.', [['', stats.moves]]),
    family('rounds_total', 'counter', 'Rounds finished.', [['', stats.rounds]]),
    family('refusals_total', 'counter', 'Connections closed with a reason.', refusals),
  ]
    .flat()
    .join('\n');
}
