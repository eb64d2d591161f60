import 'mine-sweeper-element';

export const accepted = (
  <mine-sweeper
    key="board"
    className="wide"
    style={{ margin: 0 }}
    lang="de"
    rows={16}
    cols="30"
    level={undefined}
    first-click="safe"
    no-guess
    sound={false}
    storage="off"
    controls="hint undo"
    ref={(board) => void board?.newGame()}
    ongame-win={({ detail }) => detail.isBest satisfies boolean}
  />
);

export const refused = [
  // @ts-expect-error Server rendering would drop it, and leave the switch on.
  <mine-sweeper question-marks={false} />,
  // @ts-expect-error Server rendering needs the attribute's name.
  <mine-sweeper noGuess />,
  // @ts-expect-error There is no such level.
  <mine-sweeper level="hard" />,
  // @ts-expect-error A move has no best time.
  <mine-sweeper ongame-move={({ detail }) => detail.bestMs} />,
];
