import { Simulation, type Packet } from 'halfspace/net';
import {
  Choice,
  Dot,
  figure,
  inMilliseconds,
  Label,
  Line,
  Readout,
  some,
  Value,
} from '../../../kit/index.ts';
import { toggled, upTo } from '../shared/lists.ts';
import { ADA } from '../shared/people.ts';
import { Flight, Lane, Timeline } from '../shared/timeline.tsx';
import { holds, WARM_UP } from '../shared/walk.ts';

const COUNT = 8;
const [TOP, BOTTOM, USED] = [38, 124, 184];

/** Ada sends a server a packet every tenth of a second. A chosen packet is lost at its first try. */
function send(tcp: boolean, lost: number[]) {
  const flights: { packet: Packet; number: number; isRetry: boolean; lands: number }[] = [];
  const network = new Simulation({
    tcp,
    delay: 0.075,
    onSend(packet) {
      if (packet.from !== 'Ada' || !holds(packet, 'action')) return;
      const first = flights.find((flight) => flight.packet.messages === packet.messages);
      const number = first?.number ?? flights.filter(({ isRetry }) => !isRetry).length + 1;
      packet.lost = !first && lost.includes(number);
      flights.push({ packet, number, isRetry: first !== undefined, lands: packet.arrivesAt });
    },
  });
  const { room } = network.join('Ada', { movement: 'actions', heartbeat: Infinity });
  network.run(WARM_UP, () => room.move({ position: [0, 0, 0], yaw: 0 }));
  for (const step of upTo(COUNT)) {
    room.move({ position: [step + 1, 0, 0], yaw: 0 });
    network.run(0.1);
  }
  network.run(1);
  return flights.map(({ packet, lands, ...flight }) => ({
    ...flight,
    lost: packet.lost,
    sent: packet.sentAt - WARM_UP,
    lands: lands - WARM_UP,
    used: packet.arrivesAt - WARM_UP,
  }));
}

export default figure({
  description:
    'Over TCP, packet 3 is lost and sent again. Packets 4, 5 and 6 arrive on time, but the program is not given them until 3 has come.',
  state: { protocol: 'tcp' as 'tcp' | 'udp', lost: [3] },
  draw({ state: { protocol, lost }, set, bind }) {
    const flights = send(protocol === 'tcp', lost);
    const arrived = flights.filter((flight) => !flight.lost);
    const waits = arrived.map(({ used, lands }) => used - lands).filter((wait) => wait > 0.001);
    return (
      <>
        <Timeline span={[0, 1.2]} tick={0.3} height={226} left={76}>
          <Lane y={TOP} span={[0, 1.2]} {...ADA} />
          <Lane y={BOTTOM} span={[0, 1.2]} name="arrives" tone="grey" />
          <Lane y={USED} span={[0, 1.2]} name="is used" tone="green" />
          {arrived.map(({ lands, used }) => (
            <>
              <Line
                points={[
                  [lands, BOTTOM],
                  [used, USED],
                ]}
                tone={used - lands > 0.001 ? 'red' : 'grey'}
                width={1.5}
              />
              <Dot at={[used, USED]} tone="green" />
            </>
          ))}
          {flights
            .toSorted((a, b) => +b.isRetry - +a.isRetry)
            .map(({ number, sent, lands, isRetry, ...flight }) => (
              <>
                <Label at={[sent, TOP]} offset={[0, 15]} tone={isRetry ? 'purple' : 'blue'}>
                  {number}
                </Label>
                <Flight
                  from={[sent, TOP]}
                  to={[lands, BOTTOM]}
                  lost={flight.lost}
                  tone={isRetry ? 'purple' : 'blue'}
                  tap={
                    isRetry
                      ? undefined
                      : {
                          label: `Lose packet ${number}`,
                          onTap: () => set({ lost: toggled(lost, number) }),
                        }
                  }
                />
              </>
            ))}
        </Timeline>
        <Readout>
          The program gets{' '}
          <Value tone="green">
            {arrived.length} of {COUNT}
          </Value>
          .{' '}
          {waits.length > 0 ? (
            <>
              <Value tone="red">
                {some(waits.length, 'packet')} arrived safely and had to wait
              </Value>
              , for up to {inMilliseconds(Math.max(...waits))}.
            </>
          ) : (
            'None waits for another.'
          )}
        </Readout>
        <Choice label="Protocol" options={{ tcp: 'TCP', udp: 'UDP' }} {...bind('protocol')} />
      </>
    );
  },
});
