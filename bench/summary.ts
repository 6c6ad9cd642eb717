import type { Measurement } from './harness.ts';

/**
 * One row for each engine: the geometric mean of its rows. In that mean a slow case counts no more
 * than a quick one, and the ratio of two engines' means is the mean of their ratios.
 *
 * @param rows - Of the same cases for every engine, and in one unit.
 * @param group - Of the new rows.
 */
export function geometricMeans(rows: Measurement[], group: string): Measurement[] {
  return [...Map.groupBy(rows, ({ engine }) => engine)].map(([engine, own]) => {
    const mean = (key: 'median' | 'min' | 'max') => {
      const logarithms = own.reduce((sum, row) => sum + Math.log(row[key]), 0);
      return Number(Math.exp(logarithms / own.length).toPrecision(4));
    };
    return {
      group,
      case: `The geometric mean of ${own.length} cases`,
      engine,
      unit: own[0].unit,
      median: mean('median'),
      min: mean('min'),
      max: mean('max'),
    };
  });
}
