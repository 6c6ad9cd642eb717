// What the benchmarks wrote to bench/results.

export interface Row {
  group: string;
  case: string;
  engine: string;
  unit: string;
  median: number;
  /** What a judge measured of the engine's answer. */
  quality?: Record<string, number>;
}

interface Results {
  suite: string;
  date: string;
  machine: { cpu: string; cores: number; system: string };
  versions: Record<string, string>;
  rows: Row[];
}

export const RESULTS = Object.values(
  import.meta.glob<Results>('../../../bench/results/*.json', { eager: true, import: 'default' }),
);

export const isOurs = ({ engine }: Row) => engine.startsWith('Halfspace');

export const amount = ({ median, unit }: Row) =>
  `${median.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`.replace(' %', '%');

/** Each row of ours that a peer beats in the same case, with the best such peer. Less is better. */
export function losses(rows: Row[]): { ours: Row; peer: Row }[] {
  const peers = rows.filter((row) => !isOurs(row)).sort((a, b) => a.median - b.median);
  return rows.filter(isOurs).flatMap((ours) => {
    const peer = peers.find((row) => row.group === ours.group && row.case === ours.case);
    return peer && peer.median < ours.median ? [{ ours, peer }] : [];
  });
}
