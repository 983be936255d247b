// Installs what is missing for one purpose. The Makefile runs it, with .tools on PATH.
import { say } from './shell.js';
import { NEEDS } from './tools.js';

/**
 * @param {import('./tools.js').Tool} tool
 * @returns {Promise<boolean>} Whether the tool is there in the end.
 */
async function provide(tool) {
  if (await tool.present()) return true;
  say(`installing ${tool.name}`);
  for (const source of tool.sources) {
    source();
    if (await tool.present()) return true;
  }
  return false;
}

const tools = NEEDS[process.argv[2]];
if (!tools) {
  say(`expected one of: ${Object.keys(NEEDS).join(', ')}`);
  process.exit(2);
}
try {
  for (const tool of tools) {
    if (!(await provide(tool))) throw new Error(`could not install ${tool.name}: ${tool.advice}`);
  }
} catch (error) {
  say(error instanceof Error ? error.message : String(error));
  process.exit(1);
}
