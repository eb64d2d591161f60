import type { Command } from '../config/controls.js';
import type { Openings } from './openings.js';
import { outcomeOf, type FaceAction, type Picture } from './picture.js';
import { isWithheld } from './remote.js';
import { ShownPosition } from './shown-position.js';

const FOR_GAMES: Command[] = ['flag-mode', 'pause', 'undo', 'replay', 'review'];

/** What the view may know of the table. `hasWayBack` says that undo can bring back a dropped game. */
export function pictureOf(table: Openings, faceAction: FaceAction, hasWayBack: boolean): Picture {
  const { shown, guest, own } = table;
  const { status, field, start, elapsedMs } = shown;
  const game = table.visitor ? null : table.game;
  const targets = {
    bestMs: game && table.scorebook.bestMs(game.key),
    timeToBeat: game?.timeToBeat ?? null,
    ranked: game?.ranked ?? false,
    noGuess: shown.setup.noGuess,
  };
  const outcome = outcomeOf(shown, game?.standing.isBest ?? false, targets.timeToBeat);
  const canLeave = game && guest && (guest.source !== 'host' || own.isUnderWay);
  return {
    status,
    field,
    start,
    elapsedMs,
    outcome,
    targets,
    faceAction,
    mustUseStart: status === 'ready' && Boolean(game?.mustUseStart),
    awaited: game?.awaited?.for ?? null,
    behind: canLeave ? { isUnderWay: own.isUnderWay } : null,
    isUnsaved: Boolean(outcome) && !table.store.isUpToDate,
    knowsMines: !(shown instanceof ShownPosition) || shown.isOpenToHelp,
    isImpossible: shown instanceof ShownPosition && shown.isImpossible,
    isWithheld: (command) => isWithheldAt(table, command),
    canUndo: Boolean(game && (game.canUndo || hasWayBack)),
    flagMode: table.modes.flagMode,
    showProbabilities: table.showsProbabilities,
  };
}

function isWithheldAt({ shown, remote }: Openings, command: Command): boolean {
  if (shown instanceof ShownPosition) return FOR_GAMES.includes(command);
  const isStudy = shown !== remote && (command === 'hint' || command === 'probabilities');
  return !isStudy && isWithheld(remote, command);
}
