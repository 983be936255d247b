// The game's side of the study: fetching it, and handing it the screen.
import { buildFile } from './build.js';

/** @type {GameLine} */
let game;
/** @type {Promise<StudyProgram> | undefined} */
let loading;
/** A browser remembers a module that failed, so each attempt has an address of its own. */
let failures = 0;

/** @param {GameLine} hear */
export function serveStudy(hear) {
  game = hear;
  // A reload starts at the board.
  const depth = history.state?.studyDepth;
  if (depth) {
    history.replaceState(null, '');
    history.go(-depth);
  }
}

/** @returns {Promise<StudyProgram>} */
async function load() {
  const sheet = Object.assign(document.createElement('link'), {
    rel: 'stylesheet',
    href: buildFile('study.css'),
  });
  const styled = new Promise((onload, onerror) => Object.assign(sheet, { onload, onerror }));
  document.head.append(sheet);
  const script = buildFile(failures ? `study.js?${failures}` : 'study.js');
  try {
    const [program] = await Promise.all([import(script), styled]);
    await program.start(game);
    return program;
  } catch (error) {
    sheet.remove();
    throw error;
  }
}

/** @param {number} errand */
export function openStudy(errand) {
  loading ??= load();
  loading.then(
    (program) => program.open(errand),
    (error) => {
      console.warn(error);
      loading = undefined;
      failures++;
      game('failed');
    },
  );
}
