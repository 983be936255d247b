export default {
  outputDir: '../../test-results',
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  timeout: 300_000,
  expect: { timeout: 60_000 },
};
