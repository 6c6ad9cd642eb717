// What a figure must wait for. Until it has come, the figure is not marked ready.

import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { FrameContext } from './frame-context.ts';

/** Starts some work, or joins it if it has begun. `value` is its result, once it has ended. */
export type Loader<Value> = (() => Promise<Value>) & { value?: Value };

/** Loads a thing once for all the figures of a page. After a failure, Reset tries again. */
export function once<Value>(make: () => Promise<Value>): Loader<Value> {
  let loading: Promise<Value> | undefined;
  const load: Loader<Value> = () =>
    (loading ??= make().then(
      (value) => (load.value = value),
      (error) => {
        loading = undefined;
        throw error;
      },
    ));
  return load;
}

/** The result of some work, which is done again when an input changes. Undefined until the first. */
export function useLater<Result>(work: () => Promise<Result>, inputs: unknown[]) {
  const { waitFor } = useContext(FrameContext);
  const [result, setResult] = useState<Result>();
  useLayoutEffect(() => {
    let isWanted = true;
    waitFor(work().then((made) => isWanted && setResult(made)));
    return () => void (isWanted = false);
  }, inputs);
  return result;
}

/** What a loader gives, once it has come. */
export function useLoaded<Value>(load: Loader<Value>): Value | undefined {
  return useLater(load, [load]) ?? load.value;
}
