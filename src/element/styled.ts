import { AttributedElement } from './attributes.js';

/**
 * Every name by which a host can restyle `<mine-sweeper>`, declared for the manifest.
 *
 * @csspart frame - The whole widget.
 * @csspart notice - A message about a bad attribute.
 * @csspart menu - The row of buttons that open panels.
 * @csspart header - The row with the counter, the face and the clock.
 * @csspart readout - The counter or the clock.
 * @csspart counter - The number of mines left.
 * @csspart clock - The seconds of play.
 * @csspart face - The face, which starts a new game.
 * @csspart smile - With `face`: at rest.
 * @csspart tense - With `face`: during a press.
 * @csspart won - With `face`: after a win.
 * @csspart lost - With `face`: after a loss.
 * @csspart daily - The line above a daily board.
 * @csspart field - The area around the board.
 * @csspart viewport - The box in which a large board scrolls.
 * @csspart board - The grid of cells.
 * @csspart row - A row of cells.
 * @csspart cell - Any cell.
 * @csspart covered - With `cell`: covered and unmarked.
 * @csspart flag - With `cell`: flagged.
 * @csspart question - With `cell`: marked `?`.
 * @csspart open - With `cell`: open.
 * @csspart count-0 - With `open`: no mine around it.
 * @csspart count-1 - With `open`: shows 1.
 * @csspart count-2 - With `open`: shows 2.
 * @csspart count-3 - With `open`: shows 3.
 * @csspart count-4 - With `open`: shows 4.
 * @csspart count-5 - With `open`: shows 5.
 * @csspart count-6 - With `open`: shows 6.
 * @csspart count-7 - With `open`: shows 7.
 * @csspart count-8 - With `open`: shows 8.
 * @csspart mine - With `cell`: a mine, shown after a loss.
 * @csspart exploded - With `cell`: the mine that was hit.
 * @csspart wrong-flag - With `cell`: a flag on a safe cell, shown after a loss.
 * @csspart start - With `cell`: marked as the place to begin.
 * @csspart pressed - With `cell`: under a mouse press or its chord.
 * @csspart holding - With `cell`: under a finger or a pen.
 * @csspart hint - With `cell`: the cell of a hint.
 * @csspart hint-safe - With `hint`: proven safe.
 * @csspart hint-mine - With `hint`: a proven mine.
 * @csspart hint-guess - With `hint`: the best guess.
 * @csspart proof - With `cell`: a number that proves the hint.
 * @csspart related - With `cell`: another cell that the hint speaks of.
 * @csspart probability - With `cell`: shows its chance of a mine.
 * @csspart safe - With `probability`: proven safe.
 * @csspart certain - With `probability`: a proven mine.
 * @csspart has-risk - With `flag` or `start`: its chance of a mine is in its accessible name.
 * @csspart last-move - With `cell`: the latest move of a replay.
 * @csspart cover - What hides a paused board.
 * @csspart tools - The row of buttons that act on the game.
 * @csspart summary - The lines under the tools.
 * @csspart best - The best time, or the time to beat.
 * @csspart result - The outcome and its time.
 * @csspart record - The badge of a new best time.
 * @csspart figures - The 3BV, speed and efficiency of a finished game.
 * @csspart note - A line at the bottom, such as the reason for a hint.
 * @csspart copied - Text that was copied, shown for copying by hand.
 * @csspart replay-bar - The controls of a replay.
 * @csspart scrubber - The position in a replay.
 * @csspart speed - The speed of a replay.
 * @csspart panel - Any panel.
 * @csspart levels-panel - The panel that picks a board.
 * @csspart editor-panel - The board editor.
 * @csspart share-panel - The panel that copies and opens codes.
 * @csspart stats-panel - The statistics panel.
 * @csspart settings-panel - The settings panel.
 * @csspart help-panel - The help panel.
 * @csspart level - With `button`: a board in the levels panel.
 * @csspart best-times - The list of best times.
 * @csspart chart - The chart of recent wins.
 * @csspart numbered - With `cell`, in the editor: a covered cell that shows its number.
 * @csspart verdict - The editor's line on whether logic can finish the board.
 * @csspart button - Any button but the face.
 * @csspart primary - With `button`: the main action.
 * @csspart panel-button - A button with text in a panel.
 * @csspart note-button - The button in a note.
 * @csspart levels-button - Opens the levels panel.
 * @csspart editor-button - Opens the editor.
 * @csspart share-button - Opens the share panel.
 * @csspart stats-button - Opens the statistics.
 * @csspart settings-button - Opens the settings.
 * @csspart help-button - Opens the help.
 * @csspart close-button - Closes a panel.
 * @csspart flag-mode-button - Makes a plain click or tap mark.
 * @csspart pause-button - Pauses.
 * @csspart resume-button - Resumes, on the cover.
 * @csspart undo-button - Takes back a move.
 * @csspart hint-button - Asks for a hint.
 * @csspart probabilities-button - Shows the chances of a mine.
 * @csspart retry-button - Plays the same board again.
 * @csspart replay-button - Replays the finished game.
 * @csspart zoom-in-button - Enlarges the cells.
 * @csspart zoom-out-button - Shrinks the cells.
 * @csspart copy-button - Copies the result of a daily board, or the editor's tag.
 * @csspart back-button - Steps a replay back.
 * @csspart play-button - Plays or pauses a replay.
 * @csspart forward-button - Steps a replay forward.
 * @csspart stop-button - Leaves a replay.
 * @csspart watch-button - Replays a best time.
 * @csspart export-button - Saves the player's data to a file.
 * @csspart import-button - Reads the player's data from a file.
 * @csspart clear-button - Empties the editor's board, or asks to delete results.
 * @csspart delete-button - Confirms the deletion of results.
 * @csspart keep-button - Calls off the deletion.
 * @csspart game-link-button - Copies a link to play this board.
 * @csspart game-code-button - Copies a code to play this board.
 * @csspart replay-link-button - Copies a link to watch this game.
 * @csspart replay-code-button - Copies a code to watch this game.
 * @csspart start-button - Starts a game of a custom size.
 * @csspart open-button - Opens a pasted code.
 * @csspart brush-button - Picks what the editor paints.
 * @csspart test-button - Plays the editor's board.
 *
 * @cssstate ready - No cell has been revealed.
 * @cssstate preparing - A board is being made or a code opened.
 * @cssstate playing - The clock runs.
 * @cssstate paused - The clock stands and the board is hidden.
 * @cssstate won - The game is won.
 * @cssstate lost - The game is lost.
 * @cssstate replaying - A replay is shown in place of the game.
 *
 * @cssprop --mine-sweeper-cell-size - The side of a cell. By default, cells fit the container.
 * @cssprop --mine-sweeper-max-height - The height beyond which the board scrolls.
 * @cssprop --mine-sweeper-radius - The rounding of the frame. Other corners follow it.
 * @cssprop --mine-sweeper-font - The font family.
 * @cssprop --mine-sweeper-background - The colour of the frame and the panels.
 * @cssprop --mine-sweeper-text - The colour of text.
 * @cssprop --mine-sweeper-muted - The colour of secondary text and icons.
 * @cssprop --mine-sweeper-line - The colour of borders.
 * @cssprop --mine-sweeper-accent - The colour of the focus ring and of active buttons.
 * @cssprop --mine-sweeper-covered - The colour of a covered cell.
 * @cssprop --mine-sweeper-open - The colour of an open cell.
 * @cssprop --mine-sweeper-mark - The colour of what is drawn on a covered cell.
 * @cssprop --mine-sweeper-flag - The colour of a flag.
 * @cssprop --mine-sweeper-danger - The colour of the mine that was hit and of notices.
 * @cssprop --mine-sweeper-face - The colour of the face.
 * @cssprop --mine-sweeper-hint - The colour that marks a hint.
 * @cssprop --mine-sweeper-count-1 - The colour of a 1.
 * @cssprop --mine-sweeper-count-2 - The colour of a 2.
 * @cssprop --mine-sweeper-count-3 - The colour of a 3.
 * @cssprop --mine-sweeper-count-4 - The colour of a 4.
 * @cssprop --mine-sweeper-count-5 - The colour of a 5.
 * @cssprop --mine-sweeper-count-6 - The colour of a 6.
 * @cssprop --mine-sweeper-count-7 - The colour of a 7.
 * @cssprop --mine-sweeper-count-8 - The colour of an 8.
 */
export abstract class StyledElement extends AttributedElement {}
