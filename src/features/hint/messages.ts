/** What hints say, and the look back at a loss. */
export const hintMessages = {
  // A hint is a verdict and then its reason. {cell} is the message `position`.
  hintSafe: '{cell} is safe.',
  hintMine: '{cell} is a mine.',
  hintWrongFlag: '{cell} is safe, so its flag is wrong.',
  hintGuess: 'Nothing is certain. {cell} is the best guess, with a risk of {risk}.',
  hintEstimate: 'No certain move was found. {cell} is a good guess, with a risk of about {risk}.',
  hintUnflag: 'Take its flag off first.',
  whyFirst: 'The first cell is never a mine.',
  whyStart: 'It is the marked start.',
  whyEmpty: 'It touches an empty cell, which has no mines around it.',
  // The numbers of a proof are outlined. Of a pair, only {number} touches the cell.
  whySatisfied: 'The outlined {number} already touches all its mines.',
  whyFull: 'The outlined {number} has only as many covered cells around it as mines.',
  whyPairSafe:
    'The {number} next to it gets all its missing mines from the cells it shares with the {other}.',
  whyPairMine:
    'The {number} next to it shares cells with the {other}. Too few mines fit there, so all its other covered cells are mines.',
  whySearchSafe: 'With a mine there, the outlined numbers could not all be right.',
  whySearchMine: 'Without a mine there, the outlined numbers could not all be right.',
  whyCountSafe: 'Count the mines: all of them are needed elsewhere.',
  whyCountMine: 'Count the mines: they do not all fit elsewhere.',
  hintCell: 'hint',
  proofCell: 'part of the proof',
  reviewSafe: 'There was a safe move. {cell} could not be a mine.',
  reviewUnlucky: 'There was no safe move. That cell had a risk of {risk}.',
  reviewUnknown: 'No safe move was found. That cell had a risk of about {risk}.',
  place: 'row {row}, column {col}',
  whereNumber: 'That {number} is at {first}.',
  wherePair: 'A is at {first}, and B at {second}.',
  whereMany: 'They are at {places}.',
  doOpen: 'Open the cell.',
  doFlag: 'Flag the cell.',
  doUnflag: 'Take the flag off.',
  enterDoesIt: 'Enter makes that move.',
  nothingLeft: 'Nothing is left to find.',
};
