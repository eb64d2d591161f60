/* The largest board is made only for a visitor who asks for it. */
document.querySelector('#million button').addEventListener('click', ({ currentTarget: button }) => {
  const stage = button.parentElement;
  button.replaceWith(document.importNode(stage.querySelector('template').content, true));
  // Focus would be lost with the button.
  stage.tabIndex = -1;
  stage.focus();
});
