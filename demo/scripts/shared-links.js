/** Opens a link from the share panel: `#game=CODE` to play, or `#replay=CODE` to watch. */
async function openSharedLink() {
  const game = document.getElementById('game');
  const problem = document.getElementById('link-problem');
  const [, purpose, code] = /^#(game|replay)=(.*)/.exec(location.hash) ?? [];
  problem.textContent = '';
  if (!purpose) return;
  try {
    await (purpose === 'game' ? game.load(code) : game.replay(code));
  } catch (error) {
    problem.textContent = `That link did not open. ${error.message}`;
  }
  game.parentElement.scrollIntoView({ block: 'nearest' });
}

addEventListener('hashchange', openSharedLink);
openSharedLink();
