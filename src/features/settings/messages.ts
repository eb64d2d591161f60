/** What the settings say. */
export const settingsMessages = {
  theme: 'Theme',
  themeAuto: 'Automatic',
  themeLight: 'Light',
  themeDark: 'Dark',
  themeClassic: 'Classic',
  questionMarks: 'Question marks',
  chording: 'A click on a number opens around it',
  sound: 'Sound',
  holdTime: 'Hold time',
  cellSize: 'Cell size',
  cellSizeAuto: 'Automatic',
  fixedByPage: 'Settings that are greyed out are set by this page.',
  settingsUnsaved:
    'Not saved: storage is full or blocked. These settings last until this page closes.',
  easyFlags: 'Marking a number flags its sure mines',
  dimSolved: 'Dim solved numbers',
};
