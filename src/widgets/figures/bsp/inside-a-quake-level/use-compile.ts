import type { CompileProgress, CompileResult } from 'halfspace/compiler';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { compileInWorker } from '../../../compiling/index.ts';

export type Source = () => Promise<{ text: string; wads: Uint8Array[] }>;

export interface Compiled extends CompileResult {
  name: string;
}

/** One compile at a time. Until it succeeds, the result of the last one stays. */
export function useCompile(first: () => Compiled) {
  const [result, setResult] = useState(first);
  const [progress, setProgress] = useState<CompileProgress>();
  const [failure, setFailure] = useState('');
  const running = useRef<AbortController | undefined>(undefined);
  useLayoutEffect(() => () => running.current?.abort(), []);

  function cancel(): void {
    running.current?.abort();
    setProgress(undefined);
  }
  async function start(name: string, source: Source): Promise<void> {
    cancel();
    const { signal } = (running.current = new AbortController());
    setFailure('');
    setProgress({ stage: 'brushes', fraction: 0 });
    try {
      const { text, wads } = await source();
      setResult({
        name,
        ...(await compileInWorker(text, { wads, signal, onProgress: setProgress })),
      });
    } catch (error) {
      if (!signal.aborted) setFailure(`${name}: ${(error as Error).message}`);
    }
    if (!signal.aborted) setProgress(undefined);
  }
  return { result, progress, failure, start, cancel };
}
