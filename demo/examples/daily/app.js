import { addMonths, monthName, monthOf, renderMonth } from './calendar.js';

const game = document.querySelector('mine-sweeper');
const dialog = document.querySelector('dialog');
const byId = (id) => document.getElementById(id);
let month;

/** The address names the day, so that a reload, the Back button and a link all show it. */
function followAddress() {
  const day = new URLSearchParams(location.search).get('day');
  // A link may come from a friend whose day has turned already.
  const isPlayable = new Date(day).toJSON()?.slice(0, 10) === day && day <= game.days.today;
  game.daily = isPlayable ? day : true;
}

function play(day) {
  history.pushState(null, '', `?day=${day}`);
  followAddress();
  dialog.close();
}

function showMonth(shown) {
  const { days } = game;
  month = shown;
  byId('month').textContent = monthName(month);
  byId('later').ariaDisabled = month === monthOf(days.today);
  byId('days').replaceChildren(...renderMonth(month, days, play));
  byId('streak').textContent = `Streak ${days.streak} · Best ${days.bestStreak}`;
}

followAddress();
addEventListener('popstate', followAddress);

byId('earlier').onclick = () => showMonth(addMonths(month, -1));
byId('later').onclick = () => month < monthOf(game.days.today) && showMonth(addMonths(month, 1));
byId('open-calendar').onclick = () => {
  showMonth(month ?? monthOf(game.days.today));
  game.pause();
  dialog.showModal();
};

// A page that is not served securely has no service worker.
navigator.serviceWorker?.register('offline.js');
