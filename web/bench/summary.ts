export function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string =>
    sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(1) ?? "";
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${times.length}`;
}
