// Each benchmark is loaded only when it is run, so that none has another's modules in the process that it times.

/** Resolves with the exit code: 1 if a target was missed. */
type Benchmark = (args: string[]) => Promise<number>;

export const benchmarkLoad: Benchmark = async (args) => (await import('./load/main.js')).main(args);
export const benchmarkReplay: Benchmark = async () => (await import('./replay/main.js')).main();
export const benchmarkStats: Benchmark = async () => (await import('./stats/main.js')).main();
export const benchmarkBots: Benchmark = async (args) => (await import('./bots/main.js')).main(args);
export const benchmarkFairPlay: Benchmark = async (args) => (await import('./fair-play/main.js')).main(args);
export const benchmarkTournament: Benchmark = async (args) => (await import('./tournament/main.js')).main(args);
