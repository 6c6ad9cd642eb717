import { readBsp } from 'halfspace/bsp';
import { useLayoutEffect, useState } from 'preact/hooks';
import { bytesOf, requireKind } from '../../../files/chosen.ts';
import { Button, Value } from '../../../kit/index.ts';
import { useAnnexe, type LevelFile } from '../shared/annexe.ts';
import { FileChoice, mainFile, withExtension } from '../shared/file-choice.tsx';

// A level that is dropped on one figure shows in the others too.
let own: LevelFile | undefined;
const listeners = new Set<(file: LevelFile | undefined) => void>();

function choose(file: LevelFile | undefined): void {
  own = file;
  for (const listener of listeners) listener(file);
}

async function read(files: File[]): Promise<LevelFile> {
  const file = mainFile(files, '.bsp');
  await requireKind(file, 'level');
  const bytes = await bytesOf(file);
  const [lit] = await Promise.all(withExtension(files, '.lit').map(bytesOf));
  const wads = await Promise.all(withExtension(files, '.wad').map(bytesOf));
  try {
    return { name: file.name, bytes, level: readBsp(bytes, { lit, wads }) };
  } catch (error) {
    throw new Error(`${file.name}: ${(error as Error).message}`, { cause: error });
  }
}

/** The level to show, what to say about the last file, and the controls that change it. */
export function useOwnLevel() {
  const annexe = useAnnexe();
  const [chosen, setChosen] = useState(own);
  const [failure, setFailure] = useState('');
  useLayoutEffect(() => {
    listeners.add(setChosen);
    return () => void listeners.delete(setChosen);
  }, []);
  function show(file: LevelFile | undefined): void {
    setFailure('');
    choose(file);
  }
  const words = failure || chosen?.level.warnings[0];
  return {
    file: chosen ?? annexe,
    isOwn: chosen !== undefined,
    message: words && (
      <span class="file-message">
        {' '}
        <Value tone={failure ? 'red' : 'gold'}>{words}</Value>
      </span>
    ),
    controls: (
      <>
        <FileChoice
          label="Open a .bsp"
          onFiles={(files) => read(files).then(show, (error) => setFailure(error.message))}
        />
        {chosen && <Button onClick={() => show(undefined)}>Back to the annexe</Button>}
      </>
    ),
  };
}
