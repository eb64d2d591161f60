import { html, nothing, type TemplateResult } from 'lit';
import { headline, targetLine } from './result.js';
import type { ShellModel } from './shell-model.js';

/** The best time during a game. After it, the result too, unless its card shows. */
function summary(
  { words, picture, hidesTime, first }: ShellModel,
  hasCard: boolean,
): TemplateResult {
  const { outcome, verdict } = picture;
  const result =
    outcome && html`<div part="result" class="result">${verdict ?? headline(words, outcome)}</div>`;
  // Beside a result, the line has no room to name the rule.
  const target = targetLine(words, picture, hidesTime, outcome ? '' : first('rule'));
  return html`<div part="summary" class="summary">${hasCard ? nothing : [result, target]}</div>`;
}

/** The status line, and the surface for whatever is longer. Until it is placed, it lies on that line. */
export function footer(model: ShellModel): TemplateResult {
  const { first, all, picture, slots } = model;
  const isPutAway = first('isPutAway');
  // A card covers the board, so it shows only where it can be put away.
  const ending = first('canPutAway') && first('ending');
  return html`<div part="footer" class="footer">
    <div class="status">
      ${first('status') ?? (model.isDiagram ? nothing : summary(model, Boolean(ending) && !isPutAway))}
    </div>
    ${all('statusButton')}
    <div part="surface" class="surface" ?hidden=${isPutAway}>
      <div class="messages">
        ${ending} ${slots.render('result', Boolean(picture.outcome) && slots.has('result'))}
        ${model.notices.map(
          (notice) => html`<div part="notice" class="notice" lang="en" dir="ltr">${notice}</div>`,
        )}
        ${all('note')}
      </div>
      ${first('closeButton')}
    </div>
  </div>`;
}
