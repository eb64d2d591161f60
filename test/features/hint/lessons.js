/** For each reason: a layout, the cells to flag first, and the hint. */
export const LESSONS = {
  'the marked start': [
    '*../..s',
    [],
    'Row 2, column 3 is safe. Open the cell. It is the marked start.',
  ],
  'an empty cell': [
    'o..*',
    [],
    'Row 1, column 2 is safe. Open the cell. It touches an empty cell, which has no mines around it.',
  ],
  'a number with no cell to spare': [
    'o*.*.',
    [],
    'Row 1, column 2 is a mine. Flag the cell. The outlined 1 has only as many covered cells around it as mines. That 1 is at row 1, column 1.',
  ],
  'a satisfied number': [
    'o*o..*',
    [[0, 1]],
    'Row 1, column 4 is safe. Open the cell. The outlined 1 already touches all its mines. That 1 is at row 1, column 3.',
  ],
  'a pair that clears a cell': [
    'oo../*.../..**',
    [],
    'Row 1, column 3 is safe. Open the cell. A 1-1 pattern. The 1 (A) next to it gets all its missing mines from the cells it shares with the 1 (B). A is at row 1, column 2, and B at row 1, column 1.',
  ],
  'a pair that finds a mine': [
    'ooo/*.*/...',
    [],
    'Row 2, column 1 is a mine. Flag the cell. A 1-2-1 pattern. The 2 (A) next to it shares cells with the 1 (B). Too few mines fit there, so all its other covered cells are mines. A is at row 1, column 2, and B at row 1, column 3.',
  ],
  'a search that clears a cell': [
    '*oo./*..*/o.o*',
    [],
    'Row 1, column 4 is safe. Open the cell. With a mine there, the outlined numbers could not all be right. They are at row 1, column 3; row 1, column 2; row 3, column 1; row 3, column 3.',
  ],
  'a search that finds a mine': [
    'o*o./.**o/*o**',
    [],
    'Row 2, column 3 is a mine. Flag the cell. Without a mine there, the outlined numbers could not all be right. They are at row 1, column 3; row 3, column 2; row 1, column 1.',
  ],
  'a count that clears a cell': [
    '*o..',
    [],
    'Row 1, column 4 is safe. Open the cell. Count the mines: all of them are needed elsewhere.',
  ],
  'a count that finds a mine': [
    '*o.*',
    [],
    'Row 1, column 4 is a mine. Flag the cell. Count the mines: they do not all fit elsewhere.',
  ],
  'a wrong flag': [
    'o*o..*',
    [
      [0, 1],
      [0, 3],
    ],
    'Row 1, column 4 is safe, so its flag is wrong. Take the flag off. The outlined 1 already touches all its mines. That 1 is at row 1, column 3.',
  ],
  'a guess': [
    '*o.',
    [],
    /^Nothing is certain\. Row 1, column [13] .* with a risk of 50%\. Open the cell\.$/,
  ],
  'a guess under a flag': [
    '*o.',
    [
      [0, 0],
      [0, 2],
    ],
    /a risk of 50%\. Take its flag off first\.$/,
  ],
};
