import { useEffect, useState } from 'preact/hooks';
import { fromAddress } from '../identity.ts';
import type { Visit } from '../visit.ts';
import { Actions } from './actions.tsx';
import { Chat } from './chat.tsx';
import { Counts } from './counts.tsx';
import { Drawer, DRAWERS, type DrawerName } from './drawer.tsx';
import { whenWorldIsPressed } from './focus.ts';
import { Help } from './help.tsx';
import { MapCanvas } from './map-canvas.tsx';
import { Notices } from './notices.tsx';
import { People } from './people.tsx';
import { SheetButtons, type SheetName } from './sheet-buttons.tsx';
import { Toolbar } from './toolbar.tsx';
import { TouchControls } from './touch-controls.tsx';

function firstDrawer(): DrawerName | undefined {
  const asked = fromAddress('open');
  return Object.hasOwn(DRAWERS, asked) ? (asked as DrawerName) : undefined;
}

/** Everything that is laid over the picture. */
export function Hud({ visit }: { visit: Visit }) {
  const [drawer, setDrawer] = useState(firstDrawer);
  // A phone shows one of these at a time. A larger screen shows them all, whichever is named here.
  const [sheet, setSheet] = useState<SheetName>();
  const [isHelping, setHelping] = useState(false);
  const shutSheet = () => setSheet(undefined);
  useEffect(() => whenWorldIsPressed(shutSheet), []);
  return (
    <div class="walk-layout" data-sheet={sheet}>
      <SheetButtons visit={visit} sheet={sheet} setSheet={setSheet} />
      <Toolbar
        visit={visit}
        drawer={drawer}
        setDrawer={setDrawer}
        help={() => setHelping(true)}
        chosen={shutSheet}
      />
      <div class="walk-side">
        <Notices visit={visit} />
        {drawer && <Drawer name={drawer} visit={visit} shut={() => setDrawer(undefined)} />}
      </div>
      <People visit={visit} />
      <Chat visit={visit} open={() => setSheet('chat')} shut={shutSheet} />
      <Actions visit={visit} />
      <section class="walk-where walk-panel" aria-label="Where you are">
        <MapCanvas visit={visit} />
        <Counts visit={visit} />
      </section>
      <TouchControls steer={(input, time) => visit.steer(input, time)} />
      {isHelping && <Help visit={visit} shut={() => setHelping(false)} />}
    </div>
  );
}
