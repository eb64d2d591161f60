/** What is said on copying text, and of a code that cannot be opened. */
export const copyMessages = {
  copied: 'Copied.',
  copyYourself: 'Copy the text from the box.',
  textToCopy: 'Text to copy',
  codeForeign: 'That is not a game code.',
  codeDamaged: 'That code is damaged or incomplete.',
  codeNewer: 'That code is from a newer version.',
  codeTooLarge: 'That code is too large.',
  fileRefused: 'That could not be opened.',
  openFile: 'Open a file',
  saveAs: 'Save for other programs',
  notSaved: 'That could not be saved.',
  watchAgain: 'Watch the replay',
};
