import { css } from 'lit';

export const dailyStyles = css`
  .banner {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 8px;
    font-size: 0.86em;
    line-height: 1.05;
    font-weight: 600;
  }

  .banner-room {
    display: grid;
    align-content: center;
    padding-bottom: 3px;
  }

  .unranked,
  .today {
    padding-inline: 8px;
  }

  .is-centred ~ .unranked {
    text-align: center;
  }

  .today,
  .answers {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }

  .today,
  .question {
    padding-block: 4px;
  }

  .ending ~ .today {
    padding-block: 6px 0;
    border-top: 1px solid var(--line);
  }

  .today > span {
    flex: 1 1 8em;
    font-weight: 600;
  }

  .today small {
    display: block;
    color: var(--muted);
    font-size: inherit;
    font-weight: 400;
  }

  .today > [part='copied'] {
    flex: 1 0 100%;
  }

  /* The copied text repeats the result, so the card gives it the room. */
  .messages:has([part='copied']) .ending {
    .standing-lines,
    .figures {
      display: none;
    }

    .result b {
      display: inline;
      margin: 0;
      font-size: inherit;
    }
  }

  .today .copy-box {
    max-height: none;
  }

  .answers {
    margin-top: 6px;
  }

  .stage:has(> .done) .field {
    visibility: hidden;
  }

  .today.card {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    padding: 10px 10px 4px;
    text-align: center;
  }

  .today.card .result {
    font-size: 1.4em;
  }

  .footer .today.card .button {
    min-height: var(--target);
  }

  .today.card:has([part='copied']) > :is(.seal, span) {
    display: none;
  }

  .seal svg {
    display: block;
    width: 3em;
    height: 3em;
    margin: auto;
    border-radius: 50%;
    background: #11753a;
    color: #fff;
  }

  .seal.is-lost svg {
    background: #b81d1d;
  }
`;
