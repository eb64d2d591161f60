{
  const button = document.querySelector('#files .download button');
  // A page that is opened as a file may not fetch its neighbours.
  button.hidden = location.protocol === 'file:';
  button.addEventListener('click', async () => {
    const sample = await fetch('examples/sample-game.rawvf');
    const game = document.querySelector('#files mine-sweeper');
    await game.open(await sample.blob());
    game.scrollIntoView({ block: 'nearest' });
  });
}
