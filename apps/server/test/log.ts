/** Takes in the log lines that servers in this process write during each test, instead of printing them. */
export function useLog() {
  const log = {
    text: '',
    lines: () =>
      log.text
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
  };
  let spy;
  beforeEach(() => {
    log.text = '';
    spy = jest.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((log.text += text)));
  });
  afterEach(() => spy.mockRestore());
  return log;
}
