export default async function stopTestPostgres() {
  await (globalThis as any).stopTestPostgres?.();
}
