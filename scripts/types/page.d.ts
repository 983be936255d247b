/** The study's line to the game: it takes a word or an order, and answers with the profile. */
type GameLine = (line: string) => string;

/** What study-boot.js exports. */
interface StudyProgram {
  start(game: GameLine): Promise<void>;
  open(errand: number): void;
}

interface Window {
  /** The download that guard.js starts for boot.js. */
  awaleWasm: Promise<Response>;
}
