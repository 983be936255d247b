export default {
  outputDir: '../../test-results/screen-reader',
  // Orca refuses to start while the same user runs another.
  workers: 1,
  projects: ['Chromium', 'Firefox'].map((name) => ({ name, use: { engine: name } })),
  forbidOnly: true,
  reporter: 'list',
  timeout: 600_000,
  expect: { timeout: 30_000 },
};
