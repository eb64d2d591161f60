/** What is said on copying text. */
export const copyMessages = {
  copied: 'Copied.',
  copyYourself: 'Copy the text from the box.',
  textToCopy: 'Text to copy',
};
