/** Seconds for each call: the median of several rounds, with the contenders taking turns so that they meet the same machine. */
export async function race(contenders, seconds) {
  const ROUNDS = 5;
  const timed = async (run, calls) => {
    const start = performance.now();
    await run(calls);
    return (performance.now() - start) / 1000;
  };
  const entries = [];
  for (const [name, run] of Object.entries(contenders)) {
    let calls = 1;
    // Growing the round to its length also warms the code up.
    for (let took; (took = await timed(run, calls)) < seconds / ROUNDS / 2;)
      calls = Math.ceil(calls * Math.min(4, seconds / ROUNDS / (took || 1e-9)));
    entries.push({ name, run, calls, times: [] });
  }
  for (let round = 0; round < ROUNDS; round++)
    for (const { run, calls, times } of entries) times.push((await timed(run, calls)) / calls);
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)]));
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
