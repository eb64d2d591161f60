/* A month of the element's `days`. A day is `YYYY-MM-DD` and a month `YYYY-MM`, both read as UTC. */

const format = (text, options) =>
  new Date(text).toLocaleDateString('en', { timeZone: 'UTC', ...options });

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

export const monthOf = (day) => day.slice(0, 7);
export const monthName = (month) => format(month, { month: 'long', year: 'numeric' });

export function addMonths(month, count) {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + count);
  return monthOf(date.toISOString());
}

function dayButton(day, { today, results }, onPick) {
  const result = results[day];
  const outcome = !result ? '' : result.won ? `${Math.floor(result.elapsedMs / 1000)} s` : 'lost';
  const spoken = ` ${format(day, { month: 'long' })}, ${format(day, { weekday: 'long' })} ${result?.won ? 'won in ' : ''}`;
  const button = make('button', {
    value: day,
    className: result ? (result.won ? 'won' : 'lost') : '',
    textContent: Number(day.slice(8)),
    ariaCurrent: day === today ? 'date' : null,
    disabled: day > today,
    onclick: () => onPick(day),
  });
  button.append(
    make('span', { className: 'unseen', textContent: spoken }),
    make('small', { textContent: outcome }),
  );
  return button;
}

/** The cells of a grid that is seven wide and begins on Monday. */
export function renderMonth(month, days, onPick) {
  const length = (Date.parse(addMonths(month, 1)) - Date.parse(month)) / 86_400_000;
  const buttons = Array.from({ length }, (_, before) =>
    dayButton(`${month}-${String(before + 1).padStart(2, '0')}`, days, onPick),
  );
  buttons[0].style.gridColumn = new Date(month).getUTCDay() || 7;
  const weekdays = [...'MTWTFSS'].map((textContent) =>
    make('b', { textContent, ariaHidden: true }),
  );
  return [...weekdays, ...buttons];
}
