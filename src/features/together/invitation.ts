import { generate } from 'lean-qr/nano';
import { html, nothing, type TemplateResult } from 'lit';
import type { FeatureContext } from '../feature.js';
import { CopyBox } from '../shared/copy-box.js';
import { textButton } from '../shared/fields.js';
import { buildLink, linkBase } from '../shared/links.js';
import { roomMessages } from './messages.js';

/** The light margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/** No QR code holds much more, and no camera would read this much from a small screen. */
const LONGEST_LINK = 1000;

function drawCode(link: string): { box: string; path: string } {
  const code = generate(link);
  let path = '';
  for (let y = 0; y < code.size; y++)
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) path += `M${x} ${y}h1v1h-1z`;
  const side = code.size + 2 * QUIET_ZONE;
  return { box: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`, path };
}

/** The ways to ask others into a room: its link, the device's share sheet, and a QR code. */
export class Invitation {
  readonly #context: FeatureContext;
  readonly #t;
  readonly #copyBox: CopyBox;
  #drawn: { link: string; box: string; path: string } | undefined;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#t = context.screen.translator(roomMessages);
    this.#copyBox = new CopyBox(context.screen);
  }

  /** `null` where no link is known to lead here. The id alone then serves. */
  linkTo(id: string, purpose: 'room' | 'watch' = 'room'): string | null {
    const { table, host } = this.#context;
    const base = linkBase(table.config, host.ownerDocument);
    return base && buildLink(base, purpose, id);
  }

  qrCode(id: string): unknown {
    const link = this.linkTo(id);
    if (!link || link.length > LONGEST_LINK) return nothing;
    if (link !== this.#drawn?.link) this.#drawn = { link, ...drawCode(link) };
    const { box, path } = this.#drawn;
    const label = this.#t('qrCode');
    return html`<svg part="qr-code" class="qr-code" viewBox=${box} role="img" aria-label=${label}>
      <path d=${path} />
    </svg>`;
  }

  /** With `isLead`, inviting is what the player should do next. */
  render(id: string, isLead: boolean): TemplateResult {
    const t = this.#t;
    const [url, watchUrl] = [this.linkTo(id), this.linkTo(id, 'watch')];
    const copy = (text: string) => () => void this.#copyBox.copy(text);
    const share = () =>
      void navigator.share({ text: t('invited'), url: url! }).catch((error: Error) => {
        // A frame may not be allowed the share sheet.
        if (error.name !== 'AbortError') copy(url!)();
      });
    const canShare = url && 'share' in navigator;
    const lead = isLead ? 'primary' : '';
    return html`<div class="invitation">
        ${this.qrCode(id)}
        <div>
          ${textButton(t('invite'), copy(url ?? id), `invite-button ${canShare ? '' : lead}`)}
          ${canShare ? textButton(t('sendInvitation'), share, `send-button ${lead}`) : nothing}
          ${textButton(t('copyWatchLink'), copy(watchUrl ?? `#watch=${id}`), 'watch-link-button')}
        </div>
      </div>
      ${this.#copyBox.render()}`;
  }
}
