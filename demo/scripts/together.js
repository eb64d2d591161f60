{
  const game = document.querySelector('#game');
  const button = document.querySelector('#together .download button');
  // Only `npm start` gives the page a server for rooms.
  button.hidden = !game.hasAttribute('server');
  button.addEventListener('click', () => {
    game.scrollIntoView({ block: 'center' });
    game.openPanel('together');
  });
}
