const byId = (id) => document.getElementById(id);
const [game, replay, form] = ['game', 'replay', 'entry'].map(byId);
const seconds = (ms) => `${(ms / 1000).toFixed(3)} s`;
const say = (text, look = '') =>
  Object.assign(byId('status'), { textContent: text, className: look });

const NO_SERVER = 'This example needs its server. In a clone of the project, run: npm start';

async function ask(path, body) {
  const options = body && { method: 'POST', body: JSON.stringify(body) };
  const answer = await fetch(`/contest/${path}`, options)
    .then((response) => response.json())
    .catch(() => ({ error: NO_SERVER }));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

function row({ name, elapsedMs, code }) {
  const line = byId('row').content.cloneNode(true);
  const button = line.querySelector('button');
  line.querySelector('bdi').textContent = name;
  line.querySelector('span').textContent = seconds(elapsedMs);
  button.hidden = !code;
  button.ariaLabel = `Watch ${name}`;
  button.addEventListener('click', async () => {
    replay.hidden = false;
    await replay.replay(code);
    replay.scrollIntoView({ block: 'nearest' });
  });
  return line;
}

async function show({ endsAt, you, thisWeek, lastWeek }) {
  byId('ends').textContent =
    `This board ends on ${new Date(endsAt).toLocaleString('en', { dateStyle: 'full', timeStyle: 'short' })}.`;
  byId('this-week').replaceChildren(...thisWeek.map(row));
  byId('last-week').replaceChildren(...lastWeek.map(row));
  form.hidden = Boolean(you);
  if (!you && game.room) {
    game.leaveRoom();
    game.hidden = true;
    say('The week ended before you did, so that time does not count. There is a new board now.');
  }
  if (!you) return;
  if (you.result) {
    const { elapsedMs } = you.result;
    return say(
      `${you.name}, you ${elapsedMs === null ? 'did not finish' : `took ${seconds(elapsedMs)}`}. There is a new board next week.`,
    );
  }
  // After a reload the room is the same, and so are its board and its clock.
  await game.joinRoom(you.room).catch(() => {
    throw new Error(
      'Your attempt could not be opened. A room closes after 30 minutes without a move.',
    );
  });
  game.hidden = false;
  say(
    `${you.name}, this is your one attempt. The clock starts once you are ready, and runs on if you leave. A mine freezes you.`,
  );
}

const showAnswer = (answer) => answer.then(show).catch((error) => say(error.message, 'problem'));

form.addEventListener('submit', (event) => {
  event.preventDefault();
  showAnswer(ask('enter', { name: form.elements.name.value }));
});

// The host stores a result a moment after the round is over.
game.addEventListener('game-room', ({ detail: { room } }) => {
  if (room?.phase === 'over') setTimeout(() => showAnswer(ask('standings')), 500);
});

showAnswer(ask('standings'));
