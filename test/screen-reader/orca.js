/* Starts Orca in the current X display and D-Bus session, presses keys, and gives what it says. */
import { execFileSync, spawn } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

/** The silence that ends an answer. Raise it on a slow machine. */
const QUIET_MS = Number(process.env.QUIET_MS ?? 1200);
const PATIENCE_MS = 20_000;

const FILES = {
  '.libao': 'default_driver=null\n',
  '.config/speech-dispatcher/speechd.conf':
    'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n',
  // Orca runs this at its start. Its log would otherwise lag behind its speech.
  '.local/share/orca/orca-customizations.py': `import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False
`,
};

export class Orca {
  #home = mkdtempSync(join(tmpdir(), 'mine-sweeper-orca-'));
  #log = join(this.#home, 'orca.log');
  #children = [];
  #heard = 0;

  /** For a browser that Orca is to read. */
  env = {
    ...process.env,
    HOME: this.#home,
    XDG_RUNTIME_DIR: this.#home,
    XDG_SESSION_TYPE: 'x11',
    GSETTINGS_BACKEND: 'keyfile',
    GNOME_ACCESSIBILITY: '1',
    ACCESSIBILITY_ENABLED: '1',
  };

  async start() {
    for (const [name, text] of Object.entries(FILES)) {
      mkdirSync(dirname(join(this.#home, name)), { recursive: true });
      writeFileSync(join(this.#home, name), text);
    }
    this.#run('openbox');
    this.#run(
      '/usr/libexec/at-spi-bus-launcher',
      '--launch-immediately',
      '--a11y=1',
      '--screen-reader=1',
    );
    this.#run('speech-dispatcher', '--run-single', '--timeout', '0');
    await setTimeout(3000);
    this.#run('orca', '--disable', 'braille', '--debug-file', this.#log);
    if (!(await this.listen(60_000)))
      throw new Error('Orca did not speak. It will not run as root, or beside another.');
  }

  stop() {
    // Orca notices a gentler signal only when it next wakes.
    for (const child of this.#children)
      child.kill(child.spawnfile === 'orca' ? 'SIGKILL' : 'SIGTERM');
    if (process.env.ORCA_LOG) copyFileSync(this.#log, process.env.ORCA_LOG);
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** `key` is a name for `xdotool`. */
  async press(key) {
    execFileSync('xdotool', ['key', '--delay', '80', key]);
    const speech = await this.listen();
    console.log(`${key.padEnd(10)} ${speech}`);
    return speech;
  }

  /** Waits for speech and then for silence, and gives all that is new. */
  async listen(patienceMs = PATIENCE_MS) {
    const deadline = Date.now() + patienceMs;
    while (this.#utterances().length === this.#heard && Date.now() < deadline)
      await setTimeout(100);
    let all;
    do {
      all = this.#utterances();
      await setTimeout(QUIET_MS);
    } while (this.#utterances().length > all.length);
    const speech = all.slice(this.#heard).join(' | ');
    this.#heard = all.length;
    return speech;
  }

  #utterances() {
    const log = existsSync(this.#log) ? readFileSync(this.#log, 'utf8') : '';
    const found = log.matchAll(/SPEECH OUTPUT: '([^]*?)' ?(?:voice=\w+)? ?(?:[{[]|None|$)/gm);
    return [...found].map(([, text]) => text.replace(/\s+/g, ' ').trim());
  }

  #run(command, ...args) {
    this.#children.push(spawn(command, args, { env: this.env, stdio: 'ignore' }));
  }
}
