/** What the share panel says. */
export const shareMessages = {
  shareWatch: 'Watch this game',
  copyLink: 'Copy link',
  copyCode: 'Copy code',
  shareTooEarly: 'Open a cell first, so that there is a board to share.',
  shareUnranks: 'A game that is shared before its end is not ranked.',
  sharePosition: 'Ask about this position',
  copyPosition: 'Copy as text',
  openCode: 'Open a link, a code or a board',
  open: 'Open',
  noLinks: 'This page cannot open links, so that is the code. Your friend pastes it under Share.',
  openFile: 'Open a file',
  saveAs: 'Save for other programs',
  notSaved: 'That could not be saved.',
};
