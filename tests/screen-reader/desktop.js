// A desktop of its own for each test: a display, a session bus, a window manager, speech and Orca.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const FILES = {
  // Orca hangs unless speech has somewhere to go.
  'speech/speechd.conf': [
    'AudioOutputMethod "alsa"',
    'AudioALSADevice "null"',
    'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"',
  ],
  // The offer to translate a page would take the focus.
  'chromium/Default/Preferences': [JSON.stringify({ translate: { enabled: false } })],
  // Its log is buffered otherwise.
  'orca/orca-customizations.py': [
    'import orca.debug',
    'orca.debug.debugFile.reconfigure(line_buffering=True)',
  ],
  // Orca's defaults, but that it neither echoes keys nor reads a new page from top to bottom.
  'orca/user-settings.conf': [
    JSON.stringify({
      general: { enableKeyEcho: false, sayAllOnLoad: false },
      profiles: { default: { profile: ['Default', 'default'] } },
      pronunciations: {},
      keybindings: {},
    }),
  ],
};

export class Desktop {
  #programs = [];

  constructor(language) {
    this.home = mkdtempSync(join(tmpdir(), 'awale-'));
    this.orcaLog = join(this.home, 'orca.log');
    // Nothing of the user's own session gets through.
    this.env = {
      PATH: process.env.PATH,
      HOME: this.home,
      XDG_RUNTIME_DIR: this.home,
      SPEECHD_ADDRESS: `unix_socket:${join(this.home, 'speech/socket')}`,
      GSETTINGS_BACKEND: 'memory',
      ACCESSIBILITY_ENABLED: '1',
      LANG: 'C.UTF-8',
      LANGUAGE: language,
    };
    for (const [name, lines] of Object.entries({ ...FILES, 'orca.log': [] })) {
      mkdirSync(dirname(join(this.home, name)), { recursive: true });
      writeFileSync(join(this.home, name), lines.join('\n') + '\n');
    }
  }

  async start(layout) {
    const [speech, orca] = ['speech', 'orca'].map((name) => join(this.home, name));
    const display = this.#launch('Xvfb', '-displayfd', '1', '-noreset', '-nolisten', 'tcp');
    this.env.DISPLAY = `:${await firstLine(display)}`;
    const bus = this.#launch('dbus-daemon', '--session', '--nofork', '--print-address');
    this.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus);
    // The first key from xdotool resets the layout.
    this.run('xdotool', 'key', 'shift');
    this.run('setxkbmap', layout);
    this.#launch('openbox');
    this.#launch('speech-dispatcher', '-s', '-t', '0', '-C', speech, '-S', join(speech, 'socket'));
    this.#launch('orca', '--user-prefs', orca, '--debug-file', this.orcaLog);
  }

  run(program, ...args) {
    execFileSync(program, args, { env: this.env });
  }

  async stop() {
    for (const program of this.#programs.reverse()) {
      if (program.exitCode !== null || program.signalCode !== null) continue;
      // Its whole group: the bus and speech start programs of their own.
      process.kill(-program.pid, 'SIGKILL');
      await once(program, 'exit');
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  #launch(name, ...args) {
    const options = { env: this.env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] };
    const program = spawn(name, args, options);
    this.#programs.push(program);
    return program;
  }
}

async function firstLine(program) {
  const [line] = await once(program.stdout, 'data');
  return String(line).trim();
}
