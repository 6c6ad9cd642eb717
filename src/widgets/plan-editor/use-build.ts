import { viewCosts, writePlan, type FloorPlan } from 'halfspace/compiler';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { FrameContext } from '../kit/frame-context.ts';
import { Recent, type Built } from './built.ts';
import { boundsOf } from './geometry.ts';
import { compilePlan } from './saved.ts';

export interface Build {
  /** The newest that there is, which may still be of the plan before. None if there is no room. */
  built?: Built;
  /** What is going on, or has come of it. */
  stage: 'empty' | 'walls' | 'light' | 'done' | 'failed';
  failure?: string;
}

const finished = new Recent<Built>(8);

/**
 * Compiles a plan in a worker whenever it changes, and cancels the compile of the one before. It
 * goes twice: without light, so that the costs come soon, and then with.
 */
export function useBuild(plan: FloorPlan): Build {
  const { waitFor } = useContext(FrameContext);
  const text = useMemo(() => writePlan(plan), [plan]);
  const [latest, setLatest] = useState<Build & { text: string }>();
  const shown = useRef<Built | undefined>(undefined);
  const isEmpty = !boundsOf(plan);

  useLayoutEffect(() => {
    if (isEmpty || finished.has(text)) return undefined;
    const running = new AbortController();
    const { signal } = running;
    async function compile(): Promise<void> {
      const level = await compilePlan(plan, { signal, light: false });
      const built = { plan, level, costs: viewCosts(plan, level) };
      setLatest({ text, built, stage: 'light' });
      finished.set(text, { ...built, level: await compilePlan(plan, { signal }) });
      setLatest({ text, built: finished.get(text), stage: 'done' });
    }
    waitFor(
      compile().catch(({ message }: Error) => {
        if (!signal.aborted) setLatest({ text, stage: 'failed', failure: message });
      }),
    );
    return () => running.abort();
  }, [text]);

  let build: Build = { built: shown.current, stage: 'walls' };
  if (isEmpty) build = { stage: 'empty' };
  else if (finished.has(text)) build = { built: finished.get(text), stage: 'done' };
  else if (latest?.text === text) build = latest;
  shown.current = build.built;
  return build;
}
